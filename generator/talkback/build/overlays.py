"""Cuts a compiled BASIC program into its main line and the routines of each part, and links those.

BASIC finds a PROC or FN through one of two linked lists, and searches the program only for one that is in
neither. So a routine can lie anywhere, if it has an entry in its list: the address of the next entry, its
name, a 0, and the address of the text after its name. An entry takes the place of the line number and DEF,
which are as long. Each part's lists run on into those of the part above it, and so into the core's.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from talkback.basic import Program, SourceError, SourceMap
from talkback.basic.encoding import encode
from talkback.basic.source_map import Routine
from talkback.basic.tokens import Kind, Token, Tokens
from talkback.build.parts import CORE, PARTS, may_call, part_of
from talkback.build.rejoining import with_empty_lines

_KINDS = ("PROC", "FN")  # In the order of BASIC's lists.
_NEEDING_A_LINE = ("GOTO", "GOSUB")
_END = b"\r\xff"
_ENTRY_BESIDES_NAME = 5

LINE_HEADER_SIZE = 4
NO_LISTS = bytes(4)


@dataclass(frozen=True)
class Text:
    """One routine, ready to be placed."""

    source_name: str
    routine: Routine
    tokens: Mapping[int, Tokens]  # Of each of its lines, by number.
    before: bytes  # Its DEF line as far as its name, if the routine before runs on into it.
    after: bytes  # From its name to the end of its last line.
    calls: int
    is_run_into: bool

    @property
    def token(self) -> Token:
        return Token(Kind.ROUTINE, self.routine.name)


@dataclass(frozen=True)
class Pieces:
    main: bytes  # A BASIC program: all that is in no routine.
    main_map: SourceMap
    dictionary: bytes  # For the packed strings.
    texts: Mapping[str, Sequence[Text]]  # By part.
    heap_size: int  # Less the entries that BASIC no longer has to make.


@dataclass(frozen=True)
class Overlay:
    data: bytes
    lists: bytes  # The addresses of its first PROC and its first FN.
    routines: dict[str, Routine]  # With offsets from the start of `data`.
    addresses: list[int]  # The places in `data` that hold an address.


def cut(program: Program) -> Pieces:
    source_map, lines = program.source_map, dict(numbered_lines(program.data))
    bodies = {
        name: dict(numbered_lines(program.data[routine.offset : routine.end] + _END))
        for name, routine in source_map.routines.items()
    }
    for body in bodies.values():
        for number in body:
            del lines[number]
    homes = {
        name: part_of(source_map.lines[routine.line].file) for name, routine in source_map.routines.items()
    }
    tokens = {name: {number: program.tokens[number] for number in body} for name, body in bodies.items()}
    _check(source_map, tokens, homes)

    calls = Counter(name for line in program.tokens.values() for name in _routines_in(line))
    texts: dict[str, list[Text]] = {part: [] for part in (CORE, *PARTS)}
    run_into = {(each.end, homes[name]) for name, each in source_map.routines.items() if each.runs_on}
    for source_name, routine in source_map.routines.items():
        text = b"".join(bodies[source_name].values())
        at = LINE_HEADER_SIZE + len(encode(program.tokens[routine.line][:2]))  # Past DEF and the name.
        is_run_into = (routine.offset, homes[source_name]) in run_into
        before, after = (text[:at], text[at:]) if is_run_into else (b"", _joined_on(text, at))
        if len(after) < len(text) - at - 1:  # It now starts with its second line.
            routine = replace(routine, line=list(bodies[source_name])[1])
        texts[homes[source_name]].append(
            Text(source_name, routine, tokens[source_name], before, after, calls[routine.name], is_run_into)
        )

    names = {routine.name for routine in source_map.routines.values()}
    entries = sum(_ENTRY_BESIDES_NAME + len(_listed_name(name)) for name in names)
    main_map = replace(source_map, lines={number: source_map.lines[number] for number in lines}, routines={})
    return Pieces(_main(lines), main_map, b"".join(program.dictionary), texts, program.heap_size - entries)


def link(texts: Sequence[Text], address: int, next_lists: bytes) -> Overlay:
    """Lays the routines out from `address`. The most called come first in each list, to be found soonest."""
    data, routines, entries, bodies = (
        bytearray(),
        dict[str, Routine](),
        dict[str, int](),
        dict[str, int](),
    )

    def add_entry(text: Text) -> None:
        entries[text.source_name] = len(data)
        data.extend(bytes(2) + _listed_name(text.routine.name) + bytes(3))

    for text in texts:
        if text.is_run_into:  # An entry here would be run as BASIC, so it comes first of all.
            add_entry(text)
    for text, following in zip(texts, [*texts[1:], None], strict=False):
        start = len(data)
        if not text.is_run_into:
            add_entry(text)
        data += text.before
        bodies[text.source_name] = len(data)
        data += text.after + (b"" if following and following.is_run_into else b"\r")
        routines[text.source_name] = replace(text.routine, offset=start, end=len(data))

    lists, addresses = b"", list[int]()
    for index, kind in enumerate(_KINDS):
        first = next_lists[2 * index : 2 * index + 2]
        of_kind = (text for text in texts if text.routine.name.startswith(kind))
        for text in sorted(of_kind, key=lambda text: text.calls):
            entry = (
                first + _listed_name(text.routine.name) + b"\0" + _word(address + bodies[text.source_name])
            )
            data[entries[text.source_name] : entries[text.source_name] + len(entry)] = entry
            addresses += [entries[text.source_name], entries[text.source_name] + len(entry) - 2]
            first = _word(address + entries[text.source_name])
        lists += first
    return Overlay(bytes(data), lists, routines, addresses)


def source_map_of(texts: Sequence[Text], overlay: Overlay, offset: int, whole: SourceMap) -> SourceMap:
    """For a part in which the overlay lies at `offset`."""
    lines = {number: whole.lines[number] for text in texts for number in text.tokens}
    routines = {
        name: replace(routine, offset=offset + routine.offset, end=offset + routine.end)
        for name, routine in overlay.routines.items()
    }
    return replace(whole, lines=lines, routines=routines)


def line_reached(text: bytes, routine: Routine, source_map: SourceMap) -> int:
    """The line in which a linked routine's text has got this far. Its later lines keep their numbers."""
    later = [number for number in source_map.lines if number > routine.line]
    return max(
        (number for number in later if b"\r" + number.to_bytes(2, "big") in text), default=routine.line
    )


