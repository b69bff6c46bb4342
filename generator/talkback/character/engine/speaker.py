"""What plain and scripted characters share while they talk."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from talkback.basic.chance import Chance
from talkback.character.engine.effort import Effort
from talkback.character.engine.hearing import Ears
from talkback.character.engine.script import Script
from talkback.character.engine.spelling import respelt
from talkback.character.engine.swaps import Swaps
from talkback.character.model import Character
from talkback.character.rules import Trigger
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
        self._setting = setting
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
        return bool(self._heard) and self._heard[0].speaker.lower() == self._setting.person.lower()

    @property
    def _looks(self) -> tuple[Ears, ...]:
        """How the last line is listened to, in turn. Only a person is forgiven."""
        return (
            (Ears.PLURALS, Ears.SLIPS) if self._character.forgiving and self._person_spoke else (Ears.EXACT,)
        )

    def _last_line_heard(self, reasons: list[str]) -> str:
        typed = self._heard[0].text
        line = typed if Ears.EXACT in self._looks else respelt(typed)
        if line.lower() != typed.lower():
            reasons.append(f'forgiving ears hear "{line}"')
        return line

    def _found(self, trigger: Trigger, line: str, ears: Ears) -> str:
        """Says what had to be forgiven for a Keyword that matched."""
        for stricter, forgiven in ((Ears.PLURALS, "slip"), (Ears.EXACT, "plural")):
            if ears > stricter and not self._script.matcher(line, stricter).match(trigger):
                return f"found, forgiving a {forgiven}"
        return "found"

    def _starter(self) -> str:
        return self._chance.choose(self._character.starters)

    def _label(self, index: int) -> str:
        return f'pair {index + 1}, Keyword "{self._character.pairs[index].keyword}"'
