"""The heap as a row of equal regions, and which of them are free. See `heapRegionManager.cpp`."""

import re
from collections.abc import Iterator

from studyjvm.simulator.hotspot.gc.g1.sizing import Sizes
from studyjvm.simulator.hotspot.gc.region_map import RegionMap, Role
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.objects import HeapObject, Space

_ROLES = {
    Space.EDEN: Role.EDEN,
    Space.SURVIVOR: Role.SURVIVOR,
    Space.OLD: Role.OLD,
    Space.HUMONGOUS: Role.HUMONGOUS,
}
_FREE, _UNCOMMITTED = Role.FREE.encode(), Role.UNCOMMITTED.encode()
_ROLE_OF_LETTER = {role.value: role for role in Role}
_RUN = re.compile("|".join(f"{re.escape(role)}+" for role in Role))


class Region(ContiguousSpace):
    """A region in use. A humongous object's whole run of regions is one `Region`, `span` of them long."""

    __slots__ = ("garbage", "index", "is_tracked", "padding", "span")

    def __init__(self, space: Space, index: int, span: int, region_size: int) -> None:
        super().__init__(space, span * region_size)
        self.index = index
        self.span = span
        self.is_tracked = True
        """Whether its remembered set is complete, without which there is no eager reclaim."""
        self.padding = 0
        """The part of `used` that was filled because the next object did not fit."""
        self.garbage = 0
        """The part of `used` whose objects are known to be dead, and are no longer listed."""

    @property
    def live(self) -> int:
        return self.used - self.padding - self.garbage

    @property
    def reclaimable(self) -> int:
        return self.capacity - self.live

    def close(self) -> None:
        self.padding += self.free
        self.used = self.capacity


class Regions:
    """Only the regions in use have a `Region`. The others are a letter each, so they cost next to nothing."""

    def __init__(self, sizes: Sizes) -> None:
        self.size = sizes.region
        self.total = sizes.max_heap // self.size
        self.committed = self.free = sizes.initial_heap // self.size
        self._letters = bytearray((_FREE * self.committed).ljust(self.total, _UNCOMMITTED))
        self.of: dict[Space, dict[int, Region]] = {space: {} for space in _ROLES}
        """The regions of each space by index, in the order in which they were taken."""
        self.archive: list[Region] = []
        self.known_to_policy = self.committed
        """The policy hears of each resizing, but not of the regions that the class archive adds."""

    @property
    def available(self) -> int:
        """The regions that are free, or that the heap may still grow by."""
        return self.free + self.total - self.committed

    @property
    def young(self) -> int:
        return len(self.of[Space.EDEN]) + len(self.of[Space.SURVIVOR])

    @property
    def occupancy(self) -> int:
        """The bytes of all regions that are neither free nor young."""
        return (self.committed - self.free - self.young) * self.size

    def within(self, *spaces: Space) -> list[Region]:
        return [region for space in spaces for region in self.of[space].values()]

    def objects(self, *spaces: Space) -> Iterator[HeapObject]:
        for region in self.within(*spaces):
            yield from region.all_objects()

    def snapshot(self) -> RegionMap:
        runs = _RUN.findall(self._letters.decode())
        return RegionMap(self.size, tuple([(_ROLE_OF_LETTER[run[0]], len(run)) for run in runs]))

    def take(self, space: Space, may_grow: bool = False) -> Region | None:
        """A young region is the highest free one, an old region the lowest."""
        if not self.free and not (may_grow and self.grow(1)):
            return None
        index = self._letters.find(_FREE) if space is Space.OLD else self._letters.rfind(_FREE)
        return self.take_at(space, index)

    def take_run(self, span: int, may_grow: bool = True) -> Region | None:
        """The lowest run of free regions for a humongous object. The heap grows only if there is none."""
        if span > self.available:
            return None
        index = self._letters.find(_FREE * span)
        if index < 0 and may_grow:
            index = self._letters.replace(_UNCOMMITTED, _FREE).find(_FREE * span)
        return None if index < 0 else self.take_at(Space.HUMONGOUS, index, span)

    def take_at(self, space: Space, index: int, span: int = 1) -> Region:
        uncommitted = self._letters.count(_UNCOMMITTED, index, index + span)
        self._commit(uncommitted)
        self.free -= span
        self._letters[index : index + span] = _ROLES[space].ljust(span, Role.CONTINUES_HUMONGOUS).encode()
        region = self.of[space][index] = Region(space, index, span, self.size)
        return region

    def release(self, region: Region) -> None:
        del self.of[region.space][region.index]
        self._letters[region.index : region.index + region.span] = _FREE * region.span
        self.free += region.span

    def make_old(self, region: Region) -> None:
        """Turns a region into an old one, with its objects where they are."""
        del self.of[region.space][region.index]
        region.space = Space.OLD
        self.of[Space.OLD][region.index] = region
        self._letters[region.index] = ord(Role.OLD)
        for obj in region.objects:
            obj.space = Space.OLD

    def track_humongous(self, is_tracked: bool) -> None:
        for region in self.within(Space.HUMONGOUS):
            region.is_tracked = is_tracked

    def make_archive(self, region: Region) -> None:
        """Sets an old region aside, never to be collected or moved."""
        self.archive.append(self.of[Space.OLD].pop(region.index))
        self._letters[region.index] = ord(Role.ARCHIVE)

    def grow(self, wanted: int) -> int:
        """Commits the lowest uncommitted regions. Returns how many."""
        count = min(wanted, self.total - self.committed)
        self._letters = self._letters.replace(_UNCOMMITTED, _FREE, count)
        self._commit(count)
        return count

    def shrink(self, wanted: int) -> None:
        """Gives the highest free regions back to the operating system."""
        count = min(wanted, self.free)
        self._letters = self._letters[::-1].replace(_FREE, _UNCOMMITTED, count)[::-1]
        self._commit(-count)

    def _commit(self, count: int) -> None:
        self.committed += count
        self.free += count
        if count:
            self.known_to_policy = self.committed
