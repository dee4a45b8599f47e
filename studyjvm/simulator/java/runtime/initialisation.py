"""Class initialisation (JVMS 5.5), and the making of an instance by reflection."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from studyjvm.simulator.java.compiler.body import LIBRARY_SITE
from studyjvm.simulator.java.compiler.creation import does_nothing
from studyjvm.simulator.java.compiler.javac import has_static_code
from studyjvm.simulator.java.faults import Fault, Thrown
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.members import CONSTRUCTOR, Method
from studyjvm.simulator.java.runtime.classes import RuntimeClass
from studyjvm.simulator.java.runtime.objects import new, register_finalizer
from studyjvm.simulator.java.runtime.throwing import CAUSE, caught

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine


def initialise(machine: "Machine", depth: int, klass: RuntimeClass) -> None:
    threads = machine.threads
    while klass.initialising_thread not in (None, threads.current):
        threads.block(klass)
    if klass.is_ready or klass.initialising_thread:
        return
    if klass.has_failed:
        raise Fault("NoClassDefFoundError", f"Could not initialize class {klass.class_name}")
    klass.initialising_thread = threads.current
    try:
        for parent in _initialised_first(klass.cls):
            initialise(machine, depth, machine.classes[parent.raw])
        _run_static_code(machine, depth, klass.cls)
        klass.is_ready = True
    finally:
        klass.initialising_thread, klass.has_failed = None, not klass.is_ready
        threads.wake(klass)


def plain_constructor(cls: JavaClass) -> Method | None:
    found = [constructor for constructor in cls.methods(CONSTRUCTOR) if not constructor.parameters]
    return found[0] if found and not cls.is_abstract and not cls.has_outer and cls.form != "enum" else None


def construct(
    machine: "Machine",
    depth: int,
    klass: RuntimeClass,
    constructor: Method | None = None,
    arguments: Sequence[Any] = (),
) -> Any:
    initialise(machine, depth, klass)
    instance, constructor = new(machine, klass, LIBRARY_SITE), constructor or plain_constructor(klass.cls)
    if constructor and not does_nothing(constructor):
        machine.functions[constructor](depth, instance, *arguments)
    else:
        register_finalizer(machine, instance)
    return instance


def _initialised_first(cls: JavaClass) -> list[JavaClass]:
    """Returns the superclass, and the interfaces that have default methods (JVMS 5.5, step 7)."""
    if cls.is_interface:
        return []
    found = [cls.superclass] if cls.superclass else []

    def visit(each: JavaClass) -> None:
        for parent in each.supertypes[1:]:
            if parent.cls and not parent.cls.unit.is_library and parent.cls not in seen:
                seen.add(parent.cls)
                visit(parent.cls)
                methods = [method for name in parent.cls.method_nodes for method in parent.cls.methods(name)]
                if any(method.body and not method.is_static for method in methods):
                    found.append(parent.cls)

    seen: set[JavaClass] = set()
    visit(cls)
    return [parent for parent in found if any(map(has_static_code, parent.ancestors))]


def _run_static_code(machine: "Machine", depth: int, cls: JavaClass) -> None:
    if not has_static_code(cls):
        return
    try:
        # The library's static objects are among those that a real JVM makes as it starts, on an empty stack.
        with machine.off_heap(cls.unit.is_library):
            machine.functions[cls.static_initialiser](machine.stack_bytes if cls.unit.is_library else depth)
    except Thrown as thrown:
        cause = caught(machine, thrown)
        if cause.klass.is_a[machine.library("Error")]:
            raise
        try:
            raise Fault("ExceptionInInitializerError") from None
        except Fault as fault:
            with machine.holding(cause):
                caught(machine, fault).slots[CAUSE] = cause
            raise
