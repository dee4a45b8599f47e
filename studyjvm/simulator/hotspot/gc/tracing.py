"""Finding the live objects, and deciding the fate of soft, weak, final and phantom references."""

from collections import deque
from collections.abc import Callable, Iterable

from studyjvm.simulator.hotspot.gc.events import Move, Reason, tally
from studyjvm.simulator.hotspot.objects import HeapObject, Reference, Space, Strength
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import Vm

_SOFT = Strength.SOFT  # Python 3.11 is slow to find a member of an enum


class Tracer:
    """One collection's marking. A young collection takes the old generation to be alive and stays out."""

    def __init__(self, epoch: int, is_young_only: bool) -> None:
        self.epoch = epoch
        self.discovered: list[Reference] = []
        self.has_met_reference_object = False
        self.is_strong: Callable[[Reference], bool] = lambda reference: False
        self._spared = Space.OLD if is_young_only else None

    def is_dead(self, obj: HeapObject) -> bool:
        return obj.mark < self.epoch and obj.space is not None and obj.space is not self._spared

    def trace(self, starts: Iterable[object]) -> list[HeapObject]:
        """Marks what `starts` strongly reach. Returns the newly marked breadth first, as they are copied."""
        epoch, spared = self.epoch, self._spared
        found: list[HeapObject] = []
        edges = [starts]
        for values in edges:
            for obj in values:
                # `is_dead`, written out because this loop sees every reference in the heap.
                if (
                    obj is not None
                    and isinstance(obj, HeapObject)
                    and obj.mark < epoch
                    and obj.space is not spared
                    and obj.space is not None
                ):
                    obj.mark = epoch
                    found.append(obj)
                    if obj.klass.has_references:
                        edges.append(obj.slots)
                        if type(obj) is Reference:
                            self.has_met_reference_object = True
                            if obj.referent is not None and self.is_strong(obj):
                                edges.append((obj.referent,))
                            elif obj.referent is not None:
                                self.discovered.append(obj)
        return found

    def undiscover_promoted(self) -> list[HeapObject | None]:
        """A reference object that has landed in old is an ordinary old object. Returns their referents."""
        old = Space.OLD
        referents = [each.referent for each in self.discovered if each.space is old]
        self.discovered = [each for each in self.discovered if each.space is not old]
        return referents


class ReferenceProcessor:
    """Clears references, and hands them over to the reference handler and finalizer threads."""

    def __init__(self, vm: Vm, is_reversed: bool) -> None:
        self._vm = vm
        self._order = -1 if is_reversed else 1
        self.pending: deque[Reference] = deque()
        self.finalizable: deque[HeapObject] = deque()
        self.finalizers: dict[Reference, None] = {}
        self.soft_clock_ms = 0
        """The time of the last collection, which is all that a soft reference knows of time."""
        self._soft_lifetime_ms = 0
        self.after_collection(0, 0)

    def roots(self) -> list[HeapObject]:
        return [*self.pending, *self.finalizable, *self.finalizers]

    def after_collection(self, now_ms: int, heap_used: int) -> None:
        self.soft_clock_ms = now_ms
        self._soft_lifetime_ms = (self._vm.sizes.max_heap - heap_used) // MB * self._vm.soft_ms_per_free_mb

    def is_fresh_soft(self, reference: Reference) -> bool:
        """Whether it is spared as recently used, by `LRUMaxHeapPolicy` in `referencePolicy.cpp`."""
        if reference.strength is not _SOFT:
            return False
        return self.soft_clock_ms - reference.last_used_ms <= self._soft_lifetime_ms

    def process(
        self, tracer: Tracer, keep_alive: Callable[[list[HeapObject]], object], last_resort: bool
    ) -> list[Move]:
        """Runs after strong tracing. The order of the steps makes each strength weaker than the last."""
        if not tracer.discovered:
            return []
        tracer.is_strong = lambda reference: True

        def notified(strength: Strength) -> dict[Reference, HeapObject]:
            return {
                each: each.referent
                for each in tracer.discovered[:: self._order]
                if each.strength is strength and each.referent is not None and tracer.is_dead(each.referent)
            }

        soft_reason = Reason.SOFT_LAST_RESORT if last_resort else Reason.SOFT_IDLE
        moves = self._notify(notified(Strength.SOFT), soft_reason)
        moves += self._notify(notified(Strength.WEAK), Reason.WEAK)

        final = notified(Strength.FINAL)
        moves += tally(Reason.AWAITS_FINALIZER, final.values())
        self.finalizable += reversed(final.values())
        for each in final:
            del self.finalizers[each]
            each.referent = None
        keep_alive(list(final.values()))

        return moves + self._notify(notified(Strength.PHANTOM), Reason.PHANTOM)

    def _notify(self, referents: dict[Reference, HeapObject], reason: Reason) -> list[Move]:
        for each in referents:
            each.referent = None
        self.pending += referents
        return tally(reason, dict.fromkeys(referents.values()))
