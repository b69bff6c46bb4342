"""Traces a BASIC error back to the source of the program that made it."""

from pathlib import Path

from talkback.basic.disc import source_of_line
from talkback.emulator.errors import BasicError
from talkback.emulator.machine import Machine
from talkback.keyscript.workbench import BUILT_IMAGES, Images

_BASIC_PAGE = 0x18
_LONGEST_PROGRAM = 0x8000


def compiled_source(disc: Path, machine: Machine, line: int) -> str | None:
    """For a disc that `talkback compile` made."""
    page = machine.peek(_BASIC_PAGE)[0] << 8
    return source_of_line(disc, machine.peek(page, min(_LONGEST_PROGRAM, 0x10000 - page)), line)


def source_of_error(error: BasicError, machine: Machine, disc: Path) -> str | None:
    """From whichever map beside the disc fits the program in memory."""
    images = Images(disc.parent)
    builds = dict.fromkeys(image.build for image in BUILT_IMAGES.values())
    origins = [
        compiled_source(disc, machine, error.line),
        *(images.locate_in_part(build, machine, error.address) for build in builds),
        *(images.locate(build, machine, error.line) for build in builds if b"TALKBAK" in machine.read_disc()),
    ]
    return next(filter(None, origins), None)
