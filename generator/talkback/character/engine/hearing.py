"""Finds a Keyword's words in one line, exactly or with forgiving ears."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from talkback.character import limits
from talkback.character.text import in_word, locate

Span = tuple[int, int]

_LETTERS = re.compile("[a-z]+")
_THREE_LETTERS = re.compile("[a-z]{3}")
_TAKE_ES = "hosx"
_VOWELS = "aeiouy"
_ENOUGH_TO_RUN_ON = 3  # Characters after a slip.


class Ears(IntEnum):
    """How much is forgiven."""

    EXACT = 0
    PLURALS = 1
    SLIPS = 2


@dataclass(frozen=True)
class Hearing:
    text: str
    ears: Ears = Ears.EXACT
    commas: bool = False  # A comma in the line will do for a space.

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    def search(self, words: str, start: int = 0) -> Span | None:
        """Their first place from here on. Words that begin a word are found only at the start of one."""
        line = self.lowered
        if self.ears == Ears.EXACT and not (self.commas and " " in words and "," in line):
            return locate(words, line, start)
        first, at = words[0].lower(), start - 1
        while (at := line.find(first, at + 1)) >= 0:
            if not (in_word(line, at - 1) and in_word(line, at)) and (span := self.match(words, at)):
                return span
        return None

    def match(self, words: str, at: int) -> Span | None:
        """The words, if they stand at this very place."""
        wanted = words.rstrip(" ").lower()
        can_end = in_word(wanted, len(wanted) - 1)
        whole = words.endswith(" ") and can_end
        done, reached = self._agreement(wanted, 0, at)
        end = self._end_of_rest(wanted, done, reached, whole)
        if end is None and self.ears == Ears.SLIPS:
            # Or "better" would be heard in "battery".
            whole = whole or (can_end and len(wanted) - done <= _ENOUGH_TO_RUN_ON)
            ends = (self._end_of_rest(wanted, *skip, whole) for skip in self._slips(wanted, done, reached))
            end = next((end for end in ends if end is not None), None)
        return None if end is None else (at, end)

    def _agreement(self, wanted: str, done: int, at: int) -> tuple[int, int]:
        """How far the words and the line go on alike, in each."""
        line = self.lowered
        for letter in wanted[done:]:
            if line.startswith(letter, at):
                at += 1
            elif self.commas and letter == " " and line.startswith(",", at):
                at += 1 + line.startswith(" ", at + 1)
            else:
                break
            done += 1
        return done, at

    def _end_of_rest(self, wanted: str, done: int, at: int, whole: bool) -> int | None:
        done, at = self._agreement(wanted, done, at)
        line, rest = self.lowered, wanted[done:]
        endings = [""] * (not rest)
        if rest in ("", "y") and self.ears >= Ears.PLURALS and _THREE_LETTERS.fullmatch(wanted[-3:]):
            endings += ["ies"] if rest else ["s"] + ["es"] * (wanted[-1] in _TAKE_ES)
        ends = (at + len(ending) for ending in endings if line.startswith(ending, at))
        return next((end for end in ends if not (whole and in_word(line, end))), None)

    def _slips(self, wanted: str, place: int, at: int) -> Iterator[tuple[int, int]]:
        """For each slip that could explain the first difference, where the words and the line go on.

        Those that are left out turn one word into another more often than people make them: "scared" into
        "shared" or "scored", "boring" into "bring", and "cancer" into "cancel".
        """
        run = next((run for run in _LETTERS.finditer(wanted) if run.start() < place < run.end()), None)
        if not run or (length := len(run[0])) < limits.LONG_WORD:
            return
        line, right = self.lowered, wanted[place]
        before, is_last = place - run.start(), place == run.end() - 1
        if not is_last and line.startswith(wanted[place + 1] + right, at):
            yield place + 2, at + 2  # Two letters swapped.
        if before == 1:
            return
        if not is_last or right in ("e", wanted[place - 1]):
            yield place + 1, at  # One missing.
        if not _LETTERS.match(line, at):
            return
        yield place, at + 1  # One extra.
        wrong_vowel = right in _VOWELS and line[at] in _VOWELS and length + before > limits.VERY_LONG_WORD
        if not is_last and (wrong_vowel or length >= limits.VERY_LONG_WORD):
            yield place + 1, at + 1
