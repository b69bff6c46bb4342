"""`talkback extract`: turn a character, a book or a BASIC program on a disc back into text."""

import sys
from pathlib import Path

import click

from talkback.basic.lister import is_program, list_program
from talkback.build.discs import find_file
from talkback.character.books.book_file import is_book, source_of
from talkback.character.books.table import without_formulas
from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import refuse_unless_text, write_keeping_old
from talkback.media.disc import read_image
from talkback.story.compiler.files import is_progress, is_story, progress_label, story_label


@click.command("extract")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("name")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Write to FILE. Any other text that it holds is kept beside it, as changed-1-FILE.",
)
def command(disc: Path, name: str, out: Path | None) -> None:
    """Write out a character from a disc image as TOML, a book as CSV, or BASIC as a listing.

    DISC is an .ssd or .dsd. NAME may be in either case, and is looked for in every directory and on
    both sides. To choose among several, give it as `talkback list` shows it: W.NAME or :2.NAME.

    \b
    Examples:
      talkback extract mine.ssd pirate --out pirate.toml
      talkback extract mine.ssd lands.csv --out lands.csv
      talkback extract game.ssd menu --out menu.bas
    """
    file = find_file(read_image(disc), name, str(disc))
    if out == Path("-"):
        out = None
    if out and out.exists() and out.samefile(disc):
        raise TalkbackError(f"{out} is the disc itself. Give --out another file")
    if out and out.suffix.lower() == ".xlsx":
        raise TalkbackError(f"{out}: a book is written as CSV, so give --out a name that ends in .csv")
    text = _text_of(file.data, f"{file.name} on {disc}")
    # All are UTF-8, whatever the terminal's locale is.
    if out:
        refuse_unless_text(out)
        if aside := write_keeping_old(out, text.encode()):
            console.warn(f"{out} held something else, which is kept as {aside}")
    else:
        sys.stdout.buffer.write(text.encode())


def _text_of(data: bytes, source: str) -> str:
    if is_program(data):
        return list_program(data, source, console.warn)
    if is_book(data):
        table = without_formulas(source_of(data, source)[1])
        # Without a byte order mark, Excel garbles accents.
        return table if table.isascii() else "\ufeff" + table
    if is_story(data):
        raise TalkbackError(
            f"{source}: {story_label(data, source).name} is a story, and a disc does not hold its source. "
            "To change it, you need the .story file that it was made from"
        )
    if is_progress(data):
        progress = progress_label(data, source)
        raise TalkbackError(
            f"{source}: this is somebody's progress in {progress.story}, which has no text form"
        )
    character = bbc_form.decode(data, source)
    for book in dict.fromkeys(group.book for group in character.book_groups.values()):
        console.warn(f"{character.name} needs {book}.csv beside its file, so extract that too")
    return to_toml(character)
