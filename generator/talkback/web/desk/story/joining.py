"""Joins a class's stories into one. Each keeps all that it says, and shares no name with another."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from talkback.character.formats.typography import plain_spaces
from talkback.host.errors import TalkbackError
from talkback.story import SUFFIX, StoryError, limits, read_story
from talkback.story.errors import Errors
from talkback.story.model import OOPS
from talkback.story.parser.lines import Line, parse_lines
from talkback.story.resolver.names import listed, name_of
from talkback.web.desk.drafts import Draft, path_of
from talkback.web.desk.story.reading import by_line
from talkback.web.desk.story.renaming import Name, every_line, names_given, other_names_of_things, renamed

_FILE = f"whole{SUFFIX}"
_DIE = "whose_otherwise"
# A group with one of these names would change what everybody's {take} means.
_TAKEN: set[Name] = {("value", _DIE), ("group", "take"), ("group", "drop"), ("group", "examine")}
_TOPICS_NAMED_AT_THE_START = 8
_LONGEST_BOOK_STEM = 4
_TAB = 4


@dataclass
class _Work:
    """One pupil's. `rows` are its lines as they will stand in the whole, and one may hold several."""

    draft: Draft
    name: str
    lines: list[Line]
    rows: list[str]
    otherwise: list[str] = field(default_factory=list)
    is_played_by_name: bool = False
    topics: dict[str, Line] = field(default_factory=dict)


def join(name: str, drafts: list[Draft]) -> dict[str, Any]:
    """Its text and books, and what the teacher should know. Work with a mistake is kept in it as notes."""
    faults: dict[str, str] = {}
    while True:
        try:
            return _Whole(name, drafts, faults).checked()
        except _FaultyWorkError as error:
            faults |= error.faults


class _FaultyWorkError(Exception):
    def __init__(self, faults: dict[str, str]) -> None:
        self.faults = faults  # By the work's name.


def _name_of(draft: Draft) -> str:
    return Path(draft["file"]).stem.upper()


def _read(draft: Draft) -> _Work:
    errors = Errors()
    try:
        lines = parse_lines(draft["text"], draft["file"], errors)
        errors.raise_any()
    except StoryError as error:
        raise _FaultyWorkError({_name_of(draft): error.errors[0].message}) from None
    rows = [plain_spaces(row).expandtabs(_TAB) for row in draft["text"].rstrip().split("\n")]
    margin = _margin(rows[lines[0].source.line - 1]) if lines else ""
    return _Work(draft, _name_of(draft), lines, [row.removeprefix(margin) for row in rows])


def _margin(row: str) -> str:
    return row.removesuffix(row.lstrip())


def _last_row(line: Line) -> int:
    return _last_row(line.children[-1]) if line.children else line.source.line - 1


