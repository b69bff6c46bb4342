"""Reads the older marks: those of a character that is scripted, without more_marks. See docs/writing.md."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from talkback.character import limits
from talkback.character.rules import TAIL, Action, Group, Mark, Piece, Rule, Trigger
from talkback.character.text import in_word
from talkback.host.errors import TalkbackError

_NAMED_MARK = re.compile(r"([@+\-=$#%])([A-Za-z][A-Za-z0-9]*)")

WHERE_IT_BELONGS = {
    "@": "put it before the words",
    "+": "put it before the words",
    "-": "put it before the words",
    "=": "a group's name stands alone as its Keyword, and remembering is done in a Response",
    "$": "a memory can only be said, in a Response; to test for one, use + and its name",
    "#": "put & or / between a group and other words, or add more_marks = true",
    "*": "it can only come last; use & to ask for two words, or add more_marks = true for gaps",
    ">": "it can only come first",
}


class Fault(Enum):
    """The four faults that the BBC tells apart too."""

    NAME = auto()
    MISPLACED = auto()
    EMPTY = auto()
    NOTHING = auto()


class MarkError(TalkbackError):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


def parse_pair(keyword: str, response: str) -> Group | Rule:
    """What a pair means. Raises MarkError at the first fault, reading from left to right."""
    first = named_mark(keyword, 0)
    if not first or first.symbol != "=":
        return Rule(_parse_keyword(keyword), _parse_response(response))
    if keyword.rstrip(" ").lower() != str(first):
        raise misplaced(first)
    return Group(first.name, group_words(first, response))


def group_words(group: Mark, response: str) -> tuple[str, ...]:
    words = tuple(word.strip(" ") for word in response.split("/"))
    if not all(words):
        raise MarkError(Fault.EMPTY, f"the group {group} needs words on both sides of each /")
    return words


def _parse_keyword(keyword: str) -> Trigger:
    rest = keyword.removeprefix(">").lstrip(" ")
    conditions = []
    while (mark := named_mark(rest, 0)) and mark.symbol in "@+-":
        conditions.append(mark)
        rest = rest[len(str(mark)) :].lstrip(" ")
    words = rest.removesuffix("*")
    parts = [tuple(map(_parse_alternative, part.split("/"))) for part in words.split("&")] if words else []
    return Trigger(keyword.startswith(">"), tuple(conditions), tuple(parts))


def _parse_alternative(words: str) -> Piece:
    words = words.lstrip(" ")
    if not words:
        raise MarkError(Fault.EMPTY, "the Keyword needs words on both sides of each / and &")
    for at, letter in enumerate(words):
        if letter in "*>":
            raise misplaced(Mark(letter))
        if mark := named_mark(words, at):
            if mark.symbol == "#" and words.rstrip(" ").lower() == str(mark):
                return mark
            raise misplaced(mark)
    return words


def _parse_response(response: str) -> Action:
    rest = response.removeprefix("!").removesuffix("&")
    pieces: list[Piece] = []
    at = text_start = 0
    while at < len(rest):
        mark = TAIL if rest[at] == "*" else named_mark(rest, at)
        if not mark:
            at += 1
            continue
        if mark.symbol == "#":
            raise group_in_response(mark)
        pieces += [rest[text_start:at], mark]
        at = text_start = at + len(str(mark))
    pieces.append(rest[text_start:])
    remark = response.endswith("&")
    if not remark and not any(p.symbol in "*$" if isinstance(p, Mark) else p.strip(" ") for p in pieces):
        raise says_nothing()
    return Action(response.startswith("!"), remark, tuple(piece for piece in pieces if piece != ""))


def named_mark(text: str, at: int, more_marks: bool = False) -> Mark | None:
    found = _NAMED_MARK.match(text, at)
    if not found:
        if text.startswith("@", at):
            raise MarkError(Fault.NAME, "@ needs a topic's name straight after it, starting with a letter")
        return None
    symbol, name = found.groups()
    if (symbol == "-" and in_word(text, at - 1)) or (symbol == "%" and not more_marks):
        return None
    if len(name) > limits.MAX_NAME:
        raise MarkError(
            Fault.NAME, f"the name in {found[0]} is too long; the most is {limits.MAX_NAME} letters"
        )
    if symbol not in ("$%=" if more_marks else "$") and in_word(text, found.end()):
        raise MarkError(Fault.NAME, f"{found[0]} runs into a {text[found.end()]}: put a space after the name")
    return Mark(symbol, name.lower())


def misplaced(mark: Mark, belongs: Mapping[str, str] = WHERE_IT_BELONGS) -> MarkError:
    return MarkError(Fault.MISPLACED, f"{mark} is out of place in the Keyword: {belongs[mark.symbol]}")


def group_in_response(mark: Mark) -> MarkError:
    return MarkError(Fault.MISPLACED, f"{mark} is in a Response, but a group can only be in a Keyword")


def says_nothing() -> MarkError:
    return MarkError(Fault.NOTHING, "the Response says nothing: add words, or end it with & to go on")
