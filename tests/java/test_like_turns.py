"""Skipping the like turns of a counted loop changes no result, and lets timing demos finish."""

from random import Random

import pytest

from studyjvm.simulator.java.runtime import like_turns
from studyjvm.simulator.simulation import Simulation
from tests.hotspot.test_clusters import JVMS, NEVER, moves_and_contents
from tests.sampling import sample_size

PROGRAM = """
import java.lang.ref.*;

public class Main {
    static class Node { Node next; Object load; int count; }
    static Node last = new Node(), kept = new Node();
    static Object sink, older;
    static String text = "n" + kept.count;
    static int total, limit = %(turns)d;
    static WeakReference<Object> weak;
    static int[] cells = new int[4];

    static void make() { Node node = new Node(); node.load = new byte[40]; }

    public static void main(String[] args) {
        long local = 0;
        for (%(header)s) { %(body)s }
        System.out.println(total + " " + local + " " + kept.count + " " + cells[1] + " " + limit);
    }
}
"""
HEADERS = ["int i = 0; i < %d; i++", "long i = 1; i <= %d; ++i", "int i = 0; i < limit; i += 1"]
ALIKE = [
    "make();",
    "sink = new byte[24];",
    "kept.load = new Object[] {kept, new Node()};",
    "byte[] stale = new byte[100]; stale[3] = 1;",
    'new StringBuilder().append(text).append("x").toString();',
    "sink = new String(text);",
    "for (int k = 0; k < 3; k++) { if (k == 1) continue; int[] few = new int[k]; }",
    "synchronized (kept) { total = 7; }",
    "total++; total--;",
    "weak = new WeakReference<>(new Node());",
]
UNLIKE = [
    "total++;",
    "local += 2;",
    "kept.count ^= 1;",
    "cells[1]++;",
    "limit--;",
    "older = sink; sink = new byte[16];",
    "last.next = new Node(); last = last.next;",
    "Node node = new Node(); node.next = last; last = node;",
    'System.out.print(".");',
    'System.out.print("");',
    "if (Runtime.getRuntime().freeMemory() < 0) break;",
    "new Object().hashCode();",
    "if (Math.random() < 0.01) total++;",
    "if (System.nanoTime() < 0) total++;",
    "try { cells[4] = 0; } catch (RuntimeException outside) { }",
]


def program(body, header=HEADERS[0], turns=12_000):
    return PROGRAM % {"turns": turns, "header": header.replace("%d", str(turns)), "body": body}


def results(run):
    """All but the made-up times, which may shift by a tick."""
    heap = run.heap
    pauses = [(each.kind, each.cause, each.line, each.before, each.after) for each in heap.all_pauses]
    places = [(root.name, root.target.space, root.target.age) for root in run.variables()]
    return run.outcome[:6], pauses, *moves_and_contents(run), places


@pytest.fixture
def skipped_share(monkeypatch):
    """Checks that a run goes alike with and without skipping, and returns the share of steps saved."""

    def compare(source, jdk, flags):
        simulation = Simulation.of(source, jdk, f"{flags} -Xms8m -Xmx8m -Xmn1m".split())
        monkeypatch.setattr(like_turns, "WARM_UP_STEPS", NEVER)
        plain = simulation.run()
        monkeypatch.setattr(like_turns, "WARM_UP_STEPS", 0)
        quick = simulation.run()
        assert results(quick) == results(plain), (jdk, flags, source)
        assert abs(quick.heap.now_ms - plain.heap.now_ms) <= 1 + len(plain.heap.all_pauses)
        return 1 - quick.outcome.steps / plain.outcome.steps

    return compare


@pytest.mark.parametrize("seed", range(sample_size(1, in_ci=10)))
@pytest.mark.parametrize("buffers", ["-XX:+UseTLAB", "-XX:-UseTLAB"])
def test_skipping_changes_no_result_of_a_random_loop(seed, buffers, skipped_share):
    for jdk, collector in JVMS:
        random = Random(f"{seed} {jdk} {collector} {buffers}")
        source = program(" ".join(random.sample(ALIKE, 3)), random.choice(HEADERS))
        assert skipped_share(source, jdk, f"-XX:+Use{collector}GC {buffers}") > 0.3, source


