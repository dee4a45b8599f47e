"""What the language, and the code that javac writes, have in which release."""

from tree_sitter import Node

from studyjvm.errors import Message, UserError
from studyjvm.simulator.hotspot.releases import seen_before, seen_since, since
from studyjvm.simulator.java.model.syntax import refusal

_FEATURES = {
    "private-interface-method": since(9),  # JEP 213
    "resource-variable": since(9),  # JEP 213
    "anonymous-diamond": since(9),  # JEP 213
    "var": since(10),  # JEP 286
    "switch-arrows": since(14),  # JEP 361
    "text-block": since(15),  # JEP 378
    "space-escape": since(15),  # JEP 378
    "instanceof-pattern": since(16),  # JEP 394
    "generic-instanceof": since(16),  # JEP 394
    "record": since(16),  # JEP 395
    "local-static-type": since(16),  # JEP 395
    "inner-static": since(16),  # JEP 395
    "sealed": since(17),  # JEP 409
    "record-pattern": since(21),  # JEP 440
    "switch-pattern": since(21),  # JEP 441
    "total-pattern": since(21),
    "unnamed-variable": since(22),  # JEP 456
    "module-import": since(25),  # JEP 511
    "instance-main": since(25),  # JEP 512
}
SWITCHES_ON_ANY_OBJECT = _FEATURES["switch-pattern"]
UNDERSCORE_IS_KEYWORD = since(9)  # JEP 213
_RESERVED_TYPE_NAMES = {
    "_": UNDERSCORE_IS_KEYWORD,
    "var": _FEATURES["var"],
    "yield": _FEATURES["switch-arrows"],
    **dict.fromkeys(("record", "sealed", "permits"), seen_since(17)),
}

INDY_CONCATENATION = since(9)  # JEP 280
NESTMATES = since(11)  # JEP 181: a private member of an enclosing class needs no accessor method
HELPFUL_NULL_MESSAGES = since(15)  # JEP 358 of 14, on by default from JDK-8233014
CHECKS_THIS_FIELD_IN_LAMBDA = seen_since(11)  # for being a final field that is still blank
REWRITES_NESTED_FIELD_UPDATE = seen_since(11)
KEEPS_HANDLERS_OF_EMPTY_TRY = seen_before(17)

# Local variables that javac adds, which can keep an object alive.
SLOT_FOR_RESOURCE_EXCEPTION = seen_before(11)
SLOT_FOR_BOXED_POSTFIX_RESULT = seen_before(17)
SLOTS_FOR_JOINED_RECORD_CASES = seen_since(21, until=25)
SLOT_FOR_PRIMITIVE_COMPONENT = seen_since(25)
SLOT_FOR_VARIABLE_ARITY_RECEIVER = seen_since(25)


def is_reserved_type_name(name: str, jdk: int) -> bool:
    return jdk in _RESERVED_TYPE_NAMES.get(name, ())


def require(jdk: int, feature: str, where: Node | int) -> None:
    if jdk not in _FEATURES[feature]:
        raise too_new(Message(f"java.feature-{feature}"), _FEATURES[feature].start, jdk, where)


def too_new(what: object, first: int, jdk: int, where: Node | int) -> UserError:
    return refusal("too-new", where, what=what, first=first, jdk=jdk)


def require_released(name: str, releases: range, jdk: int, where: Node) -> None:
    """Refuses a class or member of the library that the JDK does not have yet, or has no longer."""
    if jdk < releases.start:
        raise too_new(name, releases.start, jdk, where)
    if jdk not in releases:
        raise refusal("too-old", where, name=name, jdk=jdk, last=releases[-1])
