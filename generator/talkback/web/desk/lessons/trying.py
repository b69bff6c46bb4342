"""Types lines to a pupil's work, and judges the replies by what it does and never by its wording.

A word is noticed if the reply changes when nonsense takes the word's place. No catch-all can do that.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from talkback.basic.chance import MAX_SEED
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.speaker import Line
from talkback.character.typed import plain
from talkback.web.desk.lessons.lesson import NOTICED, Try, as_typed

PLAYER = "THE ROBOT"  # No character can have this name.
NONSENSE = "zog"
_RUNS = 6  # A Response may be picked by chance, so each try is made this many times.


class Said(NamedTuple):
    speaker: str
    text: str
    # The replies behind it, as the pupil wrote them. Empty for a Starter, or a story's `otherwise`.
    written: tuple[str, ...] = ()
    place: str = ""  # Such as "pair 3".


class Result(NamedTuple):
    fault: str = ""  # In a child's words. Empty if the check is passed.
    shown: Sequence[Said] = ()  # The dialogue that shows it.


# Holds a new dialogue with these lines and this seed, and gives all that was said.
Chat = Callable[[Sequence[str], int], list[Said]]


def seeds(salt: str) -> list[int]:
    """The same each time, so that the same work always gets the same marks."""
    return [zlib.crc32(f"{run}{salt}".encode()) % MAX_SEED + 1 for run in range(_RUNS)]


def reply_to(dialogue: Dialogue, line: str) -> Line:
    """A line that seems sad is sent anyway, since nobody typed it."""
    reply = dialogue.reply_to(line)
    return dialogue.reply_to("") if dialogue.holding else reply


def try_all(chat: Chat, tries: Sequence[Try]) -> Result:
    """Shows only the first that fails, so that the rest stay unseen."""
    shown: list[Said] = []
    for each in tries:
        runs = _runs(chat, each.type, each)
        if fault := next(_faults(chat, each, runs), None):
            return fault
        shown += runs[0]
    return Result(shown=shown)


def _runs(chat: Chat, lines: Sequence[str], each: Try) -> list[list[Said]]:
    return [chat([as_typed(line) for line in lines], seed) for seed in seeds(each.type[-1])]


def _written(chat: Chat, lines: Sequence[str], each: Try) -> set[tuple[str, ...]]:
    return {run[-1].written for run in _runs(chat, lines, each)}


def _faults(chat: Chat, each: Try, runs: list[list[Said]]) -> Iterator[Result]:
    for word in NOTICED.findall(each.type[-1]):
        yield from (Result(f'It had no answer for "{word}".', run) for run in runs if not run[-1].written)
    for run in runs:
        reply = run[-1].text.lower()
        if plain(each.says).lower() not in reply:
            yield Result(f'Its reply should have had "{each.says}" in it.', run)
        if each.never and plain(each.never).lower() in reply:
            yield Result(f'Its reply should not have had "{each.never}" in it.', run)
    for word, lines in _without_each_word(each.type):
        without = _written(chat, lines, each)
        for run in (run for run in runs if run[-1].written in without):
            fault = f'It did not notice "{word}". {_who(run)} answers in the same way without it.'
            yield Result(fault, run)
    if each.ignores:
        to_anything = _written(chat, [*each.type[:-1], NONSENSE], each) | {()}
        for run in (run for run in runs if run[-1].written not in to_anything):
            yield Result(f"{_who(run)} butted in, but this line was not meant for it.", run)


def _who(run: list[Said]) -> str:
    return run[-1].place.capitalize() or "It"


def _without_each_word(lines: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for at, line in enumerate(lines):
        for word in NOTICED.finditer(line):
            changed = [*lines[:at], line[: word.start()] + NONSENSE + line[word.end() :], *lines[at + 1 :]]
            yield word[1], changed
