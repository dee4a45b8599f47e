"""Finds the references from old objects to young ones, which a real JVM keeps in a card table.

No store has a barrier here. A long array and a cluster are compared with a copy of their slots instead.
"""

from collections.abc import Iterable

from studyjvm.simulator.hotspot.gc.clusters import LiveCluster
from studyjvm.simulator.hotspot.objects import HeapObject, Reference, Space

CARD_SLOTS = 512
"""An array with more slots than this is divided into cards."""

_CleanCards = dict[int, list[object]]


class Cards:
    def __init__(self) -> None:
        self._clean: dict[HeapObject, _CleanCards] = {}
        """For each long array, a copy of each card that referred to nothing young, by its first index."""

    def references_to_young(self, holders: Iterable[HeapObject], rescans: bool = False) -> list[HeapObject]:
        """The objects outside the old generation that the holders refer to, in the order of the holders.

        A pause that takes objects out of the old generation `rescans`, since no card is known to be clean.
        """
        earlier, self._clean = {} if rescans else self._clean, {}
        # Those of a run of small objects are filtered together, while they are still in the CPU's cache.
        values: list[object] = []
        found: list[HeapObject] = []
        for obj in holders:
            if obj.klass.has_references:
                if len(obj.slots) > CARD_SLOTS:
                    self._clean[obj] = clean = earlier.get(obj, {})
                    found += _outside_old(values) + _from_dirty_cards(obj.slots, clean)
                    values.clear()
                else:
                    values += obj.slots
                    if type(obj) is Reference:
                        values.append(obj.referent)
                    if len(values) > CARD_SLOTS:
                        found += _outside_old(values)
                        values.clear()
            elif type(obj) is LiveCluster:
                found += _outside_old(values) + _from_cluster(obj, rescans)
                values.clear()
        return found + _outside_old(values)


def _from_dirty_cards(slots: list[object], clean: _CleanCards) -> list[HeapObject]:
    found = []
    for start in range(0, len(slots), CARD_SLOTS):
        card = slots[start : start + CARD_SLOTS]
        if card != clean.get(start):
            if young := _outside_old(card):
                found += young
            else:
                clean[start] = card
    return found


def _from_cluster(cluster: LiveCluster, rescans: bool) -> list[HeapObject]:
    if not (rescans or cluster.refers_to_young or cluster.has_changed):
        return []
    found = _outside_old(cluster.slot_values())
    cluster.refers_to_young = bool(found) or cluster.has_changed
    return found


def _outside_old(values: Iterable[object]) -> list[HeapObject]:
    old = Space.OLD
    return [
        value
        for value in values
        if value is not None
        and isinstance(value, HeapObject)
        and value.space is not old
        and value.space is not None
    ]
