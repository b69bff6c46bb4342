"""The options that several commands share."""

from pathlib import Path

import click

from talkback.character.care import HELPLINE, checked_helpline
from talkback.character.typed import plain

helpline_option = click.option(
    "--helpline",
    metavar="TEXT",
    default=HELPLINE,
    show_default=True,
    callback=lambda _context, _option, text: checked_helpline(plain(text)),
    help="Whom a child who types something serious is told to call.",
)

keep_memories_option = click.option(
    "--keep-memories",
    is_flag=True,
    help="Hand out what people have told your characters. Without this, their memories are left out.",
)

character_option = click.option(
    "--character",
    "characters",
    metavar="FILE...",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Put your own characters and stories beside the samples. One with a sample's name takes its place.",
)
# Click's options take one value each, so this takes the rest of --character's.
more_characters_argument = click.argument(
    "more_characters", metavar="", nargs=-1, type=click.Path(path_type=Path)
)
