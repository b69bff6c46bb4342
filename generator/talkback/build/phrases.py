"""Chooses the phrases that make a set of texts shortest, when each phrase can be written as one code.

A phrase costs its own spelling, in which shorter phrases count as one code too. The search takes each
candidate in and out in turn. It tolerates small losses at first, and sets a price on a code that rises
while too many are in use.
"""

from collections import Counter
from collections.abc import Collection, Sequence

_LONGEST_PHRASE = 30
_TOLERANCES = (1.5, 1.5, 1.2, 1.2, 1.0, 1.0, 0.8, 0.8, 0.6, 0.6, 0.4, 0.4, 0.2, 0.0)
_PRICE_OF_ONE_TOO_MANY = 0.1
_FIRST_PRICE = 0.5
_OVERLONG_PENALTY = 2  # For each code of a spelling past the limit.
_DRIFT = 1.5  # How far a candidate's worth is likely to move in one round.


def choose_phrases(texts: Sequence[tuple[str, float]], most: int, longest_spelling: int) -> list[str]:
    """Each text comes with what one of its bytes costs, where one of a spelling costs 1."""
    search = _Search(texts, longest_spelling)
    margins = dict.fromkeys(search.candidates, 0.0)
    for tolerance in _TOLERANCES:
        for phrase in margins:
            margins[phrase] -= _DRIFT
            if margins[phrase] < tolerance:
                price = max(0, _FIRST_PRICE + (len(search.chosen) - most) * _PRICE_OF_ONE_TOO_MANY)
                growth, lengths = search.try_flipping(phrase)
                margins[phrase] = growth + (-price if phrase in search.chosen else price)
                if margins[phrase] < tolerance:
                    search.flip(phrase, lengths)
    # Dropping one can make another's spelling too long.
    while surplus := search.overlong() or (
        search.least_useful(margins) if len(search.chosen) > most else None
    ):
        search.flip(surplus, search.try_flipping(surplus)[1])
    return sorted(search.chosen)


def spelling(text: str, phrases: Collection[str]) -> list[str]:
    """The fewest phrases and single characters that make up the text."""
    best: list[list[str]] = [[]]
    for end in range(1, len(text) + 1):
        starts = (at for at in range(max(0, end - _LONGEST_PHRASE), end - 1) if text[at:end] in phrases)
        start = min((*starts, end - 1), key=lambda at: len(best[at]))
        best.append([*best[start], text[start:end]])
    return best[-1]


def _repeats(texts: Sequence[str], longest_spelling: int) -> list[str]:
    """Those that could pay for themselves, less any that only ever occur inside one longer repeat."""
    counts: dict[str, int] = {}
    places = [(text, at) for text in texts for at in range(len(text))]
    for length in range(2, _LONGEST_PHRASE + 1):
        found = Counter(text[at : at + length] for text, at in places if at + length <= len(text))
        places = [(text, at) for text, at in places if found[text[at : at + length]] > 1]
        counts |= {phrase: count for phrase, count in found.items() if count > 1}
    implied = {part for each, n in counts.items() for part in (each[1:], each[:-1]) if counts.get(part) == n}
    useful = [each for each, n in counts.items() if each not in implied and n * (len(each) - 1) > len(each)]
    for each in tuple(useful):  # Without its pieces, a long one could not be spelt.
        useful += (
            each[at : at + longest_spelling]
            for at in range(0, len(each) - longest_spelling, longest_spelling)
        )
    return sorted(dict.fromkeys(useful), key=lambda each: -counts[each] * (len(each) - 1))


class _Search:
    """An item is a text or a candidate, by its index. `lengths` holds each one's length in codes."""

    def __init__(self, weighted: Sequence[tuple[str, float]], longest_spelling: int) -> None:
        texts = [text for text, _ in weighted]
        repeats = _repeats(texts, longest_spelling)
        self.candidates = {phrase: item for item, phrase in enumerate(repeats, len(texts))}
        self.chosen: set[str] = set()
        self.longest_spelling, self.text_count = longest_spelling, len(texts)
        self.weights = [weight for _, weight in weighted] + [0] * len(self.candidates)
        self.lengths = [len(each) for each in (*texts, *self.candidates)]
        # For each place in each item, the starts of the chosen phrases that end there.
        self.starts: list[list[list[int]]] = [[[] for _ in range(length)] for length in self.lengths]
        self.places: dict[str, list[tuple[int, int]]] = {phrase: [] for phrase in self.candidates}
        prefixes = {phrase[:end] for phrase in self.candidates for end in range(len(phrase) + 1)}
        for item, text in enumerate((*texts, *self.candidates)):
            for start in range(len(text)):
                end = start + 2
                while end <= len(text) and (phrase := text[start:end]) in prefixes:
                    if self.candidates.get(phrase, item) != item:
                        self.places[phrase].append((item, start))
                    end += 1

    def try_flipping(self, phrase: str) -> tuple[float, dict[int, int]]:
        """How much the whole would grow if this were taken in or out, and the lengths that would change."""
        is_chosen, own = phrase in self.chosen, self.candidates[phrase]
        places = [place for place in self.places[phrase] if self.weights[place[0]]]
        self._mark(phrase, places, not is_chosen)
        lengths = {item: self._length(item) for item in dict(places)}
        self._mark(phrase, places, is_chosen)
        growth = sum((length - self.lengths[item]) * self.weights[item] for item, length in lengths.items())
        lengths[own] = self._length(own)
        return growth + (-lengths[own] if is_chosen else lengths[own]), lengths

    def flip(self, phrase: str, lengths: dict[int, int]) -> None:
        self.chosen ^= {phrase}
        self.weights[self.candidates[phrase]] = int(phrase in self.chosen)
        self._mark(phrase, self.places[phrase], phrase in self.chosen)
        for item, length in lengths.items():
            self.lengths[item] = length

    def overlong(self) -> str | None:
        lengths = ((phrase, self.lengths[self.candidates[phrase]]) for phrase in sorted(self.chosen))
        return next((phrase for phrase, length in lengths if length > self.longest_spelling), None)

    def least_useful(self, margins: dict[str, float]) -> str:
        likely = sorted(sorted(self.chosen), key=margins.__getitem__)[: len(self.chosen) // 4 + 1]
        return min(likely, key=lambda phrase: self.try_flipping(phrase)[0])

    def _mark(self, phrase: str, places: Sequence[tuple[int, int]], is_chosen: bool) -> None:
        change, last = list.append if is_chosen else list.remove, len(phrase) - 1
        for item, start in places:
            change(self.starts[item][start + last], start)

    def _length(self, item: int) -> int:
        best, length = [0], 0
        for starts in self.starts[item]:
            for start in starts:
                if best[start] < length:
                    length = best[start]
            length += 1
            best.append(length)
        excess = length - self.longest_spelling
        return length + _OVERLONG_PENALTY * excess if excess > 0 and item >= self.text_count else length
