"""Makes the index of a table of facts: each row by its names, by its other cells, and by its ranks."""

import re
from collections.abc import Mapping
from itertools import groupby

from talkback.character.books.book import Row, key_of
from talkback.character.books.columns import TELLING_NUMBERS, Column, can_name_a_row, checked_names
from talkback.character.books.numbers import (
    Number,
    UnrankableError,
    is_number_in_words,
    is_unknown,
    numbers_in,
)
from talkback.character.books.ranks import ranked
from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted

Index = dict[tuple[str, str], Row]
_Rows = dict[Line, dict[str, tuple[str, ...]]]

_SUMMING = "(?:(?:sub)?totals?|sum|averages?|avg|mean|median|altogether|overall|combined)"
_SUMMARY = re.compile(f"(?:(?:grand|sub|class|the) )?{_SUMMING}(?: (?:of|for) .*)?|all|maximum|minimum")
_MAYBE_A_SUMMARY = re.compile(rf"\b{_SUMMING}\b|^all\b")


def index_facts(table: Table, columns: list[Column], unranked: dict[str, str]) -> tuple[list[str], Index]:
    """The columns that marks can name, and the index. Notes in `unranked` what stops a column's ranks."""
    first, *rest = columns
    rows: _Rows = {line: {} for line in table.rows}
    index = _by_name(table, [first, *(column for column in rest if column.has_other_names)], rows)
    names = {line: row[first.name][0] for line, row in rows.items()}
    facts = [column for column in rest if not column.has_other_names]
    for column in facts:
        cells = {line: values for line in rows if (values := column.values(table, line))}
        single = {} if column.separators else {line: values[0] for line, values in cells.items()}
        numbers = _ranked_numbers(table, column, single, names, unranked)
        for line, values in cells.items():
            rows[line][column.name] = (numbers[line].text,) if line in numbers else values
            for value in filter(can_name_a_row, rows[line][column.name]):
                index.setdefault((column.name, key_of(value)), rows[line])
                if column.place < first.place and table.header.cells[column.place].lower() in TELLING_NUMBERS:
                    index.setdefault((first.name, key_of(value)), rows[line])
        if numbers:
            ties = [[rows[line] for line in tie] for tie in _largest_first(numbers)]
            index |= {(column.name, phrase): row for phrase, row in ranked(ties, first.name)}
    return [column.name for column in (first, *facts)], index


def _ranked_numbers(
    table: Table, column: Column, cells: dict[Line, str], names: Mapping[Line, str], unranked: dict[str, str]
) -> dict[Line, Number]:
    """None at all, unless their order is certain. A total is no thing to be ranked among the others."""
    things = {line: cell for line, cell in cells.items() if not _SUMMARY.fullmatch(key_of(names[line]))}
    known = {line: cell for line, cell in things.items() if not is_unknown(cell)}
    with_digits = sum(any(map(str.isdigit, cell)) for cell in known.values())
    if not with_digits and not all(map(is_number_in_words, known.values())):
        return {}
    try:
        numbers = numbers_in(known, column.unit, table.delimiter)
        _refuse_a_hidden_total(table, numbers, names)
    except UnrankableError as error:
        # A column of words may have a number here and there.
        if error.has_numbers or 2 * with_digits >= len(known):
            unranked[column.name] = (
                f"{table.place(error.line, column.place)}: the column has no ranks: {error}"
            )
        return {}
    if unknown := next((line for line in things if line not in known), None):
        cause = f"{quoted(cells[unknown])} is not a number, so its row has no rank"
        unranked[column.name] = f"{table.place(unknown, column.place)}: {cause}"
    return numbers


def _largest_first(numbers: Mapping[Line, Number]) -> list[list[Line]]:
    """Equal ones are together."""
    in_order = sorted(numbers, key=lambda line: -numbers[line].rank)
    return [list(tie) for _, tie in groupby(in_order, lambda line: numbers[line].rank)]


def _refuse_a_hidden_total(table: Table, numbers: Mapping[Line, Number], names: Mapping[Line, str]) -> None:
    sizes = [number.size for number in numbers.values() if number.size]
    for line in numbers.keys() & {table.rows[0], table.rows[-1]}:
        is_sum = len(sizes) > 3 and 2 * numbers[line].size == sum(sizes)
        if is_sum or (line is table.rows[-1] and _MAYBE_A_SUMMARY.search(key_of(names[line]))):
            fix = "If it is, call it Total; if not, move it between two other rows"
            raise UnrankableError(line, f"the row {quoted(names[line])} looks like a total. {fix}")


def _by_name(table: Table, naming: list[Column], rows: _Rows) -> Index:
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
