import pytest

from talkback.character.books.reader import make_book
from talkback.host.errors import TalkbackError

ROADS = """From,To,Road,Km
Ash,Bay; The Bay,A1,10
bay,Cove,A1,10
Cove,Dale End,B2,5.5
Ash,Dale End,Long Lane,40
Isle,Jetty,Causeway,1
"""


def route(text, line):
    found = make_book("roads", text, "roads.csv").row_at(line, 0)
    return found and {name: "|".join(values) for name, values in found[0].items()}


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("ash to dale end", {"way": "A1 to Cove, then B2", "km": "25.5"}),
        ("Dale End to the Bay?", {"way": "B2 to Cove, then A1", "km": "15.5"}),
        ("cove to ash", {"way": "A1", "km": "20"}),
        ("ash to isle", {"town": "Ash", "near": "Bay|Dale End"}),
        ("nowhere to ash", None),
    ],
)
def test_the_shortest_route_is_found(line, row):
    assert route(ROADS, line) == row


def chain(towns):
    return "From,To,Road,Miles\n" + "".join(f"Town{n},Town{n + 1},Road{n},1\n" for n in range(towns - 1))


def test_a_way_too_long_to_say_stops_at_a_town():
    way = route(chain(60), "town0 to town59")["way"]
    assert way.endswith("Road5 to Town6, then ask again") and len(way) <= 120


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROADS + "Cove,Bay,A1,3\n", r'row 7, column C \("Road"\): this road is listed twice; see row 3'),
        (ROADS + "Cove,Fen,A3,far\n", r'row 7, column D \("Km"\): the road\'s length must be a number'),
        (ROADS + "Cove,cove,A3,1\n", "row 7, column B .* both starts and ends"),
        (ROADS + "Cove,,A3,1\n", "row 7, column B .* the town has no name"),
        (ROADS + "Cove; Ash,Fen,A3,1\n", 'row 7, column A .* "Ash" is already the name of another town'),
        (chain(61), "row 61, .* 60 towns at most"),
    ],
    ids=range(6),
)
def test_a_wrong_road_is_refused_at_its_place(text, message):
    with pytest.raises(TalkbackError, match=message):
        route(text, "")
