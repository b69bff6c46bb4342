"""`talkback detokenise`: list a tokenised BASIC file that is not on a disc."""

import sys
from pathlib import Path

import click

from talkback.basic.lister import list_program
from talkback.basic.reading import STREAM, read_input, within_limit
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import free_name, refuse_unless_text, write_atomically


@click.command("detokenise")
@click.argument(
    "path", metavar="FILE", type=click.Path(path_type=Path, exists=True, dir_okay=False, allow_dash=True)
)
@click.option(
    "--out",
    metavar="FILE",
    default=STREAM,
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True),
    help="Write to FILE. Other text that it holds is kept under a new name.",
)
def command(path: Path, out: Path) -> None:
    """List a tokenised BBC BASIC file, as text that compiles again.

    FILE can be - for standard input. For a program on a disc, use `talkback extract`.

    \b
    Example:
      talkback detokenise GAME --out game.lst
    """
    if path.suffix.lower() in (".ssd", ".dsd"):
        raise TalkbackError(f"{path} is a disc. To list a program on it, use: talkback extract {path} NAME")
    path, data = read_input(path)
    listing = list_program(within_limit(data, str(path)), str(path), console.warn).encode()
    if out == STREAM:
        sys.stdout.buffer.write(listing)  # It is UTF-8, whatever the terminal's locale is.
        return
    refuse_unless_text(out)
    if out.is_file() and (old := out.read_bytes()) not in (b"", listing):
        write_atomically(aside := free_name(out, "changed"), old)
        console.warn(f"{out} held other text, so that is now {aside}")
    write_atomically(out, listing)
