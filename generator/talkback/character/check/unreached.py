"""Why a Response was never said in a rehearsal."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from talkback.character.check.order import hider_of
from talkback.character.check.rehearsal import Rehearsal
from talkback.character.engine.effort import Effort, OutOfEffortError
from talkback.character.engine.script import Script
from talkback.character.model import Character
from talkback.character.rules import ANY_TOPIC, FIRST_TOPIC, Mark

_STEPS = 500_000


@dataclass(frozen=True)
class Unreached:
    place: str
    text: str
    why: str


def unreached_responses(character: Character, rehearsal: Rehearsal) -> list[Unreached]:
    unsaid = rehearsal.never_reached(character)
    inquiry = _Inquiry(character, rehearsal, unsaid)
    reasons = dict.fromkeys(unsaid, "the reason was not looked for, as there is too much to search")
    with suppress(OutOfEffortError):
        for index in unsaid:
            reasons[index] = inquiry.why(index)
    return [Unreached(f"pair {i + 1}", character.pairs[i].response, why) for i, why in reasons.items()]


class _Inquiry:
    def __init__(self, character: Character, rehearsal: Rehearsal, unsaid: list[int]) -> None:
        self._pairs = character.pairs
        self._script = Script(character, Effort(_STEPS))
        self._answers = rehearsal.answers(character)
        said = (rule for index, rule in self._script.rules.items() if index not in unsaid)
        self._came_about = {ANY_TOPIC, Mark("@", FIRST_TOPIC)}
        self._came_about.update(Mark("+", memory.name) for memory in character.memories)
        self._came_about.update(mark for rule in said for mark in rule.action.makes_true)
        self._winners: dict[str, Counter[int | None]] = {}

    def why(self, index: int) -> str:
        rule = self._script.rules[index]
        if (hider := hider_of(self._script, index)) is not None:
            return f"{self._keyword(hider)} always wins instead"
        if unmet := rule.trigger.unmet_by(self._came_about):
            return f"{unmet} was never true, as no Response that makes it so was said"
        winners = self._winners_where_found(index)
        if not winners:
            return "the Keyword was in no line that was heard"
        for name in rule.action.memories_needed:
            if Mark("+", name) not in self._came_about:
                return f"the Response waits for ${name}, which was never remembered"
        earlier = [winner for winner, _ in winners.most_common() if winner is not None and winner < index]
        sharers = self._script.pairs_with[self._pairs[index].keyword]
        if any(winner in sharers for winner in winners):
            return "another Response to the same Keyword was chosen each time"
        if earlier:
            return f"{self._keyword(earlier[0])} wins instead"
        if rule.trigger.conditions or rule.trigger.comparisons:
            return "the Keyword's words were heard, but never at the same time as its conditions held"
        return "the Keyword was heard, but with nothing for the Response to say back"

    def _winners_where_found(self, index: int) -> Counter[int | None]:
        keyword, trigger = self._pairs[index].keyword, self._script.rules[index].trigger
        if keyword not in self._winners:
            winners: Counter[int | None] = Counter()
            for line, answers in self._answers.items():
                if self._script.find(trigger, line) is not None:
                    winners.update(answers)
            self._winners[keyword] = winners
        return self._winners[keyword]

    def _keyword(self, index: int) -> str:
        keyword = self._pairs[index].keyword
        return f'the Keyword "{keyword}" in pair {self._script.pairs_with[keyword][0] + 1}'
