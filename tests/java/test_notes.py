from pathlib import Path

import pytest

from studyjvm.simulator.java.notes import CAUSES, Note
from studyjvm.text.language import Language
from studyjvm.text.messages import Messages
from studyjvm.verify import programs
from tests.java.running import outcome_of
from tests.jdks import each_jdk, real_jdk

FINALIZABLE = 'class A { protected void finalize() { System.out.println("gone"); } }\n'
SILENT = "static int runs; class A { protected void finalize() { runs++; } }\n"
HOLDER = "record Holder(Object held) { Holder() { this(new Object()); } }"
TWO_THREADS = "static int n; Thread a = new Thread(() -> n++), b = new Thread(() -> n *= 2);"
HOT_LOOP = "for (int i = 0; i < 99_999; i++) { }"
READS_MESSAGE = "try { %s; } catch (RuntimeException e) { e.getMessage(); }"
COLLECTS_BY_ALLOCATING = """var q = new ReferenceQueue(); var r = new WeakReference(new int[0], q);
    for (int i = 0; i < 9; i++) { var garbage = new byte[1 << 20]; }"""
REFILLED_ARRAY = """
    int[] cells = null;
    for (int pass = 1; pass <= 2; pass++) {
        cells = new int[9_000_000];
        for (int k = 0; k < 99_999; k++) %s;
        System.out.println("pass " + pass);
    }
    static void fill(int[] cells, int k) { cells[k] = k; }
"""


def notes_of(source, **options):
    noise = outcome_of(source, **options).notes
    return {note.key.removeprefix("java.varies-"): " ".join(note.affects) for note in noise}


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        (f'{FINALIZABLE}new A(); System.gc(); Thread.sleep(100); System.out.println("end");', []),
        (f"{FINALIZABLE}new A(); System.gc(); System.out.println(); Thread.sleep(9);", ["finalizer-race"]),
        (f"{SILENT}new A(); System.gc(); System.gc(); Thread.sleep(100);", ["finalizer-race"]),
        (f"{FINALIZABLE}new A(); new A(); System.gc(); Thread.sleep(100);", ["finalizer-order"]),
        (
            "var q = new ReferenceQueue(); var r = new WeakReference(new int[0], q); System.gc(); q.poll();",
            ["queue-race"],
        ),
        (f"{COLLECTS_BY_ALLOCATING} q.poll();", ["queue-race"]),
        (f"{COLLECTS_BY_ALLOCATING} Thread.sleep(50); q.poll();", []),
        ("new Thread(() -> System.out.print(1)).start(); System.out.print(2);", ["threads"]),
        ("var t = new Thread(() -> System.out.print(1)); t.setDaemon(true); t.start();", ["daemon-at-exit"]),
        ("new Thread(() -> System.out.print(1)).start(); System.exit(0);", ["daemon-at-exit"]),
        ("Cleaner.create().register(new Object(), () -> { }); System.gc();", ["daemon-at-exit"]),
        ("Cleaner.create().register(new Object(), () -> { }); System.gc(); Thread.sleep(100);", []),
        ("new HashSet<Object>().add(new Object()); new Random(1).nextInt();", []),
        ("System.out.print(new Object());", ["identity-text"]),
        ("new Object().hashCode();", ["identity-hash"]),
        ("for (var each : new HashSet<>(List.of(new Object(), new Object()))) { }", ["hash-order"]),
        ("List.of(new Object()).hashCode();", ["identity-hash"]),
        (f"{HOLDER} new HashSet<>(List.of(new Holder(), new Holder()));", []),
        (
            f"{HOLDER} for (var each : new HashSet<>(List.of(new Holder(), new Holder()))) {{ }}",
            ["hash-order"],
        ),
        (f"{TWO_THREADS} a.start(); b.start(); a.join(); b.join(); System.out.print(n);", ["threads"]),
        (f"{TWO_THREADS} a.start(); a.join(); b.start(); b.join(); System.out.print(n);", []),
        ("Math.hypot(1, 3);", ["last-digit"]),
        (READS_MESSAGE % "new TreeMap<>().put(null, 1)", ["missing-message"]),
        (READS_MESSAGE % "System.arraycopy(new int[1], 0, new int[1], 0, 2)", ["missing-message"]),
        (READS_MESSAGE % "Optional.of(null)", []),
        (READS_MESSAGE % "((String) null).length()", []),
        ("try { new TreeMap<>().put(null, 1); } catch (NullPointerException e) { }", []),
        (
            "Math.pow(2, 70); Math.pow(10, 9); Math.pow(0.1, 2); Math.cbrt(3375); Math.sqrt(2); Math.log(0);",
            [],
        ),
        ("Stream.of(1).forEach(each -> { });", []),
        ("Runnable task = () -> { }; task.getClass().getName();", ["class-name"]),
        ("Math.random(); System.nanoTime();", ["random", "time"]),
        (f"var dead = new Object(); {HOT_LOOP} System.gc();", ["compiled"]),
        (f"var used = new Object(); {HOT_LOOP} System.gc(); used.getClass();", []),
        (f"var x = new Object(); {HOT_LOOP} System.gc(); x = new Object(); x.getClass();", ["compiled"]),
        (f"var x = new Object(); {HOT_LOOP} try {{ System.gc(); }} catch (Error e) {{ x.getClass(); }}", []),
        (f"static Object kept; var x = new Object(); kept = x; {HOT_LOOP} System.gc();", []),
        (
            "int n = 0; for (int i = 0; i < 6000; i++) try { n /= n; } catch (Exception e) { }",
            ["compiled-throw"],
        ),
    ],
)
def test_says_what_would_differ_between_real_runs(source, causes):
    assert list(notes_of(source)) == causes


