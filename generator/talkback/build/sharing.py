"""Shares characters and their books out among as many discs as they need."""

from collections.abc import Iterable, Sequence

from talkback.build.books import book_files
from talkback.character.formats import bbc_form
from talkback.character.model import Character
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.sides import CATALOGUE_SECTORS, SECTOR_SIZE, SECTORS_PER_TRACK
from talkback.media.volume import MAX_FILES, sectors_for

_MOST_TRACKS = 80


def file_of(character: Character) -> BbcFile:
    return BbcFile(character.name, bbc_form.encode(character))


def files_for(program: Sequence[BbcFile], characters: Sequence[Character]) -> list[BbcFile]:
    """Books come last, so that loading a character leaves the drive's head near the catalogue."""
    return [*program, *map(file_of, characters), *book_files(characters)]


def share_out(
    program: Sequence[BbcFile], characters: Iterable[Character], tracks: int
) -> list[list[BbcFile]]:
    """The files of each disc. A character whose books are too big for the smaller disc is left off it."""
    discs: list[list[Character]] = [[]]
    for character in characters:
        if character.books and (over := _sectors_over(program, [character], tracks)):
            if tracks < _MOST_TRACKS:
                continue
            raise TalkbackError(
                f"{character.name}'s books are {over * SECTOR_SIZE:,} bytes too big for a disc. "
                "Leave out some rows or columns"
            )
        together = [*discs[-1], character]
        is_full = _sectors_over(program, together, tracks) or len(files_for(program, together)) >= MAX_FILES
        if discs[-1] and is_full:
            discs.append([])
        discs[-1].append(character)
    return [files_for(program, cast) for cast in discs]


def _sectors_over(program: Sequence[BbcFile], characters: Sequence[Character], tracks: int) -> int:
    """Each disc keeps room for a second copy of a character, which a safe save needs."""
    spare = max((file_of(character) for character in characters), key=lambda file: len(file.data))
    used = sum(sectors_for(len(file.data)) for file in (*files_for(program, characters), spare))
    return max(0, CATALOGUE_SECTORS + used - tracks * SECTORS_PER_TRACK)
