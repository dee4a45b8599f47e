"""One JDK started with one set of flags."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from studyjvm.errors import Message, UserError
from studyjvm.simulator.hotspot.collectors import (
    COLLECTOR_FOLDERS,
    SWITCHES,
    collector_module,
    with_collector,
)
from studyjvm.simulator.hotspot.flag_values import CHARSET_KB, UNLIMITED
from studyjvm.simulator.hotspot.flags import Options
from studyjvm.simulator.hotspot.heap_sizes import HEAP_GRAIN, HeapSizes, assumptions
from studyjvm.simulator.hotspot.known_flags import COLLECTORS
from studyjvm.simulator.hotspot.layout import ObjectModel
from studyjvm.simulator.hotspot.log_request import flags_left_unwritten, flags_naming_files
from studyjvm.simulator.hotspot.mark_word import MarkFormat
from studyjvm.simulator.hotspot.measurements import UNCONFIRMED
from studyjvm.simulator.hotspot.profiles import Profile, profile_of
from studyjvm.simulator.hotspot.units import GB, KB, MB

_NOTES_BY_FLAG = {
    "flags.no-dump": r"-XX:\+HeapDump",
    "flags.no-command": r"-XX:OnOutOfMemoryError=",
    "flags.no-metaspace": r"-XX:(Max)?MetaspaceSize",
}
_CMS_TENURING = 6
_METASPACE_BESIDE_ARCHIVE = 2 * MB
_USUAL_CALLS = 10_000  # the default CompileThreshold


class Compiling(Enum):
    """When the JIT compiler compiles a method."""

    NEVER = "never"
    WHEN_HOT = "when hot"
    EARLY = "at its first call, or after fewer calls than usual"


class Vm(NamedTuple):
    """A JVM's configuration, once its flags have been read and its defaults filled in."""

    profile: Profile
    flags: tuple[str, ...]
    flag_values: tuple[tuple[str, int], ...]
    """The number or switch that each flag gave, by its -XX name."""
    collector: str
    objects: ObjectModel
    mark: MarkFormat
    biased_locking: bool
    biased_locking_delay_ms: int
    stack_bytes: int
    assertions: bool
    compiling: Compiling
    properties: tuple[tuple[str, str], ...]
    sizes: HeapSizes
    max_tenuring_threshold: int
    target_survivor_percent: int
    pretenure_bytes: int
    explicit_gc: bool
    uses_tlab: bool
    dead_space_percent: int
    min_free_percent: int
    max_free_percent: int
    soft_ms_per_free_mb: int
    direct_memory_limit: int | None
    metaspace_flag: tuple[int, str] | None
    """The lower of the two Metaspace sizes, if either is given, and the flag that gave it."""
    charset_kb: tuple[int, int]
    """What the tables of the output encoding add to the start-up objects, and how much stays alive."""
    warnings: tuple[Message, ...]
    assumptions: tuple[Message, ...]
    not_modelled: tuple[str, ...]
    ignored: tuple[str, ...]
    """Flags that the JDK takes, and that reach nothing which is simulated."""
    has_default_collector: bool = False
    """Whether the collector was left for the JDK to choose."""

    @property
    def header_bytes(self) -> int:
        return self.objects.header_bytes

    @property
    def reference_bytes(self) -> int:
        return self.objects.reference_bytes

    @property
    def alignment(self) -> int:
        return self.objects.alignment

    @property
    def compressed_oops(self) -> bool:
        return self.reference_bytes == 4

    @property
    def compressed_class_pointers(self) -> bool:
        return self.header_bytes < 16

    @property
    def compact_headers(self) -> bool:
        return self.mark.compact

    @property
    def uses_class_archive(self) -> bool:
        """Whether class data sharing is on. A JDK ships its archives for the usual layouts only."""
        # Archived classes were never verified, so a JVM that is to verify all classes does without them.
        is_wanted = self.flag("SharesClasses", 1) and not self.flag("VerifiesAllClasses", 0)
        is_usual = self.alignment == 8 and self.compressed_class_pointers
        return self.profile.has_class_archive and is_usual and bool(is_wanted)

    @property
    def deduplicates_strings(self) -> bool:
        is_able = self.collector == "G1" or self.profile.every_collector_deduplicates
        return is_able and bool(self.flag("UseStringDeduplication", 0))

    def flag(self, name: str, default: int) -> int:
        """The value of a flag that has no field of its own."""
        return next((value for given, value in self.flag_values if given == name), default)

    def command_line(self, main: str = "Main") -> str:
        return " ".join(["java", *self.flags, main])


