"""Holds the state of compiling one method or lambda: its slots, scopes and checked exceptions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tree_sitter import Node

from studyjvm.simulator.hotspot.objects import Site
from studyjvm.simulator.java.compiler.compiled_method import STATEMENT_MARK, CompiledMethod
from studyjvm.simulator.java.compiler.flow import DEAD_CODE, FirstAssignment, FlowPoint, Local
from studyjvm.simulator.java.compiler.writer import Value, Writer
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import library_type
from studyjvm.simulator.java.model.members import STATIC_INITIALISER, Field
from studyjvm.simulator.java.model.releases import UNDERSCORE_IS_KEYWORD, require
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import (
    checked_name,
    child,
    excerpt,
    line_of,
    refusal,
    text_of,
    unsupported,
)
from studyjvm.simulator.java.model.types import VOID, Type, is_subtype

LIBRARY_SITE = Site(0)
# An interpreter frame on x86-64, apart from its slots.
_FRAME_BYTES = 88
_SLOT_BYTES = 8
# Expressions that have no bytecode of their own if a constant operand decides them, as in `DEBUG && f()`.
_OPERATIONS = ("parenthesized_expression", "unary_expression", "binary_expression", "ternary_expression")


class Visitor(NamedTuple):
    """The function that compiles each type of syntax node. An expression's is also given its target type."""

    expressions: dict[str, Callable[["Body", Node, Type | None], Value]]
    statements: dict[str, Callable[["Body", Node], None]]


def is_checked(kind: Type) -> bool:
    """Returns whether the type is a checked exception (JLS 11.1.1)."""
    return not any(is_subtype(kind, library_type(name)) for name in ("RuntimeException", "Error"))


