"""A character. Making one stores each field as the rules do, and refuses what the BBC could not hold."""

from dataclasses import dataclass

from talkback.character import limits
from talkback.character.fields import stored_keyword, stored_name, stored_text
from talkback.character.marks import MarkError, parse_pair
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
    """Words that a scripted character has remembered under a name."""

    name: str
    words: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", stored_name(self.name, "the memory's name").lower())
        object.__setattr__(self, "words", stored_text(self.words, "the memory", limits.MAX_MEMORY))


@dataclass(frozen=True)
class Character:
    """It may lack Starters, as one half written on the BBC does, but then it cannot talk."""

    name: str
    starters: tuple[str, ...] = ()
    pairs: tuple[Pair, ...] = ()
    scripted: bool = False
    memories: tuple[Memory, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", stored_name(self.name))
        object.__setattr__(
            self, "starters", tuple(stored_text(line, "the Starter") for line in self.starters)
        )
        object.__setattr__(self, "pairs", tuple(self.pairs))
        object.__setattr__(self, "memories", tuple(self.memories))
        require_at_most(limits.MAX_STARTERS, len(self.starters), "Starters")
        require_at_most(limits.TUBE_PAIRS, len(self.pairs), "pairs")
        require_at_most(limits.MAX_MEMORIES, len(self.memories), "memories")
        names = [memory.name for memory in self.memories]
        for name in names:
            if names.count(name) > 1:
                raise TalkbackError(f'two memories are called "{name}"')
        for number, pair in enumerate(self.pairs if self.scripted else (), 1):
            try:
                parse_pair(pair.keyword, pair.response)
            except MarkError as error:
                raise MarkError(error.fault, f"pair {number}: {error}") from None


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise TalkbackError(f"there are {count} {things}; the most that a character can have is {limit}")
