"""Reads a table's headings and cells as the BBC will hold them."""

import re
from dataclasses import dataclass

from talkback.character.books import limits
from talkback.character.books.book import key_of
from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted, stored_text
from talkback.character.formats.typography import plain_letters, plain_punctuation
from talkback.host.errors import TalkbackError

_OTHER_NAMES = frozenset({"othernames", "othername", "also", "alias", "aliases"})
_LIST_HEADING = re.compile(r"[(\[]\s*list\s*[)\]]", re.IGNORECASE)
_BEFORE_A_BRACKET = re.compile(r"[^(\[]*")


@dataclass(frozen=True)
class Column:
    place: int
    name: str  # As a mark has it.
    separators: str  # What parts the values in a cell. With none, a cell is one value.

    @property
    def has_other_names(self) -> bool:
        return self.name in _OTHER_NAMES

    def values(self, table: Table, row: Line) -> tuple[str, ...]:
        cell = plain_letters(plain_punctuation(row.cells[self.place].replace("\r", "")))
        parts = re.split(f"[{self.separators}]", cell) if self.separators else [cell]
        try:
            return tuple(stored_text(part, "the cell", limits.MAX_CELL) for part in parts if part.strip())
        except TalkbackError as error:
            raise table.error(row, self.place, str(error)) from None


def columns_of(table: Table) -> list[Column]:
    """The heading "Top speed (mph)" gives the column topspeed. The first holds the rows' names."""
    columns: dict[str, Column] = {}
    for place, heading in enumerate(table.header.cells):
        if not heading:
            continue
        start = _BEFORE_A_BRACKET.match(plain_letters(heading))
        name = key_of(start[0] if start else "").replace(" ", "")
        if not name[:1].isalpha():
            raise table.error(table.header, place, f"the heading {quoted(heading)} must start with a letter")
        if name in columns:
            other = table.header.cells[columns[name].place]
            cause = (
                f"{quoted(heading)} and {quoted(other)} would both be the column {quoted(name)}; rename one"
            )
            raise table.error(table.header, place, cause)
        is_list = not columns or _LIST_HEADING.search(heading)
        separators = ";,/" if columns and name in _OTHER_NAMES else ";" if is_list else ""
        columns[name] = Column(place, name, separators)
    return list(columns.values())


def can_name_a_row(value: str) -> bool:
    key = key_of(value)
    return 0 < len(key) <= limits.MAX_ROW_NAME and key.count(" ") < limits.MAX_ROW_NAME_WORDS


def checked_names(table: Table, row: Line, column: Column) -> tuple[str, ...]:
    names = column.values(table, row)
    for name in names:
        if not can_name_a_row(name):
            most = f"{limits.MAX_ROW_NAME} characters and {limits.MAX_ROW_NAME_WORDS} words"
            cause = f"{quoted(name)} cannot be a name, which has letters or digits and at most {most}"
            raise table.error(row, column.place, cause)
    return names
