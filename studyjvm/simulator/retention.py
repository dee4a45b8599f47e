"""What holds the memory when an allocation fails, as a heap dump's dominator tree would tell."""

import sys
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from studyjvm.simulator.hotspot.gc.clusters import Total, totals_of
from studyjvm.simulator.hotspot.objects import HeapObject, Root, RootKind
from studyjvm.simulator.hotspot.reachability import Edge, Path

_MOST_LASTING_FIRST = RootKind.STATIC, RootKind.THREAD, RootKind.LOCAL, RootKind.OPERAND, RootKind.CONSTANT
_LONGEST_PATH = 6
_MOST_PERCENT = 75


class Bulk(NamedTuple):
    """Objects of one type that one line made. Library code has line 0."""

    type_name: str
    line: int
    objects: int
    size: int


class Holder(NamedTuple):
    """A root, and its `path` to the object under which the memory piles up.

    `size` and `objects` are what it retains: what would be freed without the root's object. If other roots
    lead to most of the same objects it `is_shared`, and they are all that it reaches.
    """

    path: Path
    size: int
    objects: int
    is_shared: bool
    bulk: Bulk


class Exhaustion(NamedTuple):
    """An allocation of `request` bytes that failed. `live` is all that the program's roots then held."""

    line: int
    request: int
    live: int
    max_heap: int
    holder: Holder | None


def largest_holder(roots: Iterable[Root]) -> tuple[Holder | None, int]:
    """Returns the root that holds the most, and the bytes that all roots hold.

    The same local in several frames of a recursive method counts as one root.
    """
    groups: dict[tuple[RootKind, str, str], list[Root]] = {}
    # Outer frames come first, so that a list goes by the program's variable, not by `this` inside `add`.
    outermost_first = list(roots)[::-1]
    for root in sorted(outermost_first, key=lambda root: _MOST_LASTING_FIRST.index(root.kind)):
        groups.setdefault(root[:3], []).append(root)
    visit = object()
    trees = [_Tree(group, visit) for group in groups.values()]
    live = sum(tree.size for tree in trees)
    if not live:
        return None, 0
    tree = max(trees, key=lambda each: each.size)
    held = totals_of(tree.retained([root for group in groups.values() for root in group], live))
    is_shared = 2 * sum(total.size for total in held) < tree.size
    if is_shared:
        held = totals_of(obj for obj in tree.objects if obj.space is not None)
    size, count = sum(total.size for total in held), sum(total.count for total in held)
    return Holder(tree.heaviest_path(), size, count, is_shared, _bulk(held)), live


class _Tree:
    """What some roots strongly reach that no tree of the same `visit` has, breadth first.

    It is left unfinished once its `size` has passed `most_bytes`.
    """

    def __init__(self, roots: list[Root], visit: object, most_bytes: int = sys.maxsize) -> None:
        self.roots = roots
        objects = [obj for obj in dict.fromkeys(root.target for root in roots) if obj.visit is not visit]
        for obj in objects:
            obj.visit = visit
        sizes, starts, size, count = [], [], 0, len(objects)
        for obj in objects:
            starts.append(count)
            sizes.append(obj.size)
            if obj.space is not None:
                size += obj.size
            if obj.klass.has_references:
                if size > most_bytes:
                    break
                for value in obj.slots:
                    if value is not None and isinstance(value, HeapObject) and value.visit is not visit:
                        value.visit = visit
                        objects.append(value)
                        count += 1
        self.objects = objects
        self.size = size
        self._sizes = sizes
        starts.append(count)
        self._starts = starts
        """For each object, the index at which its children begin. They end where those of the next begin."""

    def retained(self, all_roots: list[Root], live: int) -> Iterable[HeapObject]:
        """Its objects on the heap that the roots do not reach, except through those of its own roots.

        None are returned if they are sure to be less than half of it. `live` is what all the roots hold.
        """
        shared, most_bytes = object(), live - self.size // 2
        for root in self.roots:
            root.target.visit = shared
        others = _Tree(all_roots, shared, most_bytes)
        for root in self.roots:
            root.target.visit = None
        if others.size > most_bytes:
            return []
        return (obj for obj in self.objects if obj.visit is not shared and obj.space is not None)

    def heaviest_path(self) -> Path:
        """Follows the heaviest reference while it carries most of the weight, but not along a linked list."""
        objects, starts, weights = self.objects, self._starts, self._weights()
        index = max(range(starts[0]), key=weights.__getitem__)
        root, edges = next(root for root in self.roots if root.target is objects[index]), []
        for _ in range(_LONGEST_PATH):
            below = max(range(starts[index], starts[index + 1]), key=weights.__getitem__, default=None)
            if below is None or objects[below].klass is objects[index].klass:
                break
            if 100 * weights[below] < _MOST_PERCENT * weights[index]:
                break
            holder, target = objects[index], objects[below]
            edges.append(Edge(holder.klass.slot_name(holder.slots.index(target)), target))
            index = below
        return Path(root, tuple(edges))

    def _weights(self) -> list[int]:
        """The size of each object with all that lies below it."""
        weights, starts = self._sizes.copy(), self._starts
        for index in reversed(range(len(weights))):
            if starts[index] != starts[index + 1]:
                weights[index] += sum(weights[starts[index] : starts[index + 1]])
        return weights


def _bulk(held: list[Total]) -> Bulk:
    sizes: Counter[tuple[str, int]] = Counter()
    counts: Counter[tuple[str, int]] = Counter()
    for total in held:
        sizes[total.klass.name, total.site.line] += total.size
        counts[total.klass.name, total.site.line] += total.count
    (name, line), size = sizes.most_common(1)[0]
    return Bulk(name, line, counts[name, line], size)
