"""Puts one build's program and its characters in order on each disc and tape."""

import json
from collections.abc import Iterable

from talkback.build.programs import BuiltProgram
from talkback.character.formats import bbc_form
from talkback.character.model import Character
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc
from talkback.media.tape import make_uef, make_wav


def make_images(program: BuiltProgram, cast: Iterable[Character]) -> dict[str, bytes]:
    """Everything that the build writes, by file name."""
    characters = [
        BbcFile(character.name, bbc_form.encode(character))
        for character in cast
        if len(character.pairs) <= program.budget.max_pairs
    ]
    stem, title = ("talkback-tube", "TALKBACK 2P") if program.budget.tube else ("talkback", "TALKBACK")
    on_disc = [*program.files, *characters]
    images = {
        f"{stem}.ssd": make_disc(on_disc, title),
        f"{stem}-40t.ssd": make_disc(on_disc, title, tracks=40),
        f"{stem}.map.json": _map_file(program),
    }
    if not program.budget.tube:
        # Each program is followed by the kernel that it loads, so the tape need not be rewound.
        talkback, kernel, printch = map(program.file, ("TALKBAK", "TALK-MC", "PRINTCH"))
        on_tape = [talkback, kernel, *characters, printch, kernel]
        images |= {f"{stem}.uef": make_uef(on_tape), f"{stem}.wav": make_wav(on_tape)}
    return images


def _map_file(program: BuiltProgram) -> bytes:
    contents = {
        "build": program.build,
        "symbols": dict(sorted(program.symbols.items())),
        "programs": {name: source_map.to_json() for name, source_map in program.source_maps.items()},
    }
    return (json.dumps(contents, indent=1) + "\n").encode("ascii")
