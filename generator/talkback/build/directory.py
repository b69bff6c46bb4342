"""The whole build, from the sources to the images."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from talkback.build.budget import budget_table
from talkback.build.cast import gather_cast, library_cast, story_cast
from talkback.build.images import make_images, make_library, make_stories
from talkback.build.output import replace_images
from talkback.build.programs import BuiltProgram, build_program
from talkback.build.symbols import BUILDS
from talkback.character.care import HELPLINE
from talkback.character.resources import BASIC_SOURCE
from talkback.host.errors import TalkbackError

OVER_BUDGET_VARIABLE = "TALKBACK_OVER_BUDGET"


def write_images(
    out_dir: Path,
    characters: Iterable[Path] = (),
    *,
    warn: Callable[[str], None] = lambda _: None,
    **options: Any,
) -> dict[str, BuiltProgram]:
    """Write all that build_images makes, or nothing. It takes the same options. Gives each build by name."""
    programs, images = build_images(characters, warn=warn, **options)
    replace_images(out_dir, images, warn)
    return programs


def build_images(
    characters: Iterable[Path] = (),
    *,
    samples: bool = True,
    crunch: bool = True,
    warn: Callable[[str], None] = lambda _: None,
    source_dir: Path = BASIC_SOURCE,
    helpline: str = HELPLINE,
    over_budget: bool = False,
    keep_memories: bool = False,
) -> tuple[dict[str, BuiltProgram], dict[str, bytes]]:
    """Each build by name, and every image and map by file name, with these characters and stories on them.

    A crunched build that breaks a promise of capacity is an error, unless `over_budget` or the environment
    variable TALKBACK_OVER_BUDGET makes it a warning.
    """
    cast = gather_cast(characters, warn, samples, keep_memories)
    programs = {build: build_program(build, crunch, source_dir, helpline) for build in BUILDS}
    shortfalls = [
        f"The {build} build is too big: {shortfall}"
        for build, program in programs.items()
        for shortfall in program.budget.shortfalls()
    ]
    over_budget = over_budget or os.environ.get(OVER_BUDGET_VARIABLE, "") not in ("", "0")
    if shortfalls and crunch and not over_budget:
        table = budget_table({build: program.budget for build, program in programs.items()})
        advice = (
            f"To try it all the same, set {OVER_BUDGET_VARIABLE}=1. docs/memory.md says where to find room"
        )
        raise TalkbackError("\n".join([*shortfalls, table, advice]))
    for shortfall in shortfalls:
        warn(shortfall)

    images = dict(image for each in programs.values() for image in make_images(each, cast).items())
    if samples and crunch:  # Uncrunched, the program may leave no room for the books.
        images |= make_library(programs["standard"], library_cast(warn))
        images |= make_stories(programs["standard"], story_cast(warn))
    return programs, images
