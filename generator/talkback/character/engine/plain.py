"""How a plain character replies: the booklet's rules."""

from talkback.character import limits
from talkback.character.engine.speaker import Line, Speaker
from talkback.character.engine.swaps import plain_tail
from talkback.character.text import cut, find


class PlainSpeaker(Speaker):
    _last_said = ""

    def speak(self) -> Line:
        line = self._reply()
        self._last_said = line.text
        return line

    def _reply(self) -> Line:
        name, reasons = self._character.name, []
        for heard, where in zip(self._heard, ("", " in the line before"), strict=False):
            self._script.effort.spend(len(self._script.pairs_with))
            for keyword, indexes in self._script.pairs_with.items():
                tail_start = find(keyword.removesuffix("*"), heard.text)
                if tail_start is None:
                    continue
                self._script.effort.spend(len(heard.text) // 2 + len(indexes))
                tail = plain_tail(heard.text, tail_start, self._swaps) if keyword.endswith("*") else ""
                finished = {
                    i: cut(self._character.pairs[i].response + tail, limits.MAX_LINE) for i in indexes
                }
                fresh = [index for index in indexes if finished[index] != self._last_said]
                if not fresh:
                    reasons.append(
                        f"{self._label(indexes[0])}: found{where}, but it would repeat the last reply"
                    )
                    continue
                chosen = self._chance.choose(fresh)
                reason = f"{self._label(chosen)}: found{where}"
                if len(fresh) > 1:
                    reason += f"; by chance, one of {len(fresh)} Responses"
                if tail:
                    reason += f'; the tail is "{tail.lstrip()}"'
                return Line(name, finished[chosen], (chosen,), reasons=(*reasons, reason))
        why = "nothing has been heard yet"
        if self._heard:
            why = "no other Keyword was found" if reasons else "no Keyword was found"
        return Line(name, self._starter(), starter=True, reasons=(*reasons, f"a Starter: {why}"))
