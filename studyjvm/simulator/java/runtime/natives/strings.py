"""Implements the native methods of String, StringBuilder and StringBuffer."""

import re
from functools import cache
from typing import Any

from studyjvm.simulator.hotspot.measurements import MEASUREMENTS
from studyjvm.simulator.hotspot.objects import Site
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.limits import TEXT_LIMIT_CHARS
from studyjvm.simulator.java.model.library import library_type
from studyjvm.simulator.java.model.types import BYTE, CHAR, Type, array_of
from studyjvm.simulator.java.numbers import from_units, to_int, to_units
from studyjvm.simulator.java.runtime.arrays import JavaArray, charge_bytes, items_of, new_array
from studyjvm.simulator.java.runtime.library_changes import (
    EMPTY_PART_IS_LITERAL,
    REPLACES_ONE_CHARACTER_AS_CHAR,
    SMALLEST_LONG_IS_LITERAL,
    STRING_ERRORS_READ_AS_ARRAYS,
    SUBSTRING_ERROR_GIVES_RANGE,
    ZERO_DOUBLE_IS_LITERAL,
)
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import (
    CHARS_PER_STEP,
    NATIVES,
    PURE,
    characters,
    intrinsic,
    native,
    shown,
)
from studyjvm.simulator.java.runtime.natives.charsets import decode, default_charset, encode
from studyjvm.simulator.java.runtime.objects import bootstrap
from studyjvm.simulator.java.runtime.strings import (
    LONGEST_BUILDER,
    JavaString,
    OversizeString,
    built_string,
    char_bytes,
    chars_of,
    check_length,
    copy_of_string,
    new_string,
)
from studyjvm.simulator.java.runtime.throwing import null_fault

_SHORT_TEXT_CHARS = 32  # below which joining costs no step, and meets no limit
_CONTROLS_AND_SPACE = "".join(map(chr, range(33)))
_WHITESPACE = " \t\n\v\f\r\x1c\x1d\x1e\x1f\u1680\u2028\u2029\u205f\u3000"
_WHITESPACE += "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a"
# Backtracking cannot be interrupted, so only a single character, class or escape, perhaps repeated, is taken.
_SIMPLE_PATTERN = re.compile(
    r"(?:\\[sdwSDWtn\W]|\[\^?(?:\\[sdwtn\W]|[^][\\&])+\])\+?|[^][\\(){}.*+?^$|]\+|\.|[^][\\(){}.*+?^$|]*"
)
_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
_WORDS = re.compile(r"(?:\\\W|[^][\\(){}.*+?^$])*")  # plain texts, with `|` between them
_SPLITS_WITHOUT_REGEX = re.compile(r"[^.]|\\\W")
_ALWAYS_INTERNED = ("", "main", "true", "false", "null", "void", "int")
_INTERNED_BETWEEN_PURGES = 2**19
# A builder's fields: an array that only takes room, the length, bytes per character, and the text in pieces.
_ROOM, _COUNT, _WIDTH, _PIECES = range(4)


def _range_fault(machine: Machine, start: int, end: int | None, length: int) -> Fault:
    if end is None:
        message = f"String index out of range: {start}"
        if machine.jdk in STRING_ERRORS_READ_AS_ARRAYS:
            message = f"Index {start} out of bounds for length {length}"
    elif machine.jdk not in SUBSTRING_ERROR_GIVES_RANGE:
        message = f"String index out of range: {start if start < 0 else end if end > length else end - start}"
    elif machine.jdk in STRING_ERRORS_READ_AS_ARRAYS:
        message = f"Range [{start}, {end}) out of bounds for length {length}"
    else:
        message = f"begin {start}, end {end}, length {length}"
    return Fault("StringIndexOutOfBoundsException", message)


