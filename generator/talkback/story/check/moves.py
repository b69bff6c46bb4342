"""The lines that are worth typing in each state of a story."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from talkback.story import model
from talkback.story.check.lines import NONSENSE, lines_for
from talkback.story.check.needs import Needs, facts_tested
from talkback.story.model import CARRIED, IT, Story, Thing, When, walk
from talkback.story.player.player import Player
from talkback.story.player.state import Reply, State

_ANYTHING = "hmm"
_WORDS_TRIED = 3  # Of a phrase's groups, in case something else takes the first.
_MOST_DRAWS = 20
_NEXT_OPTION = 256  # Added to a draw, it makes the next `or` or `random` come out one higher.


class Moves:
    def __init__(self, story: Story, needs: Needs) -> None:
        self._story, self._needs, self._player = story, needs, Player(story)
        self._matter = cache(needs.matter)
        self._lines, self._uses_it = cache(self._lines_for), cache(_uses_it)
        self._draws = [_NEXT_OPTION * side for side in range(min(needs.sides, _MOST_DRAWS))]
        self._at_the_top = [when for when in story.whens if self._matter(when.steps)]
        self._topics = [
            line
            for topic in story.topics.values()
            if self._is_useful(topic) or any(fact == model.At(topic.name) for fact, _ in needs.facts)
            for phrase in topic.about[:1]
            for line in islice(lines_for(phrase, story, [""], [1]), 1)
        ]
        self.count = 0  # Of the lines that have been played.

    def openings(self) -> list[Reply]:
        return [self._player.open(draw=draw) for draw in self._draws]

    def from_state(self, state: State) -> Iterator[tuple[str, Reply]]:
        story, places = self._story, dict(state.things)
        room, topic = story.rooms.get(state.room), story.topics.get(state.topic)
        things = [each for each in story.things.values() if places[each.name] in (state.room, CARRIED)]
        things += room.scenery if room else ()
        for line in dict.fromkeys(self._commands(state, things, places)):
            yield from self._played(state, line)
        whens = [when for owner in (state.waiting, room, topic) if owner for when in owner.whens]
        for when in [*(when for when in whens if self._matter(when.steps)), *self._at_the_top]:
            yield from self._set_off(state, when, None, things)
        for thing in things:
            for when in (when for when in thing.whens if self._matter(when.steps)):
                yield from self._set_off(state, when, thing, things)

    def _commands(self, state: State, things: list[Thing], places: dict[str, str]) -> Iterator[str]:
        story, needs = self._story, self._needs
        room, topic = story.rooms.get(state.room), story.topics.get(state.topic)
        yield from self._topics
        fallbacks = [story.otherwise, room.otherwise if room else ()]
        if (
            needs.waits_for_fresh_topic
            or (topic and self._is_useful(topic))
            or any(map(self._matter, fallbacks))
        ):
            yield _ANYTHING
        if not room:
            return
        yield from (each.direction for each in room.exits)
        yield from ["look"] * self._matter(room.steps)
        yield from (f"examine {thing.names[0]}" for thing in things if self._matter(thing.steps))
        loose = [thing for thing in things if not thing.fixed and needs.has_thing(thing.name)]
        here = [thing for thing in loose if places[thing.name] != CARRIED]
        yield from (f"take {thing.names[0]}" for thing in here)
        yield from ["take all"] * (len(here) > 1)
        for thing in loose:
            if thing not in here and not needs.droppable.isdisjoint((thing.name, IT)):
                yield f"drop {thing.names[0]}"

    def _set_off(
        self, state: State, when: When, owner: Thing | None, things: list[Thing]
    ) -> Iterator[tuple[str, Reply]]:
        """Each list of lines has ways to say one thing, so the first that reaches the `when` will do."""
        named = [owner] if owner else [None, *things] if self._uses_it(when) else [None]
        for wordings in (each for thing in named for each in self._lines(when, thing)):
            for line in wordings:
                played = list(self._played(state, line))
                if any(source == when.source for source, _ in played[0][1].trail):
                    yield from played
                    break

    def _lines_for(self, when: When, thing: Thing | None) -> list[list[str]]:
        story, needs = self._story, self._needs
        gaps = [thing.names[0]] if thing else [_ANYTHING] if when.needs else ["", NONSENSE]
        by_phrase = [list(lines_for(phrase, story, gaps, needs.numbers)) for phrase in when.phrases]
        if not needs.is_all_tried and when.needs:  # Which word or number is typed may matter.
            return [_naming(thing, [line]) for lines in by_phrase for line in lines]
        lines = [*when.directions, *(line for lines in by_phrase for line in lines[:_WORDS_TRIED])]
        return [_naming(thing, lines)]

    def _played(self, state: State, line: str) -> Iterator[tuple[str, Reply]]:
        self.count += len(self._draws)
        return ((line, self._player.reply(state, line, draw)) for draw in self._draws)

    def _is_useful(self, topic: model.Topic) -> bool:
        return any(map(self._matter, (topic.steps, topic.otherwise, *(when.steps for when in topic.whens))))


class EmptyHandedMoves(Moves):
    """Without those that gain a thing that matters."""

    def from_state(self, state: State) -> Iterator[tuple[str, Reply]]:
        for line, reply in super().from_state(state):
            moved = set(reply.state.things) - set(state.things)
            if not any(where == CARRIED and self._needs.has_thing(name) for name, where in moved):
                yield line, reply


def _naming(thing: Thing | None, lines: list[str]) -> list[str]:
    """A thing's `when`s count only if it is the first thing that the line names."""
    if not thing:
        return lines
    name = thing.names[0]
    plain = (line if name.lower() in line else f"{line} {name}" for line in lines)
    return [*plain, *(f"{name} {line}" for line in lines)]


def _uses_it(when: When) -> bool:
    steps = list(walk(when.steps, waiting=False))
    tests = (test for step in steps if isinstance(step, model.If) for test, _ in step.branches)
    facts = [fact for test in tests for fact, _ in facts_tested(test)]
    return any(isinstance(each, model.ItIs) or each == model.Named("it") for each in facts) or any(
        isinstance(each, model.Move | model.Located) and each.thing == IT for each in (*facts, *steps)
    )