def configure(jdk: int, flags: Iterable[str] = ()) -> Vm:
    """Returns the JVM that these flags start, under any collector. Refuses what that JDK refuses."""
    return _configured(jdk, tuple(flags))


def configure_runnable(jdk: int, flags: Iterable[str] = ()) -> Vm:
    """A JVM that can run programs: a simulated collector, and no flag whose effect is not modelled.

    With no collector flag, that of the JDK's default is added, so that the command holds on any machine.
    """
    flags = tuple(flags)
    vm = _configured(jdk, with_collector(flags, profile_of(jdk).default_collector))
    if vm.flags != flags:
        vm = vm._replace(has_default_collector=True)
    if vm.collector not in COLLECTOR_FOLDERS:
        raise UserError(
            "flags.other-collector", collector=vm.collector, simulated=", ".join(COLLECTOR_FOLDERS)
        )
    if vm.not_modelled:
        raise UserError("flags.not-modelled", flag=vm.not_modelled[0])
    needed = _METASPACE_BESIDE_ARCHIVE if vm.uses_class_archive else vm.profile.measured.metaspace_needed
    if vm.metaspace_flag and vm.metaspace_flag[0] < needed:
        raise UserError(
            "flags.metaspace-not-modelled", jdk=jdk, flag=vm.metaspace_flag[1], needed=needed // MB
        )
    return vm


def release_notes(profile: Profile) -> list[Message]:
    """Says so if a release rests on the rules of an earlier one."""
    if profile.jdk not in UNCONFIRMED:
        return []
    return [Message("flags.unconfirmed", {"jdk": profile.jdk, "base": UNCONFIRMED[profile.jdk]})]


def run_notes(vm: Vm) -> Iterator[Message]:
    """What the reader of a run should know about its flags."""
    yield from release_notes(vm.profile)
    if vm.has_default_collector:
        yield Message("flags.default-collector", {"jdk": vm.profile.jdk, "collector": vm.collector})
    yield from vm.warnings
    yield from vm.assumptions
    for key, choose in ("flags.no-log", flags_left_unwritten), ("flags.no-log-file", flags_naming_files):
        if chosen := " ".join(choose(vm.flags)):
            yield Message(key, {"flags": chosen})
    if ignored := [flag for flag in vm.ignored if flag not in flags_left_unwritten(vm.flags)]:
        yield Message("flags.no-effect", {"flags": " ".join(ignored)})
    if vm.flag("PrintFlagsInitial", 0):
        yield Message("flags.lists-defaults")
    if vm.flag("PrintFlagsFinal", 0):
        yield Message("flags.lists-values", {"values": ", ".join(_final_values(vm))})
    for key, pattern in _NOTES_BY_FLAG.items():
        if found := [flag for flag in vm.flags if re.match(pattern, flag)]:
            yield Message(key, {"flags": " ".join(found)})


def _final_values(vm: Vm) -> Iterator[str]:
    """The lines of -XX:+PrintFlagsFinal that tutorials search it for."""
    values = {
        SWITCHES[vm.collector]: True,
        "InitialHeapSize": vm.sizes.initial_heap,
        "MaxHeapSize": vm.sizes.max_heap,
        "MaxTenuringThreshold": vm.max_tenuring_threshold,
        "ThreadStackSize": vm.stack_bytes // KB,
        "UseTLAB": vm.uses_tlab,
        "UseCompressedOops": vm.compressed_oops,
    }
    return (f"{name}={str(value).lower()}" for name, value in values.items())


