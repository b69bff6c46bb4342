"""What a story means, once its names have been looked up. Names are in lower case, with _ for a space."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from talkback.character.books.book import Book
from talkback.character.rules import BookGroup, Mark, Piece, Trigger

# In the order of the group `way` in built_in.story.
DIRECTIONS = (
    "northeast", "northwest", "southeast", "southwest", "up", "down", "in", "out",
    "north", "south", "east", "west",
)  # fmt: skip

BUILT_IN = "the built-in commands"  # The file of their lines.
OWN = "built-in "  # Starts the names of their flags, numbers and groups, which no writer can spell.
HEADING = OWN + "heading"  # The place in DIRECTIONS, from 1, of the way that the line asks to go; or 0.
OOPS = "oops"  # The flag that says that the last sum failed.
ANY_WORD = Mark("#", "word")

# Stands for a thing, and for where a thing can be besides in a room.
IT = "it"
CARRIED, HERE, NOWHERE = "(carried)", "(here)", "(nowhere)"


class Source(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return self.file if self.file == BUILT_IN else f"{self.file}:{self.line}"


# ---- What is said, and worked out.


@dataclass(frozen=True)
class Heard:
    """Such as {1} or {2.capital}."""

    number: int
    column: str = ""


@dataclass(frozen=True)
class Named:
    kind: Literal["flag", "memory", "number", "you", "it"]
    name: str = ""


@dataclass(frozen=True)
class Insert:
    what: Heard | Named
    swapped: bool = True
    capitals: bool = False


Text = tuple[str | Insert, ...]


@dataclass(frozen=True)
class Dice:
    """From 1 to `sides`."""

    sides: int


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Sum"
    right: "Sum"


Sum = int | Named | Heard | Dice | Operation


# ---- What is tested. A Named holds if its flag is set, its memory is held, or the line names a thing.


@dataclass(frozen=True)
class Comparison:
    sign: str  # One of < <= = >= >.
    left: Sum
    right: Sum


@dataclass(frozen=True)
class Located:
    thing: str  # Or IT.
    where: str  # A room, CARRIED or HERE.


@dataclass(frozen=True)
class At:
    """The present room or topic is this one."""

    place: str


@dataclass(frozen=True)
class ItIs:
    thing: str | None  # None stands for any that is fixed, or is scenery.


@dataclass(frozen=True)
class Not:
    test: "Test"


@dataclass(frozen=True)
class Joined:
    word: Literal["and", "or"]
    left: "Test"
    right: "Test"


Test = Named | Comparison | Located | At | ItIs | Not | Joined


# ---- What is done. A step is equal only to itself, so that a state which holds one is quick to compare.


@dataclass(frozen=True, eq=False)
class Step:
    source: Source


Steps = tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Say(Step):
    text: Text  # It starts with a space, unless it starts with punctuation.


@dataclass(frozen=True, eq=False)
class Listen(Step):
    """These wait for the next line."""

    whens: tuple["When", ...]


@dataclass(frozen=True, eq=False)
class ByChance(Step):
    options: tuple[Steps, ...]


@dataclass(frozen=True, eq=False)
class InTurn(Step):
    options: tuple[Steps, ...]
    flags: tuple[str, ...]  # For each but the last: it has had its turn.
    repeats: bool  # Or else it stays at the last.


@dataclass(frozen=True, eq=False)
class Offer(Step):
    """Once only, it does its steps and leaves out the rest of the topic's."""

    flag: str
    steps: Steps


@dataclass(frozen=True, eq=False)
class If(Step):
    branches: tuple[tuple[Test, Steps], ...]
    otherwise: Steps


@dataclass(frozen=True, eq=False)
class SetFlag(Step):
    name: str
    on: bool


@dataclass(frozen=True, eq=False)
class SetNumber(Step):
    name: str
    sum: Sum


@dataclass(frozen=True, eq=False)
class Remember(Step):
    name: str
    text: Text
    another: bool  # It joins the end of a queue.


@dataclass(frozen=True, eq=False)
class Forget(Step):
    """The oldest memory of that name."""

    name: str


@dataclass(frozen=True, eq=False)
class Move(Step):
    thing: str  # Or IT.
    where: str  # A room, CARRIED, HERE or NOWHERE.


@dataclass(frozen=True, eq=False)
class GoTo(Step):
    place: str


@dataclass(frozen=True, eq=False)
class ForEach(Step):
    """`it` is each thing in turn that is here or carried."""

    steps: Steps


class Look(Step):
    pass


class Describe(Step):
    pass


class Continue(Step):
    pass


class End(Step):
    pass


# ---- What is heard.


