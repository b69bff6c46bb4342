"""A lesson. Each field is a key of its TOML file, and its text is Markdown."""

import re
from dataclasses import dataclass, field

from talkback.character.typed import plain

# In a line that is tried: words that the work must notice.
NOTICED = re.compile(r"\[([^\[\]]+)\]")


def as_typed(line: str) -> str:
    return plain(NOTICED.sub(r"\1", line))


@dataclass(frozen=True)
class Try:
    """Lines that are typed in a new dialogue. The last reply is the one that is judged."""

    type: tuple[str, ...]
    says: str = ""
    never: str = ""
    ignores: bool = False


@dataclass(frozen=True)
class Check:
    """A goal, and one way to test it."""

    goal: str
    advice: str = ""
    tries: tuple[Try, ...] = ()
    keywords: int = 0
    talks: int = 0
    rooms: int = 0
    ends: bool = False
    needs_thing: bool = False


@dataclass(frozen=True)
class Question:
    """It is on the worksheet. With wrong answers to choose from, it is in the lesson too."""

    ask: str
    answer: str
    why: str = ""
    wrong: dict[str, str] = field(default_factory=dict)  # Each with why it is wrong.

    @property
    def choices(self) -> list[str]:
        return sorted([self.answer, *self.wrong]) if self.wrong else []


@dataclass(frozen=True)
class Lesson:
    title: str
    aim: str
    task: str
    checks: tuple[Check, ...]
    answer: str
    character: str = ""  # What the pupil starts from is this, or else a story.
    story: str = ""
    partner: str = ""
    learn: str = ""
    hints: tuple[str, ...] = ()
    books: dict[str, str] = field(default_factory=dict)  # CSV by name.
    secret_rows: dict[str, str] = field(default_factory=dict)  # Added to those books for the checks.
    questions: tuple[Question, ...] = ()
    plan: tuple[str, ...] = ()
    watch_for: str = ""

    @property
    def start(self) -> str:
        return self.character or self.story
