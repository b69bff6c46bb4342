"""The --helpline option, which `build` and `chat` share."""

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
