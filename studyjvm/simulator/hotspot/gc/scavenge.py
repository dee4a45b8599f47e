"""A young collection: live objects are copied to the empty survivor space or promoted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from studyjvm.simulator.hotspot.gc.events import Move, Reason, tally
from studyjvm.simulator.hotspot.gc.spaces import ContiguousSpace
from studyjvm.simulator.hotspot.gc.startup import JVM_KIND
from studyjvm.simulator.hotspot.gc.tenuring import TenuringPolicy, grow_older
from studyjvm.simulator.hotspot.gc.tracing import Tracer
from studyjvm.simulator.hotspot.objects import HeapObject, Space
from studyjvm.simulator.hotspot.vm import Vm

COPY_RACE = "copy-race"
"""The reason for uncertainty when threads race for room in the survivor space or the old generation."""


def _fitting(counts_by_size: Iterable[tuple[int, int]], room: int) -> dict[int, int]:
    """How many objects of each size find room, if they come in this order."""
    fitting = {}
    for size, count in counts_by_size:
        fitting[size] = min(count, max(room, 0) // size)
        room -= size * fitting[size]
    return fitting


class Scavenge:
    """`promote` puts an object in the old generation, if it fits. `to_capacity` is the room for copies."""

    def __init__(
        self,
        vm: Vm,
        policy: TenuringPolicy,
        tracer: Tracer,
        threshold: int,
        to_capacity: int,
        promote: Callable[[HeapObject], bool],
    ) -> None:
        self._policy = policy
        self._promote = promote
        self._tracer = tracer
        self._threshold = threshold
        lowered = threshold < vm.max_tenuring_threshold
        self._aged = Reason.DYNAMIC_THRESHOLD if lowered else Reason.MAX_THRESHOLD
        self._to = ContiguousSpace(Space.SURVIVOR, to_capacity)
        self.moves: list[Move] = []
        self.bytes_by_age: dict[int, int] = defaultdict(int)
        self.failed = False
        self._overflowed: list[HeapObject] = []

    @property
    def turns_on_order(self) -> bool:
        """Whether another order of copying would leave objects of other sizes in the survivor space."""
        if self.failed or not self._overflowed:
            return self.failed
        sizes = Counter((obj.size, obj.klass is JVM_KIND) for obj in (*self._to.objects, *self._overflowed))
        own = sorted((size, count) for (size, is_jvm), count in sizes.items() if not is_jvm)
        jvm = sum(size * count for (size, is_jvm), count in sizes.items() if is_jvm)
        room = self._to.capacity
        return _fitting(own, room - jvm) != _fitting(reversed(own), room)

    def keep_alive(self, starts: Iterable[object], through_old: bool = False) -> None:
        """Moves all that `starts` reach."""
        tracer = self._tracer
        while found := tracer.trace(starts):
            self._evacuate(found, through_old)
            if not tracer.discovered:
                return
            starts = tracer.undiscover_promoted()

    def finish(self, eden: ContiguousSpace, survivor: ContiguousSpace) -> None:
        """Frees the dead, and swaps the survivor spaces."""
        copied = self._to.objects
        if self.failed:
            self._forget_moved(eden, survivor)
            survivor.objects, survivor.used = copied + survivor.objects, self._to.used
            return
        epoch = self._tracer.epoch
        dead = [each for each in eden.empty() + survivor.empty() if each.mark != epoch]
        self.moves += tally(Reason.UNREACHABLE, dead)
        for each in dead:
            each.space = None
        survivor.objects, survivor.used = copied, self._to.used

    def abandon(self, eden: ContiguousSpace, survivor: ContiguousSpace, to: ContiguousSpace) -> None:
        """Ends a failed collection without a swap, so that the copies stay in `to`."""
        self._forget_moved(eden, survivor)
        to.objects, to.used = self._to.objects, self._to.used

    def _forget_moved(self, eden: ContiguousSpace, survivor: ContiguousSpace) -> None:
        """Nothing can be freed while live objects remain among the dead; a full collection follows."""
        copied = set(self._to.objects)
        eden.objects = [each for each in eden.objects if each.space is Space.EDEN]
        survivor.objects = [
            each for each in survivor.objects if each.space is Space.SURVIVOR and each not in copied
        ]

    def _evacuate(self, found: list[HeapObject], through_old: bool) -> None:
        is_old_enough, threshold = self._policy.is_old_enough, self._threshold
        tenuring_ages = {age for age in {each.age for each in found} if is_old_enough(age, threshold)}
        candidates = [each for each in found if each.age not in tenuring_ages] if tenuring_ages else found
        overflowing = set(self._policy.overflowing(candidates, self._to.free))
        copied, aged, overflowed, stuck = [], [], [], []
        copy, promote = self._to.take, self._promote
        for obj in found:
            if obj.age not in tenuring_ages and obj not in overflowing and copy(obj):
                copied.append(obj)
            elif not promote(obj):
                stuck.append(obj)
            elif obj.age in tenuring_ages:
                aged.append(obj)
            else:
                overflowed.append(obj)
        outcomes = Reason.BELOW_THRESHOLD, self._aged, Reason.OVERFLOW, Reason.OLD_FULL
        for reason, objects in zip(outcomes, (copied, aged, overflowed, stuck), strict=True):
            if objects:
                self.moves += tally(reason, objects, through_old)
        self.failed |= bool(stuck)
        self._overflowed += overflowed
        grow_older(copied, self.bytes_by_age)
