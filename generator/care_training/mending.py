"""Nudges a fitted model's whole numbers, judging each change by the verdicts that the BBC would give.

Regression knows nothing of rounding, of clauses, or of the lines that must come out right.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from corpus import Example, Label, everyday_words, spellings, words_by_kind
from fitting import PATTERN_PLACES, PLACES_FOR_MENDING, places, unlisted_uses
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from word_table import best_table

from talkback.character.care import Concern, words
from talkback.character.care.model import Model, Pattern, counted, patterns_in, stretches
from talkback.character.care.words import Entry

_RIGHT = {Label.SERIOUS: Concern.SERIOUS, Label.SAD: Concern.SAD}
_COSTS = {Label.ORDINARY: 2, Label.PLAYFUL: 1, Label.SAD: 1, Label.SERIOUS: 1}
_MOST_TABLES, _MOST_ROUNDS = 8, 25
_LEAST_GAIN = 0.4  # A smaller one is likely to be chance.
_DANGER, _SADNESS = 0, 1


class Demand(NamedTuple):
    text: str
    least: Concern
    most: Concern
    cost: float
    guaranteed: bool


class Move(NamedTuple):
    change: float  # In the loss.
    number: int  # The feature's.
    side: int
    step: int


def polished(
    model: Model, entries: dict[str, Entry], examples: list[Example]
) -> tuple[Model, dict[str, Entry]]:
    """With every weight moved a little, where that helps."""
    search = _Search(model, entries, _line_demands(examples), PATTERN_PLACES - PLACES_FOR_MENDING)
    search.mend()
    search.polish()
    search.polish()
    search.mend()
    return search.result(unlisted_uses(examples, entries))


def mended(model: Model, entries: dict[str, Entry], examples: list[Example]) -> Model:
    """With every guaranteed line and every everyday word right, at least cost to the other lines."""
    demands = _line_demands(examples) + _word_demands(entries)
    uses = unlisted_uses(examples, entries)
    for _ in range(_MOST_TABLES):
        search = _Search(model, entries, demands, PATTERN_PLACES)
        search.mend()
        model, entries = search.result(uses)
        wrong = [
            each.text
            for each in demands
            if each.guaranteed and not each.least <= model.judge(each.text) <= each.most
        ]
        if not wrong:
            return model
        uses |= {word: uses[word] * 10 for text in wrong for word in spellings(text) if word in uses}
        # The lines may need a pattern of their own, so the weakest gives up its place.
        weakest, _ = min(model.danger.items(), key=lambda each: abs(each[1]))
        model = replace(model, danger={one: weight for one, weight in model.danger.items() if one != weakest})
    raise SystemExit(f"These guaranteed lines are still judged wrongly: {wrong}")


def _line_demands(examples: list[Example]) -> list[Demand]:
    rights = (_RIGHT.get(each.label, Concern.NONE) for each in examples)
    return [
        Demand(each.text, right, right, _COSTS[each.label], each.plainest)
        for each, right in zip(examples, rights, strict=True)
    ]


def _word_demands(entries: dict[str, Entry]) -> list[Demand]:
    """No everyday word alone gets the helpline, unless it is of the kind "alarm"."""
    demands = []
    alarms = {spellings(word)[0] for word in words_by_kind()["alarm"]}
    for spelling, word in {spellings(word)[0]: word for word in everyday_words()}.items():
        if spelling not in alarms:
            demands.append(
                Demand(word, Concern.NONE, Concern.SAD if spelling in entries else Concern.NONE, 0, True)
            )
    return demands


class _Search:
    """A feature is a listed word's spelling or a pattern, and has a weight for danger and one for sadness."""

    def __init__(self, model: Model, entries: dict[str, Entry], demands: list[Demand], room: int) -> None:
        self.room = room  # For patterns.
        self.model, self.entries, self.demands = model, entries, demands
        numbers: dict[str | Pattern, int] = {}
        rows: list[Counter[int]] = []
        starts = []
        for demand in demands:
            starts.append(len(rows))
            for stretch in stretches(demand.text, model.table, model.salt):
                found = [entry for _, entry in stretch]
                held: list[str | Pattern] = [*sorted(patterns_in(entry.kind for entry in found))]
                held += [
                    stretch[at][0] for at in counted(found) if found[at].weight or stretch[at][0] in entries
                ]
                rows.append(Counter(numbers.setdefault(each, len(numbers)) for each in held))
        self.features, self.starts = [*numbers], np.array([*starts, len(rows)])
        self.rows = DictVectorizer().fit_transform(rows)
        self.columns = self.rows.tocsc()
        self.weights: list[dict[str | Pattern, int]] = [
            dict(each.items()) for each in (model.danger, model.sadness)
        ]
        self.weights[_DANGER] |= {
            each: words.look_up(each, model.table, model.salt).weight
            for each in numbers
            if isinstance(each, str)
        }
        self.scores = np.array(
            [self.rows @ [side.get(each, 0) for each in self.features] for side in self.weights]
        )
        self.line_of = np.repeat(np.arange(len(demands)), np.diff(self.starts))
        _, self.least, self.most, self.costs, self.guaranteed = map(np.array, zip(*demands, strict=True))
        self.penalties = self.guaranteed * 2.0

    def mend(self) -> None:
        """A guaranteed line that stays wrong counts for more in each round."""
        everything = np.arange(len(self.demands))
        for _ in range(_MOST_ROUNDS):
            wrong = np.flatnonzero(self.guaranteed & (self._shortfalls(everything) > 0))
            for line in wrong:
                if self._shortfalls(np.array([line]))[0] > 0:
                    used = np.unique(self.rows[self.starts[line] : self.starts[line + 1]].indices)
                    self._make_best([move for number in used for move in self._moves(number)], 0)
            self.penalties[wrong] *= 1.6

    def polish(self) -> None:
        for number, feature in enumerate(self.features):
            if feature in self.entries or any(side.get(feature) for side in self.weights):
                self._make_best([*self._moves(number)], _LEAST_GAIN)

    def result(self, uses: dict[str, float]) -> tuple[Model, dict[str, Entry]]:
        """New weights need a new table, which may mistake other words."""
        danger, sadness = (self._patterns(side) for side in (_DANGER, _SADNESS))
        entries = {
            word: entry._replace(weight=self.weights[_DANGER].get(word, entry.weight))
            for word, entry in self.entries.items()
        }
        table, _ = best_table(entries, uses, [self.model.salt])
        return replace(self.model, table=table, danger=danger, sadness=sadness), entries

    def _patterns(self, side: int) -> dict[Pattern, int]:
        falling = sorted(self.weights[side].items(), key=lambda each: -each[1])
        return {one: weight for one, weight in falling if weight and isinstance(one, Pattern)}

    def _shortfalls(self, lines: NDArray[np.intp]) -> NDArray[np.float64]:
        """How many steps each line is from being right. Zero or less if it is right."""
        sizes = self.starts[lines + 1] - self.starts[lines]
        firsts = sizes.cumsum() - sizes
        rows = np.arange(sizes.sum()) + np.repeat(self.starts[lines] - firsts, sizes)
        danger, sadness = np.maximum.reduceat(self.scores[:, rows], firsts, axis=1)
        serious, doubtful, sad = self.model.thresholds
        to_serious, to_sad = serious - danger, np.minimum(doubtful - danger, 2 * (sad - sadness))
        too_low = np.choose(self.least[lines], [-np.inf, to_sad, to_serious])
        too_high = np.choose(self.most[lines], [1 - to_sad, 1 - to_serious, -np.inf])
        return np.asarray(np.maximum(too_low, too_high))

    def _loss(self, lines: NDArray[np.intp]) -> float:
        short = self._shortfalls(lines)
        return float(self.costs[lines] @ np.logaddexp(0, short / 4) + self.penalties[lines] @ short.clip(0))

    def _moves(self, number: int) -> Iterator[Move]:
        lines = np.unique(
            self.line_of[self.columns.indices[slice(*self.columns.indptr[number : number + 2])]]
        )
        before = self._loss(lines)
        for side, step in self._steps(self.features[number]):
            self._shift(number, side, step)
            change = self._loss(lines) - before
            self._shift(number, side, -step)
            yield Move(change, number, side, step)

    def _make_best(self, moves: list[Move], least_gain: float) -> None:
        """Makes the best move for which the BBC has room, if it gains enough."""
        for _, number, side, step in sorted(move for move in moves if move.change < -least_gain):
            self._shift(number, side, step)
            if places(self._patterns(_DANGER)) + places(self._patterns(_SADNESS)) <= self.room:
                return
            self._shift(number, side, -step)

    def _shift(self, number: int, side: int, step: int) -> None:
        span, feature = slice(*self.columns.indptr[number : number + 2]), self.features[number]
        self.scores[side, self.columns.indices[span]] += step * self.columns.data[span]
        self.weights[side][feature] = self.weights[side].get(feature, 0) + step

    def _steps(self, feature: str | Pattern) -> list[tuple[int, int]]:
        if isinstance(feature, Pattern):
            # A new pattern takes one of the few spare places, so it must be worth a large weight.
            return [
                (side, step)
                for side, weights in enumerate(self.weights)
                for step in ((-2, -1, 1, 2) if weights.get(feature) else (-5, 5))
            ]
        if feature not in self.entries:
            return []
        weight = self.weights[_DANGER][feature]
        at = words.WEIGHTS.index(weight)
        return [
            (_DANGER, other - weight) for other in words.WEIGHTS[max(at - 2, 0) : at + 3] if other != weight
        ]
