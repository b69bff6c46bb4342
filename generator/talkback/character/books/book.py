"""A book as the reference engine consults it. The BBC's kernel must find the same rows in the book's file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from talkback.character.books.limits import MAX_ROW_NAME_WORDS

_WORD = re.compile(r"[A-Za-z0-9](?:'?[A-Za-z0-9]|,[0-9])*")
THOUSANDS_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{3})")

# A row gives each column a list of values. Most have one, and an empty cell has none.
Row = Mapping[str, tuple[str, ...]]


def key_of(text: str) -> str:
    """What a name is looked up by. Case, apostrophes, commas in numbers and punctuation do not count."""
    return " ".join(_WORD.findall(text)).replace("'", "").replace(",", "").lower()


@dataclass(frozen=True)
class Book:
    name: str
    columns: tuple[str, ...]  # The first holds the rows' names.
    index: Mapping[tuple[str, str], Row] = field(repr=False)  # By column and key.
    source: str = field(repr=False)  # The CSV that it was made from.
    row_count: int
    # By column: which cell kept it, or one of its rows, from being ranked.
    unranked: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def row_at(self, line: str, at: int, column: str | None = None) -> tuple[Row, int] | None:
        """The row with the longest name that starts here, and where that ends. A plural may add an s."""
        if not _WORD.match(line, at):
            return None
        ends = [word.end() for word in _WORD.finditer(line, at)][:MAX_ROW_NAME_WORDS]
        for end in reversed(ends):
            key = key_of(line[at:end])
            for form in (key, key.removesuffix("s")):
                if row := self.index.get((column or self.columns[0], form)):
                    return row, end
        return None

    def facts(self, row: Row, column: str | None = None) -> list[str]:
        """The values in that column, or in all, in lower case. A row's name is not one of them."""
        names = (name for name in self.columns[1:] if column in (None, name))
        return [value.lower() for name in names for value in row.get(name, ())]


def as_remembered(value: str) -> str:
    """Without its commas, a number can be compared."""
    return THOUSANDS_COMMA.sub("", value)
