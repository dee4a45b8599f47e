"""A run gives the same results with and without the short cuts of long runs, such as clusters."""

from collections import Counter
from random import Random

import pytest

from studyjvm.simulator.hotspot.gc import cards, clusters, heap, long_lived, short_lived
from studyjvm.simulator.hotspot.gc.events import Pause, Reason, tally
from studyjvm.simulator.java.runtime import machine
from studyjvm.simulator.simulation import Simulation
from tests.sampling import sample_size

JVMS = [
    (8, "Serial"),
    (25, "Serial"),
    (8, "Parallel"),
    (21, "Parallel"),
    (8, "ConcMarkSweep"),
    (11, "G1"),
    (21, "G1"),
]
SEEDS = range(sample_size(1, in_ci=12))
NEVER = 10**12
PROGRAM = """
import java.lang.ref.*;
import java.util.*;

public class Main {
    static class Node {
        Node next;
        Object load;
        Node(Node next, Object load) { this.next = next; this.load = load; }
    }
    static List<Node> list = new ArrayList<>();
    static Node chain;
    static Object sink;

    static Node at(int i) { return list.get(i * 7919 %% list.size()); }

    public static void main(String[] args) throws Exception {
        Map<Integer, Object> map = new HashMap<>();
        WeakReference<Object> weak = new WeakReference<>(null);
        Object[] copies = new Object[300];
        list.add(new Node(null, null));
        for (int i = 0; i < 1500; i++) {
            list.add(new Node(null, new byte[%(bytes)d]));
            %(body)s
        }
    }
}
"""
STATEMENTS = [
    (1, "chain = new Node(chain, new long[200]);"),
    (1, "map.put(i, new int[300]);"),
    (1, "sink = new byte[3000];"),
    (1, "new Node(new Node(at(i), new byte[2000]), new Object[] {i});"),
    (1, 'for (int k = 0; k < 3; k++) sink = "n" + i;'),
    (1, "Node ring = new Node(null, new byte[900]); ring.next = ring;"),
    (1, '("s" + i % 40).intern();'),
    (3, "at(i).next = new Node(at(i).next, new byte[500]);"),
    (7, "at(i).next = at(i + 1);"),
    (90, "at(i).load = new byte[700];"),
    (90, "at(i).load = new Object[2];"),
    (11, "if (at(i).load instanceof Object[]) ((Object[]) at(i).load)[0] = new byte[99];"),
    (200, "sink = at(i).load; at(i).load = null;"),
    (200, "list.remove(0);"),
    (300, "map.remove(i / 2);"),
    (400, "if (chain != null) chain.next = null;"),
    (500, "list = new ArrayList<>(list.subList(list.size() / 2, list.size()));"),
    (50, "copies[i % 300] = new Node(at(i), null); System.arraycopy(copies, 0, copies, 1, 299);"),
    (100, "System.out.print(weak.get() == null); weak = new WeakReference<>(at(i).load);"),
    (700, "at(i).load = new WeakReference<>(new byte[50]);"),
    (250, "at(i).load = new byte[600_000];"),
    (130, "System.gc();"),
    (170, "Thread.sleep(2500);"),
]


def random_program(random):
    body = (
        f"if (i % {period} == {random.randrange(period)}) {{ {statement} }}"
        for period, statement in random.sample(STATEMENTS, 9)
    )
    return PROGRAM % {"bytes": random.choice([1000, 3000, 6000]), "body": "\n".join(body)}


def moves_and_contents(run):
    objects = run.heap.objects()
    contents = {
        space: list(tally(Reason.UNREACHABLE, (obj for obj in objects if obj.space is space)))
        for space in run.heap.usage()
    }
    events = [event.moves if isinstance(event, Pause) else event for event in run.heap.history.events]
    return events, run.heap.usage(), contents


def results(simulation):
    run = simulation.run()
    return run.outcome[:6], run.outcome.steps, run.heap.all_pauses, *moves_and_contents(run)


@pytest.fixture
def compare(monkeypatch):
    """Runs a simulation with and without clusters, and returns how many of each kind have been made."""
    made = Counter()
    for kind in clusters.DeadCluster, clusters.LiveCluster:

        def count(self, *arguments, init=kind.__init__):
            made[type(self)] += 1
            init(self, *arguments)

        monkeypatch.setattr(kind, "__init__", count)
    monkeypatch.setattr(long_lived, "CLUSTER_LENGTHS", (2, 40))
    monkeypatch.setattr(long_lived, "_FIRST_TRACES", 0)
    monkeypatch.setattr(short_lived, "SMALLEST_CLUSTER", 2)

    def compare(source, jdk, flags):
        simulation = Simulation.of(source, jdk, flags.split())
        monkeypatch.setattr(machine, "STEPS_BEFORE_CLUSTERS", NEVER)
        monkeypatch.setattr(long_lived, "SMALLEST_STRUCTURE", NEVER)
        monkeypatch.setattr(cards, "CARD_SLOTS", NEVER)
        monkeypatch.setattr(heap, "KEPT_MARKS_FROM", NEVER)
        plain = results(simulation)
        monkeypatch.setattr(machine, "STEPS_BEFORE_CLUSTERS", 0)
        monkeypatch.setattr(long_lived, "SMALLEST_STRUCTURE", 50)
        monkeypatch.setattr(cards, "CARD_SLOTS", 16)
        monkeypatch.setattr(heap, "KEPT_MARKS_FROM", 0)
        assert results(simulation) == plain, (jdk, flags, source)
        return made

    return compare


