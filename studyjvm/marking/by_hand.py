"""The sheet of answers that need a person. It is read again on the next run, and keeps the marks given."""

from pathlib import Path

from studyjvm.authoring.sheets.cells import read_sheets
from studyjvm.errors import UserError
from studyjvm.export.answer_workbook import Cell, Table, write_tables
from studyjvm.export.booklets import key_in_words
from studyjvm.marking.columns import read_mark
from studyjvm.marking.marks import Marked, Result
from studyjvm.marking.page_parts import column_headings
from studyjvm.text.folding import folded
from studyjvm.text.language import Language
from studyjvm.text.messages import Messages
from studyjvm.text.prose import plain, printable

_COLUMNS = ("student", "number", "mark", "out-of", "written", "key", "why", "prompt", "id")
_COMPARED_LENGTH = 5000


def _compared(written: str | None) -> str:
    return folded(printable(written or "")[:_COMPARED_LENGTH])


def _given_marks(path: Path) -> list[tuple[int, dict[str, str]]]:
    names = {Messages(language)(f"mark.column-{name}"): name for name in _COLUMNS for language in Language}
    for _, rows in read_sheets(path, lambda row: sum(cell in names for cell in row)):
        headings = [names.get(cell.strip(), "") for row in rows[:1] for cell in row]
        if {"student", "number", "mark", "written", "id"} <= set(headings):
            records = (
                dict.fromkeys(_COLUMNS, "") | dict(zip(headings, row, strict=False)) for row in rows[1:]
            )
            return [(row, cells) for row, cells in enumerate(records, 2) if cells["mark"].strip()]
    raise UserError("mark.by-hand-headings", path=path)


def with_hand_marks(results: list[Result], path: Path) -> list[Result]:
    """A mark counts only for the very answer that it was given to."""
    results = [result._replace(marks=list(result.marks)) for result in results]
    places = {
        (folded(printable(result.student.label)), str(marked.number)): (result, marked.number - 1)
        for result in results
        for marked in result.marks
    }
    for row, cells in _given_marks(path):
        try:
            result, index = places.get((folded(cells["student"]), folded(cells["number"])), (None, 0))
            if result is None:
                raise UserError("mark.by-hand-stale")
            response = result.marks[index].response
            if (response.question.id, _compared(response.written)) != (
                cells["id"],
                _compared(cells["written"]),
            ):
                raise UserError("mark.by-hand-stale")
            mark = read_mark(cells["mark"], response.points)
            if response.mark not in (None, mark):
                raise UserError("mark.two-marks", mark=f"{response.mark:g}")
        except UserError as error:
            raise UserError("mark.by-hand-row", path=path, row=row, reason=error.message) from error
        result.marks[index] = result.marks[index]._replace(
            response=response._replace(mark=mark), is_from_list=True
        )
    return results


def needing_a_person(results: list[Result]) -> list[tuple[Result, Marked]]:
    """Sorted by question, which is the quickest and fairest order to mark in."""
    found = [
        (result, marked)
        for result in results
        for marked in result.marks
        if marked.is_pending or marked.is_from_list
    ]
    return sorted(found, key=lambda entry: entry[1].item)


def write_by_hand(results: list[Result], messages: Messages, path: Path) -> None:
    def cells(result: Result, marked: Marked) -> list[Cell]:
        question, points, written, _, mark = marked.response
        why = messages.say(marked.outcome.doubt) if marked.outcome.doubt else ""
        about = [
            plain(key_in_words(question, messages)),
            plain(why),
            plain(str(question.prompt)),
            question.id,
        ]
        return [result.student.label, marked.number, mark, points, written, *about]

    headings = column_headings(messages, " ".join(_COLUMNS))
    rows = (cells(*entry) for entry in needing_a_person(results))
    write_tables(
        [Table(messages("mark.by-hand"), headings, rows, [22, 9, 8, 8, 40, 60, 28, 50, 24], True)], path
    )
