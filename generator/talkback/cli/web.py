"""`talkback web`: write the static site."""

from pathlib import Path

import click

from talkback.cli import console
from talkback.cli.options import (
    character_option,
    helpline_option,
    keep_memories_option,
    more_characters_argument,
)
from talkback.web.folder import write_site
from talkback.web.licences import ROM_NOTICE
from talkback.web.pages import OFFLINE_PAGE
from talkback.web.server import HOST, open_server
from talkback.web.site import make_site


@click.command("web", short_help="Write a web site with the game and a workshop.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    default="site",
    show_default=True,
    help="Where to write the site.",
)
@click.option("--serve", is_flag=True, help=f"Then serve it on {HOST}, to this computer alone, until Ctrl-C.")
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port for --serve. 0 is any free one.",
)
@click.option(
    "--lesson",
    "lessons",
    metavar="PATH",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Add a lesson of your own, or a folder of them. It can be repeated.",
)
@character_option
@click.option("--no-samples", is_flag=True, help="Leave the samples off the discs and out of the Workshop.")
@helpline_option
@keep_memories_option
@more_characters_argument
def command(
    out: Path,
    serve: bool,
    port: int,
    lessons: tuple[Path, ...],
    characters: tuple[Path, ...],
    more_characters: tuple[Path, ...],
    no_samples: bool,
    helpline: str,
    keep_memories: bool,
) -> None:
    """Write a static site: the real disc on an emulated BBC Micro, and a workshop for writing characters.

    Copy the folder to any web space. It needs Node.js 20 or later to build, and only a browser to use.
    The site holds Acorn's ROMs, which are still in copyright; hosting it passes them on.

    \b
    Examples:
      talkback web --serve
      talkback web --out class5 --no-samples --character pirate.toml parrot.toml
    """
    if more_characters and not characters:
        option = "--lesson or --character" if lessons else "--character"
        raise click.UsageError(console.printable(f"Put {option} before {more_characters[0]}."))
    with console.progress("Building the site"):
        site = make_site(
            (*characters, *more_characters),
            lessons=lessons,
            samples=not no_samples,
            helpline=helpline,
            keep_memories=keep_memories,
            warn=console.warn,
        )
        write_site(out, site)
    click.echo(console.printable(f"Wrote the site to {out}. {out / OFFLINE_PAGE} plays from a double click."))
    click.echo(ROM_NOTICE)
    if serve:
        with open_server(out, port) as server:
            click.echo(f"Serving it at http://{HOST}:{server.server_port}/ until Ctrl-C.")
            server.serve_forever()
