"""Finds shorter ways to write the same characters, numbers and VDU bytes."""

import re

from talkback.basic.encoding import encode
from talkback.basic.tokens import ELSE, Kind, Token, Tokens, each_statement, integer, outside_brackets, symbol

_COMMA, _SEMICOLON = symbol(","), symbol(";")
_LINE_NUMBER_BYTE = 0x8D


def shorten_literals(tokens: Tokens, editable: bool) -> list[Token]:
    return each_statement(tokens, lambda statement: _shortened(statement, editable))


def _shortened(statement: Tokens, editable: bool) -> Tokens:
    result: list[Token] = []
    for token in statement:
        if (
            token.kind is Kind.INTEGER
            and result
            and result[-1].text == "CHR$"
            and _fits(token.value, editable)
        ):
            result[-1] = Token(Kind.STRING, f'"{chr(token.value)}"')
        elif token.kind is Kind.REAL:
            result.append(token._replace(text=re.sub(r"^0+(?=\.\d)", "", token.text)))
        else:
            result.append(token)
    return result


def _fits(code: int, editable: bool) -> bool:
    """Whether a string can hold the code itself. RENUMBER takes &8D for a line number wherever it is."""
    is_safe = code not in (ord('"'), 127, ELSE.value) and not (editable and code == _LINE_NUMBER_BYTE)
    return 32 <= code <= 255 and is_safe


def short_vdu(statement: Tokens) -> list[Token]:
    """A number and a semicolon send two bytes, and BASIC ignores whatever will not fit in them."""
    cuts = [index for index, token in outside_brackets(statement) if token.text in (",", ";", "|")]
    result, run = [statement[0]], list[int]()
    for start, end in zip([0, *cuts], [*cuts, len(statement)], strict=True):
        item, ending = statement[start + 1 : end], list(statement[end : end + 1])
        if len(item) == 1 and item[0].kind is Kind.INTEGER and ending != [symbol("|")]:
            run += (item[0].value % 2**16).to_bytes(2, "little")[: 2 if ending == [_SEMICOLON] else 1]
        elif item:
            result += (*_shortest_run(run, is_last=False), *item, *ending)
            run = []
    result += _shortest_run(run, is_last=True)
    return result[:-1] if result[-1] == _COMMA else result


def _shortest_run(codes: list[int], is_last: bool) -> list[Token]:
    best: list[tuple[int, list[Token]]] = [(0, [])]
    for end in range(1, len(codes) + 1):
        choices = []
        for width, ending in ((1, _COMMA), (2, _SEMICOLON))[:end]:
            value = int.from_bytes(bytes(codes[end - width : end]), "little")
            number = min(integer(value), integer(value - 256**width), key=lambda each: len(encode([each])))
            size, tokens = best[end - width]
            size += len(encode([number])) + (not (is_last and end == len(codes) and width == 1))
            choices.append((size, [*tokens, number, ending]))
        best.append(min(choices, key=lambda choice: choice[0]))
    return best[-1][1]
