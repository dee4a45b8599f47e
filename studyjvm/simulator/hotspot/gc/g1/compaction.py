"""The second half of a full collection: live objects slide into the lowest regions.

The rules are those of `g1FullCollector.cpp`.
"""

from operator import attrgetter

from studyjvm.simulator.hotspot.gc.events import Move, Reason, tally
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.objects import HeapObject, Space

_BY_ADDRESS = attrgetter("index")


def compact(regions: Regions, epoch: int, dense_bytes: int, other_threads: int) -> list[Move]:
    """Leaves only old and humongous regions. One with more than `dense_bytes` alive stays where it is.

    Each of `other_threads` compacts a region of its own, which stays partly filled.
    """
    dead: list[HeapObject] = []
    promoted: list[HeapObject] = []
    sources: list[Region] = []
    for region in sorted(regions.within(*regions.of), key=_BY_ADDRESS):
        dead += [obj for obj in region.objects if obj.mark != epoch]
        region.objects = [obj for obj in region.objects if obj.mark == epoch]
        if region.space in (Space.EDEN, Space.SURVIVOR):
            promoted += region.objects
        live = sum(obj.size for obj in region.objects)
        if not region.objects:
            regions.release(region)
        elif region.space is Space.HUMONGOUS:
            continue
        elif live > dense_bytes:
            region.garbage = region.used - region.padding - live
            regions.make_old(region)
        else:
            sources.append(region)
    moves = [*tally(Reason.COMPACTED, promoted), *tally(Reason.UNREACHABLE, dead)]
    for obj in promoted:
        obj.age = 0
    for obj in dead:
        obj.space = None
    shared = max(len(sources) - other_threads, 1)
    _pack(regions, sources[:shared])
    for region in sources[shared:]:
        _pack(regions, [region])
    return moves


def _pack(regions: Regions, sources: list[Region]) -> None:
    """Objects keep their order, so they never need more regions than they came from."""
    for region in sources:
        regions.release(region)
    target = None
    for region in sources:
        left = region.objects
        while left := target.take_while_room(left) if target else left:
            target = regions.take(Space.OLD)
            assert target is not None


def slide_humongous(regions: Regions) -> list[Move]:
    """Moves each humongous object to the lowest run that holds it, so that the free regions join up."""
    moved = []
    for region in sorted(regions.within(Space.HUMONGOUS), key=_BY_ADDRESS):
        regions.release(region)
        lowest = regions.take_run(region.span)
        assert lowest is not None
        lowest.objects, lowest.used, lowest.padding = region.objects, region.used, region.padding
        if lowest.index != region.index:
            moved += region.objects
    return tally(Reason.HUMONGOUS_MOVED, moved)
