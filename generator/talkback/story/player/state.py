"""All that a story knows between one line and the next."""

from typing import NamedTuple

from talkback.story.model import Listen, Source, Thing


class State(NamedTuple):
    """It never changes, so it needs no copying. Two are equal if play would go on alike from both."""

    room: str = ""
    topic: str = ""
    flags: frozenset[str] = frozenset()
    numbers: frozenset[tuple[str, int]] = frozenset()  # Those that are not 0.
    things: tuple[
        tuple[str, str], ...
    ] = ()  # Where each is: a room, CARRIED or NOWHERE. Empty until it opens.
    memories: tuple[tuple[str, str], ...] = ()  # Names and words, the oldest first.
    it: Thing | None = None
    scenery_at: str = ""  # Where `it` is, if that is scenery.
    waiting: Listen | None = None
    misses: int = 0  # How many lines running have gone to `otherwise`.


class Reply(NamedTuple):
    text: str
    state: State
    source: Source | None = None  # The first line that was said.
    trail: tuple[tuple[Source, str], ...] = ()  # The whens, exits and topics that led there, with why.
    fell_back: bool = False  # Nothing took the line, so `otherwise` or a fresh topic answered.
    end: Source | None = None  # The `end` that was reached.

    @property
    def reasons(self) -> tuple[str, ...]:
        said = [f"{self.source}: said this"] if self.source else []
        return (*(f"{source}: {why}" for source, why in self.trail), *["otherwise"] * self.fell_back, *said)
