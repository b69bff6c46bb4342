"""The reference engine: from the same seed and lines it gives the dialogue that the BBC gives."""

from talkback.basic.chance import Chance
from talkback.character import limits
from talkback.character.care import HELPLINE, needs_care
from talkback.character.care.answer import SPEAKER, answer_with
from talkback.character.engine.effort import Effort
from talkback.character.engine.plain import PlainSpeaker
from talkback.character.engine.scripted import ScriptedSpeaker
from talkback.character.engine.speaker import Line, Setting, Speaker
from talkback.character.engine.swaps import Swaps, program_swaps
from talkback.character.fields import stored_text
from talkback.character.model import Character
from talkback.host.errors import TalkbackError

DEFAULT_PLAYER = "YOU"
_WHY_CARE = "the care check: the line seemed serious, so no character heard it"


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
        self._care = Line(SPEAKER, answer_with(helpline), reasons=(_WHY_CARE,), care=True)
        swaps = program_swaps() if swaps is None else swaps
        self._setting = Setting(Chance(seed), swaps, self.player, effort or Effort())
        self._start((first, second) if second else (first,))

    @property
    def characters(self) -> tuple[Character, ...]:
        """The characters as they would be saved now, with the memories that outlast the dialogue."""
        return tuple(speaker.character for speaker in self._speakers)

    def next_line(self) -> Line:
        """The character whose turn it is speaks, and the other hears."""
        speaker = self._speakers[self._turn]
        self._turn = (self._turn + 1) % len(self._speakers)
        line = speaker.speak()
        for listener in self._speakers:
            if listener is not speaker:
                listener.hear(line)
        return line

    def join_in(self, text: str) -> Line:
        """The person speaks, and every character hears. Whose turn it is does not change.

        Gives their line. If that is serious, it gives Talkback's answer instead, and nothing changes.
        """
        if needs_care(text):
            return self._care
        line = Line(self.player, stored_text(text, "the line", limits.MAX_LINE))
        for listener in self._speakers:
            listener.hear(line)
        return line

    def reply_to(self, text: str) -> Line:
        line = self.join_in(text)
        return line if line.care else self.next_line()

    def restart(self) -> None:
        """Begin again. Lasting memories are kept, and chance runs on."""
        self._start(self.characters)

    def _start(self, characters: tuple[Character, ...]) -> None:
        self._turn = 0
        self._speakers = [
            (ScriptedSpeaker if character.scripted else PlainSpeaker)(character, self._setting)
            for character in characters
        ]
