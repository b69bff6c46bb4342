"""`talkback compile`: put BBC BASIC programs of your own on a disc, or write one as a tokenised file."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from talkback.basic.booting import BOOT
from talkback.basic.disc import Label, map_path, program_disc
from talkback.basic.entries import Entry, bbc_name, data_entry, holds_program, host_stem, program_entry
from talkback.basic.lines import PROMISES, CertainFault, SourceError
from talkback.basic.lone_file import holds_other_work, inf_path, inf_text
from talkback.basic.reading import STREAM, read_input
from talkback.basic.versions import NUMERALS
from talkback.cli import console
from talkback.host.errors import TalkbackError
from talkback.host.files import free_name, write_atomically, write_together
from talkback.host.locks import locked
from talkback.media.disc import BOOT_OPTIONS, check_name

_FILE = click.Path(path_type=Path, exists=True, dir_okay=False, allow_dash=True)
_ROW = "{:<10}{:>8}{:>8}  {}"
_OTHER_IMAGES = (".dsd", ".adf", ".adl", ".uef", ".wav", ".img", ".mmb")


@click.command("compile")
@click.argument("paths", metavar="PROGRAM...", nargs=-1, type=_FILE)
@click.option(
    "--out",
    metavar="DISC.ssd|FILE|-",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True),
    help="A disc image, with its source map beside it as DISC.map.json; or one tokenised file, with its "
    "FILE.inf; or - for standard output.",
)
@click.option("--no-crunch", is_flag=True, help="Keep names and lines.")
@click.option("--data", metavar="FILE", multiple=True, type=_FILE, help="Put a file on the disc as it is.")
@click.option("--add", is_flag=True, help="Add or replace files on a disc that exists, and keep all else.")
@click.option("--name", help="The first file's name on the BBC.")
@click.option("--title", help="The disc's title, of up to 12 characters.  [default: from its file name]")
@click.option(
    "--boot",
    type=click.Choice([*BOOT_OPTIONS, *map(str, range(len(BOOT_OPTIONS)))], case_sensitive=False),
    metavar="none|load|run|exec",
    help="What SHIFT+BREAK does with !BOOT, by name or as *OPT 4's number.  [default: exec]",
)
@click.option("--tracks", type=click.Choice([40, 80]), help="The size of a new disc.  [default: 80]")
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
    add: bool,
    name: str | None,
    title: str | None,
    boot: str | None,
    tracks: int | None,
    basic: str | None,
    promises: tuple[str, ...],
    strict: bool,
) -> None:
    """Compile BBC BASIC programs on to a disc that boots the first, or one into a tokenised file.

    A PROGRAM is text, with or without line numbers, or a tokenised file, or - for standard input.
    After the first, a file that is not tokenised and does not end in .bas, .basic, .bbc or .lst is
    data, and goes on as it is. With --add, so may the first be.

    \b
    Examples:
      talkback compile menu.bas game.bas scores.dat --out game.ssd
      talkback compile game.bas --add --out game.ssd
      talkback compile game.bas --out GAME
    """
    out = STREAM if out == Path("/dev/stdout") else out
    label = Label(title, BOOT_OPTIONS[int(boot)] if boot and boot.isdigit() else boot, tracks)
    is_disc = out.suffix.lower() == ".ssd" or (add and out.suffix.lower() == ".dsd")
    _check_request(paths, data, out, label, add, is_disc)
    version = next((number for number, numeral in NUMERALS.items() if basic in (str(number), numeral)), None)
    compiled = partial(program_entry, crunch=not no_crunch, basic=version, promises=promises)
    entries = _entries(paths, data, compiled, add, strict)
    if entries and name is not None:
        entries[0] = _named(entries[0], check_name(name))
    elif entries and out != STREAM and (not is_disc or (paths or data)[0] == STREAM):
        entries[0] = _named(entries[0], bbc_name(out))
    if is_disc:
        _write_disc(entries, out, label, add, strict)
    else:
        _write_lone_file(entries[0], out)


def _check_request(
    paths: Sequence[Path], data: Sequence[Path], out: Path, label: Label, add: bool, is_disc: bool
) -> None:
    inputs = [*paths, *data]
    if not (inputs or (add and label != Label())):
        raise click.UsageError("Give a PROGRAM, or - for standard input.")
    if inputs.count(STREAM) > 1:
        raise TalkbackError("standard input can be read only once")
    if add and label.tracks:
        raise TalkbackError("--add keeps the disc's size, so it cannot be given --tracks")
    needs_disc = add or data or len(paths) > 1 or label != Label() or out.suffix.lower() in _OTHER_IMAGES
    if needs_disc and not is_disc:
        raise TalkbackError(f"{out} is no name for a disc image: it should end in .ssd")
    if out != STREAM and out.is_file() and any(path != STREAM and path.samefile(out) for path in inputs):
        raise TalkbackError(f"{out} is being read. Give --out another file; a disc's should end in .ssd")


def _entries(
    paths: Sequence[Path],
    data: Sequence[Path],
    compiled: Callable[[Path, bytes], Entry],
    add: bool,
    strict: bool,
) -> list[Entry]:
    """Reports the faults of every program, and stops if there are any."""
    entries, errors = [], []
    first = None if add else next((path for path in paths if host_stem(path) != BOOT), None)
    for given in paths:
        path, contents = read_input(given)
        try:
            is_program = given in (first, STREAM) or holds_program(path, contents)
            entries.append(compiled(path, contents) if is_program else data_entry(path, contents))
        except SourceError as error:
            errors.append(error)
    entries += [data_entry(*read_input(path)) for path in data]
    faults = [fault for error in errors for fault in str(error).split("\n")]
    if not strict and any(isinstance(error, CertainFault) for error in errors):
        faults.append("every run would stop there. --no-crunch tokenises it all the same")
    _complain([warning for entry in entries for warning in entry.warnings], faults, strict)
    return entries


def _complain(warnings: Sequence[str], faults: Sequence[str], strict: bool) -> None:
    for warning in warnings:
        (console.error if strict else console.warn)(warning)
    for fault in faults:
        console.error(fault)
    if faults or (strict and warnings):
        raise click.exceptions.Exit(1)


def _named(entry: Entry, name: str) -> Entry:
    return replace(entry, file=replace(entry.file, name=name.removeprefix("$.")))


def _write_disc(entries: Sequence[Entry], out: Path, label: Label, add: bool, strict: bool) -> None:
    with locked(out) if add and out.exists() else nullcontext():
        disc = program_disc(entries, out, label, add)
        _complain(disc.warnings, [], strict)
        _write({out: disc.image, map_path(out): disc.source_map}, disc.loses_work)
    replaced = f", replacing {', '.join(disc.replaced)}" if disc.replaced else ""
    _report(entries, f"Wrote {out} and {map_path(out)}{replaced}")


def _write_lone_file(entry: Entry, out: Path) -> None:
    if out == STREAM and sys.stdout.isatty():
        raise TalkbackError("a tokenised program is not text. Send it to a file or a pipe")
    if out == STREAM or (out.exists() and not out.is_file()):
        if out == STREAM:
            sys.stdout.buffer.write(entry.file.data)
        else:
            write_atomically(out, entry.file.data)
        for note in entry.notes:
            click.echo(console.printable(f"note: {note}"), err=True)
    else:
        _write({out: entry.file.data, inf_path(out): inf_text(entry.file)}, holds_other_work(out))
        _report([entry], f"Wrote {out} and {inf_path(out)}")


def _write(contents: Mapping[Path, bytes], keeps_old: bool) -> None:
    out = next(iter(contents))
    aside = free_name(out, "changed") if keeps_old else None
    out.parent.mkdir(parents=True, exist_ok=True)
    write_together({**({aside: out.read_bytes()} if aside else {}), **contents})
    if aside:
        console.warn(f"{out} held something that compile did not put there, so that is now {aside}")


def _report(entries: Sequence[Entry], outcome: str) -> None:
    lines = [_ROW.format("file", "before", "after", "from")] if entries else []
    for entry in entries:
        source = f"{entry.path}{'' if entry.program else ' (data)'}"
        lines.append(_ROW.format(entry.file.name, entry.size_before, len(entry.file.data), source))
    lines += [f"note: {note}" for entry in entries for note in entry.notes]
    click.echo(console.printable("\n".join([*lines, outcome])))
