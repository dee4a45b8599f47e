"""Allocates instances, boxes and Class objects, and checks casts."""

from typing import TYPE_CHECKING, Any

from studyjvm.simulator.hotspot.objects import HeapExhausted, HeapObject, Reference, Site, Space
from studyjvm.simulator.java.compiler.body import LIBRARY_SITE
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.limits import ALLOCATION_STEPS
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.types import BOX_NAMES, Type
from studyjvm.simulator.java.runtime.classes import RuntimeClass
from studyjvm.simulator.java.runtime.library_changes import CAST_ERROR_NAMES_MODULES
from studyjvm.simulator.java.runtime.stand_ins import jdk_name_of

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

_EDEN = Space.EDEN
_blank = object.__new__
_CACHED_BOXES = ("Integer", "Long", "Character", "Boolean", "Byte", "Short")
_PRIMITIVES_BY_BOX = {name: primitive.name for primitive, name in BOX_NAMES.items()}


class Mirror(HeapObject):
    """A Class. Of one that the library lacks, only the name is known, and `reflected` is its stand-in."""

    __slots__ = ("jdk_name", "reflected")
    reflected: RuntimeClass
    jdk_name: str | None


def out_of_memory(message: str = HeapExhausted.message) -> Fault:
    return Fault("OutOfMemoryError", message)


def allocate(machine: "Machine", made: HeapObject) -> Any:
    machine.fuel -= ALLOCATION_STEPS
    if not machine.is_off_heap:
        try:
            machine.heap.allocate(made)
        except HeapExhausted as error:
            raise out_of_memory(error.message) from None
    return made


def create(
    machine: "Machine", kind: type[HeapObject], klass: RuntimeClass, size: int, slots: Any, site: Site
) -> Any:
    """Does what `allocate(machine, kind(klass, size, slots, site))` does, in half the time.

    Like a JIT compiler, it writes out the header and the bump of the TLAB, and calls the heap for the rest.
    """
    made = _blank(kind)
    made.klass = klass
    made.size = size
    made.slots = slots
    made.site = site
    made.age = made.mark = 0
    made.visit = None
    heap = machine.heap
    tlab = heap.tlabs.current
    if size > tlab.free or machine.is_off_heap or heap.is_watched:
        made.space = None
        return allocate(machine, made)
    machine.fuel -= ALLOCATION_STEPS
    tlab.free -= size
    tlab.objects.append(made)
    made.space = _EDEN
    return made


def new(machine: "Machine", klass: RuntimeClass, site: Site) -> Any:
    if klass.strength:
        made = allocate(machine, Reference(klass, klass.size, klass.zeros.copy(), site, klass.strength))
    else:
        made = create(machine, HeapObject, klass, klass.size, klass.zeros and [*klass.zeros], site)
    if not klass.has_jdk_size:
        machine.estimated_sizes.add(klass.cls, klass.size, made)
    return made


def register_finalizer(machine: "Machine", made: Any) -> None:
    if made.klass.has_finalizer and made.space:
        try:
            machine.heap.register_finalizer(made)
        except HeapExhausted as error:
            raise out_of_memory(error.message) from None


def off_heap_instance(klass: RuntimeClass) -> HeapObject:
    """Returns an object that is counted among the JVM's own start-up objects, so it takes no further room."""
    return HeapObject(klass, klass.size, klass.zeros.copy(), LIBRARY_SITE)


def bootstrap(machine: "Machine", feature: str, shape: str = "") -> None:
    """Allocates what the JVM does when it first meets a lambda, a format or a shape of concatenation."""
    if (shape or feature) not in machine.linked and not machine.is_off_heap:
        machine.linked.add(shape or feature)
        try:
            machine.heap.link(feature)
        except HeapExhausted as error:
            raise out_of_memory(error.message) from None


def box(machine: "Machine", klass: RuntimeClass, value: Any, site: Site) -> Any:
    """A box's slots are a tuple, which takes half the real memory of a list."""
    if -128 <= value < 128 and klass.name in _CACHED_BOXES:
        if (klass, value) not in machine.boxes:
            machine.boxes[klass, value] = HeapObject(klass, klass.size, (value,), LIBRARY_SITE)
        return machine.boxes[klass, value]
    return create(machine, HeapObject, klass, klass.size, (value,), site)


def primitive_in(obj: Any) -> str | None:
    """Returns the name of the type that a box holds, or None for any other object."""
    return _PRIMITIVES_BY_BOX.get(obj.klass.name) if obj.klass.cls.unit.is_library else None


def shared_lambda(klass: RuntimeClass) -> Any:
    klass.shared = klass.shared or off_heap_instance(klass)
    return klass.shared


def class_object(machine: "Machine", klass: RuntimeClass) -> Any:
    if klass.mirror is None:
        klass.mirror = Mirror(machine.library("Class"), 0, (), LIBRARY_SITE)
        klass.mirror.reflected, klass.mirror.jdk_name = klass, None
    return klass.mirror


def named_class_object(machine: "Machine", name: str, stand_in: RuntimeClass) -> Mirror:
    if name not in machine.named_mirrors:
        mirror = machine.named_mirrors[name] = Mirror(machine.library("Class"), 0, (), LIBRARY_SITE)
        mirror.reflected, mirror.jdk_name = stand_in, name
    return machine.named_mirrors[name]


def copy_captures(cls: JavaClass, source: HeapObject, target: HeapObject) -> None:
    for field in cls.captures.values():
        target.slots[field.index] = source.slots[field.index]


def inherit_captures(member: JavaClass, outer: HeapObject, target: HeapObject) -> None:
    """Gives a member of a local class its copies of captured variables, which its outer object has too."""
    for variable, field in member.captures.items():
        if member.outer:
            target.slots[field.index] = outer.slots[member.outer.captures[variable].index]


def cast(value: Any, klass: RuntimeClass) -> Any:
    if value is None or value.klass.is_a[klass]:
        return value
    raise Fault("ClassCastException", CastFailure(value, klass))


class CastFailure:
    """The message of a ClassCastException, whose form depends on the release."""

    def __init__(self, value: Any, wanted: RuntimeClass) -> None:
        self._value, self._wanted = value, wanted

    @staticmethod
    def _home(java_type: Type) -> str:
        while java_type.element:
            java_type = java_type.element
        is_own = java_type.cls and not java_type.cls.unit.is_library
        return "unnamed module of loader 'app'" if is_own else "module java.base of loader 'bootstrap'"

    def on(self, machine: "Machine") -> str:
        found, wanted = jdk_name_of(machine, self._value), self._wanted.class_name
        first, second = self._home(self._value.klass.type), self._home(self._wanted.type)
        if machine.jdk not in CAST_ERROR_NAMES_MODULES:
            return f"{found} cannot be cast to {wanted}"
        where = (
            f"{found} and {wanted} are in {first}"
            if first == second
            else f"{found} is in {first}; {wanted} is in {second}"
        )
        return f"class {found} cannot be cast to class {wanted} ({where})"
