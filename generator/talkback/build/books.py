"""The files of the books that go on a disc with their characters."""

from collections.abc import Iterable
from functools import lru_cache

from talkback.character.books import layout
from talkback.character.books.book import Book
from talkback.character.books.compiler import compile_book
from talkback.character.books.reader import make_book
from talkback.character.model import Character
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile


def book_files(characters: Iterable[Character]) -> list[BbcFile]:
    """Each once. The longest comes first, where the drive's head has least far to go from the catalogue."""
    books: dict[str, tuple[Book, Character]] = {}
    for character in characters:
        for book in character.books:
            other, owner = books.setdefault(layout.file_name(book.name), (book, character))
            if (other.name, other.source) != (book.name, book.source):
                raise TalkbackError(
                    f"{owner.name}'s {other.name}.csv and {character.name}'s {book.name}.csv differ, but on "
                    f"a disc both would be {layout.file_name(book.name)}. Rename one, within its first "
                    f"{layout.BOOK_FILE_LETTERS} letters"
                )
    in_order = sorted(books, key=lambda name: -books[name][0].row_count)
    return [BbcFile(name, _compiled(books[name][0].name, books[name][0].source)) for name in in_order]


@lru_cache(maxsize=16)
def _compiled(name: str, source: str) -> bytes:
    """A build asks for a book's file once for each disc that it tries."""
    return compile_book(make_book(name, source, f"{name}.csv"))
