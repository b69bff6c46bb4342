"""A character. Making one stores each field as the rules do, and refuses what the BBC could not hold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from talkback.character import limits
from talkback.character.books.book import Book
from talkback.character.fields import stored_about, stored_keyword, stored_name, stored_partner, stored_text
from talkback.character.marks import MarkError
from talkback.character.more_marks import book_groups, parser_for
from talkback.character.rules import BookGroup
from talkback.host.errors import TalkbackError


@dataclass(frozen=True)
class Pair:
    keyword: str
    response: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "keyword", stored_keyword(self.keyword))
        object.__setattr__(self, "response", stored_text(self.response, "the Response"))


@dataclass(frozen=True)
class Memory:
    """Words that a scripted character has remembered under a name, and who told it, if that is known."""

    name: str
    words: str
    owner: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", stored_name(self.name, "the memory's name").lower())
        object.__setattr__(self, "words", stored_text(self.words, "the memory", limits.MAX_MEMORY))
        if self.owner:
            object.__setattr__(self, "owner", stored_owner(self.owner))


@dataclass(frozen=True)
class Character:
    """It may lack Starters, as one half written on the BBC does, but then it cannot talk."""

    name: str
    starters: tuple[str, ...] = ()
    pairs: tuple[Pair, ...] = ()
    scripted: bool = False
    memories: tuple[Memory, ...] = ()
    forgetful: bool = False  # What it remembers ends with the dialogue.
    more_marks: bool = False  # Gaps, numbers and passing on, if it is scripted.
    forgiving: bool = False  # It forgives a person's spelling.
    about: str = ""  # One line that says who it is.
    partner: str = ""  # The name of the character that it usually talks with.
    # Its file only names its books, so one that was read from a disc comes without them.
    books: tuple[Book, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", stored_name(self.name))
        object.__setattr__(self, "about", stored_about(self.about))
        object.__setattr__(self, "partner", stored_partner(self.partner))
        if self.partner and not self.about:
            raise TalkbackError('a partner needs a line about the character too, like about = "A kind robot"')
        object.__setattr__(
            self, "starters", tuple(stored_text(line, "the Starter") for line in self.starters)
        )
        object.__setattr__(self, "pairs", tuple(self.pairs))
        object.__setattr__(self, "memories", _by_owner(self.memories))
        require_at_most(limits.MAX_STARTERS, len(self.starters), "Starters")
        require_at_most(limits.TUBE_PAIRS, len(self.pairs), "pairs")
        _check_memories(self.memories)
        for number, pair in enumerate(self.pairs if self.scripted else (), 1):
            try:
                parser_for(self.more_marks)(pair.keyword, pair.response)
            except MarkError as error:
                raise MarkError(error.fault, f"pair {number}: {error}") from None

    @property
    def book_groups(self) -> dict[str, BookGroup]:
        pairs = self.pairs if self.scripted and self.more_marks else ()
        return book_groups((pair.keyword, pair.response) for pair in pairs)


def stored_owner(name: str) -> str:
    return stored_text(name, "the person's name", limits.MAX_PLAYER_NAME)


def with_headings(memories: Iterable[Memory]) -> Iterator[tuple[str, str, str]]:
    """The owner and two fields of each record. Before a person's memories come nothing and their name."""
    owner = ""
    for memory in memories:
        if owner != (owner := memory.owner):
            yield owner, "", owner
        yield owner, memory.name, memory.words


def _by_owner(memories: Iterable[Memory]) -> tuple[Memory, ...]:
    """Those with no owner first, then each person's together, under one spelling of their name."""
    owned: dict[str, list[Memory]] = {"": []}
    for memory in memories:
        owned.setdefault(memory.owner.lower(), []).append(memory)
    return tuple(replace(memory, owner=own[0].owner) for own in owned.values() for memory in own)


def _check_memories(memories: tuple[Memory, ...]) -> None:
    ownerless = sum(not memory.owner for memory in memories)
    require_at_most(limits.MAX_MEMORIES, ownerless, "memories")
    if 0 < ownerless < len(memories):
        # The first person to talk claims them all, so the game itself never makes such a mixture.
        raise TalkbackError("some memories have an owner and some have none: put each under [memories.NAME]")
    size = sum(limits.RECORD_OVERHEAD + len(name + words) for _, name, words in with_headings(memories))
    size += limits.HEADING_SIZE * bool(ownerless)
    if size > limits.MEMORIES_SIZE:
        raise TalkbackError(
            f"the memories take {size} bytes, and there is room for {limits.MEMORIES_SIZE}: delete some"
        )
    for (name, _), count in Counter((memory.name, memory.owner) for memory in memories).items():
        if count > 1:
            raise TalkbackError(f'two memories are called "{name}"')


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise TalkbackError(f"there are {count} {things}; the most that a character can have is {limit}")
