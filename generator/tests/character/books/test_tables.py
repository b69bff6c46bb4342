"""CSV as people save it, and what is said about CSV that cannot be a book."""

import csv
import io

import pytest

from talkback.character.books.reader import find_book, make_book
from talkback.character.books.table import without_formulas
from talkback.host.errors import TalkbackError

HILLS = """\
Hill,Height (m),Land
Ben Nevis,"1,345",Scotland
Yr Wyddfa; Snowdon,"1,085",Wales
Slieve Donard,850,Éire
"""
SEMICOLONS = """\
Hill;Height (m);Land
Ben Nevis;1,345;Scotland
"Yr Wyddfa; Snowdon";1,085;Wales
Slieve Donard;850;Éire
"""


def book(text, warnings=None):
    return make_book("hills", text, "hills.csv", (warnings if warnings is not None else []).append)


def found(book, line, column=None):
    row, end = book.row_at(line, 0, column)
    return {name: "|".join(values) for name, values in row.items()}, line[:end]


@pytest.mark.parametrize(
    "data",
    [
        HILLS.encode(),
        HILLS.encode("utf-8-sig"),
        HILLS.encode("utf-16"),
        HILLS.encode("cp1252"),
        HILLS.replace("\n", "\r\n").encode(),
        HILLS.replace("\n", "\r").encode(),
        HILLS.replace("\n", "\n,,\n\n").encode(),
        HILLS.replace("\n", ",,\n").encode(),
        "".join(f",{line}\n" for line in HILLS.splitlines()).encode(),
        HILLS.replace(",Wales", ", Wales ").replace("Hill,", "HILL,").encode(),
        HILLS.replace('"1,345"', "1\u00a0345").encode(),
        f"Our hills,,\n,,\n{HILLS}".encode(),
        f"Our hills, 2026\n{HILLS}".encode(),
        SEMICOLONS.encode(),
        f"sep=;\nHills, by height\n{SEMICOLONS}".encode("cp1252"),
        SEMICOLONS.replace(";", "\t").replace("\t ", "; ").encode("utf-16"),
    ],
)
def test_a_table_is_read_however_it_was_saved(tmp_path, data):
    (tmp_path / "Hills.CSV").write_bytes(data)
    hills = find_book("hills", tmp_path)
    assert hills.index == book(HILLS).index
    assert found(hills, "snowdon?") == ({"hill": "Yr Wyddfa", "height": "1,085", "land": "Wales"}, "snowdon")
    assert found(hills, "smallest", "height")[0]["land"] == "Eire"


@pytest.mark.parametrize(
    ("line", "column", "name", "heard"),
    [
        ("BEN NEVIS is big", None, "Ben Nevis", "BEN NEVIS"),
        ("ben-nevis's top", None, "Ben Nevis", "ben-nevis's"),
        ("wales", "land", "Yr Wyddfa", "wales"),
        ("1345 metres", "height", "Ben Nevis", "1345"),
        ("1,345", "height", "Ben Nevis", "1,345"),
        ("biggest hill", "height", "Ben Nevis", "biggest"),
        ("second largest", "height", "Yr Wyddfa", "second largest"),
        ("3rd smallest", "height", "Ben Nevis", "3rd smallest"),
        ("two smallest", "height", "Slieve Donard and Yr Wyddfa", "two smallest"),
        ("3 largest", "height", "Ben Nevis, Yr Wyddfa and Slieve Donard", "3 largest"),
    ],
)
def test_a_row_is_found_by_name_value_or_rank(line, column, name, heard):
    row, words = found(book(HILLS), line, column)
    assert (row["hill"], words) == (name, heard)


@pytest.mark.parametrize("line", ["ben", "bennevis", "snowdonia", " snowdon", "wales", "largest"])
def test_only_a_whole_name_finds_a_row(line):
    assert book(HILLS).row_at(line, 0) is None


def test_only_the_names_and_a_list_are_cut_at_semicolons():
    rivers = book(
        "River,Other names,Towns (list),Note\nIsis; Thames,Tafwys/Tamesis,Oxford; London,1/2; or so\n"
    )
    assert rivers.columns == ("river", "towns", "note")
    assert found(rivers, "tamesis")[0] == {"river": "Isis", "towns": "Oxford|London", "note": "1/2; or so"}


