"""Reads a running program's state, so that a search for loops can tell whether it has been there before."""

from collections.abc import Iterable, Iterator
from itertools import chain
from types import FrameType
from typing import TYPE_CHECKING, Any

from studyjvm.simulator.hotspot.objects import HeapObject, Reference
from studyjvm.simulator.java.runtime.arrays import JavaArray
from studyjvm.simulator.java.runtime.strings import JavaString, OversizeString

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

_BYTES_PER_VALUE = 4096
# Generated code keeps no Java value in `w`, which lives within one expression, nor in `s1`, `s2`...
_SCRATCH_VARIABLES = ("w", "s")


def is_alone(machine: "Machine") -> bool:
    """Whether no other thread is due to run, not even one of the JVM's own."""
    threads, heap = machine.threads, machine.heap
    others = (thread for thread in threads.alive if thread is not threads.current)
    is_waiting = all(thread.is_blocked and thread.wake_at_ms is None for thread in others)
    return is_waiting and not heap.pending and not heap.finalizable


def outside_events(machine: "Machine") -> tuple[int, ...]:
    """The counts that must stand still. A real JVM comes to treat an exception that recurs otherwise."""
    return machine.unrepeatable_calls, machine.threads.switches, machine.hot_code.fast_throws


def numbers_in(frame: FrameType) -> dict[str, object]:
    """The variables that hold no object."""
    return {
        name: _comparable(value)
        for name, value in frame.f_locals.items()
        if not name.startswith(_SCRATCH_VARIABLES) and not isinstance(value, HeapObject)
    }


def readable_values(
    machine: "Machine", frames: Iterable[FrameType], numbering: dict[HeapObject, int]
) -> Iterator[object]:
    """Yields all that can be read from the frames' objects and the static fields, breadth first.

    An object is given as its number, and is added to `numbering` when it is first met.
    """
    on_stack = (
        (name, value)
        for frame in frames
        for name, value in sorted(frame.f_locals.items())
        if isinstance(value, HeapObject)
    )
    statics = (
        (klass, klass.is_ready, klass.has_failed, *klass.statics.values())
        for klass in machine.classes.values()
    )
    constants = [machine.threads.current.instance, *machine.literals.values()]
    queue: list[Any] = [*on_stack, *statics, constants]
    for values in queue:
        yield len(values) if isinstance(values, list | tuple) else None
        for value in values:
            if not isinstance(value, HeapObject):
                yield _comparable(value)
                continue
            if value not in numbering:
                numbering[value] = len(numbering)
                queue.append(_contents(value))
            # An object off the heap, such as a cached box, may be handed out again.
            yield HeapObject, numbering[value] if value.space else value


def _comparable(value: object) -> object:
    """NaN is not equal to itself, while 0.0 is equal to -0.0. A builder keeps its text in a list."""
    if isinstance(value, float):
        return value.hex()
    return tuple(value) if isinstance(value, list) else value


def _contents(obj: HeapObject) -> Iterator[object]:
    own: tuple[object, ...] = (obj.klass, obj.size)
    if isinstance(obj, OversizeString):
        own += (obj.unspelled,)
    elif isinstance(obj, JavaString):
        shared_array = getattr(obj, "copied_array", None)
        own += (obj.text, bool(shared_array and shared_array.space))
    elif isinstance(obj, Reference):
        own += (obj.referent,)
    elif isinstance(obj, JavaArray):
        own += (obj.length,)
        if obj.items is not None and not obj.klass.has_references:
            if type(obj.items) is list:
                return chain(own, obj.items)
            data = memoryview(obj.items).cast("B")
            starts = range(0, len(data), _BYTES_PER_VALUE)
            return chain(own, (bytes(data[start : start + _BYTES_PER_VALUE]) for start in starts))
    return chain(own, obj.slots)
