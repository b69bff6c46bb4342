"""Makes the index of a table of facts: each row by its names, by its other cells, and by its ranks."""

from collections.abc import Callable

from talkback.character.books.book import Row, key_of
from talkback.character.books.columns import Column, can_name_a_row, checked_names
from talkback.character.books.numbers import numbers_in
from talkback.character.books.ranks import ranked
from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted

Index = dict[tuple[str, str], Row]


def index_facts(table: Table, columns: list[Column], warn: Callable[[str], None]) -> tuple[list[str], Index]:
    """The columns that marks can name, and the index."""
    first, *rest = columns
    rows: dict[Line, dict[str, tuple[str, ...]]] = {line: {} for line in table.rows}
    index = _by_name(table, [first, *(column for column in rest if column.has_other_names)], rows)
    last = table.rows[-1]
    if key_of(last.cells[first.place]) in ("total", "totals", "grand total"):
        warn(f"{table.place(last, first.place)}: a total is read and ranked like any other row, so delete it")
    facts = [column for column in rest if not column.has_other_names]
    for column in facts:
        cells = {line: values for line in rows if (values := column.values(table, line))}
        single = {} if column.separators else {line: values[0] for line, values in cells.items()}
        numbers = numbers_in(table, column.place, single, warn)
        for line, values in cells.items():
            rows[line][column.name] = (numbers[line].text,) if line in numbers else values
            for value in filter(can_name_a_row, rows[line][column.name]):
                index.setdefault((column.name, key_of(value)), rows[line])
        if numbers:
            in_order = sorted(numbers, key=lambda line: -numbers[line].size)
            for phrase, row in ranked([rows[line] for line in in_order], first.name):
                index[column.name, phrase] = row
    return [column.name for column in (first, *facts)], index


def _by_name(table: Table, naming: list[Column], rows: dict[Line, dict[str, tuple[str, ...]]]) -> Index:
    first = naming[0]
    named: dict[str, Line] = {}
    for line, row in rows.items():
        names = [(column, name) for column in naming for name in checked_names(table, line, column)]
        if not names or names[0][0] is not first:
            raise table.error(line, first.place, "this row has no name")
        row[first.name] = (names[0][1],)
        for column, name in names:
            earlier = named.setdefault(key_of(name), line)
            if earlier is not line:
                raise table.error(
                    line, column.place, f"{quoted(name)} is listed twice; see row {earlier.number}"
                )
    return {(first.name, key): rows[line] for key, line in named.items()}
