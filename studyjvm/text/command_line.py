"""A `java` command line, taken as people paste it from a book or a web page."""

import re
import unicodedata

from studyjvm.files.places import with_home_folder

# Typographic dashes become hyphens, and invisible characters are dropped.
_ASCII_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-") | dict.fromkeys(map(ord, "\u200b\ufeff\u00ad"))
_LAUNCHER = re.compile(r"java(\.exe)?(\s+|$)")
# Typesetting puts spaces inside a flag, and drops those between flags.
_SPLIT_FLAG = re.compile(r"(-|-XX|-XX:[+-]?|-verbose:) .*|(-XX:\w+=|-X(m[sxn]|ss)) \d.*|.* =.*")
_GLUED = r"(?<=\w)[,、;]?(?=-X(?:m[sxn]\d|ss\d|X:))"
_WORD = re.compile(r"""(?:"[^"]*"|\S)+""")
CLASS_PATH = ("-cp", "-classpath", "--class-path")
TAKES_NEXT = ("--add-opens", "--add-exports", "--add-modules")
# Books give the flags for an example in a comment above it.
_FLAGS_IN_COMMENT = r"(?m)^[ \t]*(?://|/?\*).{0,80}?((?:-(?:X(?:m[sxn]|ss|X:)|verbose:)[\w:+=-]+[ \t]*)+)"


def split_arguments(arguments: list[str] | None) -> tuple[list[str], list[str]]:
    """The JVM flags, and the other arguments. A class path is dropped, since the program is one file."""
    flags: list[str] = []
    operands: list[str] = []
    words = iter(word for index, text in enumerate(arguments or ()) for word in _words(text, index == 0))
    for word in words:
        if flags and _SPLIT_FLAG.fullmatch(f"{flags[-1]} {word}"):
            word = flags.pop() + word
        if word in CLASS_PATH:
            next(words, "")
        elif word in TAKES_NEXT:
            flags.append(f"{word}={next(words, '')}")
        elif word.startswith("-D"):
            flags.append(word)
        elif word.startswith("-"):
            flag = word.rstrip(",、;")
            flags += re.split(_GLUED, flag) if "-X" in flag[1:] else [flag]
        else:
            operands.append(word)
    if operands and operands[0].startswith(("~", "～")):
        operands[0] = str(with_home_folder(operands[0]))
    return flags, operands


def _words(argument: str, is_first: bool) -> list[str]:
    """Splits a quoted run of flags. A file name or a property's value stays as it is."""
    text = unicodedata.normalize("NFKC", argument).translate(_ASCII_DASHES).strip()
    if is_first and (launcher := _LAUNCHER.match(text)):
        text = text[launcher.end() :]
    elif not text.startswith("-") or (argument.startswith("-D") and " -" not in text):
        return [argument]
    return [word.replace('"', "") for word in _WORD.findall(text) if word != "\\"]


def flags_in_comment(source: str) -> str:
    written = re.search(_FLAGS_IN_COMMENT, source)
    return " ".join(written[1].split()) if written else ""
