"""Finds a Keyword's words in one line, exactly or with forgiving ears."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from talkback.character import limits
from talkback.character.text import in_word, locate

Span = tuple[int, int]

_LETTERS = re.compile("[a-z]+")
_THREE_LETTERS = re.compile("[a-z]{3}")
_TAKE_ES = "hosx"


class Ears(IntEnum):
    """How much is forgiven."""

    EXACT = 0
    PLURALS = 1
    SLIPS = 2


@dataclass(frozen=True)
class Hearing:
    text: str
    ears: Ears = Ears.EXACT

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    def search(self, words: str, start: int = 0) -> Span | None:
        """Their first place from here on. Words that begin a word are found only at the start of one."""
        line = self.lowered
        if self.ears == Ears.EXACT:
            return locate(words, line, start)
        first, at = words[0].lower(), start - 1
        while (at := line.find(first, at + 1)) >= 0:
            if not (in_word(line, at - 1) and in_word(line, at)) and (span := self.match(words, at)):
                return span
        return None

    def match(self, words: str, at: int) -> Span | None:
        """The words, if they stand at this very place."""
        wanted = words.rstrip(" ").lower()
        whole = words.endswith(" ") and in_word(wanted, len(wanted) - 1)
        end = self._end_of_rest(wanted, 0, at, whole)
        if end is None and self.ears == Ears.SLIPS:
            ends = (self._end_of_rest(wanted, *skip, whole) for skip in self._slips(wanted, at))
            end = next((end for end in ends if end is not None), None)
        return None if end is None else (at, end)

    def _end_of_rest(self, wanted: str, done: int, at: int, whole: bool) -> int | None:
        line, rest = self.lowered, wanted[done:]
        plural = self.ears >= Ears.PLURALS and _THREE_LETTERS.fullmatch(wanted[-3:])
        forms = [rest]
        if plural:
            forms += [rest + "s"] + [rest + "es"] * (wanted[-1] in _TAKE_ES)
            forms += [rest[:-1] + "ies"] * rest.endswith("y")
        ends = (at + len(form) for form in forms if line.startswith(form, at))
        return next((end for end in ends if not (whole and in_word(line, end))), None)

    def _slips(self, wanted: str, start: int) -> list[tuple[int, int]]:
        """For each slip that could explain the first difference, where the words and the line go on."""
        line = self.lowered
        place = next((k for k, letter in enumerate(wanted) if not line.startswith(letter, start + k)), 0)
        runs = (run.span() for run in _LETTERS.finditer(wanted))
        if not any(first < place < end and end - first >= limits.LONG_WORD for first, end in runs):
            return []
        at = start + place
        pair = wanted[place : place + 2]
        swapped = [(place + 2, at + 2)] if len(pair) == 2 and line.startswith(pair[::-1], at) else []
        missing, extra, wrong = (place + 1, at), (place, at + 1), (place + 1, at + 1)
        return [*swapped, missing, *([extra, wrong] if _LETTERS.match(line, at) else [])]
