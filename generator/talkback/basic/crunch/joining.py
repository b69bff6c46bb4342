"""Joins lines, each of which costs four bytes, wherever execution takes the same path afterwards."""

import re
from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.crunch.trimming import trim_separators
from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.flow import has, leaves
from talkback.basic.lines import Line
from talkback.basic.tokens import COLON, ELSE, Kind, Token, Tokens, keyword, split, statements

_ENDPROC = keyword("ENDPROC")
_LINE_OVERHEAD = 4
_WHOLE_ITEMS = re.compile(r'(?:(?: *"(?:[^"]|"")*" *|[^,"]*)(?:,|\Z))*+')


def join_lines(lines: Sequence[Line], for_erl: bool = False) -> list[Line]:
    """With `for_erl`, a line that can fail stays by itself."""
    joined: list[Line] = []
    for line in lines:
        may_join = joined and (not for_erl or line.is_data or all(map(_cannot_fail, statements(line.tokens))))
        tokens = _joined_tokens(joined[-1], line) if may_join else None
        if tokens and fits(tokens):
            joined[-1] = replace(joined[-1], tokens=tokens, origins=joined[-1].origins + line.origins)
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
    if second.targets or second.is_definition or first.part != second.part:
        return None
    if first.kept_bytes is not None or second.kept_bytes is not None or not (first.tokens and second.tokens):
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


def _cannot_fail(statement: Tokens) -> bool:
    """Whether ERL could never name its line, ESCAPE aside."""
    word, *rest = statement
    if word.text in ("PRINT", "VDU", "COLOUR", "GCOL", "MOVE", "DRAW", "PLOT", "CLS", "CLG", "END"):
        texts = (Kind.STRING,) if word.text == "PRINT" else ()
        return all(
            token.kind in (Kind.INTEGER, *texts) or token.text in (",", ";", "'", "TAB(", ")")
            for token in rest
        )
    return False


def _ending_every_branch(tokens: Tokens, branches: list[Tokens]) -> Tokens | None:
    """An ENDPROC on each of two branches is a byte shorter than a line for one."""
    ended: list[Token] = []
    for branch in [*branches, []] if has(branches[-1], "IF") else branches:
        ending = [] if leaves(branch) else [COLON, _ENDPROC] if branch else [_ENDPROC]
        ended += (ELSE, *branch, *ending)
    return ended[1:] if len(ended[1:]) - len(tokens) <= _LINE_OVERHEAD else None


def _joined_data(first: Token, second: Token) -> Tokens | None:
    if first.kind is not second.kind or not _WHOLE_ITEMS.fullmatch(first.text.removeprefix("DATA")):
        return None
    return [first._replace(text=f"{first.text},{second.text.removeprefix('DATA')}")]
