"""Implements the native methods of Object and Class."""

import re
import sys
from types import FrameType
from typing import Any

from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import class_index, library_class
from studyjvm.simulator.java.model.members import releases_of
from studyjvm.simulator.java.runtime.arrays import JavaArray
from studyjvm.simulator.java.runtime.classes import RuntimeClass, named_parent
from studyjvm.simulator.java.runtime.initialisation import initialise
from studyjvm.simulator.java.runtime.library_changes import CACHES_SIMPLE_NAME
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import NATIVES, find, native
from studyjvm.simulator.java.runtime.objects import (
    Mirror,
    bootstrap,
    class_object,
    named_class_object,
    new,
    register_finalizer,
)
from studyjvm.simulator.java.runtime.stacks import callers
from studyjvm.simulator.java.runtime.stand_ins import is_lambda, is_stand_in, jdk_name_of
from studyjvm.simulator.java.runtime.strings import JavaString, new_string
from studyjvm.simulator.java.runtime.throwing import null_fault

# These library methods add a note of their own where the number can show.
_HASHES_UNSEEN = ("hashOf", "toString", "getId")


@native("System.identityHashCode")
def _identity_hash(machine: Machine, target: Any) -> int:
    """Returns the identity hash. A hash table's use of one shows only in its order of iteration."""
    key = None
    for compiled, frame in callers(sys._getframe(1)):
        if compiled.name == "hashCode":
            if compiled.owner.name != "Arrays":
                key = target if compiled.owner.name == "Object" and compiled.is_library else _receiver(frame)
        elif compiled.is_library and compiled.name in _HASHES_UNSEEN:
            if key is not None and key is not target:
                machine.hashes.assign(key)
            break
        elif not compiled.is_library:
            machine.vary("identity-hash")
            break
    if machine.mark_words and target and target not in machine.hashes:
        machine.mark_words.hashed(target)
    return machine.hashes.assign(target) if target else 0


def _receiver(frame: FrameType) -> Any:
    return frame.f_locals.get("v0")


@native("Vm.orderDependsOn")
def _order_depends_on(machine: Machine, key: Any) -> None:
    if key in machine.hashes:
        machine.vary("hash-order")


@native("Vm.copy")
def _copy(machine: Machine, original: Any) -> Any:
    if isinstance(original, JavaArray):
        return find("Vm.resized")(machine, original, original.length)
    copy = new(machine, original.klass, original.site)
    copy.slots[:] = original.slots
    register_finalizer(machine, copy)
    return copy


@native("Object.getClass")
def _class_of(machine: Machine, target: Any) -> Any:
    if is_stand_in(target.klass.cls):
        return named_class_object(machine, jdk_name_of(machine, target), target.klass)
    return class_object(machine, target.klass)


@native("Class.getName")
def _name(machine: Machine, mirror: Mirror) -> JavaString:
    if is_lambda(mirror.reflected.cls):
        machine.vary("class-name")
    return machine.literals[mirror.jdk_name or mirror.reflected.class_name]


@native("Class.getTypeName")
def _type_name(machine: Machine, mirror: Mirror) -> JavaString:
    return (
        machine.literals[mirror.reflected.type.binary_name]
        if mirror.reflected.element
        else _name(machine, mirror)
    )


@native("Class.getSimpleName")
def _simple_name(machine: Machine, mirror: Mirror) -> Any:
    klass, name = mirror.reflected, _name(machine, mirror).text
    if mirror.jdk_name:
        name = re.split(r"[.$]", name)[-1]
    elif klass.cls.node.type == "class_body":
        return machine.literals[""]
    else:
        name = klass.name
    is_cut_out_anew = machine.jdk not in CACHES_SIMPLE_NAME and "." in klass.class_name
    return new_string(machine, name) if is_cut_out_anew else machine.literals[name]


def _known(machine: Machine, mirror: Mirror | None, method: str) -> RuntimeClass:
    """Returns the class behind a mirror, if the library has it as the JDK does."""
    mirror = mirror or null_fault()
    if mirror.jdk_name or is_stand_in(mirror.reflected.cls):
        raise machine.limit("machine", name=f"{_name(machine, mirror).text}.class.{method}()")
    return mirror.reflected


