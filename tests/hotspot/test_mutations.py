"""Every switch of the release profiles, and every decision of the policy, is held by some test.

Each is changed in turn, and the test that is named for it must then fail.
"""

import pytest

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot import vm
from studyjvm.simulator.hotspot.gc.averages import PromotionAverage
from studyjvm.simulator.hotspot.gc.serial import rules
from studyjvm.simulator.hotspot.gc.serial.policy import Policy
from studyjvm.simulator.hotspot.gc.serial.spaces import Spaces
from studyjvm.simulator.hotspot.layout import Packing
from studyjvm.simulator.hotspot.profiles import PROFILES
from tests.cli import test_unconfirmed_jdks
from tests.figures import test_gc_log
from tests.hotspot import (
    test_collections,
    test_flags,
    test_layout,
    test_mark_word,
    test_production_flags,
    test_recorded_growth,
    test_recorded_heaps,
    test_recorded_threads,
    test_start_up,
    test_tutorial_flags,
)
from tests.hotspot.heap_recordings import recorded
from tests.java import inner_classes, test_shapes

growth = test_recorded_growth.test_capacities_counts_and_errors_agree_unless_the_run_is_noisy
clean_runs = test_recorded_heaps.test_every_run_from_a_clean_start
flag_values = test_flags.test_recorded_values_are_refused_as_the_jdk_refused_them_or_by_name
layouts = test_layout.test_every_recorded_layout


def for_each(test, cases):
    return lambda: [test(*case) for case in cases]


def threads(program):
    return for_each(test_recorded_threads.test_collections_and_spaces_agree, [[program]])


_MARKS = [[case] for case in recorded("markword")]
defaults = for_each(
    test_flags.test_defaults_and_the_largest_heap_with_compressed_oops,
    [[case] for case in recorded("flags") if case["kind"] == "defaults"],
)
logs = for_each(test_gc_log.test_a_young_collection_reads_like_a_recorded_one, [[8], [11], [21]])
archived = for_each(test_start_up.test_what_starts_in_old, test_start_up.OLD_AT_START)


def tutorial_flags():
    for_each(test_tutorial_flags.test_a_run_goes_as_on_the_jdk, test_tutorial_flags.SET_BY_FLAGS)()
    for_each(test_tutorial_flags.test_neighbouring_flags_are_refused, test_tutorial_flags.REFUSED)()


SWITCH_TESTS = {
    "rounds_before_checking_minimum": tutorial_flags,
    "trusts_rounded_initial_heap": tutorial_flags,
    "serial_can_scavenge_before_full": tutorial_flags,
    "compact_headers_by_default": test_unconfirmed_jdks.test_an_empty_object_takes_8_bytes_on_27,
    "starts_with_least_heap": test_unconfirmed_jdks.test_26_starts_with_the_least_heap,
    "class_pointers_need_compressed_oops": layouts,
    "packing": layouts,
    "array_base_aligned_to_word": layouts,
    "lock_displaces_mark": for_each(
        test_mark_word.test_recorded_words_decode_to_their_hash_age_and_lock, _MARKS
    ),
    "has_biased_locking": test_mark_word.test_the_bias_bit_goes_with_the_flag_that_turns_biased_locking_on,
    "biased_locking_by_default": defaults,
    "zero_stack_is_default": flag_values,
    "reads_hexadecimal_flags": flag_values,
    "decimals_need_a_point": test_production_flags.test_only_8_wants_a_point_in_a_percentage,
    "every_collector_deduplicates": for_each(
        test_production_flags.test_deduplication_gets_a_note_where_it_could_happen,
        [(21, "churn(1);", True), (17, "churn(1);", False)],
    ),
    "checks_flag_constraints": flag_values,
    "fills_initial_heap": test_flags.test_capacities_match_real_jdks,
    "reserves_old_size": test_flags.test_capacities_match_real_jdks,
    "instances_open_tlabs": threads("InstanceThreads"),
    "sleeping_allocates": threads("SleepingThreads"),
    "has_unified_logging": logs,
    "logs_each_young_space": logs,
    "archives_wide_references": archived,
    "archives_objects_on_windows": archived,
    "has_class_archive": test_flags.test_the_class_archive_leaves_more_of_a_small_metaspace,
    "keeps_unused_outer": for_each(
        test_shapes.test_this0_stays_from_21_only_where_it_is_used, [[inner_classes.DOES_NOT_USE[0]]]
    ),
}
SWITCH_VALUES = {
    name: [False, True] if isinstance(value, bool) else list(Packing)
    for name, value in vars(PROFILES[8]).items()
    if isinstance(value, bool | Packing)
}


