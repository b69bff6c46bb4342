"""Things that are allowed, but are seldom what the writer meant."""

import re
from collections.abc import Iterator

from talkback.character.engine.script import Script
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character, Pair
from talkback.character.rules import ANY_TOPIC, Mark, Rule, Trigger

_SHOWN_IN_MODE_7 = {
    "[": "a left arrow",
    "]": "a right arrow",
    "^": "an up arrow",
    "{": "a quarter",
    "\\": "a half",
    "}": "three quarters",
    "|": "a double bar",
    "~": "a division sign",
}

_ESCAPED = re.compile(r"\^(.)")
_MARKS_IN_A_KEYWORD = re.compile(r"^>|^[@+=-][a-z]|#[a-z]|[a-z] ?/ ?[a-z]|[a-z]&[a-z]{2}", re.IGNORECASE)
_MARKS_IN_A_RESPONSE = re.compile(r"(^| )[@+=$%][a-z]|^![a-z]| &$", re.IGNORECASE)
_MARKS_IN_A_STARTER = re.compile(r"(^| )[@+=$][a-z]|^![a-z]", re.IGNORECASE)

_KEYWORD_SLIPS = {
    r"^>? ?!\w": "! means once only at the start of a Response, not of a Keyword",
    r"^>? ?[+=#-] [a-zI]|[&/] ?# [a-zI]": "a mark's name must follow its symbol with no space",
    r"\w ?\| ?\w": "put / between alternatives, not |",
}
_RESPONSE_SLIPS = {
    r"^&.|&( ?[@+=-]\w+)+$": "& makes a remark only as the very last character",
    r"^([@+=-]\w+ ?)+!": "! means once only as the very first character",
}
_GROUP_SLIPS = {
    r"[,|]": "put / between a group's words",
    r"#[A-Za-z]|[*&]": "a group holds only words, so marks in it are looked for as text",
}
_ONLY_WITHOUT_MORE_MARKS = {r"^>": "> means in turn at the start of a Keyword, not of a Response"}
_GROUP_SLIPS_WITH_MORE_MARKS = {
    r"\w ?[,|] ?\w": "put / between a group's words",
    r"[^/ ] ?#[A-Za-z]|\w ?[*&]": "a group holds only words and whole groups, so this is looked for as text",
}
_RESERVED_NAMES = {
    ANY_TOPIC: "@any is not a topic to go to: use @start, or a topic of your own",
    Mark("+", "all"): "+all only sets a flag called all, which -all is not: choose another name",
    Mark("=", "you"): "$you always says the listener's name, so =you is lost: choose another name",
}


def odd_symbols(character: Character) -> Iterator[Finding]:
    lines = [(index + 1, "", pair.response) for index, pair in enumerate(character.pairs)]
    if character.scripted and character.more_marks:
        lines = [(pair, label, _ESCAPED.sub(r"\1", text)) for pair, label, text in lines]
        lines = [line for line in lines if not character.pairs[line[0] - 1].keyword.startswith("=")]
    lines += [(0, f"Starter {number}: ", starter) for number, starter in enumerate(character.starters, 1)]
    for pair, label, text in lines:
        if symbol := next((letter for letter in text if letter in _SHOWN_IN_MODE_7), ""):
            message = (
                f"{label}the BBC's screen shows {symbol} as {_SHOWN_IN_MODE_7[symbol]}: use another symbol"
            )
            yield Finding("warning", "symbol", message, pair or None)


def plain_slips(character: Character) -> Iterator[Finding]:
    marked = [index for index, pair in enumerate(character.pairs) if _looks_scripted(pair)]
    if marked:
        fix = "add scripted = true and more_marks = true"
        message = f"this looks like a mark, but marks are only text in a plain character: {fix}"
        yield pair_warning("not-scripted", marked[0], message)
        return
    for index, pair in enumerate(character.pairs):
        if re.search(r"\*.*\w", pair.keyword):
            message = "only a final * makes a stem, and this one is looked for as text: take it out"
            yield pair_warning("typo", index, message)
        elif pair.keyword.endswith("*") and "*" in pair.response.rstrip("?!.").split():
            message = "the tail goes at the end by itself, and this * is said as it is: take it out"
            yield pair_warning("typo", index, message)
        elif re.search(r"\w ?[?!.] ?\*$", pair.keyword):
            message = "this stem ends a sentence, which leaves no tail: take out the punctuation, or the *"
            yield pair_warning("no-tail", index, message)


