"""Checks access to members (JLS 6.6), folds constant fields, and emits class initialisation (JLS 12.4.1)."""

from tree_sitter import Node

from studyjvm.errors import UserError
from studyjvm.simulator.java.compiler.body import Body, Visitor
from studyjvm.simulator.java.compiler.conversions import expression_as
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import library_class
from studyjvm.simulator.java.model.members import (
    CONSTRUCTOR,
    Field,
    Method,
    is_hidden,
    releases_of,
)
from studyjvm.simulator.java.model.releases import require_released
from studyjvm.simulator.java.model.syntax import line_of, refusal
from studyjvm.simulator.java.model.types import (
    UNKNOWN,
    Type,
    TypeVariable,
    as_ancestor,
    bindings_of,
)

_NEVER_CONSTANT = ("object_creation_expression", "lambda_expression", "method_reference", "switch_expression")


def is_visible(body: Body, member: Field | Method) -> bool:
    if body.unit.is_library:
        return True
    if member.owner.unit.is_library:
        return not is_hidden(member.modifiers)
    is_loose = member.owner.node.type == "program"
    return "private" not in member.modifiers or member.owner.top_level is body.cls.top_level or is_loose


def check_access(body: Body, member: Field | Method, receiver: Type | None, node: Node) -> None:
    """Refuses a member that is private, protected from this receiver, or newer than the JDK."""
    if not is_visible(body, member):
        if member.name == CONSTRUCTOR and member.owner.is_incomplete:
            raise refusal("unknown-library-class", node, name=f"new {member.owner.name}()")
        raise refusal("private", node, name=member.name, type=member.owner.name)
    if member.owner.unit.is_library and not body.unit.is_library:
        name = f"{member.owner.name}.{member.name}"
        require_released(name, releases_of(member.modifiers), body.unit.jdk, node)
        is_protected = "protected" in member.modifiers
        if (
            is_protected
            and receiver
            and not any(as_ancestor(receiver, enclosing) for enclosing in body.cls.lexical_classes)
        ):
            raise refusal("protected", node, name=member.name, type=member.owner.name)


def member_bindings(body: Body, receiver: Type, owner: JavaClass) -> dict[TypeVariable | None, Type]:
    """Returns the type arguments of `owner`, as seen through the receiver's type."""
    found = bindings_of(as_ancestor(receiver, owner) or owner.raw) if owner.parameters else {}
    # The arguments of an outer class are not tracked.
    while owner.has_outer and owner.outer and owner.outer not in body.cls.lexical_classes:
        owner = owner.outer
        found.update((variable.variable, UNKNOWN) for variable in owner.parameters)
    return found


def fold_field(visitor: Visitor, field: Field) -> object:
    """Returns the value of a constant variable (JLS 4.12.4), which javac copies to each use, or None."""
    if not field.is_folded:
        field.is_folded = True
        node = field.initialiser
        may_fold = field.is_final and (field.type.is_primitive or field.type.cls is library_class("String"))
        if may_fold and node and _may_be_constant(node):
            scratch = Body(visitor, field.owner, "", field.owner.scope, line_of(node))
            if not field.is_static:
                scratch.this = scratch.receive(scratch.new_local("this", field.owner.type))
            try:
                field.constant = expression_as(scratch, node, field.type).constant
            except UserError:
                field.is_folded = False  # each use is as doubtful as the initialiser
                raise
    return field.constant


def _may_be_constant(node: Node) -> bool:
    """Trying to fold an expression compiles it, which must not declare a class a second time."""
    return node.type not in _NEVER_CONSTANT and all(map(_may_be_constant, node.named_children))


def needs_clinit(visitor: Visitor, cls: JavaClass) -> bool:
    """Returns whether the class has static code, apart from its constants."""
    if cls.has_static_code is None:
        cls.has_static_code = any(
            member.type in ("static_initializer", "enum_constant") for member in cls.members
        ) or any(
            field.is_static and field.initialiser and fold_field(visitor, field) is None
            for field in cls.fields.values()
        )
    return cls.has_static_code


def emit_initialisation(body: Body, cls: JavaClass) -> None:
    """Emits the check that initialises `cls`, unless the running code shows that this has begun."""
    has_begun = cls is body.cls or (cls in body.cls.ancestors and not cls.is_interface)
    if not has_begun and any(needs_clinit(body.visitor, ancestor) for ancestor in cls.ancestors):
        name = body.link(cls.raw)
        body.emit(f"if not {name}.is_ready: initialise(m, d, {name})")
