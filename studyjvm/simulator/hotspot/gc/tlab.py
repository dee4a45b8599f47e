"""Thread-local allocation buffers (TLABs): stretches of eden that a thread takes whole and fills unchecked.

The rules are those of HotSpot's `threadLocalAllocBuffer.cpp`.
"""

from typing import Protocol

from studyjvm.simulator.hotspot.gc.averages import WeightedAverage
from studyjvm.simulator.hotspot.objects import HeapObject
from studyjvm.simulator.hotspot.units import KB, align_down

_REFILLS_PER_EDEN = 50
_FILLED_PERCENT = 98
_WASTE_FRACTION = 64
_WASTE_INCREMENT = 32
_SAMPLE_WEIGHT_PERCENT = 35  # TLABAllocationWeight
_TAKEN_BY_CHANCE = 2
_SMALLEST = 2 * KB
_RESERVE = 576  # kept clear at the end, for compiled code to prefetch into


class Eden(Protocol):
    """What the buffers are carved out of."""

    @property
    def used(self) -> int: ...

    @property
    def capacity(self) -> int: ...

    @property
    def free(self) -> int:
        """The bytes that can join `objects`."""

    def take(self, obj: HeapObject) -> object:
        """Places an object that is in no buffer."""

    @property
    def objects(self) -> list[HeapObject]:
        """The list that an object joins if it is in no buffer. Another list may take its place."""

    def waste(self, wanted: int) -> int:
        """Takes up to `wanted` bytes that will hold no object. Returns how many it took."""

    def new_tlab(self, least: int, wanted: int) -> tuple[int, list[HeapObject]] | None:
        """The size of a new buffer and the list for its objects, or None if there is no room for `least`."""

    def retire_tlabs(self) -> None:
        """Takes over the objects in those lists, as a pause begins."""


class Tlab:
    """One thread's buffer, and the history that sizes its next one."""

    __slots__ = ("examined", "free", "has_refilled", "objects", "share", "taken", "waste_limit")

    def __init__(self, share: float) -> None:
        self.free = 0
        self.objects: list[HeapObject] = []
        self.examined = 0
        """The number of `objects` that have been searched for dead ones."""
        self.waste_limit = 0
        self.share = WeightedAverage(_SAMPLE_WEIGHT_PERCENT, first=share)
        """The part of eden that the thread is expected to use between two collections."""
        self.taken = 0
        """Bytes that the thread took since the last collection, in buffers and outside them."""
        self.has_refilled = False


class Tlabs:
    """The buffers of all threads. `current` is the running thread's."""

    def __init__(self, eden: Eden, largest: int | None = None) -> None:
        self._eden = eden
        self._largest = largest
        self._percent = 100
        self._allocating_threads = WeightedAverage(_SAMPLE_WEIGHT_PERCENT, first=1)
        self.main = self.current = Tlab(1)
        self.finalizer = Tlab(1)
        self.threads_started = 0
        self._alive = [self.main, self.finalizer]
        self._taken_by_no_one = 0
        """Bytes of eden that threads took before they ended, or that the last collection left there."""
        self._wasted = 0

    def start_thread(self) -> Tlab:
        """A new thread expects an equal share with those that allocated before earlier collections."""
        tlab = Tlab(self._share_of_new_thread)
        self._alive.append(tlab)
        self.threads_started += 1
        return tlab

    def end_thread(self, tlab: Tlab) -> None:
        """Loses the rest of a buffer until the next collection. The Finalizer thread only goes idle."""
        if tlab is not self.finalizer:
            self._retire(tlab)
            self._alive.remove(tlab)
            self._taken_by_no_one += tlab.taken

    @property
    def usual_size(self) -> int:
        expected = int(self._eden.capacity * self._percent // 100 * self.current.share.value)
        size = max(align_down(expected // _REFILLS_PER_EDEN, 8), _SMALLEST)
        return min(size, self._largest or size)

    def taken_at_exit(self, main_allocates: bool) -> int:
        """Bytes of new buffers: one for the thread that shuts the JVM down, and perhaps one for `main`."""
        shares = self._share_of_new_thread
        if main_allocates and not self.main.has_refilled:
            shares += self.main.share.value
        return align_down(int(self._eden.capacity * shares) // _REFILLS_PER_EDEN, 8)

    @property
    def _share_of_new_thread(self) -> float:
        return 1 / max(int(self._allocating_threads.value + 0.5), 1)

    @property
    def unused(self) -> int:
        """Bytes of eden that are in use and hold no object."""
        return self._wasted + sum(tlab.free for tlab in self._alive)

    @property
    def could_fill_eden(self) -> bool:
        """Whether the few buffers that the JVM's own threads take by chance would fill eden."""
        eden = self._eden
        return eden.capacity - eden.used < _TAKEN_BY_CHANCE * eden.capacity // _REFILLS_PER_EDEN

    def refill(self, needed: int) -> bool:
        """Swaps the buffer for one with room for `needed`, unless that would throw away too much of it."""
        tlab = self.current
        if tlab.free > tlab.waste_limit:
            tlab.waste_limit += _WASTE_INCREMENT
            return False
        self._retire(tlab)
        return self.open(max(needed + _RESERVE, _SMALLEST), self.usual_size + needed, _RESERVE)

    def open(self, least: int, wanted: int, reserve: int = 0) -> bool:
        """Gives the running thread a buffer, of which `reserve` bytes stay empty, if eden has room."""
        carved = self._eden.new_tlab(least, wanted)
        if carved is None:
            return False
        tlab = self.current
        size, tlab.objects = carved
        tlab.examined = 0
        self._wasted += reserve
        tlab.waste_limit = self.usual_size // _WASTE_FRACTION
        tlab.free = size - reserve
        tlab.taken += tlab.free
        tlab.has_refilled = True
        return True

    def waste(self, size: int) -> None:
        """Fills eden as the JVM's own threads do, or garbage that nobody needs to see."""
        self._wasted += self._eden.waste(size)

    def before_collection(self, jvm_threads: int) -> None:
        """Ends every buffer. `jvm_threads` of the JVM's own have taken one since the last collection."""
        self._sample_shares(jvm_threads)
        for tlab in self._alive:
            self._retire(tlab)
            tlab.taken, tlab.has_refilled = 0, False
        self._eden.retire_tlabs()

    def after_collection(self, percent: int) -> None:
        """Later buffers are sized from the part of eden that threads filled: all but the unused ends."""
        self._percent = min(percent * _FILLED_PERCENT // 100, 100)
        self._wasted = 0
        self._taken_by_no_one = self._eden.used

    def _sample_shares(self, jvm_threads: int) -> None:
        allocating = [tlab for tlab in self._alive if tlab.has_refilled]
        if allocating:
            self._allocating_threads.sample(len(allocating) + jvm_threads)
        if 2 * self._eden.used > self._eden.capacity:
            total = self._taken_by_no_one + sum(tlab.taken for tlab in self._alive)
            for tlab in allocating:
                if total > tlab.free:
                    tlab.share.sample((tlab.taken - tlab.free) / (total - tlab.free))

    def _retire(self, tlab: Tlab) -> None:
        self._wasted += tlab.free
        tlab.free = 0