@pytest.mark.parametrize("ending", ["", "System.exit(0);"])
def test_a_finalizer_that_is_due_at_exit_runs_with_a_note(ending):
    source = f"{FINALIZABLE}new A(); System.gc(); {ending}"
    assert outcome_of(source, 8).stdout == "gone\n"
    assert notes_of(source, jdk=8) == {"finalizer-at-exit": "output fate"}
    assert notes_of(f"{SILENT}new A(); System.gc(); {ending}") == {"finalizer-at-exit": "fate"}


@pytest.mark.parametrize("body", ["cells[k] = k", "fill(cells, k)"])
def test_compiled_code_may_free_an_array_in_time_for_the_next(body):
    source, heap = REFILLED_ARRAY % body, ["-Xms64m", "-Xmx64m"]
    assert outcome_of(source, flags=heap).error == "OutOfMemoryError"
    assert notes_of(source, flags=heap) == {"compiled": "output error counts fate"}
    assert notes_of(source, flags=[*heap, "-Xint"]) == {}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("cause", CAUSES)
def test_every_note_names_the_results_that_may_change(cause, language):
    messages = Messages(language)
    sentence = messages.say(Note.of(f"java.varies-{cause}", CAUSES[cause], line=1))
    assert all(messages(f"java.aspect-{aspect}") in sentence for aspect in CAUSES[cause])


@pytest.mark.jdk
@each_jdk
@pytest.mark.parametrize("name", ["FinalizerAtExit", "HotLoopFreesOldArray"])
def test_a_real_jvm_differs_only_where_a_note_says_so(name, version):
    source = (Path(__file__).parent / "noted" / f"{name}.java").read_text(encoding="utf-8")
    flags = source.partition("\n")[0].split()[3:]
    with programs.compiled(real_jdk(version), [source]) as (program,):
        for mode in [], ["-Xint"]:
            real = programs.run(program, [*flags, *mode])
            simulated = outcome_of(source, version, [*flags, *mode])
            noted = {aspect for note in simulated.notes for aspect in note.affects}
            assert real.stdout == simulated.stdout or "output" in noted
            assert real.error == simulated.error or "error" in noted
