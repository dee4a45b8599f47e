"""Flags that tutorials give, and heaps that their programs fill. Each expected result is a real JDK's."""

import pytest

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.vm import configure_runnable, run_notes
from studyjvm.simulator.simulation import Simulation
from studyjvm.verify.heap_probe import observe_unprobed
from studyjvm.verify.programs import compiled
from tests.hotspot.running import TEXTBOOK, source_of
from tests.jdks import each_jdk, real_jdk

TOTAL = "System.gc(); System.out.print(Runtime.getRuntime().totalMemory() / KB);"
BELOW_MINIMUM = "-Xms20m -Xmx64m -XX:InitialHeapSize="
PASTED = (
    "-XX:InitialHeapSize=33554432 -XX:MaxHeapSize=67108864 -XX:MaxNewSize=22020096 -XX:NewSize=11010048"
    " -XX:MinHeapDeltaBytes=524288 -XX:OldSize=22544384 -XX:+UseParallelGC"
)
NO_SCAVENGE = f"-XX:+UseParallelGC {TEXTBOOK} -XX:-ScavengeBeforeFullGC"
ONE_G1_THREAD = "-XX:+UseG1GC -XX:ParallelGCThreads=1 -Xms10m -Xmx10m"
GROWING_G1 = "-XX:+UseG1GC -XX:ParallelGCThreads=1 -Xms12m -Xmx24m"
NEEDS_MORE_THAN_IS_LEFT = "a = new byte[14 * MB]; System.out.print(Runtime.getRuntime().totalMemory() / MB);"
TAKES_LAST_REGIONS = "System.gc(); byte[] big = new byte[6500 * KB]; a = new int[9];"
PRINTS_FIRST = 'System.gc(); System.out.println("go"); a = new byte[6500 * KB]; a = null; System.gc();'
FILLS_TINY_OLD = """Object head = null;
    for (int i = 0; i < 1_500_000; i++) if (new Node(null) != null && i % 6 == 0) head = new Node(head);"""

# The JDK, the flags and the statements, then the output and the numbers of young and full pauses.
SET_BY_FLAGS = [
    (8, f"-XX:+UseSerialGC {BELOW_MINIMUM}1m", TOTAL, "63360", 0, 1),
    (8, f"-XX:+UseSerialGC {BELOW_MINIMUM}11m", TOTAL, "19968", 0, 1),
    (8, f"-XX:+UseParallelGC {BELOW_MINIMUM}1m", TOTAL, "50176", 1, 1),
    (8, f"-XX:+UseParallelGC {BELOW_MINIMUM}11m", TOTAL, "19968", 1, 1),
    (8, f"-XX:+UseConcMarkSweepGC {BELOW_MINIMUM}11m", TOTAL, "19968", 0, 1),
    (8, f"-XX:+UseG1GC {BELOW_MINIMUM}11m", TOTAL, "12288", 0, 1),
    (11, f"-XX:+UseG1GC {BELOW_MINIMUM}19m", TOTAL, "20480", 0, 1),
    (17, f"-XX:+UseSerialGC {BELOW_MINIMUM}19m", TOTAL, "19968", 0, 1),
    (8, PASTED, TOTAL, "31744", 1, 1),
    (17, PASTED, TOTAL, "31744", 1, 1),
    (8, NO_SCAVENGE, "System.gc();", "", 0, 1),
    (21, NO_SCAVENGE, "System.gc();", "", 0, 1),
    (8, NO_SCAVENGE, "a = new byte[5 * MB]; b = new byte[20 * MB];", "", 1, 2),
    (8, f"-XX:+UseSerialGC {TEXTBOOK} -XX:+ScavengeBeforeFullGC", "System.gc();", "", 0, 1),
    (8, f"-XX:+UseSerialGC {TEXTBOOK} -XX:-ScavengeBeforeFullGC", "System.gc();", "", 0, 1),
]
CASES = [
    *SET_BY_FLAGS,
    (8, "-XX:+UseParallelGC -Xms10m -Xmx10m -Xmn10m -XX:SurvivorRatio=8 -Xint", FILLS_TINY_OLD, "", 3, 3),
    (17, ONE_G1_THREAD, TAKES_LAST_REGIONS, "", 4, 6),
    (11, GROWING_G1, NEEDS_MORE_THAN_IS_LEFT, "24", 2, 1),
    (21, GROWING_G1, NEEDS_MORE_THAN_IS_LEFT, "24", 2, 1),
    (25, GROWING_G1, NEEDS_MORE_THAN_IS_LEFT, "24", 2, 1),
    (21, "-XX:+UseG1GC -Xms16m -Xmx30m", "a = new byte[6 * MB];", "", 1, 0),
    (17, ONE_G1_THREAD, PRINTS_FIRST, "go\n", 2, 3),
]


