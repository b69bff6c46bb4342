"""Numbers the lines, and writes the program's bytes and its source map."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from talkback.basic.crunch.trimming import trim_separators
from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.flow import reaches_next_line
from talkback.basic.lines import MAX_LINE_NUMBER, Line, SourceError
from talkback.basic.source_map import Origin, Routine, SourceMap
from talkback.basic.tokens import ELSE, THEN, Kind, Token, Tokens, integer, keyword


def line_numbers(lines: Sequence[Line]) -> list[int]:
    numbers: list[int] = []
    for line in lines:
        last = numbers[-1] if numbers else 0
        number = line.pinned_number if line.number is None else line.number
        if number is None:
            number = last // 10 * 10 + 10 if line.kept_bytes and not line.written else last + 1
        elif numbers and number <= last and line.number is None:
            raise SourceError(f"{line.place}: #line {number} comes after line {last}")
        if number > MAX_LINE_NUMBER:
            raise SourceError(f"{line.place}: line numbers stop at {MAX_LINE_NUMBER}")
        numbers.append(number)
    return numbers


def lay_out(
    lines: Sequence[Line], names: Mapping[str, str], crunched: bool, editable: bool
) -> tuple[bytes, SourceMap]:
    """In an `editable` program, jumps are stored in the form that RENUMBER knows."""
    numbered = list(zip(line_numbers(lines), lines, strict=True))
    targets = {target: number for number, line in reversed(numbered) for target in line.targets}
    for token in (token for line in lines for token in line.tokens if token.kind is Kind.JUMP):
        if token.text.isdigit() and int(token.text) <= MAX_LINE_NUMBER:
            targets.setdefault(token.text, int(token.text))  # A listing may jump to a line that it lacks.
    data = bytearray()
    origins, routines = {}, dict[str, Routine]()
    for number, line in numbered:
        body = _body(line, targets, crunched and not line.stays_readable, editable)
        start = len(data)
        data += b"\r" + number.to_bytes(2, "big") + bytes([len(body) + 4]) + body
        origins[number] = Origin.covering(line.origins)
        if line.routine:
            name = names.get(line.routine, line.routine)
            routines[line.routine] = replace(
                routines.get(line.routine) or Routine(name, number, start, start),
                end=len(data),
                runs_on=reaches_next_line(line.tokens),
            )
    variables = {name: new for name, new in names.items() if not name.startswith(("PROC", "FN"))}
    return bytes(data) + b"\r\xff", SourceMap(origins, variables, routines)


def _body(line: Line, targets: Mapping[str, int], crunched: bool, editable: bool) -> bytes:
    if line.kept_bytes is not None:
        return line.kept_bytes
    if not crunched and line.written is not None:
        return line.written
    body = encode(line.tokens, targets)
    if crunched or len(body) > MAX_LINE_BYTES:
        forms = [line.tokens] if editable else [_with_plain_jumps(line.tokens, targets), line.tokens]
        body = min((encode(trim_separators(form), targets) for form in forms), key=len)
    if len(body) > MAX_LINE_BYTES:
        raise SourceError(f"{line.place}: the line is too long: {len(body)} bytes of {MAX_LINE_BYTES}")
    return body


def _with_plain_jumps(tokens: Tokens, targets: Mapping[str, int]) -> list[Token]:
    """The ROM stores a line number in four bytes, but reads digits too."""
    plain: list[Token] = []
    for token in tokens:
        if token.kind is Kind.JUMP and targets.get(token.text, 1000) < 1000:
            plain += [keyword("GOTO")] if plain[-1] in (THEN, ELSE) else []
            token = integer(targets[token.text])
        plain.append(token)
    return plain
