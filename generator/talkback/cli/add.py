"""`talkback add`: put characters on a disc."""

import shlex
from pathlib import Path

import click

from talkback.build.books import books_read_by
from talkback.build.cast import read_characters
from talkback.build.discs import add_characters
from talkback.character.books.book_file import source_of
from talkback.character.model import Character
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.host.locks import locked
from talkback.media.disc import DiscFullError, read_disc, read_image


@click.command("add")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace files that are already there, unless they are locked.")
def command(disc: Path, paths: tuple[Path, ...], force: bool) -> None:
    """Put characters (.toml) and stories (.story) on a disc image.

    Each file on DISC (.ssd or .dsd) takes its character's name, and its books come too. If any
    cannot be added, the disc is left as it was. The program's own files are never replaced, and
    nor is another character's book: a new book of the same name is given a number.

    \b
    Example:
      talkback add mine.ssd pirate.toml parrot.story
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
    for character in characters:
        verb = "Replaced" if character.name in replaced else "Added"
        click.echo(console.printable(f"{verb} {character.name} on {disc}"))
        if isinstance(character, Character) and character.memories:
            console.warn(f"{character.name} has memories of what people told it, and they are now on {disc}")
    files = {file.name.upper(): file for file in read_disc(image, str(disc))}
    for name in sorted({book for character in characters for book in books_read_by(files[character.name])}):
        book, _ = source_of(files[name].data, name)
        click.echo(console.printable(f"The book {book}.csv is on {disc}"))
