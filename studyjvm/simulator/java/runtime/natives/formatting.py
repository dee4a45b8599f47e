"""Implements `String.format`, `printf`, DecimalFormat and SimpleDateFormat."""

import math
import re
import time
from collections.abc import Iterator
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from typing import Any, NamedTuple

from studyjvm.simulator.java.decimal_digits import DOUBLE, SHORTEST_DIGITS, generated, shortest
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.numbers import boolean_text, to_units
from studyjvm.simulator.java.runtime.arrays import JavaArray, charge_bytes, load
from studyjvm.simulator.java.runtime.library_changes import PADS_PERCENT_SIGN
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import native, shown
from studyjvm.simulator.java.runtime.natives.system import write
from studyjvm.simulator.java.runtime.objects import bootstrap
from studyjvm.simulator.java.runtime.stand_ins import jdk_name_of
from studyjvm.simulator.java.runtime.strings import JavaString, built_string, check_length, new_string
from studyjvm.simulator.java.runtime.throwing import null_fault

_SPECIFIER = re.compile(r"%(?:([0-9]++)\$)?([-#+ 0,(<]*+)([0-9]++)?(?:\.([0-9]++))?([a-zA-Z%])?")
_JDK_CONVERSIONS = "bBhHsScCdoxXeEfgGaAtT%n"
# The conversions that are supported, and the flags that each takes.
_FLAGS = {"b": "-<", "s": "-<", "c": "-<", "d": "-<+ 0,(", "o": "-<0#", "x": "-<0#", "%": "-", "n": ""}
_FLAGS |= {"e": "-<+ 0(", "f": "-<+ 0,("}
_LONGEST_NUMBER = 9
_BITS = {"java.lang.Byte": 8, "java.lang.Short": 16, "java.lang.Integer": 32, "java.lang.Long": 64}
_REALS = ("java.lang.Float", "java.lang.Double")
_CODE_POINTS = ("java.lang.Character", "java.lang.Byte", "java.lang.Short", "java.lang.Integer")
_EXACT = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
# No double has a digit this far past the point.
_LAST_PLACE = 400
_DECIMAL_PATTERN = re.compile(r"(#,##[#0]|#*0?)(?:\.(?=[0#])(0{0,20})(#{0,20}))?")
_DATE_FIELDS = {"yyyy": "%Y", "MM": "%m", "MMM": "%b", "dd": "%d", "EEE": "%a", "zzz": "UTC"}
_DATE_FIELDS |= {"HH": "%H", "hh": "%I", "mm": "%M", "ss": "%S", "a": "%p"}
_STEPS = 30


class _Specifier(NamedTuple):
    match: re.Match[str]
    position: int | None
    flags: str
    width: int
    precision: int | None
    conversion: str
    """In lower case."""


def _parsed(machine: Machine, match: re.Match[str]) -> _Specifier:
    """A specifier that the JDK rejects for its flags is refused, like one that is not supported."""
    position, flags, width, precision, letter = match.groups("")
    if not letter or letter not in _JDK_CONVERSIONS:
        if not letter and match[0] != "%" and match.end() == len(match.string):
            raise machine.limit("pattern", pattern=match[0])
        named = letter or match.string[match.start() + 1 : match.start() + 2] or "%"
        raise Fault("UnknownFormatConversionException", f"Conversion = '{named}'")
    conversion, given = letter.lower(), set(flags)
    if (
        conversion not in _FLAGS
        or not given <= set(_FLAGS[conversion])
        or len(given) < len(flags)
        or given >= {"-", "0"}
        or given >= {"+", " "}
        or (given & {"-", "0"} and not width)
        or (conversion == "n" and width)
        or max(map(len, (position, width, precision))) > _LONGEST_NUMBER
        or (position and not int(position))
    ):
        raise machine.limit("pattern", pattern=match[0])
    if precision and conversion in "cdox%n":
        raise Fault("IllegalFormatPrecisionException", int(precision))
    return _Specifier(
        match,
        int(position) if position else None,
        flags,
        int(width or 0),
        int(precision) if precision else None,
        conversion,
    )


def _pieces(machine: Machine, template: JavaString | None, arguments: JavaArray | None) -> Iterator[str]:
    text, end, index, following, length = (template or null_fault()).text, 0, -1, 0, 0
    bootstrap(machine, "format")
    for specifier in [_parsed(machine, match) for match in _SPECIFIER.finditer(text)]:
        match, position, flags, width, precision, conversion = specifier
        machine.charge(_STEPS)
        yield text[end : match.start()]
        end = match.end()
        room = max(width, precision or 0) if conversion in "ef" else width
        check_length(machine, length + room)
        charge_bytes(machine, room)
        if conversion == "n":
            piece = "\n"
        elif conversion == "%":
            piece, width = "%", width if machine.jdk in PADS_PERCENT_SIGN else 0
        else:
            if "<" not in flags:
                index, following = (position - 1, following) if position else (following, following + 1)
            if index < 0 or (arguments and index >= arguments.length):
                raise _missing(machine, specifier)
            piece = _convert(machine, load(machine, arguments, index) if arguments else None, specifier)
        piece = piece.upper() if match[5].isupper() else piece
        length += max(len(piece), width)
        yield piece.ljust(width) if "-" in flags else piece.rjust(width)
    yield text[end:]


def _missing(machine: Machine, specifier: _Specifier) -> Exception:
    """The JDK's message spells flags and positions in an order of its own."""
    written = specifier.match[0]
    if len(specifier.flags) > (0 if specifier.position else 1):
        return machine.limit("pattern", pattern=written)
    return Fault("MissingFormatArgumentException", f"Format specifier '{written}'")


