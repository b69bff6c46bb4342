"""`talkback remove`: take characters off a disc."""

from pathlib import Path

import click

from talkback.build.discs import remove_characters
from talkback.build.talkers import is_talker_file, read_talker
from talkback.cli import console
from talkback.host.files import write_atomically
from talkback.host.locks import locked
from talkback.media.disc import read_image


@click.command("remove")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option("--force", is_flag=True, help="Remove a book even though a character on the disc reads it.")
def command(disc: Path, names: tuple[str, ...], force: bool) -> None:
    """Take characters off a disc image.

    DISC is an .ssd or .dsd, and each NAME is found as `talkback extract` finds it, or is a .toml or .story
    file that was added. If any is missing, locked, part of the program, or a book that is in use, the disc
    is left as it was.

    \b
    Example:
      talkback remove mine.ssd joker stooge
    """
    wanted = [_name_on_disc(name) for name in names]
    with locked(disc):
        image, removed = remove_characters(read_image(disc), wanted, str(disc), force=force)
        write_atomically(disc, image)
    for name in removed:
        click.echo(console.printable(f"Removed {name} from {disc}"))


def _name_on_disc(given: str) -> str:
    path = Path(given)
    return read_talker(path, console.warn).name if is_talker_file(path) and path.is_file() else given
