"""Gives reflection the `value` of a String, and lets it rewrite that or an Integer's.

The text is kept in Python, so the array is made late.
"""

import array
from collections.abc import Callable
from typing import Any

from studyjvm.simulator.java.numbers import to_units
from studyjvm.simulator.java.runtime.arrays import JavaArray, charge_bytes, items_of, new_array
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import native
from studyjvm.simulator.java.runtime.strings import JavaString, char_bytes

_ENCODINGS = {1: "latin-1", 2: "utf-16-le"}


class _WatchedItems(array.array):  # type: ignore[type-arg]
    """The elements of an array that tell of each store."""

    machine: Machine
    on_store: Callable[[], None]

    def cast(self, format: str) -> memoryview:
        """`Unsafe` asks for raw bytes, whose stores could not be seen."""
        raise self.machine.limit("reflection", name="java.lang.String")

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, array.array(self.typecode, value) if isinstance(index, slice) else value)
        self.on_store()


def _own_array(string: JavaString) -> object:
    return string.slots[0] if string.slots else getattr(string, "copied_array", string)


def _has_literals_array(machine: Machine, string: JavaString) -> bool:
    return not string.slots and (not string.space or string.size == machine.string_class.size)


def _share_array(machine: Machine, string: JavaString, other: JavaString) -> bool:
    """Whether they are one string, or `new String(String)` has made one from the other."""
    if _has_literals_array(machine, string) and _has_literals_array(machine, other):
        return string.text == other.text
    return _own_array(string) is _own_array(other)


def _rewrite(machine: Machine, strings: list[JavaString], items: Any, width: int) -> None:
    machine.vary("rewritten")
    content = items.tobytes()
    charge_bytes(machine, len(content))
    text = to_units(content[: len(content) // width * width].decode(_ENCODINGS[width], "surrogatepass"))
    for string in strings:
        string.text = text


@native("JdkField.charactersOf")
def _characters_of(machine: Machine, string: JavaString) -> Any:
    machine.charge(len(machine.string_values))
    for other, known in machine.string_values.items():
        if _share_array(machine, string, other):
            return known
    width, is_compact = char_bytes(machine, string.text), machine.strings.is_compact
    items = _WatchedItems("b" if is_compact else "H", string.text.encode(_ENCODINGS[width], "surrogatepass"))

    def write_through() -> None:
        candidates = [*machine.heap.objects(), *machine.literals.values()]
        machine.charge(len(candidates))
        strings = (each for each in candidates if type(each) is JavaString)
        sharing = [each for each in strings if _share_array(machine, string, each)]
        _rewrite(machine, [string, *sharing], items, width)

    items.machine, items.on_store = machine, write_through
    with machine.off_heap():
        made = new_array(machine, machine.strings.array_class, len(items))
    made.items = items
    machine.string_values[string] = made
    return made


@native("JdkField.rewrite")
def _replace_characters(machine: Machine, string: JavaString, characters: JavaArray) -> None:
    _rewrite(machine, [string], items_of(machine, characters), char_bytes(machine, string.text))
    machine.string_values.pop(string, None)


@native("JdkField.rewriteBox")
def _replace_number(machine: Machine, box: Any, value: int) -> None:
    box.slots = (value,)