def _convert(machine: Machine, value: Any, specifier: _Specifier) -> str:
    match, _, flags, width, precision, conversion = specifier
    name = value.klass.class_name if value else ""
    if conversion == "b":
        return boolean_text(value.slots[0] if name == "java.lang.Boolean" else bool(value))[:precision]
    if conversion == "s" or value is None:
        return shown(machine, value)[:precision]
    if conversion == "c" and name in _CODE_POINTS:
        if not 0 <= value.slots[0] <= 0x10FFFF:
            raise machine.limit("pattern", pattern=match[0])
        return to_units(chr(value.slots[0]))
    if conversion in "xo" and name in _BITS:
        prefix = {"x": "0x", "o": "0"}[conversion] if "#" in flags else ""
        digits = format(value.slots[0] % 2 ** _BITS[name], conversion)
        return prefix + digits.zfill(width - len(prefix) if "0" in flags else 0)
    if conversion == "d" and name in _BITS:
        digits = format(abs(value.slots[0]), "," if "," in flags else "")
        return _signed(value.slots[0] < 0, digits, flags, width)
    if conversion in "dxo" and name == "java.math.BigInteger":
        if conversion != "d":
            raise machine.limit("pattern", pattern=match[0])
        number = Decimal(shown(machine, value))
        return _signed(number < 0, format(number.copy_abs(), ",f" if "," in flags else "f"), flags, width)
    if conversion in "fe" and name in _REALS:
        return _real(machine, value.slots[0], specifier)
    raise Fault("IllegalFormatConversionException", f"{conversion} != {jdk_name_of(machine, value)}")


def _real(machine: Machine, value: float, specifier: _Specifier) -> str:
    """Java rounds the digits that it would print for a double, half up, and not its exact value."""
    _, _, flags, width, precision, conversion = specifier
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return _signed(value < 0, "Infinity", flags, 0)
    precision = 6 if precision is None else precision
    places = min(precision, _LAST_PLACE)
    if not value:
        number = Decimal(0)
    elif machine.jdk in SHORTEST_DIGITS:
        number = shortest(abs(value), DOUBLE)
    else:
        number = generated(abs(value), DOUBLE, for_formatter=True)
    exponent = number.adjusted() if conversion == "e" else 0
    rounded = number.scaleb(-exponent).quantize(Decimal(1).scaleb(-places), context=_EXACT)
    if conversion == "e" and rounded >= 10:
        rounded, exponent = rounded.scaleb(-1), exponent + 1
    digits = format(rounded, f"{',' if ',' in flags else ''}.{places}f") + "0" * (precision - places)
    if conversion == "e":
        digits += f"e{exponent:+03}"
    return _signed(math.copysign(1, value) < 0, digits, flags, width)


def _signed(is_negative: bool, digits: str, flags: str, width: int) -> str:
    if is_negative:
        before, after = ("(", ")") if "(" in flags else ("-", "")
    else:
        before, after = "+" if "+" in flags else " " if " " in flags else "", ""
    return before + digits.zfill(width - len(before + after) if "0" in flags else 0) + after


@native("String.format")
def _format(machine: Machine, template: JavaString | None, arguments: JavaArray | None) -> Any:
    return built_string(machine, "".join(_pieces(machine, template, arguments)))


@native("PrintStream.printFormatted")
def _print_formatted(
    machine: Machine, stream: Any, template: JavaString | None, arguments: JavaArray | None
) -> None:
    """What comes before a faulty specifier is printed all the same."""
    for piece in filter(None, _pieces(machine, template, arguments)):
        write(machine, stream, piece)


@native("DecimalFormat.apply")
def _decimal(machine: Machine, written: JavaString | None, value: float) -> Any:
    """Unlike `%f`, this rounds a double's exact value, half to even, if its digits do not all fit."""
    pattern = (written or null_fault()).text
    match = _DECIMAL_PATTERN.fullmatch(pattern)
    if not match or not pattern or not math.isfinite(value):
        raise machine.limit("pattern", pattern=pattern)
    leading, required, optional = match.groups("")
    places, number = len(required + optional), Decimal(abs(value))
    if isinstance(value, float) and value:
        printed = generated(abs(value), DOUBLE)
        last_place = Decimal(1).scaleb(-places)
        # The JDK takes a lone 5 of a value below 0.001 for an exact tie.
        is_tie = places >= 3 and printed == last_place / 2
        if is_tie or printed == printed.quantize(last_place, context=_EXACT):
            number = printed
    digits = format(number, f"{',' if ',' in leading else ''}.{places}f")
    whole, _, fraction = digits.partition(".")
    fraction = fraction.rstrip("0").ljust(len(required), "0")
    whole = "" if whole == "0" and required and "0" not in leading else whole
    sign = "-" if math.copysign(1, value) < 0 else ""
    return new_string(machine, f"{sign}{whole}.{fraction}" if fraction else sign + whole)


@native("Date.inUtc")
def _date(machine: Machine, millis: int, written: JavaString | None) -> Any:
    from studyjvm.simulator.java.runtime.natives.calendars import moment_at

    moment, pattern = moment_at(machine, millis).timetuple(), (written or null_fault()).text

    def field(match: re.Match[str]) -> str:
        if match[0] == "SSS":
            return f"{millis % 1000:03}"
        if match[0] not in _DATE_FIELDS:
            raise machine.limit("pattern", pattern=pattern)
        return time.strftime(_DATE_FIELDS[match[0]], moment)

    return new_string(machine, re.sub(r"([a-zA-Z'])\1*", field, pattern))
