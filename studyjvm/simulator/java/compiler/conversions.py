"""Compiles conversions: widening, narrowing, boxing and casts (JLS 5), and null checks."""

from tree_sitter import Node

from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.literals import operation
from studyjvm.simulator.java.compiler.null_messages import NullUse
from studyjvm.simulator.java.compiler.overflow import wrapping
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.model.library import library_type
from studyjvm.simulator.java.model.members import Method
from studyjvm.simulator.java.model.releases import HELPFUL_NULL_MESSAGES
from studyjvm.simulator.java.model.syntax import child, refusal
from studyjvm.simulator.java.model.types import (
    BOX_NAMES,
    BYTE,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG,
    NULL,
    NUMERIC_RANK,
    SHORT,
    UNKNOWN,
    Type,
    is_subtype,
    may_be_cast,
    shared_arguments,
    unboxed,
)

NOT_NULL = "this"
"""The origin of a value that needs no null check."""


def boxed(kind: Type) -> Type:
    return library_type(BOX_NAMES[kind]) if kind.is_primitive else kind


def promoted(*kinds: Type) -> Type:
    """Returns the type that numeric promotion gives (JLS 5.6)."""
    return max(INT, *kinds, key=NUMERIC_RANK.__getitem__)


def readable(kind: Type) -> Type:
    """Returns the type of a value that is read through a type argument."""
    return library_type("Object") if kind is UNKNOWN or kind.variance == "super" else kind.plain


def generic_value(code: str, kind: Type, declared: Type) -> Value:
    """Returns a value of type `kind` that was read from a member whose declared type may erase to less."""
    if kind is declared:
        return Value(code, kind)
    is_undecided, kind = kind is UNKNOWN, readable(kind)
    erasure = declared.erased
    value = Value(code, kind if is_subtype(kind, erasure) else erasure)
    value.is_undecided = is_undecided
    if not is_subtype(erasure, value.type.erased):
        value.erasure = erasure
    return value


def _cast(body: Body, value: Value, target: Type) -> Value:
    name, klass = value.code, body.link(target.erased)
    code = f"cast({name}, {klass})"
    if body.may_be_hot and name.isidentifier() and target.cls and target.cls.is_final:
        code = f"({name} if {name} and {name}.klass is {klass} else {code})"
    return Value(code, target, origin=value.origin)


def with_checkcast(body: Body, value: Value) -> Value:
    """Returns the value with the cast that erasure makes javac insert, if it needs one."""
    return _cast(body, value, value.type) if value.erasure else value


def null_checked(body: Body, value: Value, action: str, subject: object = None) -> str:
    """Returns the value's code, with the check that throws NullPointerException."""
    value = with_checkcast(body, value)
    if value.origin == NOT_NULL or value.constant is not None:
        return value.code
    # The JVM gives no message in a hidden frame, such as that of a method reference.
    is_hidden = body.lambda_class is not None and body.lambda_class.node.type == "method_reference"
    is_helpful = not (body.unit.is_library or is_hidden) and body.unit.jdk in HELPFUL_NULL_MESSAGES
    message = body.link(NullUse(action, subject, value.origin)) if is_helpful else ""
    return f"({value.code} or null_fault({message}))"


def unbox(body: Body, value: Value) -> Value:
    """Unboxes a box, and leaves anything else alone."""
    kind = unboxed(value.type)
    box = value.type.bound.cls
    if kind is value.type or box is None:
        return value
    getter: Method = box.methods(f"{kind.name}Value")[0]
    return Value(f"{null_checked(body, value, 'invoke', (box, getter))}.slots[0]", kind)


def box(body: Body, value: Value, node: Node) -> Value:
    kind = boxed(value.type)
    return body.compute(f"box(m, {body.link(kind)}, {value.code}, {body.site(node)})", kind)


def coerce(value: Value, target: Type) -> Value:
    """Converts a number to another primitive type (JLS 5.1.2, 5.1.3)."""
    source = value.type
    if source == target:
        return value
    if source is LONG and target is INT:
        return wrapping("{}", target, value)
    if target is DOUBLE:
        template = "{}" if source is FLOAT else "float({})"
    elif source is LONG and target is FLOAT:
        template = "nearest_float({})"
    elif source in (FLOAT, DOUBLE) and target is not FLOAT:
        whole = f"truncate({{}}, {64 if target is LONG else 32})"
        template = whole if target in (INT, LONG) else f"to_{target.name}({whole})"
    else:
        template = "{}" if target is not FLOAT and is_subtype(source, target) else f"to_{target.name}({{}})"
    return operation(template, target, value)


