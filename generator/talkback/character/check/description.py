"""How two characters get on, as lines of text."""

import textwrap
from collections.abc import Iterator, Sequence

from talkback.character.check.crosstalk import WrittenLine
from talkback.character.check.rehearsal import DIALOGUES, LINES
from talkback.character.check.together import Side, Together
from talkback.character.check.unreached import Unreached
from talkback.character.text import count_of

_LONGEST_LIST = 12
_WIDTH = 100


def describe_together(together: Together) -> Iterator[str]:
    for side, other in zip(together.sides, reversed(together.sides), strict=True):
        yield from _keyword_table(side, other)
        if not other.keywords_left_out:
            yield from _listed(
                f"{side.name}'s lines with none of {other.name}'s Keywords", side.trigger_nothing
            )
    if together.lines_rehearsed == DIALOGUES * LINES:
        yield f"\nIn {DIALOGUES} dialogues of {LINES} lines, with nobody joining in:"
    else:
        yield (
            f"\nTheir replies are so much work that they rehearsed less: only {together.lines_rehearsed:,} "
            f"of the usual {DIALOGUES * LINES:,} lines. In those, with nobody joining in:"
        )
    for side in together.sides:
        yield from _listed(f"{side.name}'s Responses that were never reached", side.never_reached)
        yield from _reasons(side.never_reached)
    for loop in together.loops:
        dialogues = count_of(len(loop.seeds), "dialogue")
        yield f"\n{dialogues} ended in this loop (see chat --seed {loop.seeds[0]}, with {loop.opener} first):"
        yield from (f"  {line}" for line in loop.lines)
    if together.loops:
        yield "A closing sequence should loop. To break any other, give one of its Keywords another Response."
    else:
        yield "\nLoops: none."
    yield "\nShare of Starters: " + ", ".join(f"{s.name} {s.starter_share:.0%}" for s in together.sides) + "."


def _keyword_table(side: Side, other: Side) -> Iterator[str]:
    rows = [(f"{side.name}'s Keyword", f"In {other.name}'s lines", "Responses")]
    rows += [(f'"{use.keyword}"', str(use.occurs), str(use.responses)) for use in side.keywords]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for keyword, occurs, responses in rows:
        yield f"{keyword:{widths[0]}}  {occurs:>{widths[1]}}  {responses:>{widths[2]}}"
    if side.keywords_left_out:
        yield f"With so much to search, this leaves out {count_of(side.keywords_left_out, 'Keyword')}."


def _listed(heading: str, lines: Sequence[WrittenLine | Unreached]) -> Iterator[str]:
    yield f"\n{heading}:" + ("" if lines else " none.")
    yield from (f"  {line.place}: {line.text}" for line in lines[:_LONGEST_LIST])
    if rest := [line.place.removeprefix("pair ") for line in lines[_LONGEST_LIST:]]:
        yield textwrap.indent(textwrap.fill(f"and also {', '.join(rest)}"), "  ")


def _reasons(unreached: list[Unreached]) -> Iterator[str]:
    numbers: dict[str, list[str]] = {}
    for response in unreached:
        numbers.setdefault(response.why, []).append(response.place.removeprefix("pair "))
    if numbers:
        yield "Why:"
    for why, pairs in numbers.items():
        places = f"pair{'s' * (len(pairs) > 1)} {', '.join(pairs)}:"
        yield textwrap.fill(places, _WIDTH, initial_indent="  ", subsequent_indent="    ") + f" {why}"
