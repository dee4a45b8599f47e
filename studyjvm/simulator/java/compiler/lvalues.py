"""Resolves names and accesses (JLS 6.5) to the variables, fields and array elements that they denote."""

from collections.abc import Callable
from typing import NamedTuple

from tree_sitter import Node

from studyjvm.simulator.java.compiler.access import (
    check_access,
    emit_initialisation,
    fold_field,
    is_visible,
    member_bindings,
)
from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.conversions import (
    NOT_NULL,
    expression_as,
    generic_value,
    null_checked,
    with_checkcast,
)
from studyjvm.simulator.java.compiler.elements import emit_store, loading
from studyjvm.simulator.java.compiler.enclosing import instance_of, read_local
from studyjvm.simulator.java.compiler.flow import FirstAssignment, Local
from studyjvm.simulator.java.compiler.literals import constant
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.jdk_api import lacks_member
from studyjvm.simulator.java.model.members import CONSTRUCTOR, Field
from studyjvm.simulator.java.model.releases import CHECKS_THIS_FIELD_IN_LAMBDA
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import child, excerpt, parts, refusal, text_of
from studyjvm.simulator.java.model.types import INT, Type, substitute


class LValue(NamedTuple):
    """What can be read or assigned. The caller holds its `operands`: the object, or array and index."""

    type: Type
    read: Callable[[], Value]
    write: Callable[[Value], None]
    operands: tuple[Value, ...] = ()


def lvalue_of(body: Body, node: Node) -> LValue:
    found = _lookup(body, node)
    if found is None and node.type == "field_access":
        value_or_type(body, child(node, "object"))  # names the class, if it is that which is missing
    if not isinstance(found, LValue):
        raise refusal("unknown-variable", node, name=excerpt(node))
    return found


def visit_variable(body: Body, node: Node, expected: Type | None) -> Value:
    return lvalue_of(body, node).read()


def visit_this(body: Body, node: Node, expected: Type | None) -> Value:
    return instance_of(body, body.cls, node)


def value_or_type(body: Body, node: Node) -> Value | Type:
    """Compiles what stands before a dot, which is a value or the name of a type (JLS 6.5.2)."""
    if node.type == "super":
        if body.cls.is_interface:
            raise refusal("bad-super", node, code="super")
        value = instance_of(body, body.cls, node)
        value.type = body.cls.supertypes[0]
        return value
    if node.type not in ("identifier", "field_access"):
        return body.expression(node)
    found = _lookup(body, node)
    if found is None:
        name = "".join(text_of(node).split())
        if owner := next((cls for cls in body.cls.lexical_classes if lacks_member(cls, name)), None):
            raise refusal("unknown-library-member", node, type=owner.name, name=name)
        if name.rpartition(".")[2][:1].isupper() or "." in name:
            raise body.unit.unknown_class(name, node)
        raise refusal("unknown-variable", node, name=name)
    return found.read() if isinstance(found, LValue) else found


def _lookup(body: Body, node: Node) -> LValue | Type | None:
    """Returns what a name denotes, or None for what may still be the start of a package name."""
    match node.type:
        case "identifier":
            return _variable(body, node) or body.scope.find_type(text_of(node), node)
        case "field_access":
            return _member(body, node)
        case "array_access":
            return _element(body, node)
        case "parenthesized_expression":
            return _lookup(body, parts(node)[0])
    raise refusal("not-variable", node, code=excerpt(node))


def _variable(body: Body, node: Node) -> LValue | None:
    name = text_of(node)
    scope: Scope | None = body.scope
    while scope:
        if isinstance(local := scope.variables.get(name), Local):
            return _local(body, local, node)
        field = scope.cls and scope.cls.find_field(name)
        is_inherited = field and ("private" not in field.modifiers or body.unit.is_library)
        if field and scope.cls and (field.owner is scope.cls or is_inherited):
            _check_unambiguous(field, scope.cls.rival_field(field), node)
            return _simple_field(body, field, scope.cls, node)
        scope = scope.parent
    # What is imported by name shadows what is imported with `*`.
    for wanted in name, "*":
        named = (cls.find_field(name) for cls, imported in body.unit.static_imports if imported == wanted)
        fields = [field for field in named if field and field.is_static and is_visible(body, field)]
        if fields:
            if fields[0].owner is not body.unit.implicit:
                _check_unambiguous(
                    fields[0], next((each for each in fields if each is not fields[0]), None), node
                )
            return _field(body, fields[0], None, node)
    return None


