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
      | (?P<command>\*\ *[Kk].*)
      | &[0-9A-F]+
      | (?P<name>[A-Za-z_`][\w`]*[%$]?\(?)
      | (?P<indirection>[?!$])""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)
_SEEN_BY_CRUNCHING = frozenset(("CALL", "CLEAR", "ERL", "EVAL", "LOMEM", "OSCLI", "PAGE", "USR"))


def outline(body: bytes) -> list[Token]:
    tokens = [keyword("ON")]
    after: list[Token] = []
    for found in _PIECE.finditer(body.decode("latin-1")):
        piece = found[0]
        spelling = oaknut.TOKEN_TO_KEYWORD.get(ord(piece[0]), "")
        match found.lastgroup:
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
            case "name" if piece.removesuffix("(") not in oaknut.TOKEN_TO_KEYWORD.values():
                is_array = piece.endswith("(")
                tokens.append(Token(Kind.ARRAY if is_array else Kind.VARIABLE, piece + ")" * is_array))
            case "string" | "command" | "indirection":
                kinds = {"string": Kind.STRING, "command": Kind.COMMAND, "indirection": Kind.SYMBOL}
                tokens.append(Token(kinds[found.lastgroup], piece))
    return tokens + after
