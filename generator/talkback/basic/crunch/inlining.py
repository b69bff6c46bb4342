"""Writes a routine that is called from one place into that place, which saves its heading, call and exit.

It must have no parameters or LOCALs, no jumps in or out, and loops that look after themselves. Its caller
must be in the same folder, since a build may link each folder as an overlay.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from talkback.basic.crunch.conditions import opposite
from talkback.basic.crunch.folding import fold
from talkback.basic.crunch.joining import fits, join_lines, size_of
from talkback.basic.crunch.loops import untidy_routines
from talkback.basic.flow import has, jumps, leaves, reaches_next_line, routine_bodies
from talkback.basic.lines import Line
from talkback.basic.tokens import (
    ASSIGN,
    CLOSE,
    COLON,
    ELSE,
    NO_RETURN,
    OPEN,
    SEPARATORS,
    THEN,
    Kind,
    Token,
    Tokens,
    ends_operand,
    keyword,
    split,
    statements,
    takes_rest_of_line,
)

_ENDPROC, _IF = keyword("ENDPROC"), keyword("IF")
# Each of these acts on BASIC's stack, or fails when it is not empty.
_NEEDING_THE_CALL = frozenset(("LOCAL", "ON", "MODE", "CLEAR", "HIMEM", "LOMEM", "RETURN", "GOTO", "GOSUB"))


def inline_routines(lines: Sequence[Line], called_from_outside: Collection[str]) -> list[Line]:
    lines = list(lines)
    untidy = untidy_routines(lines)
    uses = Counter(token for line in lines for token in line.tokens if token.kind is Kind.ROUTINE)
    waiting = {
        line.routine: line.tokens[1]
        for line in lines
        if line.routine and line.is_definition and uses[line.tokens[1]] == 2 and not line.stays_a_routine
        if line.routine not in untidy and line.routine not in called_from_outside
    }
    # Short ones go first: one line can go anywhere, and its caller may then still be one line.
    bodies = routine_bodies(lines)
    for routine in sorted(waiting, key=lambda name: size_of(bodies[name])):
        lines = _inlined(lines, routine, waiting[routine]) or lines
    return lines


def _inlined(lines: list[Line], routine: str, call: Token) -> list[Line] | None:
    own = routine_bodies(lines)[routine]
    rest = [line for line in lines if line.routine != routine or line.is_data]
    at = next((index for index, line in enumerate(rest) if call in line.tokens), None)
    if at is None or not _can_move(own, rest[at]):
        return None
    site = rest[at]
    bare = [replace(own[0], tokens=own[0].tokens[3:]), *own[1:]]
    body = [replace(line, routine=site.routine) for line in bare if line.tokens]
    if call.text.startswith("FN"):
        choices = list(_with_expression(site, call, body))
    else:
        following = rest[at + 1] if at + 1 < len(rest) else None
        is_last = following is not None and list(following.tokens) == [_ENDPROC]
        choices = list(_with_statements(site, call, body, is_last))

    def size(middle: Sequence[Line]) -> int:
        return size_of(join_lines([*rest[max(at - 1, 0) : at], *middle, *rest[at + 1 : at + 2]]))

    best = min(
        (choice for choice in choices if all(fits(line.tokens) for line in choice)), key=size, default=None
    )
    if not best or size(best) > size([site]) + size_of(join_lines(own)):
        return None
    best[0] = replace(best[0], labels=site.labels, pinned_number=site.pinned_number)
    return [*rest[:at], *best, *rest[at + 1 :]]


def _can_move(own: Sequence[Line], site: Line) -> bool:
    has_parameters = own[0].tokens[2:3] == [OPEN]
    if has_parameters or own[0].fallen_into or reaches_next_line(own[-1].tokens):
        return False
    if site.is_kept or (site.is_definition and site.fallen_into):
        return False
    return not any(
        line.targets
        or line.is_kept
        or line.part != site.part
        or jumps(line.tokens)
        or any(statement[0].text in _NEEDING_THE_CALL for statement in statements(line.tokens))
        for line in own
    )


def _with_expression(site: Line, call: Token, body: Sequence[Line]) -> Iterator[list[Line]]:
    at = list(site.tokens).index(call)
    if len(body) > 1 or body[0].tokens[0] != ASSIGN or len(list(statements(body[0].tokens))) > 1:
        return
    before = site.tokens[at - 1]
    if not (
        ends_operand(before) or before.kind is Kind.MNEMONIC
    ):  # Those might take the bracket for their own.
        tokens = fold([*site.tokens[:at], OPEN, *body[0].tokens[1:], CLOSE, *site.tokens[at + 1 :]])
        yield [replace(site, tokens=tokens, origins=site.origins + body[0].origins)]


def _with_statements(site: Line, call: Token, body: list[Line], is_last: bool) -> Iterator[list[Line]]:
    """`is_last` says that the next line is ENDPROC."""
    if any(statement[0] == ASSIGN for line in body for statement in statements(line.tokens)):
        return
    written = list(site.tokens)
    at = written.index(call)
    if written[at + 1 : at + 3] == [COLON, NO_RETURN]:  # The body shows that for itself.
        del written[at + 1 : at + 3]
    for tokens in (written, *_with_call_after_else(written, call)):
        at = list(tokens).index(call)
        before, after = tokens[:at], tokens[at + 1 :]
        if (before and before[-1].text not in SEPARATORS) or has(before, "ON"):
            return
        is_tail_call = list(after) == [COLON, _ENDPROC] or (is_last and not after)
        for lines in _running_off_the_end(body, is_tail_call):
            if len(lines) == 1 and _can_share_line(before, lines[0].tokens, after):
                spliced = [*before, *lines[0].tokens, *after]
                yield [replace(site, tokens=spliced, origins=site.origins + lines[0].origins)]
            opening = _as_own_line(before, is_last and not after)
            if opening is not None and (not after or (after[0] == COLON and not has(before, "IF"))):
                first, last = ([replace(site, tokens=part)] if part else [] for part in (opening, after[1:]))
                yield [*first, *lines, *(replace(line, labels=(), pinned_number=None) for line in last)]


def _with_call_after_else(tokens: Tokens, call: Token) -> Iterator[Tokens]:
    """IF a THEN call ELSE b, turned round. There the call's own IFs cannot be confused with this one."""
    tokens = list(tokens)
    at = tokens.index(call)
    start = max((index for index in range(at) if tokens[index] == _IF), default=None)
    if start is None or has(split(tokens[:start], "ELSE")[-1], "IF") or has(tokens[start:at], "ELSE"):
        return
    then = tokens.index(THEN, start)
    taken, *others = split(tokens[then + 1 :], "ELSE")
    other = others[0] if others else []
    if len(others) <= 1 and not takes_rest_of_line(other):
        yield [*tokens[: start + 1], *opposite(tokens[start + 1 : then]), THEN, *other, ELSE, *taken]


