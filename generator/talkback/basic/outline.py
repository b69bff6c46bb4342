"""Stands in for a listing's line that cannot be read, and so must be kept byte for byte.

The stand-in is one ON statement, which no step takes apart. It holds all that the line might name or do.
"""

import re

import oaknut.basic as oaknut

from talkback.basic.tokens import COLON, Kind, Token, integer, keyword, symbol

_PIECE = re.compile(
    r"""(?P<string>"[^"]*"?)
      | (?P<remark>\xf4.*)
      | (?P<jump>\x8d...)
      | (?P<computed>[\xe4\xe5\xf7])(?!\ *\x8d)
      | (?P<routine>[\xf2\xa4][\w`@]+)
      | (?P<keyword>[\x80-\xff])
      | (?P<hex>&[0-9A-F]{1,7})
      | (?P<number>[0-9.]+(?:E[-+]?[0-9]*)?)
      | (?P<name>[A-Za-z_`][\w`]*[%$]?\(?)
      | (?P<symbol>[][?!$])""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)
_SEEN_BY_CRUNCHING = frozenset(("CALL", "ERL", "EVAL", "PAGE", "USR"))
_BEYOND_OUTLINING = frozenset(("DEF", "LOMEM", "OSCLI", "TRACE", "[", "]"))
_COMMAND = re.compile(r"(^|[:\x8b\x8c\x85\xf5]) *\*")  # After a colon, ELSE, THEN, ERROR or REPEAT.


def outline(body: bytes) -> list[Token]:
    tokens = [keyword("ON")]
    after: list[Token] = []
    for kind, piece, spelling in _pieces(body):
        match kind:
            case "jump":
                tokens.append(Token(Kind.JUMP, str(oaknut.decode_line_number(piece[1:].encode("latin-1")))))
            case "computed":
                after += (COLON, keyword(spelling), integer(0))
            case "routine":
                tokens.append(Token(Kind.ROUTINE, spelling + piece[1:]))
            case "keyword" if spelling in _SEEN_BY_CRUNCHING:
                tokens.append(keyword(spelling))
            case "keyword" if spelling == "READ":
                after += (COLON, keyword(spelling), Token(Kind.VARIABLE, "A%"), symbol(","), symbol("$"))
            case "hex":
                tokens.append(integer(int(piece[1:], 16)))
            case "number" if piece.isdigit():
                tokens.append(integer(int(piece[:9])))
            case "name" if piece.removesuffix("(") not in oaknut.TOKEN_TO_KEYWORD.values():
                is_array = piece.endswith("(")
                tokens.append(Token(Kind.ARRAY if is_array else Kind.VARIABLE, piece + ")" * is_array))
            case "symbol" if piece in "?!$":
                tokens.append(symbol(piece))
            case "string":
                tokens.append(Token(Kind.STRING, piece))
    is_heading = body.lstrip()[:1] == bytes([keyword("DEF").value]) and tokens[1:2] and tokens[1].kind
    return ([keyword("DEF"), tokens.pop(1), COLON] if is_heading is Kind.ROUTINE else []) + tokens + after


def is_beyond_outlining(body: bytes) -> bool:
    """Whether the line may reach the OS or TOP, define a routine, assemble, or run a part of a string."""
    pieces = _pieces(body)
    code = "".join(re.split('"[^"]*"', body.decode("latin-1")))
    hides_an_else = keyword("IF").value in body and any(
        kind in ("string", "remark") and chr(keyword("ELSE").value) in piece for kind, piece, _ in pieces
    )
    is_risky = any((spelling or piece) in _BEYOND_OUTLINING for _, piece, spelling in pieces)
    return is_risky or hides_an_else or bool(_COMMAND.search(code)) or chr(keyword("TO").value) + "P" in code


def ends_in_assembler(body: bytes, before: bool) -> bool:
    brackets = [piece for _, piece, _ in _pieces(body) if piece in ("[", "]")]
    return brackets[-1] == "[" if brackets else before


def _pieces(body: bytes) -> list[tuple[str | None, str, str]]:
    """The kind and the text of each, and the keyword that it starts with."""
    return [
        (found.lastgroup, found[0], oaknut.TOKEN_TO_KEYWORD.get(ord(found[0][0]), ""))
        for found in _PIECE.finditer(body.decode("latin-1"))
    ]
