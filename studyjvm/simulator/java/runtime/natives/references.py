"""Implements the native methods of java.lang.ref."""

from typing import Any

from studyjvm.simulator.java.runtime.jvm_threads import QUEUE, enqueue, enqueue_pending
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import NATIVES, intrinsic


@intrinsic("Vm.awaitHandler")
def _await_handler(machine: Machine, depth: int, queue: Any) -> None:
    if queue in machine.threads.current.raced_queues:
        machine.vary("queue-race")
    if pending := machine.heap.pending:
        if queue and any(reference.slots[QUEUE] is queue for reference in pending):
            machine.vary("queue-race")
        enqueue_pending(machine)


@intrinsic("Reference.refer")
def _refer(machine: Machine, depth: int, reference: Any, target: Any) -> None:
    machine.heap.refer(reference, target)


@intrinsic("Reference.referent")
def _referent(machine: Machine, depth: int, reference: Any) -> Any:
    return machine.heap.referent_of(reference)


NATIVES.update(
    {
        "Reference.peek": lambda machine, reference: reference.referent,
        "Reference.join": enqueue,
        "Vm.nextToFinalize": lambda machine: machine.heap.next_to_finalize(),
    }
)
