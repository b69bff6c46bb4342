"""What is heard on an Acorn cassette at 1200 baud, whichever way it is stored.

A file is cut into blocks of up to 256 bytes, with carrier tone before each. A block is a sync byte,
a header and the data, the last two each followed by a CRC.
"""

import re
import struct
from binascii import crc_hqx
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile

BAUD = 1200
CARRIER_HZ = 2 * BAUD

_BLOCK_SIZE = 256
_SYNC = b"*"
_LAST_BLOCK = 0x80
_EMPTY_BLOCK = 0x40
_FILE_NAME = re.compile(r"[!#-~]{1,10}")


@dataclass(frozen=True)
class Tone:
    seconds: float

    @property
    def cycles(self) -> int:
        return round(self.seconds * CARRIER_HZ)


@dataclass(frozen=True)
class Silence:
    seconds: float


Sound = Tone | Silence | bytes

_LEADER = Tone(5.1)
_TRAILER = Tone(1.0)
_BETWEEN_FILES = Silence(2.0)
_BETWEEN_LOADED_BLOCKS = Tone(0.9)
# While BASIC takes a block with BGET, nothing listens to the tape. This is time for it to finish
# if the recorder runs on, and for the motor to stop and start again if it does not.
_BETWEEN_DATA_BLOCKS = Tone(2.5)


def record(files: Iterable[BbcFile]) -> Iterator[Sound]:
    """The sounds in order. A file with no load address is taken to be data, to be read with BGET."""
    for file in files:
        between = _BETWEEN_LOADED_BLOCKS if file.load_address else _BETWEEN_DATA_BLOCKS
        yield _BETWEEN_FILES
        for number, block in enumerate(_blocks(file)):
            yield between if number else _LEADER
            yield block
        yield _TRAILER


def _blocks(file: BbcFile) -> Iterator[bytes]:
    if not _FILE_NAME.fullmatch(file.name):
        raise TalkbackError(
            f"{file.name!r} is not a tape file name: up to 10 characters, no spaces or quotes"
        )
    for number, start in enumerate(range(0, len(file.data) or 1, _BLOCK_SIZE)):
        data = file.data[start : start + _BLOCK_SIZE]
        # `locked` is left out: on tape it means *RUN only, and CHAIN would be refused.
        flags = (_LAST_BLOCK if start + _BLOCK_SIZE >= len(file.data) else 0) | (0 if data else _EMPTY_BLOCK)
        fields = struct.pack("<xIIHHB4x", file.load_address, file.exec_address, number, len(data), flags)
        yield _SYNC + _with_crc(file.name.encode("ascii") + fields) + (_with_crc(data) if data else b"")


def _with_crc(data: bytes) -> bytes:
    return data + crc_hqx(data, 0).to_bytes(2, "big")
