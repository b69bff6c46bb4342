"""Works back from a story's ends to the flags, numbers and things that could help to reach one.

The search for ends leaves everything else out of its states, and types no line that is only chat.
"""

from collections.abc import Iterable, Iterator

from talkback.story import model
from talkback.story.model import CARRIED, IT, OOPS, Steps, Story, walk
from talkback.story.player.state import State

Fact = model.Test | model.Sum


def facts_tested(test: Fact, wanted: bool = True) -> Iterator[tuple[Fact, bool]]:
    """The simplest parts of a test or a sum, each with the value that helps the whole to be `wanted`."""
    match test:
        case model.Not():
            yield from facts_tested(test.test, not wanted)
        case model.Joined() | model.Comparison() | model.Operation():
            yield from facts_tested(test.left, wanted)
            yield from facts_tested(test.right, wanted)
        case _:
            yield test, wanted


class Needs:
    def __init__(self, story: Story) -> None:
        self._story = story
        self.facts: set[tuple[Fact, bool]] = set()
        self._names: set[str] = set()  # Of flags, numbers, memories and things.
        self.sides = 1  # The most choices that any chance which matters has.
        self._grow()
        compared = [fact for fact, _ in self.facts if isinstance(fact, int)]
        self.numbers = sorted({1, *(number + near for number in compared for near in (-1, 0, 1))})
        self.droppable = {
            fact.thing
            for fact, wanted in self.facts
            if isinstance(fact, model.Located) and wanted != (fact.where == CARRIED)
        }
        self.waits_for_fresh_topic = any(
            not (topic.about or topic.quiet) and self.matter(_all_steps(topic))
            for topic in story.topics.values()
        )

    @property
    def is_all_tried(self) -> bool:
        """False if chance, or the words that are typed, could do something that the search does not try."""
        return self.sides == 1 and not any(isinstance(fact, model.Heard) for fact, _ in self.facts)

    def has_thing(self, name: str) -> bool:
        return not self._names.isdisjoint((name, IT))

    def matter(self, steps: Iterable[model.Step]) -> bool:
        return any(map(self._matters, walk(steps)))

    def gist(self, state: State) -> object:
        """Equal for two states from which the same ends can be reached in the same way."""
        return (
            state.room,
            state.topic,
            state.flags & self._names,
            frozenset(each for each in state.numbers if each[0] in self._names),
            tuple(where for name, where in state.things if self.has_thing(name)),
            tuple(sorted(name for name, _ in state.memories if name in self._names)),
            state.waiting if state.waiting and self.matter([state.waiting]) else None,
            state.misses * self.waits_for_fresh_topic,
        )

    def _matters(self, step: model.Step) -> bool:
        match step:
            case model.End() | model.GoTo():
                return True
            case model.SetFlag() | model.Remember() | model.Forget():
                return step.name in self._names
            case model.SetNumber():
                return not self._names.isdisjoint((step.name, OOPS))
            case model.Move():
                return step.thing == IT or self.has_thing(step.thing)
        return False

    def _grow(self) -> None:
        story = self._story
        for each in (each for room in story.rooms.values() for each in room.exits if each.test):
            self._need(each.test, True)
        # Entering a room is no choice, so a player may want its tests to fail as well as to pass.
        unasked = {step for room in story.rooms.values() for step in walk(room.steps)}
        steps, size = model.every_step(story), None
        while size != (size := (len(self.facts), len(self._names))):
            for step in steps:
                if self.matter([step]):
                    self._need_for(step, step in unasked)
            self._names |= {thing.name for thing in story.things.values() if self.matter(_all_steps(thing))}
            for topic in story.topics.values():
                if self.matter(_all_steps(topic)):  # An offer waits for those before it.
                    self._names |= {step.flag for step in walk(topic.steps) if isinstance(step, model.Offer)}
                    if not (topic.about or topic.quiet):
                        self._names |= {each.flag for each in story.topics.values()}

    def _need_for(self, step: model.Step, is_unasked: bool) -> None:
        match step:
            case model.If():
                blocks = [*(steps for _, steps in step.branches), step.otherwise]
                for at, (test, _) in enumerate(step.branches):
                    if is_unasked or self.matter(blocks[at]):
                        self._need(test, True)
                    if is_unasked or any(map(self.matter, blocks[at + 1 :])):
                        self._need(test, False)
            case model.SetNumber():
                self._need(step.sum, True)
            case model.InTurn():
                self._names.update(step.flags)
            case model.ByChance():
                self.sides = max(self.sides, len(step.options))
            case model.ForEach():
                self._names.add(IT)

    def _need(self, test: Fact | None, wanted: bool) -> None:
        for fact, value in facts_tested(test, wanted) if test is not None else ():
            self.facts.add((fact, value))
            match fact:
                case model.Named("flag" | "number" | "memory"):
                    self._names.add(fact.name)
                case model.Located() | model.ItIs() if fact.thing:
                    self._names.add(fact.thing)
                case model.Dice():
                    self.sides = max(self.sides, fact.sides)


def _all_steps(owner: model.Place | model.Thing) -> Steps:
    fallback = owner.otherwise if isinstance(owner, model.Place) else ()
    return (*owner.steps, *fallback, *(step for when in owner.whens for step in when.steps))
