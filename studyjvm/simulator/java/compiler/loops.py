"""Compiles `while`, `do` and both kinds of `for` (JLS 14.12 to 14.14)."""

from tree_sitter import Node

from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.calls import call_on
from studyjvm.simulator.java.compiler.checks.modifiers import check_variable_modifiers
from studyjvm.simulator.java.compiler.conditions import condition
from studyjvm.simulator.java.compiler.conversions import convert, null_checked, with_checkcast
from studyjvm.simulator.java.compiler.counted_loops import counted_loop
from studyjvm.simulator.java.compiler.elements import loading
from studyjvm.simulator.java.compiler.flow import DEAD_CODE, FlowPoint, Local
from studyjvm.simulator.java.compiler.jumps import JumpTarget
from studyjvm.simulator.java.compiler.pattern_slots import hoisting
from studyjvm.simulator.java.compiler.statements import (
    discard,
    is_inferred,
    nested,
    take_labels,
    visit_local_variables,
)
from studyjvm.simulator.java.compiler.writer import Branch, Value
from studyjvm.simulator.java.model.library import library_class
from studyjvm.simulator.java.model.syntax import child, line_of, modifiers_of, name_of, refusal
from studyjvm.simulator.java.model.types import INT, as_ancestor


class _Loop:
    def __init__(self, body: Body, node: Node, labels: list[str]) -> None:
        self.body, self.node, self.labels = body, node, labels
        entry = body.point or DEAD_CODE
        self._head = body.point = (
            DEAD_CODE if entry is DEAD_CODE else FlowPoint([entry], entry.definite, entry.possible)
        )
        self._target = JumpTarget(body, "break", labels)
        self._earlier_assignments = len(body.first_assignments)
        self._exit_bindings: tuple[Local, ...] = ()
        self._tests = 0
        body.loop_depth += 1
        body.count_step()

    @property
    def has_breaks(self) -> bool:
        return len(self._target.arrivals) > self._tests

    def exit_unless(self, code: str, point: FlowPoint | None) -> None:
        self._tests += 1
        self.body.emit(f"if not {code}: break")
        self._target.arrivals.append(point)

    def test(self, node: Node | None) -> Branch:
        if node is None:
            return Branch(self.body.point)
        self.body.line = line_of(node)
        value, when_true, when_false = condition(self.body, node)
        if value.constant is False and self.node.type != "do_statement":
            raise refusal("unreachable", child(self.node, "body"))
        if value.constant is not True:
            self.exit_unless(value.code, when_false.point)
            self._exit_bindings = when_false.bindings
        return when_true

    def run(self, branch: Branch) -> None:
        node = child(self.node, "body")
        target = JumpTarget(self.body, "continue", self.labels) if b"continue" in (node.text or b"") else None
        nested(self.body, node, branch)
        if target:
            target.close()

    def close(self) -> dict[str, Local]:
        """Returns the pattern variables that are in scope after the loop."""
        body = self.body
        if body.point and body.point is not DEAD_CODE and self._head is not DEAD_CODE:
            self._head.parents.append(body.point)
            body.has_bytecode = True
            for assignment in body.first_assignments[self._earlier_assignments :]:
                if assignment.declared_depth < body.loop_depth and body.point.possible & assignment.bit:
                    assignment.repeat()
        body.loop_depth -= 1
        self._target.close(is_loop=True)
        return {} if self.has_breaks else {local.name: local for local in self._exit_bindings}


def visit_while_or_for(body: Body, node: Node) -> None:
    with hoisting(body, node):
        lasting = _tested_first(body, node)
        body.scope.variables.update(lasting)


def _tested_first(body: Body, node: Node) -> dict[str, Local]:
    labels, outside = take_labels(body), body.enter_scope()
    for initialiser in node.children_by_field_name("init"):
        if initialiser.type == "local_variable_declaration":
            visit_local_variables(body, initialiser)
        elif initialiser.is_named:
            discard(body, initialiser)
    counted = counted_loop(body, node)
    loop = _Loop(body, node, labels)
    branch = loop.test(node.child_by_field_name("condition"))
    if counted:
        counted.start_turn(body)
    loop.run(branch)
    body.enter_scope(branch.bindings)
    body.point = body.point or DEAD_CODE
    body.start_line(node)
    for update in node.children_by_field_name("update"):
        if update.is_named:
            discard(body, update)
    lasting = loop.close()
    body.leave_scope(outside)
    return lasting


def visit_do(body: Body, node: Node) -> None:
    with hoisting(body, node):
        loop = _Loop(body, node, take_labels(body))
        loop.run(Branch(body.point))
        is_reached, body.point = body.point is not None, body.point or DEAD_CODE
        body.start_line(child(node, "condition"))
        body.point = loop.test(child(node, "condition")).point
        body.scope.variables.update(loop.close())
        if not is_reached and body.point is DEAD_CODE and not loop.has_breaks:
            body.point = None


def visit_for_each(body: Body, node: Node) -> None:
    """Compiles a for-each loop. javac's hidden variables keep the array or the iterator alive after it."""
    labels, outside = take_labels(body), body.enter_scope()
    source = with_checkcast(body, body.expression(child(node, "value")))
    index = None
    if source.type.element:
        array = body.store(body.new_local("(for-each array)", source.type), source.code)
        checked = null_checked(body, Value(array.code, array.type, origin=array), "length")
        length = body.store(body.new_local("(for-each length)", INT), f"{checked}.length")
        index = body.store(body.new_local("(for-each index)", INT), "0")
        loop = _Loop(body, node, labels)
        loop.exit_unless(f"{index.code} < {length.code}", body.point)
        item = Value(
            loading(body, Value(array.code, array.type), array.code, Value(index.code, INT)),
            source.type.element,
        )
    elif as_ancestor(source.type, library_class("Iterable")):
        made = call_on(body, source, "iterator", [], node)
        iterator = body.store(body.new_local("(for-each iterator)", made.type), made.code)
        loop = _Loop(body, node, labels)
        more = call_on(body, Value(iterator.code, iterator.type, origin=iterator), "hasNext", [], node)
        loop.exit_unless(more.code, body.point)
        item = call_on(body, Value(iterator.code, iterator.type), "next", [], node)
    else:
        raise refusal("not-iterable", node, type=source.type)
    written = child(node, "type")
    kind = item.type if is_inferred(body, written) else body.scope.resolve_declared(written, node)
    check_variable_modifiers(body.scope, node)
    local = body.declare(name_of(node), kind, node, "final" in modifiers_of(node))
    body.store(local, convert(body, item, kind, node).code)
    loop.run(Branch(body.point))
    body.start_line(node)
    if index:
        body.emit(f"{index.code} += 1")
    loop.close()
    body.leave_scope(outside)
