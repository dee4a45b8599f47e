"""Blocks as a renderable. Text passes through here so that it is never read as markup or escape codes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from studyjvm.figures.blocks import Block, Part, Prose
from studyjvm.figures.model import Figure, Line, Lines, Span
from studyjvm.text.cells import line_breaks
from studyjvm.text.prose import Listing, Paragraph, printable, spans
from studyjvm.views.colours import TERMINAL_STYLES

MAX_PROSE_WIDTH = 100
# A longer lead is a name, which gets a line of its own if it would leave the text too few columns.
_LONGEST_MARK, _LEAST_BESIDE_NAME = 12, 34
BLANK = Text()
_STYLES = {meaning: Style.parse(style) for meaning, style in TERMINAL_STYLES.items()}
_LIST_MARK = re.compile(r"\s*(?:[-•]|\d+\.) +|\s*")


class RoomyConsole(Console):
    """A console for a screen that scrolls, which can afford a blank line around each listing and figure."""


def has_colour(console: Console) -> bool:
    return console.color_system is not None and not console.no_color


def verbatim(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _styled(pieces: Iterable[Span]) -> Text:
    return Text.assemble(*((text, TERMINAL_STYLES.get(meaning, "")) for text, meaning in pieces))


def _wrapped(line: Text, width: int) -> Iterator[Text]:
    mark = _LIST_MARK.match(line.plain)
    hanging = min(mark.end() if mark else 0, width // 2)
    breaks = line_breaks(line.plain, width, hanging)
    for index, part in enumerate(line.divide(breaks) if breaks else [line]):
        part.rstrip()
        yield Text(" " * hanging) + part if index else part


def wrapped_text(text: str, width: int, style: str = "") -> Text:
    """Like `verbatim`, with each line that is too wide broken between words."""
    lines = verbatim(text, style).split("\n", allow_blank=True)
    return Text("\n").join(part for line in lines for part in _wrapped(line, width))


class WholeWords(NamedTuple):
    """Verbatim text, which is wrapped only for a terminal, where a long line would fold in mid-word."""

    text: str
    style: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        text, style = self
        yield wrapped_text(text, options.max_width, style) if console.is_terminal else verbatim(text, style)


def _paragraph_lines(text: str, style: str, width: int, is_coloured: bool) -> list[Text]:
    styled = Text(style=style)
    for phrase in spans(printable(text).expandtabs(4)):
        if phrase.is_code and is_coloured:
            styled.append(phrase.text, "cyan")
        else:
            styled.append(f"`{phrase.text}`" if phrase.is_code else phrase.text)
    return [part for line in styled.split("\n") for part in _wrapped(line, max(width, 10))]


def _listing_lines(listing: Listing, is_coloured: bool) -> list[Text]:
    source = printable(listing.text).expandtabs(4).rstrip("\n")
    whole = Text(source)
    if listing.syntax == "java" and is_coloured:
        from studyjvm.views.highlighting import java_spans

        whole = _styled(java_spans(source))
    lines = list(whole.split("\n", allow_blank=True))
    if not listing.first_line:
        return lines
    numbered = enumerate(lines, listing.first_line)
    return [Text.assemble((f"{number:>3}  ", "dim"), line) for number, line in numbered]


def _behind(margin: Text, lines: Iterable[Text]) -> Text:
    return margin + Text("\n" + " " * margin.cell_len).join(lines)


def _segments(margin: str, lines: list[Line]) -> Iterator[Segment]:
    """A figure is drawn to fit, so it skips rich's wrapping, which takes longer than the drawing."""
    for line in lines or [()]:
        yield Segment(margin)
        yield from (Segment(text, _STYLES.get(meaning)) for text, meaning in line)
        yield Segment.line()
        margin = " " * cell_len(margin)


def _has_content(block: Block) -> bool:
    """Some prose makes its own gaps, with blocks that are blank."""
    if isinstance(block, Lines):
        return any(block.lines)
    return not isinstance(block, Paragraph | Listing) or bool(block.text.strip())


class BlocksView(NamedTuple):
    """`lead` opens the first line, and the rest clear it. Without one, code and figures get `indent`."""

    blocks: Sequence[Block]
    style: str = ""
    lead: str = ""
    indent: str = "  "

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text | Segment]:
        lead, after_paragraph = printable(self.lead), False
        if cell_len(lead) > _LONGEST_MARK and options.max_width - cell_len(lead) < _LEAST_BESIDE_NAME:
            name = lead.rstrip()
            if name:
                yield wrapped_text(name, options.max_width, self.style)
            lead = " " * (len(name) - len(name.lstrip()) + 2)
        is_roomy = isinstance(console, RoomyConsole) and not self.lead
        for index, block in enumerate(filter(_has_content, self.blocks) if is_roomy else self.blocks):
            if (after_paragraph and isinstance(block, Paragraph)) or (index and is_roomy):
                yield BLANK
            if isinstance(block, Paragraph):
                width = min(options.max_width, MAX_PROSE_WIDTH) - cell_len(lead)
                lines = _paragraph_lines(block.text, self.style, width, has_colour(console))
                yield _behind(Text(lead, self.style), lines)
            elif isinstance(block, Listing):
                margin = Text("" if block.first_line else lead or self.indent)
                yield _behind(margin, _listing_lines(block, has_colour(console)))
            else:
                from studyjvm.figures.drawing.draw import draw

                opening = lead or self.indent
                yield from _segments(opening, draw(block, options.max_width - cell_len(opening)))
            lead, after_paragraph = " " * cell_len(lead), isinstance(block, Paragraph)


def prose_view(prose: Part, style: str = "", lead: str = "") -> BlocksView:
    return BlocksView(Prose(prose).blocks, style, lead)


def paragraph_view(text: str, style: str = "", lead: str = "") -> BlocksView:
    """The text is wrapped as one paragraph, whatever blank lines or fences it holds."""
    return BlocksView([Paragraph(text)], style, lead)


def figure_view(figure: Figure, indent: str = "  ") -> BlocksView:
    return BlocksView([figure], indent=indent)


class Heading(NamedTuple):
    """A blank line, and a rule between two titles."""

    left: str
    right: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text | BlocksView]:
        left, right = self
        room = min(options.max_width, MAX_PROSE_WIDTH) - cell_len(left) - cell_len(right)
        yield BLANK
        if room >= 4:
            rule = "─" * (room - (2 if right else 1))
            rule_style = "bright_black" if isinstance(console, RoomyConsole) else "bold"
            ending = verbatim(f" {right}".rstrip(), "bold")
            yield Text.assemble(verbatim(left, "bold"), " ", (rule, rule_style), ending)
        else:
            yield paragraph_view(f"{left}  {right}", "bold")
