"""How the Serial collector divides the heap, given the flags, as in HotSpot's `genArguments.cpp`."""

from dataclasses import dataclass

from studyjvm.simulator.hotspot.flag_values import UNLIMITED
from studyjvm.simulator.hotspot.flags import Options
from studyjvm.simulator.hotspot.gc.generation_sizes import GenerationSizes
from studyjvm.simulator.hotspot.heap_sizes import DEFAULT_NEW_SIZE, DEFAULT_OLD_SIZE, heap_range
from studyjvm.simulator.hotspot.profiles import Profile
from studyjvm.simulator.hotspot.units import KB, align_down
from studyjvm.simulator.hotspot.vm import Vm

GRAIN = 64 * KB
_YOUNG_SPACES = 3
_LEAST_GROWTH = 192 * KB


@dataclass(frozen=True)
class Sizes(GenerationSizes):
    """The two survivor spaces keep their share of the young generation."""

    survivor_ratio: int

    @property
    def least_growth(self) -> int:
        return _LEAST_GROWTH

    def survivor_in(self, young: int) -> int:
        return max(align_down(young // (self.survivor_ratio + 2), GRAIN), GRAIN)

    @property
    def survivor(self) -> int:
        return self.survivor_in(self.young)


def sizes_of(vm: Vm) -> Sizes:
    """The sizes of a JVM that runs this collector."""
    assert isinstance(vm.sizes, Sizes)
    return vm.sizes


def heap_sizes(
    profile: Profile,
    options: Options,
    grain: int = GRAIN,
    default_young: int = DEFAULT_NEW_SIZE,
    default_max_young: int | None = None,
) -> Sizes:
    """The last three are for other collectors, which size their generations by the same rules."""
    smallest = _YOUNG_SPACES * grain
    least, asked, largest = heap_range(profile, options)
    initial = max(asked, least)
    if asked < least and options.values.keys() & {"NewSize", "MaxNewSize"}:
        options.not_modelled.append(options.spelling["InitialHeapSize"])
    new_ratio = options.within("NewRatio", 2, 1)
    given, top = options.values.get("NewSize"), options.values.get("MaxNewSize", default_max_young)

    def share_of(heap: int) -> int:
        return align_down(heap // (new_ratio + 1), grain)

    start = default_young if given is None else given
    if profile.fills_initial_heap:
        start = min(start, initial - grain)
    elif top is not None:
        start = min(start, largest - grain)
    start = max(align_down(start, grain), smallest)
    if top is not None:
        top = max(align_down(min(top, largest - grain), grain), start)
    if profile.reserves_old_size and start + DEFAULT_OLD_SIZE > largest:
        start = max(align_down(start * largest // (start + DEFAULT_OLD_SIZE), grain), smallest)
    max_young = top or max(start, share_of(largest))
    if (initial if profile.fills_initial_heap else least) == largest:
        young = max_young = start if given is not None and profile.fills_initial_heap else max_young
    else:
        young = start if given is not None else max(start, min(share_of(initial), max_young))
        young = min(young, initial - grain)
    old = min(initial - young, largest - max_young)
    # JDK 8 subtracts these without a sign, and cuts the result down to old's limit.
    if asked < min(young, least):
        old = largest - max_young
    if profile.fills_initial_heap:
        young = min(initial - old, max_young)
    survivor_ratio = options.within(
        "SurvivorRatio", 8, 1, largest // grain if profile.checks_flag_constraints else UNLIMITED
    )
    return Sizes(young, old, max_young, largest - max_young, new_ratio, survivor_ratio)
