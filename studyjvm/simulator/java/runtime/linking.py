"""Turns a method into a Python function for one run."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any

from studyjvm.simulator.hotspot.objects import HeapObject
from studyjvm.simulator.java.compiler.compiled_method import DirectCall
from studyjvm.simulator.java.compiler.javac import compiled
from studyjvm.simulator.java.faults import Fault, Thrown
from studyjvm.simulator.java.limits import FEWEST_TURNS_TO_SKIP, STACK_LIMIT_BYTES
from studyjvm.simulator.java.model.members import Method
from studyjvm.simulator.java.model.types import Type
from studyjvm.simulator.java.notes import Aspect
from studyjvm.simulator.java.numbers import ARITHMETIC, primitive_text
from studyjvm.simulator.java.runtime import arrays, objects, strings
from studyjvm.simulator.java.runtime.initialisation import initialise
from studyjvm.simulator.java.runtime.natives.binding import bind
from studyjvm.simulator.java.runtime.throwing import caught, null_fault

if TYPE_CHECKING:
    from studyjvm.simulator.java.runtime.machine import Machine


def poll(machine: "Machine", depth: int) -> None:
    """Handles a used-up stack or time slice. Generated code polls on a method's entry and in loops."""
    if depth < 0:
        if machine.heap.vm.stack_bytes > STACK_LIMIT_BYTES:
            raise machine.limit("stack", limit=STACK_LIMIT_BYTES >> 20)
        _note_overflow(machine)
        raise Fault("StackOverflowError")
    machine.charge(0)
    # Library code is never interrupted, which makes each of its operations atomic.
    if not machine.is_off_heap and not sys._getframe(1).f_globals["compiled"].is_library:
        machine.note_work(sys._getframe(1))
        machine.refuel()
        machine.threads.end_slice()
    else:
        machine.overdraw()


def skip_turns(machine: "Machine", watcher: Any, name: str, counter: int, left: int) -> tuple[int, int, Any]:
    """Returns a loop's counter after any skipped turns, its value for the next call, and its watcher."""
    if watcher is None:
        heap = machine.heap
        # Hooks are told of every statement and object, and a header may show how often it was locked.
        if left < FEWEST_TURNS_TO_SKIP or not heap.clusters_garbage or heap.is_watched or machine.mark_words:
            return counter, counter, None
        from studyjvm.simulator.java.runtime.like_turns import LikeTurns

        watcher = LikeTurns(machine, name)
    skipped, wait = watcher.look(sys._getframe(1), left)
    return counter + skipped, counter + skipped + wait, watcher


def _note_overflow(machine: "Machine") -> None:
    """The depth also decides the collections if the frames allocate, or if their handlers overflow again."""
    heap = machine.heap
    has_allocated = heap.used_memory() > sum(use.used for use in heap.usage_at_start.values())
    if "stack-depth" in machine.notes or has_allocated or heap.all_pauses:
        machine.vary("stack-depth", Aspect.COUNTS)
    else:
        machine.vary("stack-depth")


def step(machine: "Machine") -> None:
    if machine.on_line and not machine.is_off_heap:
        machine.on_line(machine)


def enter_main(machine: "Machine") -> None:
    machine.main_frame = machine.main_frame or sys._getframe(1)


_HELPERS: dict[str, object] = ARITHMETIC | {
    each.__name__: each
    for each in (
        *(Fault, Thrown, caught, null_fault, poll, skip_turns, step, enter_main, initialise),
        *(objects.new, objects.box, objects.cast, strings.concat, objects.bootstrap, strings.chars_of),
        *(objects.class_object, objects.shared_lambda, objects.copy_captures, objects.register_finalizer),
        *(objects.inherit_captures, objects.create, HeapObject),
        *(arrays.new_array, arrays.new_multi_array, arrays.array_from, arrays.load, arrays.store),
    )
}
"""These stand in for Python's builtins, so they are all that generated code can name."""


@cache
def _helpers(jdk: int) -> dict[str, object]:
    texts = primitive_text(jdk)
    return _HELPERS | {"float_text": texts["float"], "double_text": texts["double"]}


def function_for(machine: "Machine", method: Method) -> Callable[..., Any]:
    """Returns the method's function, with its constant pool resolved for this run (JVMS 5.4.3)."""
    if method.is_native:
        return bind(machine, method)
    if method.is_abstract:
        raise Fault("AbstractMethodError")
    code = compiled(method)
    names: dict[str, Any] = {
        "__builtins__": _helpers(machine.jdk),
        "m": machine,
        "literals": machine.literals,
        "compiled": code,
    }
    for thing, name in code.links.items():
        if isinstance(thing, DirectCall):
            names[name] = machine.functions.get(thing.method) or _stub(machine, thing.method, names, name)
        else:
            names[name] = machine.classes[thing] if isinstance(thing, Type) else thing
    return FunctionType(code.code(machine.on_line is not None and not code.is_library), names)


def _stub(machine: "Machine", method: Method, names: dict[str, Any], name: str) -> Callable[..., Any]:
    def first_call(*arguments: Any) -> Any:
        names[name] = machine.functions[method]
        return names[name](*arguments)

    return first_call
