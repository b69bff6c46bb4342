"""Finds, adds and removes characters on a disc image, as the game would see them. No file is written."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace

from talkback.build.books import book_files, books_read_by, contents_of, with_books_apart
from talkback.build.files import PROGRAM_FILES
from talkback.build.talkers import Talker, file_of, is_talker, pair_count
from talkback.character import limits
from talkback.character.books import layout as book_layout
from talkback.character.books.reader import book_name
from talkback.character.formats import bbc_form
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, read_disc, remove_files

SPARE_FILE = "TALK-NW"
"""The game saves under this name, deletes the old file, and renames this one. BREAK may come between."""

_DFS_PATH = re.compile(r"(?::(?P<drive>\d)\.)?(?:(?P<directory>.)\.)?(?P<leaf>.*)", re.DOTALL)


def read_files(
    image: bytes, source: str, on_damage: Callable[[str, str], None] | None = None
) -> list[BbcFile]:
    """As read_disc, but a save that lacks only its renaming has its character's name."""
    files = read_disc(image, source, on_damage)
    names = {file.name.upper() for file in files}
    saved_as = {file: name for file in files if (name := _meant_name(file)) and name.upper() not in names}
    return [replace(file, name=saved_as.get(file, file.name)) for file in files]


def is_spare(file: BbcFile) -> bool:
    return _parts(file.name)[-1] == SPARE_FILE


def find_file(image: bytes, wanted: str, source: str) -> BbcFile:
    """In either case. A drive or directory that `wanted` leaves out may be any. A book may be NAME.csv."""
    damage: dict[str, str] = {}
    files = read_files(image, source, damage.__setitem__)
    names = [*(file.name for file in files), *damage]
    matches = [name for name in names if name.upper() == wanted.upper()]
    matches = (
        matches or [name for name in names if _fits(wanted, name)] or _books_called(wanted, names, files)
    )
    if not matches:
        characters = [file.name for file in files if is_talker(file) and not is_spare(file)]
        hint = f"Its characters are {', '.join(characters)}" if characters else "It has no characters"
        raise TalkbackError(f"{source} has no file called {wanted}. {hint}")
    if len(matches) > 1:
        raise TalkbackError(f"{source} has more than one {wanted}. Choose from {', '.join(matches)}")
    if matches[0] in damage:
        raise TalkbackError(damage[matches[0]])
    return files[names.index(matches[0])]


def _books_called(wanted: str, names: list[str], files: list[BbcFile]) -> list[str]:
    """A file's name has only the start of its book's, so planetoids.csv must not find planets.csv."""
    stem = re.sub(r"\.(csv|xlsx)$", "", wanted.lower())
    place, dot, leaf = stem.rpartition(".")
    book = book_name(leaf)
    others = {file.name for file in files if (held := contents_of(file)) and held[0] != book}
    is_whole = stem != wanted.lower() or len(book) > book_layout.BOOK_FILE_LETTERS
    fitting = (name for name in names if _fits(place + dot + book_layout.file_name(book), name))
    return [name for name in fitting if not (is_whole and name in others)]


def add_characters(
    image: bytes, characters: Collection[Talker], source: str, *, force: bool, warn: Callable[[str], None]
) -> tuple[bytes, set[str]]:
    """Adds their books too. Gives the image, and the names that were there already, which need `force`.

    A book is replaced only along with every character that reads it. Otherwise the new one is renamed.
    """
    image = _with_save_finished(image, source)
    present = {file.name.upper(): file for file in read_disc(image, source)}
    readers = _readers(present.values())
    coming = {character.name for character in characters}
    staying = {
        name: contents_of(file)
        for name, file in present.items()
        if not (name in readers and coming.issuperset(readers[name]))
    }
    characters = with_books_apart(characters, warn, staying)
    # A book that another character has brought already is no clash.
    books = [
        book
        for book in book_files(characters)
        if book.name not in present
        or not (present[book.name].data == book.data or (book.name in staying and present[book.name].locked))
    ]
    files = [*map(file_of, characters), *books]
    replaced = [
        file.name for file in files if file.name in present and not (file in books and file.name in staying)
    ]
    if replaced and not force and not any(present[name].locked for name in replaced):
        files_called, them = ("files", "them") if replaced[1:] else ("a file", "it")
        raise TalkbackError(
            f"{source} already has {files_called} called {', '.join(replaced)}. "
            f"Use --force to replace {them}. Changes made on the BBC are then lost, "
            "unless `talkback extract` has copied them"
        )
    image = add_files(image, files, replace=True, source=source)
    for character in characters:
        if pair_count(character) > limits.STANDARD_PAIRS:
            warn(
                f"{character.name} has {pair_count(character)} pairs and the standard build holds "
                f"{limits.STANDARD_PAIRS}, so only the Second Processor build can load it"
            )
    return image, set(replaced)


def remove_characters(
    image: bytes, wanted: Iterable[str], source: str, *, force: bool = False
) -> tuple[bytes, list[str]]:
    """The new image, and the names of the files that have gone. A book that is in use needs `force`."""
    stored = read_disc(image, source)
    files = {file.name: file for file in (find_file(image, name, source) for name in wanted)}
    readers = _readers(file for file in read_files(image, source) if file.name not in files)
    for file in files.values():
        if not force and (users := readers.get(file.name.upper())):
            raise TalkbackError(
                f"{source}: {file.name} is a book of {', '.join(users)}, who cannot talk without it. "
                "Remove them together, or use --force"
            )
        if _parts(file.name)[-1] in PROGRAM_FILES:
            raise TalkbackError(f"{source}: {file.name} is part of the program, so it cannot be removed")
        if file.locked:
            raise TalkbackError(f"{source}: {file.name} is locked. To unlock it, use *ACCESS on the BBC")
    # The game would bring a character back from its spare file.
    gone = {name.upper() for name in files}
    doomed = [file.name for file in stored if gone & {file.name.upper(), (_meant_name(file) or "").upper()}]
    return remove_files(image, doomed, source), list(files)


def _readers(files: Iterable[BbcFile]) -> dict[str, list[str]]:
    """For each book's file, the characters that read it. All the names are in capitals."""
    readers: dict[str, list[str]] = {}
    for file in files:
        for book in () if is_spare(file) else books_read_by(file):
            readers.setdefault(book, []).append(file.name.upper())
    return readers


def _with_save_finished(image: bytes, source: str) -> bytes:
    """Once another file had its name, the game would take the spare file for a leftover."""
    for stored, seen in zip(read_disc(image, source), read_files(image, source), strict=True):
        if stored.name == SPARE_FILE != seen.name:
            return add_files(remove_files(image, [stored.name], source), [seen], source=source)
    return image


def _meant_name(file: BbcFile) -> str | None:
    """Where a whole spare file was going, in its own drive and directory."""
    if is_spare(file):
        with suppress(TalkbackError):
            return file.name[: -len(SPARE_FILE)] + bbc_form.decode(file.data, file.name).name
    return None


def _fits(wanted: str, name: str) -> bool:
    drive, directory, leaf = _parts(name)
    stored = (drive or "0", directory or "$", leaf)
    return all(asked in (None, actual) for asked, actual in zip(_parts(wanted), stored, strict=True))


def _parts(name: str) -> tuple[str | None, ...]:
    return next(_DFS_PATH.finditer(name.upper())).groups()
