"""The names that a story's lines give, and the same lines with other names in their place."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from lark import ParseTree, Token, Tree

from talkback.host.errors import TalkbackError
from talkback.story.parser.lines import Line, parse_as
from talkback.story.resolver.names import branch, listed, memory_in, name_of

# Two names clash only if they are of one sort. Flags, numbers and memories are all values.
Sort = Literal["place", "thing", "group", "value", "book"]
Name = tuple[Sort, str]

_REST_IS: dict[str, Sort] = {
    **dict.fromkeys(("room", "topic", "in", "go"), "place"),
    **dict.fromkeys(("give", "drop", "remove"), "thing"),
    "clear": "value",
}
_NAME_WITHIN: dict[str, Sort] = {
    **dict.fromkeys(("carrying", "located", "is_", "put"), "thing"),
    "member": "group",
}
_INNER_GROUP = re.compile(r"(?<=\{)[^{}]+(?=\})")
_BOOK = re.compile(r"(?<=:) *(\w+)\.(?:csv|xlsx)\b", re.IGNORECASE)


class _Use(NamedTuple):
    """Where a name stands in the rest of a line."""

    sort: Sort
    start: int
    end: int


def every_line(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        yield from every_line(line.children)


def names_given(lines: Iterable[Line]) -> list[Name]:
    names: list[Name] = []
    for line in every_line(lines):
        match line.word:
            case "room" | "topic":
                names.append(("place", name_of(line.rest)))
            case "thing":
                names.append(("thing", name_of(line.rest.partition(",")[0])))
            case "words":
                names.append(("group", name_of(str(line.tree.children[0]))))
            case "set" | "add":
                names.append(("value", name_of(branch(line.tree, int(line.word == "add")))))
            case "remember":
                names.append(("value", memory_in(line)[0]))
    return [*dict.fromkeys(names)]


def other_names_of_things(lines: Iterable[Line]) -> dict[str, str]:
    """Each with the thing's first name."""
    things = [[*map(name_of, listed(line.rest))] for line in lines if line.word == "thing"]
    firsts = {name for names in things for name in names[:1]}
    return {other: names[0] for names in things for other in names[1:] if other not in firsts}


def renamed(line: Line, new: Mapping[Name, str]) -> str:
    """The rest of the line. A thing keeps its old name too, because that is the one that a player types."""
    rest = line.rest
    if line.word == "thing":
        name = new.get(("thing", name_of(rest.partition(",")[0])))
        return f"{name}, {rest}" if name else rest
    for sort, start, end in sorted(_uses(line), key=lambda use: -use.start):
        if name := new.get((sort, name_of(rest[start:end]))):
            rest = rest[:start] + name + rest[end:]
    return rest


def _uses(line: Line) -> Iterator[_Use]:
    tree, first = line.tree, next(iter(line.tree.children), None)
    if line.word in _REST_IS and isinstance(first, Token):
        yield _span(_REST_IS[line.word], [first])
    elif line.word == "words":
        yield _Use("group", 0, line.rest.index(":"))
        yield from (_Use("group", *found.span()) for found in _INNER_GROUP.finditer(line.rest))
        yield from (_Use("book", *found.span(1)) for found in _BOOK.finditer(line.rest))
    elif line.word == "about":
        yield from _uses_if_read("when", line.rest)
    elif line.word == "remember":
        yield from _uses_if_read("say", str(first))
        yield _Use("value", len(line.rest) - len(memory_in(line)[0]), len(line.rest))
    else:
        yield from _uses_in(tree)


def _uses_if_read(word: str, text: str) -> Iterator[_Use]:
    """One that cannot be read is left for the checker to report."""
    with suppress(TalkbackError):
        yield from _uses_in(parse_as(word, text))


def _uses_in(tree: ParseTree) -> Iterator[_Use]:
    for child in tree.children:
        if isinstance(child, Tree) and child.data in ("name", "label"):
            sort = "place" if child.data == "label" else _NAME_WITHIN.get(tree.data, "value")
            yield _span(sort, [each for each in child.children if isinstance(each, Token)])
        elif isinstance(child, Tree):
            yield from _uses_in(child)


def _span(sort: Sort, tokens: list[Token]) -> _Use:
    return _Use(sort, tokens[0].start_pos or 0, tokens[-1].end_pos or 0)
