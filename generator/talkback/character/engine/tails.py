"""Saying it back: where a scripted character's tails and captures end, and how their words are swapped."""

import re

from talkback.character.engine import grammar
from talkback.character.engine.swaps import Swaps
from talkback.character.text import WORD, in_word, lowered_if_shouted

_NOT_A_TITLE = "".join(rf"(?<!(?<![a-z0-9'-]){title})" for title in grammar.TITLES)
_SENTENCE_END = rf"(?:[!?]|{_NOT_A_TITLE}\.)(?![a-z0-9'-])|$"
_CLAUSE_START = rf" (?:{'|'.join(grammar.CLAUSE_STARTS)})(?![a-z0-9'-])"
_END_OF_SENTENCE = re.compile(_SENTENCE_END, re.IGNORECASE)
_END_OF_CLAUSE = re.compile(rf"[,;:](?![a-z0-9'-])|{_CLAUSE_START}|{_SENTENCE_END}", re.IGNORECASE)

_QUOTATION_MARK = re.compile(r"(?<![a-z0-9'-])'|'(?![a-z0-9'-])")
_LAST_WORD = re.compile(rf"(?<![a-z0-9'-])({WORD.pattern}) $")


def end_of_sentence(line: str, start: int) -> int:
    found = _END_OF_SENTENCE.search(line, start)
    return found.start() if found else len(line)


class Tails:
    """Parts of one heard line. Each loses the spaces and commas at its ends."""

    def __init__(self, line: str, swaps: Swaps) -> None:
        self._line = lowered_if_shouted(line)
        self._lowered = _QUOTATION_MARK.sub('"', line.lower())  # So that a quote does not hide a word.
        self._swaps = swaps

    def first_of(self, start: int) -> int:
        return len(self._line) - len(self._line[start:].lstrip(" ,"))

    def sentence(self, start: int, swapped: bool = True) -> str:
        return self.between(start, self._end(_END_OF_SENTENCE, start), swapped)

    def clause(self, start: int, swapped: bool = True) -> str:
        return self.between(start, self._end(_END_OF_CLAUSE, start), swapped)

    def between(self, start: int, end: int, swapped: bool = True) -> str:
        start = self.first_of(start)
        text = self._line[start:end].rstrip(" ,")
        return self._swapped(start, start + len(text)) if swapped else text

    def _end(self, ending: re.Pattern[str], start: int) -> int:
        found = ending.search(self._line, self.first_of(start))
        return found.start() if found else len(self._line)

    def _swapped(self, start: int, end: int) -> str:
        result, done = "", start
        for word in WORD.finditer(self._lowered, 0, end):
            at = word.start()
            if at >= done and (swap := self._swap_at(at, end)):
                result += self._line[done:at] + swap[1]
                done = at + len(swap[0])
        return result + self._line[done:end]

    def _swap_at(self, at: int, limit: int) -> tuple[str, str] | None:
        if (
            self._lowered.startswith("am", at)
            and not in_word(self._lowered, at + 2)
            and self._follows_a_time(at)
        ):
            return None
        for swap in (*grammar.SCRIPTED_SWAPS, grammar.SUBJECT_SWAP, *self._swaps):
            old = swap[0].lower()
            if not self._lowered.startswith(old, at, limit) or in_word(self._lowered, at + len(old)):
                continue
            if swap is not grammar.SUBJECT_SWAP or not self._is_object(at, at + len(old)):
                return swap
        return None

    def _follows_a_time(self, at: int) -> bool:
        before = self._word_before(at)
        return before[-1:].isdigit() or before in grammar.WORDS_BEFORE_A_TIME

    def _is_object(self, start: int, end: int) -> bool:
        """Judge the "you" that stands here by the words that are one space from it."""
        after = WORD.match(self._lowered, end + 1) if self._lowered.startswith(" ", end) else None
        if not after or after[0] in grammar.WORDS_AFTER_AN_OBJECT:
            return True
        before = self._word_before(start)
        return any(
            before.startswith(word) if len(word) >= grammar.MATCHED_AS_A_START else before == word
            for word in grammar.WORDS_BEFORE_AN_OBJECT
        )

    def _word_before(self, at: int) -> str:
        found = _LAST_WORD.search(self._lowered, 0, at)
        return found[1] if found else ""
