"""Where G1 places an object, and the order of its pauses. See `g1CollectedHeap.cpp`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.gc.collector import Collector, CollectorBean
from studyjvm.simulator.hotspot.gc.events import YOUNG_KINDS, Cause, Pause, PauseKind, Reason
from studyjvm.simulator.hotspot.gc.g1.compaction import compact, slide_humongous
from studyjvm.simulator.hotspot.gc.g1.eden import Eden
from studyjvm.simulator.hotspot.gc.g1.evacuation import Evacuation
from studyjvm.simulator.hotspot.gc.g1.explanations import explain_pause
from studyjvm.simulator.hotspot.gc.g1.marking import Candidates, Marking
from studyjvm.simulator.hotspot.gc.g1.occupancy import RegionSpace
from studyjvm.simulator.hotspot.gc.g1.policy import Policy
from studyjvm.simulator.hotspot.gc.g1.records import Cycle, PauseDetails, details_of
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.gc.g1.resizing import Resizer
from studyjvm.simulator.hotspot.gc.g1.rules import rules_of
from studyjvm.simulator.hotspot.gc.g1.sizing import sizes_of
from studyjvm.simulator.hotspot.gc.g1.startup import G1JvmObjects
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.simulator.hotspot.gc.region_map import RegionMap
from studyjvm.simulator.hotspot.heap_sizes import ASSUMED_GC_THREADS
from studyjvm.simulator.hotspot.objects import HeapExhausted, HeapObject, Space

_LOGGED_CAUSES = {
    Cause.EDEN_FULL: "G1 Evacuation Pause",
    Cause.PREVENTIVE: "G1 Preventive Collection",
    Cause.OCCUPANCY: "G1 Humongous Allocation",
    Cause.NO_FREE_RUN: "G1 Humongous Allocation",
    Cause.EXPLICIT: "System.gc()",
    Cause.MARKING_ENDED: "Concurrent Mark Cycle",
}
_FEW_GC_THREADS = 2
_MARKING_MS = 5
"""A cycle is taken to end just after the next young pause, or once the program has slept this long."""


class G1Collector(Collector):
    wording_page = "g1"
    explain = staticmethod(explain_pause)
    has_shared_eden_top = False
    eden: Eden
    occupancy: Sequence[RegionSpace]
    jvm_objects: G1JvmObjects

    def __init__(self, heap: Heap) -> None:
        self._heap = heap
        vm = heap.vm
        self._sizes = sizes = sizes_of(vm)
        self._rules = rules = rules_of(vm.profile.jdk)
        self.regions = regions = Regions(sizes)
        threads = heap.perturbation.gc_threads or ASSUMED_GC_THREADS
        self.gc_threads = threads if sizes.gc_threads is None else sizes.gc_threads
        self.policy = policy = Policy(vm, regions, self.gc_threads, heap.perturbation.slow_pauses)
        self._resizer = Resizer(vm, regions, heap.perturbation.slow_pauses)
        self.eden = Eden(regions, policy, rules.keeps_spare_eden_region, self._open_eden_region)
        self.occupancy = [RegionSpace(space, regions, policy) for space in regions.of]
        self.jvm_objects = G1JvmObjects(vm, heap.perturbation)
        self.threshold = policy.threshold
        self.largest_tlab = sizes.region // 2
        self.beans = _beans(rules.has_concurrent_bean)
        self.pool_names = {space: _POOL_NAMES[space] for space in rules.pool_order}
        self._open_old: Region | None = None
        """The region in which the last pause's promotions ended, and the next one's begin."""
        # The steps of a cycle, of which at most one holds.
        self._is_cycle_due = False
        self._marking: Marking | None = None
        self._candidates: Candidates | None = None
        self._is_mixed = False

    def start_up(self) -> None:
        self.jvm_objects.map_archive(self.regions)
        if not self.regions.free:
            self.regions.grow(1)
        self.eden.open()
        self._heap.fill_eden_at_start(self.allocate)

    def start_clean(self) -> None:
        self._collect_full(Cause.EXPLICIT, _LOGGED_CAUSES[Cause.EXPLICIT])
        if not self.regions.available:
            raise UserError("flags.heap-too-small", jdk=self._heap.vm.profile.jdk)

    def allocate(self, obj: HeapObject) -> None:
        if not self._sizes.is_humongous(obj.size):
            self.eden.take(obj)
            return
        self._end_marking_if_due()
        if self._needs_cycle(obj.size):
            self._is_cycle_due = True
            self._collect_young(Cause.OCCUPANCY, obj.size)
        place = partial(self._place_humongous_growing, obj)
        is_preventive = self.policy.must_collect_before(self._sizes.regions_for(obj.size))
        if is_preventive or not self._place_humongous(obj):
            self._collect_until(place, Cause.PREVENTIVE if is_preventive else Cause.NO_FREE_RUN, obj.size)
            self._is_cycle_due |= self._needs_cycle()

    def collect(self) -> None:
        if not self._sizes.explicit_gc_is_concurrent:
            self._collect_full(Cause.EXPLICIT, _LOGGED_CAUSES[Cause.EXPLICIT])
            return
        # The caller waits for any cycle that is running, and then for its own.
        self._end_marking()
        self._is_cycle_due, self._candidates, self._is_mixed = True, None, False
        self._collect_young(Cause.EXPLICIT)
        self._end_marking()

    def idle(self) -> None:
        self._end_marking_if_due()

    def contiguous_spaces(self) -> Iterable[Region]:
        return self.regions.within(*reversed(self.regions.of))

    @property
    def takes_dead_young_as_roots(self) -> bool:
        return self._marking is not None

    def max_memory(self) -> int:
        return self._sizes.max_heap

    def pool_limit(self, space: Space) -> int | None:
        """Any region may become old."""
        return None if space in (Space.EDEN, Space.SURVIVOR) else self._sizes.max_heap

    def padding(self) -> Mapping[Space, int]:
        return {part.space: part.padding for part in self.occupancy}

    def perturbations(self, base: Perturbation) -> Sequence[Perturbation]:
        more, less = super().perturbations(base)
        return (
            more._replace(other_compactors=1, other_copiers=2, jvm_copied_first=True),
            less._replace(gc_threads=_FEW_GC_THREADS, slow_pauses=True, copies_reversed=True),
        )

    def is_close_to_pause(self) -> bool:
        """The first eden is smaller on a machine with few processors."""
        if self._sizes.gc_threads is not None or self._sizes.young.is_fixed:
            return False
        elsewhere = Policy(self._heap.vm, self.regions, _FEW_GC_THREADS, slow_pauses=False)
        return self.regions.young > elsewhere.young_target

    def region_map(self) -> RegionMap:
        return self.regions.snapshot()

    def facts(self) -> Mapping[str, object]:
        return {"region_size": self._sizes.region}

    def pause_facts(self, pause: Pause) -> Mapping[str, object]:
        return {"regions": details_of(pause).after.counts}

    def object_facts(self, obj: HeapObject) -> Mapping[str, object]:
        if obj.space is Space.HUMONGOUS:
            return {"regions": self._sizes.regions_for(obj.size)}
        return super().object_facts(obj)

    @staticmethod
    def logged_cause(pause: Pause) -> str:
        return details_of(pause).logged_cause

    # Allocation.

    def _open_eden_region(self, request: int) -> None:
        self._end_marking_if_due()
        is_preventive = self.policy.must_collect_before(1)
        if is_preventive or not self.eden.open():
            self._collect_until(
                self._open_growing, Cause.PREVENTIVE if is_preventive else Cause.EDEN_FULL, request
            )

    def _open_growing(self) -> bool:
        return self.eden.open() or (bool(self.regions.grow(1)) and self.eden.open())

    def _place_humongous_growing(self, obj: HeapObject) -> bool:
        """After a pause the heap grows by the whole object if it must, as in `expand_and_allocate`."""
        span = self._sizes.regions_for(obj.size)
        return self._place_humongous(obj) or (bool(self.regions.grow(span)) and self._place_humongous(obj))

    def _place_humongous(self, obj: HeapObject) -> bool:
        regions, committed, span = self.regions, self.regions.committed, self._sizes.regions_for(obj.size)
        may_grow = span <= regions.total - committed or not self._rules.grows_only_if_whole_run_is_left
        region = regions.take_run(span, may_grow)
        if region is None:
            return False
        if self._rules.grows_by_whole_object and regions.committed > committed:
            regions.grow(committed + region.span - regions.committed)
        region.take(obj)
        if self._rules.pads_humongous:
            region.close()
        self._heap.history.note(Reason.HUMONGOUS, obj)
        return True

    def _collect_until(self, attempt: Callable[[], bool], cause: Cause, request: int) -> None:
        """Tries again after each of ever more thorough pauses, as `satisfy_failed_allocation` does."""
        was_marking = self._marking is not None
        self._collect_young(cause, request)
        if attempt():
            if was_marking:
                self._end_marking()
            return
        if self._rules.has_compaction_cause:
            logged_cause = "G1 Compaction Pause"
        else:
            logged_cause = _LOGGED_CAUSES[cause] if self._rules.compacts_in_parallel else "Allocation Failure"
        for full_cause in Cause.OLD_FULL, Cause.LAST_RESORT:
            self._collect_full(full_cause, logged_cause, request)
            if attempt():
                return
        raise HeapExhausted

    # Young and mixed pauses.

    def _collect_young(self, cause: Cause, request: int = 0) -> None:
        heap, policy = self._heap, self.policy
        kind = PauseKind.MIXED if self._is_mixed else PauseKind.YOUNG
        if self._is_cycle_due:
            kind = PauseKind.CONCURRENT_START
        pause = self._begin(kind, cause, request, _LOGGED_CAUSES[cause])
        old_regions = self._candidates.take() if self._candidates and self._is_mixed else []
        evacuation = Evacuation(heap, self.regions, policy.targets.survivor, self._open_old, old_regions)
        evacuation.run()
        self.eden.forget_regions()
        self._open_old = evacuation.to_old.region
        policy.bytes_by_age = evacuation.bytes_by_age
        if not (self._marking or self._is_mixed):
            policy.learn(evacuation.eden_shares, evacuation.survivor_shares)
        cycle = self._advance_cycle(pause)
        policy.plan(self._is_mixed)
        copied = sum(move.size for move in evacuation.moves if move.reason.action in ("copied", "promoted"))
        self._resizer.after_young(pause.before[Space.EDEN].used, copied, heap.now_ms)
        heap.collected()
        if reason := self._doubt_about(pause, evacuation.failed):
            heap.lose_certainty(pause, reason)
        failure = Cause.EVACUATION_FAILED if evacuation.failed else None
        self._end(pause, cycle, len(old_regions), moves=tuple(evacuation.moves), failure=failure)

    def _doubt_about(self, young: Pause, failed: bool) -> str | None:
        """Why what follows a young pause turns on timing, if it does."""
        if failed:
            return "evacuation-failure"
        if young.kind is PauseKind.CONCURRENT_START:
            return "concurrent-cycle"
        if not self._sizes.young.is_fixed:
            return "eden-resized"
        smallest = min(self._sizes.initial_heap, self.regions.committed * self.regions.size)
        return "heap-resized" if smallest < self._sizes.max_heap else None

    # The concurrent cycle.

    def _needs_cycle(self, request: int = 0) -> bool:
        return not (self._marking or self._candidates) and self.policy.is_over_limit(request)

    def _advance_cycle(self, young: Pause) -> Cycle | None:
        """Takes the step that follows a young pause, and returns it."""
        if young.kind is PauseKind.CONCURRENT_START:
            self._is_cycle_due = False
            may_undo = self._rules.undoes_needless_cycle and young.cause is Cause.OCCUPANCY
            waiting = young.request if self._rules.undo_counts_request else 0
            if may_undo and not self.policy.is_over_limit(waiting):
                return Cycle.UNDONE
            self._marking = Marking(self._heap, self.regions)
            return Cycle.STARTED
        if self._candidates and not self._is_mixed:
            self._is_mixed = True
            return Cycle.PREPARES_MIXED
        if self._candidates and not self._candidates.are_worth_a_pause:
            self._candidates, self._is_mixed = None, False
        self._is_cycle_due = self._needs_cycle()
        return Cycle.REQUESTED if self._is_cycle_due else None

    def _end_marking_if_due(self) -> None:
        marking_ms = 0 if self._heap.perturbation.slow_pauses else _MARKING_MS
        if self._marking and self._heap.now_ms - self._marking.started_ms >= marking_ms:
            self._end_marking()

    def _end_marking(self) -> None:
        marking, rules, cause = self._marking, self._rules, Cause.MARKING_ENDED
        if marking is None:
            return
        pause = self._begin(PauseKind.REMARK, cause, 0, _LOGGED_CAUSES[cause])
        moves = marking.remark() + (marking.sweep() if rules.frees_at_remark else [])
        if rules.resizes_at_remark:
            self._resizer.keep_free_share(self._heap.used_memory())
        self._end(pause, moves=tuple(moves))

        pause = self._begin(PauseKind.CLEANUP, cause, 0, _LOGGED_CAUSES[cause])
        moves = [] if rules.frees_at_remark else marking.sweep()
        if self._open_old not in self.regions.within(Space.OLD):
            self._open_old = None
        self._marking = None
        self.regions.track_humongous(True)
        candidates = Candidates(self._sizes.mixed, self.regions, self._open_old, rules.prunes_candidates)
        self._candidates = candidates if candidates.are_worth_a_pause else None
        cycle = Cycle.MIXED_AHEAD if self._candidates else None
        self._end(pause, cycle, len(candidates.left), moves=tuple(moves))

    # Full collections.

    def _collect_full(self, cause: Cause, logged_cause: str, request: int = 0) -> None:
        heap, rules, regions = self._heap, self._rules, self.regions
        last_resort = cause is Cause.LAST_RESORT
        pause = self._begin(PauseKind.FULL, cause, request, logged_cause)
        tracer = heap.new_tracer(is_young_only=False, clears_soft=last_resort)
        heap.trace_whole_heap(tracer)
        moves = heap.references.process(tracer, tracer.trace, last_resort)
        dead_percent = heap.vm.dead_space_percent if rules.skips_dense_regions and not last_resort else 0
        is_shared = rules.compacts_in_parallel and self.gc_threads > 1 and not last_resort
        moves += compact(
            regions,
            tracer.epoch,
            dense_bytes=regions.size * (100 - dead_percent) // 100,
            other_threads=heap.perturbation.other_compactors if is_shared else 0,
        )
        if last_resort and rules.moves_humongous:
            moves += slide_humongous(regions)
        regions.track_humongous(not rules.drops_remembered_sets)
        cycle = Cycle.ABANDONED if self._marking else None
        self.eden.forget_regions()
        self._open_old = self._marking = self._candidates = None
        self._is_mixed = False
        is_awaited = rules.resizes_for_request and self._sizes.is_humongous(request)
        self._resizer.keep_free_share(
            heap.used_memory(), self._sizes.regions_for(request) if is_awaited else 0
        )
        self._is_cycle_due = rules.checks_occupancy_after_full and self._needs_cycle()
        self.policy.forget_survivor_rates()
        self.policy.plan()
        heap.collected()
        self._end(pause, cycle or (Cycle.REQUESTED if self._is_cycle_due else None), moves=tuple(moves))

    # The record of a pause.

    def _begin(self, kind: PauseKind, cause: Cause, request: int, logged_cause: str) -> Pause:
        regions, targets = self.regions, self.policy.targets
        work = sum(
            len(region.objects) for region in regions.within(Space.SURVIVOR, Space.OLD, Space.HUMONGOUS)
        )
        collects = kind in YOUNG_KINDS or kind is PauseKind.FULL
        pause = self._heap.begin_pause(
            kind, cause, request, work if collects else 0, keeps_tlabs=not collects
        )
        before = regions.snapshot()
        details = PauseDetails(
            logged_cause=logged_cause,
            open_bytes=self.eden.open_bytes,
            before=before,
            after=before,
            targets=targets,
            next_targets=targets,
            cycle=None,
            occupancy_limit=self.policy.occupancy_limit,
            bytes_by_age={},
            old_regions=0,
        )
        return pause._replace(details=details)

    def _end(self, pause: Pause, cycle: Cycle | None = None, old_regions: int = 0, **outcome: Any) -> None:
        policy = self.policy
        self.threshold = policy.threshold
        details = details_of(pause)._replace(
            after=self.regions.snapshot(),
            next_targets=policy.targets,
            cycle=cycle,
            bytes_by_age=policy.bytes_by_age,
            old_regions=old_regions,
        )
        if cycle is Cycle.REQUESTED:
            details = details._replace(occupancy_limit=policy.occupancy_limit)
        self._heap.end_pause(pause, details=details, **outcome)


_POOL_NAMES = {
    Space.EDEN: "G1 Eden Space",
    Space.SURVIVOR: "G1 Survivor Space",
    Space.OLD: "G1 Old Gen",
    Space.HUMONGOUS: "G1 Old Gen",
}


def _beans(has_concurrent_bean: bool) -> tuple[CollectorBean, ...]:
    young = CollectorBean("G1 Young Generation", YOUNG_KINDS)
    concurrent = CollectorBean("G1 Concurrent GC", (PauseKind.REMARK, PauseKind.CLEANUP), (Space.OLD,))
    old = CollectorBean("G1 Old Generation", (PauseKind.FULL,))
    return (young, concurrent, old) if has_concurrent_bean else (young, old)


COLLECTOR = G1Collector
