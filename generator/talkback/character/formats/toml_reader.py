"""Makes a character from a TOML file's keys, noting every error and its line rather than just the first."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import Any, Literal

from talkback.character import limits
from talkback.character.books.book import Book
from talkback.character.books.limits import MAX_BOOKS
from talkback.character.books.reader import find_book, with_book_name
from talkback.character.fields import quoted, stored_about, stored_name, stored_partner, stored_text
from talkback.character.findings import Finding
from talkback.character.formats.layout import SWITCHES
from talkback.character.formats.toml_file import CURLY_QUOTES, TomlFile
from talkback.character.formats.toml_outline import Route
from talkback.character.formats.typography import plain_letters, plain_punctuation
from talkback.character.marks import MarkError
from talkback.character.model import Character, Memory, Pair, require_at_most, stored_owner
from talkback.character.more_marks import parser_for
from talkback.host.errors import TalkbackError

_EXAMPLES = {
    "name": 'name = "HELEN"',
    "about": 'about = "A sailor who has lost her boat"',
    "partner": 'partner = "RON"',
    **{switch: f"{switch} = true" for switch in SWITCHES},
    "starters": 'starters = ["Hello", "Nice day"]',
    "pairs": 'pairs = [["boat", "I like boats"], ["plane", "Too noisy"]]',
    "memories": '[memories] and then lines such as drink = "tea"',
}
_KINDS: dict[str, type] = {
    "name": str,
    "about": str,
    "partner": str,
    **dict.fromkeys(SWITCHES, bool),
    "starters": list,
    "pairs": list,
    "memories": dict,
}
_MOST_KEYS = 50
_MOST_MEMORIES = limits.MEMORIES_SIZE // limits.RECORD_OVERHEAD  # More than can fit, however short.

# "One”, “Two" is valid TOML, but for one text where two were meant.
_TWO_TEXTS = re.compile("[^“]*” *, *“")


class TomlReader:
    """`character` is None if any of the `findings` is an error."""

    def __init__(self, file: TomlFile) -> None:
        self.findings: list[Finding] = []
        self.pair_lines: list[int | None] = []
        self.character: Character | None = None
        self._file = file
        self._route: Route = ()
        self._pair: int | None = None
        self._values: dict[str, Any] = {}
        self._switched_on = {key.lower() for key, value in file.table.items() if value is True}
        if file.doubt:
            self._note("warning", "encoding", file.doubt)
        for key, value in list(file.table.items())[:_MOST_KEYS]:
            with self._at(key):
                self._read_key(key, value)
        with self._at():
            if not any(finding.severity == "error" for finding in self.findings):
                if "name" not in self._values:
                    raise TalkbackError(
                        f"there is no name: start the file with a line like {_EXAMPLES['name']}"
                    )
                self.character = self._with_books(Character(**self._values))

    def _with_books(self, character: Character) -> Character | None:
        books: dict[str, Book | None] = {}
        key = next((key for key in self._file.table if key.lower() == "pairs"), "")
        keywords = [pair.keyword.rstrip(" ").lower() for pair in character.pairs]
        for group, use in character.book_groups.items():
            index = keywords.index(f"={group}")
            with self._at(key, index, 1, pair=index + 1):
                if use.book not in books:
                    books[use.book] = None
                    require_at_most(MAX_BOOKS, len(books), "books")
                    books[use.book] = find_book(
                        use.book, self._file.folder, partial(self._note, "warning", "book")
                    )
        found = tuple(filter(None, books.values()))
        return replace(character, books=found) if len(found) == len(books) else None

    def _read_key(self, spelt: str, value: Any) -> None:
        key = spelt.lower()
        if key not in _KINDS:
            guess = get_close_matches(key[:20], _KINDS, n=1)
            fix = f"did you mean {guess[0]}?" if guess else f"the keys are {', '.join(_KINDS)}"
            raise TalkbackError(f"{quoted(spelt)} is not a key of a character: {fix}")
        if key in self._values:
            raise TalkbackError(f"{key} is given twice")
        if not issubclass(type(value), _KINDS[key]):
            raise TalkbackError(f"{key} should be written like {_EXAMPLES[key]}")
        self._values[key] = []
        if key == "name":
            self._values[key] = stored_name(self._text(value, "the name"))
        elif key == "about":
            self._values[key] = stored_about(self._text(value, "the line about it"))
        elif key == "partner":
            self._values[key] = stored_partner(self._text(value, "the partner's name"))
        elif key in SWITCHES:
            self._values[key] = value
        elif key == "starters":
            self._read_starters(value)
        elif key == "pairs":
            self._read_pairs(value)
        else:
            self._read_memories(value)

    def _read_starters(self, starters: list[Any]) -> None:
        for number, starter in enumerate(starters[: limits.MAX_STARTERS], 1):
            with self._at(number - 1):
                what = f"Starter {number}"
                self._values["starters"].append(stored_text(self._text(starter, what), what))
        require_at_most(limits.MAX_STARTERS, len(starters), "Starters")

    def _read_pairs(self, pairs: list[Any]) -> None:
        for number, fields in enumerate(pairs[: limits.TUBE_PAIRS], 1):
            with self._at(number - 1, 0, pair=number):
                self.pair_lines.append(self._file.line_of(*self._route))
                if not isinstance(fields, list) or len(fields) != 2:
                    texts = fields if isinstance(fields, list) else [fields]
                    if any(isinstance(text, str) and _TWO_TEXTS.match(text) for text in texts):
                        raise TalkbackError(CURLY_QUOTES)
                    raise TalkbackError(
                        'a pair is one Keyword and one Response, like ["boat", "I like boats"]'
                    )
                pair = Pair(self._text(fields[0], "the Keyword"), self._text(fields[1], "the Response"))
                if {"scripted", "more_marks"} <= self._switched_on and pair.keyword.startswith("="):
                    pair = replace(pair, response=with_book_name(pair.response, self._file.folder))
                if "scripted" in self._switched_on:
                    parser_for("more_marks" in self._switched_on)(pair.keyword, pair.response)
                self._values["pairs"].append(pair)
        require_at_most(limits.TUBE_PAIRS, len(pairs), "pairs")

    def _read_memories(self, memories: dict[str, Any], owner: str = "") -> None:
        """A table within [memories] is one person's."""
        if len(memories) + len(self._values["memories"]) > _MOST_MEMORIES:
            raise TalkbackError(f"there are far more memories than fit in {limits.MEMORIES_SIZE} bytes")
        for name, words in memories.items():
            with self._at(name):
                if isinstance(words, dict) and not owner:
                    self._read_memories(words, stored_owner(self._text(name, "the person's name")))
                    continue
                if not isinstance(words, str) and name.lower() in _KINDS:
                    raise TalkbackError(f"{name} is below [memories], which must come last in the file")
                words = self._text(words, f"the memory {quoted(name)}")
                self._values["memories"].append(Memory(name, words, owner))
        ownerless = sum(not memory.owner for memory in self._values["memories"])
        require_at_most(limits.MAX_MEMORIES, 0 if owner else ownerless, "memories")

    def _text(self, value: object, what: str) -> str:
        if not isinstance(value, str):
            raise TalkbackError(f'{what} should be text, with "quotes" round it')
        if _TWO_TEXTS.match(value):
            raise TalkbackError(CURLY_QUOTES)
        accented = plain_punctuation(value)
        plain = plain_letters(accented)
        changed = [word for word in accented.split() if plain_letters(word) != word]
        if changed:
            words = " ".join(changed)
            message = f"the BBC has no accents, so {quoted(words)} becomes {quoted(plain_letters(words))}"
            self._note("warning", "accent", message)
        return plain

    @contextmanager
    def _at(self, *steps: str | int, pair: int | None = None) -> Iterator[None]:
        """Go down by these keys and indexes. Note an error raised in the block as being there, and go on."""
        outer = self._route, self._pair
        self._route, self._pair = (*self._route, *steps), pair
        try:
            yield
        except TalkbackError as error:
            self._note("error", "mark" if isinstance(error, MarkError) else "field", str(error))
        self._route, self._pair = outer

    def _note(self, severity: Literal["error", "warning"], kind: str, message: str) -> None:
        line = self._file.line_of(*self._route)
        self.findings.append(Finding(severity, kind, message, self._pair, self._file.source, line))