class _Whole:
    def __init__(self, name: str, drafts: list[Draft], faults: dict[str, str]) -> None:
        self._name = name
        self._faulty = [draft for draft in drafts if _name_of(draft) in faults]
        self._works = [_read(draft) for draft in drafts if _name_of(draft) not in faults]
        self._books: dict[str, str] = {}
        self._notes = [
            f"{each} has a mistake, so it is kept at the end as notes. The mistake: {fault}."
            for each, fault in faults.items()
        ]
        self._taken = set(_TAKEN)
        self._wanted = {each for work in self._works for each in names_given(work.lines)}
        for work in self._works:
            self._rename(work)
            self._make_room_for(work)

    def checked(self) -> dict[str, Any]:
        pieces = self._pieces()
        try:
            self._try(pieces)
        except StoryError as error:
            raise self._blame(error, pieces) from None
        text, handings = _text_of(pieces), self._hand_topics_on()
        try:
            if handings:
                self._try(pieces := self._pieces())
                text, self._notes = _text_of(pieces), self._notes + handings
        except StoryError:
            self._notes.append("Some topics are about the same words. The later ones come up by themselves.")
        return {"text": text, "books": self._books, "notes": self._notes, "joined": len(self._works)}

    def _try(self, pieces: list[tuple[str, str]]) -> None:
        read_story(path_of(Draft(file=_FILE, text=_text_of(pieces), books=self._books)))

    def _blame(self, error: StoryError, pieces: list[tuple[str, str]]) -> Exception:
        owners = ["", *(owner for owner, text in pieces for _ in text.split("\n"))]
        faults = {
            owner: by_line(each.message, _FILE)
            for each in reversed(error.errors)
            if each.file == _FILE and (owner := owners[each.line or 0])
        }
        whole = TalkbackError(f"They cannot be joined: {error.errors[0].message}.")
        return _FaultyWorkError(faults) if faults else whole

    def _rename(self, work: _Work) -> None:
        """A name that it uses but does not give is left alone, so it can lead to a friend's topic."""
        new: dict[Name, str] = {}
        for sort, old in names_given(work.lines):
            if (sort, old) in self._taken and old != OOPS:
                names = ((sort, f"{old}_{number}") for number in count(2))
                new[sort, old] = next(each for each in names if each not in self._taken | self._wanted)[1]
            self._taken.add((sort, new.get((sort, old), old)))
        new |= self._take_books(work)
        if new:
            changes = ", ".join(f"{old} is now {name}" for (_, old), name in new.items())
            self._notes.append(f"{work.name} had names that were taken: {changes}.")
        # Somebody else's thing may answer to the same other names.
        for other, first in other_names_of_things(work.lines).items():
            new["thing", other] = new.get(("thing", first), first)
        for line in every_line(work.lines):
            if (rest := renamed(line, new)) != line.rest:
                at = line.source.line - 1
                work.rows[at], line.rest = f"{_margin(work.rows[at])}{line.word} {rest}", rest
        work.topics = {name_of(line.rest): line for line in work.lines if line.word == "topic"}

    def _take_books(self, work: _Work) -> dict[Name, str]:
        new: dict[Name, str] = {}
        for old, table in work.draft["books"].items():
            names = (f"{old[:_LONGEST_BOOK_STEM]}{number}" if number > 1 else old for number in count(1))
            name = next(each for each in names if self._is_free_for(each, table))
            self._books[name] = table
            new |= {("book", old): name} if name != old else {}
        return new

    def _is_free_for(self, name: str, table: str) -> bool:
        if name in self._books:
            return self._books[name] == table
        # Whoever names a book and has none is reading a sample.
        drafts = (work.draft for work in self._works)
        return not any(f"{name}.csv" in each["text"].lower() and name not in each["books"] for each in drafts)

    def _make_room_for(self, work: _Work) -> None:
        """A story has only one name, `start` and `otherwise`. So each start waits for its work's name."""
        by_name = f'when "{work.name}"'
        rooms = [name_of(line.rest) for line in work.lines if line.word == "room"]
        has_start = any(line.word == "start" for line in work.lines)
        work.is_played_by_name = has_start or bool(rooms)
        for line in work.lines:
            at, end = line.source.line - 1, _last_row(line) + 1
            if line.word in ("story", "about"):
                work.rows[at] = f"# {work.rows[at]}"
            elif line.word == "start":
                work.rows[at] = by_name
            elif line.word == "example" and work.is_played_by_name and line.children:
                work.rows[at] += f"\n{_margin(work.rows[line.children[0].source.line - 1])}> {work.name}"
            elif line.word == "otherwise":
                work.otherwise = work.rows[at + 1 : end]
                work.rows[at:end] = [
                    "# Its otherwise is with the others, at the end.",
                    *[""] * (end - at - 1),
                ]
        if rooms and not has_start:
            work.rows += ["", by_name, f"  go to {rooms[0]}"]

    def _hand_topics_on(self) -> list[str]:
        """Of two topics about one phrase the first always wins, so it leads to the other at its end."""
        notes = []
        chains: dict[str, list[tuple[_Work, str]]] = {}  # By phrase.
        for work in self._works:
            for name, topic in work.topics.items():
                abouts = (line.rest.lower() for line in topic.children if line.word == "about")
                phrases = [phrase for about in abouts for phrase in listed(about)]
                chain = next((chains[phrase] for phrase in phrases if phrase in chains), [])
                if chain and chain[-1][0] is not work and len(chain) < limits.MAX_GO_TO_CHAIN:
                    owner, earlier = chain[-1]
                    line = owner.topics[earlier]
                    margin = _margin(owner.rows[line.children[0].source.line - 1])
                    owner.rows[_last_row(line)] += f"\n{margin}go to {name}"
                    notes.append(
                        f"The topics {earlier} and {name} share a subject, so one leads to the other."
                    )
                chain.append((work, name))
                chains = dict.fromkeys(phrases, chain) | chains
        return notes

    def _pieces(self) -> list[tuple[str, str]]:
        """The text in order, with whose work each piece is."""
        pieces = [("", self._opening())]
        pieces += [(work.name, "\n".join([f"\n# ---- {work.name}", *work.rows])) for work in self._works]
        answering = [work for work in self._works if work.otherwise]
        pieces.append(("", "\notherwise"))
        if answering:
            pieces.append(("", f"  set {_DIE} to random {len(answering)}"))
        else:
            pieces.append(("", "  say Tell me more.\n  or What else shall we talk about?"))
        for number, work in enumerate(answering, 1):
            steps = (f"  {row}".rstrip() for row in work.otherwise)
            pieces.append((work.name, "\n".join([f"  # {work.name}", f"  if {_DIE} = {number}", *steps])))
        for draft in self._faulty:
            notes = (f"# {row}".rstrip() for row in draft["text"].rstrip().split("\n"))
            pieces.append(("", "\n".join([f"\n# ---- {_name_of(draft)}, which has a mistake", *notes])))
        return pieces

    def _opening(self) -> str:
        abouts = (line for work in self._works for topic in work.topics.values() for line in topic.children)
        firsts = (phrase for line in abouts if line.word == "about" for phrase in listed(line.rest)[:1])
        subjects = [*dict.fromkeys(each for each in firsts if each.replace(" ", "").isalnum())]
        names = [work.name for work in self._works if work.is_played_by_name]
        rows = [
            f"story {self._name}",
            "about A story by the whole class.",
            "",
            "start",
            "  say Hello, {you}!",
        ]
        if subjects:
            rows.append(f"  say We could talk about {_either(subjects[:_TOPICS_NAMED_AT_THE_START])}.")
        if names:
            rows.append(f"  say To begin a story, type {_either(names)}.")
        return "\n".join(rows)


def _text_of(pieces: list[tuple[str, str]]) -> str:
    return "".join(f"{text}\n" for _, text in pieces)


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
