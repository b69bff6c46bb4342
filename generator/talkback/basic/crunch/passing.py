"""Follows a value, such as PAGE, through the variables, parameters and functions that it is passed to."""

from collections.abc import Callable, Iterator, Sequence

from talkback.basic.lines import Line
from talkback.basic.tokens import (
    ASSIGN,
    COMPARISON,
    NAMED_KINDS,
    PRECEDENCE,
    Kind,
    Tokens,
    arguments_of,
    statements,
)

REACHING_MEMORY = frozenset(("?", "!", "$", "CALL", "USR", "OSCLI"))


def reaches_memory(statement: Tokens) -> bool:
    return any(token.text in REACHING_MEMORY or token.kind is Kind.MNEMONIC for token in statement)


def holders(lines: Sequence[Line], is_origin: Callable[[Tokens, int], bool]) -> Iterator[tuple[Line, Tokens]]:
    """The statements that use such a value, other than to compare it or to measure a distance from it."""
    headings = {line.tokens[1]: arguments_of(line.tokens, 1) for line in lines if line.is_definition}
    names: set[str] = set()

    def holds(tokens: Tokens) -> bool:
        return any(
            (is_origin(tokens, at) or token.text in names) and not _only_measures(tokens, at)
            for at, token in enumerate(tokens)
        )

    every = [(line, each) for line in lines for each in statements(line.tokens) if each[0].text != "DEF"]
    while True:
        found, known = [(line, each) for line, each in every if holds(each)], len(names)
        for line, statement in (each for each in found if not reaches_memory(each[1])):
            named = [token.text for token in statement if token.kind in NAMED_KINDS]
            if line.fault:
                names.update(named)
            elif statement[0] == ASSIGN:
                names.update([line.routine] if line.routine else (name.text for name in headings))
            elif ASSIGN in statement:
                names.update(named[:1])
            for at, token in enumerate(statement):
                pairs = zip(headings.get(token, ()), arguments_of(statement, at), strict=False)
                names.update(name[0].text for name, value in pairs if name and holds(value))
        if len(names) == known:
            return iter(found)


def _only_measures(tokens: Tokens, at: int) -> bool:
    before, after = (tokens[index].text if 0 <= index < len(tokens) else "" for index in (at - 1, at + 1))
    if before in REACHING_MEMORY or before == "+" or after in ("?", "!"):
        return False
    is_set = after == ASSIGN.text or before == "LOCAL"
    return is_set or before == "-" or COMPARISON in (PRECEDENCE.get(before), PRECEDENCE.get(after))
