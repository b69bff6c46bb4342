"""Puts a column's numbers in order, or says which cell prevents that.

A column can often be read in several ways: 1.234 has two meanings, and so have 01/02/2024 and "5m". Each way
is tried on every cell. The order is certain if all the ways that fit the whole column agree on it.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from itertools import pairwise, product

from talkback.character.books.dates import DATE_STYLES, date_in
from talkback.character.books.quantities import TWO_FACED, Quantity, quantity_in
from talkback.character.books.table import Line
from talkback.character.books.units import in_base_units, spelt
from talkback.character.fields import quoted

_UNKNOWN = re.compile(r"[-?. ]+|n/?a|n\.a\.|#n/a|unknown|not known|no data|tb[ac]|missing", re.IGNORECASE)
_NUMERAL = re.compile(r"\d+(?:[.,]\d+|[ ']\d{3}\b)*")
_BRITISH = re.compile(r"(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+)(?:\.\d+)?")
_CONTINENTAL = re.compile(r"(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,\d+)?")
_BEFORE_CHRIST = re.compile(r"(?:years? )?b\.?c\.?(?:e\.?)?", re.IGNORECASE)
_BARE_YEAR = re.compile(r"(?:c\.? ?|about )?[\d,]+")
_LEAST_BESIDE_MILLIONS = 1000

_Cells = Mapping[Line, str]


@dataclass(frozen=True)
class Number:
    rank: int  # Larger for a larger number, and equal for an equal one.
    size: Decimal  # In the unit that the column shares.
    written: Decimal  # In its own unit.
    unit: str
    text: str  # The British way, in which it is said.


class UnrankableError(Exception):
    def __init__(self, line: Line, cause: str, cells_read: int = 1) -> None:
        super().__init__(cause)
        self.line, self.cells_read = line, cells_read

    @property
    def has_numbers(self) -> bool:
        return self.cells_read > 0


def is_unknown(cell: str) -> bool:
    """Whether it says no more than an empty cell does."""
    return bool(_UNKNOWN.fullmatch(cell))


def is_number_in_words(cell: str) -> bool:
    """Such as "three", or "March"."""
    return bool(quantity_in(cell, {}) or date_in(cell, DATE_STYLES[0]))


def numbers_in(cells: _Cells, unit: str, delimiter: str) -> dict[Line, Number]:
    """`unit` is the heading's, for a number that has none. Raises UnrankableError."""
    if _BEFORE_CHRIST.fullmatch(unit):
        # Years count backwards there. Each is still said as it was written.
        dated = {line: f"{cell} BC" if _BARE_YEAR.fullmatch(cell) else cell for line, cell in cells.items()}
        return {
            line: replace(year, text=cells[line]) for line, year in numbers_in(dated, "", delimiter).items()
        }
    failures = []
    for ways, advice in (
        (_as_dates(cells), "write dates like 5 March 2024"),
        (_as_amounts(cells, unit, delimiter), "write numbers like 1,234.5, and units in full"),
    ):
        readings = []
        for way in ways:
            try:
                readings.append(way())
            except UnrankableError as error:
                failures.append(error)
        if readings:
            return _agreed(cells, readings, advice)
    # The way that fitted most cells is the likeliest to have stopped at the odd one.
    raise max(reversed(failures), key=lambda failure: failure.cells_read)


def _agreed(cells: _Cells, readings: list[dict[Line, Number]], advice: str) -> dict[Line, Number]:
    first, *others = readings
    for other in others:
        if moved := [line for line in cells if other[line].rank != first[line].rank]:
            line = next((line for line in moved if other[line].size != first[line].size), moved[0])
            raise UnrankableError(line, f"{quoted(cells[line])} could be read in two ways; {advice}")
        first = {
            line: number if number.text == other[line].text else replace(number, text=cells[line])
            for line, number in first.items()
        }
    return first


def _as_dates(cells: _Cells) -> Iterator[Callable[[], dict[Line, Number]]]:
    if not all(re.fullmatch("[0-9,]+", cell) for cell in cells.values()):
        for style in DATE_STYLES:
            yield partial(_dates, cells, style)


def _dates(cells: _Cells, style: tuple[str, int]) -> dict[Line, Number]:
    dates = _all_read(cells, cells, partial(date_in, style=style))
    return _in_order(cells, cells, dates, dates)


