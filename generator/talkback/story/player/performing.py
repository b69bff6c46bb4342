"""Carries out the steps of one reply. The BBC's kernel/story/ does the same with the compiled steps."""

import operator
from collections.abc import Callable

from talkback.character.engine.matching import Match
from talkback.character.engine.numbers import worked_out
from talkback.character.limits import MAX_MEMORY, MAX_NUMBER
from talkback.character.text import cut, tidy
from talkback.story import limits, model
from talkback.story.model import CARRIED, HERE, IT, NOWHERE, OOPS, OWN, Source, Steps, Story, Thing
from talkback.story.player.listening import Listener
from talkback.story.player.state import State

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


class EndedError(Exception):
    """An `end` leaves out every step that would have followed."""

    def __init__(self, source: Source) -> None:
        self.source = source


class Performance:
    """A state while one reply changes it. `draw` is the one RND that the BBC takes for a reply."""

    def __init__(self, story: Story, state: State, listener: Listener, draw: int, you: str) -> None:
        self._story = story
        self._listener = listener
        self._dice = [*(draw % 2**32).to_bytes(4, "little")]
        self._you = you
        self._flags, self._numbers, self._things = set(state.flags), dict(state.numbers), dict(state.things)
        self._memories = list(state.memories)
        self._scenery_at = state.scenery_at
        self.room, self.topic, self.it, self.misses = state.room, state.topic, state.it, state.misses
        self.waiting: model.Listen | None = None
        self.named = False  # The line names `it`.
        self.answered = False
        self.match = Match(0)
        self.said = ""
        self.source: Source | None = None

    @property
    def state(self) -> State:
        """The built-in commands set their own flags and numbers afresh, so those are left out."""
        return State(
            self.room,
            self.topic,
            frozenset(flag for flag in self._flags if not flag.startswith(OWN)),
            frozenset(each for each in self._numbers.items() if each[1] and not each[0].startswith(OWN)),
            tuple(self._things.items()),
            tuple(self._memories),
            self.it,
            self._scenery_at,
            self.waiting,
            self.misses,
        )

    def is_set(self, flag: str) -> bool:
        return flag in self._flags

    def is_at_hand(self, thing: Thing | None) -> bool:
        return self._where(thing) in (self.room, CARRIED)

    def refer_to(self, thing: Thing) -> None:
        self.it, self.named = thing, True
        if not self._is_listed(thing):
            self._scenery_at = self.room

    def bring_up(self, topic: model.Topic) -> None:
        self.topic = topic.name
        self._flags.add(topic.flag)

    def go_to(self, place: str) -> None:
        if place in self._story.topics:
            self.bring_up(self._story.topics[place])
            self.run(self._story.topics[place].steps)
        else:
            self.room, self.topic = place, ""
            self._look()

    def run(self, steps: Steps) -> bool:
        """Gives whether it stopped at an offer."""
        return any(map(self._perform, steps))

    def holds(self, test: model.Test) -> bool:
        match test:
            case model.Named("flag"):
                return test.name in self._flags
            case model.Named("memory"):
                return bool(self._memory(test.name))
            case model.Named():
                return self.named
            case model.Not():
                return not self.holds(test.test)
            case model.Joined("and"):
                return self.holds(test.left) and self.holds(test.right)
            case model.Joined():
                return self.holds(test.left) or self.holds(test.right)
            case model.Comparison():
                left, right = self._value(test.left), self._value(test.right)
                return left is not None and right is not None and _COMPARISONS[test.sign](left, right)
            case model.Located():
                return self._where(self._thing(test.thing)) == (
                    self.room if test.where == HERE else test.where
                )
            case model.At():
                return test.place in (self.room, self.topic)
            case model.ItIs(None):
                return not self.it or self.it.fixed
            case model.ItIs():
                return self.it is self._thing(test.thing or IT)

    def _perform(self, step: model.Step) -> bool:
        match step:
            case model.Say():
                self.said += self._text(step.text)
                self.source, self.answered = self.source or step.source, True
            case model.If():
                return self.run(
                    next((steps for test, steps in step.branches if self.holds(test)), step.otherwise)
                )
            case model.Offer() if step.flag not in self._flags:
                self._flags.add(step.flag)
                self.run(step.steps)
                return True
            case model.ByChance():
                self.run(step.options[self._throw(len(step.options)) - 1])
            case model.InTurn():
                self._take_turn(step)
            case model.Listen():
                self.waiting = step
            case model.SetFlag():
                self._set_flag(step.name, step.on)
            case model.SetNumber():
                self._set_number(step)
            case model.Remember():
                self._remember(step)
            case model.Forget() if words := self._memory(step.name):
                self._memories.remove((step.name, words))
            case model.Move():
                self._move(self._thing(step.thing), self.room if step.where == HERE else step.where)
            case model.GoTo():
                self.go_to(step.place)
            case model.Look() if self.room:
                self._look()
            case model.Describe() if self.it:
                self.run(self.it.steps)
            case model.ForEach():
                self._for_each_thing(step.steps)
            case model.Continue():
                self.answered = False
            case model.End():
                raise EndedError(step.source)
        return False

    def _look(self) -> None:
        room, self.answered = self.room, True
        self.run(self._story.rooms[room].steps)
        if self.room == room:
            self.run(self._story.commands.after_looking)

    def _take_turn(self, step: model.InTurn) -> None:
        turn = next((at for at, flag in enumerate(step.flags) if flag not in self._flags), len(step.flags))
        self._flags.update(step.flags[turn : turn + 1])
        if step.repeats and turn == len(step.flags):
            self._flags.difference_update(step.flags)
        self.run(step.options[turn])

    def _for_each_thing(self, steps: Steps) -> None:
        it = self.it
        for thing in filter(self.is_at_hand, self._story.things.values()):
            self.it = thing
            self.run(steps)
        self.it = it

    def _thing(self, name: str) -> Thing | None:
        return self.it if name == IT else self._story.things[name]

    def _is_listed(self, thing: Thing) -> bool:
        return self._story.things.get(thing.name) is thing

    def _where(self, thing: Thing | None) -> str:
        return self._things[thing.name] if thing and self._is_listed(thing) else self._scenery_at

    def _move(self, thing: Thing | None, where: str) -> None:
        if thing and self._is_listed(thing):
            self._things[thing.name] = where
        else:
            self._scenery_at = where

    def _set_flag(self, name: str, on: bool) -> None:
        (self._flags.add if on else self._flags.discard)(name)

    def _set_number(self, step: model.SetNumber) -> None:
        value = self._value(step.sum)
        if value is not None:
            self._numbers[step.name] = value
        if not step.name.startswith(OWN):
            self._set_flag(OOPS, value is None)

    def _value(self, sum_: model.Sum) -> int | None:
        """None if it divides by 0, or any number on the way is too big."""
        match sum_:
            case int():
                return sum_
            case model.Named():
                return self._numbers.get(sum_.name, 0)
            case model.Dice():
                return self._throw(sum_.sides)
            case model.Heard():
                number = self._listener.number(self.match, sum_)
                return number if abs(number) <= MAX_NUMBER else None
            case model.Operation():
                left, right = self._value(sum_.left), self._value(sum_.right)
                return None if left is None or right is None else worked_out(left, [(sum_.sign, right)])

    def _throw(self, sides: int) -> int:
        """Each throw takes the draw's next two bytes, and turns the draw on by one."""
        self._dice.append(self._dice.pop(0))
        return int.from_bytes(self._dice[:2], "little") % 0x8000 % sides + 1

    def _memory(self, name: str) -> str:
        return next((words for each, words in self._memories if each == name), "")

    def _remember(self, step: model.Remember) -> None:
        words = cut(tidy(self._text(step.text)), MAX_MEMORY)
        if not step.another:
            self._memories = [each for each in self._memories if each[0] != step.name]
        self._memories += [(step.name, words)] * bool(words)
        while sum(1 + len(words) for _, words in self._memories) > limits.MEMORY_BYTES:
            del self._memories[0]

    def _text(self, text: model.Text) -> str:
        return "".join(piece if isinstance(piece, str) else self._insert(piece) for piece in text)

    def _insert(self, insert: model.Insert) -> str:
        match insert.what:
            case model.Heard() as heard:
                words = self._listener.words(self.match, heard, insert.swapped)
            case model.Named("memory", name):
                words = self._memory(name)
            case model.Named("number", name):
                words = str(self._numbers.get(name, 0))
            case model.Named("you"):
                words = self._you
            case _:
                words = self.it.names[0] if self.it else ""
        return words.upper() if insert.capitals else words


def opening_state(story: Story, state: State) -> State:
    """What a dialogue starts from. Nothing waits, and nothing is being talked about."""
    things = state.things or tuple((thing.name, thing.start) for thing in story.things.values())
    return state._replace(things=things, topic="", it=None, scenery_at=NOWHERE, waiting=None, misses=0)