def _running_off_the_end(body: list[Line], is_tail_call: bool) -> Iterator[list[Line]]:
    """The body, in forms that go on to the next line in place of returning."""
    for lines in (body, join_lines(body)):
        *earlier, last = lines
        tokens = _without_exits(last.tokens)
        if is_tail_call or not any(_ENDPROC in each for each in (tokens, *(e.tokens for e in earlier))):
            kept = [*earlier, *([replace(last, tokens=tokens)] if tokens else [])]
            if kept:
                yield join_lines(kept)


def _without_exits(tokens: Tokens) -> list[Token]:
    result: list[Token] = []
    for branch in split(tokens, "ELSE"):
        if branch and branch[-1] == _ENDPROC:
            branch = branch[:-2] if branch[-2:-1] == [COLON] else branch[:-1]
        result += (ELSE, *branch)
    while result and result[-1] == ELSE:
        result.pop()
    return result[1:]


def _can_share_line(before: Tokens, body: Tokens, after: Tokens) -> bool:
    """A false IF goes on from the first ELSE after it, whoever's that is."""
    if after:
        return not takes_rest_of_line(body)
    return not (has(body, "ELSE") and has(split(before, "ELSE")[-1], "IF"))


def _as_own_line(before: Tokens, may_return: bool) -> Tokens | None:
    """What comes before the call, as a line that reaches the next only when it would reach the call."""
    *earlier, last = split(before, "ELSE")
    if has(last, "IF") or len(earlier) > 1:
        return None
    if not earlier:
        return before[:-1]
    (taken,) = earlier
    if not leaves(taken):
        if not may_return or not taken or taken[-1].kind is Kind.COMMAND:
            return None
        taken = [*taken, *([] if taken[-1] == THEN else [COLON]), _ENDPROC]
    return [*taken, ELSE, *last[:-1]] if last else taken
