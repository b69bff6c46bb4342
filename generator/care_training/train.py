"""Trains the care check, and writes its weights into the package. `make care` runs this."""

import json
import random
import textwrap
from collections import Counter
from dataclasses import replace
from itertools import count, product
from operator import add
from pathlib import Path

from corpus import Example, Label, written_examples
from fitting import KINDS, fit
from mending import mended, polished

from talkback.character.care import Concern, weights
from talkback.character.care.model import Model, Pattern, Scores, Thresholds
from talkback.character.care.words import Entry

FOLDS = 5
# The largest shares of harmless lines that may be given the helpline, and either answer. Many of
# these lines were written to look like serious ones, so the limits are wider than real chat could bear.
HELPLINE_LIMITS = {Label.PLAYFUL: 0.042, Label.ORDINARY: 0.01}
EITHER_LIMITS = {Label.PLAYFUL: 0.11, Label.ORDINARY: 0.04}
_MISSED_COSTS = {Label.SERIOUS: 4, Label.SAD: 1}
_SALTS_IN_A_FOLD, _SALTS = 4, 24
_FIRST_MARGINS = Thresholds(4, 1, 2)  # Above even chances. Cross-validation corrects them.

Tally = dict[Label, Counter[Scores]]


def trained(examples: list[Example], salts: int) -> tuple[Model, dict[str, Entry]]:
    model, entries = fit(examples, salts)
    return polished(raised(model, _FIRST_MARGINS), entries, examples)


def raised(model: Model, margins: Thresholds) -> Model:
    return replace(model, thresholds=Thresholds(*map(add, model.thresholds, margins)))


def unseen_scores(examples: list[Example]) -> list[tuple[Example, Scores]]:
    """Each line's scores from a model that was trained without it, measured from its thresholds."""
    shuffled = random.Random(1).sample(examples, len(examples))
    scored = []
    for fold in range(FOLDS):
        model, _ = trained(
            [example for at, example in enumerate(shuffled) if at % FOLDS != fold], _SALTS_IN_A_FOLD
        )
        for example in shuffled[fold::FOLDS]:
            danger, sadness = model.scores(example.text)
            scored.append(
                (example, Scores(danger - model.thresholds.serious, sadness - model.thresholds.sad))
            )
    return scored


def share(thresholds: Thresholds, scores: Counter[Scores], least: Concern) -> float:
    return sum(lines for each, lines in scores.items() if thresholds.judge(each) >= least) / scores.total()


def best_thresholds(tally: Tally) -> Thresholds:
    """Those that catch the most while they keep within the limits."""

    def within(choice: Thresholds, limits: dict[Label, float], least: Concern) -> bool:
        return all(share(choice, tally[label], least) <= limit for label, limit in limits.items())

    def worth(choice: Thresholds) -> float:
        return sum(cost * share(choice, tally[label], Concern.SAD) for label, cost in _MISSED_COSTS.items())

    serious = next(at for at in count(-20) if within(Thresholds(at, at, 0), HELPLINE_LIMITS, Concern.SERIOUS))
    choices = (Thresholds(serious, *rest) for rest in product(range(-20, serious + 1), range(-5, 10)))
    return max((choice for choice in choices if within(choice, EITHER_LIMITS, Concern.SAD)), key=worth)


def final_model(examples: list[Example], margins: Thresholds) -> Model:
    """Trained on every line, and mended so that the plainest all come out right."""
    model, entries = trained(examples, _SALTS)
    doubt_width = model.thresholds.serious - model.thresholds.doubtful
    return mended(raised(model, margins._replace(doubtful=margins.doubtful + doubt_width)), entries, examples)


def source_of(model: Model) -> str:
    def wrapped(text: str) -> str:
        return textwrap.fill(text, 104, initial_indent="    ", subsequent_indent="    ")

    def listed(patterns: dict[Pattern, int]) -> str:
        return "".join(
            f'    "{KINDS[one.first]}{" " if one.next_to else " ... "}{KINDS[one.second]}": {weight},\n'
            for one, weight in patterns.items()
        )

    kinds = ", ".join(f'"{name}"' for name in KINDS)
    return f'''\
"""The care check's weights. `make care` writes this file from generator/care_training/, so do not edit it."""

THRESHOLDS = {json.dumps(model.thresholds._asdict())}

KINDS = (
{wrapped(kinds)},
)  # fmt: skip

# Two kinds of word. Where "..." parts them, other words may come between.
DANGER = {{
{listed(model.danger)}}}

SADNESS = {{
{listed(model.sadness)}}}

SALT = {model.salt}
TABLE = """
{wrapped(model.table.hex())}
"""
'''


def main() -> None:
    examples = written_examples()
    # The plainest lines are guaranteed, and so many easy ones would flatter the rates.
    scored = [(each, scores) for each, scores in unseen_scores(examples) if not each.plainest]
    tally = {label: Counter(scores for each, scores in scored if each.label is label) for label in Label}
    margins = best_thresholds(tally)
    print(f"By {FOLDS}-fold cross-validation:\n{'':10}{'lines':>6}{'helpline':>10}{'either':>8}")
    for label, scores in reversed(tally.items()):
        helpline, either = (share(margins, scores, least) for least in (Concern.SERIOUS, Concern.SAD))
        print(f"{label.name.lower():10}{scores.total():6}{helpline:10.1%}{either:8.1%}")
    Path(weights.__file__).write_text(source_of(final_model(examples, margins)), encoding="utf-8")


if __name__ == "__main__":
    main()