@native("Class.getSuperclass")
def _superclass(machine: Machine, mirror: Mirror) -> Any:
    klass = _known(machine, mirror, "getSuperclass")
    if name := named_parent(klass.cls):
        is_object = name == "java.lang.Object"
        return (
            class_object(machine, machine.library("Object"))
            if is_object
            else named_class_object(machine, name, klass)
        )
    parent = klass.cls if klass.element else klass.cls.superclass
    while parent and parent.unit.is_library and "private" in parent.modifiers:
        parent = parent.superclass
    return (
        class_object(machine, machine.classes[parent.raw]) if parent and not klass.cls.is_interface else None
    )


@native("Class.isInterface")
def _is_interface(machine: Machine, mirror: Mirror) -> bool:
    return not mirror.jdk_name and _known(machine, mirror, "isInterface").cls.is_interface


@native("Class.isAssignableFrom")
def _is_assignable_from(machine: Machine, mirror: Mirror, other: Mirror | None) -> bool:
    return (other or null_fault()).reflected.is_a[_as_supertype(machine, mirror, "isAssignableFrom")]


@native("Class.isInstance")
def _is_instance(machine: Machine, mirror: Mirror, target: Any) -> bool:
    return bool(target) and target.klass.is_a[_as_supertype(machine, mirror, "isInstance")]


def _as_supertype(machine: Machine, mirror: Mirror, method: str) -> RuntimeClass:
    """Returns the class to test against. `Stream.class` has the right instances even as a stand-in."""
    return _known(machine, mirror, method) if mirror.jdk_name else mirror.reflected


def _jdk_class(machine: Machine, binary_name: str) -> JavaClass | None:
    """Returns the library's class of that name, if a program can name it on this JDK."""
    package, _, simple = binary_name.rpartition(".")
    outer, _, member = simple.partition("$")
    if class_index().get(outer, (None,))[0] != package:
        return None
    top = library_class(outer)
    cls = top.nested.get(member) if member else top
    is_visible = cls is not None and "private" not in top.modifiers | cls.modifiers
    return cls if is_visible and machine.jdk in releases_of(top.modifiers) else None


@native("Class.find")
def _find(machine: Machine, name: JavaString | None, initialises: bool) -> Any:
    text = (name or null_fault()).text
    cls = next((cls for cls in machine.program.file.all_classes() if cls.binary_name == text), None)
    cls = cls or _jdk_class(machine, text)
    if cls is None and text.startswith(("java.", "javax.", "sun.", "jdk.", "com.sun.", "[")):
        raise machine.limit("machine", name=text)
    if cls is None:
        raise Fault("ClassNotFoundException", text)
    if initialises:
        initialise(machine, machine.nested_depth, machine.classes[cls.raw])
    return class_object(machine, machine.classes[cls.raw])


def _loaded_class(mirror: Mirror) -> JavaClass:
    """An array class has the loader of its elements."""
    klass = mirror.reflected
    while klass.element:
        klass = klass.element
    return klass.cls


@native("Class.isProgram")
def _is_program(machine: Machine, mirror: Mirror) -> bool:
    cls = _loaded_class(mirror)
    return not cls.unit.is_library or cls.name == "GeneratedProxy"


NATIVES.update(
    {
        "Class.getComponentType": lambda machine, mirror: (
            mirror.reflected.element and class_object(machine, mirror.reflected.element)
        ),
        "Class.isArray": lambda machine, mirror: mirror.reflected.element is not None,
        "Class.isExtension": lambda machine, mirror: "@Extension" in _loaded_class(mirror).modifiers,
        "Class.isPrimitive": lambda machine, mirror: not mirror.reflected.type.is_reference,
        "Vm.estimated": lambda machine, target, name: machine.estimated_sizes.add(
            name.text, target.size, target
        ),
        "Vm.link": lambda machine, feature: bootstrap(machine, feature.text),
    }
)