@dataclass(frozen=True, eq=False)
class Phrase:
    written: str
    parts: tuple[tuple[Piece, ...], ...]  # All must be found. Each is the elements of a Pattern.
    trigger: Trigger  # The same, as the matcher takes it.
    captures: tuple[Mark, ...]


@dataclass(frozen=True, eq=False)
class When:
    source: Source
    phrases: tuple[Phrase, ...]
    directions: tuple[str, ...]  # Phrases that are ways to go, which are heard in all their spellings.
    needs: tuple[Heard, ...]  # It does not answer while one of these is empty.
    steps: Steps


@dataclass(frozen=True, eq=False)
class Exit:
    source: Source
    direction: str
    room: str
    test: Test | None


@dataclass(frozen=True, eq=False)
class Thing:
    """A thing, or a room's scenery."""

    source: Source
    name: str
    names: tuple[str, ...]  # As they are heard. The first is the one that is said.
    start: str  # A room, or NOWHERE.
    fixed: bool
    steps: Steps
    whens: tuple[When, ...]


@dataclass(frozen=True, eq=False)
class Place:
    source: Source
    name: str
    steps: Steps
    whens: tuple[When, ...]
    otherwise: Steps


@dataclass(frozen=True, eq=False)
class Room(Place):
    exits: tuple[Exit, ...]
    scenery: tuple[Thing, ...]


@dataclass(frozen=True, eq=False)
class Topic(Place):
    about: tuple[Phrase, ...]
    quiet: bool
    flag: str  # It has come up.


@dataclass(frozen=True)
class Commands:
    """What built_in.story adds."""

    hearing: tuple[When, ...] = ()  # Tried first, to set HEADING.
    whens: tuple[When, ...] = ()
    after_looking: Steps = ()
    last_resort: Steps = ()


class Turn(NamedTuple):
    """A line of an example: one that is typed, or words that must be in the last reply."""

    source: Source
    text: str
    typed: bool


class Example(NamedTuple):
    source: Source
    title: str
    turns: tuple[Turn, ...]


@dataclass(frozen=True, eq=False)
class Story:
    name: str
    about: str
    files: tuple[str, ...]  # Its own first, and then those that it includes.
    groups: Mapping[str, tuple[str, ...]]
    group_sources: Mapping[str, Source]
    book_groups: Mapping[str, BookGroup]
    books: tuple[Book, ...]
    start: Steps
    rooms: Mapping[str, Room]
    topics: Mapping[str, Topic]
    things: Mapping[str, Thing]
    whens: tuple[When, ...]
    otherwise: Steps
    commands: Commands
    pronouns: tuple[Phrase, ...]
    examples: tuple[Example, ...]
    flags: tuple[str, ...]  # Those of offers, turns and topics start with #.
    numbers: tuple[str, ...]
    memories: tuple[str, ...]


def walk(steps: Iterable[Step], waiting: bool = True) -> Iterator[Step]:
    """These steps and all within them. `waiting` takes in those of the `when`s that wait for a line."""
    for step in steps:
        yield step
        for each in blocks_in(step, waiting):
            yield from walk(each, waiting)


def blocks_in(step: Step, waiting: bool = True) -> Iterable[Steps]:
    match step:
        case ByChance() | InTurn():
            return step.options
        case Offer() | ForEach():
            return [step.steps]
        case If():
            return [*(steps for _, steps in step.branches), step.otherwise]
        case Listen() if waiting:
            return [when.steps for when in step.whens]
    return ()


def every_thing(story: Story) -> list[Thing]:
    """With the scenery."""
    return [*story.things.values(), *(each for room in story.rooms.values() for each in room.scenery)]


def outer_blocks(story: Story) -> list[Steps]:
    """Those that are under no step, but for the built-in commands'."""
    places: list[Place] = [*story.rooms.values(), *story.topics.values()]
    owners: list[Place | Thing] = [*places, *every_thing(story)]
    whens: list[When] = [*story.whens, *(when for owner in owners for when in owner.whens)]
    blocks: list[Steps] = [story.start, story.otherwise, *(place.otherwise for place in places)]
    return blocks + [owner.steps for owner in owners] + [when.steps for when in whens]


def every_step(story: Story) -> list[Step]:
    """All but those of the built-in commands."""
    return [step for block in outer_blocks(story) for step in walk(block)]


def every_when(story: Story) -> list[When]:
    """All but the built-in commands."""
    owners: list[Place | Thing] = [*story.rooms.values(), *story.topics.values(), *every_thing(story)]
    waiting = (when for step in every_step(story) if isinstance(step, Listen) for when in step.whens)
    return [*story.whens, *(when for owner in owners for when in owner.whens), *waiting]