@native("String.<init>")
def _new_string(machine: Machine, site: Site, *arguments: Any) -> Any:
    source = (arguments[0] or null_fault()) if arguments else machine.literals[""]
    if isinstance(source, JavaString):
        return copy_of_string(machine, source, site)
    if not isinstance(source, JavaArray):
        return new_string(machine, shown(machine, source), site)
    charge_bytes(machine, source.size)
    check_length(machine, source.length)
    start, count = arguments[1:3] if len(arguments) > 2 else (0, source.length)
    if min(start, count) < 0 or start + count > source.length:
        raise _range_fault(machine, start, start + count, source.length)
    if source.klass.name == "char[]":
        return new_string(machine, characters(source)[start : start + count], site)
    charset = arguments[-1] if len(arguments) in (2, 4) else default_charset(machine)
    data = bytes(items_of(machine, source)[start : start + count])
    return new_string(machine, decode(machine, data, charset), site)


@intrinsic("String.length")
def _length(machine: Machine, depth: int, string: JavaString) -> int:
    return len(string.text if type(string) is JavaString else chars_of(string))


@intrinsic("String.charAt")
def _char_at(machine: Machine, depth: int, string: JavaString, index: int) -> int:
    if not 0 <= index < len(string.text):
        raise _range_fault(machine, index, None, len(string.text))
    return ord(string.text[index])


@native("String.substring")
def _substring(machine: Machine, string: JavaString, start: int, end: int | None = None) -> Any:
    length = len(string.text)
    end = length if end is None else end
    if not 0 <= start <= end <= length:
        raise _range_fault(machine, start, end, length)
    if end - start == length:
        return string
    return _part(machine, string.text[start:end])


def _part(machine: Machine, text: str) -> Any:
    is_literal = not text and machine.jdk in EMPTY_PART_IS_LITERAL
    return machine.literals[""] if is_literal else new_string(machine, text)


@native("String.trim")
def _trim(machine: Machine, string: JavaString) -> Any:
    machine.fuel -= len(string.text) // CHARS_PER_STEP
    trimmed = string.text.strip(_CONTROLS_AND_SPACE)
    return string if len(trimmed) == len(string.text) else _part(machine, trimmed)


@native("String.strip")
def _strip(machine: Machine, string: JavaString) -> Any:
    machine.fuel -= len(string.text) // CHARS_PER_STEP
    stripped = string.text.strip(_WHITESPACE)
    if not stripped:
        return machine.literals[""]
    return string if len(stripped) == len(string.text) else new_string(machine, stripped)


@native("String.intern")
def _intern(machine: Machine, string: JavaString) -> JavaString:
    """The table holds a string weakly, until a literal resolves to it."""
    if type(string) is OversizeString:
        return _intern_oversize(machine, string)
    text = string.text
    if text not in machine.literals and text in _sometimes_interned():
        machine.vary("interned")
    measured, maps_archive = machine.heap.vm.profile.measured, machine.heap.collector.jvm_objects.maps_archive
    archived = measured.interned_in_archive if maps_archive else ""
    if text in machine.literals or text in _interned_at_start(measured.interned_at_start, archived):
        return machine.literals[text]
    if text not in machine.interned or not machine.interned[text].space:
        if len(machine.interned) % _INTERNED_BETWEEN_PURGES == 0:
            machine.interned = {key: known for key, known in machine.interned.items() if known.space}
        machine.interned[text] = string
    return machine.interned[text]


@cache
def _interned_at_start(measured: str, archived: str) -> set[str]:
    return {*_ALWAYS_INTERNED, *measured.split(), *archived.split()}


@cache
def _sometimes_interned() -> set[str]:
    lists = (f"{each.interned_at_start} {each.interned_in_archive}" for each in MEASUREMENTS.values())
    return set(" ".join(lists).split())


def _intern_oversize(machine: Machine, string: OversizeString) -> JavaString:
    """Such strings go by their length. Two of the same length cannot be told apart."""
    earlier = machine.interned.get(len(string.unspelled), string)
    if earlier is not string and earlier.space:
        raise machine.limit("text", limit=TEXT_LIMIT_CHARS)
    machine.interned[len(string.unspelled)] = string
    return string


@native("String.repeat")
def _repeat(machine: Machine, string: JavaString, count: int) -> Any:
    if count < 0:
        raise Fault("IllegalArgumentException", f"count is negative: {count}")
    check_length(machine, len(string.text) * count)
    if count == 1:
        return string
    return new_string(machine, string.text * count) if count and string.text else machine.literals[""]


