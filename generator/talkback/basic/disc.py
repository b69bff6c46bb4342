"""Makes a disc of compiled programs and data files, and the map that leads back to their source."""

import json
import re
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from oaknut.file import parse_inf_line

from talkback.basic.compiler import Program, compile_program
from talkback.basic.lines import SourceError
from talkback.basic.listing import stored_lines
from talkback.basic.source_map import SourceMap
from talkback.host.errors import TalkbackError
from talkback.host.files import read_just_past
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc

_SOURCE_SUFFIXES = (".bas", ".basic", ".bbc", ".lst")
_BASIC_LOAD, _BASIC_EXEC = 0xFFFF1900, 0xFFFF8023  # What SAVE writes. CHAIN ignores both.
_MODEL_B_ROOM = 0x7C00 - 0x1900
_DISC_SIZE = 200 * 1024
_BOOT = "!BOOT"
_HOST_NAME = re.compile(r"(?:(?P<directory>[$A-Za-z])\.(?=[^.]*\.|[^a-z]+$))?(?P<leaf>[^.]*)")


@dataclass(frozen=True)
class Entry:
    path: Path
    file: BbcFile
    program: Program | None = None
    size_before: int = 0  # Tokenised, but not crunched.
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def holds_program(path: Path) -> bool:
    return path.suffix.lower() in _SOURCE_SUFFIXES or bool(stored_lines(read_just_past(_DISC_SIZE, path)))


def program_entry(path: Path, crunch: bool, basic: int | None, promises: Collection[str]) -> Entry:
    def placed(messages: Sequence[str]) -> tuple[str, ...]:
        """The compiler names files from the program's own folder."""
        folder = "" if path.parent == Path() else f"{path.parent.as_posix()}/"
        return tuple(message if message.startswith("/") else folder + message for message in messages)

    try:
        program = compile_program(path, crunch=crunch, basic=basic, promises=promises)
    except SourceError as error:
        raise SourceError("\n".join(placed(str(error).split("\n")))) from None
    before = program
    with suppress(SourceError):  # A line may fit only when it is crunched.
        before = compile_program(path, crunch=False, basic=basic) if crunch else program
    warnings = placed(program.warnings)
    if len(program.data) + program.heap_size > _MODEL_B_ROOM:
        warnings += (f"{path}: with its variables it needs more than a Model B's {_MODEL_B_ROOM:,} bytes",)
    file = replace(_file(path, program.data), load_address=_BASIC_LOAD, exec_address=_BASIC_EXEC)
    return Entry(path, file, program, len(before.data), warnings, placed(program.notes))


def data_entry(path: Path) -> Entry:
    data = read_just_past(_DISC_SIZE, path)
    if len(data) > _DISC_SIZE:
        raise TalkbackError(f"{path} is too big for a disc, which holds {_DISC_SIZE // 1024}K")
    return Entry(path, _file(path, data), size_before=len(data))


def make_program_disc(entries: Sequence[Entry], title: str) -> tuple[bytes, bytes]:
    """The image, which boots the first entry unless another is !BOOT, and its map."""
    named: dict[str, Entry] = {}
    for entry in entries:
        if (first := named.setdefault(entry.file.name.upper(), entry)) is not entry:
            raise TalkbackError(f"{first.path} and {entry.path} would both be {entry.file.name}. Rename one")
    files = [entry.file for entry in entries]
    if _BOOT not in named:
        files.insert(0, BbcFile(_BOOT, f'*BASIC\rCHAIN "{files[0].name}"\r'.encode()))
    image = make_disc(files, re.sub("[^A-Z0-9-]", "", title.upper())[:12])
    programs = {entry.file.name: entry.program for entry in entries if entry.program}
    contents = {
        "disc_crc32": zlib.crc32(image),
        "texts": {name: [len(each.data), zlib.crc32(each.data)] for name, each in programs.items()},
        "programs": {name: each.source_map.to_json() for name, each in programs.items()},
    }
    return image, json.dumps(contents, indent=1).encode()


def map_path(disc: Path) -> Path:
    return disc.with_suffix(".map.json")


def is_as_compiled(disc: Path) -> bool:
    with suppress(OSError, ValueError, KeyError, TypeError):
        wanted = json.loads(map_path(disc).read_bytes())["disc_crc32"]
        return bool(wanted == zlib.crc32(read_just_past(_DISC_SIZE, disc)))
    return False


def source_of_line(disc: Path, memory: bytes, line: int) -> str | None:
    """Where a line came from, if `memory`, from PAGE on, holds one of the programs compiled on to `disc`."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        contents = json.loads(map_path(disc).read_bytes())
        for name, (length, crc) in contents["texts"].items():
            if zlib.crc32(memory[:length]) == crc:
                return str(SourceMap.from_json(contents["programs"][name]).lines[line])
    return None


def _file(path: Path, data: bytes) -> BbcFile:
    """A NAME.inf beside the file gives its name and addresses on the BBC."""
    found = next(_HOST_NAME.finditer(path.name))
    leaf = re.sub(r'[^!-~]|[:*#"|]', "", found["leaf"]).upper()[:7]
    file = BbcFile(f"{found['directory'].upper()}.{leaf}" if found["directory"] else leaf, data)
    sidecars = (path.with_name(path.name + suffix) for suffix in (".inf", ".INF"))
    if sidecar := next(filter(Path.is_file, sidecars), None):
        if not (parsed := parse_inf_line(read_just_past(1000, sidecar).decode("latin-1"))):
            raise TalkbackError(f"{sidecar} should hold a name, a load address and an execution address")
        meta = parsed[1]
        file = BbcFile(meta.name or file.name, data, meta.load_address or 0, meta.exec_address or 0)
    if not file.name or file.name.endswith("."):
        raise TalkbackError(f"{path} has no letters that a name on a BBC disc can hold. Rename it")
    return replace(file, name=file.name.removeprefix("$."))
