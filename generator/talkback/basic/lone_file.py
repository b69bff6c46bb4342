"""A tokenised program as a file on the host, with a .inf beside it for its name and addresses."""

import zlib
from pathlib import Path

from oaknut.file import format_trad_inf_line

from talkback.basic.entries import DISC_SIZE
from talkback.basic.listing import stored_lines
from talkback.host.errors import TalkbackError
from talkback.host.files import read_just_past
from talkback.media.bbc_file import BbcFile


def inf_path(path: Path) -> Path:
    return path.with_name(path.name + ".inf")


def inf_text(file: BbcFile) -> bytes:
    name = file.name if "." in file.name else f"$.{file.name}"
    line = format_trad_inf_line(name, file.load_address, file.exec_address, len(file.data))
    return f"{line} {_checksum(file.data)}\n".encode()


def holds_other_work(path: Path) -> bool:
    """Whether the file is a program that compile did not write. Any other kind of file is an error."""
    if not path.is_file() or not (data := read_just_past(DISC_SIZE, path)):
        return False
    if not stored_lines(data):
        raise TalkbackError(
            f"{path} is not a tokenised program, so it is left as it is. A disc's name should end in .ssd"
        )
    inf = inf_path(path)
    return not (inf.is_file() and _checksum(data).encode() in read_just_past(1000, inf))


def _checksum(data: bytes) -> str:
    return f"CRC32={zlib.crc32(data):08X}"
