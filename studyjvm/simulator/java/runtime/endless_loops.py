"""Proves that a run will never end, by finding it in a state that it was in before.

A program whose variables and objects are as they were, and which has heard nothing from the clock, the
collector or another thread since, must do the same again for ever. Only a full heap could still end it.
States are compared at the ends of time slices, with one that is replaced each time the run's length has
doubled, as in Brent's way of finding a cycle.
"""

from collections.abc import Iterator
from itertools import islice
from types import FrameType
from typing import TYPE_CHECKING, NamedTuple

from studyjvm.simulator.hotspot.gc.events import Cause
from studyjvm.simulator.java.compiler.compiled_method import CompiledMethod
from studyjvm.simulator.java.runtime.counters import variables_that_matter
from studyjvm.simulator.java.runtime.program_state import (
    is_alone,
    numbers_in,
    outside_events,
    readable_values,
)
from studyjvm.simulator.java.runtime.stacks import Activation, activations

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

# A loop that allocates goes on for one of these, to show that the heap copes, and what its pauses are like.
PAUSES_SHOWN = 100
STEPS_SHOWN = 10_000_000

_DEEPEST_STACK = 64
_FIRST_LENGTH = 500
_GROWTH = 8
_STEPS_PER_VALUE = 16
"""Reading states may cost one value for this many steps of the run."""


class _Method(NamedTuple):
    """A running method, and its variables that hold no object."""

    activation: Activation
    offset: int
    numbers: dict[str, object]


class _State(NamedTuple):
    methods: list[_Method]
    values: list[object]
    """The start of what `_values` yields, or all of it if that is shorter than `length`."""
    length: int
    events: tuple[int, ...]
    pauses: int
    allocation_point: tuple[int, int]


class EndlessLoops:
    def __init__(self, machine: "Machine") -> None:
        self._machine = machine
        self._earlier: _State | None = None
        self._replace_at = self._allowance = 0
        self._repeated: _State | None = None
        self._has_turns_without_pause = self._allocates = False

    def is_in_one(self, running: FrameType, effort: int) -> bool:
        """Is asked at the end of each slice. `effort` is the length of the run so far, in steps."""
        if effort >= self._replace_at:
            self._replace_at, self._allowance = 2 * effort, effort // _STEPS_PER_VALUE
            self._remember(running, _FIRST_LENGTH)
        elif (earlier := self._earlier) and self._allowance > 0 and self._is_as_in(earlier, running):
            if len(earlier.values) == earlier.length:
                self._remember(running, min(_GROWTH * earlier.length, max(self._allowance, 1)))
            else:
                self._note_repeat(earlier)
        return self._repeated is not None and self._heap_copes(self._repeated)

    def _remember(self, running: FrameType, length: int) -> None:
        machine, stack = self._machine, list(islice(activations(running), _DEEPEST_STACK))
        self._earlier = None
        if self._repeated or len(stack) == _DEEPEST_STACK or machine.can_observe_deaths():
            return
        methods = [_Method(method, method.frame.f_lasti, numbers_in(method.frame)) for method in stack]
        values = list(islice(self._values(stack), length))
        self._allowance -= len(values)
        events, pauses = outside_events(machine), len(machine.heap.all_pauses)
        self._earlier = _State(methods, values, length, events, pauses, self._allocation_point())

    def _is_as_in(self, earlier: _State, running: FrameType) -> bool:
        if running.f_lasti != earlier.methods[0].offset:
            return False
        machine = self._machine
        if outside_events(machine) != earlier.events or not is_alone(machine) or machine.can_observe_deaths():
            self._earlier = None
            return False
        stack = list(islice(activations(running), _DEEPEST_STACK))
        self._allowance -= len(stack)
        if len(stack) != len(earlier.methods) or not all(map(_is_same_method, earlier.methods, stack)):
            return False
        values = self._values(stack)
        for value in earlier.values:
            self._allowance -= 1
            if value != next(values, self):
                return False
        return len(earlier.values) == earlier.length or next(values, self) is self

    def _allocation_point(self) -> tuple[int, int]:
        return self._machine.heap.used_memory(), self._machine.heap.tlabs.current.free

    def _values(self, stack: list[Activation]) -> Iterator[object]:
        return readable_values(self._machine, (method.frame for method in stack), {})

    def _note_repeat(self, earlier: _State) -> None:
        self._repeated, self._earlier = earlier, None
        self._has_turns_without_pause = len(self._machine.heap.all_pauses) == earlier.pauses
        self._allocates = self._allocation_point() != earlier.allocation_point

    def _heap_copes(self, repeated: _State) -> bool:
        """Whether the loop is sure not to run out of memory either."""
        heap = self._machine.heap
        if self._has_turns_without_pause and not self._allocates:
            return True
        pauses = heap.all_pauses[repeated.pauses :]
        has_room = 2 * heap.used_memory() < heap.max_memory()
        has_run_out = any(pause.cause in (Cause.LAST_RESORT, Cause.OVERHEAD) for pause in pauses)
        if has_run_out or (len(pauses) > 2 * PAUSES_SHOWN and not has_room):
            self._repeated = None
            return False
        has_shown_enough = len(pauses) >= PAUSES_SHOWN or (
            self._has_turns_without_pause and self._machine.steps >= STEPS_SHOWN
        )
        return has_shown_enough and has_room


def _is_same_method(earlier: _Method, present: Activation) -> bool:
    frame = present.frame
    if present.compiled is not earlier.activation.compiled or frame.f_lasti != earlier.offset:
        return False
    numbers = numbers_in(frame)
    if frame is not earlier.activation.frame:
        # A native method that calls Java code may be in a loop of its own, whose state cannot be read.
        caller = frame.f_back.f_globals.get("compiled") if frame.f_back else None
        return isinstance(caller, CompiledMethod) and numbers == earlier.numbers
    if numbers == earlier.numbers:
        return True
    names = variables_that_matter(present.compiled.source, present.python_line)
    return names is not None and all(numbers.get(name) == earlier.numbers.get(name) for name in names)
