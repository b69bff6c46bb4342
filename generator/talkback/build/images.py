"""Puts one build's program and its characters in order on each disc and tape."""

import json
import re
import textwrap
from collections.abc import Iterable, Sequence

from talkback.build.files import CORE_FILE, EDITOR_FILE, part_files, without_stories
from talkback.build.parts import MENUS, PARTS
from talkback.build.programs import BuiltProgram
from talkback.build.sharing import files_for, share_out
from talkback.build.simple import simple_program
from talkback.build.talkers import Talker, file_of, needs_disc, pair_count
from talkback.character.resources import DATA_NOTICE
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc
from talkback.media.tape import make_uef, make_wav

_SCREEN_WIDTH = 40
_BUILT_NAME = re.compile(r"talkback(-tube|-library|-stories)?((-40t)?(-\d+)?\.ssd|\.uef|\.wav|\.map\.json)")


def is_built_name(name: str) -> bool:
    """Whether a build can write a file of this name."""
    return bool(_BUILT_NAME.fullmatch(name))


def make_images(program: BuiltProgram, cast: Iterable[Talker]) -> dict[str, bytes]:
    """Everything that the build writes, by file name. The discs after talkback.ssd are talkback-2.ssd, ..."""
    held = [character for character in cast if pair_count(character) <= program.budget.max_pairs]
    characters = [file_of(character) for character in held if not needs_disc(character)]  # For the tape.
    stem, title = ("talkback-tube", "TALKBACK 2P") if program.budget.tube else ("talkback", "TALKBACK")
    images = {f"{stem}.map.json": _map_file(program)}
    for tracks, kind in ((80, ""), (40, "-40t")):
        for number, files in enumerate(share_out(program.files, held, tracks), 1):
            images[f"{stem}{kind}{f'-{number}' if number > 1 else ''}.ssd"] = make_disc(files, title, tracks)
    if tape := program.tape:
        # Each program is followed by the files that it loads, so the tape need not be rewound.
        *talkback, printch = tape.files
        on_tape = [*talkback, *characters, printch, tape.file(CORE_FILE), tape.file(EDITOR_FILE)]
        images |= {f"{stem}.uef": make_uef(on_tape), f"{stem}.wav": make_wav(on_tape)}
    return images


def make_library(program: BuiltProgram, cast: Sequence[Talker]) -> dict[str, bytes]:
    """The disc of the samples that use more marks or books, by its file name."""
    own = without_stories(program.files, program.parts)
    files = [*files_for(own, cast), simple_program(), _notice()]
    return {"talkback-library.ssd": make_disc(files, "TALKBACK LIB", 80)}


def make_stories(program: BuiltProgram, cast: Sequence[Talker]) -> dict[str, bytes]:
    """The disc of the sample stories, by its file name."""
    own = [*program.files, *part_files(program.parts, (MENUS, *PARTS[PARTS.index("ears") :]))]
    return {"talkback-stories.ssd": make_disc(files_for(own, cast), "TALKBACK STO", 80)}


def _notice() -> BbcFile:
    """The terms of the books' data, for *TYPE NOTICE. The lines fit the screen, and end as the BBC's do."""
    paragraphs = DATA_NOTICE.read_text(encoding="ascii").splitlines()
    lines = (line for text in paragraphs for line in textwrap.wrap(text, _SCREEN_WIDTH - 1) or [""])
    return BbcFile("NOTICE", "".join(f"{line}\r" for line in lines).encode("ascii"))


def _map(program: BuiltProgram) -> dict[str, object]:
    return {
        "build": program.build,
        "symbols": dict(sorted(program.symbols.items())),
        "programs": {name: source_map.to_json() for name, source_map in program.source_maps.items()},
    }


def _map_file(program: BuiltProgram) -> bytes:
    contents = _map(program) | ({"tape": _map(program.tape)} if program.tape else {})
    return (json.dumps(contents, indent=1) + "\n").encode("ascii")
