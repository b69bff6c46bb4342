"""Making, reading and adding to DFS disc images."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from oaknut.dfs.acorn_dfs_catalogue import AcornDFSCatalogue
from oaknut.dfs.catalogue import FileEntry
from oaknut.dfs.catalogued_surface import CataloguedSurface
from oaknut.file import BootOption

from talkback.host.errors import TalkbackError
from talkback.host.files import read_just_past
from talkback.media.bbc_file import BbcFile
from talkback.media.sides import CATALOGUE_SECTORS, MAX_IMAGE_SIZE, SECTOR_SIZE, TRACK_SIZE, Side, find_sides

# DFS would store spaces, wildcards and quotes, but no command could then name the file.
_FILE_NAME = re.compile(r'(?:(?P<directory>[$A-Za-z])\.)?(?P<leaf>(?:(?![.:*#"|])[!-~]){1,7})')


def make_disc(files: Iterable[BbcFile], title: str, tracks: int = 80, bootable: bool = True) -> bytes:
    """A full-length .ssd with the files in the order given. SHIFT+BREAK on a bootable one EXECs !BOOT."""
    side = Side(drive=0, start=0, stride=TRACK_SIZE, tracks=tracks)
    image = bytearray(side.full_length)
    side.catalogue.validate_title(title)
    boot_option = BootOption.EXEC if bootable else BootOption.OFF
    side.catalogue.initialise(side.surface(image), side.sectors, title, boot_option)
    return add_files(bytes(image), files, source=f"the {tracks}-track disc")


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
        whole = bytearray(image.ljust(side.full_length, b"\0"))
        surface = side.surface(whole)
        entries = side.open(whole).list_files()
        for entry in sorted(entries, key=lambda entry: (entry.start_sector, entry.length)):
            name = _name(entry, side.drive)
            if fault := _fault(entry, entries, side, len(image)):
                message = f"{source} is damaged: {name} {fault}"
                if on_damage is None:
                    raise TalkbackError(message)
                on_damage(name, message)
                continue
            data = surface.sector_range(entry.start_sector, entry.sectors_required) if entry.length else b""
            files.append(
                BbcFile(
                    name, bytes(data[: entry.length]), entry.load_address, entry.exec_address, entry.locked
                )
            )
    return files


def add_files(
    image: bytes, files: Iterable[BbcFile], replace: bool = False, source: str = "the disc"
) -> bytes:
    """A full-length copy of the image with these files on its first side. Locked files are never replaced."""
    read_disc(image, source)  # Writing to a damaged disc could destroy what is left of it.
    side = find_sides(image, source)[0]
    if side.catalogue is not AcornDFSCatalogue:
        # oaknut does not keep this kind of catalogue in the order that the BBC expects.
        raise TalkbackError(f"{source} has a Watford 62-file catalogue, which can be read but not added to")
    result = bytearray(image.ljust(side.full_length, b"\0"))
    disc = side.open(result)
    names = [_name(entry, side.drive).upper() for entry in disc.list_files()]
    if len(set(names)) < len(names):
        raise TalkbackError(f"{source} is damaged: two of its files have the same name")
    for file in files:
        _write(disc, file, replace, source)
    return bytes(result)


def _write(disc: CataloguedSurface, file: BbcFile, replace: bool, source: str) -> None:
    name = _FILE_NAME.fullmatch(file.name)
    if name is None:
        raise TalkbackError(
            f"{file.name!r} is not a DFS file name: up to 7 characters, no spaces or wildcards"
        )
    directory = name["directory"] or "$"
    old = disc.find_file(f"{directory}.{name['leaf']}")
    if old and old.locked:
        raise TalkbackError(f"{source}: {file.name} is locked, so it cannot be replaced")
    if old and not replace:
        raise TalkbackError(f"{source} already has a file called {file.name}")
    if not old and len(disc.list_files()) >= disc.catalogue.max_files:
        raise TalkbackError(
            f"{source}: no room for {file.name}, as the catalogue is full ({disc.catalogue.max_files} files)"
        )
    try:
        disc.write_file(name["leaf"], directory, file.data, file.load_address, file.exec_address, file.locked)
    except OSError as error:
        raise TalkbackError(
            f"{source}: no room for {file.name} ({len(file.data)} bytes). Delete a file, or *COMPACT the disc"
        ) from error


def _name(entry: FileEntry, drive: int) -> str:
    stored = f"{entry.directory}.{entry.filename}".removeprefix("$.").encode("acorn")
    # DFS ignores the top bit of each letter.
    plain = bytes(byte & 0x7F for byte in stored).rstrip(b" \0").decode("acorn")
    name = "".join(letter if letter.isprintable() else "?" for letter in plain) or "?"
    return f":{drive}.{name}" if drive else name


def _fault(entry: FileEntry, entries: list[FileEntry], side: Side, image_length: int) -> str | None:
    if entry.length == 0:
        return None
    first, end = entry.start_sector, entry.start_sector + entry.sectors_required
    if first < CATALOGUE_SECTORS or end > side.sectors:
        return "lies outside the disc's file space"
    if side.offset(first * SECTOR_SIZE + entry.length - 1) >= image_length:
        return "runs past the end of the image, which has been cut short"
    for other in entries:
        if other is not entry and other.length and first <= other.start_sector < end:
            return f"overlaps {_name(other, side.drive)}"
    return None
