"""Notes on what a real JVM decides by chance or by compiling, each with the results that may change."""

from collections.abc import Iterable
from enum import StrEnum
from typing import cast

from studyjvm.errors import Message


class Aspect(StrEnum):
    """One result of a run."""

    OUTPUT = "output"
    ERROR = "error"
    COUNTS = "counts"
    FATE = "fate"


_OUTPUT_ONLY = (Aspect.OUTPUT,)
_EVERY_ASPECT = tuple(Aspect)
CAUSES: dict[str, tuple[Aspect, ...]] = {
    "allocated": _OUTPUT_ONLY,
    "class-name": _OUTPUT_ONLY,
    "compiled": (Aspect.FATE,),
    "compiled-throw": _OUTPUT_ONLY,
    "daemon-at-exit": (Aspect.OUTPUT, Aspect.FATE),
    "finalizer-at-exit": (Aspect.FATE,),
    "finalizer-order": (Aspect.OUTPUT, Aspect.FATE),
    "finalizer-race": (Aspect.OUTPUT, Aspect.FATE),
    "header": _OUTPUT_ONLY,
    "histogram": (Aspect.OUTPUT, Aspect.COUNTS),
    "identity-text": _OUTPUT_ONLY,
    "interned": (Aspect.OUTPUT, Aspect.FATE),
    "jol": (Aspect.OUTPUT, Aspect.COUNTS, Aspect.FATE),
    "last-digit": _OUTPUT_ONLY,
    "logging": (Aspect.COUNTS, Aspect.FATE),
    "members": _OUTPUT_ONLY,
    "missing-message": _OUTPUT_ONLY,
    "native-memory": (Aspect.OUTPUT, Aspect.ERROR),
    "proxy": (Aspect.OUTPUT, Aspect.COUNTS),
    "queue-race": (Aspect.OUTPUT, Aspect.ERROR, Aspect.FATE),
    "rewritten": _OUTPUT_ONLY,
    "stack-depth": (Aspect.OUTPUT, Aspect.ERROR),
    "thread-dump": (Aspect.OUTPUT, Aspect.ERROR),
    # The program is handed a value or an order, and can make anything depend on it.
    **dict.fromkeys(
        ["hash-order", "identity-hash", "machine", "memory", "random", "threads", "time"], _EVERY_ASPECT
    ),
}
"""What each cause can always change. The place that notes one may know of more."""


class Note(Message):
    """A message whose sentence ends by naming the results that may change."""

    __slots__ = ()

    @classmethod
    def of(cls, key: str, affects: Iterable[Aspect], **values: object) -> "Note":
        ordered = tuple(sorted(set(affects), key=_EVERY_ASPECT.index))
        return cls(key, {**values, "affects": ordered, "results": _listed(ordered)})

    @property
    def affects(self) -> tuple[Aspect, ...]:
        return cast(tuple[Aspect, ...], self.values["affects"])

    def widened(self, affects: Iterable[Aspect]) -> "Note":
        values = {name: value for name, value in self.values.items() if name != "affects"}
        return Note.of(self.key, [*self.affects, *affects], **values)


def _listed(aspects: tuple[Aspect, ...]) -> Message:
    first, rest = Message(f"java.aspect-{aspects[0]}"), aspects[1:]
    if not rest:
        return first
    key = "java.aspects-or" if len(rest) == 1 else "java.aspects-comma"
    return Message(key, {"first": first, "rest": _listed(rest)})