def _check_unambiguous(field: Field, rival: Field | None, node: Node) -> None:
    if rival:
        raise refusal(
            "ambiguous-name", node, name=field.name, first=field.owner.name, second=rival.owner.name
        )


def _local(body: Body, local: Local, node: Node) -> LValue:
    def repeat() -> None:
        if local.is_final:
            raise refusal("final", node, name=local.name)
        if local.body is not body:
            raise refusal("not-effectively-final", node, name=local.name)
        if local.captured_at:
            raise refusal(local.capture_refusal, local.captured_at, name=local.name)
        local.is_reassigned = True

    def write(value: Value) -> None:
        if local.body is body and local.slot < body.guarded_slots:
            raise refusal("needs-final", node, name=local.name)
        if local.body is not body or local.is_initialised or (body.point and body.point.possible & local.bit):
            repeat()
        else:
            body.first_assignments.append(FirstAssignment(local.bit, local.loop_depth, repeat))
        body.store(local, value.code)

    return LValue(local.type, lambda: read_local(body, local, node), write)


def _simple_field(body: Body, field: Field, holder: JavaClass, node: Node) -> LValue:
    is_folded = (
        fold_field(body.visitor, field) is not None and body.this is not None and not body.lambda_class
    )
    instance = None if field.is_static or is_folded else instance_of(body, holder, node)
    lvalue = _field(body, field, instance, node)
    is_own_turn = field.owner is body.cls and field.is_static == (body.this is None)
    if body.initialiser and is_own_turn and field.node and field.node.end_byte > node.start_byte:

        def refuse() -> Value:
            raise refusal("forward-reference", node, name=field.name)

        return lvalue._replace(read=refuse)
    return lvalue


def _field(body: Body, field: Field, instance: Value | None, node: Node) -> LValue:
    check_access(body, field, None, node)
    _check_enum_static(body, field, node)
    kind = (
        substitute(field.type, member_bindings(body, instance.type, field.owner)) if instance else field.type
    )
    is_own = instance is None or instance.origin == NOT_NULL
    # Only `x` and `this.x` count for definite assignment.
    is_plain = node.type == "identifier" or (instance is not None and child(node, "object").type == "this")
    bit = body.blank_finals.get(field, 0) if is_own and is_plain else 0

    def slot(action: str) -> str:
        if instance:
            return f"{null_checked(body, instance, action, field.name)}.slots[{field.index}]"
        emit_initialisation(body, field.owner)
        return f"{body.link(field.owner.raw)}.statics[{field.name!a}]"

    def read() -> Value:
        if (folded := fold_field(body.visitor, field)) is not None:
            if instance and not is_own:
                body.emit(null_checked(body, instance, "read", field.name))
                return Value(constant(folded, kind).code, kind)
            return constant(folded, kind)
        if is_own and is_plain and _is_still_blank(body, field, node):
            raise refusal("unassigned", node, name=field.name)
        value = generic_value(slot("read"), kind, field.type)
        value.origin = field, instance.origin if instance else None
        return value

    def repeat() -> None:
        raise refusal("final", node, name=field.name)

    def write(value: Value) -> None:
        if field.is_final and not (bit and body.point and not body.point.possible & bit):
            repeat()
        if kind.variance == "extends" and value.code != "None":
            raise refusal("mismatch", node, found=value.type, wanted=kind)
        target = slot("assign") if instance else _holding(body, value, lambda: slot("assign"))
        body.emit(f"{target} = {value.code}")
        if bit:
            body.first_assignments.append(FirstAssignment(bit, 0, repeat))
            body.assigned(bit)

    return LValue(kind.plain, read, write, (instance,) if instance else ())


