"""A concurrent marking cycle, and the old regions that it leaves to mixed pauses.

Marking finds what was dead when the cycle began: a snapshot at the beginning (SATB). A real JVM keeps that
snapshot with a write barrier while it marks. Here it is traced at once, which gives the same garbage and
spares every store the barrier. See `g1ConcurrentMark.cpp` and `g1CollectionSetChooser.cpp`.
"""

from collections.abc import Iterable
from itertools import filterfalse
from math import ceil
from operator import attrgetter

from studyjvm.simulator.hotspot.gc.events import Move, Reason, tally
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.gc.g1.sizing import MixedFlags
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.gc.tracing import Tracer
from studyjvm.simulator.hotspot.objects import HeapObject, Space

_MARKED = Space.OLD, Space.HUMONGOUS


def _without(garbage: list[HeapObject], objects: Iterable[HeapObject]) -> list[HeapObject]:
    return list(filterfalse(set(garbage).__contains__, objects) if garbage else objects)


class Marking:
    """Begins at the end of a concurrent start pause."""

    def __init__(self, heap: Heap, regions: Regions) -> None:
        self._heap = heap
        self._regions = regions
        self.started_ms = heap.now_ms
        tracer = self._trace(list(regions.objects(Space.SURVIVOR)))
        epoch = tracer.epoch
        self._garbage: dict[ContiguousSpace, list[HeapObject]] = {
            region: dead
            for region in regions.within(*_MARKED)
            if (dead := [obj for obj in region.objects if obj.mark != epoch])
        }
        self._found_references = bool(tracer.discovered)

    def remark(self) -> list[Move]:
        """Clears references. What the program took from one since the snapshot is alive after all."""
        if not (self._garbage and self._found_references):
            return []
        alive: list[HeapObject] = []
        for region in self._heap.collector.contiguous_spaces():
            alive += _without(self._garbage.get(region, []), region.all_objects())
        tracer = self._trace(alive)
        moves = self._heap.references.process(tracer, tracer.trace, last_resort=False)
        for dead in self._garbage.values():
            dead[:] = filter(tracer.is_dead, dead)
        return moves

    def sweep(self) -> list[Move]:
        """Frees the regions with nothing alive. In the others the garbage keeps its room."""
        freed: list[HeapObject] = []
        left: list[HeapObject] = []
        for region in self._regions.within(*_MARKED):
            dead = self._garbage.get(region, [])
            if len(dead) == len(region.objects):
                freed += dead
                self._regions.release(region)
            elif dead:
                left += dead
                region.objects = _without(dead, region.objects)
                region.garbage += sum(obj.size for obj in dead)
        for obj in freed + left:
            obj.space = None
        return [*tally(Reason.REGION_DEAD, freed), *tally(Reason.MARKED_DEAD, left)]

    def _trace(self, taken_as_alive: list[HeapObject]) -> Tracer:
        heap = self._heap
        tracer = heap.new_tracer(is_young_only=False)
        is_fresh_soft, old = tracer.is_strong, Space.OLD
        # Young regions are roots of the marking, so a young reference object keeps its referent.
        tracer.is_strong = lambda reference: reference.space is not old or is_fresh_soft(reference)
        heap.work += heap.trace_whole_heap(tracer, taken_as_alive, moves_objects=False)
        return tracer


class Candidates:
    """The old regions that are worth collecting, with the most garbage first: hence the name of G1."""

    def __init__(self, flags: MixedFlags, regions: Regions, open_old: Region | None, prunes: bool) -> None:
        self._flags = flags
        self._regions = regions
        self._is_pruned = prunes
        sparse = [
            region
            for region in regions.within(Space.OLD)
            if region is not open_old and region.live * 100 < regions.size * flags.live_percent
        ]
        self.left = sorted(sparse, key=attrgetter("live"))
        self._least_per_pause = ceil(len(sparse) / flags.pauses)
        if prunes:
            self._prune()

    @property
    def are_worth_a_pause(self) -> bool:
        if self._is_pruned:
            return bool(self.left)
        return sum(region.reclaimable for region in self.left) > self._allowed_waste

    def take(self) -> list[Region]:
        """The old part of a mixed pause's collection set. It is taken to fit in the pause goal."""
        most = max(ceil(self._regions.committed * self._flags.regions_percent / 100), self._least_per_pause)
        taken, self.left = self.left[:most], self.left[most:]
        return taken

    @property
    def _allowed_waste(self) -> int:
        return self._regions.committed * self._regions.size * self._flags.waste_percent // 100

    def _prune(self) -> None:
        """Drops the fullest regions while their garbage may be wasted, but leaves enough for one pause."""
        allowed = self._allowed_waste
        while len(self.left) > self._least_per_pause and self.left[-1].reclaimable <= allowed:
            allowed -= self.left.pop().reclaimable
