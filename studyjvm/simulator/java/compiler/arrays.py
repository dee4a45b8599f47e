"""Compiles array creation expressions (JLS 15.10.1) and array initialisers (JLS 10.6)."""

from tree_sitter import Node

from studyjvm.simulator.java.compiler.body import Body
from studyjvm.simulator.java.compiler.conversions import expression_as
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.limits import LONGEST_LISTED_ARRAY
from studyjvm.simulator.java.model.syntax import child, excerpt, parts, refusal, text_of
from studyjvm.simulator.java.model.types import INT, Type, array_of


def visit_new_array(body: Body, node: Node, expected: Type | None) -> Value:
    element = body.scope.resolve_declared(child(node, "type"), child(node, "type"))
    if not element.is_reifiable:
        raise refusal("erased", node, type=element)
    dimensions = node.children_by_field_name("dimensions")
    sized = [dimension for dimension in dimensions if dimension.type == "dimensions_expr"]
    kind = array_of(
        element, len(sized) + sum(text_of(dimension).count("[") for dimension in dimensions[len(sized) :])
    )
    if not sized:
        return _filled(body, child(node, "value"), kind, body.site(node))
    lengths = [body.hold(expression_as(body, parts(dimension)[-1], INT)) for dimension in sized]
    body.release(len(lengths))
    return emit_new_array(body, kind, lengths, node)


def emit_new_array(body: Body, kind: Type, lengths: list[Value], node: Node) -> Value:
    codes = ", ".join(length.code for length in lengths)
    function, size = ("new_array", codes) if len(lengths) == 1 else ("new_multi_array", f"({codes})")
    return body.compute(f"{function}(m, {body.link(kind.erased)}, {size}, {body.site(node)})", kind)


def visit_array_initialiser(body: Body, node: Node, expected: Type | None) -> Value:
    if expected is None or expected.element is None:
        raise refusal("needs-target", node, code=excerpt(node))
    if not expected.is_reifiable:
        raise refusal("erased", node, type=expected.element)
    return _filled(body, node, expected, body.site(node))


def _filled(body: Body, node: Node, kind: Type, site: str) -> Value:
    items = parts(node)
    array = body.hold(body.compute(f"new_array(m, {body.link(kind.erased)}, {len(items)}, {site})", kind))
    element = kind.element or kind
    if element.is_primitive and 0 < len(items) <= LONGEST_LISTED_ARRAY:
        codes = [each.code for each in [body.hold(expression_as(body, item, element)) for item in items]]
        body.release(len(items))
        body.emit(f"{array.code}.items = [{', '.join(codes)}]; {array.code}.filled = {len(items)}")
    else:
        for index, item in enumerate(items):
            body.emit(f"store(m, {array.code}, {index}, {expression_as(body, item, element).code})")
    body.release()
    return array
