import csv
import json
from functools import partial
from random import Random

import openpyxl
import pytest

from studyjvm.errors import UserError
from studyjvm.export.booklets import Paper, Section
from studyjvm.export.key_file import read_key, write_key, written_answer
from studyjvm.export.roster import Student, read_roster
from studyjvm.marking.analysis import analyse
from studyjvm.marking.columns import read_columns
from studyjvm.marking.marks import mark_scripts
from studyjvm.marking.scripts import Response, Script
from studyjvm.marking.written import paper_readings
from studyjvm.questions.keys.choices import Choice, MultipleChoice, SingleChoice
from studyjvm.questions.keys.numeric import Numeric, Quantity
from studyjvm.questions.keys.text import ShortText
from studyjvm.questions.model import Kind
from studyjvm.study.course import Course
from studyjvm.text.language import Language
from studyjvm.text.messages import Messages
from studyjvm.views.question_text import short_key
from tests.cli.running import run
from tests.export.samples import BY_ID

HEADINGS = ["student", "paper", *map(str, range(1, 11))]
MYTH = BY_ID["single"]._replace(
    key=SingleChoice((Choice("yes", True), Choice("no", False, "It is yes.", "says-no"), Choice("maybe")))
)


@pytest.fixture(scope="module")
def course():
    return Course(Messages(Language.ENGLISH))


@pytest.fixture
def exam(tmp_path, monkeypatch, course):
    """Three papers of questions that no bank has. The last is an essay. Gives a right row for each paper."""
    monkeypatch.chdir(tmp_path)
    names = "multiple true numeric zero arrow blank ordering matching flashcard".split()  # noqa: SIM905
    questions = [MYTH, *(BY_ID[name] for name in names)]
    orders = [questions, [*questions[8::-1], questions[9]], questions]
    dealt = [[each.shuffled(Random(seed)) for each in order] for seed, order in enumerate(orders)]
    papers = [Paper("Test", "", "", [Section("", 2, each)]) for each in dealt]
    write_key("Test", course.bank, dealt[0], papers, [], tmp_path / "t-key.json")
    listed = json.loads((tmp_path / "t-key.json").read_bytes())["papers"]
    return [
        [f"S{each['paper']}", each["paper"], *(q["answer"] for q in each["questions"])] for each in listed
    ]


def mark(rows, *options, headings=HEADINGS):
    with open("a.csv", "w", newline="", encoding="utf-8") as file:  # noqa: PTH123
        csv.writer(file).writerows([headings, *rows])
    return run("mark", "t-key.json", "a.csv", *options)


def marked(question, written):
    return mark_scripts([Script(2, Student("S"), [Response(question, 1, written, paper_readings)])])[0].marks[
        0
    ]


def test_papers_are_marked_from_the_key_alone(exam, home, tmp_path):
    exam[2][2] = "no"
    report = mark(exam, "--json").json
    assert [(s["student"], s["paper"], s["score"]) for s in report["students"]] == [
        ("S1", 1, 18),
        ("S2", 2, 18),
        ("S3", 3, 16),
    ]
    assert [(each["id"], each["count"]) for each in report["misconceptions"]] == [("says-no", 1)]
    assert [each["question"] for each in report["pending"]] == [10] * 3
    assert not home.exists() or not list(home.glob("*.*"))
    assert not (tmp_path / "a-marked").exists()


def test_the_printed_key_of_every_question_earns_its_points(course, tmp_path):
    random = Random(3)
    cards = [card for card in course.cards.values() if card.kind != Kind.FLASHCARD]
    questions = [course.ask(card, random) for card in random.sample(cards, 150)]
    write_key(
        "", course.bank, questions, [Paper("", "", "", [Section("", 1, questions)])], [], tmp_path / "k.json"
    )
    for question, (stored, _) in zip(questions, read_key(tmp_path / "k.json").papers[1], strict=True):
        for written in (written_answer(question), short_key(question, course.messages)):
            assert marked(stored, written).score == 1, (question.id, written)


def test_an_open_task_is_run_in_the_simulator(course, tmp_path):
    task = course.ask(course.cards["exercise:end-the-leak"], Random(1))
    write_key("", course.bank, [task], [], [], tmp_path / "k.json")
    stored = read_key(tmp_path / "k.json").questions[task.id]
    assert [marked(stored, each).score for each in (f"{task.answer} int other = 1;", "int other = 1;")] == [
        1,
        0,
    ]


def choosing(kind, *texts):
    return MYTH._replace(key=kind(tuple(Choice(text.strip("*"), text.endswith("*")) for text in texts)))


