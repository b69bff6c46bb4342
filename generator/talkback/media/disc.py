"""Making, reading and changing DFS disc images."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from oaknut.dfs import DFS
from oaknut.discimage import DiscFormat
from oaknut.file import BootOption

from talkback.host.errors import TalkbackError
from talkback.host.files import read_just_past
from talkback.media.bbc_file import BbcFile
from talkback.media.sides import (
    ACORN_CATALOGUE,
    BOOT_OPTION_AND_SIZE,
    CATALOGUE_SECTORS,
    MAX_IMAGE_SIZE,
    SECTOR_SIZE,
    SECTORS_PER_TRACK,
    Side,
    find_sides,
    in_a_row,
)
from talkback.media.volume import MAX_FILES, Entry, Volume, sectors_for

# DFS would store spaces, wildcards and quotes, but no command could then name the file.
_FILE_NAME = re.compile(r'(?:[$A-Za-z]\.)?(?:(?![.:*#"|])[!-~]){1,7}')
_TITLE = re.compile("[ -~]{0,12}")
BOOT_OPTIONS = ("none", "load", "run", "exec")  # In the order of *OPT 4's numbers.


class DiscFullError(TalkbackError):
    """Gives the cause, for the caller to add the way out."""


def make_disc(files: Iterable[BbcFile], title: str, tracks: int = 80, bootable: bool = True) -> bytes:
    """A full-length .ssd with the files in the order given. SHIFT+BREAK on a bootable one EXECs !BOOT."""
    sectors = tracks * SECTORS_PER_TRACK
    image = bytearray(sectors * SECTOR_SIZE)
    image[BOOT_OPTION_AND_SIZE] = sectors.to_bytes(2)
    blank = DFS.from_buffer(memoryview(image), DiscFormat(in_a_row(sectors), ACORN_CATALOGUE))
    blank.title, blank.boot_option = title, BootOption.EXEC if bootable else BootOption.OFF
    return add_files(bytes(image), files, source=f"the {tracks}-track disc")


def relabel(image: bytes, title: str | None, boot_option: str, source: str = "the disc") -> bytes:
    """A copy of the image with this boot option on its first side, and this title unless it is None."""
    if title is not None and not _TITLE.fullmatch(title):
        raise TalkbackError(f"{title!r} is not a disc title: up to 12 plain letters, digits, signs or spaces")
    volume = _for_writing(image, source, 0)
    volume.relabel(title, BOOT_OPTIONS.index(boot_option))
    return volume.image


def boot_option_of(image: bytes, source: str = "the disc") -> str:
    return BOOT_OPTIONS[Volume(image, find_sides(image, source)[0]).boot_option]


def check_name(name: str) -> str:
    if not _FILE_NAME.fullmatch(name):
        raise TalkbackError(f"{name!r} is not a DFS file name: up to 7 characters, no spaces or wildcards")
    return name


def read_image(path: Path) -> bytes:
    """An oversized file is cut short, for read_disc to refuse."""
    return read_just_past(MAX_IMAGE_SIZE, path)


def read_disc(
    image: bytes, source: str = "the disc", on_damage: Callable[[str, str], None] | None = None
) -> list[BbcFile]:
    """The files on every side, in the order in which they lie. Control codes in names read as `?`.

    `source` names the image in errors, and if it ends in .dsd the image is taken as double-sided.
    A file that cannot be read is an error, unless `on_damage` is there to take its name and the message.
    """
    files = []
    for side in find_sides(image, source):
        volume = Volume(image, side)
        entries = volume.entries
        for entry in sorted(entries, key=lambda entry: (entry.start_sector, entry.length)):
            name = _name(entry, side)
            if fault := _fault(entry, entries, side, len(image)):
                message = f"{source} is damaged: {name} {fault}"
                if on_damage is None:
                    raise TalkbackError(message)
                on_damage(name, message)
            else:
                files.append(
                    BbcFile(name, volume.read(entry), entry.load_address, entry.exec_address, entry.locked)
                )
    return files


def add_files(
    image: bytes, files: Iterable[BbcFile], replace: bool = False, source: str = "the disc"
) -> bytes:
    """A full-length copy of the image with these files on its first side. Locked files are never replaced."""
    volume = _for_writing(image, source, 0)
    for file in files:
        _write(volume, file, replace, source)
    return volume.image


def remove_files(image: bytes, names: Iterable[str], source: str = "the disc") -> bytes:
    """A copy of the image without these files, locked or not. They are named as read_disc names them."""
    for name in names:
        volume = _for_writing(image, source, -1 if name.startswith(":") else 0)
        if (entry := _find(volume, name)) is None:
            raise TalkbackError(f"{source} has no file called {name}")
        try:
            volume.delete(entry)
        except (OSError, ValueError):
            raise TalkbackError(f"{source}: {name} cannot be removed, as it is not a DFS file name") from None
        image = volume.image
    return image


def _for_writing(image: bytes, source: str, side_index: int) -> Volume:
    read_disc(image, source)  # Writing to a damaged disc could destroy what is left of it.
    volume = Volume(image, find_sides(image, source)[side_index])
    if volume.side.catalogue != ACORN_CATALOGUE:
        # oaknut does not keep this kind of catalogue in the order that the BBC expects.
        raise TalkbackError(f"{source} has a Watford 62-file catalogue, which can be read but not changed")
    names = [_name(entry, volume.side).upper() for entry in volume.entries]
    if len(set(names)) < len(names):
        raise TalkbackError(f"{source} is damaged: two of its files have the same name")
    return volume


def _find(volume: Volume, name: str) -> Entry | None:
    wanted = name.upper().removeprefix("$.")
    return next((entry for entry in volume.entries if _name(entry, volume.side).upper() == wanted), None)


def _write(volume: Volume, file: BbcFile, replace: bool, source: str) -> None:
    check_name(file.name)
    if old := _find(volume, file.name):
        if old.locked:
            raise TalkbackError(f"{source}: {file.name} is locked, so it cannot be replaced")
        if not replace:
            raise TalkbackError(f"{source} already has a file called {file.name}")
        volume.delete(old)
    if len(volume.entries) >= MAX_FILES:
        raise DiscFullError(
            f"{source}: no room for {file.name}, as the catalogue is full ({MAX_FILES} files)"
        )
    if max(1, sectors_for(len(file.data))) > volume.free_sectors:
        raise DiscFullError(
            f"{source}: no room for {file.name}, which has {len(file.data):,} bytes, "
            f"as only {volume.free_sectors * SECTOR_SIZE:,} are free"
        )
    volume.write(file.name if "." in file.name else f"$.{file.name}", file)


def _name(entry: Entry, side: Side) -> str:
    stored = entry.path.removeprefix("$.").encode("acorn")  # oaknut-codecs provides this.
    # DFS ignores the top bit of each letter.
    plain = bytes(byte & 0x7F for byte in stored).rstrip(b" \0").decode("acorn")
    name = "".join(letter if letter.isprintable() else "?" for letter in plain) or "?"
    return f":{side.drive}.{name}" if side.drive else name


def _fault(entry: Entry, entries: list[Entry], side: Side, image_length: int) -> str | None:
    if entry.length == 0:
        return None
    first, end = entry.start_sector, entry.start_sector + entry.sectors_required
    if first < CATALOGUE_SECTORS or end > side.sectors:
        return "lies outside the disc's file space"
    if side.offset(first * SECTOR_SIZE + entry.length - 1) >= image_length:
        return "runs past the end of the image, which has been cut short"
    for other in entries:
        if other is not entry and other.length and first <= other.start_sector < end:
            return f"overlaps {_name(other, side)}"
    return None
