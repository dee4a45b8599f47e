"""Java threads, taking turns in a fixed order on a simulated clock.

Each has a Python thread, for the sake of its stack, but only the one that holds the baton runs.
"""

import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import TYPE_CHECKING, Any

from studyjvm.simulator.hotspot.gc.tlab import Tlab
from studyjvm.simulator.hotspot.objects import HeapObject
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.limits import SWITCH_STEPS, THREAD_LIMIT
from studyjvm.simulator.java.runtime.library_changes import MONITOR_ERROR_HAS_MESSAGE

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

# Until this many slices have passed with no thread blocking, computing takes about as long as on a real JVM.
# After that the clock hurries, so that a thread that spins cannot use up the steps while another sleeps.
_PATIENT_SLICES = 50
_SLICES_PER_MS = 10
_HURRIED_MS = 20


class RunOver(BaseException):
    """Unwinds a thread because the run is over."""


class JavaThread:
    def __init__(self, instance: HeapObject | None, is_daemon: bool, tlab: Tlab) -> None:
        self.instance = instance
        self.tlab = tlab
        self.is_daemon = is_daemon
        self.frame: FrameType | None = None
        self.held: list[HeapObject] = []
        self.token: object = None
        self.wake_at_ms: int | None = None
        self.allocated_bytes = 0
        self.is_blocked = False
        self.is_interruptible = False
        self.raced_queues: set[HeapObject] = set()
        """The reference queues that were filled while it ran on, unless it has waited since."""
        self.baton = threading.Semaphore(0) if instance else None
        self.host: threading.Thread | None = None


