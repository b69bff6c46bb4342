"""Everything that can be said about two characters in one dialogue."""

from dataclasses import dataclass

from talkback.character.check.crosstalk import Crosstalk, KeywordUse, WrittenLine
from talkback.character.check.rehearsal import Loop, Rehearsal
from talkback.character.check.report import Report
from talkback.character.check.unreached import Unreached, unreached_responses
from talkback.character.findings import Finding
from talkback.character.model import Character


@dataclass(frozen=True)
class Side:
    """One character's part."""

    name: str
    keywords: list[KeywordUse]
    trigger_nothing: list[WrittenLine]
    never_reached: list[Unreached]
    starter_share: float
    keywords_left_out: int  # Of its table, because they were too much work.


@dataclass(frozen=True)
class Together:
    sides: tuple[Side, Side]
    loops: list[Loop]
    lines_rehearsed: int


def check_together(first: Report, second: Report, *, rehearsal: Rehearsal | None = None) -> Together | None:
    """Adds to each report what only shows in company. None if the two cannot talk."""
    a, b = first.character, second.character
    if not (a and b and a.starters and b.starters):
        return None
    if a.name == b.name:
        second.add(
            [Finding("error", "same-name", f"both characters are called {a.name}: rename one of them")]
        )
        return None
    a_hears, b_hears = Crosstalk(a, b), Crosstalk(b, a)
    first.add(a_hears.stems_without_tails())
    second.add(b_hears.stems_without_tails())
    rehearsal = rehearsal or Rehearsal(a, b)
    sides = _side(a, a_hears, b_hears, rehearsal), _side(b, b_hears, a_hears, rehearsal)
    return Together(sides, rehearsal.loops, rehearsal.length)


def _side(character: Character, hears: Crosstalk, other_hears: Crosstalk, rehearsal: Rehearsal) -> Side:
    return Side(
        character.name,
        keywords=hears.keyword_table(),
        trigger_nothing=other_hears.lines_that_trigger_nothing(),
        never_reached=unreached_responses(character, rehearsal),
        starter_share=round(rehearsal.starter_share(character), 3),
        keywords_left_out=hears.keywords_left_out,
    )
