"""What tutorials' programs use: input, reflection, Unsafe, loaders, beans and JOL."""

import re
from pathlib import Path

import pytest

from studyjvm.errors import UserError
from studyjvm.simulator.hotspot.profiles import JDKS
from studyjvm.simulator.simulation import Simulation
from tests.java.running import outcome_of

CASES = sorted((Path(__file__).parent / "cases").glob("*.java"))
SMALL_HEAP = ["-XX:+UseSerialGC", "-Xms20m", "-Xmx20m"]
WITH_UNSAFE = """
import java.lang.reflect.*;
import static java.lang.invoke.MethodHandles.lookup;
import static java.lang.invoke.MethodType.methodType;
import sun.misc.Unsafe;
class Box { int number; String text; }
Field only = Unsafe.class.getDeclaredField("theUnsafe");
only.setAccessible(true);
Unsafe unsafe = (Unsafe) only.get(null);
"""
LENGTH = 'lookup().findVirtual(String.class, "length", methodType(int.class))'
LOADER = "Box.class.getClassLoader()"
WITH_JOL = """
import org.openjdk.jol.info.ClassLayout;
static void show(Object lock) { System.out.print(ClassLayout.parseInstance(lock).toPrintable()); }
"""


def printed(source, jdk=21, flags=SMALL_HEAP, **fields):
    return Simulation.of(source, jdk, flags)._replace(**fields).run().outcome.stdout


def note_keys(source, flags=SMALL_HEAP):
    simulation = Simulation.of(source, 21, flags)
    return {note.key for note in simulation.notes(simulation.run())}


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_prints_what_the_real_jdk_did(path):
    source = path.read_text(encoding="utf-8")
    jdk, flags = re.match(r"// JDK (\d+): ([^(\n]*)", source).groups()
    assert printed(source, int(jdk), flags.split()) == path.with_suffix(".expected").read_text("utf-8")


def test_a_program_reads_its_input():
    source = """Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() * 2 + in.nextLine() + in.next() + in.hasNext());"""
    assert printed(source, standard_input="21 堆\r\nend\n".encode) == "42 堆endfalse\n"


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ('Field.class.getDeclaredField("member");', "reflection"),
        ("Throwable.class.getDeclaredFields();", "reflection"),
        ('Class.forName("java.lang.Class").getDeclaredMethod("find");', "reflection"),
        ('Box.class.getMethod("getClass");', "reflection"),
        ('Class.forName("java.lang.Vm");', "machine"),
        ("unsafe.allocateInstance(Field.class);", "reflection"),
        ("unsafe.allocateInstance(String.class);", "reflection"),
        ("unsafe.allocateInstance(int[].class);", "reflection"),
        ("unsafe.getObject(only, 12L);", "wild-access"),
        ("unsafe.getObject(new Exception(), 12L);", "wild-access"),
        ("unsafe.getLong(0x400000L);", "wild-access"),
        ("unsafe.getLong(unsafe.allocateMemory(7));", "wild-access"),
        ("long at = unsafe.allocateMemory(8); unsafe.freeMemory(at); unsafe.getByte(at);", "wild-access"),
        ("unsafe.copyMemory(0x400000L, unsafe.allocateMemory(8), 8);", "wild-access"),
        ("unsafe.copyMemory(new byte[8], 16, new Box(), 16, 4);", "wild-access"),
        ("unsafe.reallocateMemory(0x400000L, 8);", "wild-access"),
        (
            "var own = java.nio.ByteBuffer.allocateDirect(8); unsafe.invokeCleaner(own); own.get();",
            "wild-buffer",
        ),
        ("unsafe.getInt(new Object[1], 16L);", "wild-access"),
        ("unsafe.putInt(new int[1], 12L, 9);", "wild-access"),
        ("unsafe.getInt(new Box(), 16L);", "wild-access"),
        ("unsafe.putObject(new Box(), 16L, new int[0]);", "wild-access"),
        ('Box.class.getDeclaredField("text").set(new Box(), 1);', "reflective-misuse"),
        ("only.set(null, null);", "reflective-misuse"),
        ('Box.class.getResourceAsStream("Box.class");', "machine"),
        ('new ClassLoader() { { defineClass("A", new byte[1], 0, 1); } };', "machine"),
        ('Class.forName("java.lang.ThreadLocalMap$Entry");', "machine"),
        ('lookup().findVirtual(Class.class, "isProgram", methodType(boolean.class));', "machine"),
        ('lookup().findVirtual(String.class, "reversed", methodType(String.class));', "machine"),
        (f'{LENGTH}.invokeExact("a");', "reflective-misuse"),
        (f"{LENGTH}.invoke(new Box());", "reflective-misuse"),
        (f"Proxy.newProxyInstance({LOADER}, new Class<?>[] {{List.class}}, (p, m, a) -> 0);", "reflection"),
    ],
)
def test_a_program_reaches_nothing_but_its_own_objects(code, limit):
    with pytest.raises(UserError) as stop:
        printed(WITH_UNSAFE + code)
    assert stop.value.message.key == f"java.limit-{limit}"