@pytest.mark.parametrize(
    ("question", "written", "score"),
    [
        (choosing(SingleChoice, "B*", "A"), "A", 1),
        (choosing(SingleChoice, "2*", "1", "8"), "2", 1),
        (choosing(SingleChoice, "16", "24*"), "2", None),
        (choosing(SingleChoice, "x", "y*"), "Ｂ. y", 1),
        (choosing(SingleChoice, "x", "y*"), "E", None),
        (choosing(SingleChoice, "x", "y*"), "A B", None),
        (choosing(MultipleChoice, "`c`*", "`b`*", "`a`"), "A、B", 1),
        (choosing(MultipleChoice, "`c`*", "`b`*", "`a`"), "a b", None),
        (BY_ID["zero"], "no idea", None),
        (BY_ID["zero"], "", 0),
        (choosing(SingleChoice, "B*", "A"), "I think A", 1),
        (MYTH._replace(key=Numeric(Quantity(1200))), "1.200", None),
        (MYTH._replace(key=ShortText(("fragmentation",))), "fragmentaton", None),
    ],
)
def test_an_answer_is_read_as_on_paper_or_left_to_a_person(question, written, score):
    found = marked(question, written)
    assert (None if found.is_pending else found.score) == score


def test_the_headings_of_a_form_are_understood():
    columns = read_columns(
        [
            "Timestamp",
            "1、您的姓名：",
            "3、第2题",
            "Question 1: your name for it?",
            "2. Paper number *",
            "1 [Score]",
            "第2题得分",
        ]
    )
    assert columns == ([None, "name", None, None, "paper", None, None], {2: 2, 1: 3}, {2: 6})


def test_faulty_rows_are_named_and_stop_the_marking(exam):
    rows = [*exam, ["S4", 9, *exam[0][2:]], ["s1 ", *exam[0][1:]], ["S6", 1, "", *exam[0][2:]]]
    refused = mark(rows)
    assert refused.status == 1
    assert [line[:6] for line in refused.err.splitlines() if line.startswith("Row")] == [
        "Row 5:",
        "Row 6:",
        "Row 7:",
    ]
    assert len(mark(rows, "--skip-bad", "--json").json["students"]) == 2
    assert len(mark(rows, "--skip-bad", "--keep", "last", "--json").json["students"]) == 3


def test_a_shift_or_another_papers_answers_are_pointed_out(exam):
    notes = mark([["S1", 1, *exam[0][3:], ""], ["S2", 1, *exam[1][2:]], exam[2]], "--json").json["notes"]
    assert [note["row"] for note in notes] == [2, 3]
    assert "shifted" in notes[0]["note"]
    assert "paper 2" in notes[1]["note"]


def test_a_persons_marks_are_taken_and_kept(exam, tmp_path):
    mark(exam)
    book = openpyxl.load_workbook(path := tmp_path / "a-marked/to-mark.xlsx")
    book.active["C2"] = "1,5"
    book.save(path)
    assert "--force" in mark(exam).err
    for _ in range(2):
        assert mark(exam, "--force").status == 0
        assert openpyxl.load_workbook(path.with_name("grades.xlsx")).active["D2"].value == 19.5
    in_column = partial(mark, headings=[*HEADINGS, "mark 10"])
    assert in_column([exam[0], [*exam[1], 2]], "--json").json["students"][1]["score"] == 20
    assert "0 to 2" in in_column([[*exam[1], 3]]).err
    exam[0][-1] = "another essay"
    assert "row 2" in mark(exam, "--force").err


def test_students_text_stays_text(exam, tmp_path):
    names = ["=1+1", "../../<script>\x1b[31m[bold]", "CON", "a/b", "a:b"]
    done = mark([[name, 1, "<img src=x>\x1b", "=A1", *exam[0][4:]] for name in names])
    folder = tmp_path / "a-marked"
    assert "\x1b" not in done.out + done.err
    assert len(list(folder.glob("students/*.html"))) == len(names)
    for page in folder.rglob("*.html"):
        assert not any(raw in page.read_text(encoding="utf-8") for raw in ("<script", "<img"))
    for name in ("grades.xlsx", "to-mark.xlsx"):
        cells = [cell for row in openpyxl.load_workbook(folder / name).active for cell in row]
        assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


def test_a_question_that_the_best_students_miss_is_called_faulty(exam, tmp_path):
    def script(row):
        faulty = MYTH._replace(id="faulty", key=ShortText(("wrong key",)))
        answers = [(BY_ID["zero"], "0" if row < 6 else "1"), (faulty, "truth" if row < 6 else "wrong key")]
        answers += [
            (BY_ID["true"], "true" if row < 6 else "false"),
            (BY_ID["false"], "false" if row < 6 else "true"),
        ]
        return Script(
            row, Student(str(row)), [Response(q, 1, written, paper_readings) for q, written in answers]
        )

    items = analyse(read_key(tmp_path / "t-key.json"), mark_scripts(list(map(script, range(12))))).items
    assert [(item.difficulty, item.discrimination, item.fault) for item in items[:2]] == [
        (0.5, 1, None),
        (0.5, -1, "fault-rival"),
    ]


@pytest.mark.parametrize("text", ["", "[]", '{"papers": []}'])
def test_what_is_no_key_is_refused(tmp_path, text):
    (tmp_path / "k.json").write_text(text)
    with pytest.raises(UserError, match="not-a-key"):
        read_key(tmp_path / "k.json")


