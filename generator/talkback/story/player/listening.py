"""One line as a story hears it, through the characters' matcher and swaps."""

from collections.abc import Iterable
from functools import cached_property

from talkback.character.books.book import Book, as_remembered
from talkback.character.engine.consulting import Shelf
from talkback.character.engine.effort import Effort
from talkback.character.engine.hearing import Ears, Hearing
from talkback.character.engine.matching import Capture, Found, Match, Matcher
from talkback.character.engine.numbers import number_in
from talkback.character.engine.spelling import respelt
from talkback.character.engine.swaps import Swaps
from talkback.character.engine.tails import Tails
from talkback.character.limits import MAX_LINE
from talkback.character.rules import Piece
from talkback.character.text import WORD, in_word
from talkback.story.keys import keys_in
from talkback.story.model import ANY_WORD, Heard, Phrase, Story, Thing


class _StoryShelf(Shelf):
    def __init__(self, story: Story) -> None:
        self.groups = dict(story.book_groups)
        self._books = {book.name: book for book in story.books}

    def book(self, group: str) -> Book:
        return self._books[self.groups[group].book]


class _StoryMatcher(Matcher):
    """It knows one more group, {word}."""

    def _find(self, element: Piece, at: int, searching: bool, earlier: list[Capture]) -> Found | None:
        if element != ANY_WORD:
            return super()._find(element, at, searching, earlier)
        line = self._hearing.text
        words = (word for word in WORD.finditer(line, at) if not in_word(line, word.start() - 1))
        return next((Found(*word.span()) for word in words if searching or word.start() == at), None)


class Listener:
    """What it finds is kept, since a search for endings types the same line in many states."""

    def __init__(self, story: Story, line: str, swaps: Swaps) -> None:
        self._line = respelt(line)
        self._swaps = swaps
        self._hearing = Hearing(self._line, Ears.SLIPS, commas=True)
        self._matcher = _StoryMatcher(story.groups, _StoryShelf(story), True, self._hearing, Effort())
        self._matches: dict[Phrase, Match | None] = {}
        self._places: dict[Thing, int | None] = {}
        self.keys = keys_in(self._line)

    def first_of(self, phrases: Iterable[Phrase]) -> tuple[Phrase, Match] | None:
        for phrase in phrases:
            if phrase not in self._matches:
                self._matches[phrase] = self._matcher.match(phrase.trigger)
            if match := self._matches[phrase]:
                return phrase, match
        return None

    def named_among(self, things: Iterable[Thing]) -> Thing | None:
        """The one whose name stands furthest left, and of those the first."""
        found = {thing: at for thing in things if (at := self._place_of(thing)) is not None}
        return min(found, key=found.__getitem__, default=None)

    def words(self, match: Match, heard: Heard, swapped: bool) -> str:
        start, end, _, entry = match.captures[heard.number - 1]
        if heard.column:
            return entry.cell(heard.column) if entry else ""
        tails = self._tails
        words = tails.clause(start, swapped) if end is None else tails.between(start, end, swapped)
        return words[: MAX_LINE + 1]  # The size of the BBC's buffer.

    def number(self, match: Match, heard: Heard) -> int:
        """A group's word that is no number counts as its place in the group."""
        if heard.column:
            return number_in(as_remembered(self.words(match, heard, False)))
        capture = match.captures[heard.number - 1]
        return number_in(self._line[self._tails.first_of(capture.start) :], capture.place)

    @cached_property
    def _tails(self) -> Tails:
        return Tails(self._line, self._swaps)

    def _place_of(self, thing: Thing) -> int | None:
        if thing not in self._places:
            spans = (self._hearing.search(name.lower() + " ") for name in thing.names)
            self._places[thing] = min((span[0] for span in spans if span), default=None)
        return self._places[thing]
