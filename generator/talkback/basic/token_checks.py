"""Faults that show in a line's tokens, before it is split into statements."""

from talkback.basic.crunch.brackets import cannot_be_argument
from talkback.basic.lines import LineFault
from talkback.basic.tokens import COLON, SEPARATORS, Kind, Tokens, opens_bracket

_REFUSED = {
    "OSCLI": "BASIC I has no OSCLI",
    "OPENUP": "BASIC I has no OPENUP; OPENIN opens a file for update",
    "EVAL": "EVAL cannot be used, because crunching renames variables",
}


def check_tokens(tokens: Tokens) -> None:
    line = (COLON, COLON, *tokens, COLON)
    openers: list[int] = []
    last_closed = 0
    for index, token in enumerate(line[2:], start=2):
        before = line[index - 1]
        if token.text in _REFUSED:
            raise LineFault(_REFUSED[token.text])
        if before.text != "=" and cannot_be_argument(token, line, index):  # That = may give an FN's result.
            raise LineFault(f"BASIC I cannot read {token.text} straight after {before.text}: add brackets")
        if opens_bracket(token):
            openers.append(index)
        elif token.text == ")" and openers:
            last_closed = openers.pop()
        elif token.text == ")" or (openers and token.text in SEPARATORS):
            raise LineFault("the brackets do not balance")
        elif token.kind is Kind.OFFSET:
            after_element = before.text == ")" and line[last_closed - 1].kind is Kind.ARRAY
            if before.kind is not Kind.VARIABLE and not after_element:
                raise LineFault(f"{token.text} needs a variable on its left, or else a space")
