"""Steps that change the disc or the tape. They work on the machine's copy, never on a file."""

from dataclasses import replace
from pathlib import Path

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import from_toml, read_toml
from talkback.character.model import Character
from talkback.character.resources import SAMPLES
from talkback.emulator.adfs import copy_to_adfs
from talkback.emulator.devices import Image
from talkback.keyscript.runs import ADFS, NOTHING, Medium
from talkback.keyscript.session import CheckError, Session
from talkback.keyscript.verbs import verb
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc, read_image
from talkback.media.tape import UEF_HEADER, make_uef

# Long enough to play the whole of the built tape.
_TAPE_LIMIT = 1500.0


@verb("insert MEDIUM")
def insert(session: Session, medium: Medium) -> None:
    machine = session.machine
    image = _image_of(session, medium)
    if medium.name == NOTHING:
        machine.eject_disc()
    elif medium.is_tape:
        machine.insert_tape(image)
        machine.limit = max(machine.limit, _TAPE_LIMIT)
    else:
        machine.insert_disc(image or make_disc([], "BLANK", bootable=False))
        session.disc_as_given = machine.read_disc()
    session.medium = medium
    session.build = medium.build or session.build


@verb("write protect on|off")
def _protect(session: Session, protected: bool) -> None:
    session.machine.protect_disc(protected)


@verb("rewind")
def _rewind(session: Session) -> None:
    session.machine.rewind_tape()


@verb("record")
def _record(session: Session) -> None:
    session.machine.record_tape()


@verb("add FILE")
@verb("add FILE as NAME")
def _add(session: Session, path: Path, name: str | None = None) -> None:
    if path.suffix.lower() == ".toml":
        character = character_in(path)
        _put(session, BbcFile(name or character.name, bbc_form.encode(character)))
    else:
        _put(session, BbcFile(name or path.name, read_image(path)))


@verb("add character", block="given")
def _add_character(session: Session, lines: tuple[str, ...]) -> None:
    character = character_from(lines)
    _put(session, BbcFile(character.name, bbc_form.encode(character)))


@verb("add text NAME", block="given")
def _add_text(session: Session, name: str, lines: tuple[str, ...]) -> None:
    text = "".join(line + "\r" for line in lines).replace("£", "`")
    session.require(text.isascii(), "The text has a character that the BBC lacks")
    _put(session, BbcFile(name, text.encode()))


@verb("add bytes NAME HEX")
@verb("add zeros NAME N")
def _add_bytes(session: Session, name: str, contents: bytes | int) -> None:
    _put(session, BbcFile(name, bytes(contents)))


@verb("damage NAME at N")
def _damage(session: Session, name: str, offset: int) -> None:
    file = file_on_disc(session, name)
    session.require(offset < len(file.data), f"{name} has only {len(file.data)} bytes")
    data = bytearray(file.data)
    data[offset] ^= 1
    _put(session, replace(file, data=bytes(data)))


@verb("cut NAME to N")
def _cut(session: Session, name: str, length: int) -> None:
    file = file_on_disc(session, name)
    session.require(length < len(file.data), f"{name} has only {len(file.data)} bytes")
    _put(session, replace(file, data=file.data[:length]))


@verb("lock NAME")
def _lock(session: Session, name: str) -> None:
    _put(session, replace(file_on_disc(session, name), locked=True))


def character_in(path: Path) -> Character:
    """A file that is not beside the script may be one of the samples."""
    sample = SAMPLES / path.name
    return read_toml(sample if sample.is_file() and not path.exists() else path)


def character_from(lines: tuple[str, ...]) -> Character:
    return from_toml("\n".join(lines), "the block")


def files_on_disc(session: Session) -> dict[str, BbcFile]:
    return {file.name.upper(): file for file in read_disc(session.machine.read_disc())}


def file_on_disc(session: Session, name: str) -> BbcFile:
    files = files_on_disc(session)
    if name.upper() not in files:
        raise CheckError(f"The disc has no file called {name}. It has: {' '.join(files) or 'nothing'}")
    return files[name.upper()]


def _image_of(session: Session, medium: Medium) -> Image | None:
    """None for a blank."""
    if medium.image is None:
        return medium.path
    built = session.images.path(medium.image)
    return copy_to_adfs(built.read_bytes()) if medium.name == ADFS else built


def _put(session: Session, file: BbcFile) -> None:
    machine = session.machine
    if session.medium.is_tape:
        machine.insert_tape(machine.read_tape() + make_uef([file]).removeprefix(UEF_HEADER))
    else:
        session.disc_as_given = add_files(machine.read_disc(), [file], replace=True)
        machine.insert_disc(session.disc_as_given, protected=machine.disc_protected)
