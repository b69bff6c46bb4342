"""Turns an Excel workbook into the CSV that its first sheet shows."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from talkback.character.books import limits
from talkback.character.books.table import column_letters
from talkback.character.fields import quoted
from talkback.host.files import TextFileError

_MOST_UNPACKED = 15 * limits.MAX_FILE_SIZE
_MOST_CELLS = 4 * limits.MAX_ROWS * limits.MAX_COLUMNS  # Empty ones count.
_NOT_A_WORKBOOK = "this is not an Excel workbook, or it is damaged. Save it as .xlsx or as CSV"
_TOO_BIG = f"it is far too big for a book, which has {limits.MAX_ROWS:,} rows at most"
# A format such as "£"#,##0.00 or 0.0 "kg": what stands before the digits, the digits, and what follows.
_NUMBER_FORMAT = re.compile(r'((?:"[^"]*"|[^#0?"])*)([#0,]*0)(?:\.(0+))?((?:"[^"]*"|[^#0?",Ee])*)')


def csv_of_workbook(data: bytes, warn: Callable[[str], None]) -> str:
    """Raises TextFileError."""
    from openpyxl import load_workbook  # It is slow to import, and most books are CSV.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise TextFileError(_TOO_BIG)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it does not keep.
            shown, typed = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            sheets = [pair for pair in zip(shown, typed, strict=True) if _has_something(*pair)]
            rows = list(_rows(*sheets[0])) if sheets else []
    except TextFileError:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise.
        raise TextFileError(_NOT_A_WORKBOOK) from None
    if sheets[1:]:
        warn(f"only its first sheet, {quoted(sheets[0][0].title)}, is read")
    out = io.StringIO()
    width = max(map(len, rows), default=0)
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(row and row + [""] * (width - len(row)) for row in rows)
    return out.getvalue().rstrip() + "\r\n"


def _has_something(shown: Any, typed: Any) -> bool:
    for sheet in (shown, typed):
        sheet.reset_dimensions()  # Some programs state a sheet's size wrongly.
    cells = (cell for row in typed.iter_rows(values_only=True) for cell in row)
    return shown.sheet_state == "visible" and any(cell is not None for cell in cells)


def _rows(shown: Any, typed: Any) -> Iterator[list[str]]:
    cells = filled = 0
    for number, (row, sources) in enumerate(zip(shown.iter_rows(), typed.iter_rows(), strict=True), 1):
        texts = []
        for column, (cell, source) in enumerate(zip(row, sources, strict=True)):
            if cell.value is None and source.data_type == "f" and cell.data_type != "str":
                raise TextFileError(
                    f"row {number}, column {column_letters(column)}: this formula has not been worked out. "
                    "Open the file in a spreadsheet, and save it again"
                )
            texts.append(_text(cell.value, cell.number_format or ""))
        while texts and not texts[-1]:
            texts.pop()
        cells, filled = cells + len(row), filled + bool(texts)
        if cells > _MOST_CELLS or filled > 2 * limits.MAX_ROWS or len(texts) > 16 * limits.MAX_COLUMNS:
            raise TextFileError(_TOO_BIG)
        yield texts


def _text(value: object, form: str) -> str:
    if isinstance(value, bool) or value is None:
        return "" if value is None else str(value).upper()
    if isinstance(value, int | float):
        return _number(value, form)
    if isinstance(value, date):
        # In words, so that nobody can take the day for the month.
        has_day = "d" in form.lower() or "y" not in form.lower()
        day = f"{value.day} " * has_day + f"{value:%B} {value.year}"
        return f"{day} {value:%H:%M}" if isinstance(value, datetime) and value.time() != time() else day
    if isinstance(value, time):
        value = timedelta(
            hours=value.hour, minutes=value.minute, seconds=value.second + value.microsecond / 1e6
        )
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        last = f":{seconds:06.3f}".rstrip("0").rstrip(".") if "s" in form else ""
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}{last}"
    return str(value)


def _number(value: float, form: str) -> str:
    """With its format's currency, unit, commas and decimal places."""
    positive = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', form).partition(";")[0]
    if not (parts := _NUMBER_FORMAT.fullmatch(re.sub(r"\[[^\]]*\]|[_*].|\\", "", positive))):
        return f"{value:.15g}"
    before, after = (text.replace('"', "") for text in (parts[1], parts[4]))
    size = abs(value) * (100 if "%" in re.sub('"[^"]*"', "", parts[4]) else 1)
    digits = f"{size:{',' * (',' in parts[2])}.{len(parts[3] or '')}f}"
    return f"{'-' * (value < 0)}{before}{digits}{after}".strip()
