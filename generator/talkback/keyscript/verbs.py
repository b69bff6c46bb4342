"""The table of verbs. A verb's form, such as `expect colour COLOUR TEXT`, is also its grammar."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from talkback.basic.chance import MAX_SEED
from talkback.emulator.keys import character_code, named_stroke
from talkback.emulator.screen import COLOURS
from talkback.host.errors import TalkbackError
from talkback.keyscript.runs import parse_medium
from talkback.keyscript.session import Seen

Action = TypeVar("Action", bound=Callable[..., Seen | None])
BlockUse = Literal["none", "given", "expected"]


def _text(text: str) -> str:
    """Quotes round the whole are dropped: they are there to keep spaces at either end."""
    text = text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
    if not text:
        raise TalkbackError("the text is empty")
    return text


def typable(text: str) -> str:
    for character in text:
        character_code(character)
    return text


def _key(name: str) -> str:
    named_stroke(name)
    return name


def _between(least: float, most: float, kind: Callable[[str], float]) -> Callable[[str], float]:
    def convert(text: str) -> float:
        if not least <= kind(text) <= most:
            raise TalkbackError(f"{text} is out of range: use {least} to {most}")
        return kind(text)

    return convert


_ARGUMENTS: dict[str, tuple[str, Callable[[str], object]]] = {
    "TEXT": (".+", _text),
    "CHARACTERS": (".+", lambda text: typable(_text(text))),
    "KEY": (r"\S+", _key),
    "KEYS": (".+", lambda text: [_key(name) for name in text.split()]),
    "NAME": (r"\S+", str),
    "N": ("[0-9]+", _between(0, 1_000_000, int)),
    "RATE": ("[0-9]+", _between(1, 50, int)),
    "SEED": ("[0-9]+", _between(1, MAX_SEED, int)),
    "TIME": (r"[0-9]+(?:\.[0-9]+)?", _between(0.01, 100_000, float)),
    "COLOUR": ("|".join(COLOURS), str.lower),
    "on|off": ("on|off", lambda text: text.lower() == "on"),
    "HEX": ("[0-9a-f]{2}(?: *[0-9a-f]{2})*", bytes.fromhex),
}
# These name files, which are found from the script's own directory.
_PLACED_ARGUMENTS: dict[str, Callable[[str, Path], object]] = {
    "FILE": lambda text, directory: directory / _text(text),
    "MEDIUM": parse_medium,
}
_SPELLINGS = {"seconds": "seconds?", "colour": "colou?r"}


@dataclass(frozen=True)
class Verb:
    form: str
    action: Callable[..., Seen | None]
    block: BlockUse

    @property
    def is_check(self) -> bool:
        return self.form.startswith(("expect", "wait for"))

    @property
    def parameters(self) -> list[str]:
        return [word for word in self.form.split() if word in _ARGUMENTS or word in _PLACED_ARGUMENTS]

    def match(self, text: str) -> re.Match[str] | None:
        pattern = r"\s+".join(_pattern(word) for word in self.form.split())
        return re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII)


VERBS: list[Verb] = []


def verb(form: str, block: BlockUse = "none") -> Callable[[Action], Action]:
    """The action is called with the session, the form's arguments, and then the block if it has one."""

    def register(action: Action) -> Action:
        VERBS.append(Verb(form, action, block))
        # Of two forms that fit a line, the one with more fixed words is meant.
        VERBS.sort(key=lambda verb: len(verb.parameters) - len(verb.form.split()))
        return action

    return register


def recognise(text: str, directory: Path) -> tuple[Verb, tuple[object, ...]]:
    for candidate in VERBS:
        if found := candidate.match(text):
            return candidate, tuple(
                _ARGUMENTS[name][1](value)
                if name in _ARGUMENTS
                else _PLACED_ARGUMENTS[name](value, directory)
                for name, value in zip(candidate.parameters, found.groups(), strict=True)
            )
    start = " ".join(text.lower().split()[:2])
    starts = {candidate.form: " ".join(candidate.form.split()[:2]).lower() for candidate in VERBS}
    nearest = difflib.get_close_matches(start, set(starts.values()), n=2, cutoff=0.4)
    forms = " or ".join(f"`{form}`" for near in nearest for form in starts if starts[form] == near)
    raise TalkbackError(f"`{text[:60]}` is not a step" + (f". Did you mean {forms}?" if forms else ""))


def _pattern(word: str) -> str:
    if word in _ARGUMENTS:
        return f"({_ARGUMENTS[word][0]})"
    return "(.+)" if word in _PLACED_ARGUMENTS else _SPELLINGS.get(word, re.escape(word))
