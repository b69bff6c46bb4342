"""The phrases, such as "fifth largest" and "three smallest", by which a column of numbers finds rows."""

from collections.abc import Iterator, Sequence

from talkback.character.books.book import Row
from talkback.character.books.limits import MAX_CELL

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_COUNTS = "two three four five six seven eight nine ten"
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def ranked(largest_first: Sequence[Sequence[Row]], names: str) -> Iterator[tuple[str, Row]]:
    """Each phrase with its row. Rows of equal size are given together, and share their places."""
    for superlatives, ties in ((("largest", "biggest"), largest_first), (("smallest",), largest_first[::-1])):
        for before, row in _places(ties, names):
            for superlative in superlatives:
                yield f"{before} {superlative}".strip(), row


def _places(ties: Sequence[Sequence[Row]], names: str) -> Iterator[tuple[str, Row]]:
    yield "", _together(ties[0], names)
    places = (number for number, tie in enumerate(ties) for _ in tie)
    for place, (ordinal, number) in enumerate(zip(_ORDINALS.split(), places, strict=False), 1):
        row = _together(ties[number], names)
        yield ordinal, row
        yield f"{place}{_ENDINGS.get(place, 'th')}", row
        for word in _COUNTS.split()[place - 2 : place - 1] if place > 1 else ():
            row = {names: _listed([each for tie in ties[: number + 1] for each in tie], names)}
            yield word, row
            yield str(place), row


def _together(rows: Sequence[Row], names: str) -> Row:
    """A row that names them all, with the cells in which they agree."""
    if len(rows) == 1:
        return rows[0]
    shared = {
        column: cell for column, cell in rows[0].items() if all(row.get(column) == cell for row in rows)
    }
    return {names: _listed(rows, names)} | shared


def _listed(rows: Sequence[Row], names: str) -> tuple[str, ...]:
    *others, last = (row[names][0] for row in rows)
    listed = f"{', '.join(others)} and {last}"
    # Even with no room for the names it has a row, or "ten largest" would be answered as "largest".
    return (listed if len(listed) <= MAX_CELL else f"too many to say, from {others[0]} on",)
