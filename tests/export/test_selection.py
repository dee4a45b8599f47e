"""What goes into an export and onto the papers."""

from collections import Counter

import pytest

from studyjvm.errors import UserError
from studyjvm.export.blueprint import Blueprint, read_blueprint
from studyjvm.export.booklets import answer_key, student_copy
from studyjvm.export.formats import FORMATS
from studyjvm.export.papers import Dealer
from studyjvm.export.quiz import Changes, Drafts, Quiz
from studyjvm.export.selection import QuizRequest, default_title, gather
from studyjvm.questions.as_json import question_json
from studyjvm.questions.grading import grade
from studyjvm.questions.keys.choices import ChoiceKey
from studyjvm.questions.keys.numeric import Numeric
from studyjvm.questions.keys.open import OpenTask
from studyjvm.questions.model import Kind
from studyjvm.study.course import Course, Selection
from studyjvm.text.language import Language
from studyjvm.text.messages import Messages
from studyjvm.views.question_text import short_key

EXERCISE = "mark-sweep-holes"
BLUEPRINT = f"""\
title: Mid-term
papers: 6
sections:
  - {{title: Recall, concepts: "tlab，mark-sweep,method-area", kind: single, count: 5, points: 2}}
  - {{title: Again, concepts: [mark-sweep, method-area], count: 6}}
  - {{title: Working, exercise: {EXERCISE}, count: 2, points: 7.5}}
"""


@pytest.fixture
def course(messages):
    return Course(messages)


def gathered(course, selection, *request):
    groups = gather(course, QuizRequest(selection, *request), Changes())
    return [question for group in groups for question in group.questions]


def test_a_seed_gives_the_same_questions_whatever_else_is_selected(course):
    def exported(selection, seed):
        questions = gathered(course, selection, 4, None, seed)
        return [question_json(each) for each in questions if each.id.startswith(f"{EXERCISE}:")]

    alone = exported(Selection(exercises=[EXERCISE]), 3)
    assert len({each["prompt"] for each in alone}) == 4
    assert len({each["difficulty"] for each in alone}) == 1
    assert alone == exported(Selection(concepts=["heap"], exercises=[EXERCISE]), 3)
    assert alone != exported(Selection(exercises=[EXERCISE]), 4)


def test_a_batch_made_by_several_processes_is_the_same_and_keeps_its_judges(course):
    selection = Selection(exercises=[EXERCISE, "shrink-object"])
    many = {each.id: each for each in gathered(course, selection, 200)}
    for question in gathered(course, selection, 3):
        assert question_json(many[question.id]) == question_json(question)
        assert isinstance(many[question.id].key, OpenTask) == question.id.startswith("shrink-object")
        assert grade(many[question.id], question.answer).correct


@pytest.mark.parametrize("format_name", ["qti", "moodle"])
def test_drafts_give_the_same_file_and_report(course, tmp_path, format_name):
    writer, written = FORMATS[format_name].writer(), []
    drafts = Drafts(writer.question_text, {}, are_all_that_is_written=True)
    request = QuizRequest(Selection(concepts=["tlab"], exercises=["shrink-object"]), variants=3)
    for given in (drafts, None):
        groups = gather(course, request, Changes(), drafts=given)
        assert set(drafts.by_id) == {each.id for group in groups for each in group.questions}
        quiz = Quiz("Week 3", course.messages, groups, Changes(), 0, drafts=given.by_id if given else {})
        writer.write(quiz, tmp_path / "quiz")
        written.append(((tmp_path / "quiz").read_bytes(), quiz.changes))
    assert written[0] == written[1]
    assert len(written[0][1]["open-task"]) == 3


def test_the_right_choice_is_not_where_the_author_put_it(course):
    questions = gathered(course, Selection(kinds=["single"]), 0)
    places = Counter(each.key_positions[0] for each in questions)
    assert max(places.values()) < 0.4 * len(questions)


