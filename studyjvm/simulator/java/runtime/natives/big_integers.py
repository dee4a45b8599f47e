"""Implements the arithmetic of BigInteger. Only a result is allocated, with an array of the JDK's size."""

import math
import operator
import re
import struct
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.model.types import INT, array_of
from studyjvm.simulator.java.numbers import divide, remainder, to_long
from studyjvm.simulator.java.runtime.arrays import JavaArray, array_from, items_of
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import native
from studyjvm.simulator.java.runtime.strings import JavaString, new_string
from studyjvm.simulator.java.runtime.throwing import null_fault

_SIGNUM, _MAGNITUDE = range(2)
_MOST_BITS = 1 << 19
_BITS_SQUARED_PER_STEP = 100_000
# Python converts these at any length.
_RADIX_FORMATS = {2: "b", 8: "o", 16: "x"}
_RADIXES = (*_RADIX_FORMATS, 10)


_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": divide,
    "remainder": remainder,
    "pow": operator.pow,
    "gcd": math.gcd,
    "shift": lambda value, count: value << count if count > 0 else value >> -count,
}


def _value(number: Any) -> int:
    signum, words = (number or null_fault()).slots[_SIGNUM], number.slots[_MAGNITUDE]
    return int(signum * int.from_bytes(struct.pack(f">{words.length}i", *words.items))) if signum else 0


def _check_size(machine: Machine, bits: int) -> None:
    if bits > _MOST_BITS:
        raise machine.limit("machine", name=f"BigInteger > 2^{_MOST_BITS}")


def _store(machine: Machine, number: Any, value: int) -> None:
    _check_size(machine, value.bit_length())
    count = (value.bit_length() + 31) // 32
    words = struct.unpack(f">{count}i", abs(value).to_bytes(4 * count))
    with machine.holding(number):
        number.slots[_MAGNITUDE] = array_from(machine, machine.classes[array_of(INT)], words)
    number.slots[_SIGNUM] = (value > 0) - (value < 0)


@native("BigInteger.become")
def _become(machine: Machine, number: Any, given: Any, *operands: Any) -> None:
    """`given` is a long, or else names an operation."""
    if not operands:
        _store(machine, number, given)
        return
    left, right = map(_value, operands)
    if given.text == "pow":
        _check_size(machine, (abs(left).bit_length() - 1) * right)
    elif given.text == "shift" and left:
        _check_size(machine, right)
    machine.charge(left.bit_length() * right.bit_length() // _BITS_SQUARED_PER_STEP)
    _store(machine, number, _OPERATIONS[given.text](left, right))


@native("BigInteger.parse")
def _parse(machine: Machine, number: Any, digits: JavaString | None, radix: int) -> None:
    text = (digits or null_fault()).text
    _check_size(machine, len(text))
    # The JDK's exception quotes whichever group of digits it had reached.
    if radix not in _RADIXES or not re.fullmatch(f"[-+]?[{'0123456789abcdef'[:radix]}]+", text.lower()):
        raise machine.limit("machine", name=f'BigInteger("{text[:20]}", {radix})')
    machine.charge(len(text) ** 2 * 10 // _BITS_SQUARED_PER_STEP)
    _store(machine, number, int(Decimal(text)) if radix == 10 else int(text, radix))


@native("BigInteger.read")
def _read(machine: Machine, number: Any, signum: int, magnitude: JavaArray | None) -> None:
    data = magnitude or null_fault()
    _check_size(machine, 8 * data.length)
    value = int.from_bytes(bytes(items_of(machine, data)))
    if value and not signum:
        raise Fault("NumberFormatException", "signum-magnitude mismatch")
    _store(machine, number, signum * value)


@native("BigInteger.spelled")
def _spelled(machine: Machine, number: Any, radix: int) -> Any:
    if radix not in _RADIXES:
        raise machine.limit("machine", name=f"BigInteger.toString({radix})")
    value = _value(number)
    machine.charge(value.bit_length() ** 2 // _BITS_SQUARED_PER_STEP)
    return new_string(machine, str(Decimal(value)) if radix == 10 else format(value, _RADIX_FORMATS[radix]))


@native("BigInteger.compare")
def _compare(machine: Machine, number: Any, other: Any) -> int:
    difference = _value(number) - _value(other)
    machine.charge(number.slots[_MAGNITUDE].length + other.slots[_MAGNITUDE].length)
    return (difference > 0) - (difference < 0)


@native("BigInteger.lowBits")
def _low_bits(machine: Machine, number: Any) -> int:
    machine.charge(number.slots[_MAGNITUDE].length)
    return to_long(_value(number))


@native("BigInteger.bitLength")
def _bit_length(machine: Machine, number: Any) -> int:
    machine.charge(number.slots[_MAGNITUDE].length)
    value = _value(number)
    return (value if value >= 0 else ~value).bit_length()
