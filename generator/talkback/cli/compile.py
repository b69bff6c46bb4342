"""`talkback compile`: put BBC BASIC programs of your own on a disc."""

from collections.abc import Sequence
from pathlib import Path

import click

from talkback.basic.disc import (
    Entry,
    data_entry,
    holds_program,
    is_as_compiled,
    make_program_disc,
    map_path,
    program_entry,
)
from talkback.basic.lines import PROMISES, SourceError
from talkback.basic.versions import NUMERALS
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import free_name, write_together

_FILE = click.Path(path_type=Path, exists=True, dir_okay=False)
_ROW = "{:<10}{:>8}{:>8}  {}"


@click.command("compile")
@click.argument("paths", metavar="PROGRAM...", nargs=-1, required=True, type=_FILE)
@click.option(
    "--out",
    metavar="DISC.ssd",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    help="The disc image to make. Its source map goes beside it, as DISC.map.json.",
)
@click.option("--no-crunch", is_flag=True, help="Keep names and lines.")
@click.option("--data", metavar="FILE", multiple=True, type=_FILE, help="Put a file on the disc as it is.")
@click.option(
    "--basic",
    type=click.Choice([*map(str, NUMERALS), *NUMERALS.values()], case_sensitive=False),
    metavar="1|2|4",
    help="Refuse whatever that version lacks.  [default: the earliest that can run the program]",
)
@click.option(
    "--promise",
    "promises",
    multiple=True,
    type=click.Choice(PROMISES),
    help="Allow more crunching, as #promise does.",
)
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
def command(
    paths: tuple[Path, ...],
    out: Path,
    no_crunch: bool,
    data: tuple[Path, ...],
    basic: str | None,
    promises: tuple[str, ...],
    strict: bool,
) -> None:
    """Compile BBC BASIC programs on to a disc that boots the first.

    A PROGRAM is text, with or without line numbers, or a tokenised file. After the first, a file that
    is not tokenised and does not end in .bas, .basic, .bbc or .lst is data, and goes on as it is.

    \b
    Example:
      talkback compile menu.bas game.bas scores.dat --out game.ssd
    """
    if out.suffix.lower() != ".ssd":
        raise TalkbackError(f"{out} is no name for a disc image: it should end in .ssd")
    version = next((number for number, name in NUMERALS.items() if basic in (str(number), name)), None)
    entries, faults = [], []
    for path in paths:
        try:
            is_program = path == paths[0] or holds_program(path)
            entries.append(
                program_entry(path, not no_crunch, version, promises) if is_program else data_entry(path)
            )
        except SourceError as error:
            faults += str(error).split("\n")
    entries += map(data_entry, data)
    warnings = [warning for entry in entries for warning in entry.warnings]
    for warning in warnings:
        (console.error if strict else console.warn)(warning)
    for fault in faults:
        console.error(fault)
    if faults or (strict and warnings):
        raise click.exceptions.Exit(1)
    _write(out, *make_program_disc(entries, out.stem))
    _report(entries, out)


def _write(out: Path, image: bytes, source_map: bytes) -> None:
    contents = {out: image, map_path(out): source_map}
    aside = free_name(out, "changed") if out.exists() and not is_as_compiled(out) else None
    out.parent.mkdir(parents=True, exist_ok=True)
    write_together(({aside: out.read_bytes()} if aside else {}) | contents)
    if aside:
        console.warn(f"{out} held something that compile did not put there, so that is now {aside}")


def _report(entries: Sequence[Entry], out: Path) -> None:
    lines = [_ROW.format("file", "before", "after", "from")]
    for entry in entries:
        source = f"{entry.path}{'' if entry.program else ' (data)'}"
        lines.append(_ROW.format(entry.file.name, entry.size_before, len(entry.file.data), source))
    lines += [f"note: {note}" for entry in entries for note in entry.notes]
    click.echo(console.printable("\n".join([*lines, f"Wrote {out} and {map_path(out)}"])))
