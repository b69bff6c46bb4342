"""The reference engine: from the same seed and lines it gives the dialogue that the BBC gives."""

from talkback.basic.chance import Chance
from talkback.character import limits
from talkback.character.care import HELPLINE, Carer
from talkback.character.care.answer import SPEAKER
from talkback.character.care.privacy import GUEST
from talkback.character.engine.effort import Effort
from talkback.character.engine.plain import PlainSpeaker
from talkback.character.engine.scripted import ScriptedSpeaker
from talkback.character.engine.speaker import Line, Setting, Speaker
from talkback.character.engine.swaps import Swaps, program_swaps
from talkback.character.fields import stored_text
from talkback.character.model import Character
from talkback.host.errors import TalkbackError

DEFAULT_PLAYER = GUEST
_WHY_CARE = "the care check: the line seemed {}, so no character heard it"


class Dialogue:
    """One character or two, and a person who may speak before any of their turns."""

    _speakers: list[Speaker]
    _turn: int

    def __init__(
        self,
        first: Character,
        second: Character | None = None,
        *,
        seed: int,
        player: str = DEFAULT_PLAYER,
        swaps: Swaps | None = None,
        helpline: str = HELPLINE,
        effort: Effort | None = None,
    ) -> None:
        if second and second.name == first.name:
            raise TalkbackError(f"both characters are called {first.name}: rename one of them")
        self.player = stored_text(player.strip(" ") or DEFAULT_PLAYER, "your name", limits.MAX_PLAYER_NAME)
        self._carer = Carer(helpline)
        swaps = program_swaps() if swaps is None else swaps
        self._setting = Setting(Chance(seed), swaps, self.player, effort or Effort())
        self._start((first, second) if second else (first,))

    @property
    def characters(self) -> tuple[Character, ...]:
        """The characters as they would be saved now, with the memories that outlast the dialogue."""
        return tuple(speaker.character for speaker in self._speakers)

    @property
    def holding(self) -> bool:
        """Whether the last line was sad, so that an empty one would now send it."""
        return self._carer.holding

    def forget_held(self) -> None:
        self._carer.forget()

    def next_line(self) -> Line:
        """The character whose turn it is speaks, and the other hears."""
        self.forget_held()
        speaker = self._speakers[self._turn]
        self._turn = (self._turn + 1) % len(self._speakers)
        line = speaker.speak()
        for listener in self._speakers:
            if listener is not speaker:
                listener.hear(line)
        return line

    def join_in(self, text: str) -> Line:
        """The person speaks, and every character hears. Whose turn it is does not change.

        Gives their line. If that is serious or sad, it gives Talkback's answer instead, and nothing changes.
        An empty line straight after a sad one sends that after all.
        """
        heard, answer = self._carer.take(text)
        if answer:
            reason = _WHY_CARE.format("sad" if self.holding else "serious")
            return Line(SPEAKER, answer, reasons=(reason,), care=True)
        line = Line(self.player, stored_text(heard, "the line", limits.MAX_LINE))
        for listener in self._speakers:
            listener.hear(line)
        return line

    def reply_to(self, text: str) -> Line:
        line = self.join_in(text)
        return line if line.care else self.next_line()

    def restart(self) -> None:
        """Begin again. Lasting memories are kept, and chance runs on."""
        self.forget_held()
        self._start(self.characters)

    def _start(self, characters: tuple[Character, ...]) -> None:
        self._turn = 0
        self._speakers = [
            (ScriptedSpeaker if character.scripted else PlainSpeaker)(character, self._setting)
            for character in characters
        ]