@lru_cache(maxsize=512)
def _configured(jdk: int, flags: tuple[str, ...]) -> Vm:
    profile = profile_of(jdk)
    options = Options(profile, flags)
    value = options.values.get
    collector = _collector(profile, options)
    ignored = options.settle_for(collector)
    # Layouts need only the size of the whole heap, for which Serial's rules serve under any collector.
    sizing = collector_module(collector if collector in COLLECTOR_FOLDERS else "Serial", "sizing")
    sizes: HeapSizes = sizing.heap_sizes(profile, options)
    if collector != "G1" and value("MaxNewSize", 0) >= sizes.max_heap:
        options.warnings.append(Message("flags.young-fills-heap"))
    elif collector != "G1" and value("NewSize", 0) >= sizes.initial_heap:
        options.warnings.append(Message("flags.young-fills-initial-heap"))
    options.not_modelled += _departures_from_ergonomics(profile, options, collector, sizes)
    objects = _object_model(profile, options, collector, sizes.max_heap)
    min_free = options.within("MinHeapFreeRatio", 40, 0, 100)
    usual_tenuring = _CMS_TENURING if collector == "CMS" and "SurvivorRatio" not in options.values else 15
    max_tenuring = options.within("MaxTenuringThreshold", usual_tenuring, 0, profile.largest_tenuring_flag)
    if not profile.checks_flag_constraints:
        options.within("InitialTenuringThreshold", 0, 0, max_tenuring)
    longest_soft_ms = (
        UNLIMITED // max(sizes.max_heap // MB, 1) if profile.checks_flag_constraints else UNLIMITED
    )
    charset_kb = _charset_kb(profile, options)
    return Vm(
        profile=profile,
        flags=flags,
        flag_values=tuple(options.values.items()),
        collector=collector,
        objects=objects,
        mark=MarkFormat(
            profile.hash_shift,
            profile.has_biased_locking,
            profile.lock_displaces_mark,
            compact=objects.header_bytes == 8,
        ),
        biased_locking=bool(value("UseBiasedLocking", profile.biased_locking_by_default)),
        biased_locking_delay_ms=value("BiasedLockingStartupDelay", profile.biased_locking_delay_ms),
        stack_bytes=_stack_bytes(profile, options),
        assertions=bool(value("Assertions")),
        compiling=_compiling(options),
        properties=tuple(options.properties.items()),
        sizes=sizes,
        max_tenuring_threshold=max_tenuring,
        target_survivor_percent=options.within("TargetSurvivorRatio", 50, 0, 100),
        pretenure_bytes=value("PretenureSizeThreshold", 0),
        explicit_gc=not value("DisableExplicitGC"),
        uses_tlab=bool(value("UseTLAB", 1)),
        dead_space_percent=options.within("MarkSweepDeadRatio", 5, 0, 100),
        min_free_percent=min_free,
        max_free_percent=options.within("MaxHeapFreeRatio", 70, min_free, 100),
        soft_ms_per_free_mb=options.within("SoftRefLRUPolicyMSPerMB", 1000, 0, longest_soft_ms),
        direct_memory_limit=value("MaxDirectMemorySize"),
        metaspace_flag=_metaspace_flag(profile, options, objects),
        charset_kb=charset_kb,
        warnings=tuple({repr(warning): warning for warning in options.warnings}.values()),
        assumptions=assumptions(options, sizes),
        not_modelled=tuple(options.not_modelled),
        ignored=tuple(ignored),
    )


def _collector(profile: Profile, options: Options) -> str:
    chosen = {collector for name, collector in COLLECTORS.items() if options.values.get(name)}
    if "CMS" in chosen:
        chosen.discard("ParNew")  # which is its young collector
    if len(chosen) > 1:
        raise UserError("flags.several-collectors", jdk=profile.jdk, collectors=", ".join(sorted(chosen)))
    default_switch = SWITCHES[profile.default_collector]
    if not chosen and default_switch in options.values:
        # A JVM whose default is switched off picks another or refuses to start, by its release.
        options.not_modelled.append(f"-XX:-{default_switch}")
    return chosen.pop() if chosen else profile.default_collector


