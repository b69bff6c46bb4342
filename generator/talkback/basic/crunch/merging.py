"""Makes one statement of two neighbours with the same keyword."""

from talkback.basic.crunch.literals import short_vdu
from talkback.basic.crunch.printing import merged_prints
from talkback.basic.tokens import COLON, SEPARATORS, Token, Tokens, each_statement, symbol

_COMMA = symbol(",")


def merge_statements(tokens: Tokens) -> list[Token]:
    line: list[Token] = []
    last_start = start = 0
    for index, token in enumerate((*tokens, COLON)):
        if token.text not in SEPARATORS:
            continue
        statement = tokens[start:index]
        earlier = line[last_start:-1]
        if statement and earlier and line[-1] == COLON and (merged := _merged(earlier, statement)):
            line[last_start:] = merged
        else:
            last_start = len(line)
            line += statement
        line.append(token)
        start = index + 1
    return each_statement(line[:-1], lambda each: short_vdu(each) if each[0].text == "VDU" else each)


def _merged(first: Tokens, second: Tokens) -> Tokens | None:
    word = first[0].text
    if first[0] != second[0]:
        return None
    if word == "PRINT":
        return merged_prints(first, second)
    if word == "VDU" and first[-1].text in ("VDU", ",", ";", "|"):
        return [*first, *second[1:]]
    is_list = word in ("DIM", "LOCAL", "READ", "VDU") and len(first) > 1 and len(second) > 1
    return [*first, _COMMA, *second[1:]] if is_list or word == "NEXT" else None
