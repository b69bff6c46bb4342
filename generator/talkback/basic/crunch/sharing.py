"""Finds variables that can go by one name, so that more of them are resident and fewer are on the heap.

A number that is a parameter or LOCAL in every routine that mentions it is saved on entry and restored on
exit. Two of those cannot meet unless one routine mentions both. They never share with a global, because an
error abandons the saved values. Strings never share, because each keeps the room it has grown to.
"""

from collections import defaultdict
from collections.abc import Sequence

from talkback.basic.crunch.loops import keeps_to_its_own_loops
from talkback.basic.flow import has, jumps, routine_bodies
from talkback.basic.lines import Line
from talkback.basic.tokens import Kind, split, statements


def share_names(lines: Sequence[Line], names: Sequence[str], loops_nest: bool) -> list[list[str]]:
    """Sort the names into groups that can share. Earlier names get first pick."""
    homes = _routines_of_locals(lines, loops_nest)
    groups: list[list[str]] = []
    shared: list[tuple[list[str], set[str]]] = []
    for name in names:
        if name not in homes or name.endswith("$"):
            groups.append([name])
            continue
        for group, routines in shared:
            if group[0].endswith("%") == name.endswith("%") and routines.isdisjoint(homes[name]):
                group.append(name)
                routines.update(homes[name])
                break
        else:
            groups.append([name])
            shared.append((groups[-1], set(homes[name])))
    return groups


def _routines_of_locals(lines: Sequence[Line], loops_nest: bool) -> dict[str, set[str]]:
    tangled = _tangled_routines(lines)
    homes: defaultdict[str, set[str]] = defaultdict(set)
    unshareable = set()
    for line in lines:
        conditional = False
        for statement in statements(line.tokens):
            word = statement[0].text
            conditional = conditional or word == "IF"
            if line.routine and line.routine not in tangled and not conditional and word in ("DEF", "LOCAL"):
                for item in split(statement[3:-1] if word == "DEF" else statement[1:], ","):
                    if len(item) == 1:
                        homes[item[0].text].add(line.routine)
            if word == "FOR" and not loops_nest:  # NEXT could take an abandoned loop for its own.
                unshareable.add(statement[1].text)
            for token in statement:
                if token.kind is Kind.VARIABLE and line.routine not in homes.get(token.text, ()):
                    unshareable.add(token.text)
    return {name: routines for name, routines in homes.items() if name not in unshareable}


def _tangled_routines(lines: Sequence[Line]) -> set[str | None]:
    """Routines whose lines may run under some other routine's locals, or under none."""
    tangled: set[str | None] = {
        name for name, body in routine_bodies(lines).items() if not _closes_its_repeats(body)
    }
    for before, line in zip([None, *lines], lines, strict=False):
        if line.targets or jumps(line.tokens) or has(line.tokens, "ON"):
            tangled.add(line.routine)
        if line.is_definition and line.fallen_into:
            tangled.update((line.routine, before.routine if before else None))
    return tangled


def _closes_its_repeats(body: Sequence[Line]) -> bool:
    """Or else its caller's UNTIL may jump into it."""
    return not any(has(line.tokens, "REPEAT") for line in body) or keeps_to_its_own_loops(body)
