"""`talkback build`: make the disc and tape images."""

from pathlib import Path

import click

from talkback.build.budget import budget_table
from talkback.build.directory import build_images
from talkback.build.output import remove_images, replace_images
from talkback.build.talkers import is_talker
from talkback.cli import console
from talkback.cli.options import (
    character_option,
    helpline_option,
    keep_memories_option,
    more_characters_argument,
)
from talkback.media.disc import read_disc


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
@character_option
@click.option("--no-samples", is_flag=True, help="Leave out the samples, to make room for your own.")
@click.option("--clean", is_flag=True, help="Build nothing, and remove what the last build wrote to DIR.")
@helpline_option
@keep_memories_option
@more_characters_argument
def command(
    out: Path,
    no_crunch: bool,
    over_budget: bool,
    characters: tuple[Path, ...],
    more_characters: tuple[Path, ...],
    no_samples: bool,
    clean: bool,
    helpline: str,
    keep_memories: bool,
) -> None:
    """Make the disc and tape images, and show how each build uses memory.

    When a disc is full, the rest of the characters go on talkback-2.ssd, and so on. An image that has
    changed since it was built is first moved aside, as changed-1-talkback.ssd or the like.

    \b
    Examples:
      talkback build
      talkback build --out mine --character pirate.toml parrot.story
      talkback build --out class --no-samples --character work/*.toml
    """
    if more_characters and not characters:
        raise click.UsageError(console.printable(f"Put --character before {more_characters[0]}."))
    if clean:
        remove_images(out, console.warn)
        return
    with console.progress("Building"):
        programs, images = build_images(
            (*characters, *more_characters),
            samples=not no_samples,
            crunch=not no_crunch,
            warn=console.warn,
            helpline=helpline,
            keep_memories=keep_memories,
            over_budget=over_budget,
        )
        replace_images(out, images, console.warn)
    click.echo(budget_table({build: program.budget for build, program in programs.items()}))
    if characters:
        _say_who_is_where(images)
    click.echo(console.printable(f"Wrote the discs and the tape to {out}"))


def _say_who_is_where(images: dict[str, bytes]) -> None:
    for name, image in images.items():
        if name.endswith(".ssd"):
            cast = ", ".join(file.name for file in read_disc(image) if is_talker(file))
            click.echo(f"{name}: {cast or 'no characters'}")
