"""SIMPLE: the plain rules in BASIC alone, with its comments and names kept for a child to LIST."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from talkback.basic import compile_program
from talkback.build.files import basic_file
from talkback.build.symbols import base_symbols
from talkback.character.resources import BASIC_SOURCE
from talkback.media.bbc_file import BbcFile

_SOURCES = ("dialogue.bas", "reply.bas", "reading.bas")
_LINE_STEP = 10


def simple_program() -> BbcFile:
    with TemporaryDirectory() as folder:
        path = Path(folder, "simple.bas")
        path.write_text(simple_listing(), encoding="utf-8")
        return basic_file("SIMPLE", compile_program(path, crunch=False).data)


def simple_listing() -> str:
    """The limits become ordinary variables, so that LIST shows their names and not bare numbers."""
    program = "".join(_source(f"simple/{name}") for name in _SOURCES)
    words = set(re.findall(r"[\w%$]+", program))
    constants = [f"  {name}={value}" for name, value in base_symbols("standard").items() if name in words]
    swaps = _source("swaps.bas").partition("#keep\n")[2].partition("#endkeep")[0]
    lines = [
        *program.splitlines(),
        "REM Limits, and places in a file.",
        "DEF PROCconstants",
        *constants,
        "ENDPROC",
        *swaps.splitlines(),
        "DATA *",
    ]
    return "".join(f"{_LINE_STEP * number} {line}\n" for number, line in enumerate(filter(None, lines), 1))


def _source(name: str) -> str:
    return (BASIC_SOURCE / name).read_text(encoding="utf-8")