def test_continental_numbers_are_ranked_and_said_the_british_way():
    hills = book("Hill;Height\nBig;1.234,5\nSmall;99,9\nMiddle;1.000\n")
    assert found(hills, "three largest", "height")[0] == {"hill": "Big, Middle and Small"}
    assert found(hills, "big")[0]["height"] == "1,234.5"


def test_a_word_among_numbers_has_no_rank_and_is_warned_of():
    warnings = []
    hills = book(HILLS + "Misty,unknown,Wales\n", warnings)
    assert warnings == [
        'hills.csv: row 5, column B ("Height (m)"): "unknown" is not a number, so it has no rank'
    ]
    assert found(hills, "smallest", "height")[0]["hill"] == "Slieve Donard"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n", "it is empty"),
        ("Hill,Height\n", "no rows below the headings in row 1"),
        (HILLS + "\nSNOWDON,1,x\n", 'row 6, column A ("Hill"): "SNOWDON" is listed twice; see row 3'),
        (HILLS + ",1,x\n", 'row 5, column A ("Hill"): this row has no name'),
        (HILLS + "???,1,x\n", 'row 5, column A ("Hill"): "???" cannot be a name'),
        (HILLS + "Tor,1,234,x\n", 'row 5, column D: "x" has no heading above it'),
        (HILLS + f"Tor,1,{'x' * 121}\n", 'row 5, column C ("Land"): the cell "xxx'),
        (HILLS + "Tor,1,Россия\n", 'column C ("Land"): the cell has Р (U+0420'),
        (HILLS + "Tor,1,\x1b[31m\n", "a control code"),
        (HILLS + 'Tor,"1,x\nFell,2,y\n', 'row 5: a cell that starts with " must end with one'),
        (HILLS + 'Tor,"1,5",x\n', 'row 2, column B ("Height (m)"): "1,345" and "1,5" in row 5'),
        ("Hill;Height\nTor;1.234\nFell;987\n", 'row 2, column B ("Height"): "1.234" could be either'),
        ('Hill,Height\nTor,1.5\nFell,"2,5"\n', "use the comma differently"),
        (
            "Hill,Area (km),Area (miles)\nTor,1,2\n",
            'row 1, column C: "Area (miles)" and "Area (km)" would both',
        ),
        ("Hill,2024\nTor,1\n", 'row 1, column B: the heading "2024" must start with a letter'),
        (",".join(f"c{n}" for n in range(17)) + "\n" + "x," * 17, "17 columns; the most is 16"),
        ("Word\n" + "w\n" * 50_001, "50,001 rows; the most is 50,000"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_an_error_names_the_row_and_the_column(text, message):
    with pytest.raises(TalkbackError, match="^hills.csv: ") as error:
        book(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04", "choose CSV"), (b"a,b\n" * 1_000_001, "over 4 MB")],
    ids=["xlsx", "huge"],
)
def test_what_is_not_a_table_is_refused(tmp_path, data, cause):
    (tmp_path / "hills.csv").write_bytes(data)
    with pytest.raises(TalkbackError, match=cause):
        find_book("hills", tmp_path)


def test_no_cell_that_is_written_can_be_a_formula_and_all_read_back():
    text = '=Title\nName,Note\na,=1+2\nb, +A1\nc,@SUM(A1)\nd,-2+3\ne,-5\nf,x;=1\ng,"\t=1"\n'
    safe = without_formulas(text)
    cells = [cell for row in csv.reader(io.StringIO(safe)) for cell in row]
    assert [cell for cell in cells if cell[0] in "=+-@\t "] == ["-5"]
    assert book(safe).index == book(text).index
    assert without_formulas(safe) == safe


def test_a_row_of_totals_is_warned_of():
    warnings = []
    book(HILLS + "TOTAL,3280,\n", warnings)
    assert len(warnings) == 1 and 'row 5, column A ("Hill"): a total is read' in warnings[0]
