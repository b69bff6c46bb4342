"""Makes one build's program files: Talkback's main line, its parts, and the printout utility."""

import sys
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from talkback.basic import Linker, SourceMap, compile_program
from talkback.build.budget import Budget
from talkback.build.files import FILE_CONSTANTS, MAIN_FILE, PRINT_FILE, disc_files, tape_files
from talkback.build.linking import link_talkback, lower_labels
from talkback.build.messages import leave_unpacked
from talkback.build.parts import SETUP
from talkback.build.reach import check_reach
from talkback.build.symbols import base_symbols
from talkback.character.care import HELPLINE
from talkback.character.resources import BASIC_SOURCE
from talkback.host.cache import remembered
from talkback.media.bbc_file import BbcFile

_NO_PART_IN_LINKING = {"cli", "play", "web", "keyscript", "emulator", "check"}


@dataclass(frozen=True)
class BuiltProgram:
    build: str
    files: tuple[BbcFile, ...]  # In the order in which they go on the disc or the tape.
    parts: dict[str, bytes]  # As each lies in memory, by its name. The core's is followed by its set-up code.
    symbols: dict[str, int | str]  # Every constant that TALKBAK knows, the kernel's labels among them.
    source_maps: dict[str, SourceMap]  # For TALKBAK, PRINTCH and each part.
    budget: Budget
    tape: "BuiltProgram | None" = None  # The standard build again, less what only a disc needs.

    def file(self, name: str) -> BbcFile:
        return {file.name: file for file in self.files}[name]


def build_program(
    build: str, crunch: bool = True, source_dir: Path = BASIC_SOURCE, helpline: str = HELPLINE
) -> BuiltProgram:
    """The budget is worked out here, and enforced by write_images."""
    make = partial(_build_with_tape, build, crunch, source_dir, helpline)
    if source_dir != BASIC_SOURCE:
        return make()
    # Linking takes many seconds, and a teacher who changes only the characters need not wait for it.
    sources = [*filter(Path.is_file, source_dir.rglob("*")), *_linking_tools()]
    return remembered((build, crunch, source_dir, helpline, sys.version), sources, make)


def _linking_tools() -> list[Path]:
    package = Path(__file__).parents[1]
    tools = package.rglob("*.py")
    return [tool for tool in tools if _NO_PART_IN_LINKING.isdisjoint(tool.relative_to(package).parts)]


def _build_with_tape(build: str, crunch: bool, source_dir: Path, helpline: str) -> BuiltProgram:
    program = _build(build, base_symbols(build), crunch, source_dir, helpline)
    if program.budget.tube:
        return program
    tape = _build(build, base_symbols(build, tape=True), crunch, source_dir, helpline)
    return replace(program, tape=tape, budget=replace(program.budget, on_tape=tape.budget))


def _build(
    build: str, symbols: dict[str, int], crunch: bool, source_dir: Path, helpline: str
) -> BuiltProgram:
    linked = link_talkback(source_dir, symbols, crunch, helpline)
    # PRINTCH has no use for the core's BASIC, and loads the setup part over it.
    setup_home = linked.given["core_code"] - linked.extents[SETUP].size
    floor = setup_home - linked.extents[SETUP].start
    moved = {name: floor + offset for name, offset in lower_labels(linked.given).items()}
    for_printch = linked.given | moved | {"setup_home": setup_home}
    printch = compile_program(
        source_dir / "printch.bas", for_printch | FILE_CONSTANTS, crunch, linker=Linker(leave_unpacked)
    )
    source_maps = {MAIN_FILE: linked.main_map, **linked.source_maps, PRINT_FILE: printch.source_map}
    check_reach(
        source_dir,
        {origin.file for each in source_maps.values() for origin in each.lines.values()} - {"printch.bas"},
    )

    address = linked.given["sweep_start"]
    if symbols["tape"]:
        files = tape_files(linked.main, printch.data, linked.parts, address)
    else:
        files = disc_files(linked.main, printch.data, linked.parts, linked.sweep, address)
    budget = Budget(
        tube=bool(symbols["tube"]),
        tape=bool(symbols["tape"]),
        max_pairs=symbols["max_pairs"],
        memory_top=symbols["memory_top"],
        main=linked.sizes.main,
        first_variables=linked.sizes.first_variables,
        variables=linked.sizes.variables,
        stack=linked.sizes.stack,
        buffers=linked.sizes.workspace,
        parts=linked.extents,
    )
    return BuiltProgram(build, files, linked.parts, linked.constants, source_maps, budget)