def test_properties_are_those_of_an_imaginary_machine(monkeypatch):
    monkeypatch.setenv("secret", "value")
    source = """for (String key : "user.home user.name secret".split(" "))
        System.out.println(System.getProperty(key));"""
    assert printed(source).split() == ["/home/student", "student", "null"]
    assert note_keys(source) == {"java.varies-machine"}


def test_jdk_8_frees_a_direct_buffer_through_its_cleaner():
    source = """for (int i = 0; i < 3; i++) {
        ((sun.nio.ch.DirectBuffer) java.nio.ByteBuffer.allocateDirect(2 << 20)).cleaner().clean();
    }"""
    assert outcome_of(source, 8, ["-XX:MaxDirectMemorySize=3m", "-XX:+DisableExplicitGC"]).error is None


def test_finalizers_on_exit_are_disabled_on_8_and_gone_later(messages):
    source = "System.runFinalizersOnExit(true);"
    assert outcome_of(source, 8).error == "UnsupportedOperationException"
    with pytest.raises(UserError) as refusal:
        outcome_of(source, 11)
    assert "Choose --jdk 8" in messages.say(refusal.value.message)


def test_a_logger_writes_records_to_standard_error():
    source = """import java.util.logging.*;
        Logger log = Logger.getLogger("cache");
        log.fine("hidden");
        log.log(Level.WARNING, "{1} holds {0} bytes", new Object[] {1234567, "it"});"""
    outcome = outcome_of(source)
    assert re.fullmatch(
        r"\w+ \d\d, \d+ [\d:]+ [AP]M Main main\nWARNING: it holds 1,234,567 bytes\n", outcome.stderr
    )
    assert [note.key for note in outcome.notes] == ["java.varies-logging"]


def test_a_handler_that_overflows_again_does_not_spoil_the_library():
    source = """static void dive() { try { dive(); } catch (StackOverflowError e) { System.out.print(e); } }
        dive();"""
    outcome = outcome_of(source, flags=["-Xss256k"])
    assert (outcome.stdout, outcome.error) == ("java.lang.StackOverflowError", None)
    assert "counts" in outcome.notes[0].affects


@pytest.mark.parametrize(
    ("jdk", "flags", "is_new"),
    [
        (8, "-XX:+UseG1GC", "true"),
        (17, "-XX:+UseSerialGC", "true"),
        (17, "-XX:+UseG1GC", "false"),
        (17, "-XX:+UseG1GC -XX:-UseCompressedOops", "true"),
        (21, "-XX:+UseSerialGC", "false"),
        (21, "-XX:+UseSerialGC -Xshare:off", "true"),
    ],
)
def test_the_class_archive_brings_interned_strings(jdk, flags, is_new):
    source = """String made = new StringBuilder("j").append("ava").toString();
        System.out.print(made.intern() == made);"""
    assert printed(source, jdk, flags.split()) == is_new


def test_jdk_8_tells_its_limit_on_direct_memory():
    source = "System.out.print(sun.misc.VM.maxDirectMemory());"
    assert outcome_of(source, 8, ["-Xmx20m", "-XX:MaxDirectMemorySize=5m"]).stdout == "5242880"


