"""Skips the turns of a counted loop that are all alike, as in a demo that times ten million allocations.

The loop's body never reads its counter. So if one turn leaves the program as it found it, and hears nothing
from outside, every later turn does the same: it takes as many steps, and leaves the same garbage. Those are
added in bulk. The turns in which a buffer fills or a collection happens still run.
"""

from itertools import islice
from types import FrameType
from typing import TYPE_CHECKING, NamedTuple

from studyjvm.simulator.hotspot.gc.recent_objects import RecentObjects
from studyjvm.simulator.hotspot.objects import HeapObject, Reference
from studyjvm.simulator.java.runtime.program_state import (
    is_alone,
    numbers_in,
    outside_events,
    readable_values,
)

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

WARM_UP_STEPS = 100_000
"""A loop first runs this long, by when its methods are known to be hot."""
_MOST_VALUES = 5000
"""A larger state is not compared, or every loop that fills the heap would pay for reading it."""
_TURNS_TO_FILL_BUFFER = 2
_FEWEST_WORTH_SKIPPING = 8


class _State(NamedTuple):
    numbers: dict[str, object]
    values: list[object]
    objects: list[HeapObject]


class _Turn(NamedTuple):
    """The start of a turn that is being watched. It has a `state` unless the turns are known to be alike."""

    steps: int
    events: tuple[int, ...]
    recent: RecentObjects
    state: _State | None


class LikeTurns:
    """Watches one run of one loop. `counter` is the name of its counter in the generated code."""

    def __init__(self, machine: "Machine", counter: str) -> None:
        self._machine = machine
        self._counter = counter
        self._first_step = machine.steps
        self._watched: _Turn | None = None
        self._wait = 1
        self._observes_deaths = False
        self._proven: tuple[tuple[int, ...], int] | None = None
        """The events as they stood when the turns were found alike, and the bytes that each allocates."""

    def look(self, frame: FrameType, turns_left: int) -> tuple[int, int]:
        """Is called as a turn starts. Returns the turns that were skipped, and those until the next look."""
        turn, self._watched = self._watched, None
        if turn is None:
            self._watched = self._watch(frame)
            return 0, 1 if self._watched else self._longer_wait()
        made = turn.recent.objects()
        if made is None or self._events() != turn.events:
            return 0, self._longer_wait()
        found = turn.events, sum(obj.size for obj in made)
        if turn.state and self._is_as_before(turn.state, frame, made):
            self._proven = found
        # A turn always follows, which replaces the objects that the skipped ones would have left alive.
        turns = turn.recent.repeat(made, turns_left, spare=1) if found == self._proven else 0
        machine = self._machine
        machine.skip(turns * (machine.steps + machine.skipped_steps - turn.steps))
        if turns < _FEWEST_WORTH_SKIPPING:
            return turns, self._longer_wait()
        self._wait = 1
        return turns, _TURNS_TO_FILL_BUFFER

    def _longer_wait(self) -> int:
        # An odd number, so that the looks do not keep step with a buffer that fills every few turns.
        self._wait = 2 * self._wait + 1
        return self._wait

    def _events(self) -> tuple[int, ...]:
        """Without references and finalizers, only an `OutOfMemoryError` tells a program of a collection."""
        machine, heap = self._machine, self._machine.heap
        pauses = len(heap.all_pauses) if self._observes_deaths else heap.full_count
        return *outside_events(machine), machine.printed_chars, machine.threads.times_blocked, pauses

    def _watch(self, frame: FrameType) -> _Turn | None:
        machine, state = self._machine, None
        if not self._proven or self._proven[0] != self._events():
            self._proven, self._observes_deaths = None, machine.can_observe_deaths()
            if machine.steps - self._first_step < WARM_UP_STEPS or not is_alone(machine):
                return None
            state = self._read(frame)
            if len(state.values) == _MOST_VALUES:
                return None
        return _Turn(
            machine.steps + machine.skipped_steps, self._events(), RecentObjects(machine.heap), state
        )

    def _read(self, frame: FrameType) -> _State:
        numbering: dict[HeapObject, int] = {}
        values = list(islice(readable_values(self._machine, [frame], numbering), _MOST_VALUES))
        return _State(numbers_in(frame) | {self._counter: None}, values, list(numbering))

    def _is_as_before(self, before: _State, frame: FrameType, made: list[HeapObject]) -> bool:
        """Whether each object is still in its place, or has a new one like it there."""
        after = self._read(frame)
        if (after.numbers, after.values) != (before.numbers, before.values) or not is_alone(self._machine):
            return False
        new_objects = set(made)
        # A dead object that refers to its successor would, once promoted, keep every later one alive.
        return all(
            new is old or (new in new_objects and new_objects.isdisjoint(_targets(old)))
            for old, new in zip(before.objects, after.objects, strict=True)
        )


def _targets(obj: HeapObject) -> list[HeapObject]:
    values = [*obj.slots, obj.referent] if isinstance(obj, Reference) else obj.slots
    return [value for value in values if isinstance(value, HeapObject)]
