"""The supported JDK releases, each with the figures measured on it under 64-bit Linux.

An entry in `MEASUREMENTS` is what makes a release supported. Its rules follow from its number.
"""

from collections.abc import Mapping
from typing import NamedTuple

from studyjvm.errors import Message, UserError
from studyjvm.simulator.hotspot.units import KB, MB


class Footprint(NamedTuple):
    """What the JVM has allocated when `main` starts."""

    allocated_kb: int
    live_kb: int
    before_locals_kb: int  # copied by a young collection before what the program's locals refer to
    before_statics_kb: int
    other_threads: int  # that have taken an allocation buffer
    outside_tlabs_kb: int = 0
    old_kb: int = 0
    uncollectable_percent: int = 60  # allocated before the JVM is ready to collect


class Measurements(NamedTuple):
    smallest_stack: int
    refused_metaspace: int  # the largest MaxMetaspaceSize with which the JVM was seen not to start
    metaspace_needed: int  # by a program that uses much of the supported library, without a class archive
    backtrace_chunk_bytes: int  # a piece of a Throwable's stack trace, with references of four bytes
    interned_at_start: str  # of the kind of text that puzzles about intern() use
    start_up: Footprint
    first_use_kb: Mapping[str, tuple[int, int]]  # allocated and still alive, if only that feature is used
    start_up_archived: Footprint | None = None  # where objects are mapped from the class archive
    interned_in_archive: str = ""  # and there these strings are interned too


_LAUNCHER_STRINGS = "name value openjdk file path I"
_ARCHIVED_STRINGS = (
    "java string second sun class size length id user count text he ja Object 1 2 3 4 5 6 7 8 9 10 11 12"
    " 32 64 C E F H L M N P R S T V W Z a m p r s t x"
)

# fmt: off
_JDK_8 = Measurements(
    smallest_stack=232 * KB,
    refused_metaspace=8 * MB,
    metaspace_needed=8 * MB,
    backtrace_chunk_bytes=488,
    interned_at_start=f"{_LAUNCHER_STRINGS} id count type he ja U Z",
    start_up=Footprint(357, 255, 69, 87, other_threads=1, outside_tlabs_kb=16),
    first_use_kb={
        "concat": (0, 0), "closure": (1365, 205), "format": (177, 99), "memory_bean": (9, 5),
        "collector_beans": (11, 7), "decimal_format": (174, 96), "date_text": (427, 332),
        "date_format": (377, 278), "regex": (5, 4), "scanner": (204, 111), "uuid": (226, 129),
        "pool": (23, 18), "logger": (49, 21), "log_record": (469, 320),
    },
)
_JDK_11 = _JDK_8._replace(
    smallest_stack=136 * KB,
    metaspace_needed=10 * MB,
    backtrace_chunk_bytes=680,
    interned_at_start=f"{_LAUNCHER_STRINGS} id he ja x 0 30",
    start_up=Footprint(596, 490, 83, 123, other_threads=2, outside_tlabs_kb=8),
    first_use_kb={
        "concat": (359, 141), "closure": (99, 70), "format": (414, 269), "memory_bean": (468, 162),
        "collector_beans": (994, 279), "decimal_format": (292, 227), "date_text": (857, 660),
        "date_format": (1073, 688), "regex": (107, 76), "scanner": (462, 269), "uuid": (255, 180),
        "pool": (78, 54), "logger": (664, 261), "log_record": (1989, 922),
    },
)
_JDK_17 = _JDK_11._replace(
    refused_metaspace=128 * KB,
    interned_at_start=f"{_LAUNCHER_STRINGS} ja 0 1 17 30",
    interned_in_archive=f"{_ARCHIVED_STRINGS} B D J",
    start_up=Footprint(532, 449, 87, 99, other_threads=1),
    first_use_kb={
        "concat": (216, 110), "closure": (104, 74), "format": (520, 401), "memory_bean": (330, 149),
        "collector_beans": (576, 216), "decimal_format": (478, 378), "date_text": (917, 732),
        "date_format": (1466, 944), "regex": (108, 79), "scanner": (565, 404), "uuid": (442, 300),
        "pool": (51, 40), "logger": (289, 163), "log_record": (1523, 948),
    },
)
_JDK_21 = _JDK_17._replace(
    backtrace_chunk_bytes=688,
    interned_at_start=f"{_LAUNCHER_STRINGS} 0 21 30",
    interned_in_archive=f"{_ARCHIVED_STRINGS} c d h j y",
    start_up=Footprint(529, 445, 87, 99, other_threads=4),
    start_up_archived=Footprint(75, 65, 3, 17, other_threads=3, old_kb=1073, uncollectable_percent=90),
    first_use_kb={
        "concat": (173, 67), "closure": (69, 38), "format": (407, 255), "memory_bean": (268, 91),
        "collector_beans": (522, 143), "decimal_format": (377, 242), "date_text": (857, 623),
        "date_format": (1417, 791), "regex": (70, 40), "scanner": (456, 263), "uuid": (405, 255),
        "pool": (42, 30), "logger": (232, 95), "log_record": (1380, 756),
    },
)
_JDK_25 = _JDK_21._replace(
    interned_at_start=f"{_LAUNCHER_STRINGS} 0 25 30",
    interned_in_archive=f"{_ARCHIVED_STRINGS} test code B D J c d h j y",
    start_up=Footprint(544, 456, 87, 99, other_threads=2),
    start_up_archived=Footprint(88, 78, 3, 13, other_threads=1, old_kb=1156),
    first_use_kb={
        "concat": (106, 56), "closure": (88, 48), "format": (487, 259), "memory_bean": (443, 84),
        "collector_beans": (586, 102), "decimal_format": (490, 261), "date_text": (1143, 753),
        "date_format": (1626, 757), "regex": (74, 38), "scanner": (683, 280), "uuid": (543, 300),
        "pool": (42, 28), "logger": (372, 93), "log_record": (1534, 706),
    },
)
# fmt: on

MEASUREMENTS = {8: _JDK_8, 11: _JDK_11, 17: _JDK_17, 21: _JDK_21, 25: _JDK_25}
UNCONFIRMED = {26: 25, 27: 25}
"""Releases known only from release notes, each with the release whose measurements stand in for its own.

`run` and `layout` take them, but no key may rest on them.
"""


def supported_jdks() -> Message:
    """The supported releases as a list of choices, for the placeholder `{jdks}`."""
    first, *middle, last = sorted(MEASUREMENTS)
    earlier: object = first
    for jdk in middle:
        earlier = Message("flags.and-then", {"earlier": earlier, "jdk": jdk})
    return Message("flags.or-last", {"earlier": earlier, "jdk": last})


def require_supported(jdk: int) -> int:
    if jdk not in MEASUREMENTS:
        key = "flags.unconfirmed-has-no-keys" if jdk in UNCONFIRMED else "flags.unknown-jdk"
        raise UserError(key, jdk=jdk, jdks=supported_jdks())
    return jdk
