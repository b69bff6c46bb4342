"""Faults that show only in the program as a whole. All of them are reported together."""

from collections.abc import Iterator, Sequence

from talkback.basic.lines import Line, Place, SourceError
from talkback.basic.tokens import ASSIGN, Kind, Token, Tokens, closing_bracket, is_resident, split, statements

_Faults = Iterator[tuple[Place, str]]


def check(lines: Sequence[Line], strict: bool) -> list[str]:
    """Gives the warnings. With `strict` they are errors too."""
    warnings = [f"{place}: {cause}" for place, cause in _shared_elses(lines)]
    faults = [*_routine_faults(lines), *_label_faults(lines), *_variable_faults(lines)]
    errors = [f"{place}: {cause}" for place, cause in faults] + (warnings if strict else [])
    if errors:
        raise SourceError("\n".join(dict.fromkeys(errors)))
    return warnings


def _argument_count(tokens: Tokens, at: int) -> int:
    if at + 1 == len(tokens) or tokens[at + 1].text != "(":
        return 0
    return len(split(tokens[at + 2 : closing_bracket(tokens, at + 1)], ","))


def _routine_faults(lines: Sequence[Line]) -> _Faults:
    definitions: dict[str, Line] = {}
    for line in lines:
        if line.is_definition:
            name = line.tokens[1].text
            if definitions.setdefault(name, line) is not line:
                yield line.place, f"{name} is already defined at {definitions[name].place}"
    called = set()
    for line in lines:
        for index, token in enumerate(line.tokens):
            if token.kind is not Kind.ROUTINE or (line.is_definition and index == 1):
                continue
            if token.text not in definitions:
                yield line.place, f"{token.text} is not defined"
                continue
            if token.text != line.routine:
                called.add(token.text)
            given = _argument_count(line.tokens, index)
            wanted = _argument_count(definitions[token.text].tokens, 1)
            if given != wanted:
                yield line.place, f"{token.text} takes {wanted} argument{'s' * (wanted != 1)}, not {given}"
    for name, line in definitions.items():
        if name not in called:
            yield line.place, f"{name} is never used"


def _label_faults(lines: Sequence[Line]) -> _Faults:
    used = {token.text for line in lines for token in line.tokens if token.kind is Kind.JUMP}
    labels: dict[str, Place] = {}
    for line in lines:
        for label, place in line.labels:
            if labels.setdefault(label, place) is not place:
                yield place, f"the label .{label} is already defined at {labels[label]}"
            elif label not in used:
                yield place, f"the label .{label} is never used"
    targets = {target for line in lines for target in line.targets}
    for line in lines:
        for name in (token.text for token in line.tokens if token.kind is Kind.JUMP):
            if name not in targets:
                yield line.place, f"there is no {'#line ' if name.isdigit() else 'label .'}{name}"
            elif line.kept_bytes is not None and not name.isdigit():
                yield line.place, "a kept line can jump only to a pinned line number"


def _variables_set(statement: Tokens) -> list[Token]:
    """An array counts as set by its DIM alone."""
    word = statement[0].text
    if word == "DEF":
        return list(statement[3:])
    if word == "DIM":
        return [item[0] for item in split(statement[1:], ",") if item]
    if word in ("LOCAL", "READ", "INPUT"):
        return [item[-1] for item in split(statement[1:], ",") if item]
    if word == "FOR":
        statement = statement[1:]
    return [statement[0]] if len(statement) > 1 and statement[1] == ASSIGN else []


def _variable_faults(lines: Sequence[Line]) -> _Faults:
    known = {token for line in lines for each in statements(line.tokens) for token in _variables_set(each)}
    for line in lines:
        for token in line.tokens:
            if token.kind is Kind.ARRAY and token not in known:
                yield line.place, f"the array {token.text} has no DIM"
            elif token.kind is Kind.VARIABLE and token not in known and not is_resident(token.text):
                hint = "" if token.text.endswith(("%", "$")) else ", and no constant has that name"
                yield line.place, f"{token.text} is read but never set{hint}"


def _shared_elses(lines: Sequence[Line]) -> _Faults:
    """An ELSE belongs to every IF before it, which is seldom what two IFs in a row mean."""
    for line in lines:
        for branch in split(line.tokens, "ELSE")[:-1]:
            if [token.text for token in branch].count("IF") > 1:
                yield line.place, "the ELSE is taken when either IF before it fails: join them with AND"
