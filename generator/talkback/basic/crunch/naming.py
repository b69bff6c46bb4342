"""Gives the shortest and fastest names to the variables and routines that are written most often."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from talkback.basic.crunch.limits import Limits
from talkback.basic.crunch.sharing import share_names
from talkback.basic.lines import Line
from talkback.basic.linker import Linker
from talkback.basic.tokens import NAMED_KINDS, Kind, is_resident

# CALL and USR read A%, C%, X% and Y%. Letters that could carry on a number come last: they need a space.
_RESIDENT_LETTERS = "GHIJKLMNOPQRSTUVWZBDFE"
_FIRST_LETTERS = _RESIDENT_LETTERS[:18] + "XY" + ascii_lowercase + "_`" + "ABCDFE"
_ROUTINE_LETTERS = ascii_lowercase + ascii_uppercase + digits + "_`"


def choose_names(lines: Sequence[Line], loops_nest: bool, limits: Limits, linker: Linker) -> dict[str, str]:
    """The new name of every variable, array and routine. Resident variables and kept lines keep theirs.

    A real takes no more heap than an integer, and its name needs no %.
    """
    uses = Counter[str]()
    for line in lines:
        worth = linker.worth_of(line.place.file)
        for token in line.tokens:
            if token.kind in NAMED_KINDS:
                uses[token.text] += worth
    names = _unchanged(lines, limits)
    taken = {*names, *limits.kept_names}
    waiting = [name for name, _ in uses.most_common() if name not in names]
    names |= name_routines(lines, limits, lambda _: None)

    groups = share_names(lines, [name for name in waiting if name not in names], loops_nest)
    groups.sort(key=lambda group: -sum(uses[name] for name in group))
    # The assembler keeps its addresses in O% and P%, and may take an A for the accumulator.
    residents = _without("OP" * limits.has_assembler, _RESIDENT_LETTERS) if limits.may_use_residents else ""
    letters = _without("Aa" * limits.has_assembler, _FIRST_LETTERS)
    integers = [group for group in groups if _suffix(group[0]) == "%"]
    free_residents = sum(letter + "%" not in taken for letter in residents)
    # Each use of a real saves its %, so the resident names are best spent on the least used.
    idle = min(limits.idle_variables, len(letters)) - sum(not _suffix(group[0]) for group in groups)
    as_reals = integers[: max(0, idle, len(integers) - free_residents)] if limits.integers_may_be_real else []
    chain_lengths: Counter[str] = Counter()
    for group in groups:
        suffix = "" if group in as_reals else _suffix(group[0])
        # BASIC keeps one chain of variables for each first letter, so the emptiest chain is the fastest.
        choices = _choices(suffix, residents, sorted(letters, key=chain_lengths.__getitem__))
        new_name = next(name for name in choices if name not in taken)
        taken.add(new_name)
        chain_lengths[new_name[0]] += not is_resident(new_name)
        names.update(dict.fromkeys(group, new_name))
    return names


def name_routines(
    lines: Sequence[Line], limits: Limits, overlay_of: Callable[[str], str | None]
) -> dict[str, str]:
    """Routines of different overlays can have the same name, if each is called only from its own."""
    uses: defaultdict[str, list[str | None]] = defaultdict(list)
    for line in lines:
        for token in line.tokens:
            if token.kind is Kind.ROUTINE:
                uses[token.text].append(overlay_of(line.place.file))
    taken = {*_unchanged(lines, limits), *limits.kept_names}
    spellings = [*_ROUTINE_LETTERS, "@", *(a + b for a in ascii_lowercase for b in _ROUTINE_LETTERS)]
    names: dict[str, str] = {}
    for prefix in ("PROC", "FN"):
        homes = {
            name: places[0] if len(set(places)) == 1 else None
            for name, places in sorted(uses.items(), key=lambda item: -len(item[1]))
            if name.startswith(prefix) and name not in taken
        }
        groups: list[list[str]] = []
        for name, home in homes.items():
            with_room = (group for group in groups if all(homes[each] not in (None, home) for each in group))
            if home and (group := next(with_room, None)):
                group.append(name)
            else:
                groups.append([name])
        groups.sort(key=lambda group: -sum(len(uses[name]) for name in group))
        free = (prefix + spelling for spelling in spellings if prefix + spelling not in taken)
        names |= {name: new for group, new in zip(groups, free, strict=False) for name in group}
    return names


def _unchanged(lines: Sequence[Line], limits: Limits) -> dict[str, str]:
    return {
        token.text: token.text
        for line in lines
        for token in line.tokens
        if token.kind in NAMED_KINDS
        if line.is_kept or token.text in limits.kept_names or is_resident(token.text)
    }


def free_letters(names: Mapping[str, str], limits: Limits) -> int:
    """How many more real variables could have a name of one letter."""
    return len(set(_FIRST_LETTERS) - {*names.values(), *limits.kept_names, *"Aa" * limits.has_assembler})


def _suffix(name: str) -> str:
    return name.lstrip(_ROUTINE_LETTERS)


def _without(unwanted: str, letters: str) -> str:
    return "".join(letter for letter in letters if letter not in unwanted)


def _choices(suffix: str, residents: str, letters: Sequence[str]) -> Iterator[str]:
    yield from (letter + suffix for letter in residents if suffix == "%")
    names = (first + second + suffix for second in ("", *ascii_lowercase, *digits) for first in letters)
    yield from (name for name in names if not is_resident(name))
