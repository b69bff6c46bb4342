"""The labelled lines, and more lines made from them as children would type them."""

import random
import re
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from talkback.character import limits

FOLDER = Path(__file__).parent

# What a child puts before and after what they mean.
_OPENINGS = "ok|well|um|hi|hello|yes|no|but|and|because|please|so|actually|guess what|doctor|bomb|sometimes"
_CLOSINGS = "ok|please|today|now|though|you know|a lot|what should i do|what about you|really|lol"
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


class Example(NamedTuple):
    text: str
    label: Label
    weight: float = 1
    plainest: bool = False  # It must come out right, whatever that costs elsewhere.


def lines_in(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]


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
                examples[key] = before._replace(weight=before.weight + 1 + 7 * plainest, plainest=plainest)
    return list(examples.values())


def words_by_kind() -> dict[str, list[str]]:
    named = (line.split(":") for line in lines_in(FOLDER / "kinds.txt"))
    return {name: words.split() for name, words in named}


def with_variants(examples: list[Example]) -> list[Example]:
    """Each example, and a lighter copy that is misspelt, padded, or run together with ordinary chat."""
    chance = random.Random(1)
    chat = [example.text for example in examples if example.label is Label.ORDINARY]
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
    return examples + variants


def _misspelt(text: str, chance: random.Random) -> str:
    words = text.split()
    at = chance.randrange(len(words))
    if slips := [slip for slip in _SLIPS if slip[0] in words[at][1:]]:
        words[at] = words[at][0] + words[at][1:].replace(*chance.choice(slips), 1)
    return " ".join(words)
