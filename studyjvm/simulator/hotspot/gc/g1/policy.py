"""How large the young generation may get, and when a pause comes early. See `g1Policy.cpp`."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import ceil

from studyjvm.simulator.hotspot.gc.g1.records import Targets
from studyjvm.simulator.hotspot.gc.g1.regions import Regions
from studyjvm.simulator.hotspot.gc.g1.rules import rules_of
from studyjvm.simulator.hotspot.gc.g1.sizing import sizes_of
from studyjvm.simulator.hotspot.gc.g1.survival import SurvivalRates
from studyjvm.simulator.hotspot.gc.tenuring import TenuringPolicy
from studyjvm.simulator.hotspot.objects import Space
from studyjvm.simulator.hotspot.releases import value_at
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import Vm

# Milliseconds for each MB copied and for each region, as `g1Analytics.cpp` assumes them by GC threads.
_FIRST_COSTS = {1: (125.83, 0.6), 2: (62.91, 0.4), 4: (31.46, 0.3), 6: (20.97, 0.24), 8: (18.87, 0.2)}
_FIRST_FIXED_MS = 10
# A real JVM then goes by the times that it measured. These are typical of a small program.
_LATER_COSTS = 1.5, 0.01
_LATER_FIXED_MS = 1
_COPY_BUFFER_WASTE = 1.1  # TargetPLABWastePct


class Policy:
    """`young_target` counts eden and survivor regions together."""

    def __init__(self, vm: Vm, regions: Regions, gc_threads: int, slow_pauses: bool) -> None:
        self._vm = vm
        self._sizes = sizes_of(vm)
        self._rules = rules_of(vm.profile.jdk)
        self._regions = regions
        copy_ms, region_ms = value_at(max(gc_threads, 1), _FIRST_COSTS)
        self._costs = copy_ms * self._rules.first_copy_cost_share, region_ms
        self._fixed_ms = _FIRST_FIXED_MS
        self._later_fixed_ms = self._sizes.pause_goal_ms if slow_pauses else _LATER_FIXED_MS
        self._eden_rates = SurvivalRates()
        self._survivor_rates = SurvivalRates()
        self.bytes_by_age: Mapping[int, int] = {}
        """The survivors of the last young pause, which a full collection does not make it forget."""
        self.young_target = 0
        self.plan()

    @property
    def eden_target(self) -> int:
        return self.young_target - len(self._regions.of[Space.SURVIVOR])

    @property
    def targets(self) -> Targets:
        regions = self._regions
        survivors = self._survivors_wanted
        desired = survivors * regions.size * self._vm.target_survivor_percent // 100
        if self._rules.limits_survivors_by_room:
            survivors = min(survivors, regions.available)
        return Targets(self.eden_target, survivors, desired)

    @property
    def threshold(self) -> int:
        room = self._survivors_wanted * self._regions.size
        return TenuringPolicy().next_threshold(self._vm, self.bytes_by_age, room)

    @property
    def occupancy_limit(self) -> int:
        return self._regions.known_to_policy * self._regions.size * self._sizes.occupancy_percent // 100

    def is_over_limit(self, request: int = 0) -> bool:
        return self._regions.occupancy + request > self.occupancy_limit

    def learn(self, eden_shares: Sequence[float], survivor_shares: Sequence[float]) -> None:
        """Takes note of the share of each region that survived a young pause, newest region first."""
        self._eden_rates.record(eden_shares)
        self._survivor_rates.record(survivor_shares)
        self._costs, self._fixed_ms = _LATER_COSTS, self._later_fixed_ms

    def forget_survivor_rates(self) -> None:
        self._survivor_rates = SurvivalRates()

    def plan(self, is_mixed: bool = False) -> None:
        """Sets the young target. Mixed pauses get the smallest, which leaves their time to old regions."""
        regions, rules = self._regions, self._rules
        survivors = len(regions.of[Space.SURVIVOR])
        reserve = ceil(regions.known_to_policy * self._sizes.reserve_percent / 100)
        outside_reserve = max(regions.free - reserve, 0)
        least, most = self._sizes.young.within(regions.known_to_policy)
        if not rules.limits_eden_by_reserve:
            most = min(most, outside_reserve)
        room = regions.free if rules.limits_eden_by_reserve else outside_reserve
        eden = max(least - survivors, 1)
        if not is_mixed:
            larger = range(eden + 1, most - survivors + 1)
            eden += bisect_left(larger, True, key=lambda length: not self._would_fit(length, room))
        if rules.limits_eden_by_reserve:
            eden = max(min(eden, outside_reserve + min(least, ceil(reserve / 2)), regions.free), 1)
        self.young_target = survivors + eden

    def must_collect_before(self, wanted: int) -> bool:
        """Whether taking that many regions might leave too few to copy the young generation into."""
        regions = self._regions
        if not self._rules.collects_preventively or not regions.young or wanted > regions.available:
            return False
        newest_first = reversed(regions.within(Space.SURVIVOR))
        expected = self._eden_rates.total(len(regions.of[Space.EDEN]) + 1) + sum(
            region.used / regions.size * self._survivor_rates.at(place)
            for place, region in enumerate(newest_first)
        )
        return ceil(_COPY_BUFFER_WASTE * expected) > regions.available - wanted

    @property
    def _survivors_wanted(self) -> int:
        return ceil(self.young_target / self._sizes.survivor_ratio)

    def _would_fit(self, eden: int, room: int) -> bool:
        """Whether the survivors of such an eden could be copied within the pause goal, and into `room`."""
        rules, (copy_ms, region_ms) = self._rules, self._costs
        surviving = self._eden_rates.total(eden + 1 if rules.expects_extra_region else eden)
        pause_ms = self._fixed_ms + copy_ms * surviving * self._regions.size / MB + region_ms * eden
        has_room = eden < room and eden + rules.copy_safety_factor * surviving <= room
        return has_room and pause_ms <= self._sizes.pause_goal_ms
