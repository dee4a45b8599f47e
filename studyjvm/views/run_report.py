"""The report of a run: what the program printed, each collection, and how the heap ends up."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from rich.console import RenderableType, group

from studyjvm.errors import Message
from studyjvm.figures.collections import collection_body, collection_title, move_sentences, subjects
from studyjvm.figures.model import table
from studyjvm.figures.regions import regions_figure
from studyjvm.figures.spaces import size_text, spaces_figure, spaces_with_legend
from studyjvm.simulator.hotspot.gc.events import History, Move, Pause, Reason, tally
from studyjvm.simulator.hotspot.gc.region_map import RegionMap
from studyjvm.simulator.hotspot.gc.spaces import Usage
from studyjvm.simulator.hotspot.log_request import may_ask_for_log
from studyjvm.simulator.hotspot.objects import HeapObject, Space
from studyjvm.simulator.hotspot.units import log_size
from studyjvm.simulator.hotspot.vm import Vm, run_notes
from studyjvm.simulator.run import Run
from studyjvm.simulator.simulation import Simulation
from studyjvm.text.messages import Messages
from studyjvm.views.prose import BLANK, WholeWords, figure_view, paragraph_view, prose_view, verbatim

if TYPE_CHECKING:
    from studyjvm.simulator.places import Place

_OUTPUT_LINES = 60
_LOG_LINES = 60
_REPEATS_IN_FULL = 10
_EVENTS_IN_FULL = 6
_EVENTS_AT_MOST = 12
_VARIABLES = 16


@group()
def command_view(
    messages: Messages, simulation: Simulation, remarks: Iterable[Message] = ()
) -> Iterator[RenderableType]:
    vm = simulation.vm
    yield paragraph_view(simulation.command_line, "bold", lead=f"JDK {vm.profile.jdk}: ")
    for note in (*run_notes(vm), *remarks):
        yield paragraph_view(messages.say(note), "magenta")


def ending_title(messages: Messages, run: Run) -> str:
    key = "run.end-stopped" if run.limit else "run.end"
    return messages(key, young=run.heap.young_count, full=run.heap.full_count)


def place_text(messages: Messages, obj: "HeapObject | Place") -> str:
    if obj.space is Space.SURVIVOR:
        return messages("run.in-survivor", age=obj.age)
    return messages(f"heap.{obj.space}") if obj.space else ""


@group()
def event_view(messages: Messages, vm: Vm, event: Pause | Move) -> Iterator[RenderableType]:
    if isinstance(event, Pause):
        yield paragraph_view(collection_title(messages, vm, event), "bold")
        yield prose_view(collection_body(messages, vm, event), lead="  ")
    else:
        yield paragraph_view(move_sentences(messages, vm, [event])[0])


def _folded(messages: Messages, lines: list[str]) -> Iterator[str]:
    """A long run of one line, as in the trace of a stack overflow, is cut short."""
    for line, repeats in groupby(lines):
        count = sum(1 for _ in repeats)
        if count > _REPEATS_IN_FULL:
            yield from (line, messages("run.line-repeats", count=count - 1))
        else:
            yield from [line] * count


@group()
def output_view(
    messages: Messages, text: str, at_most: int | None, style: str = ""
) -> Iterator[RenderableType]:
    lines = text.removesuffix("\n").split("\n")
    if at_most is not None:
        lines = list(_folded(messages, lines))
    if at_most is not None and len(lines) > at_most:
        left_out = messages("run.lines-left-out", count=len(lines) - at_most + 1)
        lines = [*lines[: at_most // 2], left_out, *lines[1 - at_most + at_most // 2 :]]
    yield WholeWords("\n".join(f"  {line}" for line in lines), style)


def _pattern(event: Pause | Move) -> object:
    if isinstance(event, Move):
        return event.reason, event.site
    moves = frozenset((each.reason, each.site) for each in event.moves)
    return event.cause, event.failure, event.line, event.next_threshold, moves


def _selected(events: list[Pause | Move]) -> list[int]:
    """The indexes of those worth showing: the first of each pattern, and the last collection."""
    if len(events) <= _EVENTS_IN_FULL:
        return list(range(len(events)))
    firsts: dict[object, int] = {}
    for index, event in enumerate(events):
        firsts.setdefault(_pattern(event), index)
    chosen = sorted({*firsts.values(), len(events) - 1})
    del chosen[_EVENTS_AT_MOST // 2 : -_EVENTS_AT_MOST // 2]
    return chosen


@group()
def history_view(
    messages: Messages, vm: Vm, history: History, everything: bool = False
) -> Iterator[RenderableType]:
    events = history.events
    expected = history.pauses[0].number if history.pauses else 0
    for index in range(len(events)) if everything else _selected(events):
        event = events[index]
        if isinstance(event, Pause):
            if event.number > expected:
                yield BLANK
                span = {"first": expected, "last": event.number - 1, "count": event.number - expected}
                yield paragraph_view(messages("run.collections-left-out", **span), "dim")
            expected = event.number + 1
        yield BLANK
        yield event_view(messages, vm, event)


def _variable_rows(messages: Messages, run: Run) -> Iterator[list[str]]:
    for root in run.variables():
        obj = root.target
        yield [root.name, obj.klass.name, size_text(obj.size), place_text(messages, obj)]


def _contents(messages: Messages, run: Run) -> Iterator[str]:
    """What takes up each space, garbage included. `tally` only groups here; its reason is not shown."""
    for space in run.heap.usage():
        if held := tally(Reason.UNREACHABLE, run.heap.listed_in(space)):
            yield "- " + messages("run.holds", space=messages(f"heap.{space}"), what=subjects(messages, held))


@group()
def heap_view(messages: Messages, usage: Usage, regions: RegionMap | None) -> Iterator[RenderableType]:
    yield figure_view(spaces_figure(messages, usage))
    if regions:
        yield BLANK
        yield figure_view(regions_figure(messages, regions))


@group()
def heading_view(text: str) -> Iterator[RenderableType]:
    yield BLANK
    yield paragraph_view(text, "bold")


@group()
def notes_view(messages: Messages, notes: Iterable[Message]) -> Iterator[RenderableType]:
    if items := [f"- {messages.say(each)}" for each in notes]:
        yield heading_view(messages("run.noise"))
        yield paragraph_view("\n".join(items), "magenta", lead="  ")


@group()
def error_view(messages: Messages, run: Run) -> Iterator[RenderableType]:
    outcome = run.outcome
    if outcome.error and outcome.error_line:
        ending = messages("run.ended-by", error=outcome.error, line=outcome.error_line)
        yield paragraph_view(ending, "red", lead="  ")


@group()
def exhaustion_view(messages: Messages, run: Run) -> Iterator[RenderableType]:
    if run.exhaustion:
        from studyjvm.figures.exhaustion import exhaustion_body, exhaustion_title

        yield heading_view(exhaustion_title(messages, run.exhaustion))
        yield prose_view(exhaustion_body(messages, run.exhaustion), lead="  ")


@group()
def log_view(messages: Messages, run: Run, everything: bool) -> Iterator[RenderableType]:
    if not may_ask_for_log(run.heap.vm.flags):
        return
    from studyjvm.figures.gc_log import explained_log
    from studyjvm.simulator.hotspot.gc.log_writer import written_log

    if lines := written_log(run.heap):
        yield heading_view(messages("log.title"))
        yield figure_view(explained_log(messages, lines, None if everything else _LOG_LINES))
        yield paragraph_view(messages("log.made-up"), "dim", lead="  ")


@group()
def report_view(messages: Messages, run: Run, everything: bool) -> Iterator[RenderableType]:
    heap, outcome = run.heap, run.outcome
    yield exhaustion_view(messages, run)
    for name, text, style in ("stdout", outcome.stdout, ""), ("stderr", outcome.stderr, "red"):
        if text:
            yield heading_view(messages(f"run.{name}"))
            yield output_view(messages, text, None if everything else _OUTPUT_LINES, style)

    yield log_view(messages, run, everything)

    start = heap.usage_at_start
    yield heading_view(messages("run.start"))
    yield figure_view(spaces_with_legend(messages, start))
    key = "run.start-clean" if heap.perturbation.clean_start else "run.start-plain"
    yield paragraph_view(messages(key, live=log_size(heap.young_jvm_bytes_at_start)), "dim", lead="  ")

    yield history_view(messages, heap.vm, heap.history, everything)

    yield heading_view(ending_title(messages, run))
    yield error_view(messages, run)
    yield heap_view(messages, heap.usage(), heap.collector.region_map())
    if contents := list(_contents(messages, run)):
        yield paragraph_view("\n".join(contents), lead="  ")
    if rows := list(_variable_rows(messages, run)):
        shown = rows if everything else rows[:_VARIABLES]
        yield heading_view(messages("run.variables-stopped" if run.limit else "run.variables"))
        yield figure_view(table(shown, right=[2]))
        if len(rows) > len(shown):
            yield verbatim("  " + messages("heap.more-references", count=len(rows) - len(shown)))