@pytest.mark.parametrize("seed", SEEDS)
def test_clusters_change_no_result_of_a_random_program(seed, compare):
    for jdk, collector in JVMS:
        random = Random(f"{seed} {jdk} {collector}")
        source, size = random_program(random), random.choice(["6m", "8m", "12m"])
        made = compare(source, jdk, f"-XX:+Use{collector}GC -Xms{size} -Xmx{size}")
    assert len(made) == 2


@pytest.mark.parametrize("seed", SEEDS)
def test_garbage_is_clustered_without_tlabs_too(seed, compare):
    for jdk, collector in JVMS:
        source = random_program(Random(f"unbuffered {seed} {jdk} {collector}")).replace(
            "list.add(new Node(null, new",
            "for (int k = 0; k < 9; k++) new Object();\nlist.add(new Node(null, new",
        )
        made = compare(source, jdk, f"-XX:+Use{collector}GC -Xms12m -Xmx12m -XX:-UseTLAB")
    assert made[clusters.DeadCluster]


def test_a_dead_young_object_still_holds_an_old_one_at_a_remark(compare):
    source = """static Object kept = new byte[11 << 20];
        static void hide(Object old) { Object[] holder = {old}; }
        System.gc();
        hide(kept);
        kept = null;
        for (int i = 0; i < 5000; i++) new Object();
        Thread.sleep(20_000);"""
    assert compare(source, 8, "-XX:+UseConcMarkSweepGC -Xms30m -Xmx30m -Xmn10m")[clusters.DeadCluster]


@pytest.mark.parametrize("flags", ["-XX:+UseParallelGC", "-XX:+UseSerialGC"])
def test_room_in_the_old_generation_can_end_inside_a_young_cluster(compare, flags):
    source = """static Object ballast = new byte[1_500_000];
        static List<Object> kept = new ArrayList<>(2000);
        System.gc();
        for (int i = 0; i < 1000; i++) kept.add(new byte[10_000]);
        System.gc();
        ballast = null;
        System.gc();"""
    assert compare(source, 21, f"{flags} -Xms18m -Xmx18m -Xmn10m")[clusters.LiveCluster]


def test_a_death_march_goes_the_same_way(compare):
    source = """List<Object> kept = new ArrayList<>(30_000);
        while (true) { kept.add(new byte[200]); Object garbage = new byte[40]; }"""
    assert compare(source, 8, "-Xms5m -Xmx5m")[clusters.LiveCluster]


def test_a_mixed_pause_finds_the_references_from_a_cluster(compare):
    source = """static Object[] holders = new Object[200], ballast = new Object[4000];
        static Object sink;
        for (int i = 0; i < 200; i++) holders[i] = new Object[1];
        for (int i = 0; i < 400; i++) holders[i % 200] = new Object[] {new byte[8000], holders[i % 200]};
        System.gc();
        for (int i = 0; i < 4000; i++) {
            ballast[i] = new byte[3000];
            if (i % 20 == 0) ((Object[]) holders[i / 20])[0] = new byte[100];
        }
        ballast = null;
        for (int i = 0; i < 400; i++) sink = new byte[100_000];"""
    flags = "-Xms40m -Xmx40m -Xmn4m -XX:MaxTenuringThreshold=0 -XX:InitiatingHeapOccupancyPercent=30"
    assert compare(source, 21, flags)[clusters.LiveCluster]


@pytest.mark.parametrize(("jdk", "collector"), JVMS)
@pytest.mark.parametrize("spare", ["new byte[900_000]", "new SoftReference<>(new byte[900_000])"])
def test_a_last_resort_goes_the_same_way_after_a_caught_error(compare, jdk, collector, spare):
    source = f"""static Object spare = {spare};
        static Object[] kept;
        for (int round = 0; round < 2; round++) {{
            try {{ while (true) kept = new Object[] {{kept, new byte[40_000]}}; }}
            catch (OutOfMemoryError error) {{ kept = (Object[]) ((Object[]) kept[0])[0]; }}
        }}"""
    compare(source, jdk, f"-XX:+Use{collector}GC -Xms6m -Xmx6m")
