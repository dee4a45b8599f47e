"""The table of commands. Only the command that was asked for is imported."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.models import TyperPath

from studyjvm.errors import UserError, unknown_name
from studyjvm.files.places import with_home_folder

_FOLDER = Path(__file__).parent / "commands"
DEFAULT_COMMAND = "review"


def command_modules() -> dict[str, str]:
    """Module names by command name; a trailing underscore gets around Python's keywords."""
    files = sorted(name for name in os.listdir(_FOLDER) if name.endswith(".py") and name[0].isalpha())  # noqa: PTH208
    return {(module := name.removesuffix(".py")).rstrip("_"): module for name in files}


class PathWithHome(TyperPath):
    """A path parameter's type that understands `~`, and then makes the checks of the type it replaces."""

    def __init__(self, replaced: TyperPath) -> None:
        vars(self).update(vars(replaced))

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return super().convert(str(with_home_folder(value)), param, ctx)


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        from studyjvm.cli.help import command_help

        return command_help(ctx)


class CommandsGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(command_modules())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        modules = command_modules()
        if cmd_name not in modules:
            if ctx.resilient_parsing:
                return None
            if cmd_name == "javac":
                raise UserError("usage.no-javac")
            raise UserError(
                "usage.no-command", reason=unknown_name("common.command", cmd_name, modules).message
            )
        module = import_module(f"studyjvm.cli.commands.{modules[cmd_name]}")
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        # A command that takes JVM flags sets CONTEXT_SETTINGS to let them through.
        settings = getattr(module, "CONTEXT_SETTINGS", None)
        app.command(cmd_name, cls=Command, context_settings=settings)(module.command)
        command = typer.main.get_command(app)
        for parameter in command.params:
            if isinstance(parameter.type, TyperPath):
                parameter.type = PathWithHome(parameter.type)
        return command

    def get_help(self, ctx: Any) -> str:
        from studyjvm.cli.help import overview

        return overview(ctx)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"studyjvm {version('studyjvm')}")
        raise typer.Exit


def root_command() -> Any:
    app = typer.Typer(
        cls=CommandsGroup, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
    )

    @app.callback()
    def own_options(_: Annotated[bool, typer.Option("--version", callback=_print_version)] = False) -> None:
        """Typer adds the options for shell completion to these."""

    return typer.main.get_command(app)
