"""`talkback play`: the real disc, live in the terminal."""

import re
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from talkback.build.cast import read_characters
from talkback.build.discs import add_characters
from talkback.build.files import PROGRAM_FILES
from talkback.build.talkers import is_talker_file
from talkback.cli import console
from talkback.emulator import DEFAULT_MODEL, MODELS, Machine
from talkback.host.errors import TalkbackError
from talkback.host.files import refuse_unless_text
from talkback.keyscript.workbench import USUAL_DIRECTORY, find_images
from talkback.media.disc import read_disc, read_image, remove_files
from talkback.play.own_disc import OwnDisc
from talkback.play.twin import Twin

_MACHINES = [name for name, model in MODELS.items() if model.has_drive]
_DFS_SUFFIXES, _ADFS_SUFFIXES = (".ssd", ".dsd"), (".adf", ".adl")
_TUBE_DISC = re.compile(r"talkback-tube[-\dt]*\.ssd$")


@click.command("play")
@click.argument("disc", required=False, type=click.Path(path_type=Path))
@click.option(
    "--machine",
    type=click.Choice(_MACHINES, case_sensitive=False),
    metavar="NAME",
    help=f"One of {', '.join(_MACHINES)}.  [default: {DEFAULT_MODEL}, or one that suits the disc]",
)
@click.option(
    "--printer",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Attach a printer, and add all that it prints to this file.",
)
def command(disc: Path | None, machine: str | None, printer: Path | None) -> None:
    """Play Talkback on an emulated BBC Micro, in this terminal.

    A built disc is never changed: what you save goes on a twin beside it, such as my-talkback.ssd,
    and is there when you next play. Any other DISC is saved in place. If something else changes
    it meanwhile, your saves are merged with that, or else go on a copy beside it.

    In place of a disc, give a story or a character, such as castle.story. It is put on a disc
    with the program, and what you save goes on my-castle.ssd beside it.

    \b
    Keys:
      Esc     ESCAPE          Ctrl-B  BREAK (or F12)
      End     COPY            Ctrl-R  SHIFT+BREAK, to start again
      `       the pound sign  Ctrl-C  quit
    """
    if sys.platform == "win32" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TalkbackError("`talkback play` needs a Unix terminal. In a pipe, use `talkback chat`")
    # Imported here because termios is not everywhere, and `talkback --help` loads every command.
    from talkback.play.game import Game

    if printer:
        refuse_unless_text(printer)
    machine = machine or _machine_for(disc)
    with ExitStack() as stack:
        with console.progress("Starting the emulator"):
            own = _given_disc(disc, machine) if disc else _usual_disc(machine)
            bbc = stack.enter_context(Machine(machine, printer=printer is not None, allow_errors=True))
        bbc.insert_disc(own.image, protected=own.is_read_only, suffix=own.path.suffix)
        paper = stack.enter_context(printer.open("a", encoding="utf-8")) if printer else None
        map_folders = [own.path.parent, USUAL_DIRECTORY]
        Game(bbc, own, paper, console.wants_colour(sys.stdout), map_folders).play()
    for notice in own.notices:
        (console.error if own.was_rescued else console.warn)(notice)
    if own.was_saved:
        click.echo(console.printable(f"What you saved is on {own.path}"))
    if own.was_rescued:
        sys.exit(1)


def _machine_for(disc: Path | None) -> str:
    if disc and disc.suffix.lower() in _ADFS_SUFFIXES:
        return "master-adfs"
    return "b-tube" if disc and _TUBE_DISC.search(disc.name) else DEFAULT_MODEL


def _disc_with(source: Path, machine: str) -> OwnDisc:
    talkers = read_characters([source], console.warn).values()
    with find_images() as images:
        image = read_image(images.path("tube" if MODELS[machine].tube else "standard"))
    image = remove_files(image, [file.name for file in read_disc(image) if file.name not in PROGRAM_FILES])
    image, _ = add_characters(image, talkers, f"the disc for {source}", force=False, warn=console.warn)
    return OwnDisc.for_twin(Twin(source.with_name(f"my-{source.stem}.ssd"), image), console.warn)


def _given_disc(disc: Path, machine: str) -> OwnDisc:
    if is_talker_file(disc):
        return _disc_with(disc, machine)
    if disc.suffix.lower() not in _DFS_SUFFIXES + _ADFS_SUFFIXES:
        raise TalkbackError(f"{disc} is not a disc image: its name should end in .ssd, .dsd, .adf or .adl")
    own = OwnDisc.for_disc(disc, warn=console.warn)
    if disc.suffix.lower() in _DFS_SUFFIXES:
        read_disc(own.image, str(disc), on_damage=lambda _, message: console.warn(message))
    return own


def _usual_disc(machine: str) -> OwnDisc:
    with find_images() as images:
        built = images.path("tube" if MODELS[machine].tube else "standard")
        home = USUAL_DIRECTORY if USUAL_DIRECTORY.is_dir() else Path()
        return OwnDisc.for_disc(built, home, warn=console.warn)
