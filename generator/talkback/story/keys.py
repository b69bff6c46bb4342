"""The keys that tell the BBC, with no read of the disc, which topics and top `when`s a line could be for.

Each phrase has the key of one word, or of two that stand together. A topic or a top `when` is tried only if
the line has one of its keys. A key leaves out a word's plural ending, and a long word's vowels and doubled
letters, so most slips leave it unchanged. kernel/story/keys.asm must make the same keys.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from talkback.character.rules import Mark
from talkback.character.text import WORD
from talkback.story.model import Phrase

Key = tuple[int, int, int]

SHORTEST_STEM = 3
LONG_STEM = 5
MOST_KEYED_WORDS = 60  # Of one line.
KEY_SLOTS = 128
ANY_LINE: Key = (0, 1, 0)

# A key with these in it would fit many lines that its phrase does not, and each costs a read of the disc.
_COMMON_WORDS = frozenset(
    WORD.findall(
        "a about am an and are at be can do don't for have how i i'm in is it like me my no not of on"
        " so that the this to was what what's when where who why will with would you you're your"
    )
)
_SMALL_GROUP = 8  # Words. Their keys are worth their room if a phrase has only a common word besides.


def keys_in(line: str) -> set[Key]:
    words = [_mixed(word) for word in WORD.findall(line.lower())[:MOST_KEYED_WORDS]]
    return {ANY_LINE, *map(_as_key, words), *(_as_key(_paired(*pair)) for pair in pairwise(words))}


def keys_of(phrases: Iterable[Phrase], groups: Mapping[str, tuple[str, ...]]) -> list[Key]:
    return list(dict.fromkeys(key for phrase in phrases for key in _phrase_keys(phrase, groups)))


def _phrase_keys(phrase: Phrase, groups: Mapping[str, tuple[str, ...]]) -> list[Key]:
    elements = [element for part in phrase.parts for element in part]
    best = max((_best_words(each) for each in elements if isinstance(each, str)), key=_rarity, default=[])
    lists = (groups[each.name] for each in elements if isinstance(each, Mark) and each.name in groups)
    group = min(lists, key=len, default=())
    if group and (not best or (_rarity(best) <= 1 and len(group) <= _SMALL_GROUP)):
        return [_key_of(_best_words(words)) for words in group]
    return [_key_of(best)]


def _best_words(text: str) -> list[str]:
    """The two that stand together and are likely to be the rarest."""
    words = WORD.findall(text)
    return max((list(pair) for pair in pairwise(words)), key=_rarity, default=words)


def _rarity(words: list[str]) -> int:
    return sum(1 if word in _COMMON_WORDS else 1 + len(word) for word in words)


def _key_of(words: list[str]) -> Key:
    if not words:
        return ANY_LINE
    return _as_key(_paired(*map(_mixed, words)) if words[1:] else _mixed(words[0]))


@lru_cache(maxsize=8192)
def _mixed(word: str) -> Key:
    word = word.replace("y", "i")  # As it is in "flies".
    stem = word[:SHORTEST_STEM] + word[SHORTEST_STEM:].rstrip("sei")
    kept = stem[0]
    for letter in stem[1:]:
        if len(stem) < LONG_STEM or letter not in "aeiou" + kept[-1]:
            kept += letter
    first = second = third = 0
    for letter in kept + "\0\0":  # So that the last letter has a say in all three bytes.
        total = (first + ord(letter)) & 255
        first, second, third = ((total << 3 | total >> 5) + total + third) & 255, first, second
    return first, second, third


def _paired(before: Key, after: Key) -> Key:
    return before[1] ^ after[0], before[2] ^ after[1], before[0] ^ after[2]


def _as_key(mixed: Key) -> Key:
    """A slot in the BBC's table, a byte that is not 0, as an empty slot's is, and one more."""
    return mixed[0] % KEY_SLOTS, mixed[1] or 1, mixed[2]
