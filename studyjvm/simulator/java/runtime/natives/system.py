"""Implements the native methods for output, time, memory figures and threads."""

from typing import Any

from studyjvm.simulator.hotspot.gc.startup import jvm_object
from studyjvm.simulator.hotspot.objects import HeapExhausted, HeapObject
from studyjvm.simulator.hotspot.releases import value_at
from studyjvm.simulator.hotspot.units import align_up
from studyjvm.simulator.java.faults import Exit
from studyjvm.simulator.java.limits import OUTPUT_LIMIT_CHARS, PRINT_STEPS
from studyjvm.simulator.java.model.types import BYTE, array_of
from studyjvm.simulator.java.notes import Aspect
from studyjvm.simulator.java.numbers import from_units
from studyjvm.simulator.java.runtime.arrays import items_of, new_array
from studyjvm.simulator.java.runtime.jvm_threads import enqueue_pending, serve_jvm
from studyjvm.simulator.java.runtime.library_changes import PRINTLN_FLUSHES_TWICE
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import NATIVES, native
from studyjvm.simulator.java.runtime.objects import out_of_memory
from studyjvm.simulator.java.runtime.strings import JavaString

# Ordinals of Thread.State.
_RUNNABLE, _BLOCKED, _WAITING, _TIMED_WAITING = range(1, 5)
_PROCESSORS = 2
_CHAR_BUFFER_BYTES = {8: 48, 17: 56}  # as first seen
_LITERAL_BYTES = 48
_EPOCH_MS = 1_700_000_000_000


@native("PrintStream.print", shows=True)
def write(machine: Machine, stream: Any, text: str, flushes: int = 1) -> None:
    machine.fuel -= PRINT_STEPS
    machine.printed_chars += len(text)
    if machine.printed_chars > OUTPUT_LIMIT_CHARS:
        raise machine.limit("output", limit=OUTPUT_LIMIT_CHARS)
    _keep_new_literals(machine)
    _leave_garbage(machine, flushes)
    _note_races(machine)
    is_error = stream.slots[0]
    (machine.stderr if is_error else machine.stdout).append(from_units(text))


@native("PrintStream.println", shows=True)
def _println(machine: Machine, stream: Any, text: str = "") -> None:
    write(machine, stream, f"{text}\n", 2 if text and machine.jdk in PRINTLN_FLUSHES_TWICE else 1)


def _keep_new_literals(machine: Machine) -> None:
    """A literal becomes a young string at its first use. Only G1 shows that, by giving it a whole region."""
    heap = machine.heap
    if heap.vm.collector != "G1" or heap.perturbation.textbook or machine.is_off_heap:
        return
    if (literals := f"{len(machine.literals)} literals") not in machine.linked:
        machine.linked.add(literals)
        _allocate_for_printing(machine, string := jvm_object(_LITERAL_BYTES))
        heap.collector.jvm_objects.rest.append(string)


def _leave_garbage(machine: Machine, flushes: int) -> None:
    """Each time the JDK encodes some output, it wraps the characters in a new `CharBuffer`."""
    heap = machine.heap
    if heap.perturbation.textbook or machine.is_off_heap:
        heap.allocate_unseen()
        return
    size = align_up(value_at(machine.jdk, _CHAR_BUFFER_BYTES), machine.alignment)
    _allocate_for_printing(machine, jvm_object(flushes * size))


def _allocate_for_printing(machine: Machine, obj: HeapObject) -> None:
    heap = machine.heap
    try:
        heap.allocate(obj)
    except HeapExhausted as error:
        # G1 needs a whole free region. Elsewhere a few spare bytes decide, and a full heap has its note.
        if heap.vm.collector == "G1":
            raise out_of_memory(error.message) from None


def _note_races(machine: Machine) -> None:
    threads = machine.threads
    rivals = threads.rivals() if len(threads.alive) > 1 else []
    if machine.heap.finalizable and threads.current is threads.finalizer:
        machine.vary("finalizer-order")
    elif machine.is_exiting:
        return  # `race_to_exit` has a note for this
    elif machine.heap.finalizable or (rivals and threads.finalizer in (threads.current, *rivals)):
        machine.vary("finalizer-race")
    elif rivals:
        machine.vary("threads")


def race_to_exit(machine: Machine) -> None:
    """Gives the JVM's threads a last turn. A real JVM does not wait for them, nor for any daemon."""
    threads, printed = machine.threads, machine.printed_chars
    if threads.current is threads.finalizer:
        return
    machine.is_exiting = True
    if machine.heap.finalizable or threads.finalizer in threads.rivals():
        machine.vary("finalizer-at-exit")
    if machine.heap.finalizable or machine.heap.pending:
        serve_jvm(machine)
        others = [thread for thread in threads.rivals() if thread is not threads.finalizer]
        if others:
            machine.vary("daemon-at-exit")
        threads.give_way()
        if machine.printed_chars > printed and not others:
            machine.vary("finalizer-at-exit", Aspect.OUTPUT)
    elif threads.rivals():
        machine.vary("daemon-at-exit")


def _race_to_collect(machine: Machine) -> None:
    """Lets the JVM's threads catch up with the last collection. A real program would be racing them."""
    if machine.heap.finalizable or machine.heap.pending:
        printed = machine.printed_chars
        machine.threads.give_way()
        is_finalizer = machine.threads.current is machine.threads.finalizer
        if machine.printed_chars > printed or (machine.heap.finalizable and not is_finalizer):
            machine.vary("finalizer-race")


