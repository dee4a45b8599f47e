"""What the flags of a command line ask to have in the GC log."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from studyjvm.simulator.hotspot.log_flags import LEVELS, STREAMS, xlog_fields

_DEFAULT_DECORATORS = "uptime", "level", "tags"
_WRITTEN_FLAGS = (
    r"-verbose:gc|-Xloggc:.*|-Xlog:(disable|async.*)"
    r"|-XX:\+Print(GC(Details|TimeStamps|DateStamps|Cause)?|TenuringDistribution|HeapAtGC|CommandLineFlags)"
    r"|-XX:\+PrintFlags(Final|Initial)"  # which have notes of their own
)
_WRITTEN_SELECTIONS = (
    r".*=(off|warning|error)|gc(\+(heap|start|cpu|phases|metaspace|exit|init|promotion|task))*\*?(=info)?"
    r"|(gc\+)?age\*?(=\w+)?|gc\+heap\*?=debug"
)
_REPORTING = re.compile(r"-verbose|-Xlog|-XX:\+(Print|Trace)|-XX:-PrintGCCause")


class Selection(NamedTuple):
    tags: frozenset[str]
    allows_more_tags: bool
    level: str

    @classmethod
    def of(cls, text: str) -> "Selection":
        tags, _, level = text.lower().partition("=")
        names = () if tags == "all" else tags.removesuffix("*").split("+")
        return cls(frozenset(names), tags == "all" or tags.endswith("*"), level or "info")


class Output(NamedTuple):
    """The console or a file, and what unified logging sends there."""

    selections: tuple[Selection, ...] = ()
    decorators: tuple[str, ...] = _DEFAULT_DECORATORS

    def takes(self, tags: str, level: str) -> bool:
        """The last selection that matches the tags sets the level."""
        own, lowest = frozenset(tags.split(",")), "off"
        for selection in self.selections:
            if own >= selection.tags if selection.allows_more_tags else own == selection.tags:
                lowest = selection.level
        return lowest != "off" and LEVELS.index(level) >= LEVELS.index(lowest)


def unified_outputs(flags: Sequence[str], prints_gc: bool, prints_details: bool) -> dict[str, Output]:
    """By file name, with the console first as an empty name. The switches are the flags of JDK 8."""
    outputs = {"": Output()}

    def select(name: str, selections: str) -> None:
        output = outputs.get(name, Output())
        outputs[name] = output._replace(
            selections=(*output.selections, *map(Selection.of, selections.split(",")))
        )

    for flag in flags:
        if flag == "-verbose:gc":
            select("", "gc")
        elif flag == "-Xlog:disable":
            outputs = {"": Output()}
        elif re.match(r"-Xlog(:(?!async)|$)", flag):
            selections, target, decorators, _ = xlog_fields(flag)
            name = "" if target in STREAMS else target.removeprefix("file=")
            select(name, selections or "all")
            named = tuple(decorators.lower().split(",")) if decorators else _DEFAULT_DECORATORS
            outputs[name] = outputs[name]._replace(decorators=named)
    file = legacy_file(flags)
    if file or prints_gc or prints_details:
        select(file, "gc*" if prints_details else "gc")
    return outputs


def legacy_file(flags: Sequence[str]) -> str:
    """The file that -Xloggc names, if any."""
    return next(
        (flag.removeprefix("-Xloggc:") for flag in reversed(flags) if flag.startswith("-Xloggc:")), ""
    )


def may_ask_for_log(flags: Sequence[str]) -> bool:
    return any(map(_REPORTING.match, flags))


def flags_left_unwritten(flags: Sequence[str]) -> Iterator[str]:
    """Those that ask for more than the simulated log holds."""
    for flag in flags:
        if _REPORTING.match(flag) and not re.fullmatch(_WRITTEN_FLAGS, flag):
            selections = xlog_fields(flag)[0].lower().split(",") if flag.startswith("-Xlog") else [""]
            if not all(re.fullmatch(_WRITTEN_SELECTIONS, each) for each in selections):
                yield flag


def flags_naming_files(flags: Sequence[str]) -> Iterator[str]:
    for flag in flags:
        is_unified = flag.startswith("-Xlog:") and not re.fullmatch(_WRITTEN_FLAGS, flag)
        if flag.startswith("-Xloggc:") or (is_unified and xlog_fields(flag)[1] not in STREAMS):
            yield flag
