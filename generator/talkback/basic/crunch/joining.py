"""Joins lines, each of which costs four bytes, wherever execution takes the same path afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.crunch.data import items_of
from talkback.basic.crunch.failing import cannot_fail
from talkback.basic.crunch.trimming import trim_separators
from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.flow import has, leaves
from talkback.basic.lines import Line
from talkback.basic.tokens import COLON, ELSE, Kind, Token, Tokens, keyword, split

_ENDPROC = keyword("ENDPROC")
_LINE_OVERHEAD = 4


def join_lines(lines: Sequence[Line], for_erl: bool = False) -> list[Line]:
    """With `for_erl`, each statement that can fail stays on a line with its own number."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        tokens = _joined_tokens(last, line) if last else None
        if last and tokens and for_erl and not cannot_fail(line):
            last = (
                replace(last, number=line.number)
                if cannot_fail(last) and last.pinned_number is None
                else None
            )
        if last and tokens and fits(tokens):
            joined[-1] = replace(last, tokens=tokens, origins=last.origins + line.origins)
        else:
            joined.append(line)
    return joined


def fits(tokens: Tokens) -> bool:
    return len(encode(trim_separators(tokens))) <= MAX_LINE_BYTES


def size_of(lines: Sequence[Line]) -> int:
    return sum(
        _LINE_OVERHEAD + len(line.kept_bytes or encode(trim_separators(line.tokens))) for line in lines
    )


def _joined_tokens(first: Line, second: Line) -> Tokens | None:
    if (
        second.targets
        or second.is_definition
        or (first.part != second.part and (first.routine or second.routine))
    ):
        return None
    if first.is_kept or second.is_kept or not (first.tokens and second.tokens):
        return None
    if first.is_data or second.is_data:
        return _joined_data(first.tokens[0], second.tokens[0])
    if first.is_definition and first.fallen_into:  # BASIC skips all of a DEF line that it runs into.
        return None
    # These take the rest of the line, or search it for an ELSE.
    if has(first.tokens, "ON") or first.tokens[-1].kind is Kind.COMMAND:
        return None
    *earlier, last = branches = split(first.tokens, "ELSE")
    if all(map(leaves, earlier)):
        if not has(last, "IF"):
            return [*first.tokens, *([COLON] if last else []), *second.tokens]
        if leaves(last):  # Only a false condition gets past, and that lands on the first ELSE.
            return [*first.tokens, ELSE, *second.tokens]
    if list(second.tokens) == [_ENDPROC]:
        return _ending_every_branch(first.tokens, branches)
    return None


def _ending_every_branch(tokens: Tokens, branches: list[Tokens]) -> Tokens | None:
    """An ENDPROC on each of two branches is a byte shorter than a line for one."""
    ended: list[Token] = []
    for branch in [*branches, []] if has(branches[-1], "IF") else branches:
        ending = [] if leaves(branch) else [COLON, _ENDPROC] if branch else [_ENDPROC]
        ended += (ELSE, *branch, *ending)
    return ended[1:] if len(ended[1:]) - len(tokens) <= _LINE_OVERHEAD else None


def _joined_data(first: Token, second: Token) -> Tokens | None:
    if first.kind is not second.kind or items_of(first.text) is None:
        return None
    return [first._replace(text=f"{first.text},{second.text.removeprefix('DATA')}")]