def _word(value: int) -> bytes:
    return value.to_bytes(2, "little")


def numbered_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while data[at : at + 2] != _END:
        yield int.from_bytes(data[at + 1 : at + 3], "big"), data[at : at + data[at + 3]]
        at += data[at + 3]


def _routines_in(tokens: Tokens) -> list[str]:
    return [token.text for token in tokens if token.kind is Kind.ROUTINE]


def _listed_name(name: str) -> bytes:
    """A list entry has it without its PROC or FN."""
    return name.removeprefix("PROC" if name.startswith("PROC") else "FN").encode("ascii")


def _joined_on(text: bytes, at: int) -> bytes:
    """The text after the name, less any line break or colon between it and the first statement."""
    gap = {b"\r": LINE_HEADER_SIZE, b":": 1}.get(text[at : at + 1], 0)
    return text[at:] if text[at + gap : at + gap + 1] == b"(" else text[at + gap :]


def _check(
    source_map: SourceMap, bodies: Mapping[str, Mapping[int, Tokens]], homes: Mapping[str, str]
) -> None:
    """Routines that are never listed at once may share a crunched name."""
    by_name = {routine.name: name for name, routine in source_map.routines.items()}
    for name, body in bodies.items():
        callable_names = {
            routine.name
            for each, routine in source_map.routines.items()
            if may_call(homes[name], homes[each])
        }
        for number, tokens in body.items():
            origin = source_map.lines[number]
            if any(token.kind in (Kind.JUMP, Kind.DATA) or token.text in _NEEDING_A_LINE for token in tokens):
                raise SourceError(f"{origin}: BASIC looks for line numbers and DATA only in the main line")
            for called in _routines_in(tokens):
                if called not in callable_names and (callee := by_name.get(called)):
                    raise SourceError(
                        f"{origin}: {callee} is in the {homes[callee]} part, which may not be in memory"
                    )


def _main(lines: Mapping[int, bytes]) -> bytes:
    padded = with_empty_lines(lines)
    return b"".join(padded[number] for number in sorted(padded)) + _END
