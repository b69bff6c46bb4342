"""Parses one file's text into lines, nested by their indentation."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from lark import Lark, ParseTree, Tree, UnexpectedInput

from talkback.character.fields import quoted, stored_text
from talkback.character.formats.typography import plain_spaces
from talkback.character.typed import plain
from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.errors import Errors
from talkback.story.model import DIRECTIONS, Source
from talkback.story.ways import way_to_go

# Each first word's rule in lines.lark, and a line to show to a writer who gets it wrong.
FORMS = {
    "story": ("rest", "story MILL"),
    "about": ("rest", "about cake, biscuit"),
    "include": ("rest", "include topics/*.story"),
    "words": ("group", "words pet: cat, dog"),
    "start": ("nothing", "start"),
    "room": ("rest", "room kitchen"),
    "thing": ("rest", "thing spade, shovel"),
    "scenery": ("rest", "scenery gate, moss"),
    "topic": ("rest", "topic football"),
    "when": ("phrases", 'when hello, I like *, my {pet}, cake & best, "yes"'),
    "otherwise": ("nothing", "otherwise"),
    "example": ("rest", "example the quickest way"),
    "fixed": ("nothing", "fixed"),
    "quiet": ("nothing", "quiet"),
    **{way: ("exit", f"{way} to kitchen if door_open") for way in DIRECTIONS},
    **{word: ("text", f"{word} Hello, {{you}}!") for word in ("say", "or", "then", "offer")},
    "repeat": ("nothing", "repeat"),
    "if": ("if_", "if carrying key and score > 5"),
    "else": ("else_", "else if door_open"),
    "set": ("set", "set score to score + 1"),
    "clear": ("rest", "clear door_open"),
    "add": ("add", "add 10 to score"),
    "remember": ("remember", "remember {1} as team"),
    "give": ("rest", "give key"),
    "drop": ("rest", "drop key"),
    "remove": ("rest", "remove key"),
    "put": ("put", "put key in kitchen"),
    "go": ("to_place", "go to kitchen"),
    "look": ("nothing", "look"),
    "describe": ("it", "describe it"),
    "for": ("each_thing", "for each thing"),
    "continue": ("nothing", "continue"),
    "end": ("nothing", "end"),
}
_IN_A_THING = ("rest", "in kitchen")
_JOINING_WORDS = "If a name has and, or, not, is, in, to, as or if in it, join its words with _"
_AN_EXIT = re.compile(r"((?:go |exit )?(?P<way>[a-z]+(?:[ -](?:east|west))?)) to (?P<room>.{1,80})", re.I)
_PLAYERS_WORDS = {"take": "give", "get": "give"}
_TAB = 4


@dataclass
class Line:
    source: Source
    word: str  # In lower case. A line of an example has none.
    rest: str
    tree: ParseTree
    children: list["Line"] = field(default_factory=list)


@cache
def _parser() -> Lark:
    grammar = files(__package__).joinpath("lines.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=sorted({rule for rule, _ in FORMS.values()}))


def parse_as(word: str, rest: str, form: tuple[str, str] | None = None) -> ParseTree:
    """What follows that first word."""
    rule, sample = form or FORMS[word]
    try:
        return _parser().parse(rest, start=rule)
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        fault = (
            "this line stops too soon" if at_end else f"I cannot read {quoted(rest[error.pos_in_stream :])}"
        )
        if rule == "text":
            raise TalkbackError(
                f"{fault}. Write {{1}} or {{name}} to say words back, and {{{{ for a {{"
            ) from None
        hint = f". {_JOINING_WORDS}" * (rule in ("exit", "if_", "else_", "set", "add", "put") and not at_end)
        raise TalkbackError(f"{fault}. Write it like this: {sample}{hint}") from None


def parse_lines(text: str, file: str, errors: Errors) -> list[Line]:
    """The lines at the top. One that cannot be read is left out, with all that is under it."""
    top = Line(Source(file, 0), "", "", Tree("", []))
    open_lines = [(-1, top)]  # Each with its indentation.
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        written = plain_spaces(written).replace("\ufeff", "").expandtabs(_TAB)
        words = plain(written).strip()
        if not words or words.startswith("#"):
            continue
        source, indent = Source(file, number), len(written) - len(written.lstrip(" "))
        in_example = len(open_lines) > 1 and open_lines[1][1].word == "example" and indent > open_lines[1][0]
        closed = indent
        while not in_example and open_lines[-1][0] >= indent:
            closed, _ = open_lines.pop()
        parent, line = open_lines[-1][1], Line(source, "", "", top.tree)
        with errors.at(source):
            words = stored_text(words, "this line", len(words))
            if in_example:
                line.rest = words
            elif closed != indent:
                raise TalkbackError("this line is not in line with any above it. Add or take away spaces")
            elif len(open_lines) - 1 > limits.MAX_NESTING:
                raise TalkbackError(f"this line is under more than {limits.MAX_NESTING} others. Use a topic")
            else:
                line = _parsed(source, words, parent)
            parent.children.append(line)
        if not in_example:
            open_lines.append((indent, line))
    return top.children


def _parsed(source: Source, words: str, parent: Line) -> Line:
    word, _, rest = words.partition(" ")
    word = word.lower()
    as_exit = _AN_EXIT.fullmatch(words) if parent.word == "room" else None
    if as_exit and (way := way_to_go(f"go {as_exit['way']}")) and as_exit[1].lower() != way:
        raise TalkbackError(f"an exit starts with one plain direction. Write: {way} to {as_exit['room']}")
    if word not in FORMS:
        if near := get_close_matches(word[:20], FORMS, n=1, cutoff=0.7):
            fix = f"did you mean {near[0]}?"
        elif word in _PLAYERS_WORDS:
            fix = f"did you mean {_PLAYERS_WORDS[word]}?"
        elif as_exit:
            fix = "an exit is north, northeast and so on, or up, down, in or out"
        else:
            fix = "put say before words to be said, or # before a note"
        raise TalkbackError(f"no line starts with {quoted(word)}; {fix}")
    form = _IN_A_THING if (word, parent.word) == ("in", "thing") else None
    return Line(source, word, rest, parse_as(word, rest, form))
