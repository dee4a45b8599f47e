"""Finds the Python function behind a native method, and adapts it to the method's signature.

A module lists its natives by `Class.method`. One in `NATIVES` is given the machine and the Java values.
One in `PURE` sees only numbers and Python strings, and may return a Python string. An intrinsic is called
with nothing in between, for speed.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import MethodType
from typing import TYPE_CHECKING, Any

from studyjvm.simulator.java.model.members import CONSTRUCTOR, Method
from studyjvm.simulator.java.model.types import BOOLEAN, Type
from studyjvm.simulator.java.numbers import primitive_text
from studyjvm.simulator.java.runtime.strings import JavaString, new_string
from studyjvm.simulator.java.runtime.throwing import null_fault

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine

Native = Callable[..., Any]
NATIVES: dict[str, Native] = {}
PURE: dict[str, Native] = {}
_SHOWN: set[Native] = set()
_INTRINSICS: set[Native] = set()
_MODULES = (
    *("system", "objects", "references", "strings", "numbers", "arrays", "traces", "formatting"),
    *("management", "reflection", "layouts", "unsafe", "generics", "proxies", "handles"),
    *("class_declarations", "string_values", "big_integers", "calendars"),
)
_REPEATABLE = (
    *("Arrays.", "Math.", "PrintStream.", "String.", "TextBuilder.", "System.arraycopy", "Object.getClass"),
    *("Thread.currentThread", "Thread.yield"),
    *("Vm.has", "Vm.length", "Vm.link", "Vm.park", "Vm.resized", "Vm.varies", "Vm.wake"),
)
"""The starts of the names of natives that depend on their arguments alone, but for `String.intern`."""
CHARS_PER_STEP = 256


def native(*names: str, shows: bool = False) -> Callable[[Native], Native]:
    """Registers a native method. With `shows`, its last argument arrives as the text that Java prints."""

    def register(function: Native) -> Native:
        NATIVES.update(dict.fromkeys(names, function))
        if shows:
            _SHOWN.add(function)
        return function

    return register


def intrinsic(name: str) -> Callable[[Native], Native]:
    """Registers a native method that is given the machine, the stack that is left, and the Java values.

    It must not call Java code. It is not counted as unrepeatable, so its result must depend on its
    arguments alone, or else on reference objects, which the searches for loops watch themselves.
    """

    def register(function: Native) -> Native:
        _INTRINSICS.add(function)
        return native(name)(function)

    return register


@cache
def find(name: str) -> Native:
    """Returns the function for `Class.method`, and imports no more modules than it must."""
    for module in _MODULES:
        if name not in NATIVES and name not in PURE:
            import_module(f"{__package__}.{module}")
    return NATIVES.get(name) or PURE[name]


def shown(machine: "Machine", value: Any) -> str:
    string = value if isinstance(value, JavaString) or value is None else machine.call(value, "toString")
    return string.text if string else "null"


def bind(machine: "Machine", method: Method) -> Native:
    name = f"{method.owner.name}.{method.name}"
    function = find(name)
    if name in PURE:
        return _bind_pure(machine, function, method)
    if function in _INTRINSICS:
        return MethodType(function, machine)
    count = len(method.parameters) + (not method.is_static)
    if function in _SHOWN and method.parameters:
        kind = method.parameters[-1].type
        show = _shower(machine, kind)
        # The JDK makes a string of a number or a character before it prints one.
        makes_string = method.owner.name == "PrintStream" and kind.is_primitive and kind is not BOOLEAN

        def call_showing(depth: int, *arguments: Any) -> Any:
            machine.depth = depth
            if makes_string:
                machine.heap.allocate_unseen(is_array=True)
            return function(machine, *arguments[:-1], show(arguments[-1]))

        def call_showing_second(depth: int, first: Any, second: Any) -> Any:
            machine.depth = depth
            return function(machine, first, show(second))

        return call_showing_second if count == 2 and not makes_string else call_showing
    # A constructor's arguments are not those that it declares.
    return _with_machine(machine, name, None if method.name == CONSTRUCTOR else count)


def _with_machine(machine: "Machine", name: str, count: int | None) -> Native:
    """Python makes a call twice as fast if it names its `count` arguments."""
    function = find(name)
    is_unrepeatable = int(not name.startswith(_REPEATABLE) or name == "String.intern")

    def call(depth: int, *arguments: Any) -> Any:
        machine.depth = depth
        machine.unrepeatable_calls += is_unrepeatable
        return function(machine, *arguments)

    def call_with_none(depth: int) -> Any:
        machine.depth = depth
        machine.unrepeatable_calls += is_unrepeatable
        return function(machine)

    def call_with_one(depth: int, first: Any) -> Any:
        machine.depth = depth
        machine.unrepeatable_calls += is_unrepeatable
        return function(machine, first)

    def call_with_two(depth: int, first: Any, second: Any) -> Any:
        machine.depth = depth
        machine.unrepeatable_calls += is_unrepeatable
        return function(machine, first, second)

    by_count: dict[int | None, Native] = {0: call_with_none, 1: call_with_one, 2: call_with_two}
    return by_count.get(count, call)


def characters(array: Any) -> str:
    return "".join(map(chr, array.items)) if (array or null_fault()).items else "\0" * array.length


def _shower(machine: "Machine", kind: Type) -> Callable[[Any], str]:
    if kind.is_primitive:
        return primitive_text(machine.jdk)[kind.name]
    if kind.element:
        return characters
    return lambda value: value.text if type(value) is JavaString else shown(machine, value)


def _bind_pure(machine: "Machine", function: Native, method: Method) -> Native:
    is_text = [parameter.type.is_reference for parameter in method.parameters]
    if not method.is_static:
        is_text.insert(0, True)
    gives_text = method.result.is_reference

    def call_on_numbers(depth: int, *arguments: Any) -> Any:
        machine.depth = depth
        result = function(*arguments)
        return new_string(machine, result) if gives_text else result

    def call(depth: int, *arguments: Any) -> Any:
        machine.depth = depth
        plain = [
            shown(machine, each or null_fault()) if text else each
            for each, text in zip(arguments, is_text, strict=True)
        ]
        result = function(*plain)
        if not method.is_static and method.name not in ("length", "charAt"):
            machine.fuel -= len(plain[0]) // CHARS_PER_STEP
        if not gives_text:
            return result
        # A String method that changes nothing returns the same object.
        is_same = not method.is_static and isinstance(arguments[0], JavaString) and result == plain[0]
        return arguments[0] if is_same else new_string(machine, result)

    return call if any(is_text) else call_on_numbers
