"""Finds the phrases in a line, exactly as the BBC's kernel does."""

import re
from binascii import crc_hqx
from dataclasses import dataclass
from enum import IntEnum

from talkback.character.care import phrases

STEM_LENGTH = 4
ENDING_LETTERS = "degins"  # Enough for -s, -ed, -en and -ing, and for many a doubtful vowel.
LONGEST_PHRASE = 8  # No gap reaches further than this many words from the start of its phrase.

# One unlisted word in 300 has the code of a listed one. This seed was picked so that few common words
# clash, and none with an alarm word: docs/care.md says how.
CRC_SEED = 0x54

# The kinds of word, by number.
_NAMES = ("other", "filler", *phrases.KINDS, *phrases.STOPS, "end")
UNLISTED, FILLER, END = 0, 1, len(_NAMES) - 1
FIRST_STOP = END - len(phrases.STOPS)


@dataclass(frozen=True)
class Part:
    """One word of a phrase."""

    kinds: tuple[int, ...]
    after_gap: bool


Phrase = tuple[Part, ...]


def spelling(word: str) -> str:
    """What is left of a lower-case word without its ending and its doubled letters."""
    ending = "".join(letter for letter in word[STEM_LENGTH:] if letter not in ENDING_LETTERS)
    return re.sub(r"(.)\1+", r"\1", word[:STEM_LENGTH] + ending)


def word_code(word: str) -> int:
    """The BBC has room for only two bytes a word, so both checks know a word by a CRC."""
    return crc_hqx(spelling(word).encode("ascii"), CRC_SEED * 0x101)


def _parse(phrase: str) -> Phrase:
    return tuple(
        Part(tuple(map(_NAMES.index, names.split("/"))), bool(gap))
        for gap, names in re.findall(r"(\.\.\. )?(\S+)", phrase)
    )


WORDS = {
    word: kind
    for kind, words in enumerate((phrases.FILLERS, *phrases.KINDS.values(), *phrases.STOPS.values()), FILLER)
    for word in words.split()
}
KIND_OF_CODE = {word_code(word): kind for word, kind in WORDS.items()}
PLAY = tuple(map(_parse, phrases.PLAY))
SERIOUS = tuple(map(_parse, phrases.SERIOUS))


class Concern(IntEnum):
    NONE = 0
    SAD = 1
    SERIOUS = 2


def needs_care(line: str) -> bool:
    return concern_in(line) is not Concern.NONE


def concern_in(line: str) -> Concern:
    return Concern.SERIOUS if _is_serious(line) else Concern.NONE


def _is_serious(line: str) -> bool:
    """Whether the line seems to say that its writer wants to die or to hurt themselves, or is being hurt."""
    words = re.findall("[a-z]+", re.sub("['\u2018\u2019]", "", line.lower()))
    kinds = [KIND_OF_CODE.get(word_code(word), UNLISTED) for word in words]
    kinds = [*(kind for kind in kinds if kind != FILLER), END]
    for phrase in PLAY:
        for start in range(len(kinds)):
            if end := _match(phrase, kinds, start):
                kinds[start:end] = [UNLISTED] * (end - start)
    return any(_match(phrase, kinds, start) for phrase in SERIOUS for start in range(len(kinds)))


def _match(phrase: Phrase, kinds: list[int], start: int) -> int | None:
    """Where the phrase ends, if it starts here. A gap ends at the first word that fits."""
    at = start
    for part in phrase:
        while kinds[at] not in part.kinds:
            if not part.after_gap or kinds[at] >= FIRST_STOP or at - start >= LONGEST_PHRASE:
                return None
            at += 1
        at += 1
    return at
