"""Eden as the program fills it, a region at a time. See `MutatorAllocRegion` in `g1AllocRegion.cpp`."""

from collections.abc import Callable

from studyjvm.simulator.hotspot.gc.g1.policy import Policy
from studyjvm.simulator.hotspot.gc.g1.regions import Region, Regions
from studyjvm.simulator.hotspot.objects import HeapExhausted, HeapObject, Space
from studyjvm.simulator.hotspot.units import KB

_SMALLEST_TLAB = 2 * KB


class Eden:
    """`make_room` is called with the bytes wanted when a new region is needed, and must `open` one."""

    def __init__(
        self, regions: Regions, policy: Policy, keeps_spare: bool, make_room: Callable[[int], None]
    ) -> None:
        self._regions = regions
        self._policy = policy
        self._keeps_spare = keeps_spare
        self._make_room = make_room
        self._current: Region | None = None
        self._spare: Region | None = None
        """The abandoned region with the most room, which is tried first."""
        self._waste_due = 0

    @property
    def used(self) -> int:
        return sum(region.used for region in self._regions.of[Space.EDEN].values())

    @property
    def capacity(self) -> int:
        return self._policy.eden_target * self._regions.size

    @property
    def free(self) -> int:
        return self._current.free if self._current else 0

    @property
    def open_bytes(self) -> int:
        return sum(region.used for region in (self._current, self._spare) if region)

    @property
    def objects(self) -> list[HeapObject]:
        return self._current.objects if self._current else []

    def take(self, obj: HeapObject) -> None:
        self._with_room_for(obj.size).take(obj)

    def new_tlab(self, least: int, wanted: int) -> tuple[int, list[HeapObject]] | None:
        """A buffer is cut to what the open region has left, and is never large enough to be humongous."""
        largest = self._regions.size // 2
        if self._current and self._current.free >= _SMALLEST_TLAB:
            largest = min(largest, self._current.free)
        if min(wanted, largest) < least:
            return None
        try:
            region = self._with_room_for(least)
        except HeapExhausted:
            return None  # The object is then allocated by itself, which goes through the pauses again.
        return region.new_tlab(least, min(wanted, largest))

    def waste(self, wanted: int) -> int:
        """Never causes a pause. If no region is open, the next one loses the room, up to half of its own."""
        if self._current is None:
            taken = min(wanted, self._regions.size // 2 - self._waste_due)
            self._waste_due += taken
            return taken
        taken = self._current.waste(wanted)
        while taken < wanted and self.open():
            taken += self._current.waste(wanted - taken)
        return taken

    def retire_tlabs(self) -> None:
        for region in self._regions.of[Space.EDEN].values():
            region.retire_tlabs()

    def open(self) -> bool:
        """Moves on to a new region, unless the young target is reached or none is free."""
        regions = self._regions
        if regions.young >= self._policy.young_target or not (region := regions.take(Space.EDEN)):
            return False
        region.waste(self._waste_due)
        self._current, self._waste_due = region, 0
        return True

    def forget_regions(self) -> None:
        """Follows a pause that emptied eden."""
        self._current = self._spare = None
        self._waste_due = 0

    def _with_room_for(self, size: int) -> Region:
        for region in self._spare, self._current:
            if region and size <= region.free:
                return region
        self._abandon_current()
        self._make_room(size)
        assert self._current is not None
        return self._current

    def _abandon_current(self) -> None:
        region, self._current = self._current, None
        room_to_beat = max(self._spare.free if self._spare else 0, _SMALLEST_TLAB)
        if region and self._keeps_spare and region.free >= room_to_beat:
            region, self._spare = self._spare, region
        if region:
            region.close()
