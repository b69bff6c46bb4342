"""The passes from source to program, in order."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from talkback.basic.checks import check
from talkback.basic.constants import Constants, Value
from talkback.basic.crunch.differences import differences
from talkback.basic.crunch.limits import find_limits, limit_for_faults
from talkback.basic.crunch.packing import has_packed_strings, pack_strings
from talkback.basic.crunch.steps import crunch_lines
from talkback.basic.flow import trace
from talkback.basic.heap import heap_size
from talkback.basic.layout import lay_out, line_numbers
from talkback.basic.lines import LineFault, Source, SourceError
from talkback.basic.linker import Linker
from talkback.basic.reading import read_file, within_limit
from talkback.basic.source import read_as_typed, read_source
from talkback.basic.source_map import SourceMap
from talkback.basic.tokens import NAMED_KINDS, Tokens
from talkback.basic.versions import NUMERALS, settle_version


@dataclass(frozen=True)
class Program:
    data: bytes
    source_map: SourceMap
    tokens: dict[int, Tokens]  # Of each line, by its number, with the separators that `data` may do without.
    constants: dict[str, Value]  # Those given, and the source's own.
    heap_size: int  # For names and DIMs, but not for the text of strings.
    warnings: tuple[str, ...] = ()  # Likely faults, each as file:line: cause.
    notes: tuple[str, ...] = ()  # What crunching left out and why, and why it needs a later BASIC.
    basic: int = 1  # The earliest version that it is made for: 1, 2 or 4.
    dictionary: tuple[bytes, ...] = ()  # From the linker's packer, if any.
    is_left_whole: bool = False  # Whether it could notice any crunching at all.


def compile_program(
    path: str | PathLike[str],
    constants: Mapping[str, Value] | None = None,
    crunch: bool = True,
    *,
    basic: int | None = None,
    promises: Collection[str] = (),
    linker: Linker | None = None,
    contents: bytes | None = None,
) -> Program:
    """Compiles the dialect, a numbered listing or a tokenised file.

    `basic` and `promises` act as #basic and #promise. `contents` are the file's, if it has been read already.
    Raises SourceError, which names each fault's place.
    """
    if basic is not None and basic not in NUMERALS:
        raise SourceError(f"there is no BASIC {basic}: choose 1, 2 or 4")
    path, linker = Path(path), linker or Linker()
    data = read_file(path, path.name) if contents is None else within_limit(contents, path.name)
    known = Constants({**(constants or {}), "crunched": int(crunch)})

    def compiled(source: Source) -> Program:
        if not source.lines:
            raise SourceError(f"{path.name}: there is no BASIC in the file")
        return _compiled(source, known.all_values(), crunch, basic, promises, linker)

    try:
        program = compiled(read_source(path, data, known, linker.macros))
    except SourceError:
        # Uncrunched, whatever could be typed is tokenised.
        if crunch or constants or not (typed := read_as_typed(path, data)):
            raise
        return compiled(typed)
    # The dialect drops REMs and spaces, which a program that reads its own text would miss.
    typed = read_as_typed(path, data) if program.is_left_whole and not constants else None
    return compiled(typed) if typed else program


def _compiled(
    source: Source,
    values: dict[str, Value],
    crunch: bool,
    basic: int | None,
    promises: Collection[str],
    linker: Linker,
) -> Program:
    try:
        source.promise(" ".join(promises))
    except LineFault as fault:
        raise SourceError(str(fault)) from None
    lines, version, reason = settle_version(trace(source.lines), basic or source.version, source)
    packs = not source.is_listing and has_packed_strings(lines, source.is_plain)
    if packs:
        source.promise("memory")  # It reads its dictionary from PAGE, and crunching leaves that in place.
    limits = find_limits(source, lines, values)
    warnings, failing = check(source, lines, limits.called_from_outside, crunch)
    limit_for_faults(limits, lines, failing)
    notes = [*source.notes, *filter(None, [reason]), *(limits.notes if crunch else [])]
    lines, dictionary = pack_strings(lines, crunch, linker.packer) if packs else (lines, ())
    crunch = crunch and not limits.leave_whole
    notes += differences(lines) if crunch and linker == Linker() else ()
    names = {token.text: token.text for line in lines for token in line.tokens if token.kind in NAMED_KINDS}
    if crunch:
        lines, names = crunch_lines(lines, limits, source.no_return, linker)
    data, source_map = lay_out(lines, names, crunch, limits.editable)
    if source.original and not crunch:
        data = data[:-1] + source.original[len(data) - 1 :]  # Its own end mark, and whatever follows that.
    return Program(
        data,
        source_map,
        {number: line.tokens for number, line in zip(line_numbers(lines), lines, strict=True)},
        values,
        heap_size(lines),
        tuple(warnings),
        tuple(notes),
        version,
        dictionary,
        limits.leave_whole,
    )
