"""Text in columns. A character is wide if rich gives it two, in the terminal and on a page alike."""

import re
from functools import cache
from itertools import groupby

from rich.cells import cell_len

_CLOSING = "，。、；：？！）》」』】”’…,.;:?!)"
_OPENING = "（《「『【“‘"
_ANY_WIDE = "中"
_WIDE = _ANY_WIDE + "".join(mark for mark in _OPENING + _CLOSING if cell_len(mark) == 2)
# A line may not break inside a wide character or a word, nor before the punctuation that clings to it.
_UNBREAKABLE = rf"[{_OPENING}]*(?:[{_WIDE}]|[^\s{_WIDE}]+)[{_CLOSING}]*\s*|\s+"
# That comes to this without wide characters, which is far quicker to compile.
_WORD = r"\S+\s*|\s+"


@cache
def _is_wide(character: str) -> bool:
    return cell_len(character) == 2


def has_wide(text: str) -> bool:
    return not text.isascii() and any(map(_is_wide, set(text)))


def runs_by_width(text: str) -> list[tuple[str, bool]]:
    """Cuts the text into runs, and tells for each whether its characters are wide."""
    if not has_wide(text):
        return [(text, False)] if text else []
    return [("".join(run), is_wide) for is_wide, run in groupby(text, _is_wide)]


def line_breaks(text: str, width: int, hanging: int = 0, *, within_words: bool = False) -> list[int]:
    """Returns the offsets at which new lines start, given that those lines are indented by `hanging`.

    Lines break at spaces and between Chinese characters; rich alone would move a whole Chinese sentence.
    """
    if cell_len(text) <= width:
        return []
    shape, unbreakable = text, _WORD
    if has_wide(text):
        unbreakable = _UNBREAKABLE
        shape = "".join(_ANY_WIDE if _is_wide(each) and each not in _WIDE else each for each in text)
    # A no-break space is a space to a regular expression.
    shape = shape.replace("\u00a0", "_")
    measure = len if shape.isascii() and shape.isprintable() else cell_len
    breaks, used = [], 0
    for word in re.finditer(unbreakable, shape):
        pieces = [word[0]]
        if within_words and hanging + measure(word[0].rstrip()) > width:
            pieces = re.findall(r"\S\s*|\s+", word[0])
        offset = word.start()
        for piece in pieces:
            if used > hanging and used + measure(piece.rstrip()) > width:
                breaks.append(offset)
                used = hanging
            used += measure(piece)
            offset += len(piece)
    return breaks
