"""The tokens that every pass works on, and what BASIC's grammar says about them."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from oaknut.basic import KEYWORDS


class Kind(Enum):
    KEYWORD = auto()  # value is the token byte
    SYMBOL = auto()
    OFFSET = auto()  # the ? or ! of a?b
    INTEGER = auto()  # only value counts; the spelling is chosen last
    REAL = auto()
    STRING = auto()  # text has its quotes
    VARIABLE = auto()
    ARRAY = auto()  # text ends in "()"; the real bracket is the next token
    ROUTINE = auto()  # text starts with PROC or FN
    JUMP = auto()  # text is a label or a line number
    COMMAND = auto()  # a * command, to the end of the line
    DATA = auto()  # text is the whole statement
    MNEMONIC = auto()  # text is in lower case, or is the . of an assembler label
    REGISTER = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    value: int = 0


Tokens = Sequence[Token]
NAMED_KINDS = (Kind.VARIABLE, Kind.ARRAY, Kind.ROUTINE)

_TOKEN_BYTES: dict[str, int] = {spelling: byte for spelling, byte, _ in KEYWORDS}
FIRST_STATEMENT_BYTE = 0xCF


def keyword(spelling: str) -> Token:
    return Token(Kind.KEYWORD, spelling, _TOKEN_BYTES[spelling])


def symbol(text: str) -> Token:
    return Token(Kind.SYMBOL, text)


def integer(value: int) -> Token:
    return Token(Kind.INTEGER, "", value)


def joined_strings(left: Token, right: Token) -> Token:
    return Token(Kind.STRING, left.text[:-1] + right.text[1:])


COLON, OPEN, CLOSE = symbol(":"), symbol("("), symbol(")")
ASSIGN = symbol(":=")  # The = of an assignment or of a function's result, as against a comparison.
NO_RETURN = symbol("<no return>")  # A statement of no bytes, after a call that never comes back.
ASSEMBLE, END_ASSEMBLY = symbol("["), symbol("]")
THEN, ELSE = keyword("THEN"), keyword("ELSE")
SEPARATORS = frozenset((":", "THEN", "ELSE"))

SIGNS = ("+", "-")
COMPARISON, SUM = 2, 3
PRECEDENCE = {
    **dict.fromkeys(("OR", "EOR"), 0),
    "AND": 1,
    **dict.fromkeys(("=", "<>", "<", ">", "<=", ">="), COMPARISON),
    **dict.fromkeys(SIGNS, SUM),
    **dict.fromkeys(("*", "/", "DIV", "MOD"), 4),
    "^": 5,
}

PSEUDO_VARIABLES = frozenset(("PAGE", "PTR", "TIME", "TIME$", "LOMEM", "HIMEM"))
WITHOUT_ARGUMENT = frozenset(
    ("TRUE", "FALSE", "PI", "RND", "GET", "GET$", "ERR", "ERL", "POS", "VPOS", "COUNT", "TOP")
) | (PSEUDO_VARIABLES - {"PTR"})
_OPERAND_ENDS = WITHOUT_ARGUMENT | {")"}
_OPERAND_KINDS = (Kind.INTEGER, Kind.REAL, Kind.STRING, Kind.VARIABLE, Kind.ROUTINE)


def ends_operand(token: Token) -> bool:
    return token.kind in _OPERAND_KINDS or token.text in _OPERAND_ENDS


def owns_bracket(token: Token) -> bool:
    """Whether a bracket after this token holds its arguments or subscripts."""
    return token.kind in (Kind.ARRAY, Kind.ROUTINE) or token.text == "RND"


def opens_bracket(token: Token) -> bool:
    """Keywords such as TAB( have their bracket inside the token."""
    return token.text.endswith("(") and token.kind in (Kind.SYMBOL, Kind.KEYWORD)


def starts_string(token: Token) -> bool:
    return token.kind is Kind.STRING or token.text.endswith(("$", "$(", "$()"))


def is_resident(name: str) -> bool:
    return len(name) == 2 and name[1] == "%" and "@" <= name[0] <= "Z"


def outside_brackets(tokens: Tokens) -> Iterator[tuple[int, Token]]:
    """The tokens that no bracket encloses, with their indexes. The outermost brackets are among them."""
    depth = 0
    for index, token in enumerate(tokens):
        depth -= token.text == ")"
        if depth == 0:
            yield index, token
        depth += opens_bracket(token)


def closing_bracket(tokens: Tokens, opening: int) -> int:
    """The index of the bracket that closes this one, or of the last token if none does."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += opens_bracket(tokens[index]) - (tokens[index].text == ")")
        if depth == 0:
            return index
    return len(tokens) - 1


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    """Split at a separator, where it stands outside brackets."""
    if separator not in [token.text for token in tokens]:  # Nearly always, and far quicker to see.
        return [tokens[:]]
    cuts = [index for index, token in outside_brackets(tokens) if token.text == separator]
    return [tokens[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(tokens)], strict=True)]


def arguments_of(tokens: Tokens, at: int) -> list[Tokens]:
    """What is in the brackets after a routine's name, if it has any."""
    if list(tokens[at + 1 : at + 2]) != [OPEN]:
        return []
    return split(tokens[at + 2 : closing_bracket(tokens, at + 1)], ",")


def statements(tokens: Tokens) -> Iterator[Tokens]:
    """The statements of a line, none of them empty. An IF statement is the IF and its condition."""
    start = 0
    for index, token in enumerate((*tokens, COLON)):
        if token.text in SEPARATORS:
            if index > start:
                yield tokens[start:index]
            start = index + 1


def each_statement(tokens: Tokens, change: Callable[[Tokens], Tokens]) -> list[Token]:
    line: list[Token] = []
    start = 0
    for index, token in enumerate((*tokens, COLON)):
        if token.text in SEPARATORS:
            line += (*(change(tokens[start:index]) if index > start else ()), token)
            start = index + 1
    return line[:-1]


def binary_operators(expression: Tokens) -> Iterator[int]:
    """The indexes of those that no bracket encloses."""
    for index, token in outside_brackets(expression):
        if token.text in PRECEDENCE and index and ends_operand(expression[index - 1]):
            yield index


def takes_rest_of_line(tokens: Tokens) -> bool:
    """Whether a statement written after these might not run after them."""
    return any(token.text in ("IF", "ELSE", "ON") or token.kind is Kind.COMMAND for token in tokens)
