"""The whole build, from the sources to the images."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from talkback.build.budget import budget_table
from talkback.build.cast import gather_cast
from talkback.build.images import make_images
from talkback.build.programs import BuiltProgram, build_program
from talkback.build.symbols import BUILDS
from talkback.character.care import HELPLINE
from talkback.character.resources import BASIC_SOURCE
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically

OVER_BUDGET_VARIABLE = "TALKBACK_OVER_BUDGET"


def write_images(
    out_dir: Path,
    characters: Iterable[Path] = (),
    *,
    crunch: bool = True,
    warn: Callable[[str], None] = lambda _: None,
    source_dir: Path = BASIC_SOURCE,
    helpline: str = HELPLINE,
    over_budget: bool = False,
) -> dict[str, BuiltProgram]:
    """Write every image and map, with these TOML characters beside the samples. Gives each build by name.

    Nothing is written unless all of it can be made. A crunched build that breaks a promise of capacity is
    an error, unless `over_budget` or the environment variable TALKBACK_OVER_BUDGET makes it a warning.
    """
    cast = gather_cast(characters, warn)
    programs = {build: build_program(build, crunch, source_dir, helpline) for build in BUILDS}
    shortfalls = [
        f"The {build} build is too big: {shortfall}"
        for build, program in programs.items()
        for shortfall in program.budget.shortfalls()
    ]
    over_budget = over_budget or os.environ.get(OVER_BUDGET_VARIABLE, "") not in ("", "0")
    if shortfalls and crunch and not over_budget:
        table = budget_table({build: program.budget for build, program in programs.items()})
        raise TalkbackError("\n".join([*shortfalls, table]))
    for shortfall in shortfalls:
        warn(shortfall)

    images = [image for program in programs.values() for image in make_images(program, cast).items()]
    out_dir.mkdir(parents=True, exist_ok=True)
    for name, data in images:
        write_atomically(out_dir / name, data)
    return programs
