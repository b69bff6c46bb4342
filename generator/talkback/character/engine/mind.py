"""A scripted character's topic, flags and memories, and the marks that test and change them."""

from talkback.character import limits
from talkback.character.engine.memories import Memories
from talkback.character.model import Character
from talkback.character.rules import ANY_TOPIC, FIRST_TOPIC, FORGET_ALL, Mark


class Mind:
    def __init__(self, character: Character, person: str) -> None:
        self.topic = FIRST_TOPIC
        self.flags: set[str] = set()
        self.memories = Memories(character.memories, person)
        self._forgetful = character.forgetful

    def holds(self, condition: Mark) -> bool:
        if condition.symbol == "@":
            return condition == ANY_TOPIC or condition.name == self.topic
        known = condition.name in self.flags or bool(self.memories.get(condition.name))
        return known == (condition.symbol == "+")

    def carry_out(self, mark: Mark, tail: str) -> str:
        """Obey an @, +, - or = in a Response, and say what happened."""
        name = mark.name
        if mark.symbol == "@":
            self.topic = name
            return f"goes to topic {name}"
        if mark.symbol == "+":
            if len(self.flags - {name}) >= limits.MAX_FLAGS:
                return f"cannot set flag {name}, as {limits.MAX_FLAGS} are on"
            self.flags.add(name)
            return f"sets flag {name}"
        if mark == FORGET_ALL:
            self.flags.clear()
            self.memories.forget_all()
            return "clears every flag and memory"
        if mark.symbol == "-":
            held = self.memories.get(name)
            self.memories.forget(name)
            self.flags.discard(name)
            return f"forgets {name}" if held else f"clears flag {name}"
        if obstacle := self.memories.store(name, tail, self._forgetful):
            return f"cannot remember {name}, as {obstacle}"
        return f'remembers {name} as "{self.memories.get(name)}"' + " for this dialogue" * self._forgetful
