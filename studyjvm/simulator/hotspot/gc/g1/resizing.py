"""How a heap with -Xms below -Xmx grows and shrinks. See `g1HeapSizingPolicy.cpp`."""

from studyjvm.simulator.hotspot.gc.g1.regions import Regions
from studyjvm.simulator.hotspot.gc.g1.rules import rules_of
from studyjvm.simulator.hotspot.gc.g1.sizing import sizes_of
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import Vm

# Time is not simulated. These speeds are typical of a small program.
_ALLOCATING_MS_PER_MB = 0.25
_COPYING_MS_PER_MB = 1.0
_PAUSE_MS = 1.0
_COSTLY_PAUSES_BEFORE_GROWING = 4
_SHARE_OF_UNCOMMITTED = 0.2  # G1ExpandByPercentOfAvailable
_LEAST_TIME_SHARE = 0.01
_STEP_SCALES = 0.2, 2.0


class Resizer:
    def __init__(self, vm: Vm, regions: Regions, slow_pauses: bool) -> None:
        self._patience = 1 if slow_pauses else _COSTLY_PAUSES_BEFORE_GROWING
        self._vm = vm
        self._sizes = sizes_of(vm)
        self._regions = regions
        self._excesses: list[float] = []
        """By how much each costly pause since the last growth passed its share of the time."""
        self._last_pause_ms = 0

    def after_young(self, allocated: int, copied: int, now_ms: int) -> None:
        """Grows the heap once several pauses have taken more of the time than GCTimeRatio allows."""
        regions = self._regions
        slept_ms, self._last_pause_ms = now_ms - self._last_pause_ms, now_ms
        pause_ms = _PAUSE_MS + _COPYING_MS_PER_MB * copied / MB
        share = pause_ms / (pause_ms + slept_ms + _ALLOCATING_MS_PER_MB * allocated / MB)
        # A heap far below its maximum grows more readily.
        fullness = min(2 * regions.committed / regions.total, 1)
        allowed = max(fullness / (1 + self._sizes.gc_time_ratio), _LEAST_TIME_SHARE)
        if share > allowed:
            self._excesses.append(share / allowed - 1)
        if len(self._excesses) < self._patience:
            return
        initial = self._sizes.initial_heap // regions.size
        if regions.committed < initial / 4:
            step = (initial - regions.committed) / 2
        else:
            least, most = _STEP_SCALES
            scale = min(max(sum(self._excesses) / len(self._excesses), least), most)
            step = scale * min((regions.total - regions.committed) * _SHARE_OF_UNCOMMITTED, regions.committed)
        regions.grow(max(int(step), 1))
        self._excesses.clear()

    def keep_free_share(self, used: int, regions_wanted: int = 0) -> None:
        """Keeps the free share of the heap between MinHeapFreeRatio and MaxHeapFreeRatio."""
        regions, vm = self._regions, self._vm
        if rules_of(vm.profile.jdk).resizes_by_regions:
            used = (regions.committed - regions.free + regions_wanted) * regions.size
        capacity = regions.committed * regions.size
        least = used * 100 // (100 - vm.min_free_percent)
        if capacity < least:
            regions.grow(self._sizes.regions_for(least - capacity))
        elif vm.max_free_percent < 100:
            most = max(used * 100 // (100 - vm.max_free_percent), self._sizes.least_heap)
            regions.shrink(max(capacity - most, 0) // regions.size)
