"""How a scripted character replies. The BBC's kernel must agree with this to the letter."""

from dataclasses import replace

from talkback.character import limits
from talkback.character.engine.mind import Mind
from talkback.character.engine.speaker import Line, Setting, Speaker
from talkback.character.engine.swaps import scripted_tail
from talkback.character.model import Character
from talkback.character.rules import LISTENER, TAIL
from talkback.character.text import cut, tidy


class ScriptedSpeaker(Speaker):
    def __init__(self, character: Character, setting: Setting) -> None:
        super().__init__(character, setting)
        self._mind = Mind(character, setting.person)
        self._used: set[int] = set()
        self._last_answer: int | None = None

    @property
    def character(self) -> Character:
        return replace(self._character, memories=self._mind.memories.lasting)

    def speak(self) -> Line:
        if self._person_spoke:
            self._mind.memories.claim_ownerless()
        reply, answered = "", False
        said: list[int] = []
        reasons: list[str] = []
        tried: set[int] = set()
        for index, rule in self._script.rules.items() if self._heard else ():
            self._script.effort.spend(2 * len(rule.trigger.conditions))
            if index in tried or not all(map(self._mind.holds, rule.trigger.conditions)):
                continue
            tail_start = self._script.find(rule.trigger, self._heard[0].text)
            if tail_start is None:
                continue
            # Earlier pairs with this Keyword stay out: they were passed before a remark changed things.
            indexes = [i for i in self._script.pairs_with[self._character.pairs[index].keyword] if i >= index]
            tried.update(indexes)
            self._script.effort.spend(len(self._heard[0].text))
            tail = scripted_tail(self._heard[0].text, tail_start, self._swaps)
            obstacles = {i: self._obstacle(i, tail) for i in indexes}
            usable = [i for i in indexes if not obstacles[i]]
            if not usable:
                why = ", or ".join(dict.fromkeys(obstacles.values()))
                reasons.append(f"{self._label(index)}: passed over, as its Response {why}")
                continue
            chosen, how = self._choose_in_turn(usable) if rule.trigger.in_turn else self._choose(usable)
            words, effects = self._say(chosen, tail)
            reply += words + " "
            said.append(chosen)
            found = "found" if rule.trigger.parts else "takes any line"
            reasons.append(f"{self._label(chosen)}: " + "; ".join([found, *how, *effects]))
            if answered := not self._script.rules[chosen].action.remark:
                self._last_answer = chosen
                break
        if starter := not answered or not tidy(reply):
            reply += self._starter()
            why = f"no Keyword gave an answer in topic {self._mind.topic}"
            reasons.append(f"a Starter: {why if self._heard else 'nothing has been heard yet'}")
        return Line(
            self._character.name, cut(tidy(reply), limits.MAX_LINE), tuple(said), starter, tuple(reasons)
        )

    def _obstacle(self, index: int, tail: str) -> str:
        """Why this Response cannot be used now, if it cannot."""
        action = self._script.rules[index].action
        self._script.effort.spend(2 * len(action.pieces))
        if action.once and index in self._used:
            return "has been said once already"
        if action.needs_tail and not tail:
            return "needs a tail"
        missing = [name for name in action.memories_needed if not self._mind.memories.get(name)]
        return f"needs the memory {missing[0]}" if missing else ""

    def _choose_in_turn(self, usable: list[int]) -> tuple[int, list[str]]:
        if self._used.issuperset(usable):
            self._used.difference_update(usable)
        waiting = [index for index in usable if index not in self._used]
        return self._chance.choose(waiting[:1]), ["the next Response in turn"]

    def _choose(self, usable: list[int]) -> tuple[int, list[str]]:
        fresh = [index for index in usable if index != self._last_answer] or usable
        return self._chance.choose(fresh), [f"by chance, one of {len(fresh)} Responses"] if fresh[1:] else []

    def _say(self, index: int, tail: str) -> tuple[str, list[str]]:
        """A Response's words, and what its marks did."""
        self._used.add(index)
        action = self._script.rules[index].action
        self._script.effort.spend(10 * len(action.marks))
        words, effects = "", []
        for piece in action.pieces:
            if isinstance(piece, str):
                words += piece
            elif piece == TAIL:
                words += tail
                effects.append(f'the tail is "{tail}"')
            elif piece == LISTENER:
                words += self._heard[0].speaker
            elif piece.symbol == "$":
                words += self._mind.memories.get(piece.name)
            else:
                effects.append(self._mind.carry_out(piece, tail))
        if action.once:
            effects.append("said only once")
        if action.remark:
            effects.append("a remark, so the search goes on")
        return words, effects
