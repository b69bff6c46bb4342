"""What can be told about the path of execution without running the program."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from talkback.basic.lines import Line
from talkback.basic.source_map import Origin
from talkback.basic.tokens import ASSIGN, NO_RETURN, Kind, Tokens, integer, keyword, split, statements

LEAVING = frozenset(("ENDPROC", ASSIGN.text, "GOTO", "RETURN", "END", "STOP", "RUN", "CHAIN"))
_NEVER = (keyword("FALSE"), integer(0))


def has(tokens: Tokens, word: str) -> bool:
    return word in [token.text for token in tokens]


def first_with(lines: Sequence[Line], words: Collection[str]) -> Line | None:
    return next((line for line in lines if any(token.text in words for token in line.tokens)), None)


def jumps(tokens: Tokens) -> list[str]:
    """The targets of GOTO and GOSUB. RESTORE moves only the data pointer."""
    if Kind.JUMP not in [token.kind for token in tokens]:
        return []
    return [
        token.text
        for statement in statements(tokens)
        if statement[0].text != "RESTORE"
        for token in statement
        if token.kind is Kind.JUMP
    ]


def computed_jump(statement: Tokens) -> bool:
    start = next(
        (at for at, token in enumerate(statement) if token.text in ("GOTO", "GOSUB", "RESTORE")), None
    )
    targets = () if start is None else statement[start + 1 :]
    return any(token.kind is not Kind.JUMP and token.text != "," for token in targets)


def leaves(branch: Tokens) -> bool:
    """Whether the last statement of this run never goes on to the one after it."""
    if not branch or branch[-1].text == "THEN" or not (found := list(statements(branch))):
        return False
    first, *rest = found[-1]
    endless = first.text == "UNTIL" and len(rest) == 1 and rest[0] in _NEVER
    return first.text in LEAVING or first.kind is Kind.JUMP or first == NO_RETURN or endless


def reaches_next_line(tokens: Tokens) -> bool:
    branches = split(tokens, "ELSE")
    return has(tokens, "ON") or has(branches[-1], "IF") or not all(map(leaves, branches))


def trace(lines: Sequence[Line]) -> list[Line]:
    """Note on each line its PROC or FN, and whether execution can arrive there without a call."""
    jumped_to = {target for line in lines for target in jumps(line.tokens)}
    traced = []
    routine: str | None = None
    own_jumps: set[str] = set()
    flowing = True
    for line in lines:
        is_apart = not (flowing or line.is_definition or own_jumps.intersection(line.targets))
        # Running into a DEF skips its line, so what was running goes on after a routine of one line.
        resumed = (routine, own_jumps) if line.is_definition and flowing else None
        if line.is_definition:
            routine, own_jumps = line.tokens[1].text, set()
        elif is_apart and (line.targets or (line.tokens and not line.is_data)):
            routine = None
        home = None if is_apart else routine
        own_jumps.update(jumps(line.tokens))
        flowing = flowing or line.pinned_number is not None or bool(jumped_to.intersection(line.targets))
        origin = Origin(line.place.file, line.place.first, line.place.last, home)
        is_noted = (line.routine, line.fallen_into, line.origins) == (home, flowing, (origin,))
        traced.append(
            line if is_noted else replace(line, routine=home, fallen_into=flowing, origins=(origin,))
        )
        if resumed and not (reaches_next_line(line.tokens) or own_jumps):
            routine, own_jumps = resumed
        elif line.is_definition:
            flowing = flowing or reaches_next_line(line.tokens)
        elif line.tokens and not line.is_data:
            flowing = reaches_next_line(line.tokens)
    return traced


def routine_bodies(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Each routine's lines from its DEF on, less any DATA that lies among them."""
    bodies: dict[str, list[Line]] = {}
    for line in lines:
        if line.routine and not line.is_data:
            bodies.setdefault(line.routine, []).append(line)
    return bodies


def called_routines(lines: Iterable[Line]) -> set[str]:
    return {
        token.text
        for line in lines
        for token in line.tokens[2 if line.is_definition else 0 :]
        if token.kind is Kind.ROUTINE
    }


def reachable(
    lines: Sequence[Line], called: Collection[str], starts: Iterable[int] = (), restoring: bool = False
) -> set[int]:
    """The indexes of the lines that may run, from the first, the pinned ones, `starts` and `called`.

    With `restoring`, a line that RESTORE names counts too.
    """
    places = {target: index for index, line in reversed(list(enumerate(lines))) for target in line.targets}
    places |= {line.tokens[1].text: at for at, line in reversed(list(enumerate(lines))) if line.is_definition}
    pinned = [index for index, line in enumerate(lines) if line.pinned_number is not None]
    waiting = [(index, False) for index in (0, *pinned, *starts)]
    waiting += [(places[name], True) for name in called if name in places]
    seen: set[tuple[int, bool]] = set()
    while waiting:
        index, by_call = visit = waiting.pop()
        if visit in seen or index >= len(lines):
            continue
        seen.add(visit)
        line = lines[index]
        if any(computed_jump(each) and each[0].text != "RESTORE" for each in statements(line.tokens)):
            return set(range(len(lines)))
        if (line.is_definition and not by_call) or reaches_next_line(line.tokens):
            waiting.append((index + 1, False))
        named = (
            [token.text for token in line.tokens if token.kind is Kind.JUMP]
            if restoring
            else jumps(line.tokens)
        )
        waiting += [(places[name], False) for name in named if name in places]
        waiting += [(places[name], True) for name in called_routines([line]) if name in places]
    return {index for index, _ in seen}
