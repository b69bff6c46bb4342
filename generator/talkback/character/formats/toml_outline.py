"""The line of each key and value in TOML text, which tomllib does not keep.

It is found before tomllib sees the text, because tomllib's time and memory grow with the square of the
nesting. So it has to get through text that is not valid TOML, though its answer is then of no use.
"""

import re
import tomllib
from collections import Counter

from talkback.host.errors import TalkbackError

MAX_NESTING = 16
MAX_ITEMS = 50_000

Route = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, such as ("pairs", 0, 1)."""

# A string that is never closed still matches, so that no stretch of text is searched twice.
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | (?P<word>"{3}(?:\\[\s\S]?|[^"\\]++|"(?!""))*+"{0,5} | '{3}(?:[^']++|'(?!''))*+'{0,5}
        | "(?:\\.?|[^"\\\n]++)*+"? | '[^'\n]*+'? | [^\s\#"'.,=\[\]{}]++)
    | [\n.,=\[\]{}]""",
    re.VERBOSE,
)


class TooElaborateError(TalkbackError):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def lines_by_route(text: str) -> dict[Route, int]:
    """The line on which each key, and each item of a list, is first written."""
    walk, line = _Walk(), 1
    lines: dict[Route, int] = {}
    for token in _TOKEN.finditer(text):
        if token.lastgroup != "comment" and walk.step(token[0], is_word=token.lastgroup == "word"):
            lines.setdefault(walk.reached, line)
        if max(len(walk.route), len(walk.brackets)) > MAX_NESTING:
            cause = f"brackets and dotted keys are nested over {MAX_NESTING} deep: is a ] missing above?"
            raise TooElaborateError(cause, line)
        if len(lines) > MAX_ITEMS:
            raise TooElaborateError(f"it has over {MAX_ITEMS:,} keys and values, which is far too many", line)
        line += token[0].count("\n")
    return lines


class _Walk:
    """Follows the route from token to token."""

    def __init__(self) -> None:
        self.route: Route = ()
        self.reached: Route = ()
        self.brackets: list[Route] = []  # The route just inside each open one. A list's ends in an index.
        self._table: Route = ()
        self._tables_in: Counter[Route] = Counter()
        self._in_key = self._wants_name = True

    def step(self, token: str, is_word: bool) -> bool:
        """True if the token starts something, whose route is then `reached`."""
        if token == "\n" and not self.brackets:
            self._start_key(self._table)
        elif token == "," and self.brackets:
            self._next_item()
        elif token in "]}" and self.brackets:
            self.brackets.pop()
            self._in_key = False
        elif self._in_key:
            return self._step_in_key(token, is_word)
        elif is_word or token in "[{":
            self.reached = self.route
            self._open(token)
            return True
        return False

    def _step_in_key(self, token: str, is_word: bool) -> bool:
        if is_word and self._wants_name:
            self.route = self.reached = (*self.route, _name(token))
            self._wants_name = False
            return True
        if token == ".":
            self._wants_name = True
        elif token == "=":
            self._in_key = False
        elif token == "[":
            self.route = ()
        elif token == "]" and self._table is self.route:
            # The second ] of [[name]], which starts the next table of a list.
            self._table = self.reached = (*self.route, self._tables_in[self.route])
            self._tables_in[self.route] += 1
            return True
        elif token == "]":
            self._table = self.route
        return False

    def _open(self, token: str) -> None:
        if token == "[":
            self.route = (*self.route, 0)
            self.brackets.append(self.route)
        elif token == "{":
            self.brackets.append((*self.route, ""))
            self._start_key(self.route)

    def _next_item(self) -> None:
        *outer, last = self.brackets[-1]
        if isinstance(last, int):
            self.route = self.brackets[-1] = (*outer, last + 1)
        else:
            self._start_key(tuple(outer))

    def _start_key(self, table: Route) -> None:
        self.route = table
        self._in_key = self._wants_name = True


def without_comments_or_strings(line: str) -> str:
    """A string that is not closed on the line is left in."""

    def kept(token: re.Match[str]) -> str:
        text = token[0]
        is_string = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
        return "" if is_string or token.lastgroup == "comment" else text

    return _TOKEN.sub(kept, line)


def _name(word: str) -> str:
    if word[0] not in "\"'":
        return word
    try:
        return next(iter(tomllib.loads(f"{word} = 0")))
    except tomllib.TOMLDecodeError:
        return word
