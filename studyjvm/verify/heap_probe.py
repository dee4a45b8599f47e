"""Watches a program on a real JDK: its collections, its spaces, and where its static fields point."""

import re
import struct
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from studyjvm.simulator.hotspot.collectors import SWITCHES
from studyjvm.simulator.hotspot.gc.events import YOUNG_KINDS, PauseKind
from studyjvm.simulator.hotspot.gc.log import LogFormat, LoggedPause, log_format
from studyjvm.simulator.hotspot.known_flags import COLLECTORS
from studyjvm.simulator.hotspot.mark_word import MarkFormat, decode
from studyjvm.simulator.hotspot.objects import TERMINATED_STATUS, TERMINATING, Space
from studyjvm.simulator.hotspot.vm import configure_runnable
from studyjvm.simulator.places import Place, place_in
from studyjvm.verify import gc_log
from studyjvm.verify.programs import JavacResult, RealRun, jvm_failure, launch, scratch_folder

# The age is in the same bits on every JDK, unless a lock has displaced it.
_ANY_MARK = MarkFormat(hash_shift=11, has_bias_bit=False, lock_displaces=True)
_UNSAFE_WARNS_FROM = 24
_MAX_REFERENCE_SHIFT = 8


class Use(NamedTuple):
    capacity: int
    used: int


class Observation(NamedTuple):
    """`statics` leaves out a field whose place could not be seen, and maps a null one to None."""

    stdout: str
    error: str | None
    young: int
    full: int
    spaces: dict[str, Use]
    statics: dict[str, Place | None]
    status: int
    pauses: Sequence[LoggedPause] = ()
    certain_pauses: int | None = None
    """In a prediction for a heap of regions: how many of `pauses` are certain, if timing then takes over."""


def _collector(program: JavacResult, flags: Sequence[str]) -> str:
    """The collector that the simulator would take these flags to ask for."""
    naming = [flag for flag in flags if flag.removeprefix("-XX:+") in COLLECTORS]
    return configure_runnable(program.jdk.version, naming).collector


def _logged(
    program: JavacResult, flags: Sequence[str], collector: str, folder: Path, through: Sequence[str] = ()
) -> tuple[RealRun, str]:
    selecting = f"-XX:+{SWITCHES[collector]}"
    reader, version = log_format(collector), program.jdk.version
    probing = [*gc_log.logging_flags(version), *reader.probing_flags(version, gc_log.FILE)]
    flags = [*probing, *gc_log.without_reporting(flags), selecting]
    real = launch(program, flags, folder, through)
    path = folder / gc_log.FILE
    log = path.read_bytes().decode("latin-1") if path.is_file() else ""
    if real.status == TERMINATED_STATUS and (last_words := re.search(f"{TERMINATING}.*\n", real.stderr)):
        # JDK 8 was told to keep its own output away from the program's.
        real = real._replace(stdout=real.stdout + last_words[0])
    if real.status == TERMINATED_STATUS and TERMINATING in real.stdout:
        return real._replace(error="OutOfMemoryError"), log
    if not reader.shows_a_run(log):
        raise jvm_failure(real)
    return real, log


def _counts(reader: LogFormat, log: str) -> tuple[int, int]:
    counts = reader.counts(log)
    return sum(counts[kind] for kind in YOUNG_KINDS), counts[PauseKind.FULL]


def _observation(reader: LogFormat, real: RealRun, log: str, during_main: slice = slice(None)) -> Observation:
    spaces = {
        name.value: Use(end - bottom, top - bottom)
        for name, (bottom, top, end) in reader.spaces_at_exit(log).items()
    }
    log = log[during_main]
    return Observation(
        real.stdout, real.error, *_counts(reader, log), spaces, {}, real.status, reader.pauses(log)
    )


def _space_of(locate: Callable[[int], Space | None], reference: int) -> Space | None:
    """A compressed reference is an address shifted by an amount that depends on where the heap lies."""
    for shift in range(_MAX_REFERENCE_SHIFT + 1):
        if space := locate(reference << shift):
            return space
    return None


def _probed(
    program: JavacResult, flags: Sequence[str], collector: str, clean_start: bool
) -> tuple[Observation, Observation]:
    """What happened during main, and in the whole life of the JVM."""
    # Reflection through method handles would leave hundreds of kilobytes in eden.
    flags = [*flags, "-Djdk.reflect.useNativeAccessorOnly=true"]
    if program.jdk.version >= _UNSAFE_WARNS_FROM:
        flags.append("--sun-misc-unsafe-memory-access=allow")
    with scratch_folder() as folder:
        real, log = _logged(
            program, flags, collector, folder, ["studyjvm.Watch", program.main, str(clean_start)]
        )
        if not (folder / "report").is_file():
            raise jvm_failure(real)
        names = (folder / "names").read_text(encoding="utf-8").split()
        start, *after = (value for (value,) in struct.iter_unpack(">Q", (folder / "report").read_bytes()))
    # Nothing follows `start` if the program called System.exit.
    reader = log_format(collector)
    seen = _observation(reader, real, log, slice(start, after[0] if after else None))
    locate = reader.locator(log)
    for name, reference, mark in zip(names, after[1::2], after[2::2], strict=False):
        if not reference:
            seen.statics[name] = None
        elif space := _space_of(locate, reference):
            age = decode(_ANY_MARK, mark).get("age")
            if age is not None or space is not Space.SURVIVOR:
                seen.statics[name] = place_in(space, age or 0)
    return seen, _observation(reader, real, log)


def observe_unprobed(program: JavacResult, flags: Sequence[str]) -> Observation:
    """What the log of a plain run shows: everything but the static fields."""
    collector = _collector(program, flags)
    with scratch_folder() as folder:
        return _observation(log_format(collector), *_logged(program, flags, collector, folder))


def _course(seen: Observation) -> object:
    """What two runs share if they went alike. G1's regions after a full collection vary in any case."""
    return seen.young, seen.full, list(takewhile(lambda pause: pause.kind is not PauseKind.FULL, seen.pauses))


def observe(program: JavacResult, flags: Sequence[str], clean_start: bool = False) -> Observation:
    """With `clean_start`, System.gc() is called just before main."""
    collector = _collector(program, flags)
    probed, whole_life = _probed(program, flags, collector, clean_start)
    if clean_start:
        return probed
    # The probe takes a little room, so a run without it has the last word.
    plain = observe_unprobed(program, flags)
    if _course(plain) != _course(whole_life):
        return plain
    return plain._replace(young=probed.young, full=probed.full, statics=probed.statics, pauses=probed.pauses)
