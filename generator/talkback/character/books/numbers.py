"""Reads a column of numbers, written the British way (1,234.5) or the continental way (1.234,5)."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted

_SIGN = r"(?P<sign>£?-?|-£)"
_UNIT = r"(?P<unit> ?[A-Za-z%][A-Za-z/ ]*)?"
_BRITISH = re.compile(rf"{_SIGN}(?P<whole>[1-9]\d{{0,2}}(?:[, ]\d{{3}})+|\d+)(?:\.(?P<part>\d+))?{_UNIT}")
_CONTINENTAL = re.compile(rf"{_SIGN}(?P<whole>[1-9]\d{{0,2}}(?:[. ]\d{{3}})+|\d+)(?:,(?P<part>\d+))?{_UNIT}")


@dataclass(frozen=True)
class Number:
    size: Decimal
    text: str  # The British way, in which it is said.
    unit: str


def numbers_in(
    table: Table, place: int, cells: Mapping[Line, str], warn: Callable[[str], None]
) -> dict[Line, Number]:
    """The numbers among a column's filled cells, or none unless most of them are numbers in one unit."""
    british, continental = (_read(cells, form) for form in (_BRITISH, _CONTINENTAL))
    either = british | continental
    if 2 * len(either) <= len(cells) or len({number.unit for number in either.values()} - {""}) > 1:
        return {}
    for row in [row for row in cells if row not in either][:1]:
        warn(f"{table.place(row, place)}: {quoted(cells[row])} is not a number, so it has no rank")

    if unlike := [row for row in continental if row not in british]:
        # Unless semicolons show that the spreadsheet is continental, 1,234 beside 1,5 is open to doubt.
        for row, number in british.items():
            if row not in continental or (table.delimiter != ";" and number.size != continental[row].size):
                both = f"{quoted(cells[row])} and {quoted(cells[unlike[0]])} in row {unlike[0].number}"
                raise table.error(row, place, f"{both} use the comma differently; write both like 1,234.5")
        return continental
    # A spreadsheet that parts cells with semicolons most often writes a thousand as 1.000.
    if table.delimiter == ";" and len(continental) == len(either):
        for row in (row for row in british if british[row].size < continental[row].size):
            choices = f"{continental[row].size} or {british[row].size}0"
            raise table.error(
                row, place, f"{quoted(cells[row])} could be either of two numbers; write {choices}"
            )
    return british


def _read(cells: Mapping[Line, str], form: re.Pattern[str]) -> dict[Line, Number]:
    found = ((row, form.fullmatch(cell)) for row, cell in cells.items())
    return {row: _number(match) for row, match in found if match}


def _number(match: re.Match[str]) -> Number:
    part = f".{match['part']}" if match["part"] else ""
    size = Decimal("-" * ("-" in match["sign"]) + re.sub(r"\D", "", match["whole"]) + part)
    unit = match["unit"] or ""
    return Number(
        size, match["sign"] + re.sub(r"\D", ",", match["whole"]) + part + unit, unit.strip().lower()
    )
