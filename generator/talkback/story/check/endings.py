"""Searches for the shortest way to each `end`."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Literal

from talkback.character.text import count_of
from talkback.story import model
from talkback.story.check.moves import EmptyHandedMoves, Moves
from talkback.story.check.needs import Needs
from talkback.story.model import Source, Story
from talkback.story.player.state import Reply, State

MOST_TRIES = 200_000

_Way = tuple[str, ...]
_Outcome = Literal["shortest", "found", "none", "not found", "gave up"]


@dataclass(frozen=True)
class Ending:
    source: Source
    outcome: _Outcome
    way: _Way = ()
    needs_luck: bool = False
    tries: int = MOST_TRIES

    @property
    def is_out_of_reach(self) -> bool:
        return self.outcome in ("none", "not found")

    @property
    def message(self) -> str:
        luck = ", if chance is kind" * self.needs_luck
        way = f"{count_of(len(self.way), 'line')}{luck}: {', '.join(self.way) or 'it ends as it starts'}"
        return {
            "shortest": f"the shortest way to this end is {way}",
            "found": f"the search for the shortest way gave up after {self.tries:,} tries. One way is {way}",
            "none": "there is no way to this end. Check the exits and the ifs that lead to it",
            "not found": "no way to this end was found, though other words or other luck might open one",
            "gave up": f"the search for a way to this end gave up after {self.tries:,} tries",
        }[self.outcome]


def find_endings(story: Story, most_tries: int = MOST_TRIES, *, empty_handed: bool = False) -> list[Ending]:
    """Most of the tries go on a search for the shortest ways. If that gives up, the rest look for any way.

    `empty_handed` leaves out every way on which the player gains a thing that matters.
    """
    ends = sorted(step.source for step in model.every_step(story) if isinstance(step, model.End))
    if not ends:
        return []
    needs = Needs(story)
    moves = (EmptyHandedMoves if empty_handed else Moves)(story, needs)
    shortest, is_complete = _search(moves, needs, set(ends), most_tries * 3 // 4, lambda _, way: len(way))
    others: dict[Source, _Way] = {}
    if not is_complete:
        others, is_complete = _search(moves, needs, set(ends) - shortest.keys(), most_tries, _most_done_first)
    missing: _Outcome = "gave up" if not is_complete else "none" if needs.is_all_tried else "not found"
    return [
        Ending(
            end,
            "shortest" if end in shortest else "found" if end in others else missing,
            (others | shortest).get(end, ()),
            needs.sides > 1,
            most_tries,
        )
        for end in ends
    ]


def _most_done_first(state: State, way: _Way) -> float:
    carried = sum(where == model.CARRIED for _, where in state.things)
    return len(way) / 100 - 2 * len(state.flags) - carried


def _search(
    moves: Moves, needs: Needs, ends: set[Source], most_tries: int, rank: Callable[[State, _Way], float]
) -> tuple[dict[Source, _Way], bool]:
    """The ways that it found, and whether it had finished. States are tried in the order of `rank`."""
    found: dict[Source, _Way] = {}
    seen: set[object] = set()
    waiting: list[tuple[float, int, State, _Way]] = []
    order = count()

    def note(reply: Reply, way: _Way) -> None:
        if reply.end in ends and reply.end:
            found.setdefault(reply.end, way)
        if not reply.end and (gist := needs.gist(reply.state)) not in seen:
            seen.add(gist)
            heappush(waiting, (rank(reply.state, way), next(order), reply.state, way))

    for opening in moves.openings():
        note(opening, ())
    while waiting and len(found) < len(ends):
        if moves.count >= most_tries:
            return found, False
        _, _, state, way = heappop(waiting)
        for line, reply in moves.from_state(state):
            note(reply, (*way, line))
    return found, True
