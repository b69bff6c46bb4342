"""Words of a Keyword or a group that will be heard where the writer does not expect them."""

import re
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from talkback.character import limits
from talkback.character.common_words import common_words
from talkback.character.engine.hearing import Ears, Hearing
from talkback.character.engine.matching import words_of
from talkback.character.engine.script import Script
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character
from talkback.character.rules import GAP, LINE_START, Mark, Trigger, elements_of

_SHORT_WORD = re.compile("[A-Za-z]{1,2}")
_MANY_WORDS = 8  # With fewer, as for "ok" and "okay", the writer may well want them.
_LONG_WORD = re.compile(f"[a-z]{{{limits.LONG_WORD},}} ?")
_OTHER_SPELLINGS = (("our", "or"), ("iz", "is"), ("tre", "ter"), ("ense", "ence"))


def mishearings(character: Character, script: Script) -> Iterator[Finding]:
    lone_words = dict(_lone_words(script))
    yield from _short_words(lone_words)
    yield from _hidden_group_words(script)
    if character.forgiving:
        yield from _forgiven_words(lone_words)


def slips_for(keyword: str) -> list[str]:
    """The common words that forgiving ears take for a slip in this one."""
    start, end = keyword[:3], keyword[4:].rstrip()[:-1]  # One slip leaves one of these whole.
    likely = (word for word in _by_first_letter()[keyword[0]] if word.startswith(start) or end in word)
    return [
        word
        for word in likely
        if Hearing(word, Ears.SLIPS).match(keyword, 0) and not Hearing(word, Ears.PLURALS).match(keyword, 0)
    ]


@cache
def _by_first_letter() -> dict[str, list[str]]:
    return {letter: [word for word in common_words() if word[0] == letter] for letter in ascii_lowercase}


def _lone_words(script: Script) -> Iterator[tuple[str, int]]:
    """Words with no others beside them in a Keyword or group, and their pair. The first pair comes last."""
    for index, group in reversed(script.definitions.items()):
        yield from ((word.lower() + " ", index) for word in group.words if isinstance(word, str))
    for index, rule in reversed(script.rules.items()):
        yield from ((words, index) for words in _whole_alternatives(rule.trigger))


def _whole_alternatives(trigger: Trigger) -> Iterator[str]:
    for alternative in (alternative for part in trigger.parts for alternative in part):
        elements = [element for element in elements_of(alternative) if element not in (LINE_START, GAP)]
        if len(elements) == 1 and isinstance(elements[0], str):
            yield elements[0]


def _short_words(lone_words: dict[str, int]) -> Iterator[Finding]:
    for word, index in reversed(lone_words.items()):
        if _SHORT_WORD.fullmatch(word):
            others = (each for each in _by_first_letter()[word[0].lower()] if each.startswith(word.lower()))
            longer = [each for each in others if each[len(word) :].isalpha()]
            if len(longer) >= _MANY_WORDS:
                fix = f'for the whole word, put a space after it: "{word} "'
                yield pair_warning("short-word", index, f'"{word}" is found in "{longer[0]}" too: {fix}')


def _hidden_group_words(script: Script) -> Iterator[Finding]:
    """The first word of a group that fits is taken, however much longer a later one is."""
    reported = set()
    for index, group in script.definitions.items():
        earlier: set[str] = set()
        for word in words_of(Mark("#", group.name), script.groups, script.more_marks):
            if isinstance(word, str) and not script.shelf.has(Mark("#", group.name)):
                longer = word.lower().rstrip()
                starts = (longer[: found.start()] for found in re.finditer("[^a-z0-9'-]", longer))
                if (short := next(filter(earlier.__contains__, starts), "")) and longer not in reported:
                    reported.add(longer)
                    message = (
                        f'"{longer}" is never found, as "{short}" is taken first: put it before "{short}"'
                    )
                    yield pair_warning("hidden-word", index, message)
                earlier.add(longer)


def _forgiven_words(lone_words: dict[str, int]) -> Iterator[Finding]:
    for word, index in reversed(lone_words.items()):
        for other in slips_for(word) if _LONG_WORD.fullmatch(word) else ():
            is_known = any(other[:end] in lone_words for end in range(len(other) + 1))
            if not (is_known or other + " " in lone_words or _spelt_alike(other, word.rstrip())):
                fix = f'give "{other}" a pair of its own, or put another word beside "{word.rstrip()}"'
                message = f'forgiving ears take "{other}" for a slip in "{word.rstrip()}": {fix}'
                yield pair_warning("forgiven", index, message)
                break


def _spelt_alike(first: str, second: str) -> bool:
    """As "color" and "colour" are."""
    for spelling, usual in _OTHER_SPELLINGS:
        first, second = first.replace(spelling, usual), second.replace(spelling, usual)
    return first.removesuffix("s") == second.removesuffix("s")
