"""Finds the `for` loops whose body never reads the counter, so that a run may skip turns that are alike."""

import re
from typing import NamedTuple

from tree_sitter import Node

from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.flow import Local
from studyjvm.simulator.java.limits import FEWEST_TURNS_TO_SKIP
from studyjvm.simulator.java.model.syntax import child, text_of
from studyjvm.simulator.java.model.types import INT, LONG

_HEADER = r"(\w+)(<=?)([\w.*]+);(?:\1\+\+|\+\+\1|\1\+=1)"
"""The test and the update, without spaces. The bound has no effect, so it can be compiled twice."""
_FIRST_LOOK = 16


class CountedLoop(NamedTuple):
    """`next_look` and `watcher` are variables of the generated code."""

    counter: Local
    bound: Node
    is_inclusive: bool
    next_look: str
    watcher: str

    def start_turn(self, body: Body) -> None:
        counter, next_look, watcher = self.counter.code, self.next_look, self.watcher
        bound = body.expression(self.bound)
        # An int counter might overflow before it reaches a long bound.
        if bound.type in (INT, self.counter.type):
            turns_left = f"({bound.code}) - {counter}{' + 1' * self.is_inclusive}"
            call = f"skip_turns(m, {watcher}, {counter!r}, {counter}, {turns_left})"
            body.emit(f"if {counter} == {next_look}: {counter}, {next_look}, {watcher} = {call}")


def _is_small_literal(node: Node | None) -> bool:
    digits = text_of(node) if node else ""
    return digits.isdecimal() and float(digits) < FEWEST_TURNS_TO_SKIP


def counted_loop(body: Body, node: Node) -> CountedLoop | None:
    """Is called once the loop's variables are declared."""
    test, updates = node.child_by_field_name("condition"), node.children_by_field_name("update")
    if body.unit.is_library or test is None or len(updates) != 1:
        return None
    if _is_small_literal(test.child_by_field_name("right")):
        return None
    header = re.fullmatch(_HEADER, "".join(f"{text_of(test)};{text_of(updates[0])}".split()))
    if header is None:
        return None
    name, operator, bound = header.groups()
    counter = body.scope.variables.get(name)
    if not isinstance(counter, Local) or counter.type not in (INT, LONG):
        return None
    if name in re.findall(r"\w+", f"{bound} {text_of(child(node, 'body'))}"):
        return None
    next_look, watcher = body.temporary("s"), body.temporary("s")
    body.emit(f"{next_look}, {watcher} = {counter.code} + {_FIRST_LOOK}, None")
    return CountedLoop(counter, child(test, "right"), operator == "<=", next_look, watcher)
