"""`make bench`: prints the table that docs/performance.md explains."""

import sys
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench.engines import Game
from bench.rows import GROUPS
from talkback.build import BUILDS
from talkback.emulator import CYCLES_PER_SECOND
from talkback.host.errors import TalkbackError
from talkback.keyscript.workbench import find_images

_MACHINES = {"standard": "Model B, 2 MHz, 42 pairs", "tube": "Second Processor, 3 MHz, 121 pairs"}
_COLUMNS = "{:<40}{:>12}{:>10}{:>8}{:>10}{:>7}  {}"
_PROFILE_ROWS = 10


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--build", "builds", multiple=True, type=click.Choice(BUILDS), help="Only this build.")
@click.option("--images", "directory", type=click.Path(path_type=Path), help="Where the built images are.")
@click.option("--profiles", is_flag=True, help="Profile every row, not just the main reply and any misses.")
def main(groups, builds, directory, profiles):
    """Time Talkback in emulated cycles, beside a plain-BASIC engine."""
    try:
        with find_images(directory) as images:
            for game in [Game(images, build) for build in builds or BUILDS]:
                _report(game, groups or GROUPS, profiles)
    except TalkbackError as error:
        raise click.ClickException(str(error)) from None


def _report(game, groups, profiles):
    print(_COLUMNS.format(_MACHINES[game.build], "cycles", "ms", "target", "BASIC ms", "gain", "").rstrip())
    rows = []
    for group in groups:
        for row in GROUPS[group](game):
            rows.append(row)
            times = f"{row.timing.cycles:,}", f"{row.timing.milliseconds:,.1f}", row.target or ""
            beside = (f"{row.baseline.milliseconds:,.0f}", f"{row.gain:.1f}x") if row.baseline else ("", "")
            print(_COLUMNS.format(row.title, *times, *beside, "MISSED" * row.is_missed).rstrip(), flush=True)
    for row in rows:
        if profiles or row.is_missed or row.least_gain:
            print(f"\nProfile: {row.title} {row.note}".rstrip())
            for name, cycles in row.timing.by_routine.most_common(_PROFILE_ROWS):
                milliseconds = 1000 * cycles / CYCLES_PER_SECOND
                print(f"  {name:<30}{milliseconds:9.1f} ms{cycles / row.timing.cycles:6.0%}")
    print()


if __name__ == "__main__":
    main()
