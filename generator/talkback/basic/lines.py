"""Lines of a program, where they came from, and errors that name that place."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from talkback.basic.source_map import Origin
from talkback.basic.tokens import Kind, Tokens
from talkback.host.errors import TalkbackError


class SourceError(TalkbackError):
    """Faults in the program's source, one to a line, each as file:line: cause."""


class LineFault(Exception):
    """Raised by code that sees a line but not its place. `blame` adds the place."""


@dataclass(frozen=True)
class Place:
    file: str
    first: int
    last: int

    def __str__(self) -> str:
        return f"{self.file}:{self.first}"


@contextmanager
def blame(place: Place) -> Iterator[None]:
    try:
        yield
    except LineFault as fault:
        raise SourceError(f"{place}: {fault}") from None


@dataclass(frozen=True)
class Line:
    place: Place
    tokens: Tokens
    labels: tuple[tuple[str, Place], ...] = ()
    pinned_number: int | None = None
    kept_bytes: bytes | None = None  # Set between #keep and #endkeep; then the tokens serve only the checks.
    routine: str | None = None
    fallen_into: bool = False  # Whether it can be reached other than by calling it.
    stays_a_routine: bool = False  # Set by #noinline.
    origins: tuple[Origin, ...] = ()  # Of everything that crunching has brought together here.

    @property
    def part(self) -> str:
        """The folder of its source. No code moves from one to another."""
        return self.place.file.rpartition("/")[0]

    @property
    def is_definition(self) -> bool:
        return bool(self.tokens) and self.tokens[0].text == "DEF"

    @property
    def is_data(self) -> bool:
        return bool(self.tokens) and self.tokens[0].kind is Kind.DATA

    @property
    def targets(self) -> list[str]:
        """What a jump to this line may call it."""
        numbers = [] if self.pinned_number is None else [str(self.pinned_number)]
        return [label for label, _ in self.labels] + numbers