def test_kind_and_difficulty_narrow_variants_too(course):
    questions = gathered(course, Selection(["algorithms"], kinds=["numeric"], difficulties=[3]), 2)
    assert {(each.kind, each.difficulty) for each in questions} == {(Kind.NUMERIC, 3)}


def test_a_count_is_spread_over_the_topics(course):
    groups = gather(course, QuizRequest(Selection(), 0, 2 * len(course.bank.topics)), Changes())
    assert set(Counter(group.topic for group in groups).values()) == {2}
    mixed = gathered(course, Selection(concepts=["tlab", "mark-sweep"]), 1, 4)
    assert sum(bool(each.variant) for each in mixed) == 2
    assert len({each.id for each in gathered(course, Selection(exercises=[EXERCISE]), 2, 3)}) == 6


def test_the_title_names_a_narrow_selection():
    course, selection = Course(Messages(Language.CHINESE)), Selection(["memory"])
    assert (
        default_title(course, selection, gather(course, QuizRequest(selection, 0), Changes()))
        == "JVM：内存区域"
    )


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    path = tmp_path_factory.mktemp("papers") / "exam.yaml"
    path.write_text(BLUEPRINT, encoding="gbk")
    return Dealer(Course(Messages(Language.ENGLISH)), 11, Changes()).papers(read_blueprint(path))


def test_papers_have_equal_coverage_and_difficulty_but_differ(papers):
    def profile(paper):
        return sorted(
            (section.title, section.points, each.id.split(":")[0], each.kind, each.difficulty)
            for _, section, each in paper.numbered()
        )

    assert [profile(each) for each in papers] == [profile(papers[0])] * 6
    assert all(len({each.id for _, _, each in paper.numbered()}) == 13 for paper in papers)
    assert len({each.prompt for paper in papers for each in paper.sections[2].questions}) == 12
    assert len({tuple(each.key_positions for each in paper.sections[0].questions) for paper in papers}) == 6


def text_of(booklets):
    rows = (row for booklet in booklets for part in booklet.parts for row in part)
    return "\n".join(
        [*(each.footer for each in booklets), *("".join(run.text for run in row.runs) for row in rows)]
    )


def test_a_students_copy_depends_on_nothing_that_gives_the_answer_away(papers, messages):
    paper = papers[0]
    secrets = {"id": "x", "explanation": "x", "hint": "x", "concepts": ()}

    def blinded_key(key):
        if isinstance(key, OpenTask):
            return key._replace(example=blinded_key(key.example))
        blind = {"mistakes": (), "accepted": ("x",), "answer": "x"}
        if isinstance(key, ChoiceKey):
            blind["choices"] = tuple(choice._replace(correct=False, feedback="") for choice in key.choices)
        if isinstance(key, Numeric):
            blind["quantity"] = key.quantity._replace(value=-1)
        return key._replace(**{name: value for name, value in blind.items() if name in key._fields})

    def blinded(question):
        variant = question.variant and question.variant._replace(code="x", seed=0)
        return question._replace(**secrets, key=blinded_key(question.key), variant=variant)

    sections = [each._replace(questions=list(map(blinded, each.questions))) for each in paper.sections]
    blind, seeing = (student_copy(each, messages) for each in (paper._replace(sections=sections), paper))
    assert (blind.footer, list(blind.parts)) == (seeing.footer, list(seeing.parts))
    assert "31 points in all" in text_of([student_copy(paper, messages)])


def test_the_key_is_right_for_each_paper_and_names_every_variant(papers, messages):
    text = text_of(answer_key(papers, 11, messages))
    assert "--seed 11" in text
    for question in (each for paper in papers for _, _, each in paper.numbered()):
        assert question.id in text
        if question.kind in (Kind.SINGLE, Kind.MULTIPLE, Kind.ORDERING, Kind.NUMERIC):
            assert grade(question, short_key(question, messages)).correct


def test_a_section_that_cannot_be_filled_is_refused(course):
    plan = Blueprint.of_one_section({"concept": "heap", "kind": "flashcard", "count": 50})
    with pytest.raises(UserError, match="too-few"):
        Dealer(course, 1, Changes()).papers(plan)
