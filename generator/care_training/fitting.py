"""Fits the model's weights by logistic regression, and keeps only as many as the BBC has room for."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from corpus import Example, Label, everyday_words, spellings, with_variants, words_by_kind
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from word_table import MOST_WORDS, best_table

from talkback.character.care import words
from talkback.character.care.model import END, START, Model, Pattern, Thresholds, counted, patterns_in
from talkback.character.care.words import UNLISTED, Entry

KINDS = ("other", "start", "end", *words_by_kind())
PATTERN_PLACES = 183  # All that the BBC has room for.
DANGER_PATTERNS, SADNESS_PATTERNS = 132, 42
PLACES_FOR_MENDING = 2
_MOST_FOR_SURGERY = 1300
_STEPS_IN_A_LOGIT = {"danger": 4, "sadness": 2}
_FEWEST_USES = 4
_LOOSENESS = 0.5  # scikit-learn's C.
_KIND_SCALE = 2  # A larger feature is penalised less, so a word's weight leans on its kind's.
_WORD_SCORE = "the words' score"
_INTERCEPT = None
# Two of these far apart say nothing, and would only let the model learn its lines by heart.
_SMALL_KINDS = {UNLISTED, *range(KINDS.index("and"), KINDS.index("my") + 1)}

# How much a line of each label counts. A false alarm in ordinary chat is far commoner than one in play, and
# a sad line that is given the helpline has come to little harm.
_DANGER_COSTS = {Label.ORDINARY: 1.5, Label.PLAYFUL: 1, Label.SAD: 0.12, Label.SERIOUS: 1}
_SADNESS_COSTS = {Label.ORDINARY: 1.5, Label.PLAYFUL: 1, Label.SAD: 2, Label.SERIOUS: 0.03}

Features = dict[Hashable, float]


class Problem(NamedTuple):
    rows: list[Features]
    truths: list[bool]
    costs: list[float]


def fit(written: list[Example], salts: int) -> tuple[Model, dict[str, Entry]]:
    """The model, with each threshold where the chances are even, and the words that its table lists."""
    examples = with_variants(written)
    kind_of = _listed_kinds()
    lines = [spellings(example.text) for example in examples]

    # First the words and the patterns are fitted together.
    rows = [_features(line, [Entry(kind_of.get(word, UNLISTED)) for word in line]) for line in lines]
    weights = _pruned(_problem(rows, examples, Label.SERIOUS), DANGER_PATTERNS, kind_of)
    entries = _entries(weights, kind_of)
    table, salt = best_table(entries, unlisted_uses(written, entries), range(salts))

    # Then the patterns are fitted again to what the table really gives, which is rounded and sometimes wrong.
    look_up = cache(lambda word: words.look_up(word, table, salt))
    found = [[look_up(word) for word in line] for line in lines]
    patterns = [patterns_in(entry.kind for entry in line) for line in found]
    rows = [
        {one: 1 for one in held if one in weights or (one.first == START and not one.next_to)}
        | {_WORD_SCORE: sum(line[at].weight for at in counted(line)) / _STEPS_IN_A_LOGIT["danger"]}
        for held, line in zip(patterns, found, strict=True)
    ]
    danger = _pruned(_problem(rows, examples, Label.SERIOUS), DANGER_PATTERNS)
    logits = [
        danger[_INTERCEPT] + sum(danger.get(one, 0) * value for one, value in row.items()) for row in rows
    ]
    scale = _STEPS_IN_A_LOGIT["danger"] / danger.pop(_WORD_SCORE)

    # Sadness is also a second chance for the serious lines that danger misses.
    problem = _problem([dict.fromkeys(held, 1) for held in patterns], examples, Label.SAD)
    for at, example in enumerate(examples):
        if example.label is Label.SERIOUS and logits[at] < 0:
            problem.costs[at] = example.weight
    sadness = _pruned(problem, SADNESS_PATTERNS)
    sad_scale = _STEPS_IN_A_LOGIT["sadness"]
    even, sad_even = round(-danger[_INTERCEPT] * scale), round(-sadness[_INTERCEPT] * sad_scale)
    model = Model(
        table, salt, _rounded(danger, scale), _rounded(sadness, sad_scale), Thresholds(even, even, sad_even)
    )
    while places(model.danger) + places(model.sadness) > PATTERN_PLACES - PLACES_FOR_MENDING:
        del model.danger[min(model.danger, key=lambda one: abs(model.danger[one]))]
    return model, entries


def places(patterns: dict[Pattern, int]) -> int:
    """On the BBC, a weight that no pattern has takes a place too."""
    weights = set(patterns.values())
    return len(patterns) + max(weights) - min(weights) + 1 - len(weights)


def unlisted_uses(written: list[Example], entries: dict[str, Entry]) -> dict[str, float]:
    """How much it matters that each word is not taken for a listed one."""
    uses = Counter(word for example in written for word in spellings(example.text))
    uses.update({spellings(word)[0] for word in everyday_words()})
    return {word: count for word, count in sorted(uses.items()) if word not in entries}


def _listed_kinds() -> dict[str, int]:
    if len(KINDS) > words.KIND_COUNT:
        raise SystemExit(f"kinds.txt has {len(KINDS) - words.KIND_COUNT} kinds too many")
    kind_of: dict[str, int] = {}
    for name, listed in words_by_kind().items():
        for word in listed:
            if kind_of.setdefault(spellings(word)[0], KINDS.index(name)) != KINDS.index(name):
                raise SystemExit(f'kinds.txt: "{word}" is spelt like a word of another kind')
    return kind_of


def _features(line: list[str], entries: list[Entry]) -> Features:
    """A word's feature is its spelling, and a kind's is its number."""
    features: Features = dict.fromkeys(patterns_in(entry.kind for entry in entries), 1)
    for at in counted(entries):
        features[line[at]] = features.get(line[at], 0) + 1
        if entries[at].kind != UNLISTED:
            features[entries[at].kind] = _KIND_SCALE
    return features


def _problem(rows: list[Features], examples: list[Example], wanted: Label) -> Problem:
    costs = _DANGER_COSTS if wanted is Label.SERIOUS else _SADNESS_COSTS
    return Problem(
        rows,
        [each.label >= wanted for each in examples],
        [each.weight * costs[each.label] for each in examples],
    )


def _pruned(problem: Problem, pattern_count: int, listed: Iterable[str] = ()) -> Features:
    """The weights of the best patterns and words, from fitting again and again without the worst."""
    uses = Counter(feature for row in problem.rows for feature in row)
    always = {*listed, _WORD_SCORE, *(feature for feature in uses if isinstance(feature, int))}
    usable = {feature for feature, count in uses.items() if count >= _FEWEST_USES and _may_tell(feature)}
    usable |= always & uses.keys()
    names = sorted(usable, key=repr)
    numbers = {feature: number for number, feature in enumerate(names)}
    matrix = DictVectorizer().fit_transform(
        {numbers[feature]: value for feature, value in row.items() if feature in numbers}
        for row in problem.rows
    )
    spare_words = MOST_WORDS - len([*listed])
    weights = _regress(matrix, names, problem)
    for slack in (10, 3.5, 1.8, 1.2, 1):
        ranked = sorted(weights, key=lambda feature: -abs(weights[feature]) * uses[feature] ** 0.3)
        patterns = [feature for feature in ranked if isinstance(feature, Pattern)]
        spare = [feature for feature in ranked if isinstance(feature, str) and feature not in always]
        kept = [feature for feature in names if feature in always]
        kept += patterns[: round(pattern_count * slack)] + spare[: round(spare_words * slack)]
        if len(weights) <= _MOST_FOR_SURGERY:
            held = [feature for feature in weights if feature is not _INTERCEPT]
            room = {Pattern: round(pattern_count * slack), str: round(spare_words * slack)}
            kept = _least_missed(
                matrix[:, [numbers[feature] for feature in held]], weights, problem, always, room
            )
        weights = _regress(matrix[:, [numbers[feature] for feature in kept]], kept, problem)
    return weights


def _least_missed(
    matrix: Any, weights: Features, problem: Problem, always: set[Any], room: dict[type, int]
) -> list[Hashable]:
    """The features that are left by dropping, one at a time, whichever the others can best make up for.

    This is the pruning known as Optimal Brain Surgeon.
    """
    names = [feature for feature in weights if feature is not _INTERCEPT]
    values = np.array([weights[feature] for feature in names])
    chances = 1 / (1 + np.exp(-(matrix @ values + weights[_INTERCEPT])))
    spread = chances * (1 - chances) * problem.costs
    totals = matrix.T @ spread
    curvature = (matrix.T @ matrix.multiply(spread[:, None])).toarray() - np.outer(
        totals, totals
    ) / spread.sum()
    inverse = np.linalg.inv(curvature + np.eye(len(names)) / _LOOSENESS)
    left = {
        sort: [at for at, name in enumerate(names) if isinstance(name, sort) and name not in always]
        for sort in room
    }
    dropped = set()
    while spare := [at for sort, each in left.items() if len(each) > room[sort] for at in each]:
        at = spare[np.argmin(values[spare] ** 2 / inverse.diagonal()[spare])]
        shift = inverse[at] / inverse[at, at]
        values -= values[at] * shift
        inverse -= np.outer(shift, inverse[at])
        left[type(names[at])].remove(at)
        dropped.add(at)
    return [name for at, name in enumerate(names) if at not in dropped]


def _may_tell(feature: Hashable) -> bool:
    """Every word comes before the end, so that would only repeat the pattern that has it after the start."""
    if not isinstance(feature, Pattern) or feature.next_to:
        return True
    return feature.second != END and not {feature.first, feature.second} <= _SMALL_KINDS


def _regress(matrix: Any, names: list[Hashable], problem: Problem) -> Features:
    regression = LogisticRegression(C=_LOOSENESS, max_iter=1000, tol=3e-4)
    regression.fit(matrix, problem.truths, sample_weight=problem.costs)
    return dict(zip(names, regression.coef_[0].tolist(), strict=True)) | {
        _INTERCEPT: regression.intercept_[0]
    }


def _entries(weights: Features, kind_of: dict[str, int]) -> dict[str, Entry]:
    entries = {}
    for word in sorted({*kind_of, *(feature for feature in weights if isinstance(feature, str))}):
        kind = kind_of.get(word, UNLISTED)
        steps = (weights.get(word, 0) + _KIND_SCALE * weights.get(kind, 0)) * _STEPS_IN_A_LOGIT["danger"]
        entries[word] = Entry(kind, min((abs(weight - steps), weight) for weight in words.WEIGHTS)[1])
    return entries


def _rounded(weights: Features, scale: float) -> dict[Pattern, int]:
    rounded = {one: round(weight * scale) for one, weight in weights.items() if isinstance(one, Pattern)}
    return dict(
        sorted(((one, weight) for one, weight in rounded.items() if weight), key=lambda each: -each[1])
    )
