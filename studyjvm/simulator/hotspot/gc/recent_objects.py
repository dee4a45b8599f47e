"""What the running thread allocates from some moment on, and the same again as garbage."""

from studyjvm.simulator.hotspot.gc.clusters import DeadCluster, totals_of
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND
from studyjvm.simulator.hotspot.objects import HeapObject


class RecentObjects:
    def __init__(self, heap: Heap) -> None:
        # No later cluster may then hold objects from both sides of this moment.
        heap.cluster_garbage()
        self._heap, self._tlab = heap, heap.tlabs.current
        self._pauses = len(heap.all_pauses)
        self._listed = self._open_list()
        self._first = len(self._listed)
        self._bytes_before = self._bytes_allocated()

    def _open_list(self) -> list[HeapObject]:
        return self._tlab.objects if self._heap.uses_tlab else self._heap.collector.eden.objects

    def _bytes_allocated(self) -> int:
        return self._tlab.taken - self._tlab.free

    def objects(self) -> list[HeapObject] | None:
        """None unless all of them are the program's own, and lie side by side where the next will go."""
        made = self._listed[self._first :]
        if len(self._heap.all_pauses) != self._pauses or (made and self._open_list() is not self._listed):
            return None
        own_bytes = sum(obj.size for obj in made if obj.klass is not JVM_KIND)
        return made if own_bytes == self._bytes_allocated() - self._bytes_before else None

    def repeat(self, made: list[HeapObject], most: int, spare: int) -> int:
        """Adds dead copies of `made`: `most`, or as many as fit, less `spare`. Returns how many."""
        heap, tlab, eden = self._heap, self._tlab, self._heap.collector.eden
        if not made:
            return max(most - spare, 0)
        room = tlab.free if heap.uses_tlab else eden.free
        times = min(most, room // sum(obj.size for obj in made)) - spare
        if times <= 0:
            return 0
        garbage = DeadCluster([total.times(times) for total in totals_of(made)])
        if heap.uses_tlab:
            heap.allocate(garbage)
        else:
            eden.take(garbage)
            tlab.taken += garbage.size
        return times
