"""What every writer is given."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from studyjvm.questions.keys.open import OpenTask
from studyjvm.questions.model import Question
from studyjvm.text.messages import Messages

MAX_QUESTIONS = 100_000
MAX_PRINTED_QUESTIONS = 5000
# Excel's limit.
MAX_CELL_LENGTH = 32_767


class Group(NamedTuple):
    """One place in a quiz: an authored question, or the variants of which a student gets one."""

    id: str
    topic: str
    concept: str
    exercise_title: str
    questions: list[Question]

    def lasting_id(self, question: Question) -> str:
        """Survives edits and renames, so that an importer recognises the question."""
        return question.id if question.variant or len(self.questions) > 1 else self.id


class Changes(dict[str, list[str]]):
    """The ids of the questions that were skipped or downgraded, by reason: an entry of changes.yaml."""

    def note(self, reason: str, name: str) -> None:
        self.setdefault(reason, []).append(name)


# Writes one question in a format, given its lasting id.
QuestionWriter = Callable[[Question, str, "Quiz"], str]


class Draft(NamedTuple):
    """A question as its format writes it, with what had to be changed for that."""

    text: str
    changes: Changes

    @classmethod
    def of(cls, question: Question, lasting_id: str, write: QuestionWriter, messages: Messages) -> "Draft":
        alone = Quiz("", messages, [], Changes(), 0)
        return cls(write(question, lasting_id, alone), alone.changes)


class Drafts(NamedTuple):
    """Questions are written while variants are still being made, so that writing too uses every core."""

    write: QuestionWriter | None
    by_id: dict[str, Draft]
    are_all_that_is_written: bool = False
    """True if no other file, such as a key file, needs the variants' solutions."""


class PageSetup(NamedTuple):
    size: str = "a4"
    two_sided: bool = False
    font_paths: tuple[str, ...] = ()


class Quiz(NamedTuple):
    title: str
    messages: Messages
    groups: list[Group]
    changes: Changes
    timestamp: float
    page: PageSetup = PageSetup()
    drafts: Mapping[str, Draft] = {}

    def questions(self) -> Iterator[tuple[Group, Question]]:
        return ((group, question) for group in self.groups for question in group.questions)

    def text_of(self, group: Group, question: Question, write: QuestionWriter) -> str:
        """The question's draft, or else what `write` makes of it now."""
        if (draft := self.drafts.get(question.id)) is None:
            return write(question, group.lasting_id(question), self)
        for reason, names in draft.changes.items():
            self.changes.setdefault(reason, []).extend(names)
        return draft.text

    def note_example_keys(self) -> None:
        """Reports the open tasks, for a format that shows one working answer as if it were the key."""
        for _, question in self.questions():
            if isinstance(question.key, OpenTask):
                self.changes.note("example-key", question.id)

    @property
    def written(self) -> int:
        return sum(len(group.questions) for group in self.groups) - len(self.changes.get("too-long", ()))
