"""G1's regions seen as spaces, with capacities that add up to the heap's, as in `g1MonitoringSupport.cpp`."""

from collections.abc import Callable
from operator import attrgetter

from studyjvm.simulator.hotspot.gc.g1.policy import Policy
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.objects import Space

_USED, _CAPACITY, _PADDING = attrgetter("used"), attrgetter("capacity"), attrgetter("padding")
_EDEN, _OLD = Space.EDEN, Space.OLD


class RegionSpace:
    """Eden has the free regions that it may take before the next pause. Old has all the other free ones."""

    __slots__ = ("_archive", "_members", "_policy", "_regions", "space")

    def __init__(self, space: Space, regions: Regions, policy: Policy) -> None:
        self.space = space
        self._regions = regions
        self._policy = policy
        self._members = regions.of[space].values()
        self._archive = regions.archive if space is _OLD else []

    def _total(self, measure: Callable[[Region], int]) -> int:
        total = sum(map(measure, self._members)) if self._members else 0
        return total + sum(map(measure, self._archive)) if self._archive else total

    @property
    def padding(self) -> int:
        return self._total(_PADDING)

    @property
    def used(self) -> int:
        return self._total(_USED)

    @property
    def capacity(self) -> int:
        regions, free = self._regions, 0
        if self.space in (_EDEN, _OLD):
            for_eden = min(max(self._policy.young_target - regions.young, 0), regions.free)
            free = for_eden if self.space is _EDEN else regions.free - for_eden
        return self._total(_CAPACITY) + free * regions.size
