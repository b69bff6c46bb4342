"""Faults that show only in the program as a whole. All of them are reported together."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from talkback.basic.assembly import LABEL, MAY_TAKE_A
from talkback.basic.flow import called_routines, reachable
from talkback.basic.lines import CertainFault, Line, Place, Source, SourceError
from talkback.basic.opening import opening
from talkback.basic.tokens import (
    ASSIGN,
    Kind,
    Token,
    Tokens,
    arguments_of,
    is_resident,
    outside_brackets,
    split,
    statements,
)

_Faults = Iterator[tuple[Place, str]]


class Findings(NamedTuple):
    warnings: list[str]
    failing: set[Place]  # The lines of a listing at which the ROM may stop with an error.


def check(
    source: Source, lines: Sequence[Line], called_from_outside: Collection[str], crunch: bool
) -> Findings:
    """Raises the errors, and under #strict the warnings. A fault that may never be run into is a warning."""
    live = [lines[index] for index in sorted(reachable(lines, called_from_outside))]
    faults = [*_call_faults(lines, lines), *_missing_targets(lines, lines)]
    doubts = list(_unused_routines(lines, {*called_routines(live), *called_from_outside}))
    if source.is_listing:
        faults += [*_unreadable(lines), *_unset_variables(lines)]
        doubts += _repeated_definitions(lines)
        start = list(opening(lines)) if crunch else []
        certain = [*_unreadable(start), *_call_faults(start, lines), *_missing_targets(start, lines)]
    else:
        places = {line.place for line in (*live, *_main_program(lines))}
        faults += _unset_variables(lines)
        doubts += [*_unused_labels(lines), *_shared_elses(lines)]
        certain = [*_repeated_definitions(lines), *_label_faults(lines), *_missing_targets(lines, lines)]
        certain += (fault for fault in faults if fault[0] in places)
    warnings = source.warnings + _worded([*(fault for fault in faults if fault not in certain), *doubts])
    if errors := _worded(certain) + (warnings if source.strict else []):
        raise (CertainFault if source.is_listing else SourceError)("\n".join(dict.fromkeys(errors)))
    return Findings(warnings, {place for place, _ in faults if source.is_listing})


def _unreadable(lines: Sequence[Line]) -> _Faults:
    return ((line.place, str(line.fault)) for line in lines if line.fault)


def _worded(faults: Sequence[tuple[Place, str]]) -> list[str]:
    in_order = sorted(faults, key=lambda fault: (fault[0].file, fault[0].first))
    return list(dict.fromkeys(f"{place}: {cause}" for place, cause in in_order))


def _main_program(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.routine is None]


def _definitions(lines: Sequence[Line]) -> dict[str, Line]:
    """BASIC uses the first of each name."""
    return {line.tokens[1].text: line for line in reversed(lines) if line.is_definition}


def _repeated_definitions(lines: Sequence[Line]) -> _Faults:
    definitions = _definitions(lines)
    for line in lines:
        if line.is_definition and (first := definitions[line.tokens[1].text]) is not line:
            yield line.place, f"{line.tokens[1].text} is already defined at {first.place}"


def _call_faults(lines: Sequence[Line], program: Sequence[Line]) -> _Faults:
    definitions = _definitions(program)
    for line in (line for line in lines if not line.fault):
        for index, token in enumerate(line.tokens):
            if token.kind is not Kind.ROUTINE or (line.is_definition and index == 1):
                continue
            if token.text not in definitions:
                yield line.place, f"{token.text} is not defined"
                continue
            given = len(arguments_of(line.tokens, index))
            wanted = len(arguments_of(definitions[token.text].tokens, 1))
            if given != wanted and not definitions[token.text].fault:
                yield line.place, f"{token.text} takes {wanted} argument{'s' * (wanted != 1)}, not {given}"


def _unused_routines(lines: Sequence[Line], called: Collection[str]) -> _Faults:
    for name, line in reversed(_definitions(lines).items()):
        if name not in called:
            yield line.place, f"{name} is never used"


def _unused_labels(lines: Sequence[Line]) -> _Faults:
    used = {token.text for line in lines for token in line.tokens if token.kind is Kind.JUMP}
    for label, place in (each for line in lines for each in line.labels):
        if label not in used:
            yield place, f"the label .{label} is never used"


def _label_faults(lines: Sequence[Line]) -> _Faults:
    labels: dict[str, Place] = {}
    for line in lines:
        for label, place in line.labels:
            if labels.setdefault(label, place) is not place:
                yield place, f"the label .{label} is already defined at {labels[label]}"
        if line.kept_bytes and any(
            each.kind is Kind.JUMP and not each.text.isdigit() for each in line.tokens
        ):
            yield line.place, "a kept line can jump only to a pinned line number"


def _missing_targets(lines: Sequence[Line], program: Sequence[Line]) -> _Faults:
    targets = {target for line in program for target in line.targets}
    for line in (line for line in lines if not line.fault):
        for name in (token.text for token in line.tokens if token.kind is Kind.JUMP):
            if name not in targets:
                kind = "line " if line.number is not None else "#line " if name.isdigit() else "label ."
                yield line.place, f"there is no {kind}{name}"


def _variables_set(statement: Tokens) -> list[Token]:
    """An array counts as set by its DIM alone."""
    word = statement[0].text
    if word == "DEF":
        return list(statement[3:])
    if word == "DIM":
        return [item[0] for item in split(statement[1:], ",") if item]
    if word in ("LOCAL", "READ", "INPUT"):
        return [
            token
            for index, token in outside_brackets(statement)
            if token.kind is Kind.VARIABLE
            and statement[index - 1].text not in ("?", "!", "$", "#", "SPC")
            and not any(after.kind is Kind.OFFSET for after in statement[index + 1 : index + 2])
        ]
    for before, token in zip(statement[:2], statement[1:], strict=False):
        is_accumulator = (
            before.kind is Kind.MNEMONIC and before.text in MAY_TAKE_A and token.text in ("A", "a")
        )
        if before == LABEL or is_accumulator:
            return [token]
    if word == "FOR":
        statement = statement[1:]
    return [statement[0]] if len(statement) > 1 and statement[1] == ASSIGN else []


def _unset_variables(lines: Sequence[Line]) -> _Faults:
    known = {token for line in lines for each in statements(line.tokens) for token in _variables_set(each)}
    known.update(token for line in lines if line.fault for token in line.tokens)
    for line in (line for line in lines if not line.fault):
        for token in line.tokens:
            if token.kind is Kind.ARRAY and token not in known:
                yield line.place, f"the array {token.text} has no DIM"
            elif token.kind is Kind.VARIABLE and token not in known and not is_resident(token.text):
                may_be_constant = line.number is None and not token.text.endswith(("%", "$"))
                hint = ", and no constant has that name" if may_be_constant else ""
                yield line.place, f"{token.text} is read but never set{hint}"


def _shared_elses(lines: Sequence[Line]) -> _Faults:
    """An ELSE belongs to every IF before it, which is seldom what two IFs in a row mean."""
    for line in lines:
        for branch in split(line.tokens, "ELSE")[:-1]:
            if [token.text for token in branch].count("IF") > 1:
                yield line.place, "the ELSE is taken when either IF before it fails: join them with AND"
