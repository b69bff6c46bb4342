"""Pairs that never get their turn: hidden by an earlier Keyword, or written twice."""

from collections.abc import Iterator

from talkback.character.engine.effort import Effort, OutOfEffortError
from talkback.character.engine.script import Script
from talkback.character.engine.tails import Tails
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character, Pair
from talkback.character.rules import (
    ANY_TOPIC,
    FORGET_ALL,
    Action,
    Alternative,
    Mark,
    Trigger,
)
from talkback.character.text import count_of, find

_STEPS = 500_000


def duplicate_pairs(character: Character) -> Iterator[Finding]:
    first: dict[Pair, int] = {}
    for index, pair in enumerate(character.pairs):
        if first.setdefault(pair, index) != index:
            yield pair_warning(
                "duplicate", index, f"it is the same as pair {first[pair] + 1}: change or delete one"
            )


def hidden_keywords(character: Character) -> Iterator[Finding]:
    script = Script(character, Effort(_STEPS))
    behind_catch_all: dict[int, list[int]] = {}
    for keyword, later in script.pairs_with.items():
        try:
            hider = hider_of(script, later[0])
        except OutOfEffortError:
            message = "there is too much to search, so hidden Keywords were not looked for from here on"
            yield pair_warning("unfinished", later[0], message)
            break
        if hider is not None and script.rules[hider].trigger.parts:
            yield _hidden(keyword, later[0], character.pairs[hider].keyword, hider)
        elif hider is not None:
            behind_catch_all.setdefault(hider, []).extend(later)
    for index, hidden in behind_catch_all.items():
        yield pair_warning(
            "catch-all",
            index,
            f"this Keyword takes any line, so it hides {count_of(len(hidden), 'later pair')}: "
            f"move it below pair {max(hidden) + 1}",
        )


def hider_of(script: Script, index: int) -> int | None:
    """The first pair of an earlier Keyword that answers every line that this pair would."""
    for earlier in script.pairs_with.values():
        if index in earlier:
            break
        if _hides(script, earlier, index):
            return earlier[0]
    return None


def _hidden(keyword: str, index: int, hider: str, hider_index: int) -> Finding:
    fix = f"move it above pair {hider_index + 1}"
    if keyword.removesuffix("*") == hider.removesuffix("*"):
        fix = "spell both the same, so that their Responses share one Keyword"
    return pair_warning(
        "hidden", index, f'"{keyword}" is hidden by "{hider}" in pair {hider_index + 1}: {fix}'
    )


def _hides(script: Script, earlier: list[int], later: int) -> bool:
    """Whether the pairs of one Keyword answer every line that a later Keyword would."""
    first, second = script.rules[earlier[0]].trigger, script.rules[later].trigger
    conditions = {*first.conditions, *first.numbers} - {ANY_TOPIC}
    if not _conditions_follow(first, second) or not _always_found(script, first, second):
        return False
    script.effort.spend(len(script.rules) * (1 + len(conditions)))
    for index, rule in script.rules.items() if conditions else ():
        # A remark on the way down can make the same conditions true in time for the later Keyword.
        if earlier[0] < index < later and rule.action.remark:
            for mark in (*rule.action.marks, *rule.action.makes_true):
                if any(_may_change(mark, test) for test in conditions):
                    return False
    actions = [script.rules[index].action for index in earlier]
    if any(action.remark or action.passes_on for action in actions):
        return False
    has_tail = not script.scripted or _always_has_tail(script, first, second)
    return any(not _may_wait(a) and (has_tail or not a.needs_tail) for a in actions)


def _may_wait(action: Action) -> bool:
    return bool(action.once or action.memories_needed or action.captures_needed)


def _may_change(mark: Mark, test: Mark) -> bool:
    return mark.name == test.name or mark == FORGET_ALL


def _conditions_follow(first: Trigger, second: Trigger) -> bool:
    """Whether the first Keyword's conditions hold whenever the second's do."""
    needed = set(first.conditions) - {ANY_TOPIC}
    if first.any_topic and first.topics:
        if ANY_TOPIC not in first.topics and not (second.topics and set(second.topics) <= needed):
            return False
        needed -= set(first.topics)
    return needed <= set(second.conditions) and set(first.comparisons) <= set(second.comparisons)


def _only_words(script: Script, part: tuple[Alternative, ...]) -> list[str]:
    """All the words that can satisfy it, or none if anything else can."""
    choices = script.alternatives(part)
    return [] if None in choices else list(filter(None, choices))


def _always_found(script: Script, first: Trigger, second: Trigger) -> bool:
    choices = [words for part in second.parts if (words := _only_words(script, part))]
    return all(
        any(all(_lies_within(script.alternatives(part), words) for words in choice) for choice in choices)
        for part in first.parts
    )


def _lies_within(alternatives: list[str | None], words: str) -> bool:
    """Words with no trailing space may run on in a line. No Keyword can match both of these endings."""
    stripped = words.rstrip(" ")
    ends_a_word = words != stripped and find(words, stripped + "x") is None
    lines = [stripped] if ends_a_word else [stripped + "x", stripped + "q"]
    return any(all(find(short, line) is not None for line in lines) for short in alternatives if short)


def _always_has_tail(script: Script, first: Trigger, second: Trigger) -> bool:
    lines = (_only_words(script, second.parts[0]) if len(second.parts) == 1 else []) or [""]
    script.effort.spend(sum(map(len, lines)))
    starts = {line: script.find(first, line) for line in lines}
    return all(start is not None and Tails(line, ()).sentence(start) for line, start in starts.items())
