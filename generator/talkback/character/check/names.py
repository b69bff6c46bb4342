"""Groups, topics, flags and memories of a scripted character whose two halves do not meet."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from talkback.character import limits
from talkback.character.engine.script import Script
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character
from talkback.character.rules import ANY_NUMBER, ANY_TOPIC, FIRST_TOPIC, FORGET_ALL, LISTENER, Mark

_MOST_GUESSES = 100  # Guessing is slow, and a character can have thousands of names.


class Names:
    """Each kind of name, with the index of the first pair that has it."""

    def __init__(self, character: Character, script: Script) -> None:
        self._script = script
        self._held = {memory.name for memory in character.memories}
        self._made_true = {mark for rule in script.rules.values() for mark in rule.action.makes_true}
        self._in_keywords: dict[Mark, int] = {}
        self._in_responses: dict[Mark, int] = {}
        for index, rule in script.rules.items():
            for mark in (*rule.trigger.conditions, *rule.trigger.numbers, *rule.trigger.groups):
                if mark != ANY_TOPIC:
                    self._in_keywords.setdefault(mark, index)
            for mark in rule.action.marks:
                if mark not in (LISTENER, FORGET_ALL, ANY_TOPIC) and not mark.is_capture:
                    self._in_responses.setdefault(mark, index)
        for index, group in script.definitions.items():
            for word in group.words:
                if isinstance(word, Mark):
                    self._in_keywords.setdefault(word, index)
        if script.more_marks:
            self._in_keywords.pop(ANY_NUMBER, None)

    def warnings(self) -> list[Finding]:
        return [
            *self._groups(),
            *self._topics(),
            *self._flags(),
            *self._memories(),
            *self._numbers(),
            *self._limits(),
        ]

    def _groups(self) -> Iterator[Finding]:
        used = _named(self._in_keywords, "#")
        for name, index in used.items():
            if name not in self._script.groups:
                fix = _guess("#", name, self._script.groups) or f'add a pair like ["={name}", "this/that"]'
                yield pair_warning("undefined-group", index, f"there is no group called {name}: {fix}")
        first: dict[str, int] = {}
        for index, group in self._script.definitions.items():
            name = group.name
            if name == ANY_NUMBER.name and self._script.more_marks:
                message = f"{ANY_NUMBER} is always any number, so this group is lost: choose another name"
                yield pair_warning("unused-group", index, message)
            elif first.setdefault(name, index) != index:
                message = f"only the first ={name} counts: add these words to pair {first[name] + 1}"
                yield pair_warning("duplicate-group", index, message)
            elif name not in used:
                message = f"the group {name} is never used: put #{name} in a Keyword, or delete it"
                yield pair_warning("unused-group", index, message)

    def _topics(self) -> Iterator[Finding]:
        tested, entered = _named(self._in_keywords, "@"), _named(self._in_responses, "@")
        reached = self._topics_reached()
        for name, index in tested.items():
            if name not in reached:
                fix = _guess("@", name, entered.keys() - tested.keys()) or f"put @{name} in a Response"
                if name in entered:
                    fix = f"@{name} is only in Responses that cannot be reached either"
                yield pair_warning("unreachable-topic", index, f"topic {name} cannot be reached: {fix}")
        for name, index in entered.items():
            if name not in tested and name != FIRST_TOPIC:
                fix = _guess("@", name, tested) or f"start a Keyword with @{name}, or go to @{FIRST_TOPIC}"
                yield pair_warning("empty-topic", index, f"topic {name} has no pairs: {fix}")

    def _topics_reached(self) -> set[str]:
        """Hopeful: whatever can be set somewhere is taken to be on wherever it is needed."""
        possible = {Mark("@", FIRST_TOPIC), ANY_TOPIC, *(Mark("+", name) for name in self._held)}
        count = 0
        while count != (count := len(possible)):
            for rule in self._script.rules.values():
                if not rule.trigger.unmet_by(possible):
                    possible.update(rule.action.makes_true)
        return {mark.name for mark in possible if mark.symbol == "@"}

    def _flags(self) -> Iterator[Finding]:
        tested = _named(self._in_keywords, "+-")
        known = {*self._held, *(mark.name for mark in self._made_true if mark.symbol == "+")}
        cleared = _named(self._in_responses, "-")
        for name, index in (cleared | tested).items():
            if name not in known:
                fix = (
                    f"put +{name} in a Response" if name in tested else "if - is a dash, put a space after it"
                )
                message = f"flag {name} is never set: {_guess('', name, known) or fix}"
                yield pair_warning("unset-flag", index, message)
        for name, index in _named(self._in_responses, "+").items():
            if name not in tested:
                fix = _guess("+", name, tested) or f"start a Keyword with +{name} or -{name}"
                yield pair_warning("unused-flag", index, f"flag {name} is never tested: {fix}")

    def _memories(self) -> Iterator[Finding]:
        said, stored = _named(self._in_responses, "$"), _named(self._in_responses, "=")
        actions = {index: rule.action for index, rule in self._script.rules.items()}
        for name, index in said.items():
            sources = [action for action in actions.values() if Mark("=", name) in action.marks]
            if name in self._held or any(name not in action.memories_needed for action in sources):
                continue
            fix = _guess("$", name, stored) or f"put ={name} in another Response"
            if sources:
                index = next(i for i, action in actions.items() if action is sources[0])
                fix = f"a Response with ${name} waits until there is such a memory, so use * beside ={name}"
            yield pair_warning("unset-memory", index, f"${name} is never remembered: {fix}")
        used = {*said, *_named(self._in_responses, "%"), *_named(self._in_keywords, "+-%"), LISTENER.name}
        for name, index in stored.items():
            if name not in used:
                fix = _guess("=", name, said) or f"put ${name} in a Response"
                yield pair_warning("unused-memory", index, f"memory {name} is never used: {fix}")

    def _numbers(self) -> Iterator[Finding]:
        stored = _named(self._in_responses, "=").keys() | self._held
        for name, index in (_named(self._in_responses, "%") | _named(self._in_keywords, "%")).items():
            if name not in stored:
                fix = _guess("%", name, stored) or f"put %{name}+1 or %{name}=5 in a Response"
                yield pair_warning(
                    "unset-number", index, f"%{name} is never changed, so it is always 0: {fix}"
                )

    def _limits(self) -> Iterator[Finding]:
        for symbol, things, limit in (
            ("+", "flags", limits.MAX_FLAGS),
            ("=", "memories", limits.MAX_MEMORIES),
        ):
            names = _named(self._in_responses, symbol)
            if len(names) > limit and not (symbol == "=" and self._script.more_marks):
                message = (
                    f"there are {len(names)} {things}, and with {limit} in use another is ignored: "
                    "use fewer, or clear some with - as you go"
                )
                yield pair_warning(f"too-many-{things}", list(names.values())[limit], message)


def _named(marks: dict[Mark, int], symbols: str) -> dict[str, int]:
    first: dict[str, int] = {}
    for mark, index in marks.items():
        if mark.symbol in symbols:
            first.setdefault(mark.name, index)
    return first


def _guess(symbol: str, name: str, known: Iterable[str]) -> str:
    others = set(known) - {name}
    close = get_close_matches(name, sorted(others), n=1, cutoff=0.7) if len(others) <= _MOST_GUESSES else []
    return f"did you mean {symbol}{close[0]}?" if close else ""
