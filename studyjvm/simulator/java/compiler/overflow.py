"""Writes arithmetic that wraps around as Java's does (JLS 4.2.2), on Python's unbounded integers."""

from studyjvm.simulator.java.compiler.literals import operation
from studyjvm.simulator.java.compiler.writer import Value
from studyjvm.simulator.java.model.types import DOUBLE, INT, LONG, Type

# A result within these bounds needs no call. That of int is lower than it might be, for Python compares
# faster there.
_BOUNDS = {INT: 2**30 - 1, LONG: 2**63}


def wrapping(template: str, kind: Type, *operands: Value) -> Value:
    """Returns an operation whose result may leave the range of its type.

    If that is an integer type, the result's low bits must depend only on those of the operands, as in a sum
    or a product. A chain of such operations then wraps once, at its end.
    """
    value = operation(f"({template})" if kind is DOUBLE else f"to_{kind.name}({template})", kind, *operands)
    if value.constant is None and (bound := _BOUNDS.get(kind)):
        exact = template.format(*map(_low_bits, operands))
        sign = _sign_of_step(template, operands)
        lower, upper = "" if sign == "+" else f"-{bound} < ", "" if sign == "-" else f" < {bound}"
        value.code = f"(w if {lower}(w := {exact}){upper} else to_{kind.name}(w))"
        value.unwrapped = f"({exact})"
    return value


def _sign_of_step(template: str, operands: tuple[Value, ...]) -> str:
    """`+` or `-` if a constant moves a value in range only that way, as in `i++`. One bound then suffices."""
    if template not in ("{} + {}", "{} - {}"):
        return ""
    value, step = operands
    is_step = _low_bits(value) == value.code and step.constant is not None and step.constant >= 0
    return template.strip("{} ") if is_step else ""


def masked(first: Value, second: Value) -> Value:
    """Returns `first & second`. A mask without the sign bit cuts off whatever overflowed."""
    if first.constant is None and second.constant is not None and second.constant >= 0:
        return Value(f"({_low_bits(first)} & {second.code})", first.type)
    return operation("({} & {})", first.type, first, second)


def _low_bits(value: Value) -> str:
    """Returns code for a number that equals the value in the bits of its type."""
    # A value that has been moved to a temporary must not be worked out again.
    return value.unwrapped if value.unwrapped and not value.is_stable else value.code
