"""The groups of a story's `words` lines, and the phrases that use them."""

import re
from collections.abc import Iterator
from pathlib import Path

from lark import ParseTree, Token, Tree

from talkback.character import limits as character_limits
from talkback.character.books.book import Book
from talkback.character.books.limits import MAX_BOOKS
from talkback.character.books.reader import book_name, find_book
from talkback.character.engine.spelling import respelt
from talkback.character.fields import quoted
from talkback.character.rules import (
    ANY_NUMBER,
    GAP,
    LINE_END,
    LINE_START,
    BookGroup,
    Mark,
    Pattern,
    Piece,
    Trigger,
)
from talkback.character.text import WORD, in_word
from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.errors import Errors, unknown
from talkback.story.model import ANY_WORD, Phrase, Source
from talkback.story.parser.lines import Line
from talkback.story.resolver.names import branch, listed, name_of

_SPECIAL = {"number": ANY_NUMBER, "word": ANY_WORD}
_BOOK = re.compile(r"([^,]+?)\.(?:csv|xlsx)(?: with (.+))?", re.IGNORECASE)
_INNER = re.compile(r"\{([^{}]+)\}")
_SYMBOL = re.compile(r"([*/&<>#^%$@+=])")
_GROUP_SIZE = 7  # What a group takes of MAX_PHRASE, whatever its name.
_DEEPEST_GROUP = 8


