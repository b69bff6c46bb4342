"""Reads one cell as an amount of something, such as "£1.20", "67 million" or "5 ft 11 in"."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from talkback.character.books.units import in_base_units, spelt

# What a word may mean, where that depends on the rest of its column.
TWO_FACED = {
    "m": ("metre", "million", "minute"),
    "k": ("thousand", "km", "kelvin"),
    "c": ("celsius", "cent", "eurocent"),
    "cent": ("cent", "eurocent"),
    "pound": ("gbp", "lb"),
    "st": ("th", "stone"),
}
_POWERS = {
    "hundred": 2,
    "thousand": 3,
    "million": 6,
    "mn": 6,
    "billion": 9,
    "bn": 9,
    "b": 9,
    "trillion": 12,
    "tn": 12,
}
_SCALES = {word: Decimal(10) ** power for word, power in _POWERS.items()} | {"dozen": Decimal(12)}
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_IN_WORDS = {word: str(size) for size, word in enumerate(_COUNTING.split())} | {
    "none": "0",
    "nil": "0",
    "free": "0",
}

_DECIMAL = r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_TERM = re.compile(
    r"(?P<minus>- ?|minus )?\+?(?P<money>[£$]|(?:GBP|USD|EUR|US\$) ?)? ?(?P<minus_too>-)?"
    r"(?:(?:(?P<whole>\d+) )?(?P<over>[1-9]\d?\d?)/(?P<under>[1-9]\d?\d?)"
    rf"|(?P<decimal>{_DECIMAL})(?:(?:[eE]| ?[x*] ?10\^)(?P<power>[+-]?\d{{1,3}}))?)"
    r" ?(?P<words>[A-Za-z%£$][A-Za-z%/. ]*(?:(?<=m)[23]|\^[23])?)?"
)
_ROUGHLY = re.compile(
    r"(?:about|around|approx\.?|approximately|roughly|nearly|circa|ca?\.?|~) ?", re.IGNORECASE
)
_AT_LEAST = re.compile(r"(?:over |more than |at least |>=? ?)(.*)|(.*\d)\+(.*)", re.IGNORECASE)
_AT_MOST = re.compile(r"(?:under |less than |up to |<=? ?)(.*)", re.IGNORECASE)
_RANGE = re.compile(r"(.*?[0-9A-Za-z])(?: ?- ?| to )(.+)")
_FEET_AND_INCHES = re.compile(r"""(\d+) ?'(?: ?(\d\d?)(?:"|'')?)?""")
_NEXT_TERM = re.compile(
    r"(?<=[A-Za-z])(?<!GBP|USD|EUR| to)(?<![ \d]x)(?<!minus),? (?:and )?(?=\d)|(?<=\d[hm])(?=\d\d)"
)
# Under these words a bigger number is a smaller thing, or the number is not all of it.
_MISLEADING = re.compile(r"\b(?:bce?|b\.c|below|under|minus|less|and|half|or|[ap]\.?m)\b", re.IGNORECASE)
_ENDLESS = Decimal("Infinity")


class Quantity(NamedTuple):
    """It lies from `low` to `high`, which for most are the same."""

    low: Decimal
    high: Decimal
    unit: str


def quantity_in(cell: str, meanings: Mapping[str, str]) -> Quantity | None:
    """Its numbers are written the British way. `meanings` settles each word that is TWO_FACED."""
    if roughly := _ROUGHLY.match(cell):
        # "C5" is a name, and "c.5" a guess.
        cell = cell if cell.startswith("C") and cell[1:2].isdigit() else cell[roughly.end() :]
    if feet := _FEET_AND_INCHES.fullmatch(cell):
        cell = f"{feet[1]} ft {feet[2] or 0} in"
    if exact := _sum(re.sub('(?<=[0-9])"$', " in", _IN_WORDS.get(cell.lower(), cell)), meanings):
        return exact
    if (bound := _AT_LEAST.fullmatch(cell)) and (least := _sum("".join(bound.groups("")), meanings)):
        return least._replace(high=_ENDLESS)
    if (bound := _AT_MOST.fullmatch(cell)) and (most := _sum(bound[1], meanings)):
        return most._replace(low=-_ENDLESS)
    return _range(cell, meanings)


def _range(cell: str, meanings: Mapping[str, str]) -> Quantity | None:
    if not (ends := _RANGE.fullmatch(cell)) or not (last := _TERM.fullmatch(ends[2])):
        return None
    # In "2-3 million" the words belong to both ends, and in "£2-3" the sign does.
    low = _term(ends[1] + (last["words"] or "") * ends[1][-1].isdigit(), meanings)
    high = _term(ends[2], meanings)
    if low and high and high.unit in ("", low.unit) and low.low <= high.high:
        return low._replace(high=high.high)
    return None


def _sum(cell: str, meanings: Mapping[str, str]) -> Quantity | None:
    """One term, or several of a kind, as in "2 lb 4 oz"."""
    first, *others = (_term(text, meanings) for text in _NEXT_TERM.split(cell))
    if not first or not others:
        return first
    total, kind = in_base_units(first.low, first.unit)
    for term in others:
        if not term or first.low < 0:
            return None
        size, unit = in_base_units(term.low, term.unit)
        if unit != kind or term.unit == first.unit:
            return None
        total += size
    return Quantity(total, total, kind)


def _term(text: str, meanings: Mapping[str, str]) -> Quantity | None:
    if not (term := _TERM.fullmatch(text)) or _MISLEADING.search(term["words"] or ""):
        return None
    if term["decimal"]:
        size = Decimal(f"{term['decimal'].replace(',', '')}e{term['power'] or 0}")
    elif int(term["over"]) > int(term["under"]):
        return None  # 25/12 is more likely to be a date.
    else:
        size = int(term["whole"] or 0) + Decimal(term["over"]) / Decimal(term["under"])
    words = [meanings.get(word.lower(), word) for word in map(spelt, (term["words"] or "").split())]
    while words and words[0].lower() in _SCALES:
        size *= _SCALES[words.pop(0).lower()]
    if term["money"]:
        words.insert(0, spelt(term["money"].strip()))
    size *= -1 if term["minus"] or term["minus_too"] else 1
    return Quantity(size, size, " ".join(words))
