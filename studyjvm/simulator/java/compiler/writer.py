"""Writes the Python text of one method, and notes for each line what the collector must treat as roots.

Only a line of its own can allocate, call or assign. An expression in between has no effect but to throw,
so it stays as text until a line uses it. One that must wait while other lines run is *held*, like a value
on the JVM's operand stack: it is moved to a temporary variable, which is a root meanwhile.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from studyjvm.simulator.java.compiler.flow import DEAD_CODE, FlowPoint, Local
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import refusal
from studyjvm.simulator.java.model.types import Type

# Each `finally` is copied to every way out, so nested ones multiply.
_LINE_LIMIT = 100_000


class Branch(NamedTuple):
    """Where a condition leads, and the pattern variables that are in scope there."""

    point: FlowPoint | None
    bindings: tuple[Local, ...] = ()


class Value:
    """An expression as Python text, with what is known about it."""

    __slots__ = (
        "branches",
        "code",
        "constant",
        "erasure",
        "is_inferred",
        "is_stable",
        "is_undecided",
        "origin",
        "type",
        "unwrapped",
    )

    def __init__(
        self, code: str, kind: Type, constant: Any = None, is_stable: bool = False, origin: Any = None
    ) -> None:
        self.code = code
        self.type = kind
        self.constant = constant
        self.is_stable = is_stable or constant is not None  # later lines cannot change its value
        self.origin = origin  # where it was read from, for a NullPointerException's message
        self.erasure: Type | None = None  # all that is certain of a generic result until it is cast
        self.is_inferred = False  # its type arguments were chosen without knowing its target
        self.is_undecided = False  # its type is Object only because inference found no other
        self.branches: tuple[Branch, Branch] | None = None
        self.unwrapped: str | None = None  # its code before it is wrapped to the range of its type


class PythonLine(NamedTuple):
    """A generated line, with its Java line and the flow point and operands that give its roots."""

    indent: int
    text: str
    source_line: int
    point: FlowPoint | None
    operands: tuple[str, ...]
    scope: Scope


class Gap(NamedTuple):
    """A place for lines that can only be written once later code has been seen."""

    lines: list[Any]
    indent: int
    source_line: int
    point: FlowPoint | None
    held: list[Value]


class Writer:
    """The lines of one method so far, and the operand stack (`held`) at the next one."""

    def __init__(self, scope: Scope, line: int) -> None:
        self.scope = scope
        self.line = line
        self.point: FlowPoint | None = FlowPoint([], 0, 0)
        self.lines: list[Any] = []
        self.held: list[Value] = []
        self.links: dict[Any, str] = {}
        self.throwing_points: list[list[FlowPoint | None]] = []
        self._indent = 1
        self._temporaries = 0

    def link(self, thing: object) -> str:
        """Returns the code's name for a constant pool entry. No text of the user's becomes a Python name."""
        return self.links.setdefault(thing, f"k{len(self.links)}")

    def temporary(self, prefix: str = "t") -> str:
        self._temporaries += 1
        return f"{prefix}{self._temporaries}"

    def hold(self, value: Value) -> Value:
        """Pushes a value on the operand stack."""
        self.held.append(value)
        return value

    def release(self, count: int = 1) -> None:
        """Pops values off the operand stack."""
        del self.held[len(self.held) - count :]

    def settle(self) -> None:
        """Evaluates each held value into a temporary, so that the next line cannot change it."""
        for value in self.held:
            if not value.is_stable:
                name = self.temporary()
                self._append(f"{name} = {value.code}", ())
                value.code, value.is_stable = name, True

    def emit(self, text: str) -> None:
        operands: tuple[str, ...] = ()
        if self.held:
            self.settle()
            operands = tuple(operand.code for operand in self.held if operand.type.is_reference)
        self._append(text, operands)

    def _append(self, text: str, operands: tuple[str, ...]) -> None:
        self.scope.unit.lines_written += 1
        if self.scope.unit.lines_written > _LINE_LIMIT:
            raise refusal("code-too-large", self.line)
        self.lines.append(PythonLine(self._indent, text, self.line, self.point, operands, self.scope))
        for points in self.throwing_points:
            if points[-1] is not self.point:
                points.append(self.point)

    def compute(self, code: str, kind: Type) -> Value:
        """Emits a line that evaluates `code` into a temporary, and returns that."""
        name = self.temporary()
        self.emit(f"{name} = {code}")
        return Value(name, kind, is_stable=True)

    def simple(self, value: Value) -> Value:
        """Makes a value cheap to mention twice."""
        if value.constant is None and not value.code.isidentifier():
            value.code, value.is_stable = self.compute(value.code, value.type).code, True
        return value

    def open(self, header: str) -> None:
        self.emit(f"{header}:")
        self._indent += 1

    def close(self) -> None:
        last = self.lines[-1]
        if not isinstance(last, PythonLine) or last.indent < self._indent or last.text.startswith("#"):
            self._append("pass", ())
        self._indent -= 1

    def retract(self, count: int) -> None:
        """Takes back the last lines, and the block that the last of them opened."""
        del self.lines[-count:]
        self._indent -= 1

    def gap(self) -> Gap:
        self.settle()
        self.lines.append([])
        return Gap(self.lines[-1], self._indent, self.line, self.point, self.held.copy())

    @contextmanager
    def filling(self, gap: Gap) -> Iterator[None]:
        outside = self.lines, self._indent, self.line, self.point, self.held
        self.lines, self._indent, self.line, self.point, self.held = gap
        yield
        self.lines, self._indent, self.line, self.point, self.held = outside

    def assigned(self, bit: int, stored: Local | None = None) -> None:
        self.point = (self.point or DEAD_CODE).assigning(bit, stored)

    def flattened(self) -> list[PythonLine]:
        def walk(lines: list[Any]) -> Iterator[PythonLine]:
            for line in lines:
                if isinstance(line, list):
                    yield from walk(line)
                else:
                    yield line

        return list(walk(self.lines))
