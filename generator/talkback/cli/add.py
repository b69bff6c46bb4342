"""`talkback add`: put characters on a disc."""

from pathlib import Path

import click

from talkback.build.cast import read_characters
from talkback.character import limits
from talkback.character.formats import bbc_form
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, read_disc, read_image


@click.command("add")
@click.argument("disc", type=click.Path(path_type=Path))
@click.argument("paths", metavar="FILE.toml...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace files that are already there, unless they are locked.")
def command(disc: Path, paths: tuple[Path, ...], force: bool) -> None:
    """Put characters on a disc image.

    Each file on DISC (.ssd or .dsd) takes its character's name. If any character cannot be added,
    the disc is left as it was. The program's own files are never replaced.

    \b
    Example:
      talkback add mine.ssd pirate.toml parrot.toml
    """
    image = read_image(disc)
    present = {file.name.upper(): file for file in read_disc(image, str(disc))}
    characters = {character.name: character for character in read_characters(paths, console.warn).values()}
    for name in characters:
        if name in present and not present[name].locked and not force:
            raise TalkbackError(f"{disc} already has a file called {name}. Use --force to replace it")

    files = [BbcFile(name, bbc_form.encode(character)) for name, character in characters.items()]
    write_atomically(disc, add_files(image, files, replace=force, source=str(disc)))

    for name, character in characters.items():
        if len(character.pairs) > limits.STANDARD_PAIRS:
            console.warn(
                f"{name} has {len(character.pairs)} pairs and the standard build holds "
                f"{limits.STANDARD_PAIRS}, so only the Second Processor build can load it"
            )
        click.echo(console.printable(f"{'Replaced' if name in present else 'Added'} {name} on {disc}"))
