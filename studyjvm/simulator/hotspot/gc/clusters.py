"""Neighbouring objects that a space lists as one item, so that a pause need not look at each of them.

A cluster has the size of its members together, and a collector marks, moves or frees it like any object.
Only long runs have clusters: `short_lived.py` makes the dead ones, and `long_lived.py` the live ones.
"""

import sys
from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import Any

from studyjvm.simulator.hotspot.objects import HeapObject, Label, ObjectType, Site, Space

CLUSTERED = sys.maxsize
"""The mark of a live cluster's members. It lies past every epoch, so no tracer enters them."""
_KIND = Label("cluster", has_references=False)
_SITE = Site(0)
_LONGEST_PERIOD = 8


class Total:
    """The number and size of the objects of one `new` that have the same age."""

    __slots__ = ("age", "count", "following", "klass", "site", "size")

    def __init__(self, site: Site, klass: ObjectType, age: int, count: int = 0, size: int = 0) -> None:
        self.site, self.klass, self.age = site, klass, age
        self.count, self.size = count, size
        self.following: Any = None if count else self
        """While totals are added up: that of the object which last came after one of these."""

    def times(self, factor: int) -> "Total":
        return Total(self.site, self.klass, self.age, self.count * factor, self.size * factor)


def totals_of(objects: Iterable[HeapObject]) -> list[Total]:
    """Adds up objects and the members of clusters, in the order in which each kind first appears."""
    totals: dict[tuple[Site, ObjectType, int], Total] = {}

    def total_for(sample: HeapObject | Total) -> Total:
        key = sample.site, sample.klass, sample.age
        return totals.get(key) or totals.setdefault(key, Total(*key))

    # A loop makes its objects in the same order each time, so the next total is guessed before it is sought.
    previous = start = Total(Site(0), _KIND, 0)
    for obj in objects:
        total = previous.following
        if obj.klass is not total.klass or obj.site is not total.site or obj.age != total.age:
            if obj.klass is _KIND and isinstance(obj, DeadCluster | LiveCluster):
                for part in obj.totals:
                    total = total_for(part)
                    total.count += part.count
                    total.size += part.size
                continue
            total = previous.following = totals.get((obj.site, obj.klass, obj.age)) or total_for(obj)
        total.count += 1
        total.size += obj.size
        previous = total
    for total in start, *totals.values():
        total.following = None
    return list(totals.values())


def _totals_if_periodic(new_objects: list[HeapObject]) -> list[Total]:
    """Many loops make the same few kinds of garbage in turn, which this adds up in half the time."""
    kinds = [(obj.site, obj.klass) for obj in new_objects[: 2 * _LONGEST_PERIOD]]
    period = next((each for each in range(1, _LONGEST_PERIOD + 1) if kinds[each:] == kinds[:-each]), 0)
    totals = []
    for start, (site, klass) in enumerate(kinds[:period]):
        if klass is _KIND:
            return []
        sizes = [obj.size for obj in new_objects[start::period] if obj.site is site and obj.klass is klass]
        totals.append(Total(site, klass, 0, len(sizes), sum(sizes)))
    return totals if sum(total.count for total in totals) == len(new_objects) else []


class DeadCluster(HeapObject):
    """Garbage in eden, of which only the totals are kept."""

    __slots__ = ("totals",)

    def __init__(self, totals: list[Total]) -> None:
        super().__init__(_KIND, sum(total.size for total in totals), (), _SITE)
        self.totals = totals
        self.space = Space.EDEN

    @classmethod
    def of(cls, members: list[HeapObject]) -> "DeadCluster":
        return cls(_totals_if_periodic(members) or totals_of(members))


class _Copies:
    """Lists of slots, and each as it was. Comparing the two tells what a write barrier would have seen."""

    __slots__ = ("earlier", "present")

    def __init__(self) -> None:
        self.present: list[list[object]] = []
        self.earlier: list[list[object]] = []

    def add(self, slots: list[object]) -> None:
        self.present.append(slots)
        self.earlier.append(slots[:])


