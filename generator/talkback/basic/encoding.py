"""Writes tokens as the bytes of a line, with a space only where two would otherwise run together."""

from collections.abc import Mapping
from functools import cache
from string import ascii_letters, digits

import oaknut.basic as oaknut

from talkback.basic.assembly import AS_KEYWORDS
from talkback.basic.lines import MAX_LINE_NUMBER
from talkback.basic.tokens import ASSIGN, COLON, Kind, Token, Tokens, keyword

MAX_LINE_BYTES = 251
_NAME_CHARACTERS = ascii_letters + digits + "_`@"
_SPELT_WITH_KEYWORDS = {Kind.ROUTINE: ("PROC", "FN"), Kind.DATA: ("DATA",)}


def encode(tokens: Tokens, line_numbers: Mapping[str, int] | None = None) -> bytes:
    """Without line numbers the result has the right length, but its jumps go nowhere."""
    pieces = []
    for before, token, after in zip((COLON, *tokens), tokens, (*tokens[1:], COLON), strict=False):
        if needs_space(before, token):
            pieces.append(" ")
        if token.kind is Kind.JUMP:
            pieces.append(_line_reference((line_numbers or {}).get(token.text, MAX_LINE_NUMBER)))
        else:
            pieces.append(_spelling_before(token, after))
    return "".join(pieces).encode("latin-1")


@cache
def needs_space(left: Token, right: Token) -> bool:
    following = _spelling(right)[0]
    lone_indirection = right.kind is Kind.SYMBOL and following in "?!"
    if left.kind is Kind.VARIABLE:
        untyped = not left.text.endswith(("%", "$"))
        return following == "(" or lone_indirection or (untyped and following in _NAME_CHARACTERS + "%$")
    if left.kind is Kind.ROUTINE:
        return following in _NAME_CHARACTERS
    if left.kind in (Kind.INTEGER, Kind.REAL):
        return _runs_on(_spelling_before(left, right), following)
    if left.kind is Kind.STRING:
        return following == '"'
    # BASIC IV has a TIME$.
    return (left.text == ")" and lone_indirection) or (left.text == "TIME" and following == "$")


def _runs_on(number: str, following: str) -> bool:
    return following in digits + ("ABCDEF" if "&" in number else ".E")


def _spelling_before(token: Token, after: Token) -> str:
    if token.kind is Kind.INTEGER and _runs_on(_spelling(token), _spelling(after)[0]):
        return min(_integer_spellings(token.value), key=lambda text: (len(text), "&" in text))
    return _spelling(token)


def _integer_spellings(value: int) -> list[str]:
    """Hex comes first, to win a tie: BASIC reads it faster."""
    if value == -1:
        return [chr(keyword("TRUE").value)]
    if value == -(2**31):
        return ["&80000000"]
    return [f"&{value % 2**32:X}", *([f"-&{-value:X}"] if value < 0 else []), str(value)]


@cache
def _spelling(token: Token) -> str:
    """The token's bytes, one to a character."""
    if token.kind is Kind.INTEGER:
        return min(_integer_spellings(token.value), key=len)
    if token.kind is Kind.KEYWORD:
        return chr(token.value) + {"TOP": "P", "TIME$": "$"}.get(token.text, "")
    if token.kind is Kind.JUMP:
        return _line_reference(0)
    if token.kind is Kind.MNEMONIC:
        return AS_KEYWORDS.get(token.text, token.text.upper())
    for word in _SPELT_WITH_KEYWORDS.get(token.kind, ()):
        if token.text.startswith(word):
            return chr(keyword(word).value) + token.text[len(word) :]
    if token.kind is Kind.ARRAY:
        return token.text.removesuffix("()")
    return "=" if token == ASSIGN else token.text


@cache
def _line_reference(number: int) -> str:
    program: bytes = oaknut.tokenise(f"1GOTO{number}")
    return program[5:-2].decode("latin-1")
