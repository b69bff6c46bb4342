"""`talkback extract`: turn a character on a disc back into text."""

import re
import sys
from pathlib import Path

import click

from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import to_toml
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import read_disc, read_image

_DFS_PATH = re.compile(r"(?::(?P<drive>\d)\.)?(?:(?P<directory>.)\.)?(?P<leaf>.*)", re.DOTALL)


@click.command("extract")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("name")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Write to FILE, replacing what it holds.",
)
def command(disc: Path, name: str, out: Path | None) -> None:
    """Write out a character from a disc image as TOML.

    DISC is an .ssd or .dsd. NAME may be in either case, and is looked for in every directory and on
    both sides. To choose among several, give it as `talkback list` shows it: W.NAME or :2.NAME.

    \b
    Example:
      talkback extract mine.ssd pirate --out pirate.toml
    """
    file = _find(disc, name)
    if out == Path("-"):
        out = None
    if out and out.exists() and out.samefile(disc):
        raise TalkbackError(f"{out} is the disc itself. Give --out another file")
    text = to_toml(bbc_form.decode(file.data, f"{file.name} on {disc}"))
    # TOML is UTF-8, whatever the terminal's locale is.
    if out:
        write_atomically(out, text.encode())
    else:
        sys.stdout.buffer.write(text.encode())


def _find(disc: Path, wanted: str) -> BbcFile:
    damage: dict[str, str] = {}
    files = read_disc(read_image(disc), str(disc), on_damage=damage.__setitem__)
    names = [*(file.name for file in files), *damage]
    matches = [name for name in names if name.upper() == wanted.upper()]
    matches = matches or [name for name in names if _fits(wanted, name)]
    if not matches:
        characters = [file.name for file in files if bbc_form.is_character(file.data)]
        hint = f"Its characters are {', '.join(characters)}" if characters else "It has no characters"
        raise TalkbackError(f"{disc} has no file called {wanted}. {hint}")
    if len(matches) > 1:
        raise TalkbackError(f"{disc} has more than one {wanted}. Choose from {', '.join(matches)}")
    if matches[0] in damage:
        raise TalkbackError(damage[matches[0]])
    return files[names.index(matches[0])]


def _fits(wanted: str, name: str) -> bool:
    """A drive or directory that the user leaves out may be any."""
    drive, directory, leaf = _parts(name)
    stored = (drive or "0", directory or "$", leaf)
    return all(asked in (None, actual) for asked, actual in zip(_parts(wanted), stored, strict=True))


def _parts(name: str) -> tuple[str | None, ...]:
    return next(_DFS_PATH.finditer(name.upper())).groups()
