"""Writes questions for an LMS, for Anki or for print."""

import time
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from studyjvm.cli import export_options, selection_options
from studyjvm.cli.environment import environment, print_json
from studyjvm.cli.option_groups import with_option_group
from studyjvm.cli.question_choice import QuestionChoice
from studyjvm.errors import UserError
from studyjvm.export.earlier import check_key_is_unneeded
from studyjvm.export.formats import FORMATS, format_named
from studyjvm.export.key_file import key_path_of, write_key
from studyjvm.export.quiz import Changes, Drafts, Quiz
from studyjvm.export.selection import QuizRequest, default_title, gather
from studyjvm.files.output import check_free, write_files
from studyjvm.plain.export_report import Busy, show_export

DEFAULT_VARIANTS = 5


def _format_names(incomplete: str) -> list[str]:
    return [name for name in FORMATS if name.startswith(incomplete)]


@with_option_group(QuestionChoice)
def command(
    context: typer.Context,
    format_name: Annotated[str, typer.Argument(metavar="FORMAT", autocompletion=_format_names)],
    output: export_options.Output = None,
    count: Annotated[int | None, typer.Option("--count", metavar="N", min=1, max=10_000)] = None,
    variants: Annotated[int | None, typer.Option("--variants", metavar="N", min=0)] = None,
    *,
    choice: QuestionChoice,
    title: export_options.Title = "",
    paper: export_options.PageSize = "a4",
    font: export_options.Fonts = None,
    force: export_options.Force = False,
    as_json: selection_options.AsJson = False,
) -> None:
    env = environment(context)
    chosen, page = format_named(format_name), export_options.page_setup(paper, False, font)
    writer, path = chosen.writer(), output or Path(f"studyjvm{chosen.suffix}")
    check_free(path, force)
    if choice.pool and not count:
        raise UserError("export.pool-count")
    if choice.pool and count and choice.pool < count:
        raise UserError("export.small-pool", pool=choice.pool, count=count)
    is_marked_later = chosen.name in ("moodle", "gift")
    if is_marked_later:
        check_free(key_path_of(path), force)
        check_key_is_unneeded(path)
    if variants is None:
        variants = 1 if count else DEFAULT_VARIANTS
    selection = choice.selection()
    course, changes = selection_options.open_course(env, choice.bank, choice.jdk), Changes()
    with Busy(env.messages) as busy:
        limits = choice.limits(course)
        request = QuizRequest(
            selection,
            variants,
            count,
            choice.seed or 0,
            limits,
            chosen.limit,
            choice.question or (),
            choice.pool,
        )
        drafts = Drafts(getattr(writer, "question_text", None), {}, not is_marked_later)
        groups = gather(course, request, changes, busy.making, drafts)
        title = title.strip() or default_title(course, selection, groups)
        quiz = Quiz(title, env.messages, groups, changes, time.time(), page, drafts.by_id)
        busy.writing(path)
        files = {path: partial(writer.write, quiz)}
        if is_marked_later:
            questions = (asked for _, asked in quiz.questions())
            files[key_path_of(path)] = partial(write_key, title, course.bank, questions, (), ())
        write_files(files)
    if as_json:
        print_json({"file": str(path), "questions": quiz.written, "changes": changes})
    else:
        show_export(env.terminal, quiz, chosen, path)
        if is_marked_later:
            env.terminal.paragraph(env.messages("export.wrote-moodle-key", path=key_path_of(path)))
