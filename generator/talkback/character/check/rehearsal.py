"""How two characters get on, measured by letting them talk. The seeds are fixed, so the figures repeat."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, product

from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.effort import Effort, OutOfEffortError
from talkback.character.engine.script import Script
from talkback.character.engine.speaker import Line
from talkback.character.model import Character

DIALOGUES = 20
LINES = 200
LARGEST_LOOP = 16  # Of lines that come in any order. A ring in a fixed order can be a third of a dialogue.
_STRETCH = 40
_STEPS = 2_500_000

# Who spoke and from which pairs, or else which Starter. A stem's line is one source whatever its tail.
_Source = tuple[str, tuple[int, ...] | str]


@dataclass
class Loop:
    """A few lines that fill each of the last two stretches of a dialogue, or a ring that repeats exactly."""

    lines: list[str]
    seeds: list[int]  # One for each dialogue that ended so.
    opener: str  # Who spoke first in the first of those.


class Rehearsal:
    """Each opens half of the dialogues. It stops early if the characters' replies are too much work."""

    def __init__(self, first: Character, second: Character) -> None:
        self._dialogues: list[list[Line]] = []
        self._before_loops: list[Line] = []
        self._loops: dict[frozenset[_Source], Loop] = {}
        effort = Effort(_STEPS)
        pair = sorted((first, second), key=lambda character: character.name)
        for seed, (opener, other) in product(range(1, DIALOGUES // 2 + 1), (pair, pair[::-1])):
            dialogue = Dialogue(opener, other, seed=seed, effort=effort)
            lines: list[Line] = []
            with suppress(OutOfEffortError):
                while len(lines) < LINES:
                    lines.append(dialogue.next_line())
            self._record(lines, seed)
            if len(lines) < LINES:
                break

    @property
    def length(self) -> int:
        """The lines said in all."""
        return sum(map(len, self._dialogues))

    @property
    def loops(self) -> list[Loop]:
        return list(self._loops.values())

    def starter_share(self, character: Character) -> float:
        """Of its replies. A loop counts once round, or a closing sequence would swamp the figure."""
        own = [line.starter for line in self._before_loops if line.speaker == character.name]
        return sum(own) / max(len(own), 1)

    def never_reached(self, character: Character) -> list[int]:
        """The indexes of the pairs whose Responses were never said."""
        own = (line for lines in self._dialogues for line in lines if line.speaker == character.name)
        said = {index for line in own for index in line.pairs}
        return [index for index in Script(character).rules if index not in said]

    def turns(self, character: Character) -> list[tuple[Line, Line]]:
        """Each line that it heard, with its reply."""
        turns = (turn for lines in self._dialogues for turn in pairwise(lines))
        return [(heard, reply) for heard, reply in turns if reply.speaker == character.name]

    def answers(self, character: Character) -> dict[str, Counter[int | None]]:
        """For each line that it heard, how often each pair answered. None stands for a Starter."""
        answers: dict[str, Counter[int | None]] = {}
        for heard, reply in self.turns(character):
            answers.setdefault(heard.text, Counter())[None if reply.starter else reply.pairs[-1]] += 1
        return answers

    def _record(self, lines: list[Line], seed: int) -> None:
        self._dialogues.append(lines)
        sources: list[_Source] = [(line.speaker, line.pairs or line.text) for line in lines]
        ending = _loop_in(sources)
        # The opening line is always a Starter, and answers nothing.
        if not ending:
            self._before_loops += lines[1:]
            return
        entry = max((turn + 1 for turn, source in enumerate(sources) if source not in ending), default=0)
        turns = sorted(sources.index(source, entry) for source in ending)
        loop = Loop([str(lines[turn]) for turn in turns], [], lines[0].speaker)
        self._loops.setdefault(ending, loop).seeds.append(seed)
        self._before_loops += lines[1 : turns[-1] + 1]


def _loop_in(sources: list[_Source]) -> frozenset[_Source]:
    """Empty if the dialogue does not end in one."""
    ending = frozenset(sources[-_STRETCH:])
    if len(ending) <= LARGEST_LOOP and ending == set(sources[-2 * _STRETCH : -_STRETCH]):
        return ending
    for size in range(LARGEST_LOOP, len(sources) // 3 + 1):
        if sources[-2 * size :] == sources[-3 * size : -size]:
            return frozenset(sources[-size:])
    return frozenset()
