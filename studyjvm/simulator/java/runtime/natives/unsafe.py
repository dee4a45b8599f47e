"""Implements `sun.misc.Unsafe` over the simulated objects, and over memory that is simulated too."""

import struct
from functools import partial
from typing import Any

from studyjvm.simulator.hotspot.layout import PRIMITIVE_BYTES, WORD_BYTES
from studyjvm.simulator.hotspot.releases import seen_since
from studyjvm.simulator.java.compiler.body import LIBRARY_SITE
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.model.members import Field
from studyjvm.simulator.java.runtime.arrays import STRUCT_FORMATS, JavaArray, charge_bytes, items_of, store
from studyjvm.simulator.java.runtime.classes import RuntimeClass
from studyjvm.simulator.java.runtime.initialisation import initialise
from studyjvm.simulator.java.runtime.machine import Machine
from studyjvm.simulator.java.runtime.natives.binding import NATIVES, native
from studyjvm.simulator.java.runtime.natives.layouts import field_offsets, header_of
from studyjvm.simulator.java.runtime.natives.reflection import MEMBER
from studyjvm.simulator.java.runtime.objects import Mirror, new
from studyjvm.simulator.java.runtime.throwing import null_fault

_FORMATS = {kind: f"<{letter}" for kind, letter in STRUCT_FORMATS.items()}
_FAILURE_NAMES_SIZE = seen_since(17)


def _wild(machine: Machine) -> Exception:
    return machine.limit("wild-access")


@native("Unsafe.objectFieldOffset")
def _offset(machine: Machine, unsafe: Any, reflected: Any) -> int:
    field: Field | None = (reflected or null_fault()).slots[MEMBER]
    if field is None:  # one of the JDK's, which lies elsewhere in the library's class
        raise machine.limit("reflection", name=machine.call(reflected, "getName").text)
    if field.is_static:
        raise Fault("IllegalArgumentException")
    if field.owner.form == "record":
        raise machine.limit("reflective-misuse", name=f"{field.owner.name}.{field.name}")
    return field_offsets(machine, field.owner)[field]


def _array_class(machine: Machine, mirror: Mirror | None) -> RuntimeClass:
    klass = (mirror or null_fault()).reflected
    if not klass.element:
        raise _wild(machine)
    return klass


@native("Unsafe.allocateInstance")
def _allocate_instance(machine: Machine, unsafe: Any, mirror: Mirror | None) -> Any:
    klass = (mirror or null_fault()).reflected
    # The library's natives rely on what its constructors do.
    parents = [cls for cls in klass.cls.ancestors if cls.unit.is_library and not cls.is_interface]
    if len(parents) > 1 or not klass.type.cls or (mirror and mirror.jdk_name):
        raise machine.limit("reflection", name=parents[0].binary_name)
    if klass.cls.is_abstract:
        raise Fault("InstantiationException", klass.class_name)
    initialise(machine, machine.nested_depth, klass)
    return new(machine, klass, LIBRARY_SITE)


@native("Unsafe.allocateMemory")
def _allocate_memory(machine: Machine, unsafe: Any, size: int) -> int:
    if size < 0:
        raise Fault("IllegalArgumentException")
    machine.vary("native-memory")
    address = machine.native_memory.allocate(size)
    if address is None:
        message = f"Unable to allocate {size} bytes" if machine.jdk in _FAILURE_NAMES_SIZE else None
        raise Fault("OutOfMemoryError", message)
    return address


@native("Unsafe.reallocateMemory")
def _reallocate_memory(machine: Machine, unsafe: Any, address: int, size: int) -> int:
    """The block always moves, as a real one may."""
    memory = machine.native_memory
    moved: int = _allocate_memory(machine, unsafe, size)
    memory.copy(address, moved, min(memory.size_of(address), size), partial(charge_bytes, machine))
    _free_memory(machine, unsafe, address)
    return moved


