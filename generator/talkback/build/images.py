"""Puts one build's program and its characters in order on each disc and tape."""

import json
import re
from collections.abc import Iterable, Sequence

from talkback.build.books import book_files
from talkback.build.parts import FILE_NAMES, LOADED_AT_START
from talkback.build.programs import BuiltProgram
from talkback.character.formats import bbc_form
from talkback.character.model import Character
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc
from talkback.media.sides import CATALOGUE_SECTORS, SECTORS_PER_TRACK
from talkback.media.tape import make_uef, make_wav
from talkback.media.volume import MAX_FILES, sectors_for

_BUILT_NAME = re.compile(r"talkback(-tube|-library)?((-40t)?(-\d+)?\.ssd|\.uef|\.wav|\.map\.json)")


def is_built_name(name: str) -> bool:
    """Whether a build can write a file of this name."""
    return bool(_BUILT_NAME.fullmatch(name))


def file_of(character: Character) -> BbcFile:
    return BbcFile(character.name, bbc_form.encode(character))


def make_images(program: BuiltProgram, cast: Iterable[Character]) -> dict[str, bytes]:
    """Everything that the build writes, by file name. The discs after talkback.ssd are talkback-2.ssd, ..."""
    characters = [
        file_of(character) for character in cast if len(character.pairs) <= program.budget.max_pairs
    ]
    stem, title = ("talkback-tube", "TALKBACK 2P") if program.budget.tube else ("talkback", "TALKBACK")
    images = {f"{stem}.map.json": _map_file(program)}
    for tracks, kind in ((80, ""), (40, "-40t")):
        for number, files in enumerate(_share_out(program.files, characters, tracks), 1):
            images[f"{stem}{kind}{f'-{number}' if number > 1 else ''}.ssd"] = make_disc(files, title, tracks)
    if not program.budget.tube:
        # Each program is followed by the kernel that it loads, so the tape need not be rewound.
        talkback, kernel, printch = map(program.file, ("TALKBAK", "TALK-MC", "PRINTCH"))
        parts = [program.file(FILE_NAMES[part]) for part in LOADED_AT_START]
        on_tape = [talkback, kernel, *parts, *characters, printch, kernel]
        images |= {f"{stem}.uef": make_uef(on_tape), f"{stem}.wav": make_wav(on_tape)}
    return images


def make_library(program: BuiltProgram, cast: Sequence[Character]) -> dict[str, bytes]:
    """The disc of the samples that use more marks or books, by its file name."""
    files = [*program.files, *book_files(cast), *map(file_of, cast)]
    return {"talkback-library.ssd": make_disc(files, "TALKBACK LIB", 80)}


def _share_out(program: Sequence[BbcFile], characters: Iterable[BbcFile], tracks: int) -> list[list[BbcFile]]:
    """Each disc has the program, and keeps room for a second copy of a character, which a safe save needs."""
    discs: list[list[BbcFile]] = [[]]
    for character in characters:
        together = [*discs[-1], character]
        files = [*program, *together, max(together, key=lambda file: len(file.data))]
        sectors = CATALOGUE_SECTORS + sum(sectors_for(len(file.data)) for file in files)
        if discs[-1] and (len(files) > MAX_FILES or sectors > tracks * SECTORS_PER_TRACK):
            discs.append([])
        discs[-1].append(character)
    return [[*program, *files] for files in discs]


def _map_file(program: BuiltProgram) -> bytes:
    contents = {
        "build": program.build,
        "symbols": dict(sorted(program.symbols.items())),
        "programs": {name: source_map.to_json() for name, source_map in program.source_maps.items()},
    }
    return (json.dumps(contents, indent=1) + "\n").encode("ascii")