def _departures_from_ergonomics(
    profile: Profile, options: Options, collector: str, sizes: HeapSizes
) -> Iterator[str]:
    """Flags that are modelled only with the JVM's own choice of value, as in a list pasted from `jinfo`."""
    values = options.values
    is_serial_or_cms = collector not in ("Parallel", "G1")
    if values.get("ScavengeBeforeFullGC") and is_serial_or_cms and profile.serial_can_scavenge_before_full:
        yield "-XX:+ScavengeBeforeFullGC"
    if "MinHeapDeltaBytes" in values and values["MinHeapDeltaBytes"] != sizes.least_growth:
        yield options.spelling["MinHeapDeltaBytes"]
    if "OldSize" in values:
        rest = values.get("InitialHeapSize", 0) - values.get("NewSize", UNLIMITED)
        if values["OldSize"] != rest or "MaxHeapSize" not in values:
            yield options.spelling["OldSize"]


def _object_model(profile: Profile, options: Options, collector: str, max_heap: int) -> ObjectModel:
    value = options.values.get
    alignment = options.within("ObjectAlignmentInBytes", 8, 8, 256)
    if alignment.bit_count() != 1:
        raise UserError("flags.alignment", jdk=profile.jdk, alignment=alignment)
    # Arguments::max_heap_for_compressed_oops leaves room for one unmapped page, at the collector's alignment.
    margin = {"G1": profile.largest_g1_region, "Shenandoah": 32 * MB}.get(collector, HEAP_GRAIN)
    in_range = max_heap <= 4 * GB * alignment - margin
    if value("UseCompressedOops") and not in_range:
        options.warnings.append(Message("flags.heap-too-large-to-compress"))
    oops = bool(value("UseCompressedOops", 1)) and in_range and collector != "ZGC"
    class_pointers = bool(value("UseCompressedClassPointers", 1))
    if profile.class_pointers_need_compressed_oops and not oops:
        if value("UseCompressedClassPointers"):
            options.warnings.append(Message("flags.class-pointers-need-oops", {"jdk": profile.jdk}))
        class_pointers = False
    if value("UseCompactObjectHeaders") and not class_pointers:
        options.warnings.append(Message("flags.compact-needs-class-pointers"))
    header = 16
    if class_pointers:
        header = 8 if value("UseCompactObjectHeaders", profile.compact_headers_by_default) else 12
    return ObjectModel(
        header,
        4 if oops else 8,
        alignment,
        profile.packing,
        profile.array_base_aligned_to_word,
        bool(value("RestrictContended", 1)),
    )


def _metaspace_flag(profile: Profile, options: Options, objects: ObjectModel) -> tuple[int, str] | None:
    values, spelling = options.values, options.spelling
    # The space for compressed class pointers takes its share first.
    is_too_small = values.get("MaxMetaspaceSize", UNLIMITED) <= profile.measured.refused_metaspace
    if is_too_small and objects.header_bytes < 16:
        raise UserError("flags.metaspace-too-small", jdk=profile.jdk, flag=spelling["MaxMetaspaceSize"])
    given = [name for name in ("MetaspaceSize", "MaxMetaspaceSize") if name in values]
    return min(((values[name], spelling[name]) for name in given), default=None)


def _charset_kb(profile: Profile, options: Options) -> tuple[int, int]:
    largest = 0, 0
    for key in profile.output_encoding_properties:
        charset = options.properties.get(key, "UTF-8")
        if cost := CHARSET_KB.get(re.sub("[-_]", "", charset.lower())):
            largest = max(largest, cost)
        else:
            options.not_modelled.append(f"-D{key}={charset}")
    return largest


def _compiling(options: Options) -> Compiling:
    value = options.values.get
    if not value("UseCompiler", 1) or not value("TieredStopAtLevel", 1):
        return Compiling.NEVER
    is_early = not value("UseInterpreter", 1) or value("CompileThreshold", _USUAL_CALLS) < _USUAL_CALLS
    return Compiling.EARLY if is_early or value("CompilesEarly") else Compiling.WHEN_HOT


def _stack_bytes(profile: Profile, options: Options) -> int:
    size = options.values.get("StackBytes") or MB
    if not profile.measured.smallest_stack <= size <= GB:
        raise UserError("flags.stack-size", jdk=profile.jdk, smallest=profile.measured.smallest_stack // KB)
    return size