class _Slots(list[object]):
    """The slots of an object that is, or has been, in a live cluster."""

    __slots__ = ("copies",)
    copies: _Copies


class _UnwrittenSlots(_Slots):
    """Slots that are copied only just before their first store, since most never have one."""

    __slots__ = ()

    def __setitem__(self, index: Any, value: Any) -> None:
        if self[index] is value:
            return
        self.copies.add(self)
        del self.copies
        self.__class__ = _Slots  # type: ignore[assignment]
        self[index] = value


def _count_of_unshared_slots() -> int:
    obj = HeapObject(_KIND, 0, [], _SITE)
    return sys.getrefcount(obj.slots)


_OWNER_ALONE = _count_of_unshared_slots()


class LiveCluster(HeapObject):
    """Objects that were alive at the last look. Setting its space or its age sets those of its members."""

    __slots__ = (
        *("_age", "_copies", "_holders", "_space", "_totals"),
        *("is_packed", "members", "refers_to_young"),
    )

    def __init__(self, members: list[HeapObject], epoch: int) -> None:
        self.klass, self.slots, self.site, self.mark = _KIND, (), _SITE, epoch
        self.members = members
        self.is_packed = True
        self.refers_to_young = True
        """False once a young collection has found that its members refer to old objects alone."""
        self._space = members[0].space
        self._age: int | None = None
        self._totals: list[Total] = []
        size, copies, holders = 0, _Copies(), []
        for obj in members:
            obj.mark = CLUSTERED
            size += obj.size
            if not obj.klass.has_references or obj.slots == ():
                continue
            holders.append(obj)
            if type(obj.slots) is tuple:
                continue
            # A list that an array or a native method holds too cannot be replaced, and an empty one may grow.
            if obj.slots and sys.getrefcount(obj.slots) == _OWNER_ALONE:
                obj.slots = slots = _UnwrittenSlots(obj.slots)
                slots.copies = copies
            else:
                copies.add(obj.slots)
        self.size, self._copies, self._holders = size, copies, holders

    @property
    def space(self) -> Space | None:
        return self._space

    @space.setter
    def space(self, space: Space | None) -> None:
        if space is not self._space:
            self._space = space
            for obj in self.members:
                obj.space = space

    @property  # type: ignore[override]
    def age(self) -> int | None:
        """None until it is set, since the members' ages may differ."""
        return self._age

    @age.setter
    def age(self, age: int) -> None:
        if age != self._age:
            self._age, self._totals = age, []
            for obj in self.members:
                obj.age = age

    @property
    def totals(self) -> list[Total]:
        self._totals = self._totals or totals_of(self.members)
        return self._totals

    def slot_values(self) -> Iterable[object]:
        """What the members' slots hold, in the order of the members."""
        return chain.from_iterable(map(attrgetter("slots"), self._holders))

    @property
    def has_changed(self) -> bool:
        return self._copies.present != self._copies.earlier

    def changed_slots(self) -> list[tuple[list[object], list[object]]]:
        """The slots of each member that has changed, with their copy."""
        if not self.has_changed:
            return []
        self.refers_to_young = True
        pairs = zip(self._copies.present, self._copies.earlier, strict=True)
        return [(slots, copy) for slots, copy in pairs if slots != copy]

    def unpack(self) -> list[HeapObject]:
        """Returns the members, as ordinary objects again. The caller lists them in the cluster's place."""
        self.is_packed = False
        for obj in self.members:
            obj.mark = self.mark
        return self.members


def has_more_objects(items: Iterable[HeapObject], count: int) -> bool:
    """Whether the items stand for more than `count` objects. No rule may go by the length of a list."""
    for item in items:
        if isinstance(item, LiveCluster):
            count -= len(item.members)
        else:
            count -= sum(total.count for total in item.totals) if isinstance(item, DeadCluster) else 1
        if count < 0:
            return True
    return False
