"""Exception objects and their stack traces, which have gaps where a real one lists the JDK's frames."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from studyjvm.simulator.hotspot.objects import REPORTED_BY_JVM, TERMINATED_STATUS, TERMINATING, HeapObject
from studyjvm.simulator.java.compiler.body import LIBRARY_SITE
from studyjvm.simulator.java.compiler.compiled_method import CompiledMethod
from studyjvm.simulator.java.compiler.null_messages import NullUse
from studyjvm.simulator.java.faults import Exit, Fault, Thrown
from studyjvm.simulator.java.model.library import library_type
from studyjvm.simulator.java.model.types import array_of
from studyjvm.simulator.java.runtime.objects import (
    CastFailure,
    allocate,
    bootstrap,
    box,
    new,
    off_heap_instance,
)
from studyjvm.simulator.java.runtime.stacks import python_frames
from studyjvm.simulator.java.runtime.strings import concat, off_heap_string

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

# The first fields of Throwable.
TRACE, MESSAGE, CAUSE, _BACKTRACE = range(4)
_TRACE_DEPTH = 1024
# HotSpot records a trace in chunks of arrays (BacktraceBuilder in javaClasses.cpp).
_FRAMES_PER_CHUNK = 32
_NATIVES = f"{__package__}.natives."
# Operations for which javac emits a call into the JDK.
_IMPLICIT_CALLS = {helper.__code__ for helper in (box, concat, bootstrap)}


class TraceLine(NamedTuple):
    compiled: CompiledMethod
    line: int

    @property
    def method(self) -> str:
        return f"{self.compiled.owner.binary_name}.{self.compiled.name}"


Trace = tuple[TraceLine | None, ...]
"""Innermost first. None stands for one or more frames of the JDK."""


def record_trace(machine: "Machine", error: HeapObject, frames: Iterable[tuple[FrameType, int]]) -> None:
    """Fills in an exception's stack trace from Python's frames, each given with its line."""
    trace: list[TraceLine | None] = []
    for frame, python_line in frames:
        compiled = frame.f_globals.get("compiled")
        if isinstance(compiled, CompiledMethod) and not compiled.is_library:
            trace.append(TraceLine(compiled, compiled.at(python_line).source_line))
        elif (isinstance(compiled, CompiledMethod) or _calls_the_jdk(frame)) and trace[-1:] != [None]:
            trace.append(None)
        if len(trace) == _TRACE_DEPTH:
            break
    machine.fuel -= 40 + 10 * len(trace)
    error.slots[TRACE] = tuple(trace)
    if error.space:
        chunks = -(-len(trace) // _FRAMES_PER_CHUNK)
        size = chunks * (
            machine.heap.vm.profile.measured.backtrace_chunk_bytes
            + _FRAMES_PER_CHUNK * (machine.heap.vm.reference_bytes - 4)
        )
        room = HeapObject(
            machine.classes[array_of(library_type("Object"))],
            size + -size % machine.alignment,
            (),
            LIBRARY_SITE,
        )
        with machine.holding(error), suppress(Fault):
            error.slots[_BACKTRACE] = allocate(machine, room)


def _calls_the_jdk(frame: FrameType) -> bool:
    return frame.f_globals["__name__"].startswith(_NATIVES) or frame.f_code in _IMPLICIT_CALLS


def _unwound(error: BaseException) -> Iterator[tuple[FrameType, int]]:
    """Yields the frames that an exception has left, innermost first. After a stack overflow few are read."""
    passed, traceback = [], error.__traceback__
    while traceback:
        passed.append(traceback)
        traceback = traceback.tb_next
    return ((entry.tb_frame, entry.tb_lineno) for entry in reversed(passed))


def null_fault(message: object = None) -> NoReturn:
    raise Fault("NullPointerException", message)


def caught(machine: "Machine", thrown: Thrown) -> Any:
    """Returns the Java exception, which for a `Fault` is allocated only now."""
    if isinstance(thrown, Fault) and thrown.error is None:
        vm = machine.heap.vm
        machine.hot_code.check_fault(thrown.class_name)
        message = thrown.message.on(machine) if isinstance(thrown.message, CastFailure) else thrown.message
        if isinstance(message, NullUse) and not vm.flag("ShowCodeDetailsInExceptionMessages", 1):
            message = None
        error = _new_error(machine, thrown.class_name)
        catcher = thrown.__traceback__.tb_frame.f_back if thrown.__traceback__ else sys._getframe()
        record_trace(machine, error, chain(_unwound(thrown), python_frames(catcher)))
        error.slots[MESSAGE] = None if message is None else off_heap_string(machine, str(message))
        thrown.error = error
        is_reported = thrown.class_name == "OutOfMemoryError" and message in REPORTED_BY_JVM
        if is_reported and vm.flag("ExitOnOutOfMemoryError", 0):
            machine.stdout.append(f"{TERMINATING}{message}\n")
            machine.heap.logs_exit = False
            raise Exit(TERMINATED_STATUS, error)
    return thrown.error


def _new_error(machine: "Machine", class_name: str) -> HeapObject:
    """Allocates an exception. An OutOfMemoryError takes no room, as the JVM makes those beforehand."""
    if class_name != "OutOfMemoryError":
        try:
            made: HeapObject = new(machine, machine.library(class_name), LIBRARY_SITE)
            return made
        except Fault:
            pass
    return off_heap_instance(machine.library(class_name))
