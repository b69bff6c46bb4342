"""A scripted character's topic, flags and memories, and the marks that test and change them."""

from collections.abc import Iterable

from talkback.character import limits
from talkback.character.model import Memory
from talkback.character.rules import ANY_TOPIC, FIRST_TOPIC, FORGET_ALL, Mark
from talkback.character.text import cut


class Mind:
    def __init__(self, memories: Iterable[Memory]) -> None:
        self.topic = FIRST_TOPIC
        self.flags: set[str] = set()
        self.memories = {memory.name: memory.words for memory in memories}

    def holds(self, condition: Mark) -> bool:
        if condition.symbol == "@":
            return condition == ANY_TOPIC or condition.name == self.topic
        known = condition.name in self.flags or condition.name in self.memories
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
            self.memories.clear()
            return "clears every flag and memory"
        forgotten = self.memories.pop(name, None)
        if mark.symbol == "-":
            self.flags.discard(name)
            return f"forgets {name}" if forgotten else f"clears flag {name}"
        if len(self.memories) >= limits.MAX_MEMORIES:
            return f"cannot remember {name}, as {limits.MAX_MEMORIES} memories are held"
        self.memories[name] = cut(tail, limits.MAX_MEMORY)
        return f'remembers {name} as "{self.memories[name]}"'
