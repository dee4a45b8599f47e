"""The part of the JDK that programs can use. It is written in Java; each class is parsed when first named.

A folder of studyjvm/simulator/java/library/ is a package. There, what is not `private` is public, and what is
`private` is open to the whole library.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path

from tree_sitter import Node

from studyjvm.files.cache import cached, files_within
from studyjvm.simulator.hotspot.profiles import JDKS
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import parse_trusted, parts
from studyjvm.simulator.java.model.types import Type

_FOLDER = Path(__file__).parent.parent / "library"
_DECLARATION = r"\n(?=[@a-z])(?:\S+ )*?(?:class|@?interface|enum) (\w+)"
_EXCEPTION = re.compile(r"\n([^{\n]+);")


@cache
def class_index() -> dict[str, list[str]]:
    """The package of each class, and its place there as `FILE:START:END`.

    A class goes by its simple name, or in full if `java.*` has that name too.
    """
    files = sorted(entry.path for entry in files_within(_FOLDER) if entry.name.endswith(".java"))
    return cached("library", [*files, __file__], lambda: _split_into_classes(map(Path, files)))


@cache
def _text_of(package: str, file: str) -> str:
    return (_FOLDER / package / file).read_text(encoding="utf-8")


def _split_into_classes(files: Iterable[Path]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in sorted(files, key=lambda each: not each.parent.name.startswith("java.")):
        package, text = path.parent.name, _text_of(path.parent.name, path.name)
        end = len(text)
        for match in reversed(list(re.finditer(_DECLARATION, text))):
            name = f"{package}.{match[1]}" if match[1] in found else match[1]
            found[name] = [package, f"{path.name}:{match.start()}:{end}"]
            end = match.start()
    return found


class _Library:
    jdk = JDKS[-1]
    is_library = is_whole_program = True
    lines_written = 0

    def __init__(self) -> None:
        self.static_imports: list[tuple[JavaClass, str]] = []
        self.implicit: JavaClass | None = None
        self.statements: list[Node] = []
        self.local_classes: dict[str, JavaClass] = {}
        self.parameterised: list[tuple[Type, Node]] = []

    def all_classes(self) -> Iterator[JavaClass]:
        return map(library_class, class_index())

    @property
    def object_type(self) -> Type:
        return library_type("Object")

    def library_type(self, name: str) -> Type:
        return library_type(name)

    def find_class(self, name: str, where: Node) -> JavaClass | None:
        name = name.rpartition(".")[2] if name.startswith("java.") else name
        return library_class(name) if name in class_index() else None

    def unknown_class(self, name: str, where: Node) -> Exception:
        return LookupError(name)

    def foreign_class(self, name: str, where: Node) -> JavaClass:
        raise self.unknown_class(name, where)

    def checking(self, cls: JavaClass | None, *code: Node) -> AbstractContextManager[None]:
        return nullcontext()


_SCOPE = Scope(_Library())


@cache
def library_class(name: str) -> JavaClass:
    package, place = class_index()[name]
    file, start, end = place.split(":")
    source = _text_of(package, file)[int(start) : int(end)]
    if exception := _EXCEPTION.match(source):
        source = _with_constructors(exception[1], name)
    return JavaClass(parts(parse_trusted(source))[0], _SCOPE, None, f"{package}.")


def empty_class(binary_name: str) -> JavaClass:
    """Stands for a class or interface of which only the name is known."""
    cls = JavaClass(parts(parse_trusted("class Foreign {}"))[0], _SCOPE, None, "")
    cls.binary_name, cls.name, cls.is_foreign = binary_name, binary_name.rpartition(".")[2], True
    cls.raw = cls.type = Type(cls.name, cls)
    return cls


def _with_constructors(header: str, name: str) -> str:
    """An exception is declared in one line that ends in a semicolon. Its annotations add constructors."""
    signatures = {"": "", "String message": "message"}
    if "@WithCause" in header:
        signatures |= {"Throwable cause": "cause", "String message, Throwable cause": "message, cause"}
    if "@WithSwitches" in header:
        declared = "String message, Throwable cause, boolean keepsSuppressed, boolean hasTrace"
        signatures[declared] = "message, cause, keepsSuppressed, hasTrace"
    constructors = (f"{name}({declared}) {{ super({passed}); }}" for declared, passed in signatures.items())
    return f"{header} {{ {' '.join(constructors)} }}"


@cache
def library_type(name: str) -> Type:
    return library_class(name).raw
