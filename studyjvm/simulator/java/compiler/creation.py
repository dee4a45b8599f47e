"""Allocates an instance and calls its constructor (JLS 15.9.4)."""

from collections.abc import Callable

from tree_sitter import Node

from studyjvm.simulator.java.compiler.access import check_access, emit_initialisation, is_visible
from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.calls import emit_call
from studyjvm.simulator.java.compiler.compiled_method import DirectCall
from studyjvm.simulator.java.compiler.conversions import with_checkcast
from studyjvm.simulator.java.compiler.enclosing import (
    instance_of,
    outer_instance_for,
    read_local,
)
from studyjvm.simulator.java.compiler.flow import Local
from studyjvm.simulator.java.compiler.overloads import Argument, Candidate
from studyjvm.simulator.java.compiler.resolution import Call, evaluate_arguments, resolve_call
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import library_class
from studyjvm.simulator.java.model.members import CONSTRUCTOR, Method
from studyjvm.simulator.java.model.syntax import line_of, refusal
from studyjvm.simulator.java.model.types import VOID, Type, bindings_of

Arguments = Node | list[Value] | None


def choose_constructor(
    body: Body,
    kind: Type,
    arguments: Arguments,
    node: Node,
    expected: Type | None = None,
    is_diamond: bool = False,
) -> Call:
    cls = kind.cls or library_class("Object")
    declared = cls.methods(CONSTRUCTOR)
    shown = [constructor for constructor in declared if is_visible(body, constructor)] or declared
    candidates = [
        Candidate(method, {}, cls.parameters) if is_diamond else Candidate(method, bindings_of(kind))
        for method in shown
    ]
    given: list[Argument]
    if isinstance(arguments, list):
        given = [body.hold(argument) for argument in arguments]
    else:
        given = evaluate_arguments(body, arguments, candidates, expected)
    body.line = line_of(node)
    call = resolve_call(body, candidates, given, expected, node)
    if cls.name not in ("Enum", "Record"):
        check_access(body, call.method, None, node)
    return call


def does_nothing(constructor: Method) -> bool:
    """Returns whether a constructor is a default one with no code to run, up to Object's."""
    cls = constructor.owner
    if (
        constructor.node
        or cls.has_outer
        or not cls.name
        or any(member.type == "block" for member in cls.members)
    ):
        return False
    if any(field.initialiser and not field.is_static for field in cls.fields.values()):
        return False
    return cls.superclass is None or does_nothing(cls.superclass.methods(CONSTRUCTOR)[0])


def call_constructor(body: Body, call: Call, leading: list[Value]) -> None:
    """Emits the call. `leading` is the new object and any outer instance, held before the arguments."""
    instance, is_empty = leading[0].code, does_nothing(call.method)
    if call.method.owner.unit.is_library:
        is_last_of_program = instance == "v0" and not body.unit.is_library
    else:
        is_last_of_program = is_empty
    if is_last_of_program:
        # Only an object that gets as far as Object's constructor is ever finalized (JLS 12.6.1).
        body.emit(f"if {instance}.klass.has_finalizer: register_finalizer(m, {instance})")
    if is_empty:
        body.release(len(leading))
    else:
        emit_call(body, call, body.link(DirectCall(call.method)), leading, VOID)


def checked_outer(body: Body, qualifier: Node) -> Value:
    outer = with_checkcast(body, body.expression(qualifier))
    return body.compute(f"{outer.code} or null_fault()", outer.type)


def instantiate(
    body: Body,
    kind: Type,
    arguments: Arguments,
    node: Node,
    expected: Type | None = None,
    is_diamond: bool = False,
    outer: Value | None = None,
    prepare: Callable[[Value], None] | None = None,
) -> Value:
    """Emits `new`. As in bytecode, the object is allocated before the arguments are evaluated."""
    cls = kind.cls
    if cls is None or cls.is_abstract or (cls.form == "enum" and not prepare):
        raise refusal("abstract-new", node, type=kind)
    if cls is library_class("String"):
        return _new_string(body, kind, arguments, node)
    waiting = [
        body.hold(argument)
        for argument in [outer, *(arguments if isinstance(arguments, list) else ())]
        if argument
    ]
    instance = emit_new(body, cls, node)
    body.release(len(waiting))
    body.hold(instance)
    if prepare:
        prepare(instance)
    leading = [body.hold(Value(instance.code, VOID, is_stable=True))]
    if cls.has_outer:
        leading.append(body.hold(outer or outer_instance_for(body, cls, node)))
    call = choose_constructor(body, kind, arguments, node, expected, is_diamond)
    if "protected" in call.method.modifiers and cls.unit.is_library and not body.unit.is_library:
        raise refusal("protected", node, name=cls.name, type=cls.name)
    store_captures(body, cls, instance, node)
    call_constructor(body, call, leading)
    body.release()
    instance.type, instance.is_inferred = (call.result if is_diamond else kind), is_diamond
    return instance


def emit_new(body: Body, cls: JavaClass, node: Node) -> Value:
    emit_initialisation(body, cls)
    klass, site = body.link(cls.raw), body.site(node)
    if not body.may_be_hot:
        return body.compute(f"new(m, {klass}, {site})", cls.raw)
    plain = f"create(m, HeapObject, {klass}, {klass}.size, {klass}.zeros and [*{klass}.zeros], {site})"
    return body.compute(f"{plain} if {klass}.is_plain else new(m, {klass}, {site})", cls.raw)


def _new_string(body: Body, kind: Type, arguments: Arguments, node: Node) -> Value:
    """Emits `new String`. Its size depends on its text, so the constructor allocates it at a given site."""
    site = body.hold(Value(body.site(node), VOID, is_stable=True))
    call = choose_constructor(body, kind, arguments, node)
    return Value(
        emit_call(body, call, body.link(DirectCall(call.method)), [site], kind), kind, is_stable=True
    )


def store_captures(body: Body, cls: JavaClass, instance: Value, node: Node) -> None:
    for ancestor in cls.ancestors:
        if ancestor.is_local and not ancestor.is_static and ancestor in body.cls.lexical_classes:
            # Its captures are not all known yet, but the instance that is running has the same ones.
            source = instance_of(body, ancestor, node, is_hidden_use=True)
            body.emit(f"copy_captures({body.link(ancestor)}, {source.code}, {instance.code})")
            continue
        for local, field in ancestor.captures.items() if ancestor.is_local else ():
            if isinstance(local, Local):
                body.emit(f"{instance.code}.slots[{field.index}] = {read_local(body, local, node).code}")