def _as_amounts(cells: _Cells, unit: str, delimiter: str) -> Iterator[Callable[[], dict[Line, Number]]]:
    words = {spelt(word).lower() for word in set(re.findall("[A-Za-z]+", " ".join([unit, *cells.values()])))}
    doubtful = sorted(words & TWO_FACED.keys())
    for texts in _spellings(cells, delimiter):
        for meanings in product(*(TWO_FACED[word] for word in doubtful)):
            yield partial(_amounts, cells, texts, unit, dict(zip(doubtful, meanings, strict=True)))


def _spellings(cells: _Cells, delimiter: str) -> list[_Cells]:
    """The cells with their numbers written the British way, for each way that may have been meant."""
    numerals = [numeral for cell in cells.values() for numeral in _NUMERAL.findall(cell)]
    is_british, is_continental = (all(map(form.fullmatch, numerals)) for form in (_BRITISH, _CONTINENTAL))

    def respelt(is_wanted: Callable[[str], object]) -> _Cells:
        def british(numeral: re.Match[str]) -> str:
            swapped = numeral[0].translate(str.maketrans(".,", ",.")) if is_wanted(numeral[0]) else numeral[0]
            return re.sub("[ ']", ",", swapped)

        return {line: _NUMERAL.sub(british, cell) for line, cell in cells.items()}

    # A spreadsheet that parts cells with semicolons most often writes a thousand as 1.000.
    if not is_continental or (is_british and delimiter != ";"):
        return [respelt(lambda _: False)]
    if is_british or delimiter != ";":
        return [respelt(lambda numeral: not _BRITISH.fullmatch(numeral)), respelt(bool)]
    return [respelt(bool)]


def _amounts(cells: _Cells, texts: _Cells, unit: str, meanings: Mapping[str, str]) -> dict[Line, Number]:
    read = partial(quantity_in, meanings=meanings)
    amounts = _all_read(cells, texts, read)
    bare = [
        line for line, text in texts.items() if not re.search("[A-Za-z%£$]", text) and not amounts[line].unit
    ]
    if len(bare) < len(cells):
        for line in bare if unit else ():
            amounts[line] = read(f"{texts[line]} {unit}") or amounts[line]
        # Beside "1.5m", a bare 120 is more likely to be centimetres than a small number among millions.
        small = [line for line in bare if 0 < amounts[line].low < _LEAST_BESIDE_MILLIONS]
        if small and meanings.get("m") == "million":
            raise UnrankableError(small[0], f"{quoted(cells[small[0]])} needs a unit", 1)
    in_common = dict(amounts)
    if len({amount.unit for amount in amounts.values()} - {""}) > 1:
        for line, amount in amounts.items():
            (low, base), (high, _) = (in_base_units(end, amount.unit) for end in amount[:2])
            in_common[line] = Quantity(low, high, base)
    return _in_order(cells, texts, amounts, in_common)


def _all_read(cells: _Cells, texts: _Cells, read: Callable[[str], Quantity | None]) -> dict[Line, Quantity]:
    found = {line: quantity for line, text in texts.items() if (quantity := read(text))}
    if unread := next((line for line in cells if line not in found), None):
        raise UnrankableError(unread, f"{quoted(cells[unread])} is not a number like the others", len(found))
    return found


def _in_order(
    cells: _Cells, texts: _Cells, written: Mapping[Line, Quantity], sizes: Mapping[Line, Quantity]
) -> dict[Line, Number]:
    def refuse(line: Line, other: Line, relation: str) -> UnrankableError:
        cause = f"{quoted(cells[line])} {relation} {quoted(cells[other])} in row {other.number}"
        return UnrankableError(line, cause, len(cells) + 1)

    # Nothing is nothing in any unit.
    for other, line in pairwise(line for line, size in sizes.items() if any(size)):
        if sizes[line].unit != sizes[other].unit:
            odd, usual = (line, other) if sizes[other].unit else (other, line)
            raise refuse(odd, usual, "is not in a unit that can be compared with")
    in_order = sorted(sizes, key=lambda line: sizes[line][:2])
    ranks = dict.fromkeys(in_order[:1], 0)
    for lower, line in pairwise(in_order):
        is_larger = sizes[line][:2] != sizes[lower][:2]
        if is_larger and sizes[line].low < sizes[lower].high:
            raise refuse(line, lower, "may be more or less than")
        ranks[line] = ranks[lower] + is_larger
    return {
        line: Number(ranks[line], sizes[line].low, written[line].low, written[line].unit, texts[line])
        for line in cells
    }