def scripted_slips(character: Character, script: Script) -> Iterator[Finding]:
    names = {
        mark.name
        for rule in script.rules.values()
        for mark in _all_marks(rule)
        if mark.symbol in "+=$" and not mark.is_capture
    }
    for index, rule in script.rules.items():
        pair = character.pairs[index]
        keyword, response = pair.keyword, pair.response
        if script.more_marks:
            keyword, response = _ESCAPED.sub("_", keyword), _ESCAPED.sub("_", response)
        slips = [] if script.more_marks else _found(_ONLY_WITHOUT_MORE_MARKS, response)
        slips += [*_found(_KEYWORD_SLIPS, keyword), *_found(_RESPONSE_SLIPS, response)]
        slips += [_RESERVED_NAMES[mark] for mark in rule.action.marks if mark in _RESERVED_NAMES]
        slips += _broken_marks(response, names)
        slips += _contradictions(rule.trigger)
        yield from (pair_warning("typo", index, slip) for slip in slips)
    group_slips = _GROUP_SLIPS_WITH_MORE_MARKS if script.more_marks else _GROUP_SLIPS
    for index in script.definitions:
        yield from (
            pair_warning("typo", index, slip) for slip in _found(group_slips, character.pairs[index].response)
        )
    for number, starter in enumerate(character.starters, 1):
        if _MARKS_IN_A_STARTER.search(starter):
            message = (
                f"Starter {number}: marks in a Starter are said as they are: use a pair with the Keyword @any"
            )
            yield Finding("warning", "typo", message)
    yield from _unused_tails(character, script)


def _unused_tails(character: Character, script: Script) -> Iterator[Finding]:
    """A plain stem's Response stops in mid-sentence. Once it is scripted, nothing adds the tail to it."""
    for keyword, indexes in script.pairs_with.items():
        if not (re.search(r"(?<!\^)\*$", keyword) and script.rules[indexes[0]].trigger.parts):
            continue
        actions = {index: script.rules[index].action for index in indexes}
        unused = [
            index for index, action in actions.items() if not (action.needs_tail or action.captures_needed)
        ]
        unfinished = [
            index
            for index in unused
            if not actions[index].marks and character.pairs[index].response[-1].isalnum()
        ]
        for index in unfinished:
            fix = f'write "{character.pairs[index].response} *", or else end it with a full stop'
            yield pair_warning("unused-tail", index, f"a scripted character says the tail only at a *: {fix}")
        if unused == indexes and not unfinished:
            fix = "put * where it should be said, or take the * off the Keyword"
            yield pair_warning("unused-tail", indexes[0], f'no Response to "{keyword}" uses the tail: {fix}')


def _looks_scripted(pair: Pair) -> bool:
    return bool(_MARKS_IN_A_KEYWORD.search(pair.keyword) or _MARKS_IN_A_RESPONSE.search(pair.response))


def _all_marks(rule: Rule) -> list[Mark]:
    return [*rule.trigger.conditions, *rule.action.marks]


def _found(slips: dict[str, str], text: str) -> list[str]:
    return [message for pattern, message in slips.items() if re.search(pattern, text)]


def _broken_marks(response: str, names: set[str]) -> Iterator[str]:
    for symbol, name in re.findall(r"([+=$]) (\w+)", response.lower()):
        if name in names or symbol + name == "$you":
            yield f'"{symbol} {name}" is said as it is: for a mark, write {symbol}{name} with no space'


def _contradictions(trigger: Trigger) -> Iterator[str]:
    conditions = trigger.conditions
    if len(set(trigger.topics) - {ANY_TOPIC}) > 1 and not trigger.any_topic:
        yield "a character is in one topic at a time, so this never matches: write a pair for each topic"
    for mark in conditions:
        if mark.symbol == "+" and Mark("-", mark.name) in conditions:
            yield f"{mark} and -{mark.name} cannot both be true, so this never matches: take one out"
