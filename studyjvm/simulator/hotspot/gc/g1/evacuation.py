"""A young or mixed pause: live objects are copied out of the collection set, whose regions become free.

The rules are those of `g1YoungCollector.cpp` and `g1ParScanThreadState.cpp`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from studyjvm.simulator.hotspot.gc.events import Move, Reason, tally
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.gc.g1.sizing import sizes_of
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND
from studyjvm.simulator.hotspot.gc.tenuring import grow_older
from studyjvm.simulator.hotspot.layout import PRIMITIVE_BYTES
from studyjvm.simulator.hotspot.objects import HeapObject, Space
from studyjvm.simulator.hotspot.units import KB

_BUFFER_WASTE = 8 * KB
"""Small objects are copied through a buffer of 32 KB (a PLAB), whose end stays empty. Fitted."""
_BUFFER_SIZES = {Space.SURVIVOR: 32 * KB, Space.OLD: 8 * KB}  # YoungPLABSize and OldPLABSize


def _holds_no_references(obj: HeapObject) -> bool:
    """Whether it is an array of primitives, or an object that stands for one, as a long string does."""
    element, brackets, rest = obj.klass.name.partition("[]")
    return element in PRIMITIVE_BYTES and not rest if brackets else not obj.slots


def _gap_in_another_order(found: list[HeapObject]) -> int:
    """The room that the largest object would leave empty by just missing a region, beyond the usual.

    The JVM's many small objects can also be split between the two destinations, and crowd one out of each.
    """
    sizes = sorted(obj.size for obj in found if obj.site.line and obj.space is not Space.HUMONGOUS)
    jvm_bytes = sum(obj.size for obj in found if obj.klass is JVM_KIND)
    return max(sizes[-1] - sizes[len(sizes) // 2], min(sizes[-1], jvm_bytes // 2)) if sizes else 0


class Destination:
    """The regions that copies go to. Once an object finds no room, no later one tries."""

    def __init__(
        self, regions: Regions, space: Space, limit: int, other_threads: int, region: Region | None = None
    ) -> None:
        self._regions = regions
        self._space = space
        self._left = limit
        self._buffer_waste = _BUFFER_WASTE if space is Space.SURVIVOR else 0
        self._buffer_waste += other_threads * _BUFFER_SIZES[space]
        self.region = region

    def expect_gap(self, size: int) -> None:
        """Leaves that much more of the next region empty."""
        self._buffer_waste += size

    def take(self, obj: HeapObject) -> bool:
        if self.region:
            if self.region.take(obj):
                return True
            self.region.close()
        self.region = self._regions.take(self._space, may_grow=True) if self._left else None
        if self.region is None:
            self._left = 0
            return False
        self._left -= 1
        self.region.padding = self.region.waste(self._buffer_waste)
        self._buffer_waste = 0
        return self.region.take(obj)

    @property
    def is_used_up(self) -> bool:
        return self.region is None and not self._left

    def take_all(self, objects: list[HeapObject]) -> list[HeapObject]:
        """Returns those that find no room."""
        rest, refused = iter(objects), []
        while obj := self.region.take_from(rest) if self.region else next(rest, None):
            if not self.take(obj):
                refused.append(obj)
        return refused


class Evacuation:
    """`old_regions` join the young ones in the collection set. Promotion starts in `open_old`."""

    def __init__(
        self,
        heap: Heap,
        regions: Regions,
        survivor_limit: int,
        open_old: Region | None,
        old_regions: Sequence[Region],
    ) -> None:
        self._heap = heap
        self._regions = regions
        self._threshold = heap.collector.threshold
        self._tracer = tracer = heap.new_tracer(is_young_only=True)
        is_fresh_soft, humongous = tracer.is_strong, Space.HUMONGOUS
        # A young pause clears no reference to a humongous object.
        tracer.is_strong = lambda reference: (
            is_fresh_soft(reference)
            or (reference.referent is not None and reference.referent.space is humongous)
        )
        self._eden, self._survivors = regions.within(Space.EDEN), regions.within(Space.SURVIVOR)
        self._old_regions = old_regions
        for region in old_regions:
            region.unpack_clusters()
        self._from_old = {obj for region in old_regions for obj in region.objects}
        others = heap.perturbation.other_copiers if sizes_of(heap.vm).gc_threads != 1 else 0
        # Even a single thread meets the JVM's own objects in an order that is not known.
        self._order_is_upset = heap.perturbation.other_copiers > 0
        self._to_survivor = Destination(regions, Space.SURVIVOR, survivor_limit, others)
        self.to_old = Destination(regions, Space.OLD, regions.total, others, open_old)
        self._stuck: set[HeapObject] = set()
        self.moves: list[Move] = []
        self.bytes_by_age: dict[int, int] = defaultdict(int)
        self.eden_shares: list[float] = []
        self.survivor_shares: list[float] = []
        """How much of each region survived, newest first."""

    @property
    def failed(self) -> bool:
        return bool(self._stuck)

    def run(self) -> None:
        heap = self._heap
        for obj in self._from_old:
            obj.space = Space.SURVIVOR  # so that the tracer enters it
        referenced_from_old = self._references_from_outside()
        self._keep_alive(heap.roots())
        self._keep_alive(referenced_from_old, through_old=True)
        self._keep_alive(heap.collector.jvm_objects.rest)
        self.moves[:0] = heap.references.process(self._tracer, self._keep_alive, last_resort=False)
        dead: list[HeapObject] = []
        self.eden_shares = [self._empty(region, dead) for region in self._eden][::-1]
        self.survivor_shares = [self._empty(region, dead) for region in self._survivors][::-1]
        for region in self._old_regions:
            self._empty(region, dead)
        self._free(Reason.UNREACHABLE, dead)
        self._reclaim_humongous()

    def _references_from_outside(self) -> list[HeapObject]:
        """What remembered sets would tell: the references from objects that this pause takes to be alive."""
        reclaims_eagerly = sizes_of(self._heap.vm).reclaims_eagerly
        holders = [region for region in self._regions.within(Space.OLD) if region not in self._old_regions]
        for region in self._regions.within(Space.HUMONGOUS):
            (obj,) = region.objects
            if not (reclaims_eagerly and region.is_tracked and _holds_no_references(obj)):
                obj.mark = self._tracer.epoch
                holders.append(region)
        objects = chain.from_iterable(region.objects for region in holders)
        return self._heap.cards.references_to_young(objects, rescans=bool(self._old_regions))

    def _keep_alive(self, starts: Iterable[object], through_old: bool = False) -> None:
        tracer = self._tracer
        while found := tracer.trace(starts):
            self._copy(found[::-1] if self._heap.perturbation.copies_reversed else found, through_old)
            starts = tracer.undiscover_promoted()

    def _copy(self, found: list[HeapObject], through_old: bool) -> None:
        threshold, from_old, humongous = self._threshold, self._from_old, Space.HUMONGOUS
        to_survivor, to_old = self._to_survivor, self.to_old
        if self._order_is_upset:
            to_old.expect_gap(_gap_in_another_order(found))
        copied, moved_to_old, stuck = [], [], []
        rest = iter([obj for obj in found if obj.space is not humongous])
        for obj in rest:
            if obj.age < threshold and obj not in from_old and to_survivor.take(obj):
                copied.append(obj)
                continue
            # The two destinations compete for free regions, until survivors can have no more.
            bound_for_old = [obj, *rest] if to_survivor.is_used_up else [obj]
            moved_to_old += bound_for_old
            stuck += to_old.take_all(bound_for_old)
        self._stuck.update(stuck)
        promoted = [obj for obj in moved_to_old if obj not in self._stuck] if stuck else moved_to_old
        compacted = [obj for obj in promoted if obj in from_old] if from_old else []
        promoted = [obj for obj in promoted if obj not in from_old] if compacted else promoted
        aged = [obj for obj in promoted if obj.age >= threshold]
        overflowed = [obj for obj in promoted if obj.age < threshold] if aged else promoted
        is_lowered = threshold < self._heap.vm.max_tenuring_threshold
        outcomes = {
            Reason.BELOW_THRESHOLD: copied,
            Reason.DYNAMIC_THRESHOLD if is_lowered else Reason.MAX_THRESHOLD: aged,
            Reason.OVERFLOW: overflowed,
            Reason.OLD_REGION_COLLECTED: compacted,
            Reason.EVACUATION_FAILED: stuck,
        }
        for reason, objects in outcomes.items():
            self.moves += tally(reason, objects, through_old)
        grow_older(copied, self.bytes_by_age)

    def _empty(self, region: Region, dead: list[HeapObject]) -> float:
        """Frees the region, or makes it old if objects are stuck in it. Returns the share that was copied."""
        epoch, stuck = self._tracer.epoch, self._stuck
        dead += [obj for obj in region.objects if obj.mark != epoch]
        live = sum([obj.size for obj in region.objects if obj.mark == epoch])
        region.objects = [obj for obj in region.objects if obj in stuck] if stuck else []
        left = sum(obj.size for obj in region.objects)
        if region.objects:
            region.garbage = region.used - region.padding - left
            self._regions.make_old(region)
        else:
            self._regions.release(region)
        return (live - left) / region.capacity

    def _reclaim_humongous(self) -> None:
        dead = []
        for region in self._regions.within(Space.HUMONGOUS):
            if self._tracer.is_dead(region.objects[0]):
                dead += region.objects
                self._regions.release(region)
        self._free(Reason.EAGER_RECLAIM, dead)

    def _free(self, reason: Reason, dead: list[HeapObject]) -> None:
        self.moves += tally(reason, dead)
        for obj in dead:
            obj.space = None
