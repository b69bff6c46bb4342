"""The order in which a reply is sought. On the BBC it is in story/reply.bas."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from talkback.character.care.privacy import GUEST
from talkback.character.engine.swaps import Swaps, program_swaps
from talkback.character.text import tidy
from talkback.story.keys import ANY_LINE, keys_of
from talkback.story.limits import MOST_MISSES
from talkback.story.model import (
    BUILT_IN,
    DIRECTIONS,
    HEADING,
    Comparison,
    Named,
    Source,
    Steps,
    Story,
    Topic,
    When,
)
from talkback.story.player.listening import Listener
from talkback.story.player.performing import EndedError, Performance, opening_state
from talkback.story.player.state import Reply, State

_LINES_KEPT = 4096
_GOING = {way: Comparison("=", Named("number", HEADING), at) for at, way in enumerate(DIRECTIONS, 1)}


class Player:
    """It keeps nothing from one call to the next: each takes a State, and its Reply has the next.

    `draw` decides every `or` and `random` in that reply. The care check is StoryDialogue's job.
    """

    def __init__(self, story: Story, swaps: Swaps | None = None) -> None:
        self.story = story
        listener = partial(Listener, story, swaps=program_swaps() if swaps is None else swaps)
        self._listener = lru_cache(_LINES_KEPT)(listener)
        self._topic_keys = {each: set(keys_of(each.about, story.groups)) for each in story.topics.values()}
        self._when_keys = {
            when: {ANY_LINE} if when.directions else set(keys_of(when.phrases, story.groups))
            for when in story.whens
        }

    def open(self, state: State | None = None, draw: int = 0, you: str = GUEST) -> Reply:
        """Starts a dialogue. A player who is in a room carries on there."""
        turn = _Turn(self.story, opening_state(self.story, state or State()), self._listener(""), draw, you)
        return turn.reply(turn.open)

    def reply(self, state: State, line: str, draw: int = 0, you: str = GUEST) -> Reply:
        """After a Reply with an `end`, only `open` makes sense."""
        listener = self._listener(line)
        topics = (topic for topic, keys in self._topic_keys.items() if not keys.isdisjoint(listener.keys))
        whens = (when for when, keys in self._when_keys.items() if not keys.isdisjoint(listener.keys))
        turn = _Turn(self.story, state, listener, draw, you)
        return turn.reply(partial(turn.answer, state.waiting.whens if state.waiting else (), topics, whens))


class _Turn:
    def __init__(self, story: Story, state: State, listener: Listener, draw: int, you: str) -> None:
        self._story = story
        self._listener = listener
        self._now = Performance(story, state, listener, draw, you)
        self._trail: list[tuple[Source, str]] = []
        self._fell_back = False

    def reply(self, play: Callable[[], None]) -> Reply:
        now, end = self._now, None
        try:
            play()
            state = now.state
        except EndedError as ended:
            state, end = State(memories=now.state.memories), ended.source
        return Reply(tidy(now.said), state, now.source, tuple(self._trail), self._fell_back, end)

    def open(self) -> None:
        if self._now.room:
            self._now.go_to(self._now.room)
        else:
            self._now.run(self._story.start)

    def answer(self, waiting: Iterable[When], likely_topics: Iterable[Topic], likely: Iterable[When]) -> None:
        """Each of these does nothing once something has been said."""
        story, now = self._story, self._now
        self._find_thing()
        self._try(story.commands.hearing)
        self._try(waiting)
        is_new = not now.answered and self._changes_topic(likely_topics)
        if is_new:
            self._try(self._topic_whens)
            self._run(self._topic_steps)
        self._try_exits()
        self._try(story.rooms[now.room].whens if now.room else ())
        self._try(now.it.whens if now.it and now.named else ())
        self._try(() if is_new else self._topic_whens)
        self._try(likely)
        self._try(story.commands.whens if now.room else ())
        self._run(() if is_new else self._topic_steps)
        if now.answered:
            now.misses = 0
        else:
            self._fall_back()

    def _fall_back(self) -> None:
        story, now = self._story, self._now
        self._fell_back = True
        if now.misses == MOST_MISSES:
            for topic in story.topics.values():
                if not (now.answered or topic.quiet or now.is_set(topic.flag) or not topic.steps):
                    self._trail.append((topic.source, f"brings up the fresh topic {topic.name}"))
                    now.go_to(topic.name)
        now.misses = 0 if now.answered else min(now.misses + 1, MOST_MISSES)
        self._run(story.topics[now.topic].otherwise if now.topic else ())
        self._run(story.rooms[now.room].otherwise if now.room else ())
        self._run(story.otherwise)
        self._run(story.commands.last_resort)

    @property
    def _topic_whens(self) -> tuple[When, ...]:
        return self._story.topics[self._now.topic].whens if self._now.topic else ()

    @property
    def _topic_steps(self) -> Steps:
        return self._story.topics[self._now.topic].steps if self._now.topic else ()

    def _find_thing(self) -> None:
        story, now = self._story, self._now
        scenery = story.rooms[now.room].scenery if now.room else ()
        if thing := self._listener.named_among([*filter(now.is_at_hand, story.things.values()), *scenery]):
            now.refer_to(thing)
        elif now.is_at_hand(now.it) and self._listener.first_of(story.pronouns):
            now.named = True

    def _changes_topic(self, likely: Iterable[Topic]) -> bool:
        if self._now.topic and self._listener.first_of(self._story.topics[self._now.topic].about):
            return False
        for topic in likely:
            if found := self._listener.first_of(topic.about):
                self._trail.append((topic.source, f"the line is about {topic.name}: {found[0].written}"))
                self._now.bring_up(topic)
                return True
        return False

    def _try_exits(self) -> None:
        now = self._now
        for each in self._story.rooms[now.room].exits if now.room else ():
            if (
                not now.answered
                and now.holds(_GOING[each.direction])
                and (not each.test or now.holds(each.test))
            ):
                self._trail.append((each.source, f"{each.direction} to {each.room}"))
                now.go_to(each.room)

    def _try(self, whens: Iterable[When]) -> None:
        now = self._now
        for when in whens:
            if now.answered:
                return
            if heard := self._hear(when):
                self._trail.append((when.source, f"when {heard}"))
                now.run(when.steps)
                if when.source.file == BUILT_IN and not now.answered:
                    self._trail.pop()

    def _hear(self, when: When) -> str:
        """The phrase that fits, if one does."""
        for way in when.directions:
            if self._now.holds(_GOING[way]):
                return way
        if not (found := self._listener.first_of(when.phrases)):
            return ""
        phrase, self._now.match = found
        return phrase.written * all(self._listener.words(found[1], each, False) for each in when.needs)

    def _run(self, steps: Steps) -> None:
        if not self._now.answered:
            self._now.run(steps)
