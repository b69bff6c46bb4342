"""Makes a book from its CSV."""

import re
from collections.abc import Callable
from pathlib import Path

from talkback.character.books import limits
from talkback.character.books.book import Book
from talkback.character.books.columns import columns_of
from talkback.character.books.facts import index_facts
from talkback.character.books.roads import index_roads, is_road_table
from talkback.character.books.table import read_table
from talkback.character.fields import quoted
from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, files_ending, read_text

_BOOK_NAME = re.compile(rf"[a-z][a-z0-9]{{0,{limits.MAX_BOOK_NAME - 1}}}")
_SAVE_AS_CSV = "this is a spreadsheet's own file; use Save As, and choose CSV"
_SPREADSHEETS = {b"PK\x03\x04": _SAVE_AS_CSV, b"\xd0\xcf\x11\xe0": _SAVE_AS_CSV}


def find_book(name: str, folder: Path, warn: Callable[[str], None] = lambda _: None) -> Book:
    """The book in NAME.csv, in any letter case."""
    for path in files_ending(".csv", folder.iterdir()):
        if path.stem.lower() == name:
            return read_book(path, warn)
    raise TalkbackError(f"there is no book {name}.csv beside the character's file. Save it there as CSV")


def read_book(path: Path, warn: Callable[[str], None] = lambda _: None) -> Book:
    try:
        text, _ = read_text(path, "a book", _SPREADSHEETS, limits.MAX_FILE_SIZE)
    except TextFileError as error:
        raise TalkbackError(f"{path}: {error}") from None
    return make_book(path.stem.lower(), text.removeprefix("\ufeff"), str(path), warn)


def make_book(name: str, source: str, file: str, warn: Callable[[str], None] = lambda _: None) -> Book:
    if not _BOOK_NAME.fullmatch(name):
        rule = f"1 to {limits.MAX_BOOK_NAME} letters or digits, starting with a letter"
        raise TalkbackError(f"{file}: a book cannot be called {quoted(name)}. Its name is {rule}")
    table = read_table(source, file)
    columns = columns_of(table)
    names, index = (index_roads if is_road_table(columns) else index_facts)(table, columns, warn)
    return Book(name, tuple(names), index, source, len(table.rows))
