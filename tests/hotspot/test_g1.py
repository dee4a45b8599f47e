"""G1's rules, one at a time, and what must hold of its heap after every pause."""

from random import Random

import pytest

from studyjvm.bank.simulated_answer import Ask, solve
from studyjvm.errors import UserError
from studyjvm.figures.blocks import Prose
from studyjvm.figures.collections import collection_story
from studyjvm.figures.gc_log import explained_log
from studyjvm.simulator.hotspot.gc.events import Reason
from studyjvm.simulator.hotspot.gc.log_writer import log_under
from studyjvm.simulator.hotspot.gc.perturbations import CLEAN_START
from studyjvm.simulator.hotspot.gc.region_map import Role
from studyjvm.simulator.hotspot.profiles import JDKS
from studyjvm.simulator.hotspot.reachability import Graph
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import configure
from studyjvm.simulator.run import Hooks
from studyjvm.simulator.simulation import Simulation
from studyjvm.verify.comparison import without_hashes
from tests.hotspot.g1_programs import all_logs, random_case
from tests.hotspot.heap_recordings import recorded
from tests.hotspot.running import place, reasons, source_of
from tests.sampling import IS_THOROUGH

FIXED = "-Xms32m -Xmx32m -Xmn8m"
YOUNG_PAUSE = "for (int i = 0; i < 24; i++) { sink = new byte[256 * KB]; sink = null; }"


def simulation(statements, flags=FIXED, jdk=21):
    return Simulation.of(source_of(statements), jdk, ["-XX:+UseG1GC", *flags.split()])


def ran(statements, flags=FIXED, jdk=21):
    return simulation(statements, flags, jdk).run()


def kinds(run):
    return " ".join(pause.kind for pause in run.heap.all_pauses)


@pytest.mark.parametrize(
    ("jdk", "flags", "region_mb"),
    [
        (17, "-Xmx2g", 1),
        (17, "-Xmx3g", 2),
        (11, "-Xms3g -Xmx3g", 1),
        (8, "-Xms4095m -Xmx4095m", 1),
        (8, "-Xmx1g -XX:G1HeapRegionSize=64m", 32),
        (11, "-Xmx1g -XX:G1HeapRegionSize=3m", 2),
        (21, "-Xmx1g -XX:G1HeapRegionSize=3m", 4),
        (21, "-Xmx200g", 32),
    ],
)
def test_region_size(jdk, flags, region_mb):
    assert configure(jdk, ["-XX:+UseG1GC", *flags.split()]).sizes.region == region_mb * MB


def test_only_more_than_half_a_region_is_humongous():
    run = ran("a = new byte[512 * KB - 16]; b = new byte[512 * KB - 15];")
    assert (place(run, "a"), place(run, "b")) == ("eden", "humongous")


def test_a_young_pause_reclaims_dead_humongous_arrays_of_primitives_only():
    run = ran(f"a = new long[MB / 8]; b = new Object[MB / 4]; a = b = null; {YOUNG_PAUSE}")
    assert reasons(run, "a") == [Reason.HUMONGOUS, Reason.EAGER_RECLAIM]
    assert reasons(run, "b") == [Reason.HUMONGOUS]


@pytest.mark.parametrize("jdk", JDKS)
def test_after_a_full_collection_only_jdk_8_still_reclaims_eagerly(jdk):
    run = ran(f"a = new byte[3 * MB]; System.gc(); a = null; {YOUNG_PAUSE * 2}", jdk=jdk)
    assert run.heap.young_count and (Reason.EAGER_RECLAIM in reasons(run, "a")) == (jdk == 8)


def test_a_young_pause_clears_no_weak_reference_to_a_humongous_array():
    run = ran(f"""var small = new WeakReference<>(new byte[KB]);
        var large = new WeakReference<>(new byte[MB]);
        {YOUNG_PAUSE} System.out.print((small.get() == null) + " " + (large.get() == null));
        System.gc(); System.out.print(" " + (large.get() == null));""")
    assert run.outcome.stdout == "true false true"


@pytest.mark.parametrize(("jdk", "megabytes"), [(8, 18), (11, 18), (17, 16), (21, 17), (25, 17)])
def test_the_largest_array_in_twenty_megabytes(jdk, megabytes):
    fits, fails = (
        ran(f"a = new byte[{n} * MB];", "-Xms20m -Xmx20m", jdk) for n in (megabytes, megabytes + 1)
    )
    assert (fits.outcome.error, fails.outcome.error) == (None, "OutOfMemoryError")
    assert kinds(fails).endswith("young full full")


