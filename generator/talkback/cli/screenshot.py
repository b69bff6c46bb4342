"""`talkback screenshot`: pictures of the screen during a script."""

import mimetypes
from pathlib import Path

import click

from talkback.cli import console
from talkback.cli.test import images_option, machine_option, warn_if_stale
from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically
from talkback.keyscript import Script, ScriptError, read_script, run_script
from talkback.keyscript.workbench import find_images


@click.command("screenshot")
@click.argument("path", metavar="SCRIPT", type=click.Path(path_type=Path))
@click.option("--line", type=click.IntRange(min=1), metavar="N", help="Stop after the step on this line.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="A .png file, or a directory.  [default: the current directory]",
)
@machine_option
@images_option
def command(
    path: Path, line: int | None, out: Path | None, machine: str | None, directory: Path | None
) -> None:
    """Take a PNG of the screen at any step of a script.

    The picture is of the screen at the end of the script's first run, or after --line. If the script
    has `picture NAME` steps, and neither a line nor a file is named, each of them is saved as NAME.png.

    \b
    Examples:
      talkback screenshot tour.talk --line 12 --out choice.png
      talkback screenshot tour.talk --out docs/pictures
    """
    out = out or Path()
    _check_out(out)
    script = read_script(path)
    run = next((run for run in script.runs if machine in (None, run.machine)), None)
    if run is None:
        raise ScriptError(path, f"it does not run on {machine}")
    _check_line(script, line)
    with find_images(directory) as images, console.progress(f"{path} on {run}"):
        warn_if_stale(images)
        result = run_script(script, run, images, pictures=True, last_line=line)
    if result.failure:
        raise TalkbackError(result.failure)

    if out.suffix.lower() == ".png":
        pictures = {out: result.last_picture}
    elif result.pictures and line is None:
        pictures = {out / f"{name}.png": png for name, png in result.pictures.items()}
    else:
        pictures = {out / f"{path.stem}.png": result.last_picture}
    for file, png in pictures.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, png)
        click.echo(console.printable(f"Wrote {file}"))


def _check_out(out: Path) -> None:
    """Any name but a PNG's would be taken for a directory."""
    kind = mimetypes.guess_type(out.name)[0] or ""
    if kind != "image/png" and not out.is_dir() and (kind.startswith("image/") or out.exists()):
        raise TalkbackError(f"{out}: pictures are PNGs, so give --out a .png file or a directory")


def _check_line(script: Script, line: int | None) -> None:
    lines = [step.script_line for step in script.steps]
    if line is not None and line not in lines:
        nearest = min(lines, key=lambda other: abs(other - line), default=None)
        hint = f". The nearest is on line {nearest}" if nearest else ""
        raise ScriptError(script.path, f"there is no step on line {line}{hint}")
