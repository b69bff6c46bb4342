"""An .xlsx file gives the book that its sheet shows."""

from datetime import date, time

import pytest
from openpyxl import Workbook

from talkback.character.books.reader import find_book
from talkback.host.errors import TalkbackError


def read(folder, workbook, warnings=None):
    workbook.save(folder / "Our pets.xlsx")
    (folder / "~$Our pets.xlsx").write_bytes(b"Excel has it open")
    return find_book("ourpets", folder, pytest.fail if warnings is None else warnings.append)


def with_size(value, form=None):
    workbook = Workbook()
    for row in (["Our pets"], [], ["Name", "Size"], ["Zoë", value]):
        workbook.active.append(row)
    if form:
        workbook.active["B4"].number_format = form
    return workbook


@pytest.mark.parametrize(
    ("value", "form", "said"),
    [
        (12, None, "12"),
        (0.1 + 0.2, None, "0.3"),
        (6.42e23, "0.00E+00", "6.42e+23"),
        (1234.5, '"£"#,##0.00', "£1,234.50"),
        (-3, "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00", "-£3.00"),
        (8, '_-"£"* #,##0_-;\\-"£"* #,##0_-', "£8"),
        (0.125, "0.0%", "12.5%"),
        (2, '0 "kg"', "2 kg"),
        (date(2024, 2, 1), "mm-dd-yy", "1 February 2024"),
        (date(2024, 2, 1), "mmm-yy", "February 2024"),
        (time(9, 5), "h:mm", "9:05"),
        (True, None, "TRUE"),
        ("two\nlines", None, "two lines"),
    ],
)
def test_a_cell_is_said_as_it_is_shown(tmp_path, value, form, said):
    assert read(tmp_path, with_size(value, form)).row_at("zoe", 0)[0]["size"] == (said,)


def test_other_sheets_are_not_left_out_in_silence(tmp_path):
    workbook, warnings = with_size(1), []
    workbook.create_sheet("Empty", 0)
    workbook.create_sheet("More").append(["x"])
    assert read(tmp_path, workbook, warnings).row_count == 1
    assert 'only its first sheet, "Sheet", is read' in warnings[0]


def test_a_formula_with_no_result_is_named(tmp_path):
    with pytest.raises(TalkbackError, match="row 4, column B: this formula has not been worked out"):
        read(tmp_path, with_size("=1+2"))
