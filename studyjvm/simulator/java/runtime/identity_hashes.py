"""The identity hashes that a run has handed out."""

from studyjvm.simulator.hotspot.objects import HeapObject

# Knuth's multiplicative hash turns 1, 2, 3... into numbers that look like the JVM's random ones.
_SCATTER = 2654435761
_FIRST_PURGE = 100_000


class IdentityHashes(dict[HeapObject, int]):
    """Freed objects are forgotten now and then, so that they take no real memory."""

    def __init__(self) -> None:
        self._given = 0
        self._purge_at = _FIRST_PURGE
        self._off_heap: set[HeapObject] = set()

    def assign(self, obj: HeapObject) -> int:
        """Returns the object's hash, which it gets now if it has none."""
        if obj in self:
            return self[obj]
        if len(self) >= self._purge_at:
            self._forget_freed()
        if obj.space is None:
            self._off_heap.add(obj)
        self[obj] = number = ((self._given + 7) * _SCATTER >> 1) % 2**31
        self._given += 1
        return number

    def _forget_freed(self) -> None:
        for obj in [obj for obj in self if obj.space is None and obj not in self._off_heap]:
            del self[obj]
        self._purge_at = 2 * len(self) + _FIRST_PURGE
