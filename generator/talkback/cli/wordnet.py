"""`talkback wordnet`: a book of words and their meanings, from the user's copy of WordNet."""

from pathlib import Path

import click

from talkback.character.books import limits
from talkback.character.books.wordnet import word_table
from talkback.cli import console
from talkback.host.decoding import doubt_about
from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, read_text, refuse_unless_text, write_atomically

# With their meanings, more would not fit on a disc beside the program.
_USUAL_COUNT = 600


@click.command("wordnet", short_help="Derive a book of words from your copy of WordNet.")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The CSV to write."
)
@click.option("--words", type=click.Path(path_type=Path), help="A text file of the words wanted, one a line.")
@click.option(
    "--most",
    type=click.IntRange(1, limits.MAX_ROWS),
    help=f"How many rows at most.  [default: all of --words, or else {_USUAL_COUNT}]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(folder: Path, out: Path, words: Path | None, most: int | None, force: bool) -> None:
    """Write a table of words, each with its class, what it is a kind of, and its meaning.

    FOLDER holds WordNet's database: index.noun, data.noun and the rest. Read the table before use.

    \b
    Example:
      talkback wordnet /usr/share/wordnet --words spellings.txt --out meanings.csv
    """
    if out.is_file() and not force:
        raise TalkbackError(f"{out} already exists: choose another name, or replace it with --force")
    refuse_unless_text(out)
    wanted = None if words is None else _lines_of(words)
    most = most or (_USUAL_COUNT if wanted is None else limits.MAX_ROWS)
    table = word_table(folder, wanted and [word.strip() for word in wanted], most, console.warn)
    write_atomically(out, table.encode())
    print(console.printable(f"Wrote {out}. WordNet is not written for children, so read it first."))


def _lines_of(path: Path) -> list[str]:
    try:
        text, encoding = read_text(path, "a list of words")
    except TextFileError as error:
        raise TalkbackError(f"{path}: {error}") from None
    if doubt := doubt_about(text, encoding):
        console.warn(f"{path}: {doubt}")
    return text.lstrip("\ufeff").splitlines()
