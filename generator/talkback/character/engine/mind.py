"""A scripted character's topic, flags and memories, and the marks that test and change them."""

from talkback.character import limits
from talkback.character.engine.memories import Memories
from talkback.character.engine.numbers import compares, number_in
from talkback.character.model import Character
from talkback.character.rules import ANY_TOPIC, FIRST_TOPIC, FORGET_ALL, Mark, Piece, Trigger


class Mind:
    def __init__(self, character: Character, person: str) -> None:
        self.topic = FIRST_TOPIC
        self.flags: set[str] = set()
        self.memories = Memories(character.memories, person, character.more_marks)
        self._forgetful = character.forgetful

    def allows(self, trigger: Trigger) -> bool:
        """Whether a Keyword's conditions hold."""
        in_topic = trigger.any_topic and any(map(self._holds, trigger.topics))
        return all(
            self._holds(test) or (in_topic and test.symbol == "@") for test in trigger.conditions
        ) and all(
            compares(self.number(test.number), test.sign, self.number(test.operand))
            for test in trigger.comparisons
        )

    def number(self, operand: Piece) -> int:
        return number_in(self.memories.get(operand.name) if isinstance(operand, Mark) else operand)

    def carry_out(self, mark: Mark) -> str:
        """Obey an @, + or - in a Response, and say what happened."""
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
        held = self.memories.get(name)
        self.memories.forget(name)
        self.flags.discard(name)
        return f"forgets {name}" if held else f"clears flag {name}"

    def store(self, target: Mark, words: str) -> str:
        """Obey an = or a %, and say what happened."""
        name, note = target.name, self._forgetful or target.symbol == "%"
        if obstacle := self.memories.store(name, words, note):
            return f"cannot remember {name}, as {obstacle}"
        if not words:
            return f"forgets {name}"
        return f'remembers {name} as "{self.memories.get(name)}"' + " for this dialogue" * note

    def _holds(self, condition: Mark) -> bool:
        if condition.symbol == "@":
            return condition == ANY_TOPIC or condition.name == self.topic
        known = condition.name in self.flags or bool(self.memories.get(condition.name))
        return known == (condition.symbol == "+")
