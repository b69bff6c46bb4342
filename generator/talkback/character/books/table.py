"""Finds the table in a CSV file as a spreadsheet saves it, and writes one that a spreadsheet can trust."""

import csv
import io
import re
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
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
_NOTE = re.compile(
    r"\(?(?:(?:sources?|notes?|n\.?b\.?|key|credits?|(?:last )?updated) ?[:-]|(?:data|taken|figures) from\b)"
    r"|[*†©]|https?:|www\.",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[(\[]?\D{1,20}[23]?[)\]]?")


@dataclass(frozen=True)
class Line:
    number: int  # The spreadsheet's own number for the row.
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def start(self) -> int:
        """The column of its first filled cell."""
        return next(column for column, cell in enumerate(self.cells) if cell)


@dataclass(frozen=True)
class Table:
    file: str
    delimiter: str
    header: Line
    rows: tuple[Line, ...]  # Each as wide as the header.
    units: Mapping[int, str] = field(default_factory=dict)  # By column, if there was a row of them.

    def is_used(self, column: int) -> bool:
        return any(line.cells[column] for line in (self.header, *self.rows))

    def place(self, row: Line, column: int) -> str:
        heading = self.header.cells[column : column + 1]
        named = f" ({quoted(heading[0])})" if any(heading) and row is not self.header else ""
        return f"{self.file}: row {row.number}, column {column_letters(column)}{named}"

    def error(self, row: Line, column: int, cause: str) -> TalkbackError:
        return TalkbackError(f"{self.place(row, column)}: {cause}")


def read_table(text: str, file: str, warn: Callable[[str], None]) -> Table:
    """Blank rows, a title above the header, a row of units below it, and notes at the foot are left out."""
    delimiter = _delimiter_of(text)
    lines = _lines(text, delimiter, file)
    if not lines:
        raise TalkbackError(f"{file}: it is empty. A book needs a row of headings, and rows below it")
    header = _header_among(lines)
    width = len(header.cells)
    rows = [
        Line(line.number, line.cells + ("",) * (width - len(line.cells)))
        for line in lines
        if line.number > header.number
    ]
    if not rows:
        raise TalkbackError(f"{file}: there are no rows below the headings in row {header.number}")
    if len(rows) > limits.MAX_ROWS:
        raise TalkbackError(f"{file}: it has {len(rows):,} rows; the most is {limits.MAX_ROWS:,}")
    table = Table(file, delimiter, header, ())
    if header.filled > limits.MAX_COLUMNS:
        cause = f"there are {header.filled:,} columns; the most is {limits.MAX_COLUMNS}"
        raise table.error(header, width - 1, cause)
    names = header.start - _lacks_its_corner(header, rows)
    units = dict(enumerate(rows.pop(0).cells)) if _are_units(rows, names) else {}
    while rows[1:] and header.filled > 1 and _is_footnote(table, rows[-1], names, warn):
        rows.pop()
    rows[-1] = _with_total_named(rows, names)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and column != names and (column >= width or not header.cells[column]):
                cause = f"{quoted(cell)} has no heading above it in row {header.number}"
                quotes = f", or if a cell has a {delimiter!r} in it, put it in quotes" * (column >= width)
                raise table.error(row, column, f"{cause}. Give the column a heading{quotes}")
    return Table(file, delimiter, header, tuple(Line(row.number, row.cells[:width]) for row in rows), units)


def _lacks_its_corner(header: Line, rows: list[Line]) -> bool:
    """Whether the rows' names stand to the left of the first heading."""
    return header.start > 0 and 2 * sum(bool(row.cells[header.start - 1]) for row in rows) >= len(rows)


def _are_units(rows: list[Line], names: int) -> bool:
    """Whether the first row has no name of its own, and only a word or sign above each column of numbers."""
    first, *below = rows[:_ROWS_TO_JUDGE_BY]
    units = {at: cell for at, cell in enumerate(first.cells) if cell and at != names}
    name = first.cells[names].lower().rstrip(":")
    is_nameless = name in ("", "-", "unit", "units", "name") or all(
        cell[0] in "([" for cell in (name, *units.values())
    )
    are_above_numbers = any(
        re.search("[0-9]", "".join(row.cells[at : at + 1])) for at in units for row in below
    )
    return is_nameless and are_above_numbers and all(map(_UNIT.fullmatch, units.values()))


def _with_total_named(rows: list[Line], first: int) -> Line:
    """The last row. If it has "Total" under the rows' numbers, that moves to the column of names."""
    cells = list(rows[-1].cells)
    is_numbered = rows[0].cells[first].rstrip(".") == "1" and cells[first + 1 : first + 2] == [""]
    if is_numbered and cells[first].lower().startswith(("total", "sum", "average")):
        cells[first : first + 2] = "", cells[first]
    return Line(rows[-1].number, tuple(cells))


def _is_footnote(table: Table, row: Line, names: int, warn: Callable[[str], None]) -> bool:
    text = row.cells[row.start]
    if _NOTE.match(text) and (row.filled == 1 or text.endswith(":") or ": " in text):
        return True
    is_sentence = len(text) > limits.MAX_ROW_NAME and ";" not in text
    if row.filled == 1 and (is_sentence or (row.start != names and re.search("[A-Za-z]", text))):
        warn(f"{table.place(row, row.start)}: {quoted(text)} is taken for a note, and left out")
        return True
    return False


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
    """A title has fewer cells than most rows do. A header may lack only the first."""
    counts = [line.filled for line in lines[:_ROWS_TO_JUDGE_BY]]
    least = max(statistics.median_low(counts), min(2, max(counts)))
    at, full = next((at, line) for at, line in enumerate(lines) if line.filled >= least)
    while at > 1 and lines[at - 2].start == lines[at - 1].start > full.start:
        at -= 1  # Past a row of units.
    above = lines[at - 1] if at else full
    spans_the_rest = above.start == full.start + 1 and len(above.cells) >= len(full.cells)
    if spans_the_rest and above.filled >= full.filled - 1:
        # Above two columns it could be a title, unless the next line is like those below it.
        below = lines[at + 1 : at + 2]
        is_title = above.filled == 1 and below and _has_digit(below[0]) and not _has_digit(full)
        return full if is_title else above
    return full


def _has_digit(line: Line) -> bool:
    return any(map(str.isdigit, line.cells[-1]))


def column_letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]
