"""How full the heap's spaces are, and the simplest kind of space: one stretch of memory."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple, Protocol

from studyjvm.simulator.hotspot.gc.clusters import LiveCluster
from studyjvm.simulator.hotspot.objects import HeapObject, Space


class SpaceUse(NamedTuple):
    used: int
    capacity: int
    jvm: int
    """The part of `used` that is not the program's: the JVM's own objects and unused allocation buffers."""


Usage = Mapping[Space, SpaceUse]
"""The spaces that the collector has, youngest first. Of two survivor spaces it holds the occupied one."""


def combined(*uses: SpaceUse) -> SpaceUse:
    return SpaceUse(*map(sum, zip(*uses, strict=True)))


class YoungLayout(NamedTuple):
    """Where the survivor spaces lie, in bytes from the bottom of a young generation of `size` bytes."""

    size: int
    from_start: int
    to_start: int
    to_capacity: int
    to_used: int = 0


class Occupancy(Protocol):
    """What a collector tells of each space, whether that is one stretch of memory or a set of regions."""

    @property
    def space(self) -> Space: ...

    @property
    def used(self) -> int: ...

    @property
    def capacity(self) -> int: ...


class ContiguousSpace:
    """A space filled from the bottom up. `objects` are in address order; `used` also counts any gaps.

    In a long run, some of the `objects` are clusters.
    """

    __slots__ = ("_tlabs", "capacity", "objects", "space", "used")

    def __init__(self, space: Space, capacity: int) -> None:
        self.space = space
        self.capacity = capacity
        self.used = 0
        self.objects: list[HeapObject] = []
        self._tlabs: list[tuple[int, list[HeapObject]]] = []
        """The objects of each allocation buffer, with the number of `objects` that lie below them."""

    @property
    def free(self) -> int:
        return self.capacity - self.used

    def take(self, obj: HeapObject) -> bool:
        """Puts the object on top, if it fits."""
        used = self.used + obj.size
        if used > self.capacity:
            return False
        self.used = used
        self.objects.append(obj)
        obj.space = self.space
        return True

    def take_from(self, objects: Iterator[HeapObject]) -> HeapObject | None:
        """Does as `take` does with one object after another. Returns the first that does not fit."""
        free, space, listed = self.free, self.space, self.objects
        refused = None
        for obj in objects:
            if obj.size > free:
                refused = obj
                break
            free -= obj.size
            listed.append(obj)
            obj.space = space
        self.used = self.capacity - free
        return refused

    def take_while_room(self, objects: list[HeapObject]) -> list[HeapObject]:
        """Takes objects in order until one does not fit. Returns that one and all after it."""
        refused = self.take_from(rest := iter(objects))
        if isinstance(refused, LiveCluster):
            return [*self.take_while_room(refused.unpack()), *rest]
        return [refused, *rest] if refused else []

    def unpack_clusters(self, first_bytes: int | None = None) -> None:
        """Lists the members of live clusters one by one: of all, or of more than `first_bytes` of them."""
        if LiveCluster not in map(type, self.objects):
            return
        left = self.used if first_bytes is None else first_bytes
        objects: list[HeapObject] = []
        for item in self.objects:
            if type(item) is LiveCluster and left >= 0:
                left -= item.size
                objects += item.unpack()
            else:
                objects.append(item)
        # Clusters are made in a pause, so they lie below every buffer.
        added = len(objects) - len(self.objects)
        self._tlabs = [(below + added, listed) for below, listed in self._tlabs]
        self.objects = objects

    def empty(self) -> list[HeapObject]:
        """Returns what the space held."""
        objects, self.objects, self.used = self.objects, [], 0
        return objects

    def listed(self) -> Iterator[HeapObject]:
        """`objects`, and those that are still in a buffer."""
        return chain(self.objects, *(objects for _, objects in self._tlabs))

    def all_objects(self) -> Iterator[HeapObject]:
        """Like `listed`, but with the members of each live cluster in its place."""
        for item in self.listed():
            if type(item) is LiveCluster:
                yield from item.members
            else:
                yield item

    def waste(self, wanted: int) -> int:
        size = min(wanted, self.free)
        self.used += size
        return size

    def new_tlab(self, least: int, wanted: int) -> tuple[int, list[HeapObject]] | None:
        if min(wanted, self.free) < least:
            return None
        objects: list[HeapObject] = []
        self._tlabs.append((len(self.objects), objects))
        return self.waste(wanted), objects

    def retire_tlabs(self) -> None:
        for below, objects in reversed(self._tlabs):
            self.objects[below:below] = objects
            objects.clear()
        self._tlabs.clear()
