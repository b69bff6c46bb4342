"""What a scripted character's pairs mean, once their marks have been read."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

FIRST_TOPIC = "start"


class Mark(NamedTuple):
    """A symbol, and the name in lower case or the digit that it has, if any."""

    symbol: str
    name: str = ""
    column: str = ""  # Of a book, as it was spelt.

    def __str__(self) -> str:
        return self.symbol + self.name + self.dotted_column

    @property
    def dotted_column(self) -> str:
        return self.column and f".{self.column}"

    @property
    def is_capture(self) -> bool:
        return self.name.isdigit()


TAIL = Mark("*")
ANY_TOPIC = Mark("@", "any")
LISTENER = Mark("$", "you")
FORGET_ALL = Mark("-", "all")

# The older marks lack these.
GAP = Mark("*")
LINE_START = Mark("<")
LINE_END = Mark(">")
ANY_NUMBER = Mark("#", "n")
PASS_ON = Mark(">")
SUM_FAILED = Mark("+", "oops")

# Words to look for or to say, or else a mark.
Piece = str | Mark


@dataclass(frozen=True)
class Group:
    """A pair such as `=take`, `take/get/pick up`. A mark among its words is an inner group."""

    name: str
    words: tuple[Piece, ...]


@dataclass(frozen=True)
class BookGroup:
    """What a definition such as `<words animal/food` stands for: the rows that hold one of the values."""

    book: str
    wanted: tuple[str, ...]


@dataclass(frozen=True)
class Pattern:
    """An alternative such as `<from * to #town`: more than just words, or just a group."""

    elements: tuple[Piece, ...]


Alternative = Piece | Pattern


def elements_of(alternative: Alternative) -> tuple[Piece, ...]:
    return alternative.elements if isinstance(alternative, Pattern) else (alternative,)


@dataclass(frozen=True)
class Comparison:
    """A condition such as `%score>3`."""

    number: Mark
    sign: str
    operand: Piece


@dataclass(frozen=True)
class Trigger:
    """A Keyword. Every part must be found, each by any of its alternatives; with no parts it catches all."""

    in_turn: bool
    conditions: tuple[Mark, ...]
    parts: tuple[tuple[Alternative, ...], ...]
    comparisons: tuple[Comparison, ...] = ()
    any_topic: bool = False  # One of its topics is enough.

    @cached_property
    def topics(self) -> list[Mark]:
        return [test for test in self.conditions if test.symbol == "@"]

    @property
    def groups(self) -> list[Mark]:
        elements = (element for part in self.parts for choice in part for element in elements_of(choice))
        return [element for element in elements if isinstance(element, Mark) and element.symbol == "#"]

    @property
    def numbers(self) -> list[Mark]:
        sides = (side for test in self.comparisons for side in (test.number, test.operand))
        return [side for side in sides if isinstance(side, Mark)]

    def unmet_by(self, possible: set[Mark]) -> Mark | None:
        """A condition that cannot hold if only these topics can be reached and these names be set."""
        excused = "-@" if self.any_topic and possible.intersection(self.topics) else "-"
        return next((t for t in self.conditions if t.symbol not in excused and t not in possible), None)


@dataclass(frozen=True)
class Sum:
    """Such as `%score+1` or `=pet=$1`: where the result goes, then each sign and its operand."""

    target: Mark
    steps: tuple[tuple[str, Piece], ...]

    @property
    def copied(self) -> Mark | None:
        """The mark whose words are stored, if that is all that it does."""
        (sign, operand), *others = self.steps
        is_copy = sign == "=" and not others and isinstance(operand, Mark) and operand.symbol in "*$"
        return operand if is_copy and isinstance(operand, Mark) else None


@dataclass(frozen=True)
class Action:
    """A Response."""

    once: bool
    remark: bool
    pieces: tuple[Piece | Sum, ...]

    @cached_property
    def marks(self) -> list[Mark]:
        """A sum counts as its operands' marks, then = and its name."""
        marks: list[Mark] = []
        for piece in self.pieces:
            if isinstance(piece, Sum):
                marks += [operand for _, operand in piece.steps if isinstance(operand, Mark)]
                marks.append(Mark("=", piece.target.name))
            elif isinstance(piece, Mark):
                marks.append(piece)
        return marks

    @cached_property
    def makes_true(self) -> list[Mark]:
        """The conditions that may hold because it was said."""
        marks = [Mark(m.symbol.replace("=", "+"), m.name) for m in self.marks if m.symbol in "@+="]
        return marks + [SUM_FAILED] * any(isinstance(p, Sum) and not p.copied for p in self.pieces)

    @cached_property
    def needs_tail(self) -> bool:
        return TAIL in self.marks or any(isinstance(p, Mark) and p.symbol == "=" for p in self.pieces)

    @cached_property
    def memories_needed(self) -> list[str]:
        return [m.name for m in self.marks if m.symbol == "$" and m != LISTENER and not m.is_capture]

    @cached_property
    def captures_needed(self) -> list[int]:
        return [int(mark.name) for mark in self.marks if mark.is_capture]

    @property
    def passes_on(self) -> bool:
        return PASS_ON in self.marks


@dataclass(frozen=True)
class Rule:
    trigger: Trigger
    action: Action
