"""Where the built images are, and what their maps say about a line number."""

import json
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from talkback.basic import SourceMap
from talkback.build import write_images
from talkback.build.overlays import line_reached
from talkback.build.parts import part_starts
from talkback.character.resources import BASIC_SOURCE, SAMPLES
from talkback.emulator.errors import EmulatorError
from talkback.emulator.machine import Machine

USUAL_DIRECTORY = Path("disc_images")
_BASIC_PAGE, _BASIC_TOP = 0x18, 0x12
_MAPS = {"standard": "talkback.map.json", "tube": "talkback-tube.map.json"}
# A program is still itself after a few of its lines are edited.
_LEAST_LIKENESS = 0.8


@dataclass(frozen=True)
class BuiltImage:
    file_name: str
    build: str


BUILT_IMAGES = {
    "standard": BuiltImage("talkback.ssd", "standard"),
    "tube": BuiltImage("talkback-tube.ssd", "tube"),
    "standard-40t": BuiltImage("talkback-40t.ssd", "standard"),
    "tube-40t": BuiltImage("talkback-tube-40t.ssd", "tube"),
    "library": BuiltImage("talkback-library.ssd", "standard"),
    "stories": BuiltImage("talkback-stories.ssd", "standard"),
    "tape": BuiltImage("talkback.uef", "standard"),
}


@dataclass
class Images:
    """A directory of built images. With `needs_building`, they are built there when first wanted."""

    directory: Path
    needs_building: bool = False
    options: str = ""
    """What `talkback test` must be told, to use the same images."""

    def path(self, name: str) -> Path:
        """`name` is standard, tube, standard-40t, tube-40t, library, stories or tape."""
        return self._file(BUILT_IMAGES[name].file_name)

    def symbols(self, build: str) -> dict[str, int]:
        """The build's constants, the kernel's labels among them. `build` can also be "tape"."""
        contents = json.loads(self._file(_MAPS[BUILT_IMAGES[build].build]).read_bytes())
        return dict((contents["tape"] if build == "tape" else contents)["symbols"])

    def locate(self, build: str, machine: Machine, line: int) -> str | None:
        """The source of a line, if the program in the machine's memory is one of the build's."""
        try:
            programs = json.loads(self._file(_MAPS[build]).read_bytes())["programs"]
            maps = [SourceMap.from_json(data) for data in programs.values()]
        except (EmulatorError, ValueError, KeyError, TypeError):
            return None
        loaded = _line_numbers(machine)
        for source_map in maps:
            known = source_map.lines.keys()
            if line in known and len(loaded & known) >= _LEAST_LIKENESS * len(loaded | known):
                return str(source_map.lines[line])
        return None

    def locate_in_part(self, build: str, machine: Machine, address: int) -> str | None:
        """The source of the BASIC at this address, if a part of the build lies there. ERL cannot tell."""
        try:
            contents = json.loads(self._file(_MAPS[build]).read_bytes())
            if "tape" in contents and _is_in_memory(contents["tape"]["symbols"], machine):
                contents = contents["tape"]
            starts = part_starts(contents["symbols"], machine.peek_word(contents["symbols"]["floor"]))
            maps = {name: SourceMap.from_json(contents["programs"][name]) for name in starts}
        except (EmulatorError, ValueError, KeyError, TypeError):
            return None
        stamp = contents["symbols"]["kernel_stamp"].to_bytes(4, "little")
        for name, start in starts.items():
            for routine in maps[name].routines.values() if machine.peek(start, 4) == stamp else ():
                if routine.offset < address - start <= routine.end:
                    text = machine.peek(start + routine.offset, address - start - routine.offset)
                    return str(maps[name].lines[line_reached(text, routine, maps[name])])
        return None

    @property
    def look_stale(self) -> bool:
        disc = self.directory / BUILT_IMAGES["standard"].file_name
        sources = [path for root in (BASIC_SOURCE, SAMPLES) for path in root.rglob("[!.]*") if path.is_file()]
        return disc.is_file() and any(path.stat().st_mtime > disc.stat().st_mtime for path in sources)

    def _file(self, name: str) -> Path:
        if self.needs_building:
            write_images(self.directory)
            self.needs_building = False
        if not (path := self.directory / name).is_file():
            build = shlex.join(["talkback", "build", "--out", str(self.directory)])
            raise EmulatorError(f"{path} is missing. Run `{build}`")
        return path


@contextmanager
def find_images(chosen: Path | None = None) -> Iterator[Images]:
    """The chosen directory; or ./disc_images if it has been built; or else a temporary build."""
    if chosen is not None:
        yield Images(chosen, options=shlex.join(["--images", str(chosen)]))
    elif (USUAL_DIRECTORY / BUILT_IMAGES["standard"].file_name).is_file():
        yield Images(USUAL_DIRECTORY)
    else:
        with temporary_images() as images:
            yield images


@contextmanager
def temporary_images() -> Iterator[Images]:
    with tempfile.TemporaryDirectory(prefix="talkback-") as directory:
        yield Images(Path(directory), needs_building=True, options="--fresh")


def _is_in_memory(symbols: dict[str, int], machine: Machine) -> bool:
    return machine.peek(symbols["kernel_start"], 4) == symbols["kernel_stamp"].to_bytes(4, "little")


def _line_numbers(machine: Machine) -> set[int]:
    page = machine.peek(_BASIC_PAGE)[0] << 8
    program = machine.peek(page, max(0, machine.peek_word(_BASIC_TOP) - page))
    numbers, at = set(), 0
    while at + 3 < len(program) and program[at] == 13 and program[at + 1] < 0x80 and program[at + 3]:
        numbers.add(program[at + 1] << 8 | program[at + 2])
        at += program[at + 3]
    return numbers
