"""What plain and scripted characters share while they talk."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from talkback.basic.chance import Chance
from talkback.character.engine.effort import Effort
from talkback.character.engine.script import Script
from talkback.character.engine.swaps import Swaps
from talkback.character.model import Character
from talkback.host.errors import TalkbackError


@dataclass(frozen=True)
class Line:
    """One turn. A character's line also tells how it came about."""

    speaker: str
    text: str
    pairs: tuple[int, ...] = ()  # Whose Responses are in it, counting from 0.
    starter: bool = False
    reasons: tuple[str, ...] = ()
    care: bool = False  # Talkback's own answer to a serious line. It is no turn, and nobody hears it.

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}"


@dataclass(frozen=True)
class Setting:
    """What the speakers in one dialogue share."""

    chance: Chance
    swaps: Swaps
    person: str
    effort: Effort


class Speaker(ABC):
    """A character in one dialogue."""

    def __init__(self, character: Character, setting: Setting) -> None:
        if not character.starters:
            raise TalkbackError(f"{character.name} has no Starter, and needs at least one to talk")
        self._character = character
        self._chance = setting.chance
        self._swaps = setting.swaps
        self._person = setting.person
        self._heard: list[Line] = []  # The latest first.
        self._script = Script(character, setting.effort)

    @property
    def character(self) -> Character:
        """The character as it would be saved now."""
        return self._character

    def hear(self, line: Line) -> None:
        self._heard = [line, *self._heard[:1]]

    @abstractmethod
    def speak(self) -> Line: ...

    @property
    def _person_spoke(self) -> bool:
        """Whether the last line heard was typed."""
        return bool(self._heard) and self._heard[0].speaker.lower() == self._person.lower()

    def _starter(self) -> str:
        return self._chance.choose(self._character.starters)

    def _label(self, index: int) -> str:
        return f'pair {index + 1}, Keyword "{self._character.pairs[index].keyword}"'
