"""The `talkback` command. Each subcommand is the `command` of the module with its name."""

import builtins
import gc
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from talkback.cli import console
from talkback.host.errors import TalkbackError

_COMMANDS = (
    "build",
    "play",
    "web",
    "new",
    "check",
    "chat",
    "add",
    "remove",
    "list",
    "extract",
    "compile",
    "detokenise",
    "test",
    "screenshot",
    "wordnet",
)

# What a shell reports for a program ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Commands(click.Group):
    """Imports only the command that is run, and turns expected failures into messages."""

    # Once the `list` command is imported, that name means its module here.
    def list_commands(self, ctx: click.Context) -> builtins.list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # A build makes millions of objects, and looking for cycles in them would take a third of its time.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        _replace_closed_streams()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # Not every locale has a pound sign.
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()  # At exit it would be too late to catch a closed pipe.
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            _discard_output()
            ctx.exit(_PIPE_CLOSED)
        except TalkbackError as failure:
            console.error(str(failure))
        except OSError as failure:
            cause = failure.strerror or str(failure)
            console.error(f"{failure.filename}: {cause}" if failure.filename else cause)
        ctx.exit(1)


def _replace_closed_streams() -> None:
    """Python gives None for a stream that was closed at the start, as with `<&-`."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _discard_output() -> None:
    """Python flushes standard output once more as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group("talkback", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="talkback", message="talkback %(version)s")
def main() -> None:
    """Build Talkback for the BBC Micro, play it, and write characters for it."""