@native("String.hashCode")
def _hash(machine: Machine, string: JavaString) -> int:
    machine.charge(len(string.text) // 2)
    total = 0
    for each in string.text:
        total = (total * 31 + ord(each)) & 0xFFFFFFFF
    return to_int(total)


def _pattern(machine: Machine, written: JavaString | None) -> re.Pattern[str]:
    text = (written or null_fault()).text
    try:
        if text == r"\R":
            return _LINE_BREAK
        if _SIMPLE_PATTERN.fullmatch(text):
            return re.compile(text, re.ASCII)
    except re.error:
        pass
    raise machine.limit("pattern", pattern=text)


@native("String.matches")
def _matches(machine: Machine, string: JavaString, written: JavaString | None) -> bool:
    text = (written or null_fault()).text
    pattern = re.compile(text) if _WORDS.fullmatch(text) else _pattern(machine, written)
    bootstrap(machine, "regex")
    machine.charge(len(string.text) + len(text))
    return pattern.fullmatch(string.text) is not None


@native("String.split")
def _split(machine: Machine, string: JavaString, separator: JavaString | None) -> JavaArray:
    pattern = _pattern(machine, separator)
    if not _SPLITS_WITHOUT_REGEX.fullmatch(pattern.pattern):
        bootstrap(machine, "regex")
    machine.charge(len(string.text))
    pieces = pattern.split(string.text) if pattern.pattern else list(string.text) or [""]
    while string.text and pieces and not pieces[-1]:
        pieces.pop()
    array = new_array(machine, machine.classes[array_of(library_type("String"))], len(pieces))
    with machine.holding(array):
        for index, piece in enumerate(pieces):
            machine.charge(1)
            items_of(machine, array)[index] = string if piece == string.text else _part(machine, piece)
    return array


@native("String.replace")
def _replace(machine: Machine, string: JavaString, old: Any, new: Any) -> Any:
    is_by_character = isinstance(old, int)
    old, new = (
        chr(each) if isinstance(each, int) else shown(machine, each or null_fault()) for each in (old, new)
    )
    count = string.text.count(old)
    check_length(machine, len(string.text) + count * len(new))
    is_by_character |= machine.jdk in REPLACES_ONE_CHARACTER_AS_CHAR and len(old) == 1
    if not count or (old == new and is_by_character):
        return string
    return _part(machine, string.text.replace(old, new))


@native("String.replaceAll")
def _replace_all(
    machine: Machine, string: JavaString, written: JavaString | None, replacement: JavaString | None
) -> Any:
    new = (replacement or null_fault()).text
    if "$" in new or "\\" in new:
        raise machine.limit("pattern", pattern=new)
    check_length(machine, len(string.text) * len(new))
    bootstrap(machine, "regex")
    replaced, count = _pattern(machine, written).subn(new, string.text)
    return built_string(machine, replaced) if count else string


def _encoded(machine: Machine, element: Type, data: bytes) -> JavaArray:
    klass = machine.classes[array_of(element)]
    charge_bytes(machine, len(data))
    array = new_array(machine, klass, len(data) // klass.element_bytes)
    if data:
        items_of(machine, array).cast("B")[:] = data
    return array


@native("String.getBytes")
def _get_bytes(machine: Machine, string: JavaString, *named: Any) -> JavaArray:
    charset = named[0] if named else default_charset(machine)
    return _encoded(machine, BYTE, encode(machine, string.text, charset))


def _compare(first: str, second: str) -> int:
    pairs = zip(first, second, strict=False)
    return next(
        (ord(mine) - ord(theirs) for mine, theirs in pairs if mine != theirs), len(first) - len(second)
    )


def _sought(target: str | int) -> str:
    return target if isinstance(target, str) else to_units(chr(target % 0x110000))


def _reserve(machine: Machine, builder: Any, length: int, width: int = 1) -> None:
    """Grows as the JDK's does: to twice the capacity and two more."""
    slots = builder.slots
    capacity = slots[_ROOM].length // slots[_WIDTH]
    if length > capacity or width > slots[_WIDTH]:
        width = max(width, slots[_WIDTH])
        capacity = max(length, 2 * capacity + 2) if length > capacity else capacity
        if capacity * width > LONGEST_BUILDER:
            check_length(machine, length)
        slots[_ROOM] = new_array(machine, slots[_ROOM].klass, capacity * width)
        slots[_WIDTH] = width


@native("TextBuilder.add", shows=True)
def _add(machine: Machine, builder: Any, text: str) -> None:
    slots = builder.slots
    machine.fuel -= 4 + len(text) // CHARS_PER_STEP
    length = slots[_COUNT] + len(text)
    if length * slots[_WIDTH] > slots[_ROOM].length or not text.isascii():
        _reserve(machine, builder, length, char_bytes(machine, text))
    slots[_COUNT] = length
    slots[_PIECES].append(text)


def _content(machine: Machine, builder: Any) -> str:
    pieces: list[str] = builder.slots[_PIECES]
    if len(pieces) != 1:
        if (count := builder.slots[_COUNT]) >= _SHORT_TEXT_CHARS:
            check_length(machine, count)
            charge_bytes(machine, count)
        pieces[:] = ["".join(pieces)]
    return pieces[0]


@intrinsic("TextBuilder.append")
def _append(machine: Machine, depth: int, builder: Any, value: Any) -> Any:
    """Appends a string or an integer. The library's Java code handles the rarer overloads."""
    _add(machine, builder, str(value) if type(value) is int else value.text if value else "null")
    return builder


@intrinsic("TextBuilder.toString")
def _built(machine: Machine, depth: int, builder: Any) -> Any:
    return built_string(machine, _content(machine, builder))


@intrinsic("TextBuilder.open")
def _open(machine: Machine, depth: int, builder: Any, capacity: int) -> None:
    width = machine.strings.ascii_width
    builder.slots[:] = new_array(machine, machine.strings.byte_array_class, capacity * width), 0, width, []


@native("TextBuilder.splice", shows=True)
def _splice(machine: Machine, builder: Any, start: int, end: int, text: str) -> None:
    content = _content(machine, builder)
    if not 0 <= start <= min(end, len(content)):
        raise _range_fault(machine, start, end, len(content))
    charge_bytes(machine, len(content))
    content = content[:start] + text + content[end:]
    _reserve(machine, builder, len(content), char_bytes(machine, text))
    builder.slots[_COUNT], builder.slots[_PIECES] = len(content), [content]


@native("TextBuilder.charAt")
def _builder_char_at(machine: Machine, builder: Any, index: int) -> int:
    content = _content(machine, builder)
    if not 0 <= index < len(content):
        raise _range_fault(machine, index, None, len(content))
    return ord(content[index])


@native("String.spell", shows=True)
def _spell(machine: Machine, text: str) -> Any:
    """The JDK has literals for a few numbers."""
    is_literal = (
        text in ("NaN", "Infinity", "-Infinity")
        or (machine.jdk in ZERO_DOUBLE_IS_LITERAL and text in ("0.0", "-0.0"))
        or (machine.jdk in SMALLEST_LONG_IS_LITERAL and text == str(-(2**63)))
    )
    return machine.literals[text] if is_literal else new_string(machine, text)


native("String.valueOf", shows=True)(new_string)
NATIVES.update(
    {
        "String.equals": lambda machine, string, other: (
            isinstance(other, JavaString) and string.text == other.text
        ),
        "String.toCharArray": lambda machine, string: _encoded(
            machine, CHAR, string.text.encode("utf-16", "surrogatepass")[2:]
        ),
        "TextBuilder.ensureCapacity": _reserve,
    }
)
PURE.update(
    {
        "String.compare": _compare,
        "String.concat": str.__add__,
        "String.contains": str.__contains__,
        "String.endsWith": str.endswith,
        "String.indexOf": lambda text, target, start=0: text.find(
            _sought(target), min(max(start, 0), len(text))
        ),
        "String.lastIndexOf": lambda text, target: text.rfind(_sought(target)),
        "String.reversed": lambda text: to_units(from_units(text)[::-1]),
        "String.startsWith": str.startswith,
        "String.toLowerCase": str.lower,
        "String.toUpperCase": str.upper,
    }
)
