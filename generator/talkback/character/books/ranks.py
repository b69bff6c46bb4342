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


def ranked(largest_first: Sequence[Row], names: str) -> Iterator[tuple[str, Row]]:
    """Each phrase with its row. The row for "three largest" has only a name, which lists the three."""
    for superlatives, rows in ((("largest", "biggest"), largest_first), (("smallest",), largest_first[::-1])):
        for before, row in _places(rows, names):
            for superlative in superlatives:
                yield f"{before} {superlative}".strip(), row


def _places(rows: Sequence[Row], names: str) -> Iterator[tuple[str, Row]]:
    yield "", rows[0]
    for place, (ordinal, row) in enumerate(zip(_ORDINALS.split(), rows, strict=False), 1):
        yield ordinal, row
        yield f"{place}{_ENDINGS.get(place, 'th')}", row
    for count, word in enumerate(_COUNTS.split()[: len(rows) - 1], 2):
        *others, last = (row[names][0] for row in rows[:count])
        listed = f"{', '.join(others)} and {last}"
        # Even with no room for the names it has a row, or "ten largest" would be answered as "largest".
        together = {names: (listed if len(listed) <= MAX_CELL else f"too many to say, from {others[0]} on",)}
        yield word, together
        yield str(count), together
