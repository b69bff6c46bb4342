"""The passes from source to program, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from talkback.basic.checks import check
from talkback.basic.constants import Constants, Value
from talkback.basic.crunch.endings import mark_endings
from talkback.basic.crunch.folding import fold
from talkback.basic.crunch.inlining import inline_routines
from talkback.basic.crunch.joining import join_lines
from talkback.basic.crunch.loops import loops_nest
from talkback.basic.crunch.naming import NAMED_KINDS, choose_names
from talkback.basic.crunch.packing import pack_strings
from talkback.basic.crunch.pooling import pool_addresses
from talkback.basic.crunch.trimming import trim_separators, trim_statements
from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.flow import reaches_next_line, trace
from talkback.basic.heap import heap_size
from talkback.basic.lines import Line, LineFault, SourceError, blame
from talkback.basic.macros import Macros
from talkback.basic.source import MAX_LINE_NUMBER, read_source
from talkback.basic.source_map import Origin, Routine, SourceMap
from talkback.basic.syntax import regularise
from talkback.basic.tokens import Tokens


@dataclass(frozen=True)
class Program:
    data: bytes
    source_map: SourceMap
    constants: dict[str, Value]  # Those given, and the source's own.
    heap_size: int  # For names and DIMs, but not for the text of strings.
    warnings: tuple[str, ...] = ()


def compile_program(path: Path, constants: Mapping[str, Value] | None = None, crunch: bool = True) -> Program:
    """Raises SourceError, which names each fault's file and line."""
    known = Constants({**(constants or {}), "crunched": int(crunch)})
    source = read_source(path, known)
    values = known.all_values()
    lines = trace([_regular(line, known, source.macros) for line in source.lines])
    warnings = check(lines, source.strict)
    lines = pack_strings(lines, crunch)
    if crunch:
        nested = loops_nest(lines)
        lines = [replace(line, tokens=trim_statements(fold(line.tokens), nested)) for line in lines]
        lines = pool_addresses(mark_endings(lines, source.no_return))
        names = choose_names(lines, nested, bool(values.get("integers_may_be_real")))
        lines = [replace(line, tokens=_renamed(line.tokens, names)) for line in lines]
        lines = join_lines(inline_routines(lines, ()))
    else:
        names = {
            token.text: token.text for line in lines for token in line.tokens if token.kind in NAMED_KINDS
        }
    data, source_map = _lay_out(lines, names, crunch)
    return Program(data, source_map, values, heap_size(lines), tuple(warnings))


def _regular(line: Line, constants: Constants, macros: Macros) -> Line:
    with blame(line.place):
        if line.kept_bytes is None:
            tokens = macros.expand(line.tokens)
            try:
                return replace(line, tokens=regularise(tokens, constants))
            except LineFault as fault:
                used = " and ".join(macros.used_in(line.tokens))
                raise LineFault(f"{fault} (the line uses the macro {used})" if used else fault) from None
        return line if line.is_data else replace(line, tokens=regularise(line.tokens, Constants({})))


def _renamed(tokens: Tokens, names: Mapping[str, str]) -> Tokens:
    return [
        token._replace(text=names[token.text]) if token.kind in NAMED_KINDS else token for token in tokens
    ]


def _line_numbers(lines: Sequence[Line]) -> list[int]:
    numbers: list[int] = []
    for line in lines:
        last = numbers[-1] if numbers else 0
        number = last + 1 if line.kept_bytes is None else last // 10 * 10 + 10
        if line.pinned_number is not None:
            number = line.pinned_number
            if numbers and number <= last:
                raise SourceError(f"{line.place}: #line {number} comes after line {last}")
        if number > MAX_LINE_NUMBER:
            raise SourceError(f"{line.place}: line numbers stop at {MAX_LINE_NUMBER}")
        numbers.append(number)
    return numbers


def _lay_out(lines: Sequence[Line], names: Mapping[str, str], crunch: bool) -> tuple[bytes, SourceMap]:
    numbered = dict(zip(_line_numbers(lines), lines, strict=True))
    targets = {target: number for number, line in numbered.items() for target in line.targets}
    data = bytearray()
    origins, routines = {}, dict[str, Routine]()
    for number, line in numbered.items():
        tokens = trim_separators(line.tokens) if crunch and line.tokens else line.tokens
        body = line.kept_bytes or encode(tokens, targets)
        if len(body) > MAX_LINE_BYTES:
            raise SourceError(f"{line.place}: the line is too long: {len(body)} bytes of {MAX_LINE_BYTES}")
        start = len(data)
        data += b"\r" + number.to_bytes(2, "big") + bytes([len(body) + 4]) + body
        origins[number] = Origin.covering(line.origins)
        if line.routine:
            routine = routines.get(line.routine) or Routine(names[line.routine], number, start, start)
            routines[line.routine] = replace(routine, end=len(data), runs_on=reaches_next_line(line.tokens))
    variables = {name: new_name for name, new_name in names.items() if not name.startswith(("PROC", "FN"))}
    return bytes(data) + b"\r\xff", SourceMap(origins, variables, routines)
