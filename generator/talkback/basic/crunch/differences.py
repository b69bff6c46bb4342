"""Notes on what differs in any smaller program, and which this one may show: its speed and its addresses."""

from collections.abc import Iterator, Sequence

from talkback.basic.crunch.passing import holders, reaches_memory
from talkback.basic.lines import Line
from talkback.basic.tokens import ASSEMBLE, Kind, Token, Tokens, keyword, split, statements

_VIA_TIMERS = {via + register for via in (0xFE40, 0xFE60) for register in (4, 5, 8, 9)}


def differences(lines: Sequence[Line]) -> Iterator[str]:
    if line := _first_listed(lines):
        yield f"{line.place}: if the assembler's listing is on, it will show the crunched text"
    if line := _first_showing_an_address(lines):
        yield f"{line.place}: it may show an address above its text, which will be lower"
    if line := _first_timing(lines):
        yield f"{line.place}: it reads a clock, and will run faster"


def _first_timing(lines: Sequence[Line]) -> Line | None:
    """Waiting for the clock takes as long as ever."""
    for line in lines:
        for statement in statements(line.tokens):
            is_timer = any(token.kind is Kind.INTEGER and token.value in _VIA_TIMERS for token in statement)
            if is_timer or (keyword("TIME") in statement and statement[0].text != "UNTIL"):
                return line
    return None


def _first_showing_an_address(lines: Sequence[Line]) -> Line | None:
    origins = {"TOP", "LOMEM"} | {
        item[0].text
        for line in lines
        for statement in statements(line.tokens)
        if statement[0].text == "DIM"
        for item in split(statement[1:], ",")
        if item[0].kind is Kind.VARIABLE
    }

    def is_origin(tokens: Tokens, at: int) -> bool:
        return tokens[at].text in origins

    shown = (
        line
        for line, each in holders(lines, is_origin)
        if each[0].text == "PRINT" and not reaches_memory(each)
    )
    return next(shown, None)


def _first_listed(lines: Sequence[Line]) -> Line | None:
    """The first [ that is not plainly quiet: its OPT is even, or counts from 0 in steps of 2."""
    quiet = {
        statement[1]
        for line in lines
        for statement in statements(line.tokens)
        if statement[0].text == "FOR" and _is_even(statement[3]) and statement[-2].text == "STEP"
        if _is_even(statement[-1])
    }
    for line in lines:
        for statement in statements(line.tokens):
            value = statement[2:] if [token.text for token in statement[:2]] == ["[", "opt"] else None
            if statement[0] == ASSEMBLE and not (value and (value[0] in quiet or _is_even(value[-1]))):
                return line
    return None


def _is_even(token: Token) -> bool:
    return token.kind is Kind.INTEGER and token.value % 2 == 0
