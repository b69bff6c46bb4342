"""Finds the rows of a character's books in a line. The BBC's kernel/books/ must agree with this."""

import re
from typing import NamedTuple

from talkback.character.books.book import Book, Row
from talkback.character.model import Character
from talkback.character.rules import Mark, Piece
from talkback.character.text import in_word
from talkback.host.errors import TalkbackError

_START_OF_A_NAME = re.compile(r"(?<![A-Za-z0-9'-])[A-Za-z0-9]")


class Entry(NamedTuple):
    """A row, and the group that found it."""

    group: str
    row: Row

    def cell(self, column: str) -> str:
        """Of a list, the first value is the one that is said."""
        return self.row.get(column.lower(), ("",))[0]


class Shelf:
    def __init__(self, character: Character) -> None:
        self._character = character
        self.groups = character.book_groups

    def has(self, element: Piece) -> bool:
        return isinstance(element, Mark) and element.symbol == "#" and element.name in self.groups

    def book(self, group: str) -> Book:
        name = self.groups[group].book
        for book in self._character.books:
            if book.name == name:
                return book
        raise TalkbackError(f"{self._character.name} needs the book {name}.csv")

    def find(
        self, mark: Mark, line: str, at: int, searching: bool, earlier: list[Entry]
    ) -> tuple[int, int, Entry | None] | None:
        """The start, end and row of the first match. Once a group has a row, its columns are that row's."""
        same = next((entry for entry in reversed(earlier) if entry.group == mark.name and mark.column), None)
        starts = (found.start() for found in _START_OF_A_NAME.finditer(line, at)) if searching else [at]
        for start in starts:
            if (
                found := self._in_row(mark, line, start, same.row)
                if same
                else self._in_index(mark, line, start)
            ):
                return start, found[1], None if same else Entry(mark.name, found[0])
        return None

    def _in_index(self, mark: Mark, line: str, at: int) -> tuple[Row, int] | None:
        book, wanted = self.book(mark.name), self.groups[mark.name].wanted
        found = book.row_at(line, at, mark.column.lower())
        if found and wanted and set(book.facts(found[0])).isdisjoint(map(str.lower, wanted)):
            return None
        return found

    def _in_row(self, mark: Mark, line: str, at: int, row: Row) -> tuple[Row, int] | None:
        line = line.lower()
        for value in self.book(mark.name).facts(row, mark.column.lower()):
            end = at + len(value) + line.startswith("s", at + len(value))
            if line.startswith(value, at) and not in_word(line, end):
                return row, end
        return None
