"""Allocates and accesses arrays. An array takes real memory only once something is stored in it."""

import mmap
from array import array as PackedArray
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from studyjvm.simulator.hotspot.objects import ARRAY_TOO_LONG, HeapObject, Site, Space
from studyjvm.simulator.java.compiler.body import LIBRARY_SITE
from studyjvm.simulator.java.faults import Fault
from studyjvm.simulator.java.limits import ALLOCATION_STEPS, LONGEST_LISTED_ARRAY
from studyjvm.simulator.java.model.types import Type, array_of
from studyjvm.simulator.java.runtime.classes import RuntimeClass
from studyjvm.simulator.java.runtime.library_changes import ARRAY_ERRORS_GIVE_LENGTH
from studyjvm.simulator.java.runtime.objects import allocate
from studyjvm.simulator.java.runtime.stand_ins import jdk_name_of

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

Source = TypeVar("Source")
STRUCT_FORMATS = {
    "boolean": "?",
    "byte": "b",
    "char": "H",
    "short": "h",
    "int": "i",
    "long": "q",
    "float": "f",
    "double": "d",
}
_PACKED_ZEROS = {f"{name}[]": PackedArray(code, [0]) for name, code in STRUCT_FORMATS.items() if code != "?"}
_LONGEST = 2**31 - 3
_MAPPED_FROM_BYTES = 128 * 1024
_BYTES_PER_STEP = 32
_EDEN = Space.EDEN
_blank = object.__new__


class JavaArray(HeapObject):
    """`items` is None until the first store. `filled` is 0 until then, and from then on the length.

    Any kind of `items` can be indexed. Code that needs more calls `items_of`.
    """

    __slots__ = ("filled", "items", "length")
    klass: RuntimeClass
    items: Any
    length: int
    filled: int

    def drop_references(self) -> None:
        self.slots = self.items = ()


def new_array(machine: "Machine", klass: RuntimeClass, length: int, site: Site = LIBRARY_SITE) -> JavaArray:
    """Like `create`, it writes the header and bumps the TLAB itself, which halves the time."""
    size = klass.base_bytes + length * klass.element_bytes
    array = _blank(JavaArray)
    array.klass = klass
    array.size = size = size + -size % machine.alignment
    array.slots = [] if klass.has_references else ()
    array.site = site
    array.age = array.mark = array.filled = 0
    array.visit = array.items = None
    array.length = length
    heap = machine.heap
    tlab = heap.tlabs.current
    if length < 0 or size > tlab.free or machine.is_off_heap or heap.is_watched:
        _check_length(machine, length)
        array.space = None
        allocate(machine, array)
        return array
    machine.fuel -= ALLOCATION_STEPS
    tlab.free -= size
    tlab.objects.append(array)
    array.space = _EDEN
    return array


def _check_length(machine: "Machine", length: int) -> None:
    if length < 0:
        message = str(length) if machine.jdk in ARRAY_ERRORS_GIVE_LENGTH else None
        raise Fault("NegativeArraySizeException", message)
    if length > _LONGEST:
        raise Fault("OutOfMemoryError", ARRAY_TOO_LONG)


def charge_bytes(machine: "Machine", count: int) -> None:
    machine.charge(count // _BYTES_PER_STEP, count)


def items_of(machine: "Machine", array: JavaArray) -> Any:
    """Returns the elements: references as a list, and primitives as a view of their bytes."""
    klass, items = array.klass, array.items
    if klass.zero is None and items is None:
        charge_bytes(machine, 2 * array.length * klass.element_bytes)
        array.slots += [None] * array.length
        array.items, array.filled = array.slots, array.length
    elif klass.zero is not None and (items is None or type(items) is list):
        size = array.length * klass.element_bytes
        charge_bytes(machine, min(size, _MAPPED_FROM_BYTES))
        # The system backs a mapping page by page, as it is written to.
        memory: Any = memoryview(_mapping(size) if size >= _MAPPED_FROM_BYTES else bytearray(size))
        array.items, array.filled = memory.cast(STRUCT_FORMATS[klass.name[:-2]]), array.length
        for index, value in enumerate(items or ()):
            array.items[index] = value
    elif type(items) is PackedArray:
        array.items = memoryview(items)
    return array.items


def _mapping(size: int) -> mmap.mmap:
    try:
        return mmap.mmap(-1, size)
    except OSError:
        raise MemoryError from None


def array_from(
    machine: "Machine", klass: RuntimeClass, values: Sequence[Any], site: Site = LIBRARY_SITE
) -> JavaArray:
    array = new_array(machine, klass, len(values), site)
    machine.charge(len(values))
    items = items_of(machine, array)
    for index, value in enumerate(values):
        items[index] = value
    return array


def array_of_new(
    machine: "Machine", element: Type, sources: Sequence[Source], make: Callable[[Source], Any]
) -> JavaArray:
    """Returns an array with an object for each source, which is allocated after the array."""
    array = array_from(machine, machine.classes[array_of(element)], [None] * len(sources))
    with machine.holding(array):
        for index, source in enumerate(sources):
            array.items[index] = make(source)
    return array


def new_multi_array(
    machine: "Machine", klass: RuntimeClass, lengths: tuple[int, ...], site: Site
) -> JavaArray:
    array = new_array(machine, klass, min(lengths) if min(lengths) < 0 else lengths[0], site)
    if len(lengths) > 1 and klass.element:
        with machine.holding(array):
            rows = items_of(machine, array)
            for index in range(array.length):
                machine.charge(1)
                rows[index] = new_multi_array(machine, klass.element, lengths[1:], site)
    return array


def _out_of_bounds(machine: "Machine", array: JavaArray, index: int) -> Fault:
    message = str(index)
    if machine.jdk in ARRAY_ERRORS_GIVE_LENGTH:
        message = f"Index {index} out of bounds for length {array.length}"
    return Fault("ArrayIndexOutOfBoundsException", message)


def load(machine: "Machine", array: JavaArray, index: int) -> Any:
    if 0 <= index < array.length:
        return array.klass.zero if array.items is None else array.items[index]
    raise _out_of_bounds(machine, array, index)


def store(machine: "Machine", array: JavaArray, index: int, value: Any) -> None:
    if not 0 <= index < array.length:
        raise _out_of_bounds(machine, array, index)
    klass = array.klass
    if klass.zero is None and value is not None and not value.klass.is_a[klass.element]:
        raise Fault("ArrayStoreException", jdk_name_of(machine, value))
    items = array.items
    if items is None:
        # Many arrays are temporaries, so the first store makes whatever is quickest to make.
        length = array.length
        if length <= LONGEST_LISTED_ARRAY:
            items = array.slots if klass.zero is None else []
            items += [klass.zero] * length
        elif array.size < _MAPPED_FROM_BYTES and (zero := _PACKED_ZEROS.get(klass.name)):
            machine.fuel -= array.size // _BYTES_PER_STEP
            items = zero * length
        else:
            items = items_of(machine, array)
        array.items, array.filled = items, length
    items[index] = value