def is_convertible(value: Value, target: Type, with_boxing: bool = True) -> bool:
    """Returns whether a value fits a loose invocation context or, without boxing, a strict one (JLS 5.3)."""
    source = value.type
    if is_subtype(source, target) or (value.is_inferred and _may_be_inferred(source, target)):
        return True
    if not with_boxing:
        return False
    if source.is_primitive:
        return target.is_reference and is_subtype(boxed(source), target)
    return target.is_primitive and unboxed(source) is not source and is_subtype(unboxed(source), target)


def _may_be_inferred(source: Type, target: Type) -> bool:
    """Returns whether knowing the target could have led to type arguments that fit it."""
    return is_subtype(source.erased, target.erased) and all(
        UNKNOWN in (mine, theirs) or may_be_cast(mine.erased, theirs.erased)
        for mine, theirs in shared_arguments(source, target)
    )


def fits_constant(value: Value, target: Type) -> bool:
    """Returns whether a constant narrows without a cast, as in `byte b = 10` (JLS 5.2)."""
    if (
        value.constant is None
        or value.type not in (BYTE, SHORT, CHAR, INT)
        or target not in (BYTE, SHORT, CHAR)
    ):
        return False
    return bool(coerce(value, target).constant == value.constant)


def _may_lack_supertype(kind: Type, target: Type) -> bool:
    """Whether the JDK's class could have `target` as a supertype, though the library's does not."""
    source, wanted = kind.cls, target.cls
    if not (source and source.is_incomplete and wanted and wanted.unit.is_library):
        return False
    return not wanted.is_final and wanted not in source.ancestors


def convert(body: Body, value: Value, target: Type, node: Node) -> Value:
    """Converts a value as an assignment context does (JLS 5.2)."""
    if value.type == target and not value.erasure:
        return value
    target = target.plain
    if fits_constant(value, unboxed(target)):
        value = coerce(value, unboxed(target))
    if not is_convertible(value, target):
        key = "library-supertype" if _may_lack_supertype(value.type, target) else "mismatch"
        raise refusal(key, node, found=value.type, wanted=target)
    if target.is_primitive:
        return coerce(unbox(body, value), target)
    if value.type.is_primitive:
        return box(body, value, node)
    if value.erasure and not is_subtype(value.erasure, target.erased):
        return _cast(body, value, target)
    return value


def expression_as(body: Body, node: Node, target: Type) -> Value:
    return convert(body, body.expression(node, target), target, node)


def least_upper_bound(first: Type, second: Type) -> Type:
    """Returns the nearest shared supertype, a class before an interface (a simpler JLS 4.10.4)."""
    first, second = boxed(first), boxed(second)
    if is_subtype(first, second):
        return second
    if is_subtype(second, first):
        return first
    mine, theirs = first.bound.cls, second.bound.cls
    shared = (
        [ancestor for ancestor in mine.ancestors if ancestor in theirs.ancestors] if mine and theirs else []
    )
    useful = [ancestor for ancestor in shared if ancestor.name not in ("Object", "Record", "Serializable")]
    return useful[0].raw if useful else library_type("Object")


def cast_types(body: Body, cast: Node) -> list[Type]:
    """Returns the type of a cast, or each of an intersection such as `(Runnable & Serializable)`."""
    return [body.scope.resolve_declared(written, cast) for written in cast.children_by_field_name("type")]


def visit_cast(body: Body, node: Node, expected: Type | None) -> Value:
    target, *others = cast_types(body, node)
    value = body.expression(child(node, "value"), target if target.is_reference else None)
    for other in others:
        if not (other.cls and (other.cls.is_interface or other.cls.is_foreign)):
            raise refusal("bad-bound", node, type=other)
        value = Value(_cast_as_written(body, value, other, node).code, boxed(value.type), origin=value.origin)
    return _cast_as_written(body, value, target, node)


def _cast_as_written(body: Body, value: Value, target: Type, node: Node) -> Value:
    source = value.type
    if target.is_primitive and source.is_primitive:
        if source == target or (source in NUMERIC_RANK and target in NUMERIC_RANK):
            return coerce(value, target)
    elif target.is_primitive and unboxed(source) is source:
        if source is not NULL and may_be_cast(source, boxed(target)):
            return unbox(body, _cast(body, value, boxed(target)))
    elif target.is_primitive or source.is_primitive:
        if is_convertible(value, target):
            return Value(convert(body, value, target, node).code, target)
    elif may_be_cast(source.erased if value.is_inferred else source, target):
        if is_subtype(value.erasure or source.erased, target.erased):
            return Value(
                value.code, target, value.constant if source == target else None, origin=value.origin
            )
        return _cast(body, value, target)
    raise refusal("mismatch", node, found=source, wanted=target)