@native("Unsafe.freeMemory")
def _free_memory(machine: Machine, unsafe: Any, address: int) -> None:
    if address and not machine.native_memory.free(address):
        raise _wild(machine)


@native("Unsafe.setMemory")
def _set_memory(machine: Machine, unsafe: Any, address: int, size: int, value: int) -> None:
    if size < 0 or not machine.native_memory.holds(address, size):
        raise _wild(machine)
    machine.native_memory.fill(address, size, value & 0xFF, partial(charge_bytes, machine))


def _field_at(machine: Machine, target: Any, offset: int, kind: str) -> Field:
    """Returns a field of the program's own that has this offset and type."""
    if not target.klass.cls.unit.is_library:
        for field, start in field_offsets(machine, target.klass.cls).items():
            if start == offset and (field.type.name if field.type.is_primitive else "Object") == kind:
                return field
    raise _wild(machine)


def _index_at(machine: Machine, array: JavaArray, offset: int) -> int:
    index, rest = divmod(offset - array.klass.base_bytes, array.klass.element_bytes)
    if rest or not 0 <= index < array.length or array.klass.zero is not None:
        raise _wild(machine)
    return index


def _bytes_at(machine: Machine, array: JavaArray, offset: int, size: int) -> memoryview:
    start = offset - array.klass.base_bytes
    if array.klass.zero is None or not 0 <= start <= array.length * array.klass.element_bytes - size:
        raise _wild(machine)
    view: memoryview = items_of(machine, array).cast("B")
    return view[start : start + size]


def _get(kind: str, machine: Machine, unsafe: Any, target: Any, offset: int) -> Any:
    if kind == "Object":
        if isinstance(target, JavaArray):
            return items_of(machine, target)[_index_at(machine, target, offset)]
        if target is None:
            raise _wild(machine)
        return target.slots[_field_at(machine, target, offset, kind).index]
    size = PRIMITIVE_BYTES[kind]
    data: bytes | memoryview
    if target is None:
        if not machine.native_memory.holds(offset, size):
            raise _wild(machine)
        data = machine.native_memory.read(offset, size)
    elif 0 <= offset <= len(header := header_of(machine, target)) - size:
        if offset < machine.heap.vm.header_bytes:
            machine.vary("header")
        data = header[offset : offset + size]
    elif isinstance(target, JavaArray):
        data = _bytes_at(machine, target, offset, size)
    else:
        return target.slots[_field_at(machine, target, offset, kind).index]
    return struct.unpack(_FORMATS[kind], data)[0]


def _put(kind: str, machine: Machine, unsafe: Any, target: Any, offset: int, value: Any) -> None:
    if target is None:
        if kind == "Object" or not machine.native_memory.holds(offset, PRIMITIVE_BYTES[kind]):
            raise _wild(machine)
        machine.charge(WORD_BYTES)
        machine.native_memory.write(offset, struct.pack(_FORMATS[kind], value))
    elif isinstance(target, JavaArray) and kind == "Object":
        store(machine, target, _index_at(machine, target, offset), value)
    elif isinstance(target, JavaArray):
        _bytes_at(machine, target, offset, PRIMITIVE_BYTES[kind])[:] = struct.pack(_FORMATS[kind], value)
    else:
        field = _field_at(machine, target, offset, kind)
        # Compiled code trusts the declared type of a field.
        if kind == "Object" and value and not value.klass.is_a[machine.classes[field.type.erased]]:
            raise _wild(machine)
        target.slots[field.index] = value


for _kind in [*_FORMATS, "Object"]:
    NATIVES[f"Unsafe.get{_kind.title()}"] = partial(_get, _kind)
    NATIVES[f"Unsafe.put{_kind.title()}"] = partial(_put, _kind)
NATIVES.update(
    {
        "Unsafe.arrayBaseOffset": lambda machine, unsafe, mirror: _array_class(machine, mirror).base_bytes,
        "Unsafe.arrayIndexScale": lambda machine, unsafe, mirror: _array_class(machine, mirror).element_bytes,
    }
)