def _old_never_shrinks(spaces, grown, resize=Spaces.resize_old):
    before = spaces.old.capacity
    resize(spaces, grown)
    spaces.old.capacity = max(spaces.old.capacity, before)


def _old_shrinks_at_once(spaces, grown, resize=Spaces.resize_old):
    spaces._shrink_percent = 100
    resize(spaces, grown)


# The class and its member, what replaces that, and the test that notices.
RULES = {
    "old never shrinks": (Spaces, "resize_old", _old_never_shrinks, growth),
    "old shrinks at once": (Spaces, "resize_old", _old_shrinks_at_once, growth),
    "old is never resized": (Spaces, "resize_old", lambda spaces, grown: None, growth),
    "young never resizes": (Spaces, "resize_young", lambda spaces: None, growth),
    "nothing is pretenured": (Policy, "pretenures", lambda *_: False, growth),
    "promotion is one age late": (Policy, "is_old_enough", lambda _, age, limit: age > limit, growth),
    "all overflow together": (
        Policy,
        "overflowing",
        lambda _, candidates, room: candidates if sum(obj.size for obj in candidates) > room else [],
        test_collections.test_a_small_object_is_copied_after_a_large_one_overflowed,
    ),
    "the threshold is fixed": (
        Policy,
        "next_threshold",
        lambda _, vm, *__: vm.max_tenuring_threshold,
        clean_runs,
    ),
    "promotion is always safe": (Policy, "promotion_is_safe", lambda *_: True, growth),
    "all of young must fit": (Policy, "promotion_is_safe", lambda _, room, used, __: room >= used, growth),
    "only the average must fit": (
        Policy,
        "promotion_is_safe",
        lambda _, room, __, mean: room >= mean,
        growth,
    ),
    "no deviation is added": (
        PromotionAverage,
        "expected",
        property(lambda self: int(self._mean.value)),
        growth,
    ),
}


@pytest.fixture(autouse=True)
def _no_cached_vms():
    vm._configured.cache_clear()
    yield
    vm._configured.cache_clear()


def test_no_switch_or_decision_is_left_out():
    assert SWITCH_TESTS.keys() == SWITCH_VALUES.keys()
    decisions = {name for name in dir(Policy) if not name.startswith("_")}
    assert decisions == {name for owner, name, _, _ in RULES.values() if owner is Policy}


@pytest.mark.parametrize(
    ("name", "value"), [(name, v) for name in SWITCH_VALUES for v in SWITCH_VALUES[name]]
)
def test_a_switch_cannot_be_the_same_on_every_jdk(monkeypatch, name, value):
    for profile in PROFILES.values():
        monkeypatch.setattr(profile, name, value)
    with pytest.raises((AssertionError, UserError)):
        SWITCH_TESTS[name]()


@pytest.mark.parametrize("value", [False, True])
@pytest.mark.parametrize(
    "name", [name for name, value in rules.RULES[8]._asdict().items() if isinstance(value, bool)]
)
def test_a_switch_of_serial_cannot_be_the_same_on_every_jdk(monkeypatch, name, value):
    for jdk, of_release in rules.RULES.items():
        monkeypatch.setitem(rules.RULES, jdk, of_release._replace(**{name: value}))
    with pytest.raises((AssertionError, UserError)):
        growth()


@pytest.mark.parametrize("mutation", RULES)
def test_a_rule_cannot_be_changed(monkeypatch, mutation):
    owner, name, replacement, test = RULES[mutation]
    monkeypatch.setattr(owner, name, replacement)
    with pytest.raises(AssertionError):
        test()