@pytest.mark.parametrize(("jdk", "flags", "statements", "printed", "young", "full"), CASES)
def test_a_run_goes_as_on_the_jdk(jdk, flags, statements, printed, young, full):
    run = Simulation.of(source_of(statements), jdk, flags.split()).run()
    assert (run.outcome.stdout, run.heap.young_count, run.heap.full_count) == (printed, young, full)


@pytest.mark.jdk
@each_jdk
def test_the_expected_results_are_the_real_jdks(version):
    cases = [case[1:] for case in CASES if case[0] == version]
    with compiled(real_jdk(version), [source_of(case[1]) for case in cases] or [source_of("")]) as programs:
        for (flags, _, *expected), program in zip(cases, programs, strict=False):
            real = observe_unprobed(program, flags.split())
            assert [real.stdout, real.young, real.full] == expected, flags


REFUSED = [
    (8, f"{BELOW_MINIMUM}10m", "flags.minimum-too-large"),
    (8, f"{BELOW_MINIMUM}11m -Xmn4m -XX:+UseSerialGC", "flags.not-modelled"),
    (11, f"{BELOW_MINIMUM}11m", "flags.minimum-too-large"),
    (21, f"{BELOW_MINIMUM}19m", "flags.minimum-too-large"),
    (8, f"{PASTED} -XX:OldSize=8m", "flags.not-modelled"),
    (8, f"{PASTED} -XX:MinHeapDeltaBytes=4m", "flags.not-modelled"),
    (17, "-XX:+UseSerialGC -XX:+ScavengeBeforeFullGC", "flags.not-modelled"),
]


def refusal_of(jdk, flags):
    try:
        configure_runnable(jdk, flags.split())
    except UserError as error:
        return error.message.key


@pytest.mark.parametrize(("jdk", "flags", "key"), REFUSED)
def test_neighbouring_flags_are_refused(jdk, flags, key):
    assert refusal_of(jdk, flags) == key


def test_a_command_for_the_error_is_not_run_and_the_report_says_so():
    vm = configure_runnable(8, ["-XX:OnOutOfMemoryError=restart.sh"])
    assert "flags.no-command" in [note.key for note in run_notes(vm)]


def test_going_on_without_a_free_region_is_noted():
    """A real JVM throws at `System.gc()`, since it cannot resolve the class."""
    statements = """Object[] all = new Object[20];
        try { for (int i = 0; ; i++) all[i] = new byte[600 * KB]; } catch (OutOfMemoryError e) { }
        System.gc();"""
    made = Simulation.of(source_of(statements), 17, ONE_G1_THREAD.split())
    notes = {note.key: note.affects for note in made.notes(made.run())}
    assert "error" in notes["g1.noise-no-region"]


@pytest.mark.parametrize("jdk", [17, 21, 25])
def test_the_regions_of_the_archive_do_not_enlarge_the_young_generation(jdk):
    """Each JDK logs `Eden regions: 6->0(5)`."""
    source = source_of("for (int i = 0; i < 900; i++) a = new byte[10_000];")
    run = Simulation.of(source, jdk, ["-Xms20m", "-Xmx64m", "-XX:NewRatio=2"]).run()
    assert run.heap.all_pauses[0].details.next_targets.eden == 5
