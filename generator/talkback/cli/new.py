"""`talkback new`: a commented character to start from."""

import shlex
from pathlib import Path

import click

from talkback.character.formats.templates import new_character
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import refuse_unless_text, write_atomically


@click.command("new", short_help="Write a commented character to start from.")
@click.argument("name")
@click.option("--scripted", is_flag=True, help="Start from a scripted character, with topics and a memory.")
@click.option("--more-marks", is_flag=True, help="Start from one with gaps, numbers and forgiving ears.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Where to write it; - is standard output.  [default: name.toml]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(name: str, scripted: bool, more_marks: bool, out: Path | None, force: bool) -> None:
    """Write a small character called NAME, with comments that explain each part.

    NAME has 1 to 7 letters or digits, and starts with a letter.

    \b
    Example:
      talkback new pirate
    """
    name = name.strip().lower().removesuffix(".toml")
    text = new_character(name, scripted, more_marks)
    path = out or Path(f"{name}.toml")
    if str(path) == "-":
        print(text, end="")
        return
    if path.is_file() and not force:
        raise TalkbackError(f"{path} already exists: choose another name, or replace it with --force")
    refuse_unless_text(path)
    write_atomically(path, text.encode())
    print(console.printable(f"Wrote {path}. Edit it, then try: talkback chat {shlex.quote(str(path))}"))
