"""Shares characters and their books out among as many discs as they need."""

from collections.abc import Iterable, Sequence

from talkback.build.books import book_files
from talkback.build.talkers import Talker, file_of, needs_disc
from talkback.character.model import Character
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.sides import CATALOGUE_SECTORS, SECTOR_SIZE, SECTORS_PER_TRACK
from talkback.media.volume import MAX_FILES, sectors_for
from talkback.story.compiler.layout import MOST_PROGRESS

_MOST_TRACKS = 80


def files_for(program: Sequence[BbcFile], characters: Sequence[Talker]) -> list[BbcFile]:
    """Books come last, so that loading a character leaves the drive's head near the catalogue."""
    return [*program, *map(file_of, characters), *book_files(characters)]


def share_out(program: Sequence[BbcFile], characters: Iterable[Talker], tracks: int) -> list[list[BbcFile]]:
    """The files of each disc. A story or books that are too big for the smaller disc are left off it."""
    discs: list[list[Talker]] = [[]]
    for character in characters:
        if needs_disc(character) and (over := _sectors_over(program, [character], tracks)):
            if tracks < _MOST_TRACKS:
                continue
            too_big = f"{over * SECTOR_SIZE:,} bytes too big for a disc"
            if isinstance(character, Character):
                raise TalkbackError(f"{character.name}'s books are {too_big}. Leave out some rows or columns")
            raise TalkbackError(f"{character.name} is {too_big} that has the program on it. Shorten it")
        together = [*discs[-1], character]
        is_full = _sectors_over(program, together, tracks) or len(files_for(program, together)) >= MAX_FILES
        if discs[-1] and is_full:
            discs.append([])
        discs[-1].append(character)
    return [files_for(program, cast) for cast in discs]


def _sectors_over(program: Sequence[BbcFile], characters: Sequence[Talker], tracks: int) -> int:
    """Each disc keeps room for a second copy of a character, which a safe save needs, or for progress."""
    saved = (len(file_of(each).data) if isinstance(each, Character) else MOST_PROGRESS for each in characters)
    used = sectors_for(max(saved)) + sum(
        sectors_for(len(file.data)) for file in files_for(program, characters)
    )
    return max(0, CATALOGUE_SECTORS + used - tracks * SECTORS_PER_TRACK)
