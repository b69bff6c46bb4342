"""The care check's model: whole-number weights for words, and for pairs of kinds of word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, pairwise
from typing import NamedTuple

from talkback.character.care.words import UNLISTED, Entry, look_up, words_in

# These two kinds stand before a line's first word and after its last.
START, END = 1, 2
# A word of this kind ends a clause, as punctuation does, once the clause is long enough.
AND = 3
SHORTEST_CLAUSE = 3


class Concern(IntEnum):
    NONE = 0
    SAD = 1
    SERIOUS = 2


class Pattern(NamedTuple):
    """A word of one kind, and then one of another: the very next word, or any later one."""

    first: int
    second: int
    next_to: bool


class Scores(NamedTuple):
    danger: int
    sadness: int


class Thresholds(NamedTuple):
    serious: int  # The danger that gets the helpline.
    doubtful: int  # The danger at which a line could be either serious or play, and so gets the sad answer.
    sad: int  # The sadness that gets it too.

    def judge(self, scores: Scores) -> Concern:
        if scores.danger >= self.serious:
            return Concern.SERIOUS
        return Concern.SAD if scores.danger >= self.doubtful or scores.sadness >= self.sad else Concern.NONE


@dataclass(frozen=True)
class Model:
    table: bytes
    salt: int
    danger: dict[Pattern, int]
    sadness: dict[Pattern, int]
    thresholds: Thresholds

    def judge(self, line: str) -> Concern:
        return self.thresholds.judge(self.scores(line))

    def scores(self, line: str) -> Scores:
        """The highest of the whole line's and each clause's, so that other chat cannot hide a clause."""
        weighed = (
            self._weigh([entry for _, entry in each]) for each in stretches(line, self.table, self.salt)
        )
        return Scores(*map(max, zip(*weighed, strict=True)))

    def _weigh(self, entries: list[Entry]) -> Scores:
        found = patterns_in(entry.kind for entry in entries)
        danger, sadness = (sum(each.get(one, 0) for one in found) for each in (self.danger, self.sadness))
        return Scores(danger + sum(entries[at].weight for at in counted(entries)), sadness)


def stretches(line: str, table: bytes, salt: int) -> list[list[tuple[str, Entry]]]:
    """The spellings and entries of the whole line, and then of each clause if there are several."""
    whole: list[tuple[str, Entry]] = []
    clauses: list[list[tuple[str, Entry]]] = [[]]
    for word in words_in(line):
        entry = look_up(word.spelling, table, salt)
        whole.append((word.spelling, entry))
        clauses[-1].append(whole[-1])
        if len(clauses[-1]) >= SHORTEST_CLAUSE and (word.is_parted or entry.kind == AND):
            clauses.append([])
    return [whole, *(clause for clause in clauses if 0 < len(clause) < len(whole))]


def patterns_in(kinds: Iterable[int]) -> set[Pattern]:
    line = [START, *kinds, END]
    return {Pattern(*pair, True) for pair in pairwise(line)} | {
        Pattern(*pair, False) for pair in combinations(line, 2)
    }


def counted(entries: Sequence[Entry]) -> list[int]:
    """Which words have their weights added: the first of each kind, so "die die die" is no worse than one."""
    kinds = [entry.kind for entry in entries]
    return [at for at, kind in enumerate(kinds) if kind == UNLISTED or kinds.index(kind) == at]
