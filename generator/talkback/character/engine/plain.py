"""How a plain character replies: the booklet's rules."""

from talkback.character import limits
from talkback.character.engine.hearing import Ears
from talkback.character.engine.speaker import Line, Speaker
from talkback.character.engine.swaps import plain_tail
from talkback.character.text import cut


class PlainSpeaker(Speaker):
    _last_said = ""

    def speak(self) -> Line:
        line = self._reply()
        self._last_said = line.text
        return line

    def _reply(self) -> Line:
        hearing: list[str] = []
        searches = []
        if self._heard:
            last = self._last_line_heard(hearing)
            searches = [(last, ears, "") for ears in self._looks]
            searches += [(before.text, Ears.EXACT, " in the line before") for before in self._heard[1:]]
        passed_over: dict[tuple[str, str], str] = {}
        for search in searches:
            if answer := self._answer(*search, passed_over):
                chosen, text, reason = answer
                return Line(
                    self._character.name, text, (chosen,), reasons=(*hearing, *passed_over.values(), reason)
                )
        why = "nothing has been heard yet"
        if self._heard:
            why = "no other Keyword was found" if passed_over else "no Keyword was found"
        reasons = (*hearing, *passed_over.values(), f"a Starter: {why}")
        return Line(self._character.name, self._starter(), starter=True, reasons=reasons)

    def _answer(
        self, line: str, ears: Ears, where: str, passed_over: dict[tuple[str, str], str]
    ) -> tuple[int, str, str] | None:
        """The pair, its finished Response and the reason. Notes each Keyword that would only repeat."""
        matcher = self._script.matcher(line, ears)
        for keyword, indexes in self._script.pairs_with.items():
            trigger = self._script.rules[indexes[0]].trigger
            if (keyword, where) in passed_over or not (match := matcher.match(trigger)):
                continue
            self._script.effort.spend(len(line) // 2 + len(indexes))
            tail = plain_tail(line, match.tail_start, self._setting.swaps) if keyword.endswith("*") else ""
            finished = {i: cut(self._character.pairs[i].response + tail, limits.MAX_LINE) for i in indexes}
            fresh = [index for index in indexes if finished[index] != self._last_said]
            found = self._found(trigger, line, ears) + where
            if not fresh:
                reason = f"{self._label(indexes[0])}: {found}, but it would repeat the last reply"
                passed_over[keyword, where] = reason
                continue
            chosen = self._chance.choose(fresh)
            reason = f"{self._label(chosen)}: {found}"
            if len(fresh) > 1:
                reason += f"; by chance, one of {len(fresh)} Responses"
            if tail:
                reason += f'; the tail is "{tail.lstrip()}"'
            return chosen, finished[chosen], reason
        return None