@pytest.mark.parametrize(
    ("owner", "name", "use", "reason"),
    [
        ("ArrayList", "size", "field.set(new ArrayList<>(), 5)", "reflection"),
        ("ArrayList", "size", "field.get(new Object())", "reflective-misuse"),
        ("String", "value", 'field.getInt("text")', "reflective-misuse"),
        ("String", "hash", "field.getName()", "reflection"),
    ],
)
def test_other_uses_of_the_jdks_fields_stop_the_run(owner, name, use, reason):
    source = f"""import java.lang.reflect.Field;
        Field field = {owner}.class.getDeclaredField("{name}"); field.setAccessible(true); {use};"""
    with pytest.raises(UserError) as stop:
        outcome_of(source, 8)
    assert stop.value.message.key == f"java.limit-{reason}"


def test_jdk_8_has_its_launcher_and_extensions():
    source = """import com.sun.crypto.provider.AESKeyGenerator;
        import sun.misc.Launcher;
        ClassLoader own = Launcher.getLauncher().getClassLoader();
        System.out.println(own == Main.class.getClassLoader());
        System.out.println(new AESKeyGenerator().getClass().getClassLoader() == own.getParent());
        System.out.println(Launcher.class.getClassLoader() + " " + sun.awt.HKSCS.class.getClassLoader());
        System.out.println(Launcher.getBootstrapClassPath().getURLs()[1]);"""
    assert printed(source, 8).split() == ["true", "true", "null", "null", "file:/jdk/lib/rt.jar"]
    with pytest.raises(UserError) as refusal:
        printed(source, 11)
    reason = refusal.value.message.values["reason"]
    assert (reason.key, reason.values["last"]) == ("java.too-old", 8)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('System.getProperty("sun.boot.path");', "machine"),
        ("System.out.println(java.time.LocalDateTime.now());", "time"),
        ("Thread.getAllStackTraces();", "thread-dump"),
        ("System.getProperties().list(System.out);", "machine"),
    ],
)
def test_a_partial_listing_gets_a_note(code, cause):
    assert f"java.varies-{cause}" in note_keys(code)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("new Properties();", "unknown-library-class"),
        ('new java.net.URL("http://localhost");', "unknown-library-class"),
        (
            "abstract class Sum implements java.util.stream.Collector<String, String, String> { }",
            "library-parent",
        ),
        ('new java.nio.charset.Charset("x", null) { };', "library-parent"),
        ("class Empty extends java.util.AbstractMap<String, String> { }", "library-parent"),
        ('try (Stream<String> words = Stream.of("a")) { }', "library-supertype"),
        ("Hashtable<Object, Object> all = System.getProperties();", "library-supertype"),
        ("String text = System.getProperties();", "mismatch"),
        ("new Math();", "private"),
        ("package java.lang; class Own { }", "reserved-package"),
    ],
)
def test_what_the_library_lacks_is_not_blamed_on_the_program(code, reason):
    with pytest.raises(UserError) as refusal:
        printed(code)
    assert refusal.value.message.values["reason"].key == f"java.{reason}"


def test_printing_fails_when_g1_has_no_region_left():
    source = 'System.out.println("before"); byte[] big = new byte[3 << 20]; System.out.println("after");'
    outcome = Simulation.of(source, 21, ["-Xms6m", "-Xmx6m"]).run().outcome
    assert (outcome.stdout, outcome.error) == ("before\n", "OutOfMemoryError")


def test_a_variable_of_a_missing_class_must_be_unused():
    with pytest.raises(UserError) as refusal:
        printed("java.util.zip.ZipInputStream zip; zip = null;")
    assert refusal.value.message.values["reason"].key == "java.unknown-library-class"


