"""CSV as people save it, and what is said about CSV that cannot be a book."""

import csv
import io

import pytest

from talkback.character.books.reader import find_book, make_book, with_book_name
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
Ben Nevis;1 345;Scotland
"Yr Wyddfa; Snowdon";1 085;Wales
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
        HILLS.replace("Land\n", "Land\n,metres,\n").encode(),
        HILLS.replace("Land\n", "Land\n(name),(m),\n").encode(),
        f"{HILLS},Source: our own survey,\n".encode(),
        f"{HILLS}\nSource:,The survey\n* to the nearest metre\n".encode(),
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
    [(b"PK\x03\x04", "not an Excel workbook"), (b"a,b\n" * 1_000_001, "over 4 MB")],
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


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (",Size\nCat,3\nDog,5\n", ("name", "size")),
        (",Size,Says\nCat,3,purr\nDog,5,woof\n", ("name", "size", "says")),
        (",Size\n,kg\nCat,3\nDog,5\n", ("name", "size")),
        (",Says\nCat,purr\nDog,woof\n", ("name", "says")),
        ("Our pets\n\n,,Size,Says\n,Cat,3,purr\n,Dog,5,woof\n", ("name", "size", "says")),
        (",Our pets\nPet,Size\nCat,3\nDog,5\n", ("pet", "size")),
        ("No.,Pet,Size\n1,Cat,3\n2,Dog,5\n", ("pet", "no", "size")),
        (
            "Timestamp,Pet,Size\n2024/01/02 10:11:12,Cat,3\n2024/01/02 10:11:12,Dog,5\n",
            ("pet", "timestamp", "size"),
        ),
        ("#,Pet,Size\n1.,Cat,3\n2.,Dog,5\n", ("pet", "number", "size")),
        (",Pet,Size\n0,Cat,3\n1,Dog,5\n", ("pet", "number", "size")),
    ],
)
def test_the_names_are_found_whatever_stands_above_or_before_them(text, columns):
    pets = book(text)
    assert (pets.columns, pets.row_count) == (columns, 2)
    assert found(pets, "cat")[0][columns[0]] == "Cat"
    assert pets.row_at("1", 0) is None


def test_numbers_that_mean_something_still_find_their_rows():
    assert found(book("Number,French\n1,un\n2,deux\n"), "2")[0]["french"] == "deux"
    assert found(book("Year,Event\n1066,Hastings\n1666,Fire\n"), "1666")[0]["event"] == "Fire"


def test_a_line_that_may_be_no_note_is_not_left_out_in_silence():
    warnings = []
    assert book(HILLS + ",,Wales\n", warnings).row_count == 3
    assert warnings == ['hills.csv: row 5, column C ("Land"): "Wales" is taken for a note, and left out']


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("20°C", "20 degrees C"),
        ("45°", "45 degrees"),
        ("5 m²", "5 sq m"),
        ("2cm³", "2 cubic cm"),
        ("½", "1/2"),
        ("1¾ cups", "1 3/4 cups"),
        ("€3", "3 euros"),
        ("1 €", "1 euro"),
        ("€2.5 million", "2.5 million euros"),
        ("6 × 10²³", "6 x 10^23"),
        ("H₂O", "H2O"),
    ],
)
def test_symbols_are_spelt_plainly(cell, said):
    assert found(book(f"Thing,Size\nit,{cell}\n"), "it")[0]["size"] == said


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("name", ["Zoë", "Müller", "Hélène"])
def test_an_old_encoding_is_never_misread_in_silence(tmp_path, encoding, name):
    (tmp_path / "pals.csv").write_bytes(f"Name,Age\r{name},9\r".encode(encoding))
    said = []
    try:
        find_book("pals", tmp_path, said.append)
    except TalkbackError as error:
        said.append(str(error))
    assert "it was read as" in said[0] and f'which gives "{name[0]}' in said[0]


@pytest.mark.parametrize(
    ("file", "written", "stored"),
    [
        ("my_pets.csv", "<my_pets", "<mypets"),
        ("my_pets.csv", "<mypets", "<mypets"),
        ("my-pets.csv", "<my pets", "<mypets"),
        ("Class 5 pets.csv", "<Class 5 pets.csv dog/cat", "<class5pets dog/cat"),
        ("pets (1).csv", "<pets (1)", "<pets1"),
        ("pets (1).csv", "<pets", "<pets"),
        ("5B.csv", "<5B", "<book5b"),
        ("pets.csv", "<PETS dog", "<PETS dog"),
    ],
)
def test_a_file_may_have_any_name(tmp_path, file, written, stored):
    (tmp_path / file).write_text(HILLS, encoding="utf-8")
    assert with_book_name(written, tmp_path) == stored
    assert find_book(stored[1:].split()[0].lower(), tmp_path).row_count == 3


def test_files_that_could_be_taken_for_each_other_are_named(tmp_path):
    for file in ("my_pets.csv", "my pets.csv", "cats.csv", "cats (1).csv"):
        (tmp_path / file).write_text(HILLS, encoding="utf-8")
    with pytest.raises(TalkbackError, match="my pets.csv and my_pets.csv could both be"):
        find_book("mypets", tmp_path)
    warnings = []
    find_book("cats", tmp_path, warnings.append)
    assert warnings[0].startswith("cats.csv is read, and not cats (1).csv")
