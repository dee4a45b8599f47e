"""The options with which commands choose questions."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from studyjvm.cli.environment import Environment
from studyjvm.errors import Message, UserError
from studyjvm.files.places import with_home_folder
from studyjvm.settings import DEFAULT_JDK
from studyjvm.simulator.hotspot.measurements import require_supported

if TYPE_CHECKING:
    from studyjvm.study.course import Card, Course


def asked_jdk(env: Environment, jdk: int | None) -> int | None:
    """None if the learner has not chosen one, which leaves an exercise free to compare JDKs."""
    if jdk is not None:
        return require_supported(jdk)
    return None if env.settings.jdk == DEFAULT_JDK else env.settings.jdk


def configured_banks(env: Environment) -> list[Path]:
    """The folders that the setting `banks` names."""
    return [env.home / with_home_folder(each) for each in env.settings.banks]


def open_course(env: Environment, banks: Iterable[Path] | None = None, jdk: int | None = None) -> "Course":
    """With the banks of the settings and of the command line."""
    from studyjvm.study.course import Course

    folders = configured_banks(env)
    if gone := next((each for each in folders if not each.is_dir()), None):
        raise UserError("settings.stale", name="banks", reason=Message("bank.no-folder", {"path": gone}))
    return Course(env.messages, [*folders, *(banks or ())], asked_jdk(env, jdk))


def chosen_cards(env: Environment, course: "Course", topics: list[str] | None = None) -> list["Card"]:
    """Those of the topics on the command line, or else of those in the settings."""
    from studyjvm.study.course import Selection

    try:
        return course.select(Selection(topics or env.settings.topics))
    except UserError as error:
        if topics:
            raise
        raise UserError("settings.stale", name="topics", reason=error.message) from error


def topic_names(incomplete: str) -> list[str]:
    return [name for name in open_course(Environment(None)).bank.topics if name.startswith(incomplete)]


def concept_names(incomplete: str) -> list[str]:
    return [name for name in open_course(Environment(None)).bank.concepts if name.startswith(incomplete)]


def question_names(incomplete: str) -> list[str]:
    cards = open_course(Environment(None)).cards.values()
    return [card.name for card in cards if card.name.startswith(incomplete)]


def kind_names(incomplete: str) -> list[str]:
    from studyjvm.questions.model import Kind

    return [kind.value for kind in Kind if kind.startswith(incomplete)]


def tier_names(incomplete: str) -> list[str]:
    from studyjvm.questions.tiers import Tier

    return [tier.value for tier in Tier if tier.startswith(incomplete)]


def exercise_names(incomplete: str) -> list[str]:
    from studyjvm.exercises.catalogue import exercises

    return [name for name in exercises() if name.startswith(incomplete)]


Topics = Annotated[list[str] | None, typer.Option("--topic", metavar="ID", autocompletion=topic_names)]
Concepts = Annotated[list[str] | None, typer.Option("--concept", metavar="ID", autocompletion=concept_names)]
Exercises = Annotated[
    list[str] | None, typer.Option("--exercise", metavar="NAME", autocompletion=exercise_names)
]
Kinds = Annotated[list[str] | None, typer.Option("--kind", metavar="KIND", autocompletion=kind_names)]
Difficulties = Annotated[list[int] | None, typer.Option("--difficulty", metavar="N", min=1, max=3)]
Tiers = Annotated[list[str] | None, typer.Option("--tier", metavar="TIER", autocompletion=tier_names)]
Banks = Annotated[list[Path] | None, typer.Option("--bank", metavar="FOLDER")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N")]
Jdk = Annotated[int | None, typer.Option("--jdk", metavar="N")]
AsJson = Annotated[bool, typer.Option("--json")]
Count = Annotated[int, typer.Option("--count", metavar="N", min=1, max=100_000)]
QuestionNames = Annotated[
    list[str] | None, typer.Argument(metavar="[QUESTION...]", autocompletion=question_names)
]
Yes = Annotated[bool, typer.Option("--yes")]
