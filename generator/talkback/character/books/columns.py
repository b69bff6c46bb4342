"""Reads a table's headings and cells as the BBC will hold them."""

import re
from dataclasses import dataclass

from talkback.character.books import limits
from talkback.character.books.book import key_of
from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted, stored_text
from talkback.character.formats.typography import plain_letters, plain_punctuation, plain_symbols
from talkback.host.errors import TalkbackError

_OTHER_NAMES = frozenset({"othernames", "othername", "also", "alias", "aliases"})
_LIST_HEADING = re.compile(r"[(\[]\s*list\s*[)\]]", re.IGNORECASE)
# Somebody may well ask for "number 3" or "rank 3", so such a number still finds its row.
TELLING_NUMBERS = frozenset({"number", "rank", "position", "place", "order"})
_ROW_NUMBERS = TELLING_NUMBERS | {
    "",
    "n",
    "no",
    "nr",
    "num",
    "sno",
    "id",
    "index",
    "row",
    "rowno",
    "item",
    "ref",
}


@dataclass(frozen=True)
class Column:
    place: int
    name: str  # As a mark has it.
    separators: str  # What parts the values in a cell. With none, a cell is one value.
    unit: str = ""  # From the brackets in its heading, or from a row of units.

    @property
    def has_other_names(self) -> bool:
        return self.name in _OTHER_NAMES

    def values(self, table: Table, row: Line) -> tuple[str, ...]:
        cell = _plain(row.cells[self.place])
        parts = re.split(f"[{self.separators}]", cell) if self.separators else [cell]
        try:
            return tuple(stored_text(part, "the cell", limits.MAX_CELL) for part in parts if part.strip())
        except TalkbackError as error:
            raise table.error(row, self.place, str(error)) from None


def _plain(cell: str) -> str:
    return plain_letters(plain_symbols(plain_punctuation(cell.replace("\r", ""))))


def columns_of(table: Table) -> list[Column]:
    """The heading "Top speed (mph)" gives the column topspeed. The first holds the rows' names."""
    places = [place for place in range(len(table.header.cells)) if table.is_used(place)]
    headings = {place: _name_in(table.header.cells[place]) for place in places}
    naming = places[0]
    if (
        places[1:]
        and _only_numbers_the_rows(table, naming, headings[naming])
        and _has_names(table, places[1])
    ):
        naming = places[1]
    columns: dict[str, Column] = {}
    for place in dict.fromkeys([naming, *places]):
        heading, name = table.header.cells[place], headings[place]
        if place == places[0] and not name:
            spare = ("name", "names") if place == naming else ("number", "row")
            name = spare[spare[0] in headings.values()]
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
        unit = table.units.get(place) or _plain(heading).replace("[", "(").partition("(")[2]
        columns[name] = Column(place, name, separators, _plain(unit).strip("()[] ").removeprefix("in "))
    return list(columns.values())


def _name_in(heading: str) -> str:
    """Its signs are not spelt out, so "Price €" is price."""
    wordy = "".join(letter for letter in heading if letter.isalnum() or letter in " ([（")
    return key_of(plain_letters(wordy).replace("（", "(").replace("[", "(").partition("(")[0]).replace(
        " ", ""
    )


def _only_numbers_the_rows(table: Table, place: int, heading: str) -> bool:
    numbers = (row.cells[place].rstrip(".") for row in table.rows)
    if heading == "timestamp":  # An online form puts this before its answers.
        return all(number[:1].isdigit() for number in numbers if number)
    return heading in _ROW_NUMBERS and all(number.isdecimal() for number in numbers if number)


def _has_names(table: Table, place: int) -> bool:
    names = [_plain(row.cells[place]).partition(";")[0] for row in table.rows]
    are_distinct = len(set(map(key_of, names))) == len(names)
    return are_distinct and all(map(can_name_a_row, names)) and not all(name[:1].isdigit() for name in names)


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
