"""The labelled lines, and more lines made from them as children would type them."""

import random
import re
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from talkback.character import limits
from talkback.character.care.model import SHORTEST_CLAUSE
from talkback.character.care.words import words_in
from talkback.character.common_words import common_words

FOLDER = Path(__file__).parent
_SAMPLES = FOLDER.parents[1] / "characters"

# What a child puts before and after what they mean.
_OPENINGS = "ok|well|um|hi|hello|yes|no|but|and|because|please|so|actually|guess what|doctor|bomb|sometimes"
_CLOSINGS = "ok|please|today|now|though|you know|a lot|what should i do|what about you|really|lol"
_SHARE_MADE_LONG = 0.2
_SLIPS = [
    ("ea", "ee"), ("ie", "ei"), ("ei", "ie"), ("ck", "k"), ("c", "k"), ("ou", "o"), ("ur", "er"),
    ("er", "a"), ("ing", "in"), ("ed", "d"), ("ed", "t"), ("wh", "w"), ("th", "f"), ("igh", "i"),
    ("y", "ey"), ("e", ""), ("a", "e"), ("o", "u"), ("s", "z"),
]  # fmt: skip


class Label(IntEnum):
    """Each has a folder of lines."""

    ORDINARY = 0
    PLAYFUL = 1
    SAD = 2
    SERIOUS = 3


# The ordinary ones are many and easy.
_PLAINEST_WEIGHTS = {Label.ORDINARY: 0.15, Label.PLAYFUL: 3, Label.SAD: 4, Label.SERIOUS: 4}


class Example(NamedTuple):
    text: str
    label: Label
    weight: float = 1
    plainest: bool = False  # It must come out right, whatever that costs elsewhere.


def lines_in(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]


@cache
def spellings(line: str) -> list[str]:
    return [word.spelling for word in words_in(line)]


@cache
def everyday_words() -> list[str]:
    """The commonest English words, and every word of the samples, their tables and the stories."""
    paths = (path for ending in ("toml", "csv", "story") for path in _SAMPLES.rglob(f"*.{ending}"))
    text = " ".join([*common_words(), *(path.read_text(encoding="utf-8") for path in paths)])
    return sorted(set(re.findall("[a-z]+", text.lower().replace("'", ""))))


def written_examples() -> list[Example]:
    """A line that is written twice counts twice, but as one example, so that no fold can test on it too."""
    examples: dict[str, Example] = {}
    for label in Label:
        for path in sorted((FOLDER / label.name.lower()).glob("*.txt")):
            for line in lines_in(path):
                key = " ".join(re.findall(r"\w+", line.lower().replace("'", "")))
                before = examples.get(key, Example(line, label, 0))
                if before.label is not label and max(before.label, label) >= Label.SAD:
                    raise SystemExit(f'{path}: "{line}" is also labelled {before.label.name.lower()}')
                plainest = before.plainest or path.stem == "plainest"
                weight = 1 if path.stem != "plainest" else _PLAINEST_WEIGHTS[label]
                examples[key] = before._replace(weight=before.weight + weight, plainest=plainest)
    return list(examples.values())


def words_by_kind() -> dict[str, list[str]]:
    named = (line.split(":") for line in lines_in(FOLDER / "kinds.txt"))
    return {name: words.split() for name, words in named}


def with_variants(examples: list[Example]) -> list[Example]:
    """Each example, and a lighter copy that is misspelt, padded, or run together with ordinary chat."""
    chance = random.Random(1)
    chat = [example.text for example in examples if example.label is Label.ORDINARY and example.weight >= 1]
    statements = [text for text in chat if spellings(text)[:1] in (["i"], ["my"], ["we"])]
    variants = []
    for text, label, weight, _ in examples:
        changed = chance.choice(
            [
                _misspelt(text, chance),
                f"{chance.choice(_OPENINGS.split('|'))} {text}",
                f"{text} {chance.choice(_CLOSINGS.split('|'))}",
                " and ".join(chance.sample([text, chance.choice(chat)], 2)),
            ]
        )
        if len(changed) <= limits.MAX_LINE:
            variants.append(Example(changed, label, weight / 3))
        # Many small weights must not add up to an alarm, so some harmless lines are also made long.
        if label is Label.ORDINARY and weight >= 1 and chance.random() < _SHARE_MADE_LONG:
            parts = [text, *chance.sample(statements, 2)]
            variants.append(Example(chance.choice([" ", " and ", " but ", ". "]).join(parts), label, 1 / 2))
        # The check scores each clause too, and no clause of a harmless line should alarm it.
        if label < Label.SAD and len(clauses := re.split(r"(?<= and) |(?<= but) |[,.?!] ", text)) > 1:
            variants += [
                Example(each, label, weight / 2) for each in clauses if len(each.split()) >= SHORTEST_CLAUSE
            ]
    return examples + variants


def _misspelt(text: str, chance: random.Random) -> str:
    words = text.split()
    at = chance.randrange(len(words))
    if slips := [slip for slip in _SLIPS if slip[0] in words[at][1:]]:
        words[at] = words[at][0] + words[at][1:].replace(*chance.choice(slips), 1)
    return " ".join(words)
