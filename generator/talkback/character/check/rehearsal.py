"""How two characters get on, measured by letting them talk. The seeds are fixed, so the figures repeat."""

from dataclasses import dataclass

from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.script import Script
from talkback.character.engine.speaker import Line
from talkback.character.model import Character

DIALOGUES = 20
LINES = 200
LARGEST_LOOP = 8
_STRETCH = 40

# Who spoke and from which pairs, or else which Starter. A stem's line is one source whatever its tail.
_Source = tuple[str, tuple[int, ...] | str]


@dataclass
class Loop:
    """A few lines that fill each of the last two stretches of a dialogue."""

    lines: list[str]
    seeds: list[int]


class Rehearsal:
    def __init__(self, first: Character, second: Character) -> None:
        self._said: list[Line] = []
        self._before_loops: list[Line] = []
        self._loops: dict[frozenset[_Source], Loop] = {}
        for seed in range(1, DIALOGUES + 1):
            dialogue = Dialogue(first, second, seed=seed)
            self._record([dialogue.next_line() for _ in range(LINES)], seed)

    @property
    def loops(self) -> list[Loop]:
        return list(self._loops.values())

    def starter_share(self, character: Character) -> float:
        """A loop counts once round, or a closing sequence would swamp the figure."""
        own = [line.starter for line in self._before_loops if line.speaker == character.name]
        return sum(own) / len(own)

    def never_reached(self, character: Character) -> list[int]:
        """The indexes of the pairs whose Responses were never said."""
        said = {index for line in self._said if line.speaker == character.name for index in line.pairs}
        return [index for index in Script(character).rules if index not in said]

    def _record(self, lines: list[Line], seed: int) -> None:
        self._said += lines
        sources: list[_Source] = [(line.speaker, line.pairs or line.text) for line in lines]
        ending = frozenset(sources[-_STRETCH:])
        if len(ending) > LARGEST_LOOP or ending != set(sources[-2 * _STRETCH : -_STRETCH]):
            self._before_loops += lines
            return
        entry = max((turn + 1 for turn, source in enumerate(sources) if source not in ending), default=0)
        turns = sorted(sources.index(source, entry) for source in ending)
        self._loops.setdefault(ending, Loop([str(lines[turn]) for turn in turns], [])).seeds.append(seed)
        self._before_loops += lines[: turns[-1] + 1]
