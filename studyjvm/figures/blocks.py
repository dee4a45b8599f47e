"""Prose as blocks: paragraphs, code listings and figures."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from studyjvm.figures.model import Figure
from studyjvm.text.prose import Listing, Paragraph, blocks, fenced

Block = Paragraph | Listing | Figure


@dataclass(frozen=True, init=False)
class Prose:
    """Each part starts on a new line. A string is in the format of `studyjvm.text.prose`.

    Strings are kept as they were written, so that `str()` gives an author's text back unchanged.
    """

    parts: tuple[str | Listing | Figure, ...]

    def __init__(self, *parts: "Part") -> None:
        flat = (each for part in parts for each in (part.parts if isinstance(part, Prose) else [part]))
        object.__setattr__(self, "parts", tuple(flat))

    @classmethod
    def of_paragraphs(cls, parts: Iterable["Part"]) -> "Prose":
        """Leaves out the empty parts, and sets a blank line between the others."""
        return cls(*[each for part in parts if part for each in ("", part)][1:])

    @property
    def blocks(self) -> list[Block]:
        found: list[Block] = []
        for is_written, parts in groupby(self.parts, lambda part: isinstance(part, str)):
            if is_written:
                found += blocks("\n".join(map(str, parts)))
            else:
                found += (part for part in parts if not isinstance(part, str))
        return found

    def __bool__(self) -> bool:
        return any(self.parts)

    def __str__(self) -> str:
        """The prose as an author would write it, with each figure drawn in a `text` fence."""
        return "\n".join(map(_written, self.parts))


Part = str | Listing | Figure | Prose


def bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {sentence}" for sentence in sentences)


def _written(part: str | Listing | Figure) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, Listing):
        return fenced(part.text, part.syntax)
    # Most questions have no figure, so the first one does not wait for the drawers to load.
    from studyjvm.figures.drawing.draw import figure_text

    return fenced(figure_text(part))
