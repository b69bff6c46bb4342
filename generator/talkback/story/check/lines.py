"""Lines that a player might type, made up to fit a phrase."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from talkback.character.rules import ANY_NUMBER, GAP, LINE_END, LINE_START, Mark, Piece
from talkback.story.model import Phrase, Story

NONSENSE = "zzq"  # No story listens for it.
_MOST_LINES = 60


def lines_for(phrase: Phrase, story: Story, gaps: Sequence[str], numbers: Sequence[int]) -> Iterator[str]:
    """One for each choice of its groups' words, of `gaps` and of `numbers`, up to a limit."""
    choices = [_choices(piece, story, gaps, numbers) for part in phrase.parts for piece in part]
    return (" ".join(" ".join(words).split()) for words in islice(product(*choices), _MOST_LINES))


def is_whole_line(phrase: Phrase) -> bool:
    return any(LINE_START in part for part in phrase.parts)


def _choices(piece: Piece, story: Story, gaps: Sequence[str], numbers: Sequence[int]) -> Sequence[str]:
    if not isinstance(piece, Mark):
        return [piece]
    if piece in (LINE_START, LINE_END):
        return [""]
    if piece == GAP:
        return gaps
    if piece == ANY_NUMBER:
        return [*map(str, numbers)]
    if group := story.book_groups.get(piece.name):
        book = next(book for book in story.books if book.name == group.book)
        column = piece.column or book.columns[0]
        return [*islice((key for each, key in book.index if each == column), _MOST_LINES)]
    return story.groups.get(piece.name) or [NONSENSE]
