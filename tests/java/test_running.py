import sys
import threading

import pytest

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.collectors import with_serial
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.vm import configure_runnable
from studyjvm.simulator.java.program import compile_program
from studyjvm.simulator.java.running import LimitReached, run
from studyjvm.simulator.java.runtime import identity_hashes
from studyjvm.simulator.simulation import Simulation
from tests.java.running import SMALL_HEAP, outcome_of


def small_heap():
    return Heap(configure_runnable(21, with_serial(SMALL_HEAP)))


def test_bare_statements_need_no_class_or_imports():
    source = """
        record Point(int x) { }
        static int calls;
        int twice(int x) { calls++; return 2 * x; }
        var points = new ArrayList<Point>();
        points.add(new Point(twice(args.length)));
        Thread.sleep(1);
        System.out.println(points + args[0]);
    """
    outcome = outcome_of(source, arguments=["好"])
    assert (outcome.stdout, outcome.statics) == ("[Point[x=2]]好\n", {"calls": 1})


def test_spaces_from_a_web_page_count_as_spaces_outside_literals():
    assert outcome_of('\u3000\u3000System.out.print(\xa0"\u3000"\u200b);').stdout == "\u3000"


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("static void test() { }", "end of the file: test();"),
        ("public class Demo { public static void test() { } }", "end of the file: Demo.test();"),
        ('// 注释，\nString s = "，"；', "Line 2: `；` is a full-width"),
    ],
)
def test_says_how_to_mend_what_was_pasted(source, advice, messages):
    with pytest.raises(UserError) as refusal:
        compile_program(source, 21)
    assert advice in messages.say(refusal.value.message)


def test_a_program_starts_afresh_on_each_heap():
    program = compile_program("static int runs; System.out.print(++runs + new Thread().getName());", 21)
    assert [run(program, small_heap()).stdout for _ in range(2)] == ["1Thread-0"] * 2


def test_an_uncaught_error_is_reported_as_by_the_jvm():
    outcome = outcome_of("static int fail() {\nreturn 1 / 0; }\nfail();")
    assert (outcome.error, outcome.error_message, outcome.error_line) == (
        "ArithmeticException",
        "/ by zero",
        2,
    )
    assert outcome.exit_status == 1
    assert outcome.stderr.splitlines() == [
        'Exception in thread "main" java.lang.ArithmeticException: / by zero',
        "\tat Main.fail(Main.java:2)",
        "\tat Main.main(Main.java:3)",
    ]


def test_the_stack_follows_xss_and_leaves_pythons_limit_alone():
    limit = sys.getrecursionlimit()
    source = "static int depth; static void dive() { depth++; dive(); } dive();"
    small, large = (outcome_of(source, flags=[flag]) for flag in ("-Xss256k", "-Xss4m"))
    assert small.error == large.error == "StackOverflowError"
    assert large.statics["depth"] > 16 * small.statics["depth"] > 16_000
    assert sys.getrecursionlimit() == limit


def test_text_that_looks_like_python_stays_text():
    text = "'); import os; print(('{0} #step(m)"
    assert outcome_of(f'int __import__ = 1; System.out.print("{text}" + __import__);').stdout == f"{text}1"


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("try { while (true) { } } finally { System.out.print(0); }", "steps"),
        ("static long f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); } f(99);", "steps"),
        ("while (true) Thread.sleep(1000);", "sleeps"),
        ("Thread.sleep(Long.MAX_VALUE); System.out.print(2);", "waits-forever"),
        ("new Thread(() -> { while (true) { } }).start();", "steps"),
        ("var grid = new int[9999][9999][0];", "steps"),
        ('String line = "x".repeat(999_999); while (true) System.err.print(line);', "output"),
        ('"x".repeat(99_999_999);', "text"),
        ("new ReferenceQueue<Object>().remove();", "waits-forever"),
        ('"aaaa".split("(a+)+b");', "pattern"),
        ('Class.forName("java.sql.Driver");', "machine"),
        ('Class.forName("java.io.File");', "machine"),
    ],
)
def test_a_limit_stops_the_run_and_keeps_its_output(source, limit, messages):
    threads = threading.active_count()
    with pytest.raises(LimitReached) as stop:
        outcome_of(f"System.out.print(1);\n{source}", flags=["-Xmx1g"], step_limit=100_000)
    assert stop.value.message.key == f"java.limit-{limit}"
    assert messages.say(stop.value.message).startswith("Stopped at line 2")
    assert stop.value.outcome.stdout == "1"
    assert threading.active_count() == threads


def test_only_a_program_that_keeps_waking_has_the_low_limit(monkeypatch):
    monkeypatch.setattr("studyjvm.simulator.java.runtime.machine.LOW_STEP_LIMIT", 1000)
    counts = "for (int i = 0; i < 100_000; i++) { } System.out.print(1);"
    assert outcome_of(f"Thread.sleep(1_000_000); {counts}").stdout == "1"
    with pytest.raises(LimitReached) as stop:
        outcome_of("for (int odd = 1; odd != 0; odd += 2) Thread.sleep(1000);")
    assert stop.value.message.values["limit"] == 1000


def test_refuses_to_take_more_real_memory_than_the_limit():
    with pytest.raises(LimitReached) as stop:
        outcome_of("Object[] all = new Object[300_000_000]; all[0] = all;", flags=["-Xmx4g"])
    assert stop.value.message.key == "java.limit-size"


def test_the_hook_sees_each_statement_with_its_variables_and_roots():
    seen = []

    def on_line(machine):
        variables = [(each.name, each.in_scope) for each in machine.frames()[0].variables[1:]]
        seen.append((machine.line(), variables, [each.name for each in machine.roots() if each.target.space]))

    heap = small_heap()
    run(
        compile_program("{ Object gone = new int[1]; }\nint n = 2;\nObject kept = new Object();", 21),
        heap,
        on_line=on_line,
    )
    assert seen == [(1, [], []), (2, [("gone", False)], ["gone"]), (3, [("n", True)], [])]
    (last,) = (each for each in heap.mutator.roots() if each.target.space)
    assert (last.name, last.target.site.name, last.target.site.line) == ("kept", "kept", 3)


def test_freed_objects_lose_their_identity_hashes_and_the_others_keep_them(monkeypatch):
    monkeypatch.setattr(identity_hashes, "_FIRST_PURGE", 10)
    source = """Object[] kept = {new Object(), "literal", Integer.valueOf(1), String.class};
        int before = 0, after = 0;
        for (Object each : kept) before += System.identityHashCode(each);
        for (int i = 0; i < 200; i++) { new Object().hashCode(); if (i % 10 == 0) System.gc(); }
        for (Object each : kept) after += System.identityHashCode(each);
        System.out.print(before == after);"""
    done = Simulation.of(source, 21, ["-XX:+UseSerialGC"]).run()
    assert done.outcome.stdout == "true"
    assert len(done.heap.mutator.hashes) < 50