@native("System.gc")
def _gc(machine: Machine) -> None:
    _race_to_collect(machine)
    machine.heap.collect()
    machine.charge(0)
    machine.refuel()


@native("System.runFinalization")
def _run_finalization(machine: Machine) -> None:
    enqueue_pending(machine)
    threads = machine.threads
    while threads.current is not threads.finalizer and (
        machine.heap.finalizable or threads.finalizer in threads.alive
    ):
        threads.block(threads)


@native("Runtime.halt")
def _halt(machine: Machine, runtime: Any, status: int) -> None:
    race_to_exit(machine)
    raise Exit(status)


def _epoch_millis(machine: Machine) -> int:
    return _EPOCH_MS + machine.heap.now_ms


@native("System.currentTimeMillis")
def _now(machine: Machine) -> int:
    machine.vary("time")
    return _epoch_millis(machine)


@native("StandardInput.piped")
def _piped(machine: Machine) -> Any:
    data = machine.standard_input()
    with machine.off_heap():
        array = new_array(machine, machine.classes[array_of(BYTE)], len(data))
    if data:
        items_of(machine, array).cast("B")[:] = data
    return array


@native("Vm.refuse")
def _refuse(machine: Machine, what: JavaString) -> None:
    raise machine.limit("machine", name=what.text)


@native("Vm.stop")
def _stop(machine: Machine, reason: JavaString, name: JavaString) -> None:
    raise machine.limit(reason.text, name=name.text)


@native("Runtime.availableProcessors")
def _processors(machine: Machine, runtime: Any) -> int:
    machine.vary("machine")
    return _PROCESSORS


@native("Runtime.freeMemory")
def _free_memory(machine: Machine, runtime: Any) -> int:
    machine.vary("memory")
    return machine.heap.free_memory()


@native("Thread.currentThread")
def _current_thread(machine: Machine) -> Any:
    thread = machine.threads.current
    if thread.instance is None:
        with machine.off_heap():
            thread.instance = machine.call_static("Thread", "mainThread")
    return thread.instance


@native("Thread.launch")
def _launch(machine: Machine, instance: Any, is_daemon: bool) -> None:
    machine.threads.start(instance, is_daemon, lambda: machine.call_static("Thread", "live", instance))


@native("Thread.runningAt")
def _running_at(machine: Machine, index: int) -> Any:
    threads = machine.threads
    if threads.rivals():
        machine.vary("threads")
    if threads.main.instance is None:
        with machine.off_heap():
            threads.main.instance = machine.call_static("Thread", "mainThread")
    return threads.alive[index].instance if index < len(threads.alive) else None


@native("Thread.activity")
def _activity(machine: Machine, instance: Any) -> int:
    thread = next(
        (thread for thread in machine.threads.alive if thread.instance is instance), machine.threads.current
    )
    if thread in machine.threads.rivals():
        machine.vary("threads")
    if not thread.is_blocked:
        return _RUNNABLE
    if not thread.is_interruptible:
        return _BLOCKED
    return _WAITING if thread.wake_at_ms is None else _TIMED_WAITING


@native("Vm.park")
def _park(machine: Machine, token: Any, millis: int) -> None:
    """Blocks the thread. A sleeper's token is a string; java.util.concurrent queues waiters in new nodes."""
    is_queued = token.klass.class_name.startswith("java.util.concurrent.")
    if is_queued or (token.klass is machine.string_class and machine.heap.vm.profile.sleeping_allocates):
        machine.heap.allocate_unseen()
    machine.threads.block(token, millis, is_interruptible=True)


@native("Vm.directLimit")
def _direct_limit(machine: Machine) -> int:
    limit = machine.heap.vm.direct_memory_limit
    return machine.heap.max_memory() if limit is None else limit


@native("Object.notify")
def _notify(machine: Machine, target: Any, only_one: bool = True) -> None:
    machine.threads.check_owner(target)
    machine.threads.wake(("wait", target), only_one)


NATIVES.update(
    {
        "Object.notifyAll": lambda machine, target: _notify(machine, target, only_one=False),
        "Runtime.maxMemory": lambda machine, runtime: machine.heap.max_memory(),
        "Runtime.totalMemory": lambda machine, runtime: machine.heap.total_memory(),
        "Thread.holdsLock": lambda machine, target: machine.threads.holds(target),
        "Thread.rouse": lambda machine, instance: machine.threads.interrupt(instance),
        "Thread.yield": lambda machine: machine.threads.give_way(),
        "Vm.await": lambda machine, target, millis: machine.threads.wait(target, millis),
        "Vm.collectorCount": lambda machine: len(machine.heap.collector.beans),
        "Vm.collectorName": lambda machine, index: machine.literals[machine.heap.collector.beans[index].name],
        "Vm.collections": lambda machine, index: sum(
            machine.heap.counts[kind] for kind in machine.heap.collector.beans[index].kinds
        ),
        "Vm.initialHeap": lambda machine: machine.heap.vm.sizes.initial_heap,
        "Vm.clock": lambda machine: machine.heap.now_ms,
        "Vm.epochMillis": _epoch_millis,
        "Vm.has": lambda machine, change: machine.jdk >= change,
        "Vm.varies": lambda machine, cause: machine.vary(cause.text),
        "Vm.wake": lambda machine, token: machine.threads.wake(token),
    }
)
