"""Who is in a class: the headings that name students, and a roster file."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from studyjvm.authoring.sheets.cells import ROWS_ABOVE_HEADINGS, read_sheets
from studyjvm.errors import UserError
from studyjvm.text.cells import has_wide
from studyjvm.text.folding import folded
from studyjvm.text.language import simplified

MAX_STUDENTS = 5000
# A form numbers its fields and words them as requests.
_REQUEST = re.compile(
    r"^(?:\d+ ?[.、):] ?)?(?:(?:please )?(?:enter|write|type|give|choose|select) |what(?: is|'s) )?"
    r"(?:your |the )?(?:请(?:输入|填写|选择))?(?:[你您]的)?| ?(?:[(\[].*[)\]])?[ ?:*.。]*$"
)
# Chinese tables space a short heading out, as in 姓　名.
_SPACING_OUT = re.compile(r"(?<=[\u4e00-\u9fff]) +(?=[\u4e00-\u9fff])")
_HEADINGS = {
    "name": r"students?|(?:student'?s? |full )?name|(?:学生|学员|考生)(?:姓名)?|姓名",
    "given": r"(?:first|given) ?name|名字?",
    "family": r"(?:last|family) ?name|surname|姓氏?",
    "number": r"(?:student|candidate) ?(?:id|no|number)|id ?number|学号|考号|准考证号|学号/工号",
    "address": r"e-?mail(?: address| ?地址)?|user ?name|(?:电子)?(?:邮箱|邮件)(?:地址)?|用户名",
    "paper": r"(?:which )?paper(?: ?(?:no|number|#|do you have|did you \w+))?"
    r"|version|试卷(?:编?号|号码)?|卷[号别]",
}
_SUMMARY = re.compile(r"(?:grand |overall |class )?(?:totals?|averages?)|[合总小]计|总?平均[分值]?")
_SHORTENED_NUMBER = re.compile(r"\d(?:[.,]\d+)?e\+\d+", re.IGNORECASE)


class Student(NamedTuple):
    name: str
    number: str = ""
    paper: int = 0

    @property
    def identity(self) -> str:
        return folded(self.number or self.name)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.number})" if self.number not in ("", self.name) else self.name


def heading_role(heading: str) -> str | None:
    """Which of a student's details stands under this heading."""
    words = _SPACING_OUT.sub("", simplified(folded(heading[:200])).replace("_", " "))
    words = _REQUEST.sub("", words)
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def details(roles: Sequence[str | None], row: Sequence[str]) -> dict[str, str]:
    """The row's cells by role. A form fills in some columns itself, so the last filled one counts."""
    return {
        role: " ".join(cell.split()) for role, cell in zip(roles, row, strict=False) if role and cell.strip()
    }


def student_of(cells: dict[str, str]) -> Student:
    given, family = cells.get("given", ""), cells.get("family", "")
    joined = family + given if has_wide(family + given) else f"{given} {family}".strip()
    number = unicodedata.normalize("NFKC", cells.get("number") or cells.get("address", ""))
    if _SHORTENED_NUMBER.fullmatch(number):
        raise UserError("export.shortened-number", number=number)
    return Student(cells.get("name") or joined or number, number)


def is_filler(row: Sequence[str]) -> bool:
    """Whether the row is about no student: it has no letter or digit, or it sums up the rows above."""
    first = next((cell for cell in row if any(map(str.isalnum, cell))), None)
    return first is None or bool(_SUMMARY.fullmatch(simplified(folded(first[:40])).strip(" :")))


def _headings_found(row: list[str]) -> int:
    return len(set(map(heading_role, row)) - {None})


def read_roster(path: Path) -> list[Student]:
    """The students of the first sheet: under headings, or else a name on each line."""
    rows = next((rows for _, rows in read_sheets(path, _headings_found) if rows), [])
    start = next((n for n, row in enumerate(rows[:ROWS_ABOVE_HEADINGS], 1) if _headings_found(row)), 0)
    if not start and any(cell.strip() for row in rows for cell in row[1:]):
        raise UserError("export.roster-headings", path=path)
    roles = list(map(heading_role, rows[start - 1])) if start else ["name"]
    students = []
    first_rows: dict[str, int] = {}
    for number, row in enumerate(rows[start:], start + 1):
        if not is_filler(row) and (student := student_of(details(roles, row))).name:
            if student.identity in first_rows:
                first = first_rows[student.identity]
                raise UserError(
                    "export.roster-repeat", path=path, row=number, name=student.label, first=first
                )
            first_rows[student.identity] = number
            students.append(student)
    if not 0 < len(students) <= MAX_STUDENTS:
        raise UserError("export.roster-size", path=path, limit=MAX_STUDENTS)
    return students