def test_the_workbook_of_a_roster_comes_back_marked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("学号,姓名\n001,王芳\n002,王芳\n003,李雷\n", encoding="utf-8")
    run(
        "papers",
        "--roster",
        "class.csv",
        "--answer-sheet",
        "--auto-marked",
        "--concept",
        "heap",
        "--count",
        2,
        "-o",
        "t.docx",
    )
    book = openpyxl.load_workbook("t-answers.xlsx")
    for row, paper in enumerate(json.loads((tmp_path / "t-key.json").read_bytes())["papers"][:2], 2):
        for column, question in enumerate(paper["questions"], 3):
            book.active.cell(row, column, question["answer"])
    book.save("t-answers.xlsx")
    report = run("mark", "t.docx", "t-answers.xlsx", "--json").json
    assert [(s["student"], s["number"], s["score"]) for s in report["students"]] == [
        ("王芳", "001", 2),
        ("王芳", "002", 2),
    ]
    assert "李雷" in report["notes"][0]["note"]


@pytest.mark.parametrize("label", ["Total", "Average:", "合计", "總計"])
def test_a_row_of_totals_is_no_student(exam, label):
    report = mark([["-", "-"], *exam, [label, "", *[3] * 10]], "--json").json
    assert [each["student"] for each in report["students"]] == ["S1", "S2", "S3"]


def test_a_roster_may_have_a_rule_and_a_total_but_no_shortened_numbers(tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text('学号, 姓名\n---, ---\n01, "Lee, Ann"\n合计, 1\n', encoding="utf-8")
    assert read_roster(roster) == [Student("Lee, Ann", "01")]
    roster.write_text("学号,姓名\n2.02701E+11,王芳\n", encoding="utf-8")
    with pytest.raises(UserError, match="shortened-number"):
        read_roster(roster)


def test_a_student_number_in_full_width_digits_is_the_plain_one(tmp_path):
    (tmp_path / "roster.csv").write_text("学号,姓名\nＡ０１,王芳\n", encoding="utf-8")
    assert read_roster(tmp_path / "roster.csv") == [Student("王芳", "A01")]


def test_points_too_large_to_add_up_are_refused(exam, tmp_path):
    key = json.loads((tmp_path / "t-key.json").read_bytes())
    for question in key["papers"][0]["questions"]:
        question["points"] = 1e308
    (tmp_path / "t-key.json").write_text(json.dumps(key))
    assert "is not a key" in mark(exam).err


def test_a_name_finds_its_paper_in_the_roster_unless_it_is_shared(tmp_path, monkeypatch, course):
    monkeypatch.chdir(tmp_path)
    papers = [Paper("Test", "", "", [Section("", 1, [MYTH])])] * 2
    roster = [Student("Li Na", "01", 1), Student("Ann Lee", "02", 2), Student("Li Na", "03", 1)]
    write_key("Test", course.bank, [MYTH], papers, roster, tmp_path / "t-key.json")
    report = mark(
        [["ann lee", "A"], ["Li Na", "A"]], "--json", "--skip-bad", headings=["Name", "Question 1"]
    ).json
    assert [(each["number"], each["paper"], each["score"]) for each in report["students"]] == [("02", 2, 1)]
    assert [note["row"] for note in report["notes"]] == [3]


@pytest.mark.parametrize("heading", ["姓 名", "姓\u3000\u3000名", "学生 姓名", "学员"])
def test_a_roster_may_space_its_headings_out(tmp_path, heading):
    (tmp_path / "class.csv").write_text(f"序号,学 号,{heading}\n1,01,王芳\n", encoding="utf-8")
    assert read_roster(tmp_path / "class.csv") == [Student("王芳", "01")]


def test_students_of_the_roster_who_have_no_row_are_named(tmp_path, monkeypatch, course):
    monkeypatch.chdir(tmp_path)
    papers = [Paper("Test", "", "", [Section("", 1, [MYTH])])]
    roster = [Student("Li Na", "01", 1), Student("Ann Lee", "02", 1), Student("Bo", "03", 1)]
    write_key("Test", course.bank, [MYTH], papers, roster, tmp_path / "t-key.json")
    report = mark([["ann lee", "A"], ["Bo (03)", "B"]], "--json", headings=["Name", "Question 1"]).json
    assert [note["note"].rpartition(": ")[2] for note in report["notes"]] == ["Li Na (01)"]


def test_a_sheet_that_is_still_empty_gets_one_message(exam):
    result = mark([row[:2] for row in exam])
    assert (result.status, result.err.strip()) == (1, "a.csv holds no answers to mark.")


def test_a_workbook_in_the_place_of_the_key_is_told_so(exam):
    openpyxl.Workbook().save("a.xlsx")
    assert "is not a key" in run("mark", "a.xlsx", "t-key.json").err
