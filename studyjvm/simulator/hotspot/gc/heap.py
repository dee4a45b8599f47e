"""The heap as a program sees it, and the steps that the pauses of all collectors share."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, cast

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.gc.cards import Cards
from studyjvm.simulator.hotspot.gc.clock import BETWEEN_PAUSES_MS, START_UP_MS, allocation_ms, pause_ms
from studyjvm.simulator.hotspot.gc.collector import Collector, collector_type
from studyjvm.simulator.hotspot.gc.events import (
    YOUNG_KINDS,
    Cause,
    History,
    Pause,
    PauseKind,
    Reason,
    Uncertainty,
)
from studyjvm.simulator.hotspot.gc.long_lived import LongLived
from studyjvm.simulator.hotspot.gc.perturbations import PLAIN, Perturbation
from studyjvm.simulator.hotspot.gc.short_lived import ShortLived
from studyjvm.simulator.hotspot.gc.spaces import SpaceUse, Usage
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND, JVM_SITE, jvm_object
from studyjvm.simulator.hotspot.gc.tlab import Tlabs
from studyjvm.simulator.hotspot.gc.tracing import ReferenceProcessor, Tracer
from studyjvm.simulator.hotspot.objects import (
    BeforeMain,
    HeapExhausted,
    HeapObject,
    Mutator,
    Reference,
    RootKind,
    Space,
    Strength,
)
from studyjvm.simulator.hotspot.units import align_up
from studyjvm.simulator.hotspot.vm import Vm

WORK_LIMIT = 100_000_000
"""The number of objects that all the pauses of a run may look at."""
KEPT_MARKS_FROM = 5000
"""A trace of this many objects is not repeated for a last resort, unless it met a reference object."""
_WORK_PER_PAUSE = 800
_SETTLED_PER_WORK = 16
_ON_STACK = (RootKind.LOCAL, RootKind.OPERAND)
_EDEN = Space.EDEN
_NO_BYTES: dict[Space | None, int] = dict.fromkeys([*Space, None], 0)
_FINALIZER_REFERENCE_FIELDS = 6
_UNSEEN_BYTES = 48
_SMALL_OBJECT_BYTES = 24
_WITH_ARRAYS = ("[]", "String", "Exception", "Error")  # the ends of class names

CollectorFactory = Callable[["Heap"], Collector]


class Heap:
    """A heap as `main` finds it. Its collector is the one that `vm` names, unless another is given."""

    def __init__(
        self, vm: Vm, perturbation: Perturbation = PLAIN, make_collector: CollectorFactory | None = None
    ) -> None:
        self.vm = vm
        self.perturbation = perturbation
        self.mutator: Mutator = BeforeMain()
        self.before_collection: Callable[[], object] = lambda: None
        self.after_collection: Callable[[Pause], object] = lambda pause: None
        self.on_exhaustion: Callable[[HeapObject], object] = lambda obj: None
        self.history = History()
        self.all_pauses: list[Pause] = []
        """Every pause, which `history` does not keep, but without its moves."""
        self.counts: Counter[PauseKind] = Counter()
        self.certain_until: Uncertainty | None = None
        self.now_ms = 0
        self.skipped_ms = 0
        """The part of `now_ms` that skipped turns of loops took. Compiled code would need next to none."""
        self._busy_ms = START_UP_MS
        """Made-up time that the program's own clock does not show, up to the end of the last pause."""
        self._used_after_pause = 0
        self.work = 0
        self.freed_count = 0
        """The objects that pauses have freed."""
        self.clusters_garbage = True
        """False if someone looks at dead objects one by one."""
        self.is_collecting = False
        self.logs_exit = True
        """False once the JVM has terminated without shutting down."""
        self.references = ReferenceProcessor(vm, perturbation.references_reversed)
        self.pending = self.references.pending
        self.finalizable = self.references.finalizable
        self.uses_tlab = vm.uses_tlab and not perturbation.textbook
        self._epoch = 0
        self._marks_hold_until = 0
        """The number of a pause that may keep the last one's marks, if it is a last resort."""
        self._keeps_marks = False
        self._is_exiting = False

        self.collector = (make_collector or cast(CollectorFactory, collector_type(vm)))(self)
        self._jvm = self.collector.jvm_objects
        self.cards = Cards()
        self._short_lived = ShortLived()
        self._long_lived = LongLived(self.collector.contiguous_spaces)
        self.tlabs = Tlabs(self.collector.eden, self.collector.largest_tlab)
        self.is_watched = False
        """Whether every object must go through `allocate`, even one that fits in the current TLAB."""
        self.collector.start_up()
        if perturbation.clean_start:
            self._start_clean()
        self.usage_at_start = self.usage()
        self.young_jvm_bytes_at_start = sum(obj.size for obj in self._jvm.young_at_start)

    # What the program does.

    def allocate(self, obj: HeapObject) -> None:
        """Places an object, and may collect first. The object itself is not traced by that collection."""
        tlab, size = self.tlabs.current, obj.size
        try:
            if size <= tlab.free or (self._may_open_tlab(obj) and self.tlabs.refill(size)):
                tlab.free -= size
                tlab.objects.append(obj)
                obj.space = _EDEN
                return
            self.collector.allocate(obj)
        except HeapExhausted:
            self.on_exhaustion(obj)
            raise
        tlab.taken += size

    def cluster_garbage(self) -> None:
        """Keeps only the totals of the running thread's latest garbage. This changes no result."""
        dead_are_roots = self.collector.takes_dead_young_as_roots
        if self.clusters_garbage and self.uses_tlab:
            self._short_lived.cluster(self.tlabs.current, dead_are_roots)
        elif self.clusters_garbage:
            self._short_lived.cluster_unbuffered(self.collector.eden.objects, dead_are_roots)

    def allocate_unseen(self, is_array: bool = False) -> None:
        """Allocates a small object of the library's, as `println` does, if that costs a thread a buffer."""
        tlabs = self.tlabs
        if self.uses_tlab and tlabs.current is not tlabs.main and not tlabs.current.has_refilled:
            if is_array:  # which opens a buffer on every release
                tlabs.refill(_UNSEEN_BYTES)
            with suppress(HeapExhausted):
                self.allocate(jvm_object(_UNSEEN_BYTES))

    def allocate_at_exit(self, size: int) -> bool:
        """Returns whether the JVM finds room for objects of its own once `main` has ended. May collect.

        They are too small to matter, and so are left out, unless the program has filled the heap.
        """
        eden = self.usage()[_EDEN]
        has_run_out = any(pause.cause in (Cause.LAST_RESORT, Cause.OVERHEAD) for pause in self.all_pauses)
        if not has_run_out or size <= eden.capacity - eden.used + self.tlabs.current.free:
            return True
        self._is_exiting, held = True, self._jvm.rest
        count_before = len(held)
        try:
            for _ in range(size // _SMALL_OBJECT_BYTES):
                self.collector.allocate(obj := jvm_object(_SMALL_OBJECT_BYTES))
                held.append(obj)
        except HeapExhausted:
            return False
        finally:
            self._is_exiting = False
            del held[count_before:]
        return True

    def collect(self) -> None:
        """Answers `System.gc()`."""
        if self.vm.explicit_gc:
            self.collector.collect()

    def wait_until(self, ms: int) -> None:
        """Lets time pass, while every thread waits."""
        self.now_ms = max(self.now_ms, ms)
        self.collector.idle()

    def link(self, feature: str) -> None:
        """Allocates what the JVM does for a feature of `first_use`. May collect."""
        for obj, is_live in self._jvm.linking(feature):
            self.allocate(obj)
            if is_live:
                self._jvm.rest.append(obj)

    def refer(self, reference: Reference, target: HeapObject | None) -> None:
        reference.referent = target
        reference.last_used_ms = self.references.soft_clock_ms

    def referent_of(self, reference: Reference) -> HeapObject | None:
        reference.last_used_ms = self.references.soft_clock_ms
        return reference.referent

    def register_finalizer(self, obj: HeapObject) -> None:
        """The JVM tracks each such object with a `Finalizer` reference, which takes room too."""
        vm = self.vm
        size = align_up(vm.header_bytes + _FINALIZER_REFERENCE_FIELDS * vm.reference_bytes, vm.alignment)
        finalizer = Reference(JVM_KIND, size, (), JVM_SITE, Strength.FINAL)
        self.finalizable.appendleft(obj)  # a root, in case this allocation collects
        try:
            self.allocate(finalizer)
        finally:
            self.finalizable.popleft()
        finalizer.referent = obj
        self.references.finalizers[finalizer] = None

    def next_to_finalize(self) -> HeapObject | None:
        if not self.finalizable:
            return None
        self.history.note(Reason.FINALIZED, self.finalizable[0])
        return self.finalizable.popleft()

    # What can be seen of the heap.

    def report_allocations(self, hook: Callable[[HeapObject], None]) -> None:
        """Has `hook` called with each object once it is placed. Other runs pay nothing for this."""
        allocate, self.is_watched = self.allocate, True

        def allocate_and_report(obj: HeapObject) -> None:
            allocate(obj)
            hook(obj)

        self.allocate = allocate_and_report  # type: ignore[method-assign]

    @property
    def young_count(self) -> int:
        return sum(self.counts[kind] for kind in YOUNG_KINDS)

    @property
    def full_count(self) -> int:
        return self.counts[PauseKind.FULL]

    def objects(self) -> list[HeapObject]:
        """The program's objects that take up room, dead or alive. In a long run, some are a `DeadCluster`."""
        return [obj for obj in self.collector.objects() if obj.klass is not JVM_KIND]

    def listed_in(self, space: Space) -> list[HeapObject]:
        """Like `objects` for one space, but quicker, as a `LiveCluster` may stand for its members too."""
        parts = (part for part in self.collector.contiguous_spaces() if part.space is space)
        return [item for part in parts for item in part.listed() if item.klass is not JVM_KIND]

    def usage(self) -> Usage:
        jvm_bytes = _NO_BYTES | dict(self.collector.padding())
        jvm_bytes[_EDEN] += self.tlabs.unused
        for obj in self._jvm.all:
            jvm_bytes[obj.space] += obj.size
        usage = {}
        for part in self.collector.occupancy:
            used, jvm = part.used, jvm_bytes[part.space]
            usage[part.space] = SpaceUse(used, part.capacity, jvm if jvm < used else used)
        return usage

    def uptime_ms(self) -> float:
        """A made-up time since the JVM started."""
        return self.now_ms + self._busy_ms + allocation_ms(self.used_memory() - self._used_after_pause)

    def used_memory(self) -> int:
        return sum([part.used for part in self.collector.occupancy])

    def total_memory(self) -> int:
        return sum(part.capacity for part in self.collector.occupancy)

    def free_memory(self) -> int:
        return self.total_memory() - self.used_memory()

    def max_memory(self) -> int:
        return self.collector.max_memory()

    # What the collector calls.

    def fill_eden_at_start(self, place: Callable[[HeapObject], object]) -> None:
        """Takes what the JVM takes from eden before `main`. `place` is called with each live object."""
        jvm, eden, tlabs = self._jvm, self.collector.eden, self.tlabs
        young = jvm.young_at_start
        allocated = sum(obj.size for obj in young) + jvm.garbage
        uncollectable = allocated * jvm.uncollectable_percent // 100
        if uncollectable > eden.capacity * self.perturbation.jvm_percent // 100:
            raise UserError("flags.young-too-small", jdk=self.vm.profile.jdk)
        buffer = tlabs.usual_size if self.uses_tlab else 0
        tlabs.waste(jvm.garbage + buffer * max(jvm.other_threads + self.perturbation.extra_tlabs, 0))
        for obj in young:
            place(obj)
        tlabs.main.taken += allocated
        if buffer:
            tlabs.open(0, (jvm.outside_tlabs - eden.used) % buffer)

    def begin_pause(
        self,
        kind: PauseKind,
        cause: Cause,
        request: int,
        work: int,
        expected_promotion: int = 0,
        *,
        keeps_tlabs: bool = False,
    ) -> Pause:
        """Stops the program, and returns the record so far. `work` is the number of objects to look at."""
        number, line = self.counts.total() + 1, 0 if self._is_exiting else self.mutator.line()
        self.work += _WORK_PER_PAUSE + work + self._long_lived.count // _SETTLED_PER_WORK
        if self.work > WORK_LIMIT:
            raise UserError("heap.too-much-work", line=line, count=number - 1)
        self.before_collection()
        self.is_collecting = True
        # The program cannot run between a last resort and the pause before it.
        self._keeps_marks = cause is Cause.LAST_RESORT and number == self._marks_hold_until
        at_start = self._jvm.other_threads if self._epoch == 0 else 0
        if not keeps_tlabs:
            self.tlabs.before_collection(jvm_threads=max(at_start + self.perturbation.extra_tlabs, 0))
        usage, threshold = self.usage(), self.collector.threshold
        return Pause(
            number,
            kind,
            cause,
            line,
            request,
            usage,
            usage,
            threshold,
            threshold,
            expected_promotion,
            start_ms=self.uptime_ms(),
            is_at_exit=self._is_exiting,
        )

    def roots(self) -> list[HeapObject]:
        """The roots as scanned: stacks first. A static field is reached later, through its class."""
        on_stack: list[HeapObject] = []
        others: list[HeapObject] = []
        for root in self.mutator.roots():
            (on_stack if root.kind in _ON_STACK else others).append(root.target)
        self.work += len(on_stack) + len(others)
        if self.perturbation.roots_reversed:
            on_stack.reverse()
            others.reverse()
        jvm = self._jvm
        first = jvm.young_at_start if self.perturbation.jvm_copied_first else [jvm.before_locals]
        return [*first, *on_stack, jvm.before_statics, *others, *self.references.roots()]

    def new_tracer(self, *, is_young_only: bool, clears_soft: bool = False) -> Tracer:
        self._epoch += 0 if self._keeps_marks else 1
        if is_young_only and self._long_lived.count:
            for space in self.collector.contiguous_spaces():
                if space.space is not Space.OLD:
                    space.unpack_clusters()
        tracer = Tracer(self._epoch, is_young_only)
        if not clears_soft:
            tracer.is_strong = self.references.is_fresh_soft
        return tracer

    def trace_whole_heap(
        self, tracer: Tracer, taken_as_alive: Iterable[HeapObject] = (), *, moves_objects: bool = True
    ) -> int:
        """Marks all that is strongly reachable. Returns the number of objects that had to be traced.

        A live cluster bears the mark for its members. Only a pause that `moves_objects` makes young ones.
        """
        roots = self.roots()
        if not self._keeps_marks:
            self._long_lived.mark(roots, tracer.epoch, packs_young=moves_objects)
        count = len(tracer.trace([*roots, *self._jvm.all, *taken_as_alive]))
        if moves_objects and count >= KEPT_MARKS_FROM and not tracer.has_met_reference_object:
            self._marks_hold_until = self.counts.total() + 2
        return count

    def collected(self) -> None:
        """Follows a collection that ran to its end: the clock ticks, and new TLABs are sized afresh."""
        self.now_ms += 1
        self.references.after_collection(self.now_ms - self.skipped_ms, self.used_memory())
        self.tlabs.after_collection(self.perturbation.jvm_percent)

    def lose_certainty(self, pause: Pause, reason: str) -> None:
        """Notes that a real run may differ from this pause on, unless an earlier one was noted."""
        self.certain_until = self.certain_until or Uncertainty(pause.number, reason)

    def end_pause(self, pause: Pause, **outcome: Any) -> None:
        """Records the pause, with `outcome` as further fields, and lets the program go on."""
        self.counts[pause.kind] += 1
        moves = outcome.get("moves", ())
        self.freed_count += sum(move.objects for move in moves if move.reason.action == "freed")
        ms, usage = pause_ms(moves), self.usage()
        self._busy_ms = pause.start_ms + ms + BETWEEN_PAUSES_MS - self.now_ms
        self._used_after_pause = sum(space.used for space in usage.values())
        pause = pause._replace(after=usage, next_threshold=self.collector.threshold, ms=ms, **outcome)
        self.history.add(pause)
        self.all_pauses.append(pause._replace(moves=()))
        self.is_collecting = self._keeps_marks = False
        self.after_collection(pause)
        if self.perturbation.extra_tlabs > 0 and not self.collector.eden.used:
            self.tlabs.waste(self.perturbation.extra_tlabs * self.tlabs.usual_size)

    def _may_open_tlab(self, obj: HeapObject) -> bool:
        """JDK 8 takes an instance straight from eden, so a thread that makes no array needs no buffer.

        The main thread makes arrays of the JVM's own, unseen, so it is taken to have one.
        """
        needs_tlab = self.vm.profile.instances_open_tlabs or not self.collector.has_shared_eden_top
        if needs_tlab or self.tlabs.current is self.tlabs.main:
            return self.uses_tlab
        return self.uses_tlab and obj.klass.name.endswith(_WITH_ARRAYS)

    def _start_clean(self) -> None:
        self.collector.start_clean()
        if self.uses_tlab:
            self.tlabs.refill(0)
        self.history = History()
        self.all_pauses.clear()
        self.counts.clear()
        self._marks_hold_until = 0
        self.certain_until = None
