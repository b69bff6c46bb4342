"""A column is ranked rightly, or the book names the cell that stops that."""

import csv
import io
import random

import pytest

from talkback.character.books.reader import make_book

PLACES = ["smallest", "second smallest", "third smallest", "fourth smallest", "fifth smallest"]


def book(rows, heading="Size", delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([("Name", heading), *rows])
    return make_book("things", out.getvalue(), "things.csv")


def named(cells):
    return [(f"thing{number}", cell) for number, cell in enumerate(cells.split("|"))]


def answer(things, phrase):
    return things.index["size", phrase]["name"][0]


@pytest.mark.parametrize(
    "rising",
    [
        "50p|£1.20|£8",
        "free|99 pence|2 pounds|£1,200|£1.5m",
        "50c|$5.00|$12.00|$2k",
        "80 cents|€3|12,50 €",
        "-£5|£0.50|GBP 3",
        "800,000|67 million|1.4 billion",
        "90,000|2.5m|1bn",
        "two|7|2 dozen",
        "753 BC|55 BC|AD 43|1066",
        "10,000 B.C.|c. 2500 BCE|79 CE",
        "6 months|1 year|12 years",
        "45 secs|2 min|1h 30m|3 days|2 weeks",
        "20 mg|500 g|2 KG|1.5 tonnes",
        "9 oz|2 lb 4 oz|3 pounds|2 st",
        "8 mm|95cm|1.2m|3 km|2 miles",
        '11"|4 ft 11 in|5\'2"|6 feet',
        "500 ml|1 pint|1 litre",
        "30 km/h|25 mph|20 m/s",
        "−5°C|40°F|20 °C",
        "900 cm²|5 m²|1 acre|2 sq km",
        "900 KB|2 MB|1 GB",
        "1.5e-3|42|3.3 × 10²³|6.42E+23|5.97E+24",
        "¼|½|0.6|1½",
        "9%|12.5%|100 %",
        "1 leg|4 legs|100 legs",
        "1 person|3 people",
        "2 million years ago|66 million years ago",
        "1st|2nd|3rd|11th",
        "under 2|3-5 |about 8|10 to 12|20+",
        "2-3 kg|4 kg|5000 g",
        "1999-12-31|2024-01-02|2024-02-01",
        "2024-01-02T09:00:00|2024-01-02 10:30",
        "25/12/2019|02/01/2020|01/02/2020",
        "12/25/2019|01/02/2020|02/01/2020",
        "31.12.2019|1.1.2020",
        "14 October 1066|1666|July 20th, 1969|Sept 2001|Mon 5 Mar 2024",
        "3 March|1 April|25 Dec",
        "Jan|March|Dec",
        "none|two|ten",
        "12/2020|1/2021",
        "9am|11:30 am|12pm|1.15pm",
        "0:59.5|1:05|12:00",
        "99,9|1.234,5|2.000.000",
    ],
)
def test_quantities_are_ranked_as_people_mean_them(rising):
    rows = named(rising)
    things = book(random.Random(1).sample(rows, len(rows)))
    assert things.unranked == {}
    assert [answer(things, place) for place in PLACES[: len(rows)]] == [name for name, _ in rows]


@pytest.mark.parametrize(
    ("cells", "culprit"),
    [
        ("3|5|lots", "lots"),
        ("£5|£7|$6", "$6"),
        ("£1.20|50|£8", "50"),
        ("2 kg|3 kg|5 km", "5 km"),
        ("1.5m|120|1.4m", "120"),
        ("800m|5k", "800m"),
        ("2 cats|3 dogs", "3 dogs"),
        ("01/02/2024|02/01/2024", "01/02/2024"),
        ("13/01/2024|01/13/2024|14/01/2024", "01/13/2024"),
        ("25/12/99|25/12/05", "25/12/99"),
        ("1/1|25/12", "25/12"),
        ("5-10|7|20", "7"),
        ("1,345|1,5|2", "1,345"),
        ("1:30|1:02:03", "1:02:03"),
        ("5th century BC|1st century BC", "5th century BC"),
        ("3|4|#DIV/0!", "#DIV/0!"),
    ],
)
def test_a_column_in_doubt_has_no_ranks_and_its_cell_is_named(cells, culprit):
    things = book(named(cells))
    assert ("size", "largest") not in things.index
    row = cells.split("|").index(culprit) + 2
    assert things.unranked["size"].startswith(f'things.csv: row {row}, column B ("Size")')
    assert f'"{culprit}"' in things.unranked["size"]


@pytest.mark.parametrize("cells", ["1.234|987", "1,345|850"])
def test_semicolons_put_a_thousand_in_doubt(cells):
    assert "could be read in two ways" in book(named(cells), delimiter=";").unranked["size"]


def test_a_bare_number_has_its_headings_unit():
    assert answer(book(named("2|150 cm"), "Size (m)"), "largest") == "thing0"
    assert answer(book([("", "kg"), *named("2|150 g")]), "largest") == "thing0"
    assert answer(book(named("1400|1.2 billion"), "Size (millions)"), "largest") == "thing0"


@pytest.mark.parametrize("heading", ["Size (BC)", "Size (B.C.E.)"])
@pytest.mark.parametrize("years", ["753|55", "2,500|c. 800|AD 43"])
def test_years_under_a_heading_of_bc_count_backwards(heading, years):
    things = book(named(years), heading)
    assert answer(things, "smallest") == "thing0"
    assert things.index["size", "smallest"]["size"] == (years.partition("|")[0],)


@pytest.mark.parametrize("name", ["Sum", "TOTAL:", "Grand total", "Average", "Total for the class", "All"])
def test_a_total_can_be_asked_for_but_has_no_rank(name):
    things = book([*named("1|2|5"), (name, "8")])
    assert answer(things, "largest") == "thing2"
    assert things.row_at(name, 0)[0]["size"] == ("8",)


@pytest.mark.parametrize("last", [("World", "8"), ("Total pets", "9")])
def test_what_may_be_a_total_stops_the_ranks(last):
    assert "looks like a total" in book([*named("1|2|5"), last]).unranked["size"]


def test_a_total_may_stand_under_the_rows_numbers():
    things = make_book("things", "No.,Name,Size\n1,a,1\n2,b,2\nTotal,,3\n", "things.csv")
    assert answer(things, "largest") == "b"


def test_an_unknown_number_only_loses_its_own_rank():
    things = book(named("3|unknown|5|"))
    assert answer(things, "smallest") == "thing0"
    assert '"unknown" is not a number, so its row has no rank' in things.unranked["size"]


def test_equals_share_their_place():
    things = book(named("1 ft|12 in|3 in|2 ft"))
    assert answer(things, "second largest") == answer(things, "3rd largest") == "thing0 and thing1"
    assert answer(things, "two largest") == "thing3, thing0 and thing1"


def test_words_are_no_fault():
    assert book(named("big|small|like R2D2")).unranked == {}