def _is_still_blank(body: Body, field: Field, node: Node) -> bool:
    """Returns whether a blank final field is unassigned here or, in a lambda, where the lambda stands."""
    if body.parent:
        is_checked = node.type == "identifier" or body.unit.jdk in CHECKS_THIS_FIELD_IN_LAMBDA
        return is_checked and _is_still_blank(body.parent, field, node)
    bit = body.blank_finals.get(field, 0)
    return bool(bit and body.point and not body.point.definite & bit)


def _check_enum_static(body: Body, field: Field, node: Node) -> None:
    """Refuses an enum's static field in its constructor, which runs before that is set (JLS 8.9.2)."""
    is_own_static = field.is_static and field.owner.form == "enum" and field.owner in body.cls.ancestors
    if (
        is_own_static
        and body.name.removeprefix("lambda$") == CONSTRUCTOR
        and fold_field(body.visitor, field) is None
    ):
        raise refusal("enum-static", node, name=field.name)


def _holding(body: Body, value: Value, action: Callable[[], str]) -> str:
    body.hold(value)
    result = action()
    body.release()
    return result


def _member(body: Body, node: Node) -> LValue | Type | None:
    left, name = child(node, "object"), text_of(child(node, "field"))
    if name == "this":
        return _qualified_this(body, left, node)
    if left.type in ("identifier", "field_access"):
        found = _lookup(body, left)
        if found is None:
            cls = body.unit.find_class("".join(text_of(node).split()), node)
            return cls.raw if cls else None
        holder = found.read() if isinstance(found, LValue) else found
    else:
        holder = value_or_type(body, left)
    kind = holder.type if isinstance(holder, Value) else holder
    if isinstance(holder, Value) and kind.element and name == "length":
        return _fixed(Value(f"{null_checked(body, holder, 'length')}.length", INT), node)
    cls = kind.bound.cls
    field = cls.find_field(name) if cls else None
    if field is None or (field.owner.unit.is_library and not is_visible(body, field)):
        if cls and isinstance(holder, Type) and (member := cls.member_class(name)):
            return body.scope.accessible(member, node)
        key = "unknown-library-member" if cls and lacks_member(cls, name) else "unknown-member"
        raise refusal(key, node, type=kind.erased, name=name)
    if "private" in field.modifiers and kind.cls is not field.owner and not body.unit.is_library:
        raise refusal("private", node, name=name, type=field.owner.name)
    _check_unambiguous(field, cls.rival_field(field) if cls else None, node)
    if field.is_static:
        if isinstance(holder, Value):
            body.simple(holder)
        return _field(body, field, None, node)
    if isinstance(holder, Type):
        raise refusal("static-context", node, name=name)
    return _field(body, field, with_checkcast(body, holder), node)


def _fixed(value: Value, node: Node) -> LValue:
    def write(_: Value) -> None:
        raise refusal("final", node, name=excerpt(node))

    return LValue(value.type, lambda: value, write)


def _qualified_this(body: Body, qualifier: Node, node: Node) -> LValue:
    cls = body.scope.resolve(qualifier).cls
    if cls is None or cls not in body.cls.lexical_classes:
        raise refusal("needs-outer", node, name=excerpt(node))
    return _fixed(instance_of(body, cls, node), node)


def _element(body: Body, node: Node) -> LValue:
    array = body.hold(with_checkcast(body, body.expression(child(node, "array"))))
    index = expression_as(body, child(node, "index"), INT)
    body.release()
    kind = array.type.element
    if kind is None:
        raise refusal("not-array", node, type=array.type)

    def read() -> Value:
        origin = array.origin, index.origin if index.constant is None else str(index.constant)
        return Value(
            loading(body, array, null_checked(body, array, "load", kind), index), kind, origin=origin
        )

    def write(value: Value) -> None:
        checked = null_checked(body, array, "store", kind)
        if not (value.is_stable or value.code.isidentifier() or body.unit.is_library):
            # If the array is null, what the index or the value throws comes first (JLS 15.26.1).
            checked = f"({array.code} or ({index.code}, {value.code}) and {checked})"
        emit_store(body, array, checked, index, value, kind)

    return LValue(kind, read, write, (array, index))
