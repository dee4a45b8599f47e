"""Runs a Java file on the simulator, and reports on it."""

from contextlib import suppress
from functools import cache
from typing import Annotated, NoReturn

import typer

from studyjvm.cli.environment import Environment, environment, print_json
from studyjvm.cli.jvm_options import (
    CONTEXT_SETTINGS,
    Arguments,
    catch_mistyped_file,
    catch_own_options,
    chosen_jdk,
    source_file,
)
from studyjvm.cli.program_input import piped_input
from studyjvm.cli.run_progress import INTERRUPTED_STATUS, RunProgress
from studyjvm.cli.selection_options import AsJson, Jdk
from studyjvm.errors import Message, UserError
from studyjvm.files.reading import read_text
from studyjvm.simulator.collector_comparison import compare_collectors, serial_remarks
from studyjvm.simulator.hotspot.gc.perturbations import Perturbation
from studyjvm.simulator.hotspot.vm import configure_runnable
from studyjvm.simulator.java.model.syntax import SOURCE_LIMIT_BYTES
from studyjvm.simulator.simulation import Simulation
from studyjvm.text.command_line import flags_in_comment, split_arguments

__all__ = ["CONTEXT_SETTINGS", "command"]


def command(
    context: typer.Context,
    arguments: Arguments = None,
    jdk: Jdk = None,
    clean_start: Annotated[bool, typer.Option("--clean-start")] = False,
    step: Annotated[bool, typer.Option("--step")] = False,
    why: Annotated[str | None, typer.Option("--why", metavar="NAME")] = None,
    compare: Annotated[bool, typer.Option("--compare")] = False,
    everything: Annotated[bool, typer.Option("--all")] = False,
    as_json: AsJson = False,
) -> None:
    env = environment(context)
    catch_own_options(context, arguments)
    if step and (as_json or why):
        raise UserError("run.step-alone")
    if compare and (step or why):
        raise UserError("compare.step-alone")
    flags, operands = split_arguments(arguments)
    release = chosen_jdk(env, jdk)
    # A mistake in the flags is told first, since it may be why no file is left among the operands.
    configure_runnable(release, flags)
    if not operands:
        raise UserError("run.no-file")
    path, start = source_file(operands[0]), Perturbation(clean_start=clean_start)
    catch_mistyped_file(path)
    if step:
        from studyjvm.cli.front_end import uses_app
        from studyjvm.cli.stepping import step_through_file

        if uses_app(env):
            return step_through_file(env, path, release, flags, operands[1:], start)
    source = read_text(path, SOURCE_LIMIT_BYTES)
    simulation = Simulation.of(source, release, flags, start, operands[1:])
    if not flags and (written := flags_in_comment(source)):
        note = Message("run.flags-in-comment", {"flags": written})
        vm = simulation.vm
        simulation = simulation._replace(vm=vm._replace(assumptions=(*vm.assumptions, note)))
    with suppress(MemoryError):
        if step:
            from studyjvm.cli.stepping import step_by_lines

            return step_by_lines(env, simulation, source)
        # Only now, since stepping reads its commands there. A run may be repeated, so the text is kept.
        simulation = simulation._replace(standard_input=cache(piped_input))
        if compare:
            return _compare(env, simulation, as_json)
        return _report(env, simulation, why, everything, as_json)
    raise UserError("run.out-of-memory")


def _compare(env: Environment, simulation: Simulation, as_json: bool) -> None:
    with RunProgress(env.messages) as progress:
        comparison = compare_collectors(progress.watched(simulation))
    if progress.was_interrupted:
        # Notes rest on further runs, which may have been cut short.
        comparison = comparison._replace(notes={name: [] for name in comparison.runs})
    if as_json:
        from studyjvm.views.run_json import run_json

        reports = (
            run_json(env.messages, run, comparison.notes[name]) for name, run in comparison.runs.items()
        )
        print_json({report["collector"]: report for report in reports})
    else:
        from studyjvm.views.collector_comparison import collector_comparison_view

        env.terminal.show(collector_comparison_view(env.messages, simulation, comparison))
    if progress.was_interrupted:
        _end_interrupted(env, Message("compare.interrupted"))


def _end_interrupted(env: Environment, message: Message) -> NoReturn:
    env.warn(message)
    raise typer.Exit(INTERRUPTED_STATUS)


def _report(
    env: Environment, simulation: Simulation, why: str | None, everything: bool, as_json: bool
) -> None:
    with RunProgress(env.messages) as progress:
        watched = progress.watched(simulation)
        story = None if why is None else watched.life_story(why)
        run = story.run if story else watched.run_to_limit()
        notes = [] if run.limit else watched.notes(run)
        remarks = serial_remarks(watched, run)
    if progress.was_interrupted:
        # These rest on further runs, which may have been cut short.
        notes, remarks = list(run.outcome.notes), []
    if as_json:
        from studyjvm.views.run_json import run_json

        print_json(run_json(env.messages, run, notes, story, remarks))
    else:
        from studyjvm.views.run_report import command_view, notes_view, report_view

        env.terminal.show(command_view(env.messages, simulation, remarks))
        if why and story:
            from studyjvm.views.life_story import life_story_view

            env.terminal.show(life_story_view(env.messages, why, story))
        else:
            env.terminal.show(report_view(env.messages, run, everything))
        env.terminal.show(notes_view(env.messages, notes))
    if progress.was_interrupted:
        _end_interrupted(env, run.limit.message if run.limit else Message("run.checks-interrupted"))
    if run.limit:
        raise run.limit