@pytest.mark.parametrize("jdk", JDKS)
def test_a_cycle_leads_to_mixed_pauses_that_win_back_old_regions(jdk):
    run = ran(
        f"""Object[] kept = new Object[54]; a = kept;
        for (int i = 0; i < 54; i++) kept[i] = new byte[300 * KB];
        System.gc();
        for (int i = 0; i < 54; i++) if (i % 3 > 0) kept[i] = null;
        for (int n = 0; n < 9; n++) {YOUNG_PAUSE}""",
        jdk=jdk,
    )
    assert "concurrent-start young remark cleanup young mixed" in kinds(run)
    assert run.heap.collector.region_map().counts["old"] < 12
    assert run.heap.certain_until.reason == "concurrent-cycle"


# The young pauses of real JDKs. On 21 and 25 the class archive leaves an old region that is all but empty.
@pytest.mark.parametrize(("jdk", "cycles", "pauses"), [(11, 5, 5), (17, 5, 6), (21, 1, 2), (25, 1, 2)])
def test_one_sparse_old_region_holds_off_the_next_cycle_until_a_mixed_pause(jdk, cycles, pauses):
    run = ran(
        "for (int i = 0; i < 12; i++) { a = new Object[] {a, new byte[MB]}; Thread.sleep(200); }", jdk=jdk
    )
    assert (kinds(run).count("remark"), run.heap.young_count) == (cycles, pauses)


def test_what_dies_after_marking_began_outlives_the_cycle():
    run = ran(
        f"""a = new Object[2 * MB]; b = new Object[MB]; b = null; c = new byte[4 * MB]; a = null;
        {YOUNG_PAUSE} {YOUNG_PAUSE}""",
        jdk=11,
    )
    first_cycle = [move for pause in run.heap.history.pauses[:4] for move in pause.moves]
    assert [move.site.name for move in first_cycle if move.reason is Reason.REGION_DEAD] == ["b"]


def test_a_referent_that_is_taken_during_marking_stays_alive():
    run = ran(
        f"""var weak = new WeakReference<>(a = new Object[2 * MB]); System.gc(); a = null;
        c = new byte[6 * MB]; b = weak.get(); {YOUNG_PAUSE} {YOUNG_PAUSE}""",
        jdk=11,
    )
    assert "remark" in kinds(run) and place(run, "b") == "humongous"


def test_an_explicit_collection_may_be_concurrent():
    run = ran("System.gc();", f"{FIXED} -XX:+ExplicitGCInvokesConcurrent")
    assert kinds(run) == "concurrent-start remark cleanup"


# The figures are those of real JVMs with one GC thread, on a machine with 16 GB.
@pytest.mark.parametrize(
    ("jdk", "totals"), [(8, "256 557 8"), (11, "256 557 8"), (17, "260 560 20"), (21, "258 558 8")]
)
def test_the_default_heap_grows_for_an_array_and_shrinks_after_a_full_collection(jdk, totals):
    total = 'System.out.print(Runtime.getRuntime().totalMemory() / MB + " ");'
    run = ran(
        f"{total} b = new byte[5 * MB]; a = new byte[300 * MB]; {total} a = b = null; System.gc(); {total}",
        "",
        jdk,
    )
    assert run.outcome.stdout.strip() == totals


@pytest.mark.parametrize(
    ("flags", "reason"), [("-Xms32m -Xmx32m", "eden-resized"), ("-Xms32m -Xmx64m -Xmn8m", "heap-resized")]
)
def test_certainty_ends_where_a_size_follows_the_clock(flags, reason):
    assert ran(YOUNG_PAUSE * 3, flags).heap.certain_until == (1, reason)


def test_output_that_turns_on_timing_is_noted():
    made = simulation(
        """for (int i = 0; i < 300; i++) sink = new byte[256 * KB];
        System.out.print(Runtime.getRuntime().totalMemory());""",
        "-Xms32m -Xmx256m",
    )
    assert any("output" in note.affects for note in made.notes(made.run()))


def test_survivors_that_all_but_fill_a_region_are_noted():
    made = simulation(
        f"a = new byte[475 * KB]; b = new byte[475 * KB]; {YOUNG_PAUSE * 2}", "-Xms32m -Xmx32m -Xmn10m"
    )
    assert "g1.noise-regions" in [note.key for note in made.notes(made.run())]


