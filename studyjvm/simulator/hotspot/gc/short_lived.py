"""Replaces new objects that are dead already with their totals, so that a full eden takes little real memory.

Python's reference counts tell which those are. An object that nothing holds, in the program or in the
simulator, can never be seen again, so the next collection would only count it and free it.
"""

from sys import getrefcount

from studyjvm.simulator.hotspot.gc.clusters import DeadCluster
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND
from studyjvm.simulator.hotspot.gc.tlab import Tlab
from studyjvm.simulator.hotspot.objects import HeapObject, Reference

SMALLEST_CLUSTER = 16
_FEW_PERCENT = 10
_TURNS_AFTER_FAILURE = 7


def _count_of_unheld() -> int:
    """The count that a loop sees for an object which only its list holds. Python's versions differ in it."""
    objects, count = [object()], 0
    for obj in objects:
        count = getrefcount(obj)
    return count


_UNHELD = _count_of_unheld()


class ShortLived:
    def __init__(self) -> None:
        self._turns_to_sit_out = 0
        self._eden_top = Tlab(0)

    def cluster_unbuffered(self, objects: list[HeapObject], dead_are_roots: bool) -> None:
        """Without TLABs, objects go straight to eden's list. The start of a new list is skipped."""
        if objects is not self._eden_top.objects:
            self._eden_top.objects, self._eden_top.examined = objects, len(objects)
        self.cluster(self._eden_top, dead_are_roots)

    def cluster(self, tlab: Tlab, dead_are_roots: bool) -> None:
        """Looks once at each object of the buffer.

        A dead object lets go of its references, so that what only it held is seen to be dead too. If
        `dead_are_roots` it must keep them, and so stays as it is.
        """
        if self._turns_to_sit_out:
            self._turns_to_sit_out -= 1
        else:
            latest = tlab.objects[tlab.examined :]
            del tlab.objects[tlab.examined :]
            few = len(latest) * _FEW_PERCENT // 100 + SMALLEST_CLUSTER
            latest = _with_clusters(latest, dead_are_roots)
            if len(latest) > few and not dead_are_roots:
                _release_newest_first(latest)
                latest = _with_clusters(latest, dead_are_roots)
            if len(latest) > few and DeadCluster not in map(type, latest):
                self._turns_to_sit_out = _TURNS_AFTER_FAILURE
            tlab.objects += latest
        tlab.examined = len(tlab.objects)


def _with_clusters(objects: list[HeapObject], dead_are_roots: bool) -> list[HeapObject]:
    """Returns the objects, with a cluster for each stretch of dead ones. No other list may hold them."""
    listed: list[HeapObject] = []
    dead: list[HeapObject] = []
    for obj in objects:
        if getrefcount(obj) > _UNHELD or obj.klass is JVM_KIND or (dead_are_roots and _refers_to_heap(obj)):
            if dead:
                listed += _clustered(dead)
                dead = []
            listed.append(obj)
        else:
            obj.slots = ()  # An array still holds its elements, until `drop_references` or its end.
            dead.append(obj)
    return listed + _clustered(dead)


def _release_newest_first(objects: list[HeapObject]) -> None:
    """Frees the objects that were made before the dead one that holds them."""
    for obj in reversed(objects):
        if getrefcount(obj) == _UNHELD:
            obj.drop_references()


def _refers_to_heap(obj: HeapObject) -> bool:
    return type(obj) is Reference or any(isinstance(each, HeapObject) and each.space for each in obj.slots)


def _clustered(dead: list[HeapObject]) -> list[HeapObject]:
    return [DeadCluster.of(dead)] if len(dead) >= SMALLEST_CLUSTER else dead
