"""What the JVM does on threads of its own: it queues cleared references, and runs finalizers."""

from typing import TYPE_CHECKING

from studyjvm.simulator.hotspot.objects import HeapObject

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

# Fields of Reference, and of ReferenceQueue.
QUEUE, NEXT = 1, 2
HEAD = 0


def enqueue(machine: "Machine", reference: HeapObject) -> bool:
    queue = reference.slots[QUEUE]
    if queue is None:
        return False
    reference.slots[QUEUE] = None
    reference.slots[NEXT] = queue.slots[HEAD] or reference
    queue.slots[HEAD] = reference
    machine.threads.wake(queue)
    return True


def enqueue_pending(machine: "Machine") -> None:
    pending = machine.heap.pending
    while pending:
        enqueue(machine, pending.popleft())


def _note_rivals(machine: "Machine") -> None:
    """Notes a race if several of the program's threads could go next."""
    ended = machine.threads.main if machine.has_main_ended else None
    ready = [
        thread
        for thread in machine.threads.alive
        if not (thread.is_blocked or thread.is_daemon or thread is ended)
    ]
    if len(ready) > 1:
        machine.vary("threads")


def serve_jvm(machine: "Machine") -> None:
    """Queues cleared references and starts the Finalizer thread, which lives only while it has work."""
    threads = machine.threads
    if machine.heap.pending and not threads.current.is_blocked and "queue-race" not in machine.notes:
        threads.current.raced_queues.update(
            filter(None, (each.slots[QUEUE] for each in machine.heap.pending))
        )
    enqueue_pending(machine)
    if len(threads.alive) > 1 and "threads" not in machine.notes:
        _note_rivals(machine)
    if machine.heap.finalizable and threads.finalizer not in threads.alive:
        with machine.off_heap():
            instance = machine.call_static("Thread", "finalizerThread")
        threads.finalizer = threads.start(
            instance, True, lambda: machine.call_static("Thread", "runFinalizers")
        )
