"""A story in a dialogue, with a person or with an ordinary character."""

from dataclasses import replace

from talkback.character.care import HELPLINE
from talkback.character.care.privacy import GUEST, is_guest
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.speaker import Line, Setting, Speaker
from talkback.character.engine.swaps import Swaps
from talkback.character.limits import MAX_LINE
from talkback.character.model import Character
from talkback.character.text import cut
from talkback.story.model import Story
from talkback.story.player.player import Player
from talkback.story.player.state import Reply, State

_SILENCE = "..."


class _Teller(Speaker):
    def __init__(self, stand_in: Character, setting: Setting, player: Player, state: State, you: str) -> None:
        super().__init__(stand_in, setting)
        self._player = player
        self._you = you
        self._is_open = False
        self.last = Reply("", state)

    def speak(self) -> Line:
        """If it is spoken to first, it opens and answers in one turn."""
        heard, self._heard = self._heard[:1], []
        you = heard[0].speaker if heard else self._you
        opening = None if self._is_open else self._player.open(self.last.state, self._chance.rnd(), you)
        self.last = opening or self.last
        if heard and not (opening and opening.end):
            self.last = self._player.reply(self.last.state, heard[0].text, self._chance.rnd(), you)
            if opening:
                text = f"{opening.text} {self.last.text}".strip()
                self.last = self.last._replace(text=text, source=opening.source or self.last.source)
        self.last = self.last._replace(text=self.last.text or _SILENCE)
        self._is_open = not self.last.end
        # A character hears only as much as a line holds.
        return Line(self._character.name, cut(self.last.text, MAX_LINE), reasons=self.last.reasons)


class StoryDialogue(Dialogue):
    """`progress` is from an earlier dialogue with this person. With a partner, a story always starts afresh.

    After a reply with an `end`, next_line() starts the story again.
    """

    def __init__(
        self,
        story: Story,
        partner: Character | None = None,
        *,
        seed: int,
        player: str = GUEST,
        progress: State | None = None,
        partner_first: bool = False,
        swaps: Swaps | None = None,
        helpline: str = HELPLINE,
    ) -> None:
        self._player = Player(story, swaps)
        self._partner = partner
        self._first_state = progress if progress and not partner else State()
        stand_in = Character(story.name, starters=(story.name,))
        cast = (partner, stand_in) if partner and partner_first else (stand_in, partner)
        super().__init__(*cast, seed=seed, player=player, swaps=swaps, helpline=helpline)

    @property
    def last(self) -> Reply:
        """The story's last reply, with the line that answered and the state that it left."""
        return self._teller.last

    @property
    def progress(self) -> State:
        """What outlasts the dialogue. A guest keeps only a place in an adventure."""
        state = self.last.state
        if self._partner or (is_guest(self.player) and not state.room):
            return State()
        return state._replace(memories=()) if is_guest(self.player) else state

    def next_line(self) -> Line:
        is_storys_turn = self._speakers[self._turn] is self._teller
        line = super().next_line()
        return replace(line, text=self.last.text) if is_storys_turn else line

    def _start(self, characters: tuple[Character, ...]) -> None:
        super()._start(characters)
        at = [each.name for each in characters].index(self._player.story.name)
        you = self._partner.name if self._partner else self.player
        self._teller = _Teller(characters[at], self._setting, self._player, self._first_state, you)
        self._speakers[at] = self._teller
