"""G1's regions seen as spaces, with capacities that add up to the heap's, as in `g1MonitoringSupport.cpp`."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from studyjvm.simulator.hotspot.gc.g1.policy import Policy
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.objects import Space

_USED, _CAPACITY, _PADDING = attrgetter("used"), attrgetter("capacity"), attrgetter("padding")
_EDEN, _OLD = Space.EDEN, Space.OLD


class RegionSpace(NamedTuple):
    """Eden has the free regions that it may take before the next pause. Old has all the other free ones."""

    space: Space
    regions: Regions
    policy: Policy

    @property
    def members(self) -> Iterable[Region]:
        own = self.regions.of[self.space].values()
        return [*own, *self.regions.archive] if self.space is _OLD else own

    @property
    def padding(self) -> int:
        return sum(map(_PADDING, self.members))

    @property
    def used(self) -> int:
        return sum(map(_USED, self.members))

    @property
    def capacity(self) -> int:
        regions, free = self.regions, 0
        if self.space in (_EDEN, _OLD):
            for_eden = min(max(self.policy.young_target - regions.young, 0), regions.free)
            free = for_eden if self.space is _EDEN else regions.free - for_eden
        return sum(map(_CAPACITY, self.members)) + free * regions.size
