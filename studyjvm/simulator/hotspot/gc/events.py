"""What happened on the heap, and why. Pictures, worked solutions and JSON are views of these events."""

from collections import deque
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from studyjvm.simulator.hotspot.gc.clusters import totals_of
from studyjvm.simulator.hotspot.gc.spaces import Usage
from studyjvm.simulator.hotspot.objects import HeapObject, Site

FIRST_KEPT = 150
LAST_KEPT = 50


class Reason(StrEnum):
    """The part of a value before the colon is the action."""

    PRETENURED = "allocated:pretenured"
    LARGER_THAN_EDEN = "allocated:larger-than-eden"
    HALF_OF_EDEN = "allocated:half-of-eden"
    EDEN_FULL = "allocated:eden-full"
    SPARE_SURVIVOR = "allocated:spare-survivor"
    HUMONGOUS = "allocated:humongous"
    BELOW_THRESHOLD = "copied:below-threshold"
    OLD_REGION_COLLECTED = "copied:old-region"
    HUMONGOUS_MOVED = "copied:humongous"
    MAX_THRESHOLD = "promoted:max-threshold"
    DYNAMIC_THRESHOLD = "promoted:dynamic-threshold"
    OVERFLOW = "promoted:overflow"
    COMPACTED = "promoted:compacted"
    EVACUATION_FAILED = "promoted:in-place"
    OLD_FULL = "kept:old-full"
    AWAITS_FINALIZER = "kept:awaits-finalizer"
    WEAK = "cleared:weak"
    SOFT_IDLE = "cleared:soft-idle"
    SOFT_LAST_RESORT = "cleared:soft-last-resort"
    PHANTOM = "cleared:phantom"
    FINALIZED = "finalized:unreachable"
    UNREACHABLE = "freed:unreachable"
    SWEPT = "freed:swept"
    EAGER_RECLAIM = "freed:eager-reclaim"
    REGION_DEAD = "freed:dead-region"
    MARKED_DEAD = "freed:marked-dead"

    @cached_property
    def action(self) -> str:
        return self.partition(":")[0]

    @property
    def why(self) -> str:
        return self.partition(":")[2]


class PauseKind(StrEnum):
    YOUNG = "young"
    FULL = "full"
    CONCURRENT_START = "concurrent-start"
    MIXED = "mixed"
    INITIAL_MARK = "initial-mark"  # of CMS, which unlike G1 collects nothing in it
    REMARK = "remark"
    CLEANUP = "cleanup"


YOUNG_KINDS = (PauseKind.YOUNG, PauseKind.CONCURRENT_START, PauseKind.MIXED)
"""The kinds that a log lists as `Pause Young`."""


class Cause(StrEnum):
    EDEN_FULL = "eden-full"
    EXPLICIT = "explicit"
    OLD_FULL = "old-full"
    LARGER_THAN_EDEN = "larger-than-eden"
    OLD_NEARLY_FULL = "old-nearly-full"
    OLD_GREW = "old-grew"
    GUARANTEE = "guarantee"
    PROMOTION_FAILED = "promotion-failed"
    LAST_RESORT = "last-resort"
    # Parallel's own.
    NEXT_PROMOTION = "next-promotion"
    BEFORE_FULL = "before-full"
    OVERHEAD = "overhead"
    # Those of CMS.
    OLD_OCCUPIED = "old-occupied"
    OLD_SHORT_OF_ROOM = "old-short-of-room"
    # G1's own.
    PREVENTIVE = "preventive"
    OCCUPANCY = "occupancy"
    NO_FREE_RUN = "no-free-run"
    MARKING_ENDED = "marking-ended"
    EVACUATION_FAILED = "evacuation-failed"


class Move(NamedTuple):
    """What befell the objects of one `new` that had the same age. `age` is the age before the move."""

    reason: Reason
    site: Site
    type_name: str
    age: int
    objects: int
    size: int
    through_old: bool = False
    """The young collection reached them only from the old generation, which it takes to be alive."""


class Pause(NamedTuple):
    number: int
    kind: PauseKind
    cause: Cause
    line: int
    request: int
    """The size of the allocation that set it off, or 0."""
    before: Usage
    after: Usage
    threshold: int
    next_threshold: int
    expected_promotion: int
    moves: tuple[Move, ...] = ()
    failure: Cause | None = None
    """Why a young collection was refused or did not finish."""
    dead_space: int = 0
    start_ms: float = 0
    """Like `ms`, its length, this is made up."""
    ms: float = 0
    details: object = None
    """What only one collector records, in a type of its own."""
    is_at_exit: bool = False
    """The JVM needed room to report an error or to shut down."""

    def __hash__(self) -> int:
        return self.number

    @property
    def is_full(self) -> bool:
        return self.kind is PauseKind.FULL


OVERFULL = "overfull"
"""The reason for uncertainty when a full collection has to leave objects in eden."""
NEW_POLICY = "new-policy"
"""The reason when a release follows rules that are not modelled."""


class Uncertainty(NamedTuple):
    """The number of the pause from which a real run may differ, and why."""

    pause: int
    reason: str


def tally(reason: Reason, objects: Iterable[HeapObject], through_old: bool = False) -> list[Move]:
    if not objects:
        return []
    return [
        Move(reason, total.site, total.klass.name, total.age, total.count, total.size, through_old)
        for total in totals_of(objects)
    ]


class History:
    """Pauses, and the moves between them. Of a long run it keeps the beginning and the end."""

    def __init__(self) -> None:
        self.first: list[Pause | Move] = []
        self.last: deque[Pause | Move] = deque(maxlen=LAST_KEPT)
        self.total = 0

    @property
    def events(self) -> list[Pause | Move]:
        return [*self.first, *self.last]

    @property
    def pauses(self) -> list[Pause]:
        return [each for each in self.events if isinstance(each, Pause)]

    @property
    def omitted(self) -> int:
        return self.total - len(self.first) - len(self.last)

    def add(self, event: Pause | Move) -> None:
        self.total += 1
        (self.first if len(self.first) < FIRST_KEPT else self.last).append(event)

    def note(self, reason: Reason, obj: HeapObject) -> None:
        """Records a move outside any pause. It joins a like move made since the last pause."""
        kept = self.last or self.first
        for index in range(-1, -min(len(kept), 8) - 1, -1):
            earlier = kept[index]
            if isinstance(earlier, Pause):
                break
            if earlier.site is obj.site and earlier.reason is reason and earlier.type_name == obj.klass.name:
                kept[index] = Move(*earlier[:4], earlier.objects + 1, earlier.size + obj.size)
                return
        self.add(Move(reason, obj.site, obj.klass.name, obj.age, 1, obj.size))
