"""Where Parallel places an object, and when it collects, as in HotSpot's `parallelScavengeHeap.cpp`."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from studyjvm.simulator.hotspot.gc.clock import pause_ms
from studyjvm.simulator.hotspot.gc.clusters import has_more_objects
from studyjvm.simulator.hotspot.gc.collector import Collector, CollectorBean, young_bean
from studyjvm.simulator.hotspot.gc.events import NEW_POLICY, OVERFULL, Cause, Move, Pause, PauseKind, Reason
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.parallel.compaction import Compaction
from studyjvm.simulator.hotspot.gc.parallel.explanations import explain_pause
from studyjvm.simulator.hotspot.gc.parallel.overhead import OverheadLimit
from studyjvm.simulator.hotspot.gc.parallel.records import Details, details_of
from studyjvm.simulator.hotspot.gc.parallel.rules import rules_of
from studyjvm.simulator.hotspot.gc.parallel.size_policy import SizePolicy, ThresholdRule
from studyjvm.simulator.hotspot.gc.parallel.sizing import sizes_of
from studyjvm.simulator.hotspot.gc.parallel.spaces import Spaces
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.simulator.hotspot.gc.scavenge import COPY_RACE, Scavenge
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND, JVM_SITE, JvmObjects, start_up_footprint
from studyjvm.simulator.hotspot.gc.tenuring import TenuringPolicy
from studyjvm.simulator.hotspot.objects import HeapExhausted, HeapObject, OverheadLimitExceeded, Space
from studyjvm.simulator.hotspot.units import KB

_DEATH_MARCH_LENGTH = 63
_THOROUGH_EVERY = 21  # one more than HeapMaximumCompactionInterval
_FIRST_THOROUGH = 3  # HeapFirstMaximumCompactionCount
_LARGEST_IN_COPY_BUFFER = 16 * KB
_RETRACED_UP_TO = 10_000
"""A heap of more objects is not traced afresh in each of the many collections of a death march."""


class ParallelCollector(Collector):
    beans = young_bean("PS Scavenge"), CollectorBean("PS MarkSweep", (PauseKind.FULL,))
    pool_names = {Space.EDEN: "PS Eden Space", Space.SURVIVOR: "PS Survivor Space", Space.OLD: "PS Old Gen"}  # noqa: RUF012
    eden: ContiguousSpace
    wording_page = "parallel"
    explain = staticmethod(explain_pause)

    def __init__(self, heap: Heap) -> None:
        self._heap = heap
        self._vm = vm = heap.vm
        self._rules = rules_of(vm.profile.jdk)
        self.spaces = spaces = Spaces(sizes_of(vm))
        self._policy = SizePolicy(vm, self._rules, spaces)
        self.eden = spaces.eden
        self.occupancy = spaces.eden, spaces.survivor, spaces.old
        footprint = start_up_footprint(vm, heap.perturbation.on_windows, spaces.sizes.max_old)
        self.jvm_objects = JvmObjects(vm, heap.perturbation, footprint)
        self.threshold = self._policy.first_threshold
        self._death_march = 0
        """How many more objects that miss eden will try old before a collection."""
        self._is_marching = False
        """Whether the last collection for a small object left no room for it in eden."""
        self._full_collections = 0
        self._last_thorough = 0
        self._overhead = OverheadLimit(spaces)
        self._has_overhead_limit = (
            self._rules.has_overhead_limit and self._policy.is_adaptive and vm.flag("UseGCOverheadLimit", 1)
        )
        self._left_in_eden: list[Move] = []
        """What the last full collection could not move to old."""
        self._threshold_is_timed = False
        self._copy_buffer_waste = 0

    def start_up(self) -> None:
        self.spaces.take_growing_old(self.jvm_objects.archive)
        self._heap.fill_eden_at_start(self.allocate)

    def start_clean(self) -> None:
        self.collect()
        self.jvm_objects.replace_in(self.spaces.old, self._heap.perturbation.old_at_start)

    def allocate(self, obj: HeapObject) -> None:
        if self.eden.take(obj):
            return
        if self._is_large(obj):
            if self._take_in_old(obj, Reason.HALF_OF_EDEN):
                return
        elif self._death_march:
            self._death_march -= 1
            if self._take_in_old(obj, Reason.EDEN_FULL):
                return
        is_placed = self._make_room_for(obj)
        is_over_limit, self._overhead.is_exceeded = self._overhead.is_exceeded, False
        if is_over_limit:
            raise OverheadLimitExceeded
        if not is_placed:
            raise HeapExhausted

    def collect(self) -> None:
        self._scavenge_before_full(Cause.EXPLICIT, 0)
        self._collect_full(Cause.EXPLICIT, 0)

    def contiguous_spaces(self) -> Iterable[ContiguousSpace]:
        return self.spaces.old, self.spaces.to, self.spaces.survivor, self.eden

    def max_memory(self) -> int:
        """Leaves out the largest survivor space that the policy might choose."""
        sizes, is_adaptive = self.spaces.sizes, self._policy.is_adaptive
        unused = sizes.largest_survivor_in(sizes.max_young) if is_adaptive else self.spaces.to.capacity
        return max(sizes.max_heap - unused, self._heap.total_memory())

    def pool_limit(self, space: Space) -> int:
        spaces, survivor = self.spaces, self.spaces.survivor.capacity
        eden = spaces.sizes.max_young - survivor - spaces.to.capacity
        return {Space.EDEN: eden, Space.SURVIVOR: survivor}.get(space, spaces.sizes.max_old)

    def padding(self) -> Mapping[Space, int]:
        return {Space.SURVIVOR: self._copy_buffer_waste}

    def perturbations(self, base: Perturbation) -> Sequence[Perturbation]:
        more, less = super().perturbations(base)
        return more._replace(copy_buffer_waste=160 * KB), less._replace(copy_buffer_waste=16 * KB)

    @staticmethod
    def logged_cause(pause: Pause) -> str:
        return "Ergonomics" if details_of(pause).is_ergonomic else Collector.logged_cause(pause)

    def _is_large(self, obj: HeapObject) -> bool:
        return 2 * obj.size >= self.eden.capacity

    def _take_in_old(self, obj: HeapObject, reason: Reason) -> bool:
        if not self.spaces.take_growing_old(obj):
            return False
        self._heap.history.note(reason, obj)
        self._policy.note_allocation_in_old(obj.size)
        return True

    def _take_anywhere(self, obj: HeapObject) -> bool:
        reason = Reason.LARGER_THAN_EDEN if obj.size > self.eden.capacity else Reason.EDEN_FULL
        return self.eden.take(obj) or self._take_in_old(obj, reason)

    def _make_room_for(self, obj: HeapObject) -> bool:
        """Collects, ever harder, until the object has a place. Returns whether it found one."""
        size = obj.size
        if self._rules.scavenges_before_full:
            if self._collect_until_eden_takes(obj):
                self._death_march, self._is_marching = 0, False
                return True
            if not self._death_march and not self._is_large(obj):
                self._death_march, self._is_marching = _DEATH_MARCH_LENGTH, True
        elif cause := Cause.OLD_FULL if self._is_large(obj) else self._collect_young(Cause.EDEN_FULL, size):
            self._collect_full(cause, size)
        if self._take_anywhere(obj):
            return True
        self._scavenge_before_full(Cause.BEFORE_FULL, size)
        self._collect_full(Cause.LAST_RESORT, size)
        return self._take_anywhere(obj)

    def _scavenge_before_full(self, cause: Cause, request: int) -> None:
        if self._rules.scavenges_before_full and self._vm.flag("ScavengeBeforeFullGC", 1):
            self._collect_young(cause, request)

    def _collect_until_eden_takes(self, obj: HeapObject) -> bool:
        size = obj.size
        cause = self._collect_young(Cause.EDEN_FULL, size)
        if (
            not cause
            and self._rules.collects_old_ahead
            and self._policy.expected_promotion > self._room_in_old
        ):
            cause = Cause.NEXT_PROMOTION
        if cause and self._is_marching_on(obj):
            self._repeat_full(cause, size)
        elif cause:
            self._collect_full(Cause.OVERHEAD if self._overhead.is_near else cause, size, is_ergonomic=True)
        elif size > self.eden.free:
            self._scavenge_before_full(Cause.BEFORE_FULL, size)
            self._collect_full(Cause.LARGER_THAN_EDEN, size)
        return self.eden.take(obj)

    def _is_marching_on(self, obj: HeapObject) -> bool:
        """Whether a large heap is in a death march that the next full collection cannot end in an error."""
        spaces = self.spaces
        return (
            self._is_marching
            and has_more_objects(chain(spaces.old.objects, spaces.eden.objects), _RETRACED_UP_TO)
            and spaces.old.free > _DEATH_MARCH_LENGTH * obj.size
            and not (self._has_overhead_limit and self._overhead.would_count(self._heap.now_ms))
        )

    @property
    def _room_in_old(self) -> int:
        old = self.spaces.old
        return self.spaces.sizes.max_old - old.used if self._rules.guarantee_counts_growth else old.free

    def _collect_young(self, cause: Cause, request: int) -> Cause | None:
        """Returns why a full collection must follow, if one must. See `psScavenge.cpp`."""
        heap, spaces = self._heap, self.spaces
        # A real old generation keeps a few spare bytes, which is enough while nothing has been promoted.
        if spaces.to.used or max(self._room_in_old, 1) <= min(
            self._policy.expected_promotion, spaces.young_used
        ):
            return Cause.GUARANTEE
        pause, before = self._begin(PauseKind.YOUNG, cause, request), spaces.layout
        tracer = heap.new_tracer(is_young_only=True)
        scavenge = Scavenge(
            self._vm, TenuringPolicy(), tracer, self.threshold, spaces.to.capacity, spaces.take_growing_old
        )
        old_objects = spaces.old.objects[:]
        scavenge.keep_alive(heap.roots())
        scavenge.keep_alive(heap.cards.references_to_young(old_objects), through_old=True)
        scavenge.keep_alive(self.jvm_objects.rest)
        moves = tuple(heap.references.process(tracer, scavenge.keep_alive, last_resort=False))
        if scavenge.turns_on_order:
            heap.lose_certainty(pause, COPY_RACE)
        if scavenge.failed:
            scavenge.abandon(spaces.eden, spaces.survivor, spaces.to)
            details = Details(before, spaces.layout)
            failure = Cause.PROMOTION_FAILED
            heap.end_pause(pause, moves=(*moves, *scavenge.moves), failure=failure, details=details)
            return failure
        scavenge.finish(spaces.eden, spaces.survivor)
        spaces.swap_survivors()
        self._copy_buffer_waste = spaces.survivor.waste(
            heap.perturbation.copy_buffer_waste if spaces.survivor.used else 0
        )
        moves = (*moves, *scavenge.moves)
        rule = self._learn_from_young(pause, moves)
        heap.collected()
        wanted = self._policy.wanted_survivor if self._policy.is_adaptive else None
        details = Details(before, spaces.layout, wanted_survivor=wanted, threshold_rule=rule)
        heap.end_pause(pause, moves=moves, details=details)
        return None

    def _learn_from_young(self, pause: Pause, moves: Sequence[Move]) -> ThresholdRule | None:
        heap, spaces, policy = self._heap, self.spaces, self._policy
        # Only a thread that finds no room for a new copy buffer reports an overflow.
        overflowed = any(
            move.site is JVM_SITE or move.size <= move.objects * _LARGEST_IN_COPY_BUFFER
            for move in moves
            if move.reason is Reason.OVERFLOW
        )
        promoted = spaces.old.used - pause.before[Space.OLD].used
        policy.note_young_collection(spaces.survivor.used, promoted, overflowed)
        if not policy.is_adaptive:
            return None
        if self._rules.has_new_policy:
            heap.lose_certainty(pause, NEW_POLICY)
        if self._threshold_is_timed and any(obj.klass is not JVM_KIND for obj in spaces.survivor.objects):
            heap.lose_certainty(pause, "timed-threshold")
        if pause.cause is not Cause.EXPLICIT:
            policy.young_cost.sample(pause.start_ms, pause_ms(moves))
        self.threshold, rule = policy.adapt_survivors(self.threshold, overflowed)
        self._threshold_is_timed |= rule is ThresholdRule.TIMED
        if pause.cause is not Cause.EXPLICIT:
            policy.adapt_eden()
            self._overhead.note_young_collection()
        self._resize_young(pause)
        return rule

    def _resize_young(self, pause: Pause) -> None:
        spaces, policy, sizes = self.spaces, self._policy, self.spaces.sizes
        spaces.resize_young(policy.wanted_eden, policy.wanted_survivor)
        # The first collection leaves the from space right above eden, so eden cannot grow before the second.
        can_grow = sizes.young < sizes.max_young and policy.young_cost.count > 1
        has_changed = sizes.min_young < sizes.max_young and self.eden.capacity != sizes.eden
        has_own_goal = self._vm.flag("MaxGCPauseMillis", 0) or self._vm.flag("GCTimeRatio", 0)
        if can_grow or has_changed or (has_own_goal and policy.young_cost.count > 1):
            self._heap.lose_certainty(pause, "timed-sizes")

    def _collect_full(self, cause: Cause, request: int, is_ergonomic: bool = False) -> None:
        heap, spaces, rules = self._heap, self.spaces, self._rules
        last_resort = cause in (Cause.LAST_RESORT, Cause.OVERHEAD)
        pause, before, room = self._begin(PauseKind.FULL, cause, request), spaces.layout, self._room_in_old
        tracer = heap.new_tracer(is_young_only=False, clears_soft=last_resort)
        heap.trace_whole_heap(tracer)
        moves = heap.references.process(tracer, tracer.trace, last_resort)
        self._full_collections += 1
        is_thorough = (
            last_resort
            or cause is Cause.EXPLICIT
            or heap.perturbation.textbook
            or self._full_collections - self._last_thorough >= _THOROUGH_EVERY
            or (rules.weighs_dead_space and self._full_collections == _FIRST_THOROUGH)
        )
        dead_percent = self._vm.flag("MarkSweepDeadRatio", 1 if rules.weighs_dead_space else 5)
        compaction = Compaction(spaces, rules, tracer.epoch, dead_percent, is_thorough)
        if compaction.was_thorough:
            self._last_thorough = self._full_collections
        moves += compaction.moves
        self._left_in_eden = [move for move in moves if move.reason is Reason.OLD_FULL]
        self._copy_buffer_waste = 0
        if spaces.young_used:
            # Which objects stayed young turns on their exact order in memory.
            heap.lose_certainty(pause, NEW_POLICY if rules.has_new_policy else OVERFULL)
        if self._policy.is_adaptive and cause is not Cause.EXPLICIT:
            self._learn_from_full(pause, moves)
        heap.collected()
        details = Details(before, spaces.layout, is_ergonomic, room)
        heap.end_pause(pause, moves=tuple(moves), dead_space=compaction.dead_space, details=details)

    def _repeat_full(self, cause: Cause, request: int) -> None:
        """Records a full collection that is taken to free nothing, since the last one did not.

        A death march has hundreds of them. Any garbage waits for the traced one that precedes an error.
        """
        heap, layout = self._heap, self.spaces.layout
        pause = heap.begin_pause(PauseKind.FULL, cause, request, 0, self._policy.expected_promotion)
        self._full_collections += 1
        if self._policy.is_adaptive:
            self._learn_from_full(pause, self._left_in_eden)
        details = Details(layout, self.spaces.layout, True, self._room_in_old)
        heap.end_pause(pause, moves=tuple(self._left_in_eden), details=details)

    def _learn_from_full(self, pause: Pause, moves: Sequence[Move]) -> None:
        spaces, policy, sizes = self.spaces, self._policy, self.spaces.sizes
        if self._rules.has_new_policy:
            self._heap.lose_certainty(pause, NEW_POLICY)
        policy.full_cost.sample(pause.start_ms, pause_ms(moves))
        if self._rules.resizes_young_after_full and not spaces.survivor.used:
            spaces.swap_survivors()
        policy.adapt_eden()
        spaces.resize_old(policy.free_room_for_old())
        least_wanted = spaces.old.used + min(sizes.eden, sizes.old) + policy.expected_promotion
        if sizes.min_old < sizes.max_old and least_wanted < sizes.max_old:
            self._heap.lose_certainty(pause, "timed-sizes")
        if self._rules.resizes_young_after_full:
            self._resize_young(pause)
        if self._has_overhead_limit:
            self._overhead.note_full_collection(self._heap.now_ms)

    def _begin(self, kind: PauseKind, cause: Cause, request: int) -> Pause:
        work = len(self.spaces.survivor.objects) + len(self.spaces.old.objects)
        return self._heap.begin_pause(kind, cause, request, work, self._policy.expected_promotion)


COLLECTOR = ParallelCollector
