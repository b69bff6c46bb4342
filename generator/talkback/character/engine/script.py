"""A character's pairs as rules, with the word groups looked up."""

from functools import partial

from talkback.character import more_marks
from talkback.character.engine.consulting import Shelf
from talkback.character.engine.effort import Effort
from talkback.character.engine.hearing import Ears, Hearing
from talkback.character.engine.matching import Matcher, words_of
from talkback.character.model import Character, Pair
from talkback.character.more_marks import parser_for
from talkback.character.rules import (
    GAP,
    TAIL,
    Action,
    Alternative,
    Group,
    Mark,
    Piece,
    Rule,
    Trigger,
    elements_of,
)


class Script:
    """`rules` and `definitions` are keyed by the pair's index. A plain pair reads as a rule with no marks."""

    def __init__(self, character: Character, effort: Effort | None = None) -> None:
        self.effort = effort or Effort()
        self.scripted = character.scripted
        self.more_marks = character.scripted and character.more_marks
        self.pairs_with: dict[str, list[int]] = {}  # Each Keyword's pairs, in the order of their first.
        self.rules: dict[int, Rule] = {}
        self.definitions: dict[int, Group] = {}
        self.groups: dict[str, tuple[Piece, ...]] = {}
        self.shelf = Shelf(character)
        parse_pair = parser_for(self.more_marks)
        if self.shelf.groups:
            parse_pair = partial(more_marks.parse_pair, books=self.shelf.groups)
        for index, pair in enumerate(character.pairs):
            meaning = parse_pair(pair.keyword, pair.response) if character.scripted else _plain_rule(pair)
            if isinstance(meaning, Group):
                self.definitions[index] = meaning
                self.groups.setdefault(meaning.name, meaning.words)
            else:
                self.rules[index] = meaning
                self.pairs_with.setdefault(pair.keyword, []).append(index)

    def alternatives(self, part: tuple[Alternative, ...]) -> list[str | None]:
        """The words that can satisfy one part of a Keyword. None stands for what is more than words."""
        pieces: list[Piece | None] = []
        for alternative in part:
            first, *others = elements_of(alternative)
            if others not in ([], [GAP]) or self.shelf.has(first):
                pieces.append(None)
            elif isinstance(first, Mark) and first.symbol == "#":
                pieces += words_of(first, self.groups, self.more_marks)
            else:
                pieces.append(first)
        self.effort.spend(1 + len(pieces))
        return [piece if isinstance(piece, str) else None for piece in pieces]

    def matcher(self, line: str, ears: Ears = Ears.EXACT) -> Matcher:
        return Matcher(self.groups, self.shelf, self.more_marks, Hearing(line, ears), self.effort)

    def find(self, trigger: Trigger, line: str) -> int | None:
        """Where the tail starts if the Keyword's words are in the line, whatever its conditions."""
        self.effort.spend(2)
        match = self.matcher(line).match(trigger)
        return match.tail_start if match else None


def _plain_rule(pair: Pair) -> Rule:
    trigger = Trigger(in_turn=False, conditions=(), parts=((pair.keyword.removesuffix("*"),),))
    pieces = (pair.response, TAIL) if pair.keyword.endswith("*") else (pair.response,)
    return Rule(trigger, Action(once=False, remark=False, pieces=pieces))
