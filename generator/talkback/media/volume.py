"""One side of a disc, read and changed by oaknut, with its catalogue then put as DFS itself keeps it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from oaknut.dfs import DFS
from oaknut.discimage import DiscFormat
from oaknut.file import Access

from talkback.media.bbc_file import BbcFile
from talkback.media.sides import BOOT_OPTION_AND_SIZE, CATALOGUE_SECTORS, SECTOR_SIZE, Side, in_a_row

MAX_FILES = 31

# A file has a slot in each of the catalogue's two sectors: its name, then its numbers. Slot 0 is the disc's.
_SLOT = 8
_TITLE = (slice(0, 8), slice(SECTOR_SIZE, SECTOR_SIZE + 4))
_CYCLE = SECTOR_SIZE + 4


class Entry(Protocol):
    """What oaknut knows of a file."""

    path: str
    load_address: int
    exec_address: int
    length: int
    locked: bool
    start_sector: int
    sectors_required: int


def sectors_for(length: int) -> int:
    return -(-length // SECTOR_SIZE)


class Volume:
    def __init__(self, image: bytes, side: Side) -> None:
        self.side, self._image, self._bytes = side, image, side.take_from(image)
        self._dfs = DFS.from_buffer(
            memoryview(self._bytes), DiscFormat(in_a_row(side.sectors), side.catalogue)
        )

    @property
    def image(self) -> bytes:
        """The whole image, at full length, with this side as it now is."""
        return self.side.put_into(self._image, self._bytes)

    @property
    def entries(self) -> list[Entry]:
        return list(self._dfs.files)

    @property
    def label(self) -> list[bytearray]:
        """The title, the boot option and the size."""
        return [self._bytes[part] for part in (*_TITLE, BOOT_OPTION_AND_SIZE)]

    @property
    def free_sectors(self) -> int:
        return int(self._dfs.free_sectors)

    @property
    def boot_option(self) -> int:
        return int(self._dfs.boot_option)

    def relabel(self, title: str | None, boot_option: int) -> None:
        if title is not None:
            self._dfs.title = title
        if boot_option != self.boot_option:
            self._dfs.boot_option = boot_option

    def read(self, entry: Entry) -> bytes:
        start = entry.start_sector * SECTOR_SIZE
        return bytes(self._bytes[start : start + entry.length])

    def write(self, path: str, file: BbcFile) -> None:
        """There must be enough free sectors. If they are scattered, the files are moved together."""
        with self._change():
            try:
                self._write(path, file)
            except OSError:
                self._arrange(close_gaps=True)
                self._write(path, file)

    def delete(self, entry: Entry) -> None:
        with self._change():
            self._dfs.path(entry.path).unlock()
            self._dfs.path(entry.path).unlink()

    def _write(self, path: str, file: BbcFile) -> None:
        self._dfs.path(path).write_bytes(
            file.data,
            load_address=file.load_address,
            exec_address=file.exec_address,
            access=Access.L if file.locked else None,
        )

    @contextmanager
    def _change(self) -> Iterator[None]:
        """oaknut pads the title with spaces, and counts cycles in binary where DFS counts in BCD."""
        title, (tens, units) = [self._bytes[part] for part in _TITLE], divmod(self._bytes[_CYCLE], 16)
        yield
        self._arrange()
        for part, letters in zip(_TITLE, title, strict=True):
            self._bytes[part] = letters
        self._bytes[_CYCLE] = int(str((tens * 10 + units + 1) % 100), 16)

    def _arrange(self, close_gaps: bool = False) -> None:
        """DFS takes all between one slot's file and the next to be free, so the order must be exact.

        An empty file has a start sector too. It must lie below a file that shares it, and never inside one.
        """
        catalogue = bytes(self._bytes[: CATALOGUE_SECTORS * SECTOR_SIZE])
        slots = sorted(enumerate(self.entries, 1), key=lambda slot: (slot[1].start_sector, slot[1].length))
        end = CATALOGUE_SECTORS
        for new, (old, entry) in zip(range(len(slots), 0, -1), slots, strict=True):
            start = end if close_gaps else max(end, entry.start_sector)
            end = start + entry.sectors_required
            self._bytes[start * SECTOR_SIZE : start * SECTOR_SIZE + entry.length] = self.read(entry)
            for sector in (0, SECTOR_SIZE):
                to, at = sector + new * _SLOT, sector + old * _SLOT
                self._bytes[to : to + _SLOT] = catalogue[at : at + _SLOT]
            # The start sector is the last ten bits of the slot.
            self._bytes[to + 6] = self._bytes[to + 6] & ~3 | start >> 8
            self._bytes[to + 7] = start & 0xFF
