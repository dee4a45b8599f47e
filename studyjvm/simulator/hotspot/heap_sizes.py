"""The size of the whole heap, which the flags settle before a collector divides it."""

from typing import Protocol

from studyjvm.errors import Message, UserError
from studyjvm.simulator.hotspot.flags import Options
from studyjvm.simulator.hotspot.profiles import Profile
from studyjvm.simulator.hotspot.units import GB, KB, MB, align_up

HEAP_GRAIN = 2 * MB
# Without -Xmx a JVM takes up to 1/4 of the machine's memory, and without -Xms it starts with 1/64.
ASSUMED_MEMORY = 16 * GB
ASSUMED_GC_THREADS = 8
"""Stands in for ParallelGCThreads, which a real JVM takes from the number of processors."""
DEFAULT_NEW_SIZE = 1280 * KB
DEFAULT_OLD_SIZE = 5312 * KB
_SMALL_HEAP = 96 * MB * 13 // 10  # the default MaxHeapSize, scaled for 64 bits
_ADDRESS_SPACE = 1 << 47


class HeapSizes(Protocol):
    """What the sizes of every collector tell."""

    @property
    def initial_heap(self) -> int: ...

    @property
    def max_heap(self) -> int: ...

    @property
    def least_growth(self) -> int:
        """What the JVM chooses for MinHeapDeltaBytes."""


def heap_range(profile: Profile, options: Options) -> tuple[int, int, int]:
    """The least, the initial and the largest heap, as `Arguments::set_heap_size` chooses them.

    On JDK 8 the least can be larger than the initial one.
    """
    value = options.values.get
    least, initial, largest = value("MinHeapSize", 0), value("InitialHeapSize", 0), value("MaxHeapSize")
    if largest is None:
        largest = max(_default_maximum(options), initial, least)
    if initial > largest:
        raise UserError("flags.initial-above-maximum", jdk=profile.jdk)
    if least > largest or (initial and _is_below_minimum(profile, initial, least)):
        raise UserError("flags.minimum-too-large", jdk=profile.jdk)
    if largest < profile.smallest_heap or 0 < initial < MB or 0 < least < MB:
        raise UserError("flags.heap-too-small", jdk=profile.jdk)
    if largest >= _ADDRESS_SPACE:
        raise UserError("flags.heap-too-large", jdk=profile.jdk)
    reasonable = min(value("NewSize", DEFAULT_NEW_SIZE) + DEFAULT_OLD_SIZE, largest)
    usual = _share(options, "InitialRAMPercentage", 0 if profile.starts_with_least_heap else 100 / 64)
    initial = initial or max(least, reasonable, min(usual, largest))
    least = least or min(reasonable, initial)
    return align_up(least, HEAP_GRAIN), align_up(initial, HEAP_GRAIN), align_up(largest, HEAP_GRAIN)


def _is_below_minimum(profile: Profile, initial: int, least: int) -> bool:
    """JDK 8 checks only a size that the user gave, and takes one that it has rounded for its own choice."""
    if profile.trusts_rounded_initial_heap and initial % HEAP_GRAIN:
        return False
    return least > (align_up(initial, HEAP_GRAIN) if profile.rounds_before_checking_minimum else initial)


def _share(options: Options, name: str, default_percent: float) -> int:
    return int(ASSUMED_MEMORY * options.percentages.get(name, default_percent) / 100)


def _default_maximum(options: Options) -> int:
    """Despite its name, MinRAMPercentage gives the largest heap, and only where that is a small one."""
    small = _share(options, "MinRAMPercentage", 50)
    return small if small < _SMALL_HEAP else max(_share(options, "MaxRAMPercentage", 25), _SMALL_HEAP)


def assumptions(options: Options, sizes: HeapSizes) -> tuple[Message, ...]:
    """What stood in for the sizes that a real JVM takes from its machine."""
    values = {
        "memory": ASSUMED_MEMORY // GB,
        "initial": sizes.initial_heap // MB,
        "largest": sizes.max_heap // MB,
    }
    if "MaxHeapSize" not in options.values:
        return (Message("flags.no-maximum", values),)
    # Any machine with 4 GB starts a heap this small at its full size.
    is_small = sizes.max_heap <= 64 * MB and "InitialRAMPercentage" not in options.percentages
    if "InitialHeapSize" not in options.values and not is_small:
        return (Message("flags.no-initial", values),)
    return ()
