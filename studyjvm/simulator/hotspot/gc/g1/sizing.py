"""How G1 divides the heap, and its other flags. See `g1Arguments.cpp` and `g1YoungGenSizer.cpp`."""

from typing import NamedTuple

from studyjvm.simulator.hotspot.flag_values import out_of_range
from studyjvm.simulator.hotspot.flags import Options
from studyjvm.simulator.hotspot.gc.g1.rules import rules_of
from studyjvm.simulator.hotspot.heap_sizes import HEAP_GRAIN, heap_range
from studyjvm.simulator.hotspot.profiles import Profile
from studyjvm.simulator.hotspot.units import MB, align_up
from studyjvm.simulator.hotspot.vm import Vm

_REGIONS_AIMED_AT = 2048
_LARGEST_CHOSEN_REGION = 32 * MB
_MOST_REGIONS_MODELLED = 1 << 17


class YoungBounds(NamedTuple):
    """What the flags say of the young generation. `least` and `most` are in regions, and 0 if not given."""

    least: int
    most: int
    new_ratio: int | None
    least_percent: int
    most_percent: int

    @property
    def is_fixed(self) -> bool:
        return self.new_ratio is not None or 0 < self.least == self.most

    def within(self, regions: int) -> tuple[int, int]:
        """The smallest and the largest young target in a heap of that many regions."""
        if self.new_ratio is not None:
            share = max(regions // (self.new_ratio + 1), 1)
            return share, share
        least = self.least or max(regions * self.least_percent // 100, 1)
        most = self.most or max(regions * self.most_percent // 100, least)
        return min(least, most), most


class MixedFlags(NamedTuple):
    """Which old regions mixed pauses collect, and how many at a time."""

    live_percent: int
    waste_percent: int
    pauses: int
    regions_percent: int


class Sizes(NamedTuple):
    region: int
    least_heap: int
    initial_heap: int
    max_heap: int
    young: YoungBounds
    survivor_ratio: int
    reserve_percent: int
    occupancy_percent: int
    pause_goal_ms: int
    gc_time_ratio: int
    gc_threads: int | None
    explicit_gc_is_concurrent: bool
    reclaims_eagerly: bool
    mixed: MixedFlags

    @property
    def least_growth(self) -> int:
        return self.region

    def regions_for(self, size: int) -> int:
        return align_up(size, self.region) // self.region

    def is_humongous(self, size: int) -> bool:
        return size > self.region // 2


def sizes_of(vm: Vm) -> Sizes:
    """The sizes of a JVM that runs this collector."""
    assert isinstance(vm.sizes, Sizes)
    return vm.sizes


def heap_sizes(profile: Profile, options: Options) -> Sizes:
    least, initial, largest = heap_range(profile, options)
    least = min(least, initial)
    value = options.values.get
    region = _region_size(profile, options, initial, largest)
    least, initial, largest = (align_up(size, max(region, HEAP_GRAIN)) for size in (least, initial, largest))
    if largest // region > _MOST_REGIONS_MODELLED:
        options.not_modelled.append(options.spelling.get("G1HeapRegionSize", f"-Xmx{largest // MB}m"))
    if value("ParallelGCThreads") == 0 and profile.checks_flag_constraints:
        options.within("ParallelGCThreads", 1, 1)
    return Sizes(
        region=region,
        least_heap=least,
        initial_heap=initial,
        max_heap=largest,
        young=_young_bounds(profile, options, region),
        survivor_ratio=options.within("SurvivorRatio", 8, 1),
        reserve_percent=min(value("G1ReservePercent", 10), 50),
        occupancy_percent=options.within("InitiatingHeapOccupancyPercent", 45, 0, 100),
        pause_goal_ms=options.within("MaxGCPauseMillis", 200, 1),
        gc_time_ratio=value("GCTimeRatio", 12),
        gc_threads=value("ParallelGCThreads"),
        explicit_gc_is_concurrent=bool(value("ExplicitGCInvokesConcurrent")),
        reclaims_eagerly=bool(value("G1EagerReclaimHumongousObjects", 1)),
        mixed=MixedFlags(
            live_percent=value("G1MixedGCLiveThresholdPercent", 85),
            waste_percent=value("G1HeapWastePercent", 5),
            pauses=max(value("G1MixedGCCountTarget", 8), 1),
            regions_percent=value("G1OldCSetRegionThresholdPercent", 10),
        ),
    )


def _region_size(profile: Profile, options: Options, initial: int, largest: int) -> int:
    """A power of two, from the heap sizes as they were given, before any rounding."""
    value = options.values.get
    initial, largest = value("InitialHeapSize") or initial, value("MaxHeapSize", largest)
    given = value("G1HeapRegionSize", 0)
    if not rules_of(profile.jdk).sizes_regions_by_maximum:
        wanted = max(given or (initial + largest) // 2 // _REGIONS_AIMED_AT, MB)
        return min(1 << (wanted.bit_length() - 1), _LARGEST_CHOSEN_REGION)
    wanted = max(given or min(largest // _REGIONS_AIMED_AT, _LARGEST_CHOSEN_REGION), MB)
    return 1 << (wanted - 1).bit_length()


def _young_bounds(profile: Profile, options: Options, region: int) -> YoungBounds:
    value = options.values.get
    least, most = (
        max(options.values[name] // region, 1) if name in options.values else 0
        for name in ("NewSize", "MaxNewSize")
    )
    least_percent, most_percent = value("G1NewSizePercent", 5), value("G1MaxNewSizePercent", 60)
    if least_percent > most_percent:
        raise out_of_range(profile.jdk, f"-XX:G1NewSizePercent={least_percent}", 0, most_percent)
    new_ratio = None if least or most else value("NewRatio")
    return YoungBounds(least, max(most, least) if most else 0, new_ratio, least_percent, most_percent)
