"""A draft as the page holds it, and as files in the request's folder."""

import base64
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypedDict

from talkback.character.books.book import Book
from talkback.character.books.reader import read_book
from talkback.character.books.table import without_formulas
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
    for path in Path().iterdir():
        path.unlink()
    for name, source in (_SAMPLE_BOOKS | draft["books"]).items():
        as_file(f"{name}.csv", source.encode(errors="replace"))
    return as_file(draft["file"], draft["text"].encode(errors="replace"))


def own_books(books: Iterable[Book]) -> dict[str, str]:
    return {book.name: book.source for book in books if book.source != _SAMPLE_BOOKS.get(book.name)}


def read_table(name: str, data: str) -> dict[str, Any]:
    warnings: list[str] = []
    book = read_book(as_file(name, base64.b64decode(data)), warnings.append)
    return {"name": book.name, "csv": book.source, "warnings": warnings}


def book_for_spreadsheet(draft: Draft, name: str) -> str:
    return without_formulas((_SAMPLE_BOOKS | draft["books"])[name])