@pytest.mark.parametrize(
    ("jdk", "code", "row"),
    [
        (8, "new Exception()", "12 4 (alignment/padding gap)"),
        (21, "new InternalError()", "36 4 (object alignment gap)"),
        (21, "new TreeMap<>()", "40 4 java.util.TreeMap.KeySet TreeMap.navigableKeySet N/A"),
        (21, "new Date()", "12 4 sun.util.calendar.BaseCalendar.Date Date.cdate N/A"),
        (21, 'new ArrayList<>(List.of("a"))', "20 4 java.lang.Object[] ArrayList.elementData [(object)]"),
        (21, "new HashMap<>()", "32 4 float HashMap.loadFactor 0.75"),
        (21, "Size.LARGE", "12 4 int Enum.ordinal 1"),
    ],
)
def test_jol_shows_the_jdks_own_classes(jdk, code, row):
    table = printed(f"{WITH_JOL} enum Size {{ SMALL, LARGE }} show({code});", jdk)
    assert row.split() in [line.split() for line in table.splitlines()]


def test_jol_prints_its_table():
    source = "class Pair { boolean flag = true; long big = 7; int[] few = {1, 2}; } show(new Pair());"
    table = re.sub(r"(class\) +0x)\w+", r"\1", printed(WITH_JOL + source))
    assert [line.rstrip() for line in table.splitlines()] == [
        "Pair object internals:",
        "OFF  SZ      TYPE DESCRIPTION               VALUE",
        "  0   8           (object header: mark)     0x0000000000000001 (non-biasable; age: 0)",
        "  8   4           (object header: class)    0x",
        " 12   1   boolean Pair.flag                 true",
        " 13   3           (alignment/padding gap)",
        " 16   8      long Pair.big                  7",
        " 24   4     int[] Pair.few                  [1, 2]",
        " 28   4           (object alignment gap)",
        "Instance size: 32 bytes",
        "Space losses: 3 bytes internal + 4 bytes external = 7 bytes total",
    ]


@pytest.mark.parametrize(
    ("jdk", "states"),
    [
        (8, ["non-biasable", "biasable", "biased", "hash", "thin lock", "fat lock"]),
        (11, ["biasable", "biasable", "biased", "hash", "thin lock", "fat lock"]),
        (21, ["non-biasable", "non-biasable", "thin lock", "hash", "thin lock", "fat lock"]),
    ],
)
def test_jol_shows_a_lock_growing(jdk, states):
    source = """Object early = new Object();
        Thread.sleep(5000);
        Object lock = new Object();
        show(early);
        show(lock);
        synchronized (lock) { show(lock); }
        lock.hashCode();
        show(lock);
        synchronized (lock) { show(lock); lock.wait(1); show(lock); }"""
    assert re.findall(r"0x\w{16} \(([a-z -]+)", printed(WITH_JOL + source, jdk)) == states


@pytest.mark.parametrize("jdk", JDKS)
def test_jol_sizes_arrays_strings_and_boxes(jdk):
    source = 'show(new int[3]); show("ab"); show(1000L);'
    assert re.findall(r"Instance size: (\d+)", printed(WITH_JOL + source, jdk)) == ["32", "24", "24"]


@pytest.mark.parametrize(
    ("code", "is_race"),
    [
        ("other.start(); x = 1; other.join();", True),
        ("other.start(); int seen = x; other.join(); x += seen;", True),
        ("other.start(); y = 1; other.join();", False),
        ("x = 1; other.start(); other.join();", False),
    ],
)
def test_a_short_silent_race_gets_a_note(code, is_race):
    source = f"static int x, y; Thread other = new Thread(() -> x = 2); {code} System.out.println(x + y);"
    assert ("java.varies-threads" in note_keys(source)) is is_race


@pytest.mark.parametrize(
    ("flags", "is_noted"),
    [("-Xcomp", True), ("-XX:CompileThreshold=1", True), ("-Xcomp -Xint", False), ("-Xmixed", False)],
)
def test_early_compiling_may_free_a_dead_variable(flags, is_noted):
    keys = note_keys("byte[] unused = new byte[1 << 20]; System.gc();", [*SMALL_HEAP, *flags.split()])
    assert ("java.varies-compiled" in keys) is is_noted


def test_no_note_blames_the_compiler_when_it_is_off(messages):
    source = "Object last; for (int i = 0; i < 10_000; i++) last = new byte[2000];"
    simulation = Simulation.of(source, 21, [*SMALL_HEAP, "-Xint"])
    (note,) = simulation.notes(simulation.run())
    assert "JIT" not in messages.say(note)
