"""The files of the books that go on a disc with their characters."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count

from talkback.build.talkers import Talker
from talkback.character.books import layout
from talkback.character.books.book import Book
from talkback.character.books.book_file import source_of
from talkback.character.books.compiler import compile_book
from talkback.character.books.reader import make_book
from talkback.character.formats import bbc_form
from talkback.character.model import Pair
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.story import Story
from talkback.story.compiler.files import books_named_in, is_story

_Contents = tuple[str, str]  # A book's name and its CSV.


def book_files(characters: Iterable[Talker]) -> list[BbcFile]:
    """Each once. The longest comes first, where the drive's head has least far to go from the catalogue."""
    books: dict[str, Book] = {}
    for book in (book for character in characters for book in character.books):
        other = books.setdefault(layout.file_name(book.name), book)
        assert (other.name, other.source) == (book.name, book.source), "with_books_apart comes first"
    in_order = sorted(books, key=lambda name: -books[name].row_count)
    return [BbcFile(name, _compiled(books[name].name, books[name].source)) for name in in_order]


@lru_cache(maxsize=16)
def _compiled(name: str, source: str) -> bytes:
    """A build asks for a book's file once for each disc that it tries."""
    return compile_book(make_book(name, source, f"{name}.csv"))


def contents_of(file: BbcFile) -> _Contents | None:
    """None unless it is a sound book."""
    with suppress(TalkbackError):
        return source_of(file.data, file.name)
    return None


def books_read_by(file: BbcFile) -> set[str]:
    """The names, in capitals, of the files that a character or story would open in its own directory."""
    with suppress(TalkbackError):
        if is_story(file.data):
            books = books_named_in(file.data)
        else:
            books = {group.book for group in bbc_form.decode(file.data, file.name).book_groups.values()}
        directory = file.name[: file.name.rfind(".") + 1].upper()
        return {directory + layout.file_name(book) for book in books}
    return set()


def with_books_apart(
    characters: Iterable[Talker],
    warn: Callable[[str], None],
    taken: Mapping[str, _Contents | None] | None = None,
) -> list[Talker]:
    """Renames any book whose file would be another's. `taken` has the files that must stay, by name."""
    files = dict(taken or {})
    apart = []
    for character in characters:
        names: dict[str, str] = {}
        for book in character.books:
            names[book.name] = name = next(
                name
                for name in _names_for(book.name)
                if files.setdefault(layout.file_name(name), (name, book.source)) == (name, book.source)
            )
            if name != book.name:
                warn(
                    f"the disc has a different {layout.file_name(book.name)}, which stays as it is. "
                    f"There, {character.name}'s {book.name}.csv is called {name}.csv"
                )
        apart.append(_renamed(character, names))
    return apart


def _names_for(name: str) -> Iterator[str]:
    yield name
    for number in map(str, count(2)):
        yield name[: layout.BOOK_FILE_LETTERS - len(number)] + number


def _renamed(character: Talker, names: Mapping[str, str]) -> Talker:
    def renamed(pair: Pair) -> Pair:
        old = re.match("<([A-Za-z0-9]+)", pair.response) if pair.keyword.startswith("=") else None
        if not old or (new := names.get(old[1].lower())) in (None, old[1].lower()):
            return pair
        return replace(pair, response=f"<{new}{pair.response[old.end() :]}")

    books = tuple(replace(book, name=names[book.name]) for book in character.books)
    if isinstance(character, Story):
        groups = {name: replace(each, book=names[each.book]) for name, each in character.book_groups.items()}
        return replace(character, book_groups=groups, books=books) if books else character
    return replace(character, pairs=tuple(map(renamed, character.pairs)), books=books)
