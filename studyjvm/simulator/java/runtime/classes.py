"""Classes and array types as one run has them: with their static fields, and sized for its JVM."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from studyjvm.simulator.hotspot import layout
from studyjvm.simulator.hotspot.objects import Strength
from studyjvm.simulator.hotspot.releases import since
from studyjvm.simulator.java.compiler.javac import compiled
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.library import library_class
from studyjvm.simulator.java.model.members import Method
from studyjvm.simulator.java.model.overriding import methods_of
from studyjvm.simulator.java.model.types import BOOLEAN, DOUBLE, FLOAT, Type, is_subtype
from studyjvm.simulator.java.runtime.stand_ins import is_stand_in, public_name
from studyjvm.simulator.java.shapes.class_shapes import keeps_outer, measured, shape_of

Key = TypeVar("Key")
Item = TypeVar("Item")
_STRENGTHS = {
    "java.lang.ref.SoftReference": Strength.SOFT,
    "java.lang.ref.WeakReference": Strength.WEAK,
    "java.lang.ref.PhantomReference": Strength.PHANTOM,
}
_IMPLEMENTED_SINCE = {
    "AutoCloseable": {"ExecutorService": since(19)},
    "Comparable": {"TextBuilder": since(11)},
    "ScheduledExecutorService": {"ForkJoinPool": since(25)},
}
_OWNS_MORE_IN_JDK = ("Thread", "ClassLoader")  # each of which makes several other objects
_ZEROS = {BOOLEAN: False, FLOAT: 0.0, DOUBLE: 0.0}
_DESCRIPTORS = {"boolean": "Z", "long": "J"}


class LazyDict(dict[Key, Item], Generic[Key, Item]):
    """A dictionary that makes the value of a missing key, and keeps it."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[Key], Item]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Item:
        self[key] = item = self._make(key)
        return item


def zero_of(java_type: Type) -> object:
    """Returns the default value of a field or an array element (JLS 4.12.5)."""
    return None if java_type.is_reference else _ZEROS.get(java_type, 0)


class _ClassFacts(NamedTuple):
    """What every run with the same object model and JDK can share."""

    size: int
    zeros: list[object]
    slot_names: list[str]
    strength: Strength | None
    has_finalizer: bool
    keeps_outer: bool
    statics: dict[str, object]
    has_jdk_size: bool


def named_parent(cls: JavaClass) -> str | None:
    """The JDK's superclass, where the library marks a class `@Parent("name")` for lack of it."""
    marks = cls.modifiers if cls.unit.is_library else ()
    return next((each.split('"')[1] for each in marks if each.startswith("@Parent(")), None)


def _is_a(java_type: Type, other: Type, jdk: int) -> bool:
    """Tests for a subtype on that JDK, where a class may lack a supertype that the library gives it."""
    if java_type.cls and other.cls and other.cls.unit.is_library:
        for name, jdks in _IMPLEMENTED_SINCE.get(other.cls.name, {}).items():
            if jdk not in jdks and library_class(name) in java_type.cls.ancestors:
                return False
    if java_type.cls and other.cls and other.cls.unit.is_library and other.cls.name.startswith("Abstract"):
        parents = filter(None, map(named_parent, java_type.cls.ancestors))
        if any(not each.startswith("java.util.Abstract") for each in parents):
            return False
    return is_subtype(java_type, other)


def _has_jdk_size(lineage: list[JavaClass], jdk: int) -> bool:
    """Whether the nearest library class is measured, or marked `@Sized` for having the JDK's fields."""
    nearest = next(each for each in reversed(lineage) if each.unit.is_library)
    if nearest.name in _OWNS_MORE_IN_JDK:
        return False
    is_throwable = library_class("Throwable") in lineage
    return is_throwable or "@Sized" in nearest.modifiers or measured(nearest, jdk) is not None


def _facts_of(cls: JavaClass, model: layout.ObjectModel, jdk: int) -> _ClassFacts:
    lineage = [each for each in cls.ancestors if not each.is_interface][::-1]
    fields = cls.instance_fields()
    finalizer = next(each for each in methods_of(cls, "finalize") if not each.parameters)
    return _ClassFacts(
        shape_of(cls, jdk).layout(model).size,
        [zero_of(field.type) for field in fields],
        [field.name for field in fields],
        next(filter(None, (_STRENGTHS.get(each.binary_name) for each in lineage)), None),
        not finalizer.is_abstract and not compiled(finalizer).is_empty,
        keeps_outer(cls),
        {field.name: zero_of(field.type) for field in cls.fields.values() if field.is_static},
        _has_jdk_size(lineage, jdk),
    )


class RuntimeClass:
    """A loaded class or array type, like HotSpot's `Klass`. Each object on the heap points to one."""

    __slots__ = (
        *_ClassFacts._fields,
        *("type", "name", "cls", "methods", "is_a", "mirror", "shared"),
        *("is_plain", "is_ready", "has_failed", "initialising_thread"),
        *("element", "element_bytes", "base_bytes", "zero", "has_references"),
    )

    def __init__(
        self,
        java_type: Type,
        element: "RuntimeClass | None",
        model: layout.ObjectModel,
        jdk: int,
        dispatch: Callable[[JavaClass, Method], Callable[..., Any]],
    ) -> None:
        self.type = java_type
        self.name: str = f"{element.name}[]" if element else java_type.name.rpartition(".")[2]
        self.element = element
        self.cls = cls = java_type.cls or library_class("Object")
        if not element and cls.top_level is cls and is_stand_in(cls):
            self.name = public_name(cls)
        if (model, jdk) not in cls.runtime_facts:
            cls.runtime_facts[model, jdk] = _facts_of(cls, model, jdk)
        facts: _ClassFacts = cls.runtime_facts[model, jdk]
        self.methods: LazyDict[Method, Callable[..., Any]] = LazyDict(lambda method: dispatch(cls, method))
        self.is_a: LazyDict[RuntimeClass, bool] = LazyDict(lambda other: _is_a(java_type, other.type, jdk))
        self.statics = facts.statics.copy()
        self.is_ready = self.has_failed = False
        self.initialising_thread: object = None
        self.mirror: Any = None
        self.shared: Any = None  # the one instance of a lambda that captures nothing
        self.size, self.has_jdk_size = facts.size, facts.has_jdk_size
        self.zeros, self.slot_names = facts.zeros, facts.slot_names
        self.strength, self.has_finalizer = facts.strength, facts.has_finalizer
        self.is_plain = facts.has_jdk_size and not facts.strength  # `new` has nothing to add to `create`
        self.keeps_outer = facts.keeps_outer
        self.has_references = None in facts.zeros
        if element:
            self.has_references = element.type.is_reference
            name = element.type.name if element.type.is_primitive else "Object"
            self.base_bytes, self.element_bytes = layout.array_base_offset(model, name), model.width(name)
            self.zero = zero_of(element.type)

    def slot_name(self, index: int) -> str:
        return f"[{index}]" if self.element else self.slot_names[index]

    @property
    def class_name(self) -> str:
        """The name that `Class.getName` gives."""
        if self.element is None:
            return self.type.binary_name
        inner = self.element.class_name
        if self.element.type.is_primitive:
            return f"[{_DESCRIPTORS.get(inner, inner[0].upper())}"
        return f"[{inner}" if self.element.element else f"[L{inner};"
