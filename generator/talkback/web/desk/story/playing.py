"""A story in a dialogue on the page: what each reply shows, playing a chat again, and keeping it."""

from dataclasses import asdict, dataclass, field
from typing import Any

from talkback.basic.chance import Chance
from talkback.character.care import Carer
from talkback.character.care.answer import SPEAKER
from talkback.character.care.privacy import GUEST
from talkback.character.engine.speaker import Line
from talkback.character.limits import MAX_LINE
from talkback.character.text import cut
from talkback.character.typed import plain
from talkback.host.errors import TalkbackError
from talkback.story import Player, Reply, State, Story, StoryDialogue
from talkback.story.model import CARRIED, OWN
from talkback.story.player.examples import EXAMPLE_PLAYER, EXAMPLE_SEED
from talkback.web.desk.drafts import Draft
from talkback.web.desk.story.reading import by_line, story_in
from talkback.web.desk.talking import dialogues


@dataclass(frozen=True)
class StoryLine(Line):
    source: int | None = None  # The line that answered, unless a built-in command did.
    holds: dict[str, Any] = field(default_factory=dict)  # What the story knows after it.


def _line_for(story: Story, reply: Reply) -> StoryLine:
    file, state = story.files[0], reply.state
    holds = {
        "room": state.room,
        "topic": state.topic,
        "flags": sorted(name for name in state.flags if not name.startswith(("#", OWN))),
        "numbers": [(name, dict(state.numbers).get(name, 0)) for name in story.numbers if OWN not in name],
        "carried": [story.things[name].names[0] for name, where in state.things if where == CARRIED],
        "memories": state.memories,
        "ended": reply.end is not None and reply.end.file == file,
    }
    return StoryLine(
        story.name,
        reply.text,
        reasons=tuple(by_line(reason, file) for reason in reply.reasons),
        source=reply.source.line if reply.source and reply.source.file == file else None,
        holds=holds,
    )


class StoryTalk:
    """`heard` is every line of the person's that reached the story."""

    def __init__(self, story: Story, dialogue: StoryDialogue) -> None:
        self._story = story
        self._dialogue = dialogue
        self.heard: list[str] = []

    @property
    def holding(self) -> bool:
        return self._dialogue.holding

    def next_line(self) -> Line:
        line = self._dialogue.next_line()
        return _line_for(self._story, self._dialogue.last) if line.speaker == self._story.name else line

    def join_in(self, text: str) -> Line:
        line = self._dialogue.join_in(text)
        if not line.care:
            self.heard.append(line.text)
        return line


class TwoStories:
    """The BBC has room for one story at a time, but any two of a class can be set talking here."""

    def __init__(self, stories: list[Story], seed: int, player: str, helpline: str) -> None:
        self._players = [Player(story) for story in stories]
        self._last: dict[Player, Reply] = {}
        self._chance = Chance(seed)
        self._carer = Carer(helpline)
        self._person = player.strip() or GUEST
        self._heard = Line(stories[1].name, "")

    @property
    def holding(self) -> bool:
        return self._carer.holding

    def next_line(self) -> Line:
        player = self._players[0]
        self._players.reverse()
        last, draw, you = self._last.get(player), self._chance.rnd(), self._heard.speaker
        if last and not last.end:
            reply = player.reply(last.state, cut(self._heard.text, MAX_LINE), draw, you)
        else:
            reply = player.open(last.state if last else State(), draw, you)
        self._last[player] = reply
        self._heard = _line_for(player.story, reply)
        return self._heard

    def join_in(self, text: str) -> Line:
        heard, answer = self._carer.take(text)
        if answer:
            return Line(SPEAKER, answer, care=True)
        self._heard = Line(self._person, heard)
        return self._heard


def _heard_at(place: str) -> list[str]:
    talk = dialogues.get(place)
    return talk.heard if isinstance(talk, StoryTalk) else []


def replay(
    place: str, draft: Draft, player: str, helpline: str, seed: int | None, typed: list[str] | None
) -> list[dict[str, Any]]:
    """Begins a chat, and gives all its lines. With no `typed`, it hears again what it has heard so far.

    With no `seed`, chance falls as it does in an example.
    """
    story = story_in(draft)
    talk = StoryTalk(
        story, StoryDialogue(story, seed=seed or EXAMPLE_SEED, player=plain(player), helpline=helpline)
    )
    lines = [talk.next_line()]
    for text in _heard_at(place) if typed is None else typed:
        line = talk.join_in(text)
        if talk.holding and typed is None:  # They have been answered once, and sent it anyway.
            line = talk.join_in("")
        lines += [line] if line.care else [line, talk.next_line()]
    dialogues[place] = talk
    return [asdict(line) for line in lines]


def as_example(place: str, draft: Draft) -> dict[str, Any]:
    """The chat's lines, with the replies that an example gets. So it never holds the person's name."""
    story, heard = story_in(draft), _heard_at(place)
    dialogue = StoryDialogue(story, seed=EXAMPLE_SEED, player=EXAMPLE_PLAYER)
    turns, kept = [_expected(dialogue.next_line())], 0
    for text in heard:
        if dialogue.last.end or (reply := dialogue.reply_to(text)).care:
            break
        turns += [f"> {text}", _expected(reply)]
        kept += 1
    if not kept:
        raise TalkbackError("There is nothing to keep yet. Say something to the story first.")
    titles = {example.title for example in story.examples}
    title = next(f"chat {n}" for n in range(1, len(titles) + 2) if f"chat {n}" not in titles)
    lines = [f"example {title}", *(f"  {turn}" for turn in turns if turn)]
    return {"title": title, "lines": lines, "isWhole": kept == len(heard)}


def _expected(reply: Line) -> str:
    """These marks would make it a note, or a line to be typed."""
    return reply.text.lstrip("#> ")
