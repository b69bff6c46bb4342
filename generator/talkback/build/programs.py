"""Makes one build's program files: the kernel, Talkback itself and the printout utility."""

from dataclasses import dataclass
from pathlib import Path

from talkback.basic import Program, SourceMap, compile_program
from talkback.build.budget import Budget
from talkback.build.care_tables import CARE_TEXT
from talkback.build.kernel import build_kernel
from talkback.build.symbols import base_symbols
from talkback.character.care import HELPLINE
from talkback.character.resources import BASIC_SOURCE
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

PROGRAM_FILES = ("!BOOT", "TALKBAK", "TALK-MC", "PRINTCH")

_BOOT_COMMANDS = b'*BASIC\rCHAIN "TALKBAK"\r'
_BASIC_LOAD, _BASIC_EXEC = 0xFFFF1900, 0xFFFF8023  # What SAVE writes. CHAIN ignores both.
_FIRST_GUESS = {"program_room": 0x3000, "working_room": 0x600}
_MAX_TRIES = 8


@dataclass(frozen=True)
class BuiltProgram:
    build: str
    files: tuple[BbcFile, ...]  # In the order of PROGRAM_FILES.
    symbols: dict[str, int | str]  # Every constant that TALKBAK knows, the kernel's labels among them.
    source_maps: dict[str, SourceMap]  # By file name.
    budget: Budget

    def file(self, name: str) -> BbcFile:
        return {file.name: file for file in self.files}[name]


def build_program(
    build: str, crunch: bool = True, source_dir: Path = BASIC_SOURCE, helpline: str = HELPLINE
) -> BuiltProgram:
    """The budget is worked out here, and enforced by write_images."""
    kernel = build_kernel(source_dir / "kernel" / "kernel.asm", base_symbols(build), helpline)
    talkback, rooms, budget = _compile_until_stable(source_dir / "talkback.bas", kernel.symbols, crunch)
    printch = compile_program(source_dir / "printch.bas", kernel.symbols | rooms, crunch)
    kernel_start = kernel.symbols["kernel_start"]
    files = (
        BbcFile("!BOOT", _BOOT_COMMANDS, locked=True),
        BbcFile("TALKBAK", talkback.data, _BASIC_LOAD, _BASIC_EXEC, locked=True),
        BbcFile("TALK-MC", kernel.data, kernel_start, kernel_start, locked=True),
        BbcFile("PRINTCH", printch.data, _BASIC_LOAD, _BASIC_EXEC, locked=True),
    )
    source_maps = {"TALKBAK": talkback.source_map, "PRINTCH": printch.source_map}
    return BuiltProgram(build, files, talkback.constants, source_maps, budget)


def _compile_until_stable(
    path: Path, symbols: dict[str, int], crunch: bool
) -> tuple[Program, dict[str, int], Budget]:
    """The program holds its own size, and a number's length depends on its value."""
    rooms = _FIRST_GUESS
    tried = []
    for _ in range(_MAX_TRIES):
        program = compile_program(path, {**symbols, **rooms, **CARE_TEXT}, crunch)
        budget = _budget(path, program, symbols)
        needed = {"program_room": budget.program_room, "working_room": budget.variables + budget.stack}
        # If two sizes lead to each other, the larger is safe.
        if needed == rooms or (needed in tried and all(needed[name] <= rooms[name] for name in rooms)):
            return program, rooms, budget
        tried.append(rooms)
        rooms = needed
    raise TalkbackError(f"{path.name}: its size keeps changing with program_room.")


def _budget(path: Path, program: Program, symbols: dict[str, int]) -> Budget:
    string_room, stack_room = program.constants.get("string_room"), program.constants.get("stack_room")
    if not (isinstance(string_room, int) and isinstance(stack_room, int)):
        raise TalkbackError(f"{path.name} must give numbers for #const string_room and #const stack_room.")
    return Budget(
        tube=bool(symbols["tube"]),
        memory_top=symbols["memory_top"],
        basic=len(program.data),
        kernel_code=symbols["kernel_end"] - symbols["kernel_start"],
        kernel_buffers=symbols["workspace_end"] - symbols["kernel_end"],
        variables=program.heap_size + string_room,
        stack=stack_room,
        max_pairs=symbols["max_pairs"],
    )
