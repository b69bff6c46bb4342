"""Slips with gaps, numbers and forgiving ears: what is allowed, but is seldom what the writer meant."""

import re
from collections.abc import Iterator
from typing import TypeGuard

from talkback.character import limits
from talkback.character.engine.script import Script
from talkback.character.engine.spelling import RESPELLINGS
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character
from talkback.character.rules import PASS_ON, Action, Mark, Rule, Sum, Trigger, elements_of
from talkback.character.text import WORD, count_of

_LOOKS_LIKE_A_NUMBER = re.compile(r"(^|[ >!])%[a-z]\w*[-+=<>][\d%$]", re.IGNORECASE)
_MID_SENTENCE = re.compile(r"[\w:£] ?$")
_WANTS_A_NUMBER = re.compile(
    r"(\b(have|has|got|is|are|was|makes|scored?|of|now|you've|that's|it's)|[:£]) ?$", re.I
)
_SPACED_SUM = re.compile(r" ?(= ?-?\d+|[+-] ?1)(?![\w.,]\w| ?(is|=|makes))")
_OTHER_LANGUAGE = re.compile(r"\+\+|--(?![\w-])|[-+*/]= ?(\d+)")
_ENDS_IN_A_NUMBER = re.compile(r"(^| )\d+ ?$")
_AN_ACTION = re.compile(r"[A-Za-z][A-Za-z ]*[a-z]")  # As in *waves*.
_WHAT_A_SIGN_DOES = {"=": "sets", "+": "adds to", "-": "takes from", "*": "multiplies", "/": "divides"}


def more_slips(character: Character, script: Script) -> Iterator[Finding]:
    if character.more_marks and not character.scripted:
        yield Finding("warning", "not-scripted", "more_marks does nothing by itself: add scripted = true")
    if character.forgiving:
        yield from _respelt_keywords(script)
    if script.more_marks:
        for index, rule in script.rules.items():
            yield from (pair_warning(kind, index, message) for kind, message in _slips_in(rule))
    elif character.scripted:
        yield from _switched_off(character, script)


def _switched_off(character: Character, script: Script) -> Iterator[Finding]:
    for index, rule in script.rules.items():
        pair = character.pairs[index]
        says_a_group = rule.trigger.groups and re.search(r"\$1(?![\d.,])", pair.response)
        if says_a_group or _LOOKS_LIKE_A_NUMBER.search(f"{pair.keyword} {pair.response}"):
            message = (
                "this looks like a mark, but with the older marks it is only text: add more_marks = true"
            )
            yield pair_warning("not-more-marks", index, message)
            return


def _respelt_keywords(script: Script) -> Iterator[Finding]:
    for indexes in script.pairs_with.values():
        for part in script.rules[indexes[0]].trigger.parts:
            wrong = [_respelt_word(words or "") for words in script.alternatives(part)]
            if wrong and all(wrong):
                right = RESPELLINGS[wrong[0]]
                message = f'forgiving ears hear "{wrong[0]}" as "{right}", so write that in the Keyword'
                yield pair_warning("respelt", indexes[0], message)


def _respelt_word(words: str) -> str:
    whole = (word[0] for word in WORD.finditer(words.lower()) if word.end() < len(words))
    return next((word for word in whole if word in RESPELLINGS), "")


def _slips_in(rule: Rule) -> Iterator[tuple[str, str]]:
    action, most = rule.action, _most_captures(rule.trigger)
    if (number := max(action.captures_needed, default=0)) > most:
        has = count_of(most, "gap or group", "gaps and groups")
        yield "missing-gap", f"${number} is never there, as the Keyword has {has}: for the sign, write ^$"
    if action.pieces[-1:] == (PASS_ON,) and action.marks == [PASS_ON] and not action.once:
        fix = "put words after the >, or a topic before it"
        yield "endless", f"this passes the same line back to itself, {limits.MAX_PASSES} times over: {fix}"
    yield from (("typo", message) for message in _muddled_sums(action))


def _most_captures(trigger: Trigger) -> int:
    return sum(
        max(
            sum(isinstance(element, Mark) and element.symbol in "*#" for element in elements_of(alternative))
            for alternative in part
        )
        for part in trigger.parts
    )


def _muddled_sums(action: Action) -> Iterator[str]:
    for before, piece, after in zip(
        ("", *action.pieces), action.pieces, (*action.pieces[1:], ""), strict=False
    ):
        following = after if isinstance(after, str) else ""
        if isinstance(piece, Sum) and _is_meant_to_be_said(before, piece, following):
            name, sign = piece.target.name, piece.steps[0][0]
            fix = f"to say it, write %{name} alone or %{name}^{sign}; or else put the sum first"
            yield f"this sum {_WHAT_A_SIGN_DOES[sign]} {name} and says nothing: {fix}"
        elif _names_a_store(piece) and isinstance(after, Mark) and after.symbol in "=+":
            yield _word_in_a_sum(piece, after)
        elif _names_a_store(piece) and piece.symbol == "%" and (spaced := _SPACED_SUM.match(following)):
            written = f"{piece}{spaced[0]}"
            yield f'"{written}" is said as it is: a sum has no spaces, as in {written.replace(" ", "")}'
        elif _names_a_store(piece) and piece.symbol == "%" and (other := _OTHER_LANGUAGE.match(following)):
            yield f'"{piece}{other[0]}" is said as it is: write {piece}{other[0][0]}{other[1] or 1}'
        elif piece == PASS_ON and _ENDS_IN_A_NUMBER.search(str(before)) and following.lstrip()[:1].isdigit():
            yield "what follows this > is passed on, and not said: write ^> for the sign"
        elif before == after == Mark("*") and isinstance(piece, str) and _AN_ACTION.fullmatch(piece):
            yield f"each * of *{piece}* says the tail: write ^*{piece}^* for the signs"
        elif piece == Mark("*") and _is_number(before, -1) and _is_number(after, 0):
            yield "this * says the tail: write ^* for the sign, or start a sum with a name, like %a=$1*$2"


def _is_meant_to_be_said(before: object, sum_: Sum, following: str) -> bool:
    """As "You have %score/100" is."""
    if following.startswith((".", "!", "?", ",")):
        return True
    sign = sum_.steps[0][0]
    if sign == "=" or not isinstance(before, str) or not _MID_SENTENCE.search(before):
        return False
    return sign in "/*" or bool(_WANTS_A_NUMBER.search(before)) or following.lstrip()[:1].islower()


def _names_a_store(piece: object) -> TypeGuard[Mark]:
    return isinstance(piece, Mark) and piece.symbol in "%="


def _word_in_a_sum(store: Mark, word: Mark) -> str:
    if word.symbol == "+":
        fix = f"to add a number, write {store}+%{word.name}"
        return f"{store}{word} is no sum, and sets the flag {word.name}: {fix}"
    fix = f"use the topic @{word.name} or the flag +{word.name}; to copy a note, write {store}=${word.name}"
    return f"{store}{word} does not store the word {word.name}: {fix}"


def _is_number(piece: object, end: int) -> bool:
    if isinstance(piece, Mark):
        return piece.is_capture
    return isinstance(piece, str) and piece != "" and piece[end].isdigit()
