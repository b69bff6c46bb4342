"""Finds a book's file beside its character, and makes the book from that CSV or workbook."""

import re
from collections.abc import Callable
from pathlib import Path

from talkback.character.books import limits
from talkback.character.books.book import Book
from talkback.character.books.columns import columns_of
from talkback.character.books.facts import index_facts
from talkback.character.books.roads import index_roads, is_road_table
from talkback.character.books.table import read_table
from talkback.character.books.workbook import csv_of_workbook
from talkback.character.fields import quoted
from talkback.character.formats.typography import plain_letters
from talkback.host.decoding import doubt_about
from talkback.host.errors import TalkbackError
from talkback.host.files import TextFileError, files_ending, read_bytes, text_in

_BOOK_NAME = re.compile(rf"[a-z][a-z0-9]{{0,{limits.MAX_BOOK_NAME - 1}}}")
_SUFFIXES = (".csv", ".xlsx")
_OTHER_SUFFIXES = (".xls", ".ods", ".numbers", ".tsv", ".txt")
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = {b"\xd0\xcf\x11\xe0": "this is an old Excel file, or has a password. Save it as .xlsx or as CSV"}
# What a browser or a desktop adds to the name of a second copy.
_COPY = re.compile(r"(?: ?\(\d+\)|(?: -)? copy(?: \d+)?)+$", re.IGNORECASE)


def book_name(stem: str) -> str:
    """What the BBC calls the book in a file: "Class 5 pets" gives class5pets."""
    letters = re.sub("[^a-z0-9]", "", plain_letters(stem).lower())
    return (letters if letters[:1].isalpha() else f"book{letters}")[: limits.MAX_BOOK_NAME]


def with_book_name(response: str, folder: Path) -> str:
    """A definition such as "<Class 5 pets.csv" as the BBC needs it: "<class5pets". Any other is unchanged."""
    if not response.startswith("<"):
        return response
    files = _tables_in(folder)
    ends = [word.end() for word in re.finditer(r"\S+", response)]
    written = {
        end: re.sub(r"\.(csv|xlsx)$", "", response[1:end].strip().lower())
        for end in reversed(ends)
        if end > 1
    }
    exact = [(end, path) for end, stem in written.items() for path in files if path.stem.lower() == stem]
    alike = [
        (end, path)
        for end, stem in written.items()
        for path in files
        if book_name(path.stem) == book_name(stem)
    ]
    for end, path in (exact or alike)[:1]:
        name = book_name(path.stem)
        if exact and (taken := _file_of(name, folder)).stem.lower() != path.stem.lower():
            raise TalkbackError(f"{path.name} and {taken.name} would both be the book {name}. Rename one")
        return response if response[1:end].lower() == name else f"<{name}{response[end:]}"
    return response


def find_book(name: str, folder: Path, warn: Callable[[str], None] = lambda _: None) -> Book:
    """The book of this name, from a CSV file or a workbook in the folder."""
    path = _file_of(name, folder)
    for other in _tables_in(folder):
        if other != path and book_name(_COPY.sub("", other.stem)) == name:
            warn(f"{path.name} is read, and not {other.name}. If that is the newer, keep only that one")
    return read_book(path, warn, name)


def _tables_in(folder: Path, suffixes: tuple[str, ...] = _SUFFIXES) -> list[Path]:
    """Excel leaves a file that starts with ~$ beside one that is open."""
    paths = [path for path in folder.iterdir() if not path.name.startswith("~$")]
    return [path for suffix in suffixes for path in files_ending(suffix, paths)]


def _file_of(name: str, folder: Path) -> Path:
    files = _tables_in(folder)
    for name_of in (str.lower, book_name, lambda stem: book_name(_COPY.sub("", stem))):
        if found := [path for path in files if name_of(path.stem) == name]:
            if rival := next((path for path in found if path.stem.lower() != found[0].stem.lower()), None):
                raise TalkbackError(
                    f"{found[0].name} and {rival.name} could both be the book {name}. Rename one"
                )
            return found[0]
    for path in _tables_in(folder, _OTHER_SUFFIXES):
        if book_name(path.stem) == name:
            raise TalkbackError(f"{path.name} cannot be read as a book. Save it as {name}.csv or {name}.xlsx")
    others = f". The tables there are {', '.join(path.name for path in files[:8])}" if files else ""
    raise TalkbackError(
        f"there is no book {name}.csv beside the character's file. Save it there as CSV or .xlsx{others}"
    )


def read_book(path: Path, warn: Callable[[str], None] = lambda _: None, name: str = "") -> Book:
    """It takes its name from the file's, unless it is given one."""
    doubt = None
    try:
        data = read_bytes(path, "a book", limits.MAX_FILE_SIZE)
        if data.startswith(_ZIP):
            text = csv_of_workbook(data, lambda note: warn(f"{path}: {note}"))
        else:
            text, encoding = text_in(data, "a book", _OLD_EXCEL)
            doubt = doubt_about(text, encoding)
        if len(text) > limits.MAX_FILE_SIZE:
            raise TextFileError(
                f"as CSV it is over {limits.MAX_FILE_SIZE // 1_000_000} MB, too big for a book"
            )
    except TextFileError as error:
        raise TalkbackError(f"{path}: {error}") from None
    try:
        book = make_book(name or book_name(path.stem), text.removeprefix("\ufeff"), str(path), warn)
    except TalkbackError as error:
        raise TalkbackError(f"{error}; {doubt}" if doubt else str(error)) from None
    if doubt:
        warn(f"{path}: {doubt}")
    return book


def make_book(name: str, source: str, file: str, warn: Callable[[str], None] = lambda _: None) -> Book:
    if not _BOOK_NAME.fullmatch(name):
        rule = f"1 to {limits.MAX_BOOK_NAME} letters or digits, starting with a letter"
        raise TalkbackError(f"{file}: a book cannot be called {quoted(name)}. Its name is {rule}")
    table = read_table(source, file, warn)
    columns = columns_of(table)
    unranked: dict[str, str] = {}
    is_roads = is_road_table(columns)
    names, index = index_roads(table, columns) if is_roads else index_facts(table, columns, unranked)
    return Book(name, tuple(names), index, source, len(table.rows), unranked)
