"""The names that a story gives, gathered before anything that uses them is read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lark import ParseTree, Tree

from talkback.character.fields import quoted
from talkback.host.errors import TalkbackError
from talkback.story.errors import Errors, unknown
from talkback.story.model import IT, OOPS, Named, Source
from talkback.story.parser.lines import Line

_NAME = re.compile(r"[a-z0-9_'.-]+")
_TAKEN = ("it", "you", "here", "fixed", "another")
_MADE_BY = {"flag": "set", "number": "add or set ... to", "memory": "remember"}


def name_of(written: str | ParseTree) -> str:
    text = " ".join(map(str, written.children)) if isinstance(written, Tree) else written
    return text.strip().lower().replace(" ", "_")


def listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def branch(tree: ParseTree, index: int) -> ParseTree:
    child = tree.children[index]
    assert isinstance(child, Tree)
    return child


def memory_in(line: Line) -> tuple[str, bool]:
    """The name in a `remember` line, and whether it says `another`."""
    name = name_of(branch(line.tree, 1))
    return name.removeprefix("another_"), name.startswith("another_")


def _every(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        yield from _every(line.children)


class Names:
    """`prefix` goes before the name of each flag, number and memory."""

    def __init__(self, lines: list[Line], errors: Errors, prefix: str = "") -> None:
        self._prefix = prefix
        self.places: dict[str, Line] = {}
        self._things: dict[str, Line] = {}
        self._variables: dict[str, tuple[Named, Source | None]] = {}
        self._own_flags = Counter[str]()
        self.hidden_flags: list[str] = []
        self._variables[OOPS] = Named("flag", OOPS), None
        for line in _every(lines):
            with errors.at(line.source):
                self._declare(line)
        others = [(name_of(each), name) for name, line in self._things.items() for each in listed(line.rest)]
        counts = Counter(other for other, _ in others)
        self._thing_names = {other: name for other, name in others if counts[other] == 1}
        self._thing_names |= {name: name for name in self._things}
        self.has_rooms = any(line.word == "room" for line in self.places.values())

    def all_of(self, kind: str) -> list[str]:
        return [named.name for named, _ in self._variables.values() if named.kind == kind]

    def place(self, name: str, kind: str = "room or topic") -> str:
        known = [each for each, line in self.places.items() if line.word in kind]
        if name not in known:
            raise unknown(kind, name, known, f"add the line: {kind.split()[0]} {name[:60]}")
        return name

    def thing(self, name: str) -> str:
        if name != IT and name not in self._thing_names:
            raise unknown("thing", name, self._thing_names, f"add the line: thing {name[:60]}")
        return self._thing_names.get(name, IT)

    def variable(self, name: str) -> Named:
        """A name that nothing sets is taken for a flag, which `talkback check` then warns of."""
        if name not in self._variables:
            if name in self._thing_names:
                raise TalkbackError(f"{name} is a thing. To test for it, write: if carrying {name}")
            if name in self.places:
                raise TalkbackError(
                    f"{name} is a {self.places[name].word}. To test for it, write: if in {name}"
                )
            self._variables[name] = Named("flag", self._prefix + _checked(name)), None
        return self._variables[name][0]

    def value(self, name: str, *kinds: str) -> Named:
        """A number or a memory, which must be given a value somewhere."""
        named, source = self._variables.get(name, (None, None))
        if named and named.kind in kinds:
            return named
        if named and source:
            raise TalkbackError(f"{name} is a {named.kind}, and only a {' or a '.join(kinds)} can stand here")
        known = (each for each, (named, _) in self._variables.items() if named.kind in kinds)
        makers = ", or ".join(_MADE_BY[kind] for kind in kinds)
        raise unknown(" or ".join(kinds), name, known, f"make it with {makers}")

    def hidden_flag(self, words: str) -> str:
        """It is named for its line's words and not its place, so saved progress outlasts other edits."""
        self._own_flags[words] += 1
        self.hidden_flags.append(f"#{self._own_flags[words]} {words}")
        return self.hidden_flags[-1]

    def _declare(self, line: Line) -> None:
        match line.word:
            case "room" | "topic":
                _add_new(self.places, name_of(line.rest), line)
            case "thing":
                _add_new(self._things, name_of(line.rest.partition(",")[0]), line)
            case "set":
                kind = "flag" if line.tree.children[1] is None else "number"
                self._set(line, name_of(branch(line.tree, 0)), kind)
            case "add":
                self._set(line, name_of(branch(line.tree, 1)), "number")
            case "remember":
                self._set(line, memory_in(line)[0], "memory")

    def _set(self, line: Line, name: str, kind: str) -> None:
        new = Named(kind, self._prefix + _checked(name))  # type: ignore[arg-type]
        old, source = self._variables.setdefault(name, (new, line.source))
        if old.kind != kind:
            where = f" at {source}" if source else ""
            raise TalkbackError(f"{name} is a {old.kind}{where}, so it cannot be a {kind}. Use another name")


def _checked(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise TalkbackError(f"{quoted(name)} cannot be a name. Use only letters, digits and spaces")
    if name in _TAKEN:
        raise TalkbackError(f"the word {name} has a meaning of its own. Use another name")
    return name


def _add_new(known: dict[str, Line], name: str, line: Line) -> None:
    first = known.setdefault(_checked(name), line)
    if first is not line:
        raise TalkbackError(f"there is already a {first.word} called {name}, at {first.source}. Rename one")