class Groups:
    """`shared` are the built-in groups, which stand in for any that the story does not have."""

    def __init__(
        self, lines: list[Line], errors: Errors, prefix: str = "", shared: dict[str, str] | None = None
    ):
        self._prefix = prefix
        self._lines: dict[str, Line] = {}
        self._shared = shared or {}
        self.words: dict[str, tuple[str, ...]] = {}
        self.book_groups: dict[str, BookGroup] = {}
        self.books: dict[str, Book] = {}
        self._books_size = 0
        for line in lines:
            if line.word == "words":
                with errors.at(line.source):
                    self._declare(name_of(str(line.tree.children[0])), line)
        for name, line in self._lines.items():
            with errors.at(line.source):
                self._define(name, line)

    @property
    def sources(self) -> dict[str, Source]:
        return {name: line.source for name, line in self._lines.items()}

    def phrases(self, tree: ParseTree) -> list[Phrase]:
        return [self._phrase(branch(tree, index)) for index in range(len(tree.children))]

    def check_column(self, group: Mark, column: str) -> str:
        if group.name not in self.book_groups:
            raise TalkbackError(f"only a row of a book has columns, so take out the .{column}")
        book = self.books[self.book_groups[group.name].book]
        if column not in book.columns:
            raise unknown("column", column, book.columns, f"{book.name} has {', '.join(book.columns)}")
        return column

    def _declare(self, name: str, line: Line) -> None:
        if name in (*_SPECIAL, ANY_NUMBER.name):
            raise TalkbackError(f"a group cannot be called {name}. Use another name")
        if (first := self._lines.setdefault(name, line)) is not line:
            raise TalkbackError(f"there is already a group called {name}, at {first.source}. Rename one")

    def _define(self, name: str, line: Line) -> None:
        if not (found := _BOOK.fullmatch(str(line.tree.children[1]))):
            self.words[self._prefix + name] = self._words_of(name, ())
            return
        book = book_name(found[1])
        if book not in self.books:
            if len(self.books) == MAX_BOOKS:
                raise TalkbackError(f"a story can have at most {MAX_BOOKS} books")
            self.books[book] = find_book(book, Path(line.source.file).parent)
        self.book_groups[name] = BookGroup(book, tuple(listed(found[2] or "")))
        self._books_size += len(found[0]) + 2
        if (
            "/" in found[0]
            or len(found[0]) > limits.MAX_PHRASE
            or self._books_size > limits.MAX_BOOK_GROUPS_SIZE
        ):
            raise TalkbackError(
                "list fewer values after with, here or in another book's line, and none with a /"
            )

    def _words_of(self, name: str, within: tuple[str, ...]) -> tuple[str, ...]:
        """With any inner groups written out."""
        if self._prefix + name in self.words:
            return self.words[self._prefix + name]
        if name not in self._lines:
            raise self._unknown(name)
        if name in within or len(within) > _DEEPEST_GROUP:
            raise TalkbackError(
                f"the group {name} holds itself, or lies too deep in others. Write its words out"
            )
        text, words = str(self._lines[name].tree.children[1]), list[str]()
        if _BOOK.fullmatch(text):
            raise TalkbackError(f"{name} is a book, which cannot be within another group")
        for item in listed(text):
            if inner := _INNER.fullmatch(item):
                words += self._words_of(name_of(inner[1]), (*within, name))
            elif WORD.search(item) and re.search(r'[*{}"]', item):
                raise TalkbackError(f"a group holds only plain words. Put {quoted(item)} in a when line")
            else:
                words.append(_heard_as(item))
            if len(words) > limits.MAX_GROUP:
                raise TalkbackError(f"a group can have at most {limits.MAX_GROUP:,} words. Use a book")
        return tuple(words)

    def _phrase(self, tree: ParseTree) -> Phrase:
        trees = [branch(tree, index) for index in range(len(tree.children))]
        parts = tuple(tuple(self._elements(part)) for part in trees)
        written = " & ".join(map(_as_written, trees))
        marks = [each for part in parts for each in part if isinstance(each, Mark)]
        captures = tuple(mark for mark in marks if mark not in (LINE_START, LINE_END))
        if len(captures) > character_limits.MAX_CAPTURES:
            raise TalkbackError(f"a phrase can have at most {character_limits.MAX_CAPTURES} gaps and groups")
        size = sum(1 + len(each) if isinstance(each, str) else 1 for part in parts for each in part)
        size += len(parts) + sum(_GROUP_SIZE + len(mark.column) for mark in marks if mark.symbol == "#")
        if size > limits.MAX_PHRASE:
            raise TalkbackError(f"the phrase {quoted(written)} is too long. Keep just its main words")
        return Phrase(written, parts, Trigger(False, (), tuple((Pattern(part),) for part in parts)), captures)

    def _elements(self, part: ParseTree) -> Iterator[Piece]:
        whole, last = part.data == "whole_line", part.children[-1]
        children = list(part.children)
        if isinstance(last, Token) and (len(children) > 1 or WORD.search(last)):
            children[-1] = last.update(value=last.rstrip(" .!?:"))  # A player may leave these off.
        yield from [LINE_START] * whole
        for child in children:
            if isinstance(child, Tree):
                yield self._member(child)
            elif child == "*":
                yield GAP
            elif str(child).strip():
                # Each symbol is a piece of its own, so the BBC's matcher can be told that it is no mark.
                pieces = filter(None, map(str.strip, _SYMBOL.split(_heard_as(str(child)))))
                yield from (piece + " " * in_word(piece, len(piece) - 1) for piece in pieces)
        yield from [LINE_END] * whole

    def _member(self, tree: ParseTree) -> Mark:
        name, column = name_of(branch(tree, 0)), tree.children[1]
        if name in self._lines:
            group = Mark("#", self._prefix + name)
        elif name in _SPECIAL or name in self._shared:
            group = _SPECIAL.get(name) or Mark("#", self._shared[name])
        else:
            raise self._unknown(name)
        return group._replace(column=self.check_column(group, str(column).lower())) if column else group

    def _unknown(self, name: str) -> TalkbackError:
        return unknown(
            "group", name, [*self._lines, *self._shared, *_SPECIAL], f"add the line: words {name}: ..."
        )


def _heard_as(words: str) -> str:
    """Forgiving ears mend the line before it is searched, so the same is done to what is looked for."""
    mended = respelt(words.strip().lower()).lower()
    if max(len(words), len(mended)) > limits.MAX_PHRASE:
        raise TalkbackError(f"{quoted(words)} is too long to listen for. Keep just its main words")
    return mended


def _as_written(part: ParseTree) -> str:
    words = " ".join(
        "{" + ".".join(name_of(each) for each in child.children if each) + "}"
        if isinstance(child, Tree)
        else str(child).strip()
        for child in part.children
    )
    return f'"{words}"' if part.data == "whole_line" else words
