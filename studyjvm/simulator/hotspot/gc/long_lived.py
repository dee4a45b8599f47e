"""Spares a trace of the whole heap the large structures that the last one found alive, such as a leak.

The *settled* objects are all that a few of them, the *anchors*, reach. A copy of their fields shows which
references they have lost since. If the roots still reach every anchor and every target of a lost reference,
all settled objects are still alive: past its last lost reference, each old path is intact. Otherwise they are
forgotten, and traced afresh.

No reference object is ever settled, so those are discovered, and in the same order, as in a plain trace.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from studyjvm.simulator.hotspot.gc.clusters import LiveCluster
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.gc.tracing import Tracer
from studyjvm.simulator.hotspot.objects import HeapObject, Reference, Space

SMALLEST_STRUCTURE = 5000
"""The number of objects that a root must reach to become an anchor."""
CLUSTER_LENGTHS = 16, 1024
_FIRST_TRACES = 2  # which are all that many programs ever have
_ROOTS_TRIED = 64
_LONGEST_IN_CLUSTER = 256
"""The slots of a longer array are compared a stretch of this length at a time."""
_SEARCHED_SHARE = 4

_Parents = dict[HeapObject, HeapObject | None]


class LongLived:
    """`spaces` gives the spaces whose lists may hold clusters."""

    def __init__(self, spaces: Callable[[], Iterable[ContiguousSpace]]) -> None:
        self._spaces = spaces
        self.count = 0
        """The number of settled objects."""
        self._anchors: set[HeapObject] = set()
        self._clusters: list[LiveCluster] = []
        self._copies: dict[HeapObject, Any] = {}
        """The slots of each settled object that is in no cluster, as they were."""
        self._failures = 0
        self._traces_to_sit_out = _FIRST_TRACES

    def mark(self, roots: list[HeapObject], epoch: int, packs_young: bool) -> None:
        """Marks some of what the roots reach, with all that it reaches in turn. The tracer does the rest."""
        if self.count:
            if self._mark_settled(roots, epoch):
                self._failures = 0
            else:
                self._forget()
                self._back_off()
        if self._traces_to_sit_out:
            # One concurrent marking is seldom the last, so it counts twice.
            self._traces_to_sit_out = max(self._traces_to_sit_out - (1 if packs_young else 2), 0)
        elif self.count or sum(len(space.objects) for space in self._spaces()) >= SMALLEST_STRUCTURE:
            self._settle_large_structures(roots, epoch)
            if self.count:
                self._pack(epoch, packs_young)
            else:
                self._back_off()

    def _back_off(self) -> None:
        """Settling costs more than a trace, so it is tried less and less often where it does not last."""
        self._traces_to_sit_out = 2**self._failures - 1
        self._failures += 1

    def _mark_settled(self, roots: list[HeapObject], epoch: int) -> bool:
        """Marks the settled objects and what they have come to reach, unless one of them may have died."""
        needed, gained = set(self._anchors), []
        for earlier, value in self._stores():
            # An object off the heap has never been marked.
            if isinstance(earlier, HeapObject) and earlier.mark:
                needed.add(earlier)
            gained.append(value)
        parents = _search(roots, needed, SMALLEST_STRUCTURE + self.count // _SEARCHED_SHARE)
        if not needed <= parents.keys():
            return False
        listed = [*self._copies]
        for cluster in self._clusters:
            listed += [cluster] if cluster.is_packed else cluster.members
        self._clusters = [cluster for cluster in self._clusters if cluster.is_packed]
        for item in listed:
            item.mark = epoch
        tracer = Tracer(epoch, is_young_only=False)
        found = tracer.trace(gained)
        if tracer.has_met_reference_object:
            _unmark(found + listed)
            return False
        self.count += len(found)
        self._anchors = _first_marked_on_paths(needed, parents, epoch)
        return True

    def _stores(self) -> Iterator[tuple[object, object]]:
        """Yields the earlier and the present value of each slot that has changed, and updates its copy."""
        changed = [pair for cluster in self._clusters for pair in cluster.changed_slots()]
        copies = self._copies.items()
        changed += [
            (obj.slots, copy) for obj, copy in copies if copy != obj.slots and obj.klass.has_references
        ]
        for slots, copy in changed:
            if missing := len(slots) - len(copy):  # An array has no slots until its first store.
                copy += [None] * missing
            yield from _copy_changes(slots, copy)

    def _settle_large_structures(self, roots: list[HeapObject], epoch: int) -> None:
        """Tries the most lasting roots first, which come last in the list."""
        holders = (obj for obj in reversed(roots) if obj.space and obj.slots and type(obj) is not Reference)
        for root in islice(holders, _ROOTS_TRIED):
            tracer = Tracer(epoch, is_young_only=False)
            found = tracer.trace([root])
            if len(found) >= SMALLEST_STRUCTURE and not tracer.has_met_reference_object:
                self._anchors.add(root)
                self.count += len(found)
                continue
            _unmark(found)
            if len(found) >= SMALLEST_STRUCTURE:
                break  # The other roots may all lead to the same structure.

    def _pack(self, epoch: int, packs_young: bool) -> None:
        """Clusters the settled objects, which alone have the epoch's mark so far, and copies their slots."""
        loose: list[HeapObject] = []
        for space in self._spaces():
            if packs_young or space.space is Space.OLD:
                space.objects = self._clustered(space.objects, epoch)
            loose += [obj for obj in space.listed() if obj.mark == epoch and type(obj) is not LiveCluster]
        self._copies = {obj: self._copies.get(obj) or obj.slots[:] for obj in loose}

    def _clustered(self, items: list[HeapObject], epoch: int) -> list[HeapObject]:
        """Returns the items, with clusters in place of each stretch of small settled objects."""
        may_join = [
            item.mark == epoch
            and type(item) is not LiveCluster
            and (item.size <= _LONGEST_IN_CLUSTER or len(item.slots) <= _LONGEST_IN_CLUSTER)
            for item in items
        ]
        listed, done = [], 0
        for stretch in re.finditer(b"\1{%d,%d}" % CLUSTER_LENGTHS, bytes(may_join)):
            self._clusters.append(LiveCluster(items[stretch.start() : stretch.end()], epoch))
            listed += [*items[done : stretch.start()], self._clusters[-1]]
            done = stretch.end()
        return listed + items[done:]

    def _forget(self) -> None:
        for space in self._spaces():
            space.unpack_clusters()
        self.count, self._anchors, self._clusters, self._copies = 0, set(), [], {}