@pytest.mark.parametrize("statement", UNLIKE)
def test_a_turn_that_leaves_a_trace_is_never_skipped(statement, skipped_share):
    source = program(f"{statement} make();", HEADERS[2], turns=4000)
    assert skipped_share(source, 21, "-XX:+UseSerialGC") == 0


@pytest.mark.parametrize("body", ["if (i == 3000) total = 1;", "i += 0;", "sink = new int[i & 1];"])
def test_a_body_that_names_its_counter_is_never_skipped(body, skipped_share):
    assert skipped_share(program(body, turns=4000), 21, "-XX:+UseSerialGC") == 0


def test_a_state_that_settles_late_is_skipped_from_then_on(skipped_share):
    source = program("if (total < 2000) total++; make();", turns=30_000)
    assert skipped_share(source, 8, "-XX:+UseParallelGC") > 0.5


@pytest.mark.parametrize(("jdk", "collector"), JVMS)
def test_a_loop_notices_when_a_collection_clears_its_reference(jdk, collector, skipped_share):
    body = (
        "if (weak == null || weak.get() == null) { total++; weak = new WeakReference<>(new Node()); } make();"
    )
    assert skipped_share(program(body, turns=30_000), jdk, f"-XX:+Use{collector}GC") > 0.3


def test_another_thread_still_gets_its_turns():
    source = """static volatile int seen; static int copy;
        new Thread(() -> { try { Thread.sleep(3); } catch (Exception e) { } seen = 1; }).start();
        for (int i = 0; i < 1_000_000; i++) if (seen == 1) copy++;
        System.out.println(copy > 100_000);"""
    assert Simulation.of(source, 21).run().outcome.stdout == "true\n"


def test_a_hundred_million_temporaries_fill_eden_as_often_as_their_bytes_say():
    source = program("make();", turns=100_000_000)
    run = Simulation.of(source, 8, ["-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-Xmn500m"]).run()
    node_bytes, array_bytes, eden_bytes = 24, 56, 400 << 20
    assert run.heap.young_count == 100_000_000 * (node_bytes + array_bytes) // eden_bytes


def test_a_loop_that_times_the_jit_ends_and_takes_time():
    source = """long start = System.currentTimeMillis();
        for (int i = 0; i < 2_000_000_000; i++)
            for (int k = 2; k <= Math.sqrt(97); k++) if (97 % k == 0) break;
        System.out.println(System.currentTimeMillis() - start > 1000);"""
    assert Simulation.of(source, 17).run().outcome.stdout == "true\n"


def test_skipped_turns_do_not_age_a_soft_reference():
    source = """SoftReference<Object> soft = new SoftReference<>(new Object());
        for (long i = 0; i < 100_000_000_000L; i++) { }
        System.gc();
        System.gc();
        System.out.println(soft.get() != null);"""
    assert Simulation.of(source, 21, ["-Xmx20m"]).run().outcome.stdout == "true\n"


def test_a_program_that_only_computes_is_not_said_to_sleep():
    source = "for (int round = 1; round > 0; round++) for (long i = 0; i < 100_000_000_000L; i++) { }"
    run = Simulation.of(source, 21, step_limit=1_000_000).run_to_limit()
    assert run.limit.message.key == "java.limit-steps"


def test_a_skipped_loop_is_still_known_to_be_compiled():
    source = """byte[] unused = new byte[1 << 20];
        for (int i = 0; i < 5_000_000; i++) new Object();"""
    run = Simulation.of(source, 21, ["-XX:+UseSerialGC", "-Xmx20m"]).run()
    assert run.outcome.steps < 5_000_000
    assert "java.varies-compiled" in [note.key for note in run.outcome.notes]