class Body(Writer):
    """A method or lambda body while it is compiled. `parent` is the body around a lambda.

    In the generated code `m` is the machine, `d` the bytes of stack that are left, `v0`... the local variable
    slots, `t1`... the operand stack, `k0`... the constant pool, `w` a number that may have overflowed,
    and `s1`... what a loop keeps in order to skip turns.
    """

    def __init__(
        self,
        visitor: Visitor,
        cls: JavaClass,
        name: str,
        scope: Scope,
        line: int,
        parent: "Body | None" = None,
    ) -> None:
        super().__init__(scope.inner(), line)
        self.visitor = visitor
        self.cls = cls
        self.name = name
        self.unit = cls.unit
        self.parent = parent
        self.this: Local | None = parent.this if parent else None
        self.outer: Local | None = parent.outer if parent else None
        self.is_before_super: bool = parent.is_before_super if parent else False
        self.lambda_class: JavaClass | None = None
        self.result = VOID
        self.returned: list[Type] = []  # the type of each returned value, for inference
        self.exits: list[FlowPoint | None] = []  # the point at each `return`
        self.thrown: list[tuple[Type, Node]] = []  # checked exceptions that nothing has caught yet
        self.targets: list[Any] = []  # each `JumpTarget` around this statement, the outermost first
        self.labels: list[str] = []
        self.blank_finals: dict[Field, int] = {}  # the bit of each in definite assignment
        self.initialiser: Node | None = parent.initialiser if parent else None
        self.loop_depth = 0
        self.first_assignments: list[FirstAssignment] = []
        self.hoisted: dict[int, int] = {}  # the slot for each pattern, by its node's id
        self.guarded_slots = 0  # inside a guard, the variables below this slot must be effectively final
        self.has_bytecode = False  # whether javac writes anything but `return`
        self.next_slot = 0
        self.parameters: list[Local] = []
        self.slots_used = 0
        self._bits = 0
        self._entry = self.gap()

    def expression(self, node: Node, expected: Type | None = None) -> Value:
        """Compiles an expression that must have a value. `expected` is its target type, if known."""
        value = self.effect(node, expected)
        if value.type is VOID:
            raise refusal("void-value", node, code=excerpt(node))
        return value

    def effect(self, node: Node, expected: Type | None = None) -> Value:
        """Compiles an expression that may be void. If VOID is expected, its value is not used."""
        visit = self.visitor.expressions.get(node.type)
        if visit is None:
            raise unsupported(node)
        is_live = self.is_live
        value = visit(self, node, expected)
        self.has_bytecode |= is_live and value.constant is None and node.type not in _OPERATIONS
        return value

    @property
    def is_live(self) -> bool:
        return self.point is not None and self.point is not DEAD_CODE

    @property
    def may_be_hot(self) -> bool:
        """Code that runs only once is written for Python to compile quickly, and the rest to run quickly."""
        return self.loop_depth > 0 or self.name not in ("main", STATIC_INITIALISER)

    def statement(self, node: Node) -> None:
        visit = self.visitor.statements.get(node.type)
        if visit is None:
            raise unsupported(node)
        if self.point is None:
            raise refusal("unreachable", node)
        if node.type != "block":
            self.start_line(node)
        visit(self, node)

    def start_line(self, node: Node) -> None:
        self.line = line_of(node)
        if not self.unit.is_library:
            self.emit(STATEMENT_MARK)

    def count_step(self) -> None:
        self.emit("m.fuel -= 1")
        self.emit(f"if {self._is_out_of_fuel}: poll(m, d)")

    @property
    def _is_out_of_fuel(self) -> str:
        return "m.fuel < m.overdraft" if self.unit.is_library else "m.fuel < 0"

    def require(self, feature: str, node: Node) -> None:
        require(self.unit.jdk, feature, node)

    def enter_scope(self, bindings: tuple[Local, ...] = ()) -> tuple[Scope, int]:
        outside = self.scope, self.next_slot
        self.scope = self.scope.inner()
        self.scope.variables.update((local.name, local) for local in bindings)
        return outside

    def leave_scope(self, outside: tuple[Scope, int]) -> None:
        self.scope, self.next_slot = outside

    def new_bit(self) -> int:
        self._bits += 1
        return 1 << self._bits

    def new_local(self, name: str, kind: Type, is_final: bool = False) -> Local:
        """Returns a variable in the next free slot, as javac's `Code.newLocal` does."""
        local = Local(self, name, kind, self.next_slot, self.new_bit(), is_final)
        self.next_slot += local.width
        self.slots_used = max(self.slots_used, self.next_slot)
        return local

    @contextmanager
    def temporaries(self) -> Iterator[None]:
        """Frees the slots that are taken meanwhile. What they hold stays a root until it is overwritten."""
        next_slot = self.next_slot
        yield
        self.next_slot = next_slot

    def keep(self, name: str, value: Value) -> Value:
        """Copies a value to one of javac's hidden variables."""
        if not value.is_stable:
            value.code, value.is_stable = self.compute(value.code, value.type).code, True
        value.origin = self.store(self.new_local(name, value.type), value.code)
        return value

    def check_unused(self, name: str, node: Node) -> None:
        if name == "_" and self.unit.jdk in UNDERSCORE_IS_KEYWORD:
            self.require("unnamed-variable", node)
            return
        if self.scope.find_variable(checked_name(name, node)):
            raise refusal("duplicate", node, name=name)

    def declare(self, name: str, kind: Type, node: Node, is_final: bool = False) -> Local:
        self.check_unused(name, node)
        local = self.new_local(name, kind, is_final)
        if name != "_" or self.unit.jdk not in UNDERSCORE_IS_KEYWORD:
            self.scope.variables[name] = local
        return local

    def receive(self, local: Local) -> Local:
        """Makes a variable the method's next parameter."""
        self.parameters.append(local)
        self.assigned(local.bit, local)
        self._entry = self._entry._replace(point=self.point)
        return local

    def store(self, local: Local, code: str) -> Local:
        self.emit(f"{local.code} = {code}")
        self.assigned(local.bit, local)
        return local

    def site(self, node: Node) -> str:
        """Returns the code for an allocation site, named for the variable that the object goes to."""
        if self.unit.is_library:
            return self.link(LIBRARY_SITE)
        name, parent = "", node if node.type == "enum_constant" else node.parent
        while parent and parent.type in ("parenthesized_expression", "cast_expression"):
            parent = parent.parent
        if parent and parent.type in ("variable_declarator", "resource", "enum_constant"):
            name = text_of(child(parent, "name"))
        elif parent and parent.type == "assignment_expression":
            name = excerpt(child(parent, "left"))
        return self.link(Site(line_of(node), name))

    def may_throw(self, kind: Type, node: Node) -> None:
        if not self.unit.is_library and is_checked(kind):
            self.thrown.append((kind, node))

    def finish(self, declared: list[Type]) -> CompiledMethod:
        for kind, node in self.thrown:
            if not any(is_subtype(kind, allowed) for allowed in declared):
                raise refusal("unhandled", node, type=kind)
        with self.filling(self._entry):
            self.emit(f"d -= {_FRAME_BYTES + _SLOT_BYTES * self.slots_used}; m.fuel -= 1")
            self.emit(f"if d < 0 or {self._is_out_of_fuel}: poll(m, d)")
        return CompiledMethod(
            self.cls, self.name, self.parameters, self.flattened(), self.links, not self.has_bytecode
        )
