"""Keeps numbers that are written often in variables, and counts their neighbours from them.

A one-letter name is four bytes shorter than &7A2A, and G?3 is three shorter than ?&7A2D. The variables are
real, since an integer's name needs a % as well. They stand only where a real does what the integer would,
and only in lines that cannot run until they have been set.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from talkback.basic.crunch.brackets import pull_from_left, pull_from_right
from talkback.basic.crunch.limits import Limits
from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.flow import has, jumps
from talkback.basic.lines import Line
from talkback.basic.linker import FULL_WORTH, Linker
from talkback.basic.tokens import (
    ASSIGN,
    COLON,
    COMPARISON,
    PRECEDENCE,
    SEPARATORS,
    Kind,
    Token,
    Tokens,
    ends_operand,
    integer,
    opens_bracket,
    owns_bracket,
    symbol,
)

_MAKING_AN_INTEGER = ("?", "!", "$", "USR", "CHR$", "SPC", "INKEY", "NOT")
_TAKING_INTEGERS = ("CALL", "COLOUR", "DRAW", "ENVELOPE", "GCOL", "MOVE", "PLOT", "SOUND", "VDU")
_SETTING, _ON_THE_HEAP = 3, 8  # What a variable costs, besides the number itself.
_IDLE_WORTH = 3  # About what the last of the idle heap would save if an integer took it, and lost its %.
_NEAR = 255
_LARGEST = 2**31 - 1  # The one integer below minus this cannot be got back from a real.


class _Use(Enum):
    OPERAND = auto()  # Only a name can take its place.
    WHOLE = auto()  # So can a sum.
    ADDRESS = auto()  # It follows a lone ? or !, so the two can become name?offset.


class _Site(NamedTuple):
    line: int
    at: int
    value: int
    use: _Use


def pool_numbers(lines: Sequence[Line], free_names: int, limits: Limits, linker: Linker) -> list[Line]:
    start = _first_safe_line(lines)
    if start is None:
        return list(lines)
    # A routine that is kept for profiling is one whose speed matters, and a sum is slow.
    timed = {line.routine for line in lines if line.stays_a_routine}
    sites = [
        _Site(index, at, line.tokens[at].value, _Use.OPERAND if line.routine in timed else use)
        for index, line in enumerate(lines[start:], start)
        if not line.is_kept
        for at, use in _uses(line.tokens, limits.integers_may_be_real)
        if abs(line.tokens[at].value) <= _LARGEST
    ]
    cost = _SETTING + (_IDLE_WORTH if limits.idle_variables else _ON_THE_HEAP)
    counts = Counter[tuple[int, _Use]]()
    for site in sites:
        counts[site.value, site.use] += linker.worth_of(lines[site.line].place.file)
    bases = _choose_bases(counts, min(free_names, linker.most_pooled), cost)
    while len(bases) * _SETTING + sum(map(_length, bases)) > MAX_LINE_BYTES:  # One line sets them all.
        bases.pop()
    if not bases:
        return list(lines)
    tokens = [list(line.tokens) for line in lines]
    for site in reversed(sites):
        base = max(bases, key=lambda each: _saving(site.value, site.use, each))
        if _saving(site.value, site.use, base):
            _rewrite(tokens[site.line], site, base)
    setting = _setting(bases)
    pooled = [replace(line, tokens=each) for line, each in zip(lines, tokens, strict=True)]
    first = replace(pooled[start], labels=(), pinned_number=None)
    return [
        *pooled[:start],
        replace(lines[start], tokens=setting[1:], stays_readable=False),
        first,
        *pooled[start + 1 :],
    ]


def _name(value: int) -> Token:
    return Token(Kind.VARIABLE, f"`{value % 2**32:X}")


@cache
def _length(value: int) -> int:
    return len(encode([integer(value)]))


def _saving(value: int, use: _Use, base: int) -> int:
    offset = value - base
    if offset and (use is _Use.OPERAND or abs(offset) > _NEAR):
        return 0
    extra = 0 if not offset else _length(offset) if use is _Use.ADDRESS else 1 + _length(abs(offset))
    return max(0, _length(value) - 1 - extra)


def _choose_bases(counts: Counter[tuple[int, _Use]], most: int, cost: int) -> list[int]:
    """`counts` are of each number and use, in tenths."""
    kinds = sorted(counts, key=lambda kind: kind[0])
    values = [value for value, _ in kinds]
    offers = {
        base: {
            index: saving * counts[kinds[index]] / FULL_WORTH
            for index in range(bisect_left(values, base - _NEAR), bisect_right(values, base + _NEAR))
            if (saving := _saving(*kinds[index], base))
        }
        for base in dict.fromkeys(value for value, _ in counts)
    }
    offers = {base: offer for base, offer in offers.items() if sum(offer.values()) > _length(base) + cost}

    def with_best(chosen: list[int]) -> list[int]:
        saved = [0.0] * len(kinds)
        for base in chosen:
            for index, saving in offers[base].items():
                saved[index] = max(saved[index], saving)
        gains = {
            base: sum(saving - saved[index] for index, saving in offer.items() if saving > saved[index])
            - _length(base)
            for base, offer in offers.items()
        }
        best = max(gains, key=gains.__getitem__, default=0)
        return [*chosen, best] if gains and gains[best] > cost and len(chosen) < most else chosen

    bases: list[int] = []
    while len(more := with_best(bases)) > len(bases):
        bases = more
    for base in bases:  # A later one may have taken the neighbours for which this was chosen.
        bases = with_best([each for each in bases if each != base])
    return bases


def _setting(bases: Sequence[int]) -> list[Token]:
    tokens: list[Token] = []
    for at, base in enumerate(bases):
        tokens += (COLON, _name(base), ASSIGN, integer(base))
        near = max(bases[:at], key=lambda each: _saving(base, _Use.WHOLE, each), default=None)
        if near is not None and _saving(base, _Use.WHOLE, near):
            _rewrite(tokens, _Site(0, len(tokens) - 1, base, _Use.WHOLE), near)
    return tokens


def _rewrite(tokens: list[Token], site: _Site, base: int) -> None:
    offset, at = site.value - base, site.at
    if not offset:
        tokens[at] = _name(base)
    elif site.use is _Use.ADDRESS:
        tokens[at - 1 : at + 1] = _name(base), tokens[at - 1]._replace(kind=Kind.OFFSET), integer(offset)
    else:
        tokens[at : at + 1] = _name(base), symbol("+" if offset > 0 else "-"), integer(abs(offset))


def _uses(tokens: Tokens, integers_may_be_real: bool) -> Iterator[tuple[int, _Use]]:
    line = (COLON, COLON, *tokens, COLON)
    word = ""
    holds_arguments: list[bool] = []
    for at, token in enumerate(line[2:-1], start=2):
        before, after = line[at - 1], line[at + 1]
        if before.text in SEPARATORS:
            word = "[" if token.kind is Kind.MNEMONIC else token.text
        if opens_bracket(token):
            holds_arguments.append(token.kind is Kind.KEYWORD or owns_bracket(before))
        elif token.text == ")":
            holds_arguments.pop()
        if token.kind is not Kind.INTEGER or _length(token.value) < 2 or word in ("DIM", "["):
            continue
        left, right = pull_from_left(line, at), pull_from_right(after)
        is_listed = holds_arguments[-1] if holds_arguments else word in _TAKING_INTEGERS
        is_stored = before == ASSIGN and ends_operand(line[at - 2]) and after.text in SEPARATORS
        if before in (symbol("?"), symbol("!")) and not ends_operand(line[at - 2]):
            yield at - 2, _Use.ADDRESS
        elif is_stored or (is_listed and left == right < 0):
            yield at - 2, _Use.WHOLE
        elif (
            before.text in _MAKING_AN_INTEGER
            or (before.text == "(" and after.text == "+" and line[at - 2].text in ("?", "!", "$"))
            or _is_compared_or_masked(line, at, left, right)
            or (integers_may_be_real and word != "PRINT" and before.text not in ("STR$", "~"))
        ):
            yield at - 2, _Use.OPERAND


def _is_compared_or_masked(line: Tokens, at: int, left: int, right: int) -> bool:
    """A real holds any integer exactly."""
    operator = line[at - 1] if left >= right else line[at + 1]
    is_its_operand = PRECEDENCE.get(operator.text) == max(left, right)
    return is_its_operand and (max(left, right) <= COMPARISON or operator.text in ("DIV", "MOD"))


def _first_safe_line(lines: Sequence[Line]) -> int | None:
    """The first line that every path to the later ones must pass, after which variables are never lost."""
    earliest = 0
    for index, line in enumerate(lines):
        if _clears_and_goes_on(line.tokens) or has(line.tokens, "LOMEM"):
            earliest = index + 1
        elif line.pinned_number is not None and line.tokens and not line.is_data:
            earliest = index  # The user may come in here by GOTO, after an edit has cleared the variables.
    jumps_ahead: set[str] = set()
    passed: set[str] = set()
    for index, line in enumerate(lines):
        passed.update(line.targets)
        if not line.tokens:  # A kept REM.
            continue
        if line.is_definition or line.kept_bytes is not None:
            return None
        if index >= earliest and jumps_ahead <= passed and not line.is_data:
            return index
        if any(token.kind is Kind.ROUTINE for token in line.tokens):
            return None
        jumps_ahead.update(jumps(line.tokens))
    return None


def _clears_and_goes_on(tokens: Tokens) -> bool:
    words = [token.text for token in tokens]
    return any(word == "CLEAR" and words[at + 1 : at + 3] != [":", "END"] for at, word in enumerate(words))
