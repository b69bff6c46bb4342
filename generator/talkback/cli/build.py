"""`talkback build`: make the disc and tape images."""

from pathlib import Path

import click

from talkback.build import write_images
from talkback.build.budget import budget_table
from talkback.cli import console
from talkback.cli.helpline import helpline_option

_FILE = click.Path(path_type=Path)


@click.command("build", options_metavar="[OPTIONS]")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    default="disc_images",
    show_default=True,
    help="Where to write the images.",
)
@click.option(
    "--no-crunch", is_flag=True, help="Keep names and lines, for debugging. Characters get less room."
)
@click.option(
    "--over-budget",
    is_flag=True,
    help="Build a program that is too big, with less room for characters. So does TALKBACK_OVER_BUDGET=1.",
)
@click.option(
    "--character",
    "characters",
    metavar="FILE...",
    type=_FILE,
    multiple=True,
    help="Put your own characters beside the samples. One with a sample's name takes its place.",
)
@helpline_option
@click.argument("more_characters", metavar="", nargs=-1, type=_FILE)  # Click's options take one value each.
def command(
    out: Path,
    no_crunch: bool,
    over_budget: bool,
    characters: tuple[Path, ...],
    more_characters: tuple[Path, ...],
    helpline: str,
) -> None:
    """Make the disc and tape images, and show how each build uses memory.

    \b
    Examples:
      talkback build
      talkback build --out mine --character pirate.toml parrot.toml
    """
    if more_characters and not characters:
        raise click.UsageError(console.printable(f"Put --character before {more_characters[0]}."))
    with console.progress("Building"):
        programs = write_images(
            out,
            (*characters, *more_characters),
            crunch=not no_crunch,
            warn=console.warn,
            helpline=helpline,
            over_budget=over_budget,
        )
    click.echo(budget_table({build: program.budget for build, program in programs.items()}))
    click.echo(console.printable(f"Wrote the discs and the tape to {out}"))
