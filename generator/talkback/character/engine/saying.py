"""Says the Responses of a Keyword that has matched, and obeys their marks."""

from dataclasses import dataclass, field
from functools import partial

from talkback.character import limits
from talkback.character.books.book import as_remembered
from talkback.character.engine.matching import Capture, Match
from talkback.character.engine.mind import Mind
from talkback.character.engine.numbers import number_in, worked_out
from talkback.character.engine.speaker import Line, Setting
from talkback.character.engine.tails import Tails
from talkback.character.rules import LISTENER, PASS_ON, SUM_FAILED, TAIL, Action, Mark, Piece, Sum
from talkback.character.text import NUMBER


@dataclass
class Said:
    words: str = ""
    passed_on: str | None = None
    effects: list[str] = field(default_factory=list)


class Saying:
    def __init__(self, mind: Mind, heard: Line, match: Match, setting: Setting) -> None:
        self._mind = mind
        self._heard = heard
        self._match = match
        self._effort = setting.effort
        self._tails = Tails(heard.text, setting.swaps)

    def obstacle(self, action: Action) -> str:
        """What the Response is waiting for, if anything."""
        self._effort.spend(4 * len(action.marks))
        if action.needs_tail and not self._words(TAIL, swapped=False):
            return "needs a tail"
        for mark in action.marks:
            if mark.is_capture and not self._words(mark, swapped=False):
                return f"needs words for {mark}"
        missing = [name for name in action.memories_needed if not self._mind.memories.get(name)]
        return f"needs the memory {missing[0]}" if missing else ""

    def say(self, action: Action) -> Said:
        self._effort.spend(10 * len(action.marks))
        said = Said()
        for piece in action.pieces:
            swapped, words = said.passed_on is None, ""
            if isinstance(piece, str):
                words = piece
            elif isinstance(piece, Sum):
                said.effects.append(self._do_sum(piece, swapped))
                words = self._not_a_column(piece.steps[-1][1])
            elif piece == PASS_ON:
                said.passed_on = said.passed_on or ""
            elif piece.symbol in "*$%":
                words = self._words(piece, swapped)
                if piece == TAIL or piece.is_capture:
                    said.effects.append(f'{"the tail" if piece == TAIL else piece} is "{words}"')
                words += self._not_a_column(piece)
            elif piece.symbol == "=":
                said.effects.append(self._mind.store(piece, self._words(TAIL, swapped)))
            else:
                said.effects.append(self._mind.carry_out(piece))
            if said.passed_on is None:
                said.words += words
            else:
                said.passed_on += words
        return said

    def _words(self, mark: Mark, swapped: bool) -> str:
        if mark == LISTENER:
            return self._heard.speaker
        if mark != TAIL and not mark.is_capture:
            return self._mind.memories.get(mark.name) or ("0" if mark.symbol == "%" else "")
        self._effort.spend(len(self._heard.text) * 2 if swapped else len(self._heard.text) // 8)
        if mark == TAIL:
            return self._tails.sentence(self._match.tail_start, swapped)
        start, end, _, entry = self._capture(mark)
        if entry and mark.column:
            return entry.cell(mark.column)
        taken = (
            partial(self._tails.clause, start) if end is None else partial(self._tails.between, start, end)
        )
        number = NUMBER.match(self._heard.text, self._tails.first_of(start))
        return number[0].replace(",", "") if number and number[0] == taken(False) else taken(swapped)

    def _capture(self, mark: Mark) -> Capture:
        captures = self._match.captures
        return captures[int(mark.name) - 1] if int(mark.name) <= len(captures) else Capture(0, 0)

    def _is_cell(self, piece: Piece) -> bool:
        return isinstance(piece, Mark) and bool(piece.column and self._capture(piece).entry)

    def _not_a_column(self, piece: Piece) -> str:
        """What follows a capture is only text, unless the capture is a row of a book."""
        return piece.dotted_column if isinstance(piece, Mark) and not self._is_cell(piece) else ""

    def _do_sum(self, sum_: Sum, swapped: bool) -> str:
        if sum_.copied:
            words = self._words(sum_.copied, swapped)
            return self._mind.store(
                sum_.target, as_remembered(words) if self._is_cell(sum_.copied) else words
            )
        steps = [(sign, self._number(operand)) for sign, operand in sum_.steps]
        result = worked_out(self._mind.number(sum_.target), steps)
        if result is None:
            failure = f"the sum for {sum_.target.name} divides by 0 or goes past {limits.MAX_NUMBER:,}"
            return f"{failure}, so it {self._mind.carry_out(SUM_FAILED)}"
        return self._mind.store(sum_.target, str(result))

    def _number(self, operand: Piece) -> int:
        if isinstance(operand, str):
            return number_in(operand)
        if not operand.is_capture:
            return number_in(self._words(operand, swapped=False))
        if self._is_cell(operand):
            return number_in(as_remembered(self._words(operand, swapped=False)))
        capture = self._capture(operand)
        return number_in(self._heard.text[self._tails.first_of(capture.start) :], capture.place)
