"""A character's pairs as rules, with the word groups looked up."""

from talkback.character.engine.effort import Effort
from talkback.character.marks import parse_pair
from talkback.character.model import Character, Pair
from talkback.character.rules import TAIL, Action, Group, Mark, Piece, Rule, Trigger
from talkback.character.text import find


class Script:
    """`rules` and `definitions` are keyed by the pair's index. A plain pair reads as a rule with no marks."""

    def __init__(self, character: Character, effort: Effort | None = None) -> None:
        self.effort = effort or Effort()
        self.scripted = character.scripted
        self.pairs_with: dict[str, list[int]] = {}  # Each Keyword's pairs, in the order of their first.
        self.rules: dict[int, Rule] = {}
        self.definitions: dict[int, Group] = {}
        self.groups: dict[str, tuple[str, ...]] = {}
        for index, pair in enumerate(character.pairs):
            meaning = parse_pair(pair.keyword, pair.response) if character.scripted else _plain_rule(pair)
            if isinstance(meaning, Group):
                self.definitions[index] = meaning
                self.groups.setdefault(meaning.name, meaning.words)
            else:
                self.rules[index] = meaning
                self.pairs_with.setdefault(pair.keyword, []).append(index)

    def alternatives(self, part: tuple[Piece, ...]) -> list[str]:
        """The words that can satisfy one part of a Keyword, in the order they are tried."""
        words: list[str] = []
        for piece in part:
            words += (
                [w + " " for w in self.groups.get(piece.name, ())] if isinstance(piece, Mark) else [piece]
            )
        self.effort.spend(1 + len(words))
        return words

    def find(self, trigger: Trigger, line: str) -> int | None:
        """Where the tail starts if the Keyword's words are in the line, whatever its conditions."""
        tail_start: int | None = 0
        for part in trigger.parts:
            alternatives = self.alternatives(part)
            self.effort.spend(len(alternatives) * (len(line) // 64))
            places = (find(words, line) for words in alternatives)
            tail_start = next((place for place in places if place is not None), None)
            if tail_start is None:
                break
        return tail_start


def _plain_rule(pair: Pair) -> Rule:
    trigger = Trigger(in_turn=False, conditions=(), parts=((pair.keyword.removesuffix("*"),),))
    pieces = (pair.response, TAIL) if pair.keyword.endswith("*") else (pair.response,)
    return Rule(trigger, Action(once=False, remark=False, pieces=pieces))
