"""The instance fields of well-known JDK classes, as measured on each release."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from studyjvm.simulator.hotspot.layout import ContendedClass, FieldInfo
from studyjvm.simulator.hotspot.releases import NEVER, seen_since

TABLE = Path(__file__).with_suffix(".tsv")
_NONE = "-"


class JdkClass(NamedTuple):
    """A row of the table. A run needs only a few, so the fields are read when they are asked for."""

    jdk: int
    name: str
    traits: str
    parent: str
    fields: str

    @property
    def is_final(self) -> bool:
        return "final" in self.traits

    @property
    def is_serializable(self) -> bool:
        return "serializable" in self.traits

    @property
    def lineage(self) -> list[list[FieldInfo]]:
        return _lineage(self)


@cache
def _lineage(cls: JdkClass) -> list[list[FieldInfo]]:
    declared = [] if cls.fields == _NONE else [each.split() for each in cls.fields.split(", ")]
    own = [FieldInfo(field, type_name, cls.name, *group) for type_name, field, *group in declared]
    if "contended" in cls.traits:
        own = ContendedClass(cls.name, own)
    if cls.parent == _NONE:
        return [own]
    return [*jdk_classes(cls.jdk)[cls.parent.replace("$", ".")].lineage, own]


@cache
def jdk_classes(jdk: int) -> dict[str, JdkClass]:
    """By each name that source code may use: `java.util.HashMap.Node` and `HashMap.Node`."""
    rows = (line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines()[1:])
    classes = {
        name.replace("$", "."): JdkClass(jdk, name, traits, parent, fields)
        for name, first, until, traits, parent, fields in rows
        if jdk in seen_since(int(first), NEVER if until == _NONE else int(until))
    }
    return classes | {cls.name.rpartition(".")[2].replace("$", "."): cls for cls in classes.values()}
