"""What one character's Keywords find in the other's lines, as written. Topics and flags are set aside."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from talkback.character.engine.effort import Effort, OutOfEffortError
from talkback.character.engine.script import Script
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character
from talkback.character.rules import Mark, Piece, Sum
from talkback.character.text import WORD

# Stands for a tail, a memory, or what follows a remark. It is no word character, and no Keyword can hold it.
_UNKNOWN = "…"
_STEPS = 400_000


@dataclass(frozen=True)
class KeywordUse:
    """A row of the booklet's table."""

    keyword: str
    occurs: int  # In how many of the other's Responses and Starters.
    responses: int


@dataclass(frozen=True)
class WrittenLine:
    place: str
    text: str


class Crosstalk:
    def __init__(self, listener: Character, speaker: Character) -> None:
        self._script = Script(listener, Effort(_STEPS))
        self._speaker = speaker.name
        self._lines = list(_written_lines(speaker))
        self._tails: dict[str, dict[WrittenLine, str]] = {}  # For each Keyword, in the lines that have it.
        with suppress(OutOfEffortError):
            for keyword, indexes in self._script.pairs_with.items():
                trigger = self._script.rules[indexes[0]].trigger
                starts = ((line, self._script.find(trigger, line.text)) for line in self._lines)
                self._tails[keyword] = {line: line.text[at:] for line, at in starts if at is not None}

    @property
    def keywords_left_out(self) -> int:
        return len(self._script.pairs_with) - len(self._tails)

    def keyword_table(self) -> list[KeywordUse]:
        return [
            KeywordUse(keyword, len(tails), len(self._script.pairs_with[keyword]))
            for keyword, tails in self._tails.items()
        ]

    def lines_that_trigger_nothing(self) -> list[WrittenLine]:
        """The speaker's lines that cannot have any of the listener's Keywords, other than a catch-all."""
        if self.keywords_left_out:
            return []
        triggering: set[WrittenLine] = set()
        for keyword, tails in self._tails.items():
            if self._script.rules[self._script.pairs_with[keyword][0]].trigger.parts:
                triggering.update(tails)
        return [line for line in self._lines if _UNKNOWN not in line.text and line not in triggering]

    def stems_without_tails(self) -> Iterator[Finding]:
        for keyword, found in self._tails.items():
            indexes, tails = self._script.pairs_with[keyword], found.values()
            rules = [self._script.rules[index] for index in indexes]
            wasted = tails and not any(WORD.search(tail) or _UNKNOWN in tail for tail in tails)
            if wasted and all(rule.action.needs_tail for rule in rules):
                message = (
                    f'"{keyword}" never has a tail, as it only ends {self._speaker}\'s lines: '
                    "add words after it there, or do without the tail"
                )
                yield pair_warning("no-tail", indexes[0], message)


def _written_lines(character: Character) -> Iterator[WrittenLine]:
    for number, starter in enumerate(character.starters, 1):
        yield WrittenLine(f"Starter {number}", starter)
    for index, rule in Script(character).rules.items():
        before, passes_on, _ = "".join(map(_as_written, rule.action.pieces)).partition("\n")
        if text := " ".join(before.split()):
            yield WrittenLine(
                f"pair {index + 1}", text + _UNKNOWN if rule.action.remark or passes_on else text
            )


def _as_written(piece: Piece | Sum) -> str:
    """A new line stands for passing on, after which nothing is said."""
    if isinstance(piece, Mark):
        return _UNKNOWN if piece.symbol in "*$%" else "\n" * (piece.symbol == ">")
    return piece if isinstance(piece, str) else ""
