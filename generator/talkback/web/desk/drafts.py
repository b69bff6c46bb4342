"""A character as the page holds it: the text of a TOML file, and of any books of its own."""

import base64
import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypedDict

from talkback.character.books.book import Book
from talkback.character.books.reader import read_book
from talkback.character.books.table import without_formulas
from talkback.character.check.report import builds_that_hold, check_file
from talkback.character.formats.toml_file import read_character_text
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character
from talkback.character.resources import SAMPLES

_LONGEST_FILE_NAME = 60
_SAMPLE_BOOKS = {path.stem: path.read_text(encoding="utf-8") for path in SAMPLES.rglob("*.csv")}


class Draft(TypedDict):
    file: str
    text: str
    books: dict[str, str]  # CSV by name. Any draft may also use the samples' books.


def as_file(name: str, data: bytes) -> Path:
    path = Path(re.sub(r"[/\\\0]|^\.*$", "_", name[-_LONGEST_FILE_NAME:]))
    path.write_bytes(data)
    return path


def path_of(draft: Draft) -> Path:
    """With its books beside it, and no other draft's."""
    for path in Path().glob("*.csv"):
        path.unlink()
    for name, source in (_SAMPLE_BOOKS | draft["books"]).items():
        as_file(f"{name}.csv", source.encode(errors="replace"))
    return as_file(draft["file"], draft["text"].encode(errors="replace"))


def character_in(draft: Draft) -> Character:
    return read_toml(path_of(draft), warn=lambda _: None)


def own_books(books: Iterable[Book]) -> dict[str, str]:
    return {book.name: book.source for book in books if book.source != _SAMPLE_BOOKS.get(book.name)}


def check(draft: Draft) -> dict[str, Any]:
    report = check_file(path_of(draft))
    character = report.character
    return {
        "findings": [asdict(finding) for finding in report.findings],
        "fits": builds_that_hold(character) if character else [],
        "books": [
            {"name": book.name, "rows": book.row_count, "columns": book.columns}
            for book in (character.books if character else ())
        ],
    }


def read_file(name: str, data: str) -> str:
    """The text of a file, however it was saved. Mistakes in it are left for the Workshop to show."""
    return read_character_text(as_file(name, base64.b64decode(data)))


def read_table(name: str, data: str) -> dict[str, str]:
    book = read_book(as_file(name, base64.b64decode(data)))
    return {book.name: book.source}


def book_for_spreadsheet(draft: Draft, name: str) -> str:
    return without_formulas((_SAMPLE_BOOKS | draft["books"])[name])


def for_friend(draft: Draft) -> Draft:
    """Without its memories, its writer's notes, or books that it does not use."""
    character = character_in(draft)
    return draft | {"text": to_toml(replace(character, memories=())), "books": own_books(character.books)}
