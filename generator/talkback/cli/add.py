"""`talkback add`: put characters on a disc."""

import shlex
from pathlib import Path

import click

from talkback.build.cast import read_characters
from talkback.build.discs import add_characters
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.host.locks import locked
from talkback.media.disc import DiscFullError, read_image


@click.command("add")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("paths", metavar="FILE.toml...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace files that are already there, unless they are locked.")
def command(disc: Path, paths: tuple[Path, ...], force: bool) -> None:
    """Put characters on a disc image.

    Each file on DISC (.ssd or .dsd) takes its character's name, and its books come too. If any
    cannot be added, the disc is left as it was. The program's own files are never replaced.

    \b
    Example:
      talkback add mine.ssd pirate.toml parrot.toml
    """
    characters = read_characters(paths, console.warn).values()
    with locked(disc):
        try:
            image, replaced = add_characters(
                read_image(disc), characters, str(disc), force=force, warn=console.warn
            )
        except DiscFullError as error:
            raise TalkbackError(
                f"{error}. Make room with `talkback remove {shlex.quote(str(disc))} NAME...`, or make "
                "as many discs as it takes with `talkback build --out DIR --no-samples --character FILE...`"
            ) from None
        write_atomically(disc, image)
    for name in (character.name for character in characters):
        click.echo(console.printable(f"{'Replaced' if name in replaced else 'Added'} {name} on {disc}"))
    for name in dict.fromkeys(book.name for character in characters for book in character.books):
        click.echo(console.printable(f"The book {name}.csv is on {disc}"))
