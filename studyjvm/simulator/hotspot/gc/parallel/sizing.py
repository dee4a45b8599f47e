"""How the Parallel collector divides the heap, as in `parallelArguments.cpp` and `psYoungGen.cpp`."""

from dataclasses import dataclass

from studyjvm.simulator.hotspot.flags import Options
from studyjvm.simulator.hotspot.gc.generation_sizes import GenerationSizes
from studyjvm.simulator.hotspot.gc.serial import sizing as serial
from studyjvm.simulator.hotspot.heap_sizes import heap_range
from studyjvm.simulator.hotspot.profiles import Profile
from studyjvm.simulator.hotspot.units import KB, align_down
from studyjvm.simulator.hotspot.vm import Vm

GRAIN = 512 * KB
_INITIAL_SURVIVOR_RATIO = 8
_MIN_SURVIVOR_RATIO = 3


@dataclass(frozen=True)
class Sizes(GenerationSizes):
    """Parallel's generations may also shrink, and its survivor spaces change their share."""

    min_young: int
    min_old: int
    initial_survivor_ratio: int
    min_survivor_ratio: int

    @property
    def survivor(self) -> int:
        return _part_of(self.young, self.initial_survivor_ratio)

    @property
    def least_growth(self) -> int:
        return GRAIN

    def largest_survivor_in(self, young: int) -> int:
        return _part_of(young, self.min_survivor_ratio)


def sizes_of(vm: Vm) -> Sizes:
    """The sizes of a JVM that runs this collector."""
    assert isinstance(vm.sizes, Sizes)
    return vm.sizes


def heap_sizes(profile: Profile, options: Options) -> Sizes:
    values = options.values
    if values.get("UseParallelOldGC") == 0:  # which puts a serial compactor in Parallel Old's place
        options.not_modelled.append("-XX:-UseParallelOldGC")
    generations = serial.heap_sizes(profile, options, GRAIN)
    young, old = generations.young, generations.old
    least, initial, _ = heap_range(profile, options)
    min_young = young
    if least < initial and "NewSize" not in values:
        min_young = min(max(_part_of(least, generations.new_ratio + 1), 3 * GRAIN), young)
    # SurvivorRatio compares eden with a survivor space. These two compare the whole generation with one.
    initial_ratio, min_ratio = _INITIAL_SURVIVOR_RATIO, _MIN_SURVIVOR_RATIO
    if "SurvivorRatio" in values:
        initial_ratio = min_ratio = generations.survivor_ratio + 2
    return Sizes(
        young=young,
        old=old,
        min_young=min_young,
        min_old=min(max(least - min_young, GRAIN), old),
        max_young=generations.max_young,
        max_old=generations.max_old,
        initial_survivor_ratio=max(values.get("InitialSurvivorRatio", initial_ratio), _MIN_SURVIVOR_RATIO),
        new_ratio=generations.new_ratio,
        min_survivor_ratio=min_ratio,
    )


def _part_of(size: int, ratio: int) -> int:
    return max(align_down(size // ratio, GRAIN), GRAIN)
