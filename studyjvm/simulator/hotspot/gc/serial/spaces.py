"""Eden, the survivor space and the old generation: what they hold, and how they grow.

The rules are those of `compute_new_size` in HotSpot's `tenuredGeneration.cpp` and `defNewGeneration.cpp`.
"""

from studyjvm.simulator.hotspot.gc.serial.sizing import GRAIN, sizes_of
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.objects import HeapObject, Space
from studyjvm.simulator.hotspot.units import KB, align_down, align_up
from studyjvm.simulator.hotspot.vm import Vm

_PAGE = 4 * KB
_PER_THREAD = 5320  # NewSizeThreadIncrease


class Spaces:
    """`survivor` is the occupied one of the two. With -Xms equal to -Xmx no capacity ever changes."""

    def __init__(self, vm: Vm) -> None:
        self._vm = vm
        self.sizes = sizes = sizes_of(vm)
        self._shrink_percent = 0
        self.eden = ContiguousSpace(Space.EDEN, sizes.eden)
        self.survivor = ContiguousSpace(Space.SURVIVOR, sizes.survivor)
        self.old = ContiguousSpace(Space.OLD, sizes.old)

    @property
    def young_used(self) -> int:
        return self.eden.used + self.survivor.used

    @property
    def room_in_old(self) -> int:
        """The free bytes of the old generation, with all that it may still grow by."""
        return self.sizes.max_old - self.old.used

    def take_growing_old(self, obj: HeapObject) -> bool:
        if self.old.take(obj):
            return True
        self._grow_old(max(obj.size, self.sizes.least_growth))
        return self.old.take(obj)

    def resize_old(self, grown: int) -> None:
        """After a full collection: keeps the free share between MinHeapFreeRatio and MaxHeapFreeRatio."""
        old, vm = self.old, self._vm
        percent, self._shrink_percent = self._shrink_percent, 0
        least = self._least_old
        if old.capacity < least:
            self.grow_old_to_keep_free()
            return
        shrink = min(grown, old.capacity - least)
        if vm.max_free_percent < 100:
            most = max(old.used * 100 // (100 - vm.max_free_percent), self.sizes.old)
            if old.capacity > most:
                # Room is given back in steps, in case the program soon needs it again.
                shrink = max(shrink, (old.capacity - most) // 100 * percent)
                self._shrink_percent = min(percent * 4, 100) or 10
        if shrink >= self.sizes.least_growth:
            old.capacity -= align_down(shrink, _PAGE)

    def grow_old_to_keep_free(self) -> None:
        if (lacking := self._least_old - self.old.capacity) >= self.sizes.least_growth:
            self._grow_old(lacking)

    @property
    def _least_old(self) -> int:
        return max(self.old.used * 100 // (100 - self._vm.min_free_percent), self.sizes.old)

    def resize_young(self) -> None:
        """Makes the young generation follow the old one by NewRatio, when no survivor is in the way."""
        sizes = self.sizes
        if self.survivor.used or sizes.young == sizes.max_young:
            return
        wanted = align_up(self.old.capacity // sizes.new_ratio + _PER_THREAD, GRAIN)
        young = max(sizes.young, min(wanted, sizes.max_young))
        if young > self.eden.capacity + 2 * self.survivor.capacity or not self.eden.used:
            spare = align_down((young - self.eden.used) // 2, GRAIN)
            self.survivor.capacity = min(sizes.survivor_in(young), spare)
            self.eden.capacity = young - 2 * self.survivor.capacity

    def _grow_old(self, by: int) -> None:
        self.old.capacity = min(self.old.capacity + align_up(by, _PAGE), self.sizes.max_old)
