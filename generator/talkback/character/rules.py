"""What a scripted character's pairs mean, once their marks have been read."""

from dataclasses import dataclass
from typing import NamedTuple

FIRST_TOPIC = "start"


class Mark(NamedTuple):
    """A symbol and, for all but `*`, a name in lower case."""

    symbol: str
    name: str = ""

    def __str__(self) -> str:
        return self.symbol + self.name


TAIL = Mark("*")
ANY_TOPIC = Mark("@", "any")
LISTENER = Mark("$", "you")
FORGET_ALL = Mark("-", "all")

# Words to look for or to say, or else a mark.
Piece = str | Mark


@dataclass(frozen=True)
class Group:
    """A pair such as `=take`, `take/get/pick up`."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Trigger:
    """A Keyword. Every part must be found, each by any of its alternatives; with no parts it catches all."""

    in_turn: bool
    conditions: tuple[Mark, ...]
    parts: tuple[tuple[Piece, ...], ...]

    def unmet_by(self, possible: set[Mark]) -> Mark | None:
        """A condition that cannot hold if only these topics can be reached and these names be set."""
        return next((test for test in self.conditions if test.symbol != "-" and test not in possible), None)


@dataclass(frozen=True)
class Action:
    """A Response."""

    once: bool
    remark: bool
    pieces: tuple[Piece, ...]

    @property
    def marks(self) -> list[Mark]:
        return [piece for piece in self.pieces if isinstance(piece, Mark)]

    @property
    def makes_true(self) -> list[Mark]:
        """The conditions that may hold because it was said."""
        return [Mark(mark.symbol.replace("=", "+"), mark.name) for mark in self.marks if mark.symbol in "@+="]

    @property
    def needs_tail(self) -> bool:
        return any(mark.symbol in "*=" for mark in self.marks)

    @property
    def memories_needed(self) -> list[str]:
        return [mark.name for mark in self.marks if mark.symbol == "$" and mark != LISTENER]


@dataclass(frozen=True)
class Rule:
    trigger: Trigger
    action: Action