def test_a_long_run_that_would_pause_on_a_smaller_machine_is_noted():
    made = simulation("for (int i = 0; i < 70_000; i++) sink = new byte[200];", "-Xms256m -Xmx256m")
    run = made.run()
    assert not run.heap.all_pauses and "run.noise-counts" in [note.key for note in made.notes(run)]


def test_a_simulated_question_has_no_key_from_beyond_certainty():
    flags = ["-XX:+UseG1GC", *FIXED.split()]
    assert solve("q", Ask("space", "a"), source_of("a = new byte[MB];"), 21, flags).answer == "humongous"
    with pytest.raises(UserError) as caught:
        solve("q", Ask("error", ""), source_of("a = new byte[20 * MB];"), 21, flags)
    assert caught.value.message.key == "simulated.timing"


def test_programs_about_references_print_what_they_do_under_serial():
    for case in recorded("programs")[:: 1 if IS_THOROUGH else 15]:
        flags = ["-XX:+UseG1GC", *(flag for flag in case["flags"] if "Serial" not in flag)]
        outcome = Simulation.of(case["source"], case["jdk"], flags).run().outcome
        assert case["stdout"] in (None, without_hashes(outcome.stdout)), case["id"]
        assert outcome.error == case["error"], case["id"]


def test_a_heap_of_one_region_has_no_clean_start():
    with pytest.raises(UserError) as caught:
        simulation("", "-Xmx32m -XX:G1HeapRegionSize=32m", 11).starting(CLEAN_START).run()
    assert caught.value.message.key == "flags.heap-too-small"


def check_heap(state):
    heap = state.heap
    regions, picture = heap.collector.regions, heap.collector.region_map()
    assert picture.regions_with(Role.FREE) == regions.free
    assert picture.regions_with(Role.UNCOMMITTED) == regions.total - regions.committed
    assert heap.total_memory() == regions.committed * regions.size
    listed = []
    for space, members in regions.of.items():
        assert picture.counts[space] == sum(region.span for region in members.values())
        for region in members.values():
            assert sum(obj.size for obj in region.objects) <= region.live <= region.used <= region.capacity
            assert all(obj.space is space for obj in region.objects)
            listed += region.all_objects()
    assert len(listed) == len(set(listed))
    assert {obj for obj in Graph(state.roots()).reached_by if obj.site.name} <= set(listed)


def test_random_programs_keep_the_heap_sound_and_every_pause_can_be_told(messages):
    seen = set()
    for seed in range(400 if IS_THOROUGH else 12):
        random = Random(seed)
        source, flags = random_case(random, is_wild=True)
        made = Simulation.of(source, random.choice(JDKS), flags, is_generated=True)
        try:
            run = made.run(Hooks(after_collection=lambda state, _: check_heap(state)))
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
        for pause in run.heap.history.pauses[-8:]:
            assert str(collection_story(messages, made.vm, pause))
        assert str(Prose(explained_log(messages, log_under(run.heap, *all_logs(made.vm.profile.jdk)), 4)))
        seen.update(run.heap.counts)
    assert len(seen) >= (6 if IS_THOROUGH else 5)


def test_a_region_that_another_threads_copy_buffer_decides_is_noted():
    """A real JDK 11 leaves 14 old regions or 15, by chance."""
    source, flags = random_case(Random(20032))
    made = Simulation.of(source, 11, flags)
    assert "g1.noise-regions" in [note.key for note in made.notes(made.run())]


@pytest.mark.parametrize(
    ("seed", "jdk"),
    [
        pytest.param(20113, 25, id="the largest survivor misses a region, in one run of 150"),
        pytest.param(31064, 17, id="the JVM's objects crowd a survivor out, in one run of ten"),
        pytest.param(42183, 11, id="they crowd one out of each destination, in every other run"),
        pytest.param(42481, 25, id="one thread copies an array's elements in another order"),
        pytest.param(53157, 11, id="one thread copies the JVM's objects last"),
        pytest.param(64468, 25, id="another array finds room in the survivor region"),
        pytest.param(64470, 25, id="small arrays fill the ends of the regions"),
    ],
)
def test_a_region_that_the_order_of_copying_decides_is_noted(seed, jdk):
    """On these programs a real JDK ends a pause with one old region more or fewer."""
    source, flags = random_case(Random(seed))
    made = Simulation.of(source, jdk, flags)
    assert "g1.noise-regions" in [note.key for note in made.notes(made.run())]
