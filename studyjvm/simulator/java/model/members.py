"""Fields and methods."""

from typing import TYPE_CHECKING, Any, NamedTuple

from tree_sitter import Node

from studyjvm.simulator.hotspot.releases import NEVER
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import (
    child,
    modifiers_of,
    name_of,
    part_of_type,
    parts,
    refusal,
    text_of,
)
from studyjvm.simulator.java.model.types import VOID, Type, array_of

if TYPE_CHECKING:
    from studyjvm.simulator.java.model.classes import JavaClass

CONSTRUCTOR = "<init>"
STATIC_INITIALISER = "<clinit>"


def first_release(modifiers: frozenset[str]) -> int:
    """The library marks what JDK 8 lacks with `@Since(N)`."""
    return next((int(each[7:-1]) for each in modifiers if each.startswith("@Since(")), 0)


def releases_of(modifiers: frozenset[str]) -> range:
    """A library class or member that programs cannot use from some release on is marked `@Until(N)`."""
    until = next((int(each[7:-1]) for each in modifiers if each.startswith("@Until(")), NEVER)
    return range(first_release(modifiers), until)


def jdk_name_in(modifiers: frozenset[str]) -> str | None:
    """A hidden library class that matches one of the JDK's is marked `@Named("its binary name")`."""
    return next((each.split('"')[1] for each in modifiers if each.startswith("@Named(")), None)


def is_hidden(modifiers: frozenset[str]) -> bool:
    """Whether a library member is kept from programs. Unlike `private`, `@Internal` can be overridden."""
    return "private" in modifiers or "@Internal" in modifiers


class Field:
    """A field. `node` is its declarator or enum constant; javac's synthetic fields have none."""

    def __init__(
        self, owner: "JavaClass", name: str, kind: Type, modifiers: frozenset[str], node: Node | None = None
    ) -> None:
        self.owner = owner
        self.name = name
        self.type = kind
        self.modifiers = modifiers
        self.node = node
        self.is_static = "static" in modifiers
        self.is_final = "final" in modifiers
        self.initialiser = node.child_by_field_name("value") if node else None
        self.constant: object = None
        self.is_folded = False

    @property
    def written_type(self) -> str:
        """The field's type as the source spells it, with any brackets that follow its name."""
        written = self.node and self.node.parent and self.node.parent.child_by_field_name("type")
        if not (self.node and written):
            return str(self.type.erased if "synthetic" in self.modifiers else self.type)
        brackets = self.node.child_by_field_name("dimensions")
        return " ".join(text_of(written).split()) + ("[]" * text_of(brackets).count("[") if brackets else "")

    @property
    def index(self) -> int:
        """The field's index among the slots of an instance."""
        parent = self.owner.superclass
        return (len(parent.instance_fields()) if parent else 0) + self.owner.own_instance_fields.index(self)


class Parameter(NamedTuple):
    name: str
    type: Type
    is_final: bool = False
    is_varargs: bool = False


def read_parameters(scope: Scope, node: Node | None) -> list[Parameter]:
    found: list[Parameter] = []
    for each in parts(node):
        if found and found[-1].is_varargs:
            raise refusal("syntax", each, code=text_of(each))
        is_final = "final" in modifiers_of(each)
        if each.type == "spread_parameter":
            *_, written, declarator = parts(each)
            if declarator.child_by_field_name("dimensions"):
                raise refusal("syntax", each, code=text_of(each))
            kind = array_of(scope.resolve_declared(written, declarator))
            found.append(Parameter(name_of(declarator), kind, is_final, True))
        else:
            kind = scope.resolve_declared(child(each, "type"), each)
            found.append(Parameter(name_of(each), kind, is_final))
    return found


class Method:
    """A method, constructor or static initialiser. One that javac adds has no `node`."""

    def __init__(
        self, owner: "JavaClass", name: str, modifiers: frozenset[str], node: Node | None = None
    ) -> None:
        self.owner = owner
        self.name = name
        self.modifiers = modifiers
        self.node = node
        self.is_static = "static" in modifiers
        self.is_native = "native" in modifiers
        self.body = node.child_by_field_name("body") if node else None
        self.is_abstract = node is not None and self.body is None and not self.is_native
        self.scope = owner.scope.inner(self.is_static)
        self.variables: tuple[Type, ...] = ()
        self.parameters: list[Parameter] = []
        self.result = VOID
        self.throws: list[Type] = []
        self.delegate: Method | None = None  # the constructor that a constructor calls
        self.compiled: Any = None
        if node:
            self._read_signature(node)

    def _read_signature(self, node: Node) -> None:
        scope = self.scope
        if self.owner.parameters:
            self.owner.supertypes  # noqa: B018 - gives the class's own type parameters their bounds
        self.variables = scope.declare_parameters(node)
        if self.variables:
            scope.bound_parameters(node, self.variables)
        is_compact = node.type == "compact_constructor_declaration"
        declared = self.owner.node if is_compact else node
        self.parameters = read_parameters(scope, declared.child_by_field_name("parameters"))
        result = node.child_by_field_name("type")
        if result and result.type != "void_type":
            self.result = scope.resolve_declared(result, node)
        self.throws = [scope.resolve_reference(each) for each in parts(part_of_type(node, "throws"))]

    @property
    def is_varargs(self) -> bool:
        return bool(self.parameters) and self.parameters[-1].is_varargs

    @property
    def is_virtual(self) -> bool:
        return not self.is_static and self.name != CONSTRUCTOR and "private" not in self.modifiers

    def __str__(self) -> str:
        name = self.owner.name if self.name == CONSTRUCTOR else self.name
        return f"{name}({', '.join(str(each.type) for each in self.parameters)})"
