"""Lines of a program, where they came from, and errors that name that place."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from talkback.basic.source_map import Origin
from talkback.basic.tokens import Kind, Tokens
from talkback.host.errors import TalkbackError

MAX_LINE_NUMBER = 32767
PROMISES = ("lines", "memory", "names", "residents")


class SourceError(TalkbackError):
    """Faults in the program's source, one to a line, each as file:line: cause."""


class CertainFault(SourceError):
    """Faults that every run of a listing would stop at. It can still be tokenised uncrunched."""


class LineFault(Exception):
    """Raised by code that sees a line but not its place. `blame` adds the place."""


class OddLine(LineFault):
    """The ROM would run the line, but not as it seems to read."""


class AssemblerFault(OddLine):
    """A line among assembler that cannot be read. There a label may touch its instruction, as in LDAtotal."""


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
    number: int | None = None  # As a listing has it; or, while crunching, the number that it must keep.
    written: bytes | None = None  # A listing's line, as the ROM stores it.
    fault: LineFault | None = None  # Why a listing's line is kept, with only an outline for tokens.
    routine: str | None = None
    fallen_into: bool = False  # Whether it can be reached other than by calling it.
    stays_a_routine: bool = False  # Set by #noinline.
    stays_readable: bool = False  # It is written as it would be uncrunched.
    origins: tuple[Origin, ...] = ()  # Of everything that crunching has brought together here.

    @property
    def is_kept(self) -> bool:
        """Whether crunching must leave it, and its names, alone."""
        return self.kept_bytes is not None or self.stays_readable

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


@dataclass
class Source:
    """A program as read, with what its directives say about it."""

    lines: list[Line]
    is_listing: bool = False
    is_plain: bool = False  # It has no directive, so its strings, DATA and OPENIN mean what they do on a BBC.
    original: bytes | None = None  # A tokenised file.
    trailing: bytes = b""  # What follows the last line of that.
    version: int | None = None
    strict: bool = False
    promises: set[str] = field(default_factory=set)
    no_return: list[int] = field(default_factory=list)  # Addresses of machine code.
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def promise(self, words: str) -> None:
        for word in words.replace(",", " ").split():
            if word not in PROMISES:
                raise LineFault(f"there is no promise called {word}: choose from {', '.join(PROMISES)}")
            self.promises.add(word)
