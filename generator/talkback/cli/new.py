"""`talkback new`: a commented character to start from."""

import shlex
from pathlib import Path

import click

from talkback.character.formats.templates import new_character
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import refuse_unless_text, write_atomically
from talkback.story import SUFFIX
from talkback.story.template import new_story


@click.command("new", short_help="Write a commented character to start from.")
@click.argument("name")
@click.option(
    "--scripted",
    "--more-marks",
    "scripted",
    is_flag=True,
    help="Start from a character with marks: topics, gaps, numbers and a memory.",
)
@click.option("--story", is_flag=True, help="Start from a story: a two-room adventure, in plain words.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Where to write it; - is standard output.  [default: name.toml, or name.story]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(name: str, scripted: bool, story: bool, out: Path | None, force: bool) -> None:
    """Write a small character called NAME, with comments that explain each part.

    NAME has 1 to 7 letters or digits, and starts with a letter.

    \b
    Examples:
      talkback new pirate
      talkback new castle --story
    """
    name = name.strip().lower()
    story = story or name.endswith(SUFFIX) or bool(out and out.suffix.lower() == SUFFIX)
    if story and scripted:
        raise click.UsageError("A story has no marks. Ask for a story or a scripted character, not both.")
    name = name.removesuffix(".toml").removesuffix(SUFFIX)
    text = new_story(name) if story else new_character(name, scripted)
    path = out or Path(name + (SUFFIX if story else ".toml"))
    if story and str(path) != "-" and path.suffix.lower() != SUFFIX:
        raise TalkbackError(f"{path}: a story's file must have a name that ends in {SUFFIX}")
    if str(path) == "-":
        print(text, end="")
        return
    if path.is_file() and not force:
        raise TalkbackError(f"{path} already exists: choose another name, or replace it with --force")
    refuse_unless_text(path)
    write_atomically(path, text.encode())
    print(console.printable(f"Wrote {path}. Edit it, then try: talkback chat {shlex.quote(str(path))}"))
