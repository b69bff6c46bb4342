"""`talkback test`: run keypress scripts in the emulator."""

from collections.abc import Iterator
from pathlib import Path

import click

from talkback.cli import console
from talkback.emulator import MODELS
from talkback.emulator.models import DEFAULT_MODEL
from talkback.host.errors import TalkbackError
from talkback.host.files import files_ending
from talkback.keyscript import Result, Run, Script, read_script, run_script, update_blocks
from talkback.keyscript.story_examples import run_examples_on_bbc
from talkback.keyscript.workbench import Images, find_images, temporary_images
from talkback.story import Story, is_story_file, read_story

images_option = click.option(
    "--images",
    "directory",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where the built images are.  [default: ./disc_images if built, else a temporary build]",
)
machine_option = click.option(
    "--machine",
    type=click.Choice(list(MODELS), case_sensitive=False),
    metavar="NAME",
    help=f"Use only the script's runs on this machine: {', '.join(MODELS)}.",
)


@click.command("test")
@click.argument("paths", metavar="SCRIPT...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--update", is_flag=True, help="Rewrite expected screens, printouts and characters to match.")
@machine_option
@images_option
@click.option("--fresh", is_flag=True, help="Use a temporary build of the sources as they now are.")
def command(
    paths: tuple[Path, ...], update: bool, machine: str | None, directory: Path | None, fresh: bool
) -> None:
    """Run keypress scripts on an emulated BBC Micro.

    Each SCRIPT runs once for each machine that it names. A directory stands for all the .talk files
    under it. The exit status is 1 if any run fails, and its last screen is kept in test_failures/.

    A SCRIPT can also be a .story file, whose examples are run on a Model B, or on the --machine.

    \b
    A short script:
      on both builds
      boot
      expect text Choice page
    """
    if fresh and directory:
        raise click.UsageError("--fresh and --images cannot be used together")
    stories = [read_story(path) for path in paths if is_story_file(path)]
    scripts = [read_script(path) for path in _expand(paths) if not is_story_file(path)]
    for story in stories:
        if not story.examples:
            raise TalkbackError(f"{story.files[0]} has no example to run")
    for script in scripts:
        script.require_checks()
    work = [(script, run) for script in scripts for run in script.runs if machine in (None, run.machine)]
    if scripts and not work:
        raise TalkbackError(f"None of the scripts runs on {machine}")

    with temporary_images() if fresh else find_images(directory) as images:
        warn_if_stale(images)
        results = [(script, _run(script, run, images, update)) for script, run in work]
        faults = [
            fault for story in stories for fault in _run_examples(story, machine or DEFAULT_MODEL, images)
        ]
    failed = [script for script, result in results if result.failure]
    settled = not update or _update([result for script, result in results if script not in failed])
    failures = len(failed) + sum(faults)
    click.echo(f"{len(results) + len(faults) - failures} passed, {failures} failed")
    if failures or not settled:
        raise click.exceptions.Exit(1)


def warn_if_stale(images: Images) -> None:
    if not images.options and images.look_stale:
        console.warn(f"the images in {images.directory} are older than the sources. Run `make` to renew them")


def _expand(paths: tuple[Path, ...]) -> Iterator[Path]:
    for path in paths:
        found = files_ending(".talk", path.rglob("*")) if path.is_dir() else [path]
        if not found:
            raise TalkbackError(f"There are no .talk files in {path}")
        yield from found


def _run(script: Script, run: Run, images: Images, update: bool) -> Result:
    with console.progress(f"{script.path} on {run}"):
        result = run_script(script, run, images, accept=update)
    click.echo(console.printable(f"{'FAIL' if result.failure else 'ok  '} {script.path} on {run}"))
    if result.failure:
        click.echo(console.printable(f"\n{result.failure}\n"))
    return result


def _run_examples(story: Story, machine: str, images: Images) -> Iterator[bool]:
    """Whether each one failed."""
    for example, fault in run_examples_on_bbc(story, images, machine):
        click.echo(
            console.printable(f"{'FAIL' if fault else 'ok  '} {story.name}: {example.title} on {machine}")
        )
        if fault:
            click.echo(console.printable(f"\n{fault}\n"))
        yield fault is not None


def _update(results: list[Result]) -> bool:
    updated, conflicts = update_blocks(results)
    for place in updated:
        click.echo(console.printable(f"Updated {place}"))
    for conflict in conflicts:
        console.error(str(conflict))
    return not conflicts
