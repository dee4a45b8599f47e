"""Proves that a run will never end, by finding it in a state that it was in before.

A program whose variables and objects are as they were, and which has heard nothing from the clock, the
collector or another thread since, must do the same again for ever. Only a full heap could still end it.
States are compared at the ends of time slices, with one that is replaced each time the run's length has
doubled, as in Brent's way of finding a cycle.
"""

from collections.abc import Iterator
from itertools import chain, islice
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from studyjvm.simulator.hotspot.gc.events import Cause
from studyjvm.simulator.hotspot.objects import HeapObject
from studyjvm.simulator.java.compiler.compiled_method import CompiledMethod
from studyjvm.simulator.java.runtime.arrays import JavaArray
from studyjvm.simulator.java.runtime.counters import variables_that_matter
from studyjvm.simulator.java.runtime.stacks import Activation, activations
from studyjvm.simulator.java.runtime.strings import JavaString, OversizeString

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

# A loop that allocates goes on for one of these, to show that the heap copes, and what its pauses are like.
PAUSES_SHOWN = 100
STEPS_SHOWN = 10_000_000

_REPEATABLE_NATIVES = (
    *("Arrays.", "Math.", "PrintStream.", "String.", "TextBuilder.", "System.arraycopy", "Object.getClass"),
    *("Thread.currentThread", "Thread.yield"),
    *("Vm.has", "Vm.length", "Vm.link", "Vm.park", "Vm.resized", "Vm.varies", "Vm.wake"),
)
"""The starts of the names of those that depend on their arguments alone. `String.intern` is the exception."""
_SCRATCH_VARIABLE = "w"  # of generated code, which lives within one expression
_DEEPEST_STACK = 64
_FIRST_LENGTH = 500
_GROWTH = 8
_STEPS_PER_VALUE = 16
"""Reading states may cost one value for this many steps of the run."""
_BYTES_PER_VALUE = 4096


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
    events: tuple[int, int]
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
        machine.natives_called.clear()
        methods = [_Method(method, method.frame.f_lasti, _numbers(method.frame)) for method in stack]
        values = list(islice(self._values(stack), length))
        self._allowance -= len(values)
        pauses = len(machine.heap.all_pauses)
        self._earlier = _State(methods, values, length, self._events(), pauses, self._allocation_point())

    def _is_as_in(self, earlier: _State, running: FrameType) -> bool:
        if running.f_lasti != earlier.methods[0].offset:
            return False
        if self._events() != earlier.events or not self._is_undisturbed():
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

    def _is_undisturbed(self) -> bool:
        """Whether the running thread has heard nothing from outside, and no other thread is due to run."""
        machine, threads = self._machine, self._machine.threads
        others = (thread for thread in threads.alive if thread is not threads.current)
        return (
            all(name.startswith(_REPEATABLE_NATIVES) for name in machine.natives_called)
            and "String.intern" not in machine.natives_called
            and all(thread.is_blocked and thread.wake_at_ms is None for thread in others)
            and not machine.can_observe_deaths()
        )

    def _events(self) -> tuple[int, int]:
        """The counts that must stand still. A real JVM comes to treat an exception that recurs otherwise."""
        return self._machine.threads.switches, self._machine.hot_code.fast_throws

    def _allocation_point(self) -> tuple[int, int]:
        return self._machine.heap.used_memory(), self._machine.heap.tlabs.current.free

    def _values(self, stack: list[Activation]) -> Iterator[object]:
        """Yields all that the program can read, breadth first, with numbers in place of its objects."""
        machine = self._machine
        on_stack = (
            (name, value)
            for method in stack
            for name, value in sorted(method.frame.f_locals.items())
            if isinstance(value, HeapObject)
        )
        statics = (
            (klass, klass.is_ready, klass.has_failed, *klass.statics.values())
            for klass in machine.classes.values()
        )
        constants = [machine.threads.current.instance, *machine.literals.values()]
        queue: list[Any] = [*on_stack, *statics, constants]
        numbers: dict[HeapObject, int] = {}
        for values in queue:
            yield len(values) if isinstance(values, list | tuple) else None
            for value in values:
                if not isinstance(value, HeapObject):
                    yield _comparable(value)
                    continue
                if value not in numbers:
                    numbers[value] = len(numbers)
                    queue.append(_contents(value))
                # An object off the heap, such as a cached box, may be handed out again.
                yield HeapObject, numbers[value] if value.space else value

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


def _comparable(value: object) -> object:
    """NaN is not equal to itself, while 0.0 is equal to -0.0. A builder keeps its text in a list."""
    if isinstance(value, float):
        return value.hex()
    return tuple(value) if isinstance(value, list) else value


def _numbers(frame: FrameType) -> dict[str, object]:
    return {
        name: _comparable(value)
        for name, value in frame.f_locals.items()
        if name != _SCRATCH_VARIABLE and not isinstance(value, HeapObject)
    }


def _is_same_method(earlier: _Method, present: Activation) -> bool:
    frame = present.frame
    if present.compiled is not earlier.activation.compiled or frame.f_lasti != earlier.offset:
        return False
    numbers = _numbers(frame)
    if frame is not earlier.activation.frame:
        # A native method that calls Java code may be in a loop of its own, whose state cannot be read.
        caller = frame.f_back.f_globals.get("compiled") if frame.f_back else None
        return isinstance(caller, CompiledMethod) and numbers == earlier.numbers
    if numbers == earlier.numbers:
        return True
    names = variables_that_matter(present.compiled.source, present.python_line)
    return names is not None and all(numbers.get(name) == earlier.numbers.get(name) for name in names)


def _contents(obj: HeapObject) -> Iterator[object]:
    own: tuple[object, ...] = (obj.klass,)
    if isinstance(obj, OversizeString):
        own += (obj.unspelled,)
    elif isinstance(obj, JavaString):
        own += (obj.text,)
    elif isinstance(obj, JavaArray):
        own += (obj.length,)
        if obj.items is not None and not obj.klass.has_references:
            if type(obj.items) is list:
                return chain(own, obj.items)
            data = memoryview(obj.items).cast("B")
            starts = range(0, len(data), _BYTES_PER_VALUE)
            return chain(own, (bytes(data[start : start + _BYTES_PER_VALUE]) for start in starts))
    return chain(own, obj.slots)
