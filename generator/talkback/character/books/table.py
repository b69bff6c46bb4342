"""Finds the table in a CSV file as a spreadsheet saves it, and writes one that a spreadsheet can trust."""

import csv
import io
import re
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase

from talkback.character.books import limits
from talkback.character.fields import quoted
from talkback.host.errors import TalkbackError

_DELIMITERS = ",;\t"
_ROWS_TO_JUDGE_BY = 200
# A spreadsheet takes these for the start of a formula, unless an apostrophe stands before them.
_FORMULA = re.compile(r"'*\s*[=+@-]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9][0-9.,]*")


@dataclass(frozen=True)
class Line:
    number: int  # The spreadsheet's own number for the row.
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True)
class Table:
    file: str
    delimiter: str
    header: Line
    rows: tuple[Line, ...]  # Each as wide as the header.

    def place(self, row: Line, column: int) -> str:
        heading = self.header.cells[column : column + 1]
        named = f" ({quoted(heading[0])})" if any(heading) and row is not self.header else ""
        return f"{self.file}: row {row.number}, column {_letters(column)}{named}"

    def error(self, row: Line, column: int, cause: str) -> TalkbackError:
        return TalkbackError(f"{self.place(row, column)}: {cause}")


def read_table(text: str, file: str) -> Table:
    """Blank rows, and a title or notes above the header, are left out."""
    delimiter = _delimiter_of(text)
    lines = _lines(text, delimiter, file)
    if not lines:
        raise TalkbackError(f"{file}: it is empty. A book needs a row of headings, and rows below it")
    header = _header_among(lines)
    rows = [line for line in lines if line.number > header.number]
    if not rows:
        raise TalkbackError(f"{file}: there are no rows below the headings in row {header.number}")
    if len(rows) > limits.MAX_ROWS:
        raise TalkbackError(f"{file}: it has {len(rows):,} rows; the most is {limits.MAX_ROWS:,}")
    table = Table(file, delimiter, header, ())
    if header.filled > limits.MAX_COLUMNS:
        cause = f"there are {header.filled:,} columns; the most is {limits.MAX_COLUMNS}"
        raise table.error(header, len(header.cells) - 1, cause)
    width = len(header.cells)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and (column >= width or not header.cells[column]):
                cause = f"{quoted(cell)} has no heading above it in row {header.number}"
                raise table.error(
                    row, column, f"{cause}. If a cell has a {delimiter!r} in it, put it in quotes"
                )
    padded = (Line(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows)
    return Table(file, delimiter, header, tuple(padded))


def without_formulas(text: str) -> str:
    """The same CSV, in which no cell can be taken for a formula. It reads back as the same book."""
    delimiter, out = _delimiter_of(text), io.StringIO()
    # All in quotes, or a spreadsheet set to another delimiter could find a formula in mid-cell.
    writer = csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
        writer.writerow(map(_guarded, row))
    return out.getvalue()


def _guarded(cell: str) -> str:
    cell = _unguarded(cell)
    return "'" + cell if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:].strip() if cell.startswith("'") and _FORMULA.match(cell) else cell


def _lines(text: str, delimiter: str, file: str) -> list[Line]:
    lines, number = [], 0
    try:
        for number, row in enumerate(_reader(text, delimiter, strict=True), 1):
            cells = [_unguarded(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                lines.append(Line(number, tuple(cells)))
    except csv.Error as error:
        cause = f'a cell that starts with " must end with one, or a cell is far too long ({error})'
        raise TalkbackError(f"{file}: row {number + 1}: {cause}") from None
    return lines


def _reader(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )


def _delimiter_of(text: str) -> str:
    """The one that cuts most rows into the same number of cells, with a header to match."""

    def agreement(delimiter: str) -> int:
        try:
            rows = [
                row for row in islice(_reader(text, delimiter, strict=False), _ROWS_TO_JUDGE_BY) if any(row)
            ]
        except csv.Error:
            return 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        agreeing = max(widths.values(), default=0)
        return agreeing if 2 * agreeing >= len(rows) else 0

    return max(_DELIMITERS, key=agreement)


def _header_among(lines: list[Line]) -> Line:
    """A title has fewer cells than most rows do."""
    counts = [line.filled for line in lines[:_ROWS_TO_JUDGE_BY]]
    least = max(statistics.median_low(counts), min(2, max(counts)))
    return next(line for line in lines if line.filled >= least)


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
