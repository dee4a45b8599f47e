"""Writes the code that reads and writes an element of an array.

An index below the array's `filled` needs no other check, so the usual case is written out in place. The
runtime's `load` and `store` do the rest.
"""

import re

from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.model.types import Type

_FIELD_OF_THIS = re.compile(r"v0\.slots\[\d+\]")


def _is_cheap(value: Value) -> bool:
    """Whether its code cannot throw, and is short enough to be repeated."""
    code = value.code
    return value.constant is not None or code.isidentifier() or bool(_FIELD_OF_THIS.fullmatch(code))


def _has_no_subtype_arrays(element: Type) -> bool:
    """Whether no store into such an array can throw ArrayStoreException."""
    cls = element.cls
    is_hidden = cls is not None and cls.unit.is_library and "private" in cls.modifiers
    return element.is_primitive or is_hidden or (cls is not None and "final" in cls.modifiers)


def loading(body: Body, array: Value, checked: str, index: Value) -> str:
    """Returns the code for an element. `checked` is the array's code, with its check for null."""
    if not (body.may_be_hot and _is_cheap(array)):
        return f"load(m, {checked}, {index.code})"
    first, again = (index.code, index.code) if _is_cheap(index) else (f"(w := {index.code})", "w")
    test = f"0 <= {first} < {checked}.filled"
    return f"({array.code}.items[{again}] if {test} else load(m, {checked}, {again}))"


def emit_store(body: Body, array: Value, checked: str, index: Value, value: Value, element: Type) -> None:
    """Emits an assignment. `checked` is as for `loading`."""
    call = f"store(m, {checked}, {index.code}, {value.code})"
    if body.may_be_hot and _has_no_subtype_arrays(element) and _is_cheap(array) and _is_cheap(index):
        test = f"{array.code} and 0 <= {index.code} < {array.code}.filled"
        body.emit(f"if {test}: {array.code}.items[{index.code}] = {value.code}")
        body.emit(f"else: {call}")
    else:
        body.emit(call)
