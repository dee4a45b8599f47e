"""A user's file: its package, its imports and its classes."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from tree_sitter import Node

from studyjvm.errors import UserError
from studyjvm.simulator.java.model.classes import JavaClass
from studyjvm.simulator.java.model.jdk_api import is_jdk_class, is_jdk_package, lacks_member, packages_with
from studyjvm.simulator.java.model.library import class_index, library_class, library_type
from studyjvm.simulator.java.model.members import releases_of
from studyjvm.simulator.java.model.releases import require, require_released
from studyjvm.simulator.java.model.scope import Scope
from studyjvm.simulator.java.model.syntax import (
    DECLARATIONS,
    child,
    excerpt,
    modifiers_of,
    parse,
    part_of_type,
    parts,
    refusal,
    text_of,
)
from studyjvm.simulator.java.model.types import Type

# The grammar predates module imports.
_MODULE_IMPORT = re.compile(r"^import module java\.(?:base|se);", re.MULTILINE)
_JDK_PACKAGES = ("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.", "org.ietf.")
_JOL_PACKAGE = "org.openjdk.jol."


class SourceFile:
    """Whatever stands outside any class belongs to `implicit`, a class named Main, and needs no imports."""

    is_library = False
    is_whole_program = True

    def __init__(self, source: str, jdk: int) -> None:
        self.jdk = jdk
        self.package = ""
        self.lines_written = 0
        self.static_imports: list[tuple[JavaClass, str]] = []
        self.classes: dict[str, JavaClass] = {}
        self.implicit: JavaClass | None = None
        self.statements: list[Node] = []
        self.local_classes: dict[str, JavaClass] = {}
        self.parameterised: list[tuple[Type, Node]] = []
        self.library_names: set[str] = set()
        """The library's classes that the compiled code names."""
        self._named: dict[str, JavaClass] = {}
        self._unavailable: dict[str, str] = {}
        self._packages = {"java.lang"}
        self._open_classes: list[JavaClass] = []
        self._imports_everything = False
        if module := _MODULE_IMPORT.search(source):
            require(jdk, "module-import", source.count("\n", 0, module.start()) + 1)
            source, self._imports_everything = _MODULE_IMPORT.sub("", source), True
        self._read(parse(source))

    @property
    def object_type(self) -> Type:
        return library_type("Object")

    def library_type(self, name: str) -> Type:
        return library_type(name)

    def all_classes(self) -> Iterator[JavaClass]:
        """Yields the top-level and member classes in the order of the source."""
        pending = list(reversed(self.classes.values()))
        while pending:
            yield (cls := pending.pop())
            pending.extend(reversed(cls.nested.values()))

    def find_class(self, name: str, where: Node) -> JavaClass | None:
        package, _, simple = name.rpartition(".")
        if package == self.package and simple in self.classes:
            return self.classes[simple]
        if not package:
            if found := self.classes.get(name) or self._named.get(name):
                return found
            if name in self._unavailable:
                return None
            for cls in self._open_classes:
                if found := cls.member_class(name):
                    return found
        if name in class_index() and package:
            return self._released(library_class(name), where)
        home = class_index().get(simple, ("",))[0]
        is_in_sight = home in self._packages or (self._imports_everything and home.startswith("java."))
        if home and (package == home if package else is_in_sight):
            return self._released(library_class(simple), where)
        return None

    def unknown_class(self, name: str, where: Node) -> UserError:
        name = self._unavailable.get(name, name)
        if name in class_index() and "private" not in library_class(name).modifiers:
            return refusal("not-imported", where, name=name, package=class_index()[name][0])
        simple = name.partition(".")[0]
        homes = [self._unavailable.get(simple, simple).rpartition(".")[0], *sorted(self._packages)]
        if self._imports_everything:
            homes += packages_with(simple)
        for full_name in name, *(f"{home}.{name}" for home in homes if home):
            if is_jdk_class(full_name):
                return refusal("unknown-library-class", where, name=full_name)
        return refusal("unknown-class", where, name=name)

    def foreign_class(self, name: str, where: Node) -> JavaClass:
        raise self.unknown_class(name, where)

    def checking(self, cls: JavaClass | None, *code: Node) -> AbstractContextManager[None]:
        return nullcontext()

    def _released(self, cls: JavaClass, where: Node) -> JavaClass | None:
        require_released(cls.binary_name, releases_of(cls.modifiers), self.jdk, where)
        self.library_names.add(cls.name)
        return None if "private" in cls.modifiers else cls

    def _read(self, root: Node) -> None:
        scope, imports, loose = Scope(self), list[Node](), list[Node]()
        methods = [each for each in parts(root) if each.type == "method_declaration"]
        main = next((each for each in methods if text_of(child(each, "name")) == "main"), None)
        is_compact = main is not None and "static" not in modifiers_of(main)  # JEP 512
        for index, node in enumerate(parts(root)):
            is_late_import = node.type == "import_declaration" and self.classes and not loose
            if is_late_import or (node.type == "package_declaration" and index):
                raise refusal("misplaced", node, code=excerpt(node))
            if node.type == "package_declaration":
                self.package = "".join(text_of(parts(node)[-1]).split())
                if self.package.partition(".")[0] == "java" and self.is_whole_program:
                    raise refusal("reserved-package", node, name=self.package)
            elif node.type == "import_declaration":
                imports.append(node)
            elif node.type in DECLARATIONS and not is_compact:
                self._add(JavaClass(node, scope, None, self.qualified("")))
            else:
                loose.append(node)
        if loose:
            self._gather(root, scope, loose, main is not None, is_compact)
        for node in imports:
            self._import(node, scope)

    def qualified(self, name: str) -> str:
        return f"{self.package}.{name}" if self.package else name

    def _add(self, cls: JavaClass) -> None:
        if self.classes.setdefault(cls.name, cls) is not cls:
            raise refusal("duplicate", cls.node, name=cls.name)

    def _gather(self, root: Node, scope: Scope, loose: list[Node], has_main: bool, is_compact: bool) -> None:
        name = "Snippet" if "Main" in self.classes else "Main"
        cls = self.implicit = JavaClass(root, scope, None, self.qualified(name))
        cls.name, cls.members = name, []
        cls.raw = cls.type = Type(name, cls)
        for node in loose:
            is_field = node.type == "local_variable_declaration" and (
                has_main or modifiers_of(node) & {"static", "private", "public"}
            )
            is_member = is_field or node.type == "method_declaration" or node.type in DECLARATIONS
            (cls.members if is_member else self.statements).append(node)
        if not is_compact:
            cls.implied_modifiers = frozenset({"static"})
        self._imports_everything = True
        self.static_imports.append((cls, "*"))
        self._add(cls)

    def _import(self, node: Node, scope: Scope) -> None:
        """An import of a class that the library lacks is refused only where the class is used."""
        path = parts(node)[0]
        name = "".join(text_of(path).split())
        is_wildcard = part_of_type(node, "asterisk") is not None
        is_static = part_of_type(node, "static") is not None
        simple = name.rpartition(".")[2]
        is_own = (
            name == self.package or name.removeprefix(self.qualified("")).partition(".")[0] in self.classes
        )
        if self.is_whole_program and not is_own and not name.startswith((*_JDK_PACKAGES, _JOL_PACKAGE)):
            raise refusal("unknown-package", node, name=name)
        if is_wildcard and not is_static and not simple[:1].isupper():
            # The library's index answers for the usual packages, and is loaded already.
            is_known = is_own or any(package == name for package, _ in class_index().values())
            if self.is_whole_program and not (is_known or is_jdk_package(name)):
                raise refusal("unknown-import", node, name=name)
            self._packages.add(name)
            return
        try:
            cls = scope.resolve(child(path, "scope") if is_static and not is_wildcard else path).cls
        except UserError:
            if (
                is_static
                or simple[:1].islower()
                or self.jdk not in releases_of(self._library_modifiers(name))
            ):
                raise
            if self.is_whole_program and not is_own and not is_jdk_class(name):
                raise refusal("unknown-import", node, name=name) from None
            if simple in self._named or simple in self.classes:
                raise refusal("duplicate", node, name=simple) from None
            self._unavailable[simple] = name
            return
        if cls and is_wildcard:
            self._open_classes.append(cls)
        elif cls and (named := cls.member_class(simple) if is_static else cls):
            if simple in self._unavailable or named is not (
                self.classes.get(simple) or self._named.setdefault(simple, named)
            ):
                raise refusal("duplicate", node, name=simple)
        elif cls and not any(simple in each.fields or simple in each.method_nodes for each in cls.ancestors):
            key = "unknown-library-member" if lacks_member(cls, simple) else "unknown-member"
            raise refusal(key, node, type=cls.name, name=simple)
        if cls and is_static:
            self.static_imports.append((cls, "*" if is_wildcard else simple))

    def _library_modifiers(self, name: str) -> frozenset[str]:
        package, _, simple = name.rpartition(".")
        is_there = class_index().get(simple, ("",))[0] == package
        return library_class(simple).modifiers if is_there else frozenset()
