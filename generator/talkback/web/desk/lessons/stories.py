"""The checks of a story. The robot that plays it is the search of `talkback check`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from talkback.story import Player, Source, Story, StoryDialogue, read_story
from talkback.story.check.endings import Ending, find_endings
from talkback.story.model import End, Room, Say, Text, every_step, walk
from talkback.web.desk.lessons.lesson import Check
from talkback.web.desk.lessons.trying import PLAYER, Result, Said, reply_to, try_all

_MOST_TRIES = 5_000  # In one search, for which a pupil is waiting.


class Adventure:
    def __init__(self, path: Path) -> None:
        self._story = story = read_story(path)
        self._says = {step.source: str(step.text) for step in every_step(story) if isinstance(step, Say)}

    def judge(self, check: Check) -> Result:
        if check.rooms:
            return self._count_rooms(check.rooms)
        if check.ends or check.needs_thing:
            return self._find_end(check.needs_thing)
        return try_all(self._chat, check.tries)

    def _chat(self, lines: Sequence[str], seed: int) -> list[Said]:
        dialogue = StoryDialogue(self._story, seed=seed, player=PLAYER)
        dialogue.next_line()
        said = []
        for line in lines:
            reply, last = reply_to(dialogue, line), dialogue.last
            heard = Said(reply.speaker, reply.text)
            if last.source and not (last.fell_back or reply.care):
                written = self._says.get(last.source, str(last.source))
                heard = heard._replace(
                    written=(written,), place=f"line {last.source.line}" * (last.source in self._says)
                )
            said += [Said(PLAYER, line), heard]
        return said

    def _count_rooms(self, wanted: int) -> Result:
        rooms = self._story.rooms
        descriptions: set[tuple[Text, ...]] = set()
        missed = []
        for room in rooms.values():
            if self._can_reach(room):
                descriptions.add(tuple(step.text for step in walk(room.steps) if isinstance(step, Say)))
            else:
                missed.append(room.name)
            if len(descriptions - {()}) >= wanted or len(missed) >= wanted:
                break
        if len(descriptions - {()}) >= wanted:
            return Result()
        if missed:
            return Result(f"The robot could find no way into: {', '.join(missed)}.")
        if len(rooms) < wanted:
            return Result(f"It needs {wanted} rooms, and so far it has {len(rooms)}.")
        return Result("The robot got lost, because some rooms say nothing, or say the same as each other.")

    def _can_reach(self, room: Room) -> bool:
        """It puts an end in that room, and looks for a way to that."""
        rooms = {**self._story.rooms, room.name: replace(room, steps=(End(room.source),))}
        return room.source in _ways_to_end(replace(self._story, rooms=rooms))

    def _find_end(self, needs_thing: bool) -> Result:
        if not any(isinstance(step, End) for step in every_step(self._story)):
            return Result("There is no end yet, so the robot would play for ever.")
        if not self._endings:
            return Result("The robot tried all that it could think of, but never got to the end.")
        too_easy = _ways_to_end(self._story, empty_handed=True) if needs_thing else {}
        if earned := [ending for source, ending in self._endings.items() if source not in too_easy]:
            return Result(shown=self._playing(max(earned, key=lambda ending: len(ending.way))))
        easiest = min(too_easy.values(), key=lambda ending: len(ending.way))
        return Result("The robot got to the end without picking anything up.", self._playing(easiest))

    @cached_property
    def _endings(self) -> dict[Source, Ending]:
        return _ways_to_end(self._story)

    def _playing(self, ending: Ending) -> list[Said]:
        """Only the robot's own lines, if the replies depend on luck."""
        if ending.needs_luck:
            return [Said(PLAYER, line) for line in ending.way]
        player = Player(self._story)
        reply = player.open(you=PLAYER)
        said = [Said(self._story.name, reply.text)]
        for line in ending.way:
            reply = player.reply(reply.state, line, you=PLAYER)
            said += [Said(PLAYER, line), Said(self._story.name, reply.text)]
        return said


def _ways_to_end(story: Story, empty_handed: bool = False) -> dict[Source, Ending]:
    endings = find_endings(story, _MOST_TRIES, empty_handed=empty_handed)
    return {ending.source: ending for ending in endings if ending.outcome in ("shortest", "found")}
