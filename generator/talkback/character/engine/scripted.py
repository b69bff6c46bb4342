"""How a scripted character chooses its reply. The BBC's kernel must agree with this to the letter."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from talkback.character import limits
from talkback.character.engine.hearing import Ears
from talkback.character.engine.matching import Match
from talkback.character.engine.mind import Mind
from talkback.character.engine.saying import Saying
from talkback.character.engine.speaker import Line, Setting, Speaker
from talkback.character.model import Character
from talkback.character.text import cut, tidy


@dataclass
class _Reply:
    """As it is built up."""

    text: str = ""
    pairs: list[int] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    passes: int = 0
    answered: bool = False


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
        reply = _Reply()
        line = self._last_line_heard(reply.reasons) if self._heard else ""
        while line:
            line = self._answer(line, reply)
        if starter := not reply.answered or not tidy(reply.text):
            reply.text += self._starter()
            why = f"no Keyword gave an answer in topic {self._mind.topic}"
            reply.reasons.append(f"a Starter: {why if self._heard else 'nothing has been heard yet'}")
        text = cut(tidy(reply.text), limits.MAX_LINE)
        return Line(self._character.name, text, tuple(reply.pairs), starter, tuple(reply.reasons))

    def _answer(self, line: str, reply: _Reply) -> str:
        """Goes down the pairs. Gives the next line to answer, if a Response passes one on."""
        for indexes, match, found in self._matches(line):
            saying = Saying(self._mind, replace(self._heard[0], text=line), match, self._setting)
            obstacles = {index: self._obstacle(index, saying, reply) for index in indexes}
            usable = [index for index in indexes if not obstacles[index]]
            if not usable:
                why = ", or ".join(dict.fromkeys(obstacles.values()))
                reply.reasons.append(f"{self._label(indexes[0])}: passed over, as its Response {why}")
                continue
            in_turn = self._script.rules[indexes[0]].trigger.in_turn
            chosen, how = self._choose_in_turn(usable) if in_turn else self._choose(usable)
            self._used.add(chosen)
            action = self._script.rules[chosen].action
            said = saying.say(action)
            reply.text += said.words + " "
            reply.pairs.append(chosen)
            effects = [found, *how, *said.effects] + ["said only once"] * action.once
            effects += ["a remark, so the search goes on"] * action.remark
            reply.reasons.append(f"{self._label(chosen)}: " + "; ".join(effects))
            if said.passed_on is not None:
                line = _what_fits_after(reply.text, said.passed_on) or line
                reply.passes += 1
                reply.reasons[-1] += f'; passes on "{line}"'
                return line
            if not action.remark:
                reply.answered, self._last_answer = True, chosen
                break
        return ""

    def _matches(self, line: str) -> Iterator[tuple[list[int], Match, str]]:
        """Each Keyword that matches: its pairs, the match, and how it came about."""
        tried: set[int] = set()
        for ears in self._looks:
            matcher = self._script.matcher(line, ears)
            for index, rule in self._script.rules.items():
                trigger, pair = rule.trigger, self._character.pairs[index]
                self._script.effort.spend(1 + 3 * len(trigger.conditions) + 6 * len(trigger.comparisons))
                if index in tried or not self._mind.allows(trigger):
                    tried.add(index)
                    continue
                if ears == Ears.PLURALS and not trigger.parts and not pair.response.endswith("&"):
                    break  # Before settling for a catch-all, look again for slips.
                if match := matcher.match(trigger):
                    # Earlier pairs with this Keyword stay out: a remark has changed things since.
                    indexes = [i for i in self._script.pairs_with[pair.keyword] if i >= index]
                    tried.update(indexes)
                    yield (
                        indexes,
                        match,
                        self._found(trigger, line, ears) if trigger.parts else "takes any line",
                    )

    def _obstacle(self, index: int, saying: Saying, reply: _Reply) -> str:
        """Why this Response cannot be used now, if it cannot."""
        action = self._script.rules[index].action
        if action.once and index in self._used:
            return "has been said once already"
        if reply.passes == limits.MAX_PASSES and action.passes_on:
            return f"would pass the line on, and that has been done {limits.MAX_PASSES} times"
        return saying.obstacle(action)

    def _choose_in_turn(self, usable: list[int]) -> tuple[int, list[str]]:
        if self._used.issuperset(usable):
            self._used.difference_update(usable)
        waiting = [index for index in usable if index not in self._used]
        return self._chance.choose(waiting[:1]), ["the next Response in turn"]

    def _choose(self, usable: list[int]) -> tuple[int, list[str]]:
        fresh = [index for index in usable if index != self._last_answer] or usable
        return self._chance.choose(fresh), [f"by chance, one of {len(fresh)} Responses"] if fresh[1:] else []


def _what_fits_after(reply: str, line: str) -> str:
    """The BBC composes a line to pass on at the end of the reply, so the two share one limit."""
    return cut(tidy(reply + line), limits.MAX_LINE)[len(tidy(reply)) :].lstrip(" ")