class Threads:
    def __init__(self, machine: "Machine", serve_jvm: Callable[["Machine"], None]) -> None:
        self._machine = machine
        self._serve_jvm = serve_jvm
        self.main = self.current = JavaThread(None, False, machine.heap.tlabs.main)
        self.alive = [self.main]
        self.finalizer: JavaThread | None = None
        self.ending: BaseException | None = None
        self._monitors: dict[HeapObject, tuple[JavaThread, int]] = {}
        self.first_started_at_line = self.times_blocked = self.switches = 0
        self._busy_slices = 0
        self._counts_allocations = False
        self._seen_ready: set[JavaThread] = set()

    def count_allocations(self) -> None:
        """Keeps each thread's `allocated_bytes` from now on."""

        def count(made: HeapObject) -> None:
            self.current.allocated_bytes += made.size

        if not self._counts_allocations:
            self._counts_allocations = True
            for thread in self.alive:
                thread.allocated_bytes = thread.tlab.taken - thread.tlab.free
            self._machine.heap.report_allocations(count)

    def start(self, instance: HeapObject, is_daemon: bool, run: Callable[[], None]) -> JavaThread:
        if len(self.alive) > THREAD_LIMIT:
            raise self._machine.limit("threads", limit=THREAD_LIMIT)
        self._machine.fuel -= 10 * SWITCH_STEPS
        self.main.baton = self.main.baton or threading.Semaphore(0)
        tlabs = self._machine.heap.tlabs
        if instance.space and not tlabs.threads_started:
            self.first_started_at_line = self._machine.line()
        # Only the Finalizer thread is off the heap.
        thread = JavaThread(instance, is_daemon, tlabs.start_thread() if instance.space else tlabs.finalizer)
        thread.host = threading.Thread(target=self._live, args=(thread, run), daemon=True)
        try:
            thread.host.start()
        except RuntimeError:
            raise self._machine.limit("threads", limit=len(self.alive)) from None
        self.alive.append(thread)
        return thread

    def _live(self, thread: JavaThread, run: Callable[[], None]) -> None:
        try:
            self._await_turn(thread)
            run()
            self.alive.remove(thread)
            self._machine.heap.tlabs.end_thread(thread.tlab)
            self.wake(self)
            self._hand_to(self._next())
        except RunOver:
            pass
        except BaseException as error:
            self.ending = self.ending or error
            self._hand_to(self.main)

    def _hand_to(self, thread: JavaThread) -> None:
        self.current = thread
        self.switches += 1
        self._machine.heap.tlabs.current = thread.tlab
        if thread.baton:
            thread.baton.release()

    def _await_turn(self, thread: JavaThread) -> None:
        if thread.baton:
            thread.baton.acquire()
        self.check_ending(thread)

    def check_ending(self, thread: JavaThread) -> None:
        if self.ending:
            raise self.ending if thread is self.main else RunOver

    def _next(self) -> JavaThread:
        self._serve_jvm(self._machine)
        heap = self._machine.heap
        timed = [thread.wake_at_ms for thread in self.alive if thread.wake_at_ms is not None]
        if timed and all(thread.is_blocked for thread in self.alive):
            heap.wait_until(min(timed))
        if self._machine.mark_words:
            self._machine.mark_words.clock_moved()
        for thread in self.alive:
            if thread.wake_at_ms is not None and thread.wake_at_ms <= heap.now_ms:
                self._unblock(thread)
        self._machine.fuel -= len(self.alive)
        if found := next((thread for thread in self.alive if not thread.is_blocked), None):
            return found
        raise self._machine.limit("waits-forever")

    def give_way(self) -> None:
        me = self.current
        self.alive.remove(me)
        self.alive.append(me)
        following = self._next()
        if following is not me:
            self._machine.fuel -= SWITCH_STEPS
            me.frame = sys._getframe()
            self._hand_to(following)
            self._await_turn(me)
            me.frame = None

    def give_way_to_newcomer(self) -> bool:
        """The Finalizer thread is left out, since its races have notes of their own."""
        ready = {thread for thread in self.alive if not thread.is_blocked and thread is not self.finalizer}
        newcomers, self._seen_ready = ready - self._seen_ready - {self.current}, ready
        if not newcomers or self.current is self.finalizer:
            return False
        self.give_way()
        return True

    def end_slice(self) -> None:
        is_awaited = any(thread.wake_at_ms is not None for thread in self.alive)
        if is_awaited and self._busy_slices >= _PATIENT_SLICES:
            self._machine.heap.now_ms += _HURRIED_MS
            self._busy_slices += 1
        else:
            self.pass_slices(1)
        self.give_way()

    def pass_slices(self, count: int) -> int:
        """Returns the milliseconds by which the clock moved."""
        ms = (self._busy_slices % _SLICES_PER_MS + count) // _SLICES_PER_MS
        self._machine.heap.now_ms += ms
        self._busy_slices += count
        return ms

    def block(self, token: object, millis: int = 0, is_interruptible: bool = False) -> None:
        """Blocks the running thread until `wake` is called with the token, or the time, if any, is up."""
        me = self.current
        me.token, me.is_blocked, me.is_interruptible = token, True, is_interruptible
        me.wake_at_ms = self._machine.heap.now_ms + millis if millis > 0 else None
        me.raced_queues.clear()
        self._busy_slices = 0
        self.times_blocked += 1
        self._machine.charge(SWITCH_STEPS // 4)
        self.give_way()

    def _unblock(self, thread: JavaThread) -> None:
        thread.is_blocked, thread.token, thread.wake_at_ms = False, None, None

    def wake(self, token: object, only_one: bool = False) -> None:
        for thread in self.alive:
            if thread.is_blocked and thread.token == token:
                self._unblock(thread)
                if only_one:
                    return

    def interrupt(self, instance: HeapObject) -> None:
        for thread in self.alive:
            if thread.instance is instance and thread.is_interruptible:
                self._unblock(thread)

    def rivals(self) -> list[JavaThread]:
        """Returns the other threads that a real JVM could be running just now."""
        now = self._machine.heap.now_ms
        others = [thread for thread in self.alive if thread is not self.current]
        return [thread for thread in others if not thread.is_blocked or thread.wake_at_ms == now]

    def lock(self, target: HeapObject, count: int = 1) -> None:
        mark_words = self._machine.mark_words
        while self._monitors.get(target, (self.current,))[0] is not self.current:
            if mark_words:
                mark_words.inflate(target)
            self.block(("lock", target))
        if mark_words:
            mark_words.locked(target, self.current)
        self._monitors[target] = self.current, self._monitors.get(target, (None, 0))[1] + count

    def unlock(self, target: HeapObject) -> None:
        owner, count = self._monitors.pop(target)
        if count > 1:
            self._monitors[target] = owner, count - 1
        else:
            self.wake(("lock", target))

    def is_locked(self, target: HeapObject) -> bool:
        return target in self._monitors

    def holds(self, target: Any) -> bool:
        return target in self._monitors and self._monitors[target][0] is self.current

    def check_owner(self, target: HeapObject) -> None:
        if not self.holds(target):
            raise Fault(
                "IllegalMonitorStateException",
                "current thread is not owner" if self._machine.jdk in MONITOR_ERROR_HAS_MESSAGE else None,
            )

    def wait(self, target: HeapObject, millis: int) -> None:
        self.check_owner(target)
        if self._machine.mark_words:
            self._machine.mark_words.inflate(target)
        _, count = self._monitors.pop(target)
        self.wake(("lock", target))
        self.block(("wait", target), millis, is_interruptible=True)
        self.lock(target, count)

    def outlast_others(self) -> None:
        """Waits for every other thread that is not a daemon, as the JVM does before it exits (JLS 12.8)."""
        while any(thread is not self.main and not thread.is_daemon for thread in self.alive):
            self.block(self)

    def stop_all(self) -> None:
        self.ending = self.ending or RunOver()
        for thread in self.alive:
            if thread.host and thread.baton:
                thread.baton.release()
                thread.host.join()
