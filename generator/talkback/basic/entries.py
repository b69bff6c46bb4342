"""Turns the files given to `talkback compile` into files for the BBC, with their names and addresses."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from oaknut.file import parse_inf_line

from talkback.basic.compiler import Program, compile_program
from talkback.basic.lines import SourceError
from talkback.basic.listing import stored_lines
from talkback.host.errors import TalkbackError
from talkback.host.files import read_just_past
from talkback.media.bbc_file import BbcFile

DISC_SIZE = 200 * 1024
SOURCE_SUFFIXES = (".bas", ".basic", ".bbc", ".lst")
_BASIC_LOAD, _BASIC_EXEC = 0xFFFF1900, 0xFFFF8023  # What SAVE writes. CHAIN ignores both.
_MODEL_B_ROOM = 0x7C00 - 0x1900
_HOST_NAME = re.compile(r"(?:(?P<directory>[$A-Za-z])\.(?=[^.]*\.|[^a-z]+$))?(?P<leaf>[^.]*)")


@dataclass(frozen=True)
class Entry:
    path: Path
    file: BbcFile
    program: Program | None = None
    size_before: int = 0  # Tokenised, but not crunched.
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def holds_program(path: Path, data: bytes) -> bool:
    return path.suffix.lower() in SOURCE_SUFFIXES or bool(stored_lines(data))


def program_entry(
    path: Path, data: bytes, crunch: bool, basic: int | None, promises: Collection[str]
) -> Entry:
    def placed(messages: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            message if message.startswith("/") else folder_of(path) + message for message in messages
        )

    try:
        program = compile_program(path, crunch=crunch, basic=basic, promises=promises, contents=data)
    except SourceError as error:
        raise type(error)("\n".join(placed(str(error).split("\n")))) from None
    before = program
    with suppress(SourceError):  # A line may fit only when it is crunched.
        before = compile_program(path, crunch=False, basic=basic, contents=data) if crunch else program
    warnings = placed(program.warnings)
    if len(program.data) + program.heap_size > _MODEL_B_ROOM:
        warnings += (f"{path}: with its variables it needs more than a Model B's {_MODEL_B_ROOM:,} bytes",)
    file = replace(_file(path, program.data), load_address=_BASIC_LOAD, exec_address=_BASIC_EXEC)
    return Entry(path, file, program, len(before.data), warnings, placed(program.notes))


def data_entry(path: Path, data: bytes) -> Entry:
    if len(data) > DISC_SIZE:
        raise TalkbackError(f"{path} is too big for a disc, which holds {DISC_SIZE // 1024}K")
    return Entry(path, _file(path, data), size_before=len(data))


def folder_of(path: Path) -> str:
    """To go before the compiler's places, which are named from the program's own folder."""
    return "" if path.parent == Path() else f"{path.parent.as_posix()}/"


def host_stem(path: Path) -> str:
    """The name that its author would call it by, such as W.POEM for w.poem.bas."""
    return next(_HOST_NAME.finditer(path.name))[0].upper().removeprefix("$.")


def bbc_name(path: Path) -> str:
    directory, dot, leaf = host_stem(path).rpartition(".")
    if not (leaf := re.sub(r'[^!-~]|[:*#"|]', "", leaf)[:7]):
        raise TalkbackError(f"{path} has no letters that a name on a BBC disc can hold. Rename it")
    return directory + dot + leaf


def _file(path: Path, data: bytes) -> BbcFile:
    """A NAME.inf beside the file gives its name and addresses on the BBC."""
    sidecars = (path.with_name(path.name + suffix) for suffix in (".inf", ".INF"))
    if not (sidecar := next(filter(Path.is_file, sidecars), None)):
        return BbcFile(bbc_name(path), data)
    if not (parsed := parse_inf_line(read_just_past(1000, sidecar).decode("latin-1"))):
        raise TalkbackError(f"{sidecar} should hold a name, a load address and an execution address")
    meta = parsed[1]
    name = (meta.name or bbc_name(path)).removeprefix("$.")
    return BbcFile(name, data, meta.load_address or 0, meta.exec_address or 0)
