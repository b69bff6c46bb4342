"""Steps that say what should be so."""

from collections.abc import Sequence
from pathlib import Path

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.character.model import Character
from talkback.emulator.screen import Cell, Screen
from talkback.host.errors import TalkbackError
from talkback.keyscript.media_steps import character_from, character_in, file_on_disc, files_on_disc
from talkback.keyscript.session import CheckError, Seen, Session
from talkback.keyscript.verbs import verb

# A page that is still being drawn gets this long to finish.
_SETTLE_SECONDS = 2


@verb("expect screen", block="expected")
def _whole_screen(session: Session, block: tuple[str, ...]) -> Seen:
    session.machine.try_wait_for_input(_SETTLE_SECONDS)
    return _compare("screen", block, _screen(session).lines)


@verb("expect text TEXT")
def _text(session: Session, text: str) -> None:
    _find(session, text)


@verb("expect no text TEXT")
def _no_text(session: Session, text: str) -> None:
    session.require(text not in _screen(session), f'"{text}" is on the screen')


@verb("expect colour COLOUR TEXT")
def _colour(session: Session, colour: str, text: str) -> None:
    colours = {cell.colour for cell in _find(session, text)}
    session.require(colours == {colour}, f'"{text}" is {" and ".join(sorted(colours))}, not {colour}')


@verb("expect double height TEXT")
def _double_height(session: Session, text: str) -> None:
    _find(session, text)
    halves = [place for place in _screen(session).find(text) if all(cell.double_height for cell in place)]
    session.require(len(halves) >= 2, f'"{text}" does not have both halves in double height')


@verb("expect cursor on|off")
def _cursor(session: Session, visible: bool) -> None:
    session.require(_screen(session).cursor_visible == visible, f"The cursor is {_state(not visible)}")


@verb("expect cursor at N N")
def _cursor_at(session: Session, column: int, row: int) -> None:
    cursor = _screen(session).cursor
    session.require(cursor == (column, row), f"The cursor is at {cursor[0]} {cursor[1]}")


@verb("expect caps lock on|off")
def _caps_lock(session: Session, lit: bool) -> None:
    session.require(session.machine.caps_lock == lit, f"CAPS LOCK is {_state(not lit)}")


@verb("expect beeps N")
def _beeps(session: Session, count: int) -> None:
    heard = session.machine.beeps - session.beeps_checked
    session.beeps_checked += heard
    session.require(heard == count, f"The number of beeps was {heard}, not {count}")


@verb("expect pause")
@verb("expect pause N")
def _pause(session: Session, centiseconds: int | None = None) -> None:
    pause = session.machine.wait_for_input().pause
    session.require(pause is not None, "The machine is not in a pause: it is waiting for a key")
    session.require(centiseconds in (None, pause), f"The pause is {pause} centiseconds, not {centiseconds}")


@verb("expect printout", block="expected")
def _printout(session: Session, block: tuple[str, ...]) -> Seen:
    fresh = session.machine.printout[session.printout_checked :]
    session.printout_checked += len(fresh)
    return _compare("printout", block, fresh.split("\n"))


@verb("expect printed TEXT")
def _printed(session: Session, text: str) -> None:
    printout = session.machine.printout
    session.require(text in printout, f'"{text}" has not been printed. The printout is:\n{printout}')


@verb("expect file NAME")
def _file(session: Session, name: str) -> None:
    file_on_disc(session, name)


@verb("expect no file NAME")
def _no_file(session: Session, name: str) -> None:
    session.require(name.upper() not in files_on_disc(session), f"The disc has a file called {name}")


@verb("expect disc unchanged")
def _disc_unchanged(session: Session) -> None:
    session.require(session.machine.read_disc() == session.disc_as_given, "The disc has been changed")


@verb("expect character NAME", block="expected")
def _character(session: Session, name: str, block: tuple[str, ...]) -> Seen:
    saved = _saved(session, name)
    try:
        matches = character_from(block) == saved
    except TalkbackError:
        matches = False
    return Seen("character", tuple(to_toml(saved).splitlines()), matches)


@verb("expect character NAME is FILE")
def _character_is(session: Session, name: str, path: Path) -> None:
    saved, wanted = _saved(session, name), character_in(path)
    if saved != wanted:
        raise CheckError(f"{name} differs from {path.name}", to_toml(wanted), to_toml(saved))


def _saved(session: Session, name: str) -> Character:
    return bbc_form.decode(file_on_disc(session, name).data, name)


def _screen(session: Session) -> Screen:
    screen = session.machine.screen
    session.require(screen.is_mode_7 or screen.bitmap, "The screen is in no mode that can be read")
    return screen


def _find(session: Session, text: str) -> list[Cell]:
    places = _screen(session).find(text)
    session.require(places, f'"{text}" is not on the screen')
    return [cell for place in places for cell in place]


def _compare(what: str, expected: Sequence[str], actual: Sequence[str]) -> Seen:
    return Seen(what, _trimmed(actual), _trimmed(expected) == _trimmed(actual))


def _trimmed(lines: Sequence[str]) -> tuple[str, ...]:
    return tuple("\n".join(line.rstrip() for line in lines).rstrip().splitlines())


def _state(is_on: bool) -> str:
    return "on" if is_on else "off"
