"""Matches a Keyword's words against a line: its parts, alternatives, gaps and groups."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from talkback.character import limits
from talkback.character.engine.consulting import Entry, Shelf
from talkback.character.engine.effort import Effort
from talkback.character.engine.hearing import Ears, Hearing, Span
from talkback.character.engine.tails import end_of_sentence
from talkback.character.rules import (
    ANY_NUMBER,
    GAP,
    LINE_END,
    LINE_START,
    Alternative,
    Mark,
    Piece,
    Trigger,
    elements_of,
)
from talkback.character.text import NUMBER, WORD, past_word

_JOINER = "[,./:]"
_NUMBER_STARTING_A_WORD = re.compile(
    f"(?<![A-Za-z0-9'-])(?!(?<=[0-9 ]{_JOINER})[0-9]|(?<=^{_JOINER})[0-9]){NUMBER.pattern}"
)
_INSIDE_A_NUMBER = re.compile(f"(?<=[0-9]){_JOINER}[0-9]")
_PASSED_SIGNS = ('"', "'", "(", ",")  # They may stand before an element that has to come next.


class Capture(NamedTuple):
    """What a gap or a group took of the line."""

    start: int
    end: int | None  # None for a gap that nothing closed.
    place: int = 0  # Of the word in its group, from 1.
    entry: Entry | None = None


@dataclass(frozen=True)
class Match:
    tail_start: int
    captures: tuple[Capture, ...] = ()


class Found(NamedTuple):
    start: int
    end: int
    place: int = 0
    entry: Entry | None = None


class Matcher:
    """One character's groups, set to hear one line."""

    def __init__(
        self,
        groups: Mapping[str, tuple[Piece, ...]],
        shelf: Shelf,
        more_marks: bool,
        hearing: Hearing,
        effort: Effort,
    ) -> None:
        self._groups = groups
        self._shelf = shelf
        self._more_marks = more_marks
        self._hearing = replace(hearing, commas=more_marks)
        self._reading_books = self._book_put_off = False
        self._effort = effort
        size = len(hearing.text)
        self._steps_a_search = 1 + size // 64 if hearing.ears == Ears.EXACT else 1 + size * hearing.ears

    def match(self, trigger: Trigger) -> Match | None:
        """Its words only, whatever its conditions.

        Reading a book is slow on the BBC, so a Keyword must first match with its books put off.
        """
        self._reading_books = self._book_put_off = False
        match = self._match_parts(trigger)
        if match and self._book_put_off:
            self._reading_books, self._book_put_off = True, False
            return self._match_parts(trigger)
        return match

    def _match_parts(self, trigger: Trigger) -> Match | None:
        end = 0
        captures: list[Capture] = []
        for part in trigger.parts:
            matches = (self._match_alternative(alternative, captures) for alternative in part)
            if not (matched := next(filter(None, matches), None)):
                return None
            end = matched[0]
            captures += matched[1]
        return Match(past_word(self._hearing.text, end), tuple(captures[: limits.MAX_CAPTURES]))

    def _match_alternative(
        self, alternative: Alternative, earlier: list[Capture]
    ) -> tuple[int, list[Capture]] | None:
        if self._more_marks:
            return self._match_pattern(elements_of(alternative), earlier)
        found = self._find(elements_of(alternative)[0], 0, True, earlier)
        return (found.end, []) if found else None

    def _match_pattern(
        self, elements: tuple[Piece, ...], earlier: list[Capture], at: int = 0
    ) -> tuple[int, list[Capture]] | None:
        """A gap takes as little as it can. Only the last element searched for is ever tried again."""
        line = self._hearing.text
        captures: list[Capture] = []
        retry: tuple[int, int, int] | None = None  # That element, where to look, and the captures before.
        index, searching, retries = 0, True, limits.MAX_RETRIES
        while True:
            element, holds = elements[index] if index < len(elements) else None, True
            if element in (GAP, None) and not searching and _INSIDE_A_NUMBER.match(line, at):
                holds = False
            elif element is None:
                return at, captures
            elif element == LINE_START:
                holds, searching = not at, False
            elif element == GAP:
                at, searching = past_word(line, at), True
                captures.append(Capture(at, None))
            elif element == LINE_END:
                holds = searching or not WORD.search(line, at)
            elif self._shelf.has(element) and not self._reading_books:
                self._book_put_off = searching = True
            elif found := self._find_element(element, at, searching, earlier + captures):
                if searching:
                    retry = index, found.start + 1, len(captures)
                if searching and index and not self._book_put_off:
                    gap_start = captures[-1].start
                    if (stop := end_of_sentence(line, gap_start)) < found.start:
                        return self._match_pattern(elements, earlier, stop + 1)
                    captures[-1] = Capture(gap_start, found.start)
                captures += [Capture(*found)] if isinstance(element, Mark) else []
                at, searching = found.end, False
            else:
                holds = False
            if holds:
                index += 1
            elif searching or not retry or not retries:
                return None
            else:
                index, at, kept = retry
                del captures[kept:]
                searching, retries = True, retries - 1

    def _find_element(self, element: Piece, at: int, searching: bool, earlier: list[Capture]) -> Found | None:
        if searching:
            return self._find(element, at, True, earlier)
        line = self._hearing.text
        while True:
            at += line.startswith(" ", at)
            if (found := self._find(element, at, False, earlier)) or not line.startswith(_PASSED_SIGNS, at):
                return found
            at += 1

    def _find(self, element: Piece, at: int, searching: bool, earlier: list[Capture]) -> Found | None:
        if isinstance(element, str):
            span = self._span(element, at, searching)
            return Found(*span) if span else None
        if self._shelf.has(element):
            self._effort.spend(1 + len(self._hearing.text) * searching)
            entries = [capture.entry for capture in earlier if capture.entry]
            found = self._shelf.find(element, self._hearing.text, at, searching, entries)
            return Found(found[0], found[1], entry=found[2]) if found else None
        best, place = None, 0
        for word in self._words_of(element):
            place += isinstance(word, str)
            span = self._span(word, at, searching)
            if span and (not best or span[0] < best.start):
                best = Found(*span, place % 256 if isinstance(word, str) else 0)
                if not self._more_marks or best.start == at:
                    break
        return best

    def _span(self, words: Piece, at: int, searching: bool) -> Span | None:
        """Of words, or of any number."""
        self._effort.spend(self._steps_a_search)
        if isinstance(words, str):
            return self._hearing.search(words, at) if searching else self._hearing.match(words, at)
        line = self._hearing.text
        number = _NUMBER_STARTING_A_WORD.search(line, at) if searching else NUMBER.match(line, at)
        return number.span() if number else None

    def _words_of(self, group: Mark) -> Iterator[Piece]:
        return words_of(group, self._groups, self._more_marks)


def words_of(group: Mark, groups: Mapping[str, tuple[Piece, ...]], more_marks: bool) -> Iterator[Piece]:
    """A group's whole words in the order they are tried, inner groups and all. A mark is any number."""
    waiting: list[Piece] = [group]
    openings = 1 + limits.MAX_INNER_GROUPS
    while waiting:
        word = waiting.pop()
        if isinstance(word, str):
            yield word + " "
        elif more_marks and word == ANY_NUMBER:
            yield word
        elif openings:
            openings -= 1
            waiting += reversed(groups.get(word.name, ()))
