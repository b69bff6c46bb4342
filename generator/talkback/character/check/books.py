"""A character's books: whether they compile, and whether they have what its marks ask for."""

from collections.abc import Iterator
from difflib import get_close_matches

from talkback.character.books.compiler import compile_book
from talkback.character.engine.script import Script
from talkback.character.fields import quoted
from talkback.character.findings import Finding, pair_warning
from talkback.character.model import Character
from talkback.character.rules import Mark
from talkback.host.errors import TalkbackError
from talkback.media.geometry import TRACK_SIZE

_SIDE_OF_A_DISC = 80 * TRACK_SIZE


def book_findings(character: Character, script: Script) -> Iterator[Finding]:
    yield from _switched_off(character, script)
    if not character.books:
        return
    try:
        size = sum(len(compile_book(book)) for book in character.books)
    except TalkbackError as error:
        yield Finding("error", "book", str(error))
    else:
        if size > _SIDE_OF_A_DISC:
            message = (
                f"its books take {size:,} bytes, and a disc holds {_SIDE_OF_A_DISC:,}: leave out some rows"
            )
            yield Finding("warning", "book", message)
    yield from _values(script)
    yield from _unranked(script)
    for index, rule in script.rules.items():
        books = [mark.name for mark in rule.trigger.groups if script.shelf.has(mark)]
        for mark in (*rule.trigger.groups, *rule.action.marks):
            if mark.column and books:
                yield from _column(mark, books if mark.is_capture else [mark.name], script, index)
            elif mark.column:
                yield pair_warning(
                    "book", index, f"{mark} has no row to say: put a book's group in the Keyword"
                )


def _switched_off(character: Character, script: Script) -> Iterator[Finding]:
    for index, pair in enumerate(character.pairs):
        if not script.more_marks and pair.keyword.startswith("=") and pair.response.startswith("<"):
            yield pair_warning("book", index, "a book needs the lines scripted = true and more_marks = true")
    for index, group in script.definitions.items():
        for word in filter(script.shelf.has, group.words):
            yield pair_warning("book", index, f"{word} is a book, which cannot be within another group")


def _values(script: Script) -> Iterator[Finding]:
    places = {group.name: index for index, group in reversed(script.definitions.items())}
    for name, use in script.shelf.groups.items():
        book = script.shelf.book(name)
        held = {value for row in book.index.values() for value in book.facts(row)} if use.wanted else set()
        for value in use.wanted:
            if value.lower() not in held:
                yield pair_warning("book", places[name], f"no row of {book.name}.csv holds {quoted(value)}")


def _unranked(script: Script) -> Iterator[Finding]:
    """Only a Keyword can ask for a rank, so a column that is only said needs none."""
    causes: dict[str, int] = {}
    for index, rule in script.rules.items():
        for mark in filter(script.shelf.has, rule.trigger.groups):
            if cause := script.shelf.book(mark.name).unranked.get(mark.column.lower()):
                causes.setdefault(cause, index)
    return (pair_warning("book", index, cause) for cause, index in causes.items())


def _column(mark: Mark, groups: list[str], script: Script, index: int) -> Iterator[Finding]:
    columns = list(dict.fromkeys(column for group in groups for column in script.shelf.book(group).columns))
    if mark.column.lower() not in columns:
        close = get_close_matches(mark.column.lower(), columns, n=1)
        fix = f"did you mean .{close[0]}?" if close else f"its columns are {', '.join(columns)}"
        yield Finding("error", "book", f"{mark} names a column that the book does not have: {fix}", index + 1)