def _copy_changes(slots: list[object], copy: list[object]) -> Iterator[tuple[object, object]]:
    """Brings the copy up to date, and yields the earlier and the present value of each slot that differed.

    A list mostly changes at its end, so the search starts there, and asks once whether anything is left.
    """
    has_found = has_asked = False
    for start in reversed(range(0, len(slots), _LONGEST_IN_CLUSTER)):
        stretch = slice(start, start + _LONGEST_IN_CLUSTER)
        if (earlier := copy[stretch]) != (values := slots[stretch]):
            has_found, copy[stretch] = True, values
            yield from (pair for pair in zip(earlier, values, strict=True) if pair[0] is not pair[1])
        elif has_found and not has_asked:
            has_asked = True
            if copy == slots:
                return


def _unmark(objects: list[HeapObject]) -> None:
    for obj in objects:
        obj.mark = 0


def _search(roots: list[HeapObject], wanted: set[HeapObject], budget: int) -> _Parents:
    """Looks breadth first through at most `budget` slots. Returns the parent of each object that it met."""
    parents: _Parents = {}
    missing = len(wanted)
    queue: list[tuple[HeapObject | None, Sequence[object]]] = [(None, roots)]
    for parent, values in queue:
        if not missing:
            break
        for obj in values:
            if isinstance(obj, HeapObject) and obj.space and obj not in parents:
                parents[obj] = parent
                missing -= obj in wanted
                if obj.klass.has_references and len(obj.slots) <= budget:
                    budget -= len(obj.slots)
                    queue.append((obj, obj.slots))
    return parents


def _first_marked_on_paths(targets: Iterable[HeapObject], parents: _Parents, epoch: int) -> set[HeapObject]:
    """The objects at which the paths from the roots to the targets enter the marked part of the heap."""
    entries, seen = set(), set()
    for obj in targets:
        while obj not in seen:
            seen.add(obj)
            parent = parents[obj]
            if parent is None or parent.mark < epoch:
                entries.add(obj)
            else:
                obj = parent
    return entries
