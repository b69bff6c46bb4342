"""Makes the index of a table of roads. Every route is worked out here, so the BBC only looks one up."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from talkback.character.books import limits
from talkback.character.books.book import Row, key_of
from talkback.character.books.columns import Column, can_name_a_row, checked_names
from talkback.character.books.facts import Index
from talkback.character.books.numbers import UnrankableError, numbers_in
from talkback.character.books.table import Line, Table
from talkback.character.fields import quoted
from talkback.character.text import cut

_NAMES, _WAY, _NEAR = "town", "way", "near"
_FROM, _TO, _ROAD = "from", "to", "road"
_UNFINISHED = ", then ask again"


@dataclass(frozen=True, order=True)
class _Road:
    length: Decimal
    to: str
    name: str


def is_road_table(columns: list[Column]) -> bool:
    """Its headings are from, to, road, and one more for the length."""
    return len(columns) == 4 and {_FROM, _TO, _ROAD} < {column.name for column in columns}


def index_roads(table: Table, columns: list[Column]) -> tuple[list[str], Index]:
    """A row for each town, and one called "A to B" for each route. Roads go both ways."""
    by_name = {column.name: column for column in columns}
    (length,) = (column for column in columns if column.name not in (_FROM, _TO, _ROAD))
    towns, roads = _read_roads(table, by_name, length)
    index: Index = {}
    for start, start_names in towns.items():
        near = tuple(dict.fromkeys(road.to for road in sorted(roads[start])))
        index |= {(_NAMES, key): {_NAMES: (start,), _NEAR: near} for key in start_names}
        for route in _routes_from(start, roads):
            distance = f"{sum(road.length for road in route):,f}"
            row: Row = {_WAY: (_directions(route),), length.name: (distance,)}
            for key in (f"{first} to {last}" for first in start_names for last in towns[route[-1].to]):
                if can_name_a_row(key):
                    index[_NAMES, key] = row
    return [_NAMES, _WAY, length.name, _NEAR], index


def _read_roads(
    table: Table, columns: dict[str, Column], length: Column
) -> tuple[dict[str, list[str]], dict[str, list[_Road]]]:
    """Each town's keys, and the roads out of it."""
    if length.name in (_NAMES, _WAY, _NEAR):
        raise table.error(table.header, length.place, "give the roads' lengths a heading such as Miles")
    cells = {line: values[0] for line in table.rows if (values := length.values(table, line))}
    lengths = _lengths(table, length, cells)
    known: dict[str, str] = {}
    roads: dict[str, list[_Road]] = defaultdict(list)
    listed: dict[tuple[frozenset[str], str], Line] = {}
    for line in table.rows:
        start, end = (_town(table, line, columns[name], known) for name in (_FROM, _TO))
        name = columns[_ROAD].values(table, line)
        if not name:
            raise table.error(line, columns[_ROAD].place, "the road has no name")
        if line not in lengths or lengths[line] <= 0:
            raise table.error(line, length.place, "the road's length must be a number above 0")
        if start == end:
            raise table.error(line, columns[_TO].place, f"the road both starts and ends at {quoted(start)}")
        if (earlier := listed.setdefault((frozenset((start, end)), name[0]), line)) is not line:
            raise table.error(
                line, columns[_ROAD].place, f"this road is listed twice; see row {earlier.number}"
            )
        roads[start].append(_Road(lengths[line], end, name[0]))
        roads[end].append(_Road(lengths[line], start, name[0]))
        if len(roads) > limits.MAX_TOWNS:
            raise table.error(
                line, columns[_TO].place, f"a book holds the routes of {limits.MAX_TOWNS} towns at most"
            )
    return {town: [key for key in known if known[key] == town] for town in roads}, roads


def _lengths(table: Table, column: Column, cells: dict[Line, str]) -> dict[Line, Decimal]:
    """They are added up and said with no unit, so all must have the same."""
    rule = "the road's length must be a number, in the same unit as the others"
    try:
        numbers = numbers_in(cells, column.unit or column.name, table.delimiter)
    except UnrankableError as error:
        raise table.error(error.line, column.place, f"{rule}: {error}") from None
    if len(units := {number.unit.lower(): line for line, number in numbers.items() if number.unit}) > 1:
        raise table.error([*units.values()][1], column.place, rule)
    return {line: number.written for line, number in numbers.items()}


def _town(table: Table, line: Line, column: Column, known: dict[str, str]) -> str:
    """The town as it was first spelt. Notes its names in `known`."""
    names = checked_names(table, line, Column(column.place, column.name, ";"))
    if not names:
        raise table.error(line, column.place, "the town has no name")
    town = known.get(key_of(names[0]), names[0])
    for name in names:
        if known.setdefault(key_of(name), town) != town:
            raise table.error(line, column.place, f"{quoted(name)} is already the name of another town")
    if len(known) > 2 * limits.MAX_TOWNS:
        raise table.error(line, column.place, f"the towns have more than {2 * limits.MAX_TOWNS} names in all")
    return town


def _routes_from(start: str, roads: dict[str, list[_Road]]) -> Iterator[tuple[_Road, ...]]:
    """The shortest to each town that can be reached."""
    reached = {start}
    waiting: list[tuple[Decimal, tuple[_Road, ...]]] = sorted((road.length, (road,)) for road in roads[start])
    while waiting:
        cost, route = heapq.heappop(waiting)
        if route[-1].to in reached:
            continue
        reached.add(route[-1].to)
        yield route
        for road in roads[route[-1].to]:
            if road.to not in reached:
                heapq.heappush(waiting, (cost + road.length, (*route, road)))


def _directions(route: tuple[_Road, ...]) -> str:
    """Such as "A21 to London, then A1". The last town is left out, since it was asked for."""
    *legs, last = ([*stretch][-1] for _, stretch in groupby(route, lambda road: road.name))
    stretches = [f"{leg.name} to {leg.to}" for leg in legs]
    way = ", ".join([*stretches, f"then {last.name}" if legs else last.name])
    while len(way) > limits.MAX_CELL and stretches:
        way = ", ".join(stretches) + _UNFINISHED
        stretches.pop()
    return cut(way, limits.MAX_CELL)
