"""Writes the GC log that a JVM's flags ask for: its collector gives the lines, and the flags choose."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter

from studyjvm.simulator.hotspot.collectors import SWITCHES
from studyjvm.simulator.hotspot.gc.heap import Heap
from studyjvm.simulator.hotspot.gc.log import (
    Field,
    LegacyFlags,
    LogLine,
    Part,
    Row,
    date_text,
    log_format,
    made_up_time,
)
from studyjvm.simulator.hotspot.known_flags import COLLECTORS, FLAGS, Status
from studyjvm.simulator.hotspot.log_flags import DECORATORS
from studyjvm.simulator.hotspot.log_request import Output, legacy_file, unified_outputs
from studyjvm.simulator.hotspot.releases import seen_since
from studyjvm.simulator.hotspot.units import MB
from studyjvm.simulator.hotspot.vm import Vm, configure

_NANOS_PER_MS = 1_000_000
_CODE_CACHE = 240 * MB
_DEFAULT_MIN_HEAP = 6_815_736


def written_log(heap: Heap, flags_of: Vm | None = None) -> list[LogLine]:
    """The log of a finished run, or what it would have been under the logging flags of another JVM."""
    vm = flags_of or heap.vm
    lines = _unified(heap, vm) if vm.profile.has_unified_logging else _legacy(heap, vm)
    if vm.flag("PrintCommandLineFlags", 0):
        return [LogLine(_command_line_flags(vm), 0), *lines]
    return list(lines)


def log_under(heap: Heap, *flags: str) -> list[LogLine]:
    """The log of a finished run, had it been given these logging flags as well."""
    return written_log(heap, configure(heap.vm.profile.jdk, (*heap.vm.flags, *flags)))


def log_text(lines: Iterable[LogLine]) -> str:
    return "".join(line.text.removesuffix("\n") + "\n" for line in lines)


def _legacy(heap: Heap, vm: Vm) -> Iterable[LogLine]:
    has_file, details = bool(legacy_file(vm.flags)), bool(vm.flag("PrintGCDetails", 0))
    wanted = LegacyFlags(
        pauses=details or bool(vm.flag("PrintGC", has_file or "-verbose:gc" in vm.flags)),
        details=details,
        ages=bool(vm.flag("PrintTenuringDistribution", 0)),
        heap_at_gc=bool(vm.flag("PrintHeapAtGC", 0)),
        dates=bool(vm.flag("PrintGCDateStamps", 0)),
        uptimes=bool(vm.flag("PrintGCTimeStamps", has_file)),
    )
    is_wanted = wanted.pauses or wanted.ages or wanted.heap_at_gc
    return log_format(vm.collector).legacy(heap, wanted) if is_wanted else ()


def _unified(heap: Heap, vm: Vm) -> Iterator[LogLine]:
    """The console's log, and then each file's."""
    outputs = unified_outputs(vm.flags, bool(vm.flag("PrintGC", 0)), bool(vm.flag("PrintGCDetails", 0)))
    for name, output in outputs.items():
        widths: dict[str, int] = {}
        if not name:
            yield from _decorated(_deprecations(vm), Output(), widths)
        if output.selections:
            takes, lines = cache(output.takes), log_format(vm.collector).unified(heap)
            yield from _decorated((line for line in lines if takes(line.tags, line.level)), output, widths)


def _deprecations(vm: Vm) -> Iterator[LogLine]:
    file = legacy_file(vm.flags)
    for is_used, flag, replacement in (
        (file, "-Xloggc", f"-Xlog:gc:{file}"),
        (vm.flag("PrintGC", 0), "-XX:+PrintGC", "-Xlog:gc"),
        (vm.flag("PrintGCDetails", 0), "-XX:+PrintGCDetails", "-Xlog:gc*"),
    ):
        if is_used:
            yield LogLine((f"{flag} is deprecated. Will use {replacement} instead.",), 0, level="warning")


def _decorated(lines: Iterable[LogLine], output: Output, widths: dict[str, int]) -> Iterator[LogLine]:
    """The JVM writes the decorators in its own order, each padded to the widest that it has been so far."""
    names = [name for name, short in DECORATORS.items() if {name, short} & {*output.decorators}]

    def padded(name: str, line: LogLine) -> Field:
        text, meaning = _decoration(name, line)
        widths[name] = width = max(widths.get(name, 0), len(text))
        return Field(f"[{text.ljust(width)}]", meaning)

    for (ms, tags, level), alike in groupby(lines, attrgetter("ms", "tags", "level")):
        group = list(alike)
        prefix: Row = (*[padded(name, group[0]) for name in names], " ") if names else ()
        yield from (LogLine(prefix + line.parts, ms, tags, level) for line in group)


def _decoration(name: str, line: LogLine) -> tuple[str, str]:
    """Its text and the wording key of its meaning."""
    match name:
        case "time" | "utctime":
            return date_text(line.ms), "log.date"
        case "timemillis":
            return f"{made_up_time(line.ms).timestamp() * 1000:.0f}ms", "log.date"
        case "uptime":
            return f"{line.ms / 1000:.3f}s", "log.uptime"
        case "uptimemillis":
            return f"{line.ms:.0f}ms", "log.uptime"
        case "timenanos" | "uptimenanos":
            return f"{line.ms * _NANOS_PER_MS:.0f}ns", "log.uptime"
        case "hostname":
            return "localhost", "log.process"
        case "pid" | "tid":
            return "4242", "log.process"
        case "level":
            return line.level, "log.level"
        case _:
            return line.tags, "log.tags"


def _command_line_flags(vm: Vm) -> tuple[Part, ...]:
    """The flags that were given, and those that the JVM chose, unless they go by the number of processors."""
    chosen = {
        "InitialHeapSize": vm.sizes.initial_heap,
        "MaxHeapSize": vm.sizes.max_heap,
        SWITCHES[vm.collector]: 1,
    }
    if vm.compressed_oops:
        chosen["UseCompressedOops"] = 1
    if vm.compressed_class_pointers and vm.profile.jdk not in seen_since(21):
        chosen["UseCompressedClassPointers"] = 1
    if vm.profile.jdk in seen_since(11):
        chosen |= {"ReservedCodeCacheSize": _CODE_CACHE, "SegmentedCodeCache": 1}
    if vm.profile.jdk in seen_since(17):
        chosen["MinHeapSize"] = _DEFAULT_MIN_HEAP
    if vm.collector == "CMS" and not vm.profile.has_unified_logging:
        chosen["UseParNewGC"] = 1
    if vm.collector == "CMS" and not vm.flag("SurvivorRatio", 0):
        chosen["MaxTenuringThreshold"] = vm.max_tenuring_threshold
    parts: list[Part] = []
    given = {
        name: value
        for name, value in vm.flag_values
        if name in FLAGS and FLAGS[name].status(vm.profile.jdk) is not Status.UNRECOGNIZED
    }
    for name, value in sorted((chosen | given).items()):
        is_number = name in FLAGS and FLAGS[name].syntax
        text = f"-XX:{name}={value}" if is_number else f"-XX:{'+' if value else '-'}{name}"
        parts += [Field(text, "log.chosen-collector") if name in COLLECTORS else text, " "]
    return tuple(parts)
