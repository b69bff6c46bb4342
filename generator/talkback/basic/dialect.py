"""Puts a dialect line's macros, labels and constants in place, and brings it to regular form."""

from collections.abc import Container, Sequence
from dataclasses import replace

from talkback.basic.constants import Constants
from talkback.basic.flow import computed_jump
from talkback.basic.lines import Line, LineFault, blame
from talkback.basic.macros import Macros
from talkback.basic.syntax import regularise
from talkback.basic.tokens import COLON, SEPARATORS, Kind, Token, Tokens, statements


def resolve(lines: Sequence[Line], constants: Constants, macros: Macros, is_plain: bool) -> list[Line]:
    labels = {label for line in lines for label, _ in line.labels}
    has_numbers = any(line.pinned_number is not None for line in lines)
    assigned = {
        token.text
        for line in lines
        for token, after in zip(line.tokens, line.tokens[1:], strict=False)
        if has_numbers and (after.text == "=" or line.is_definition or token.text in constants)
    }
    resolved = []
    for line in lines:
        with blame(line.place):
            if line.kept_bytes is None:
                tokens = _resolved(line.tokens, constants, macros, assigned - labels, is_plain)
            else:
                tokens = line.tokens if line.is_data else regularise(_marked(line.tokens, (), ()))
            if not has_numbers and any(map(computed_jump, statements(tokens))):
                raise LineFault("a jump needs a label or a pinned line number, since lines are renumbered")
        resolved.append(replace(line, tokens=tokens))
    return resolved


def _resolved(
    tokens: Tokens, constants: Constants, macros: Macros, variables: Container[str], is_plain: bool
) -> Tokens:
    expanded = macros.expand(tokens)
    try:
        return regularise(constants.substitute(_marked(expanded, constants, variables), in_text=not is_plain))
    except LineFault as fault:
        used = " and ".join(macros.used_in(tokens))
        raise LineFault(f"{fault} (the line uses the macro {used})" if used else fault) from None


def _marked(tokens: Tokens, constants: Container[str], variables: Container[str]) -> list[Token]:
    """Marks the labels, before a constant of the same name can take the place of one."""
    marked = [COLON, *tokens, COLON]
    for index in range(1, len(marked) - 1):
        before, token, after = marked[index - 1 : index + 2]
        in_list = before.text == "," and marked[index - 2].kind is Kind.JUMP
        if in_list or before.text in ("GOTO", "GOSUB", "RESTORE"):
            is_name = token.kind is Kind.VARIABLE and token.text[-1] != "%" and token.text not in variables
            if (is_name or token.kind is Kind.INTEGER) and after.text in (*SEPARATORS, ","):
                marked[index] = Token(Kind.JUMP, token.text or str(token.value))
        elif before.text in ("THEN", "ELSE") and token.kind is Kind.INTEGER:
            marked[index] = Token(Kind.JUMP, str(token.value))
        elif token.kind is Kind.VARIABLE and token.text in constants:
            is_assigned = before.text in SEPARATORS and after.text == "="
            if is_assigned or before.text in ("FOR", "LOCAL", "READ", "."):
                raise LineFault(f"{token.text} is a constant, so it cannot be set")
    return marked[1:-1]
