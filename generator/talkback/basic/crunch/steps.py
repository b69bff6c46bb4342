"""The crunching steps, in order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from talkback.basic.crunch.branching import shorten_branches
from talkback.basic.crunch.data import shorten_data
from talkback.basic.crunch.dropping import drop_empty_lines, drop_unused_routines
from talkback.basic.crunch.endings import mark_endings
from talkback.basic.crunch.folding import fold
from talkback.basic.crunch.inlining import inline_routines
from talkback.basic.crunch.joining import join_lines
from talkback.basic.crunch.limits import Limits
from talkback.basic.crunch.literals import shorten_literals
from talkback.basic.crunch.loops import loops_nest
from talkback.basic.crunch.merging import merge_statements
from talkback.basic.crunch.naming import choose_names, free_letters, name_routines
from talkback.basic.crunch.pooling import pool_numbers
from talkback.basic.crunch.trimming import trim_statements
from talkback.basic.flow import reachable, trace
from talkback.basic.layout import line_numbers
from talkback.basic.lines import Line, SourceError
from talkback.basic.linker import Linker
from talkback.basic.tokens import NAMED_KINDS, Tokens


def crunch_lines(
    lines: Sequence[Line], limits: Limits, no_return: Collection[int], linker: Linker
) -> tuple[list[Line], dict[str, str]]:
    """The crunched lines, and the new name of each variable and routine."""
    crunched, names = _crunched(lines, limits, no_return, linker)
    try:
        line_numbers(crunched)
    except (
        SourceError
    ):  # Inlining and pooling add lines, and two fixed numbers may have no room between them.
        return _crunched(lines, replace(limits, may_renumber=False), no_return, linker)
    return crunched, names


def _crunched(
    lines: Sequence[Line], limits: Limits, no_return: Collection[int], linker: Linker
) -> tuple[list[Line], dict[str, str]]:
    lines = trace(_with_fixed_numbers(lines, limits))
    if linker.readable_main:
        lines = [replace(line, stays_readable=not line.routine) for line in lines]
    may_add_lines = all(line.number is None for line in lines)
    if not limits.keeps_every_line:
        lines = drop_unused_routines(lines, limits.called_from_outside)
    nested = loops_nest(lines)
    lines = shorten_data([_shortened(line, limits, nested) for line in lines])
    if not limits.keeps_every_line:
        lines = drop_empty_lines(lines)
        lines = mark_endings(lines, no_return)
    unpooled = {token.text for line in lines for token in line.tokens}
    if limits.may_add_variables and may_add_lines:
        free = free_letters(choose_names(lines, nested, replace(limits, idle_variables=0), linker), limits)
        lines = pool_numbers(lines, free, limits, linker)
    names = choose_names(lines, nested, limits, linker)
    lines = [replace(line, tokens=_renamed(line.tokens, names)) for line in lines]
    if may_add_lines:
        lines = inline_routines(lines, limits.called_from_outside)
        lines, names = _with_routines_named_again(lines, names, limits, linker)
    for _ in range(2):  # Merging makes room for more joins, and those bring more statements together.
        if not limits.keeps_every_line:
            lines = join_lines(lines, limits.keeps_numbers)
        lines = [
            line if line.is_kept else replace(line, tokens=merge_statements(line.tokens)) for line in lines
        ]
    integers = {new for old, new in names.items() if old.endswith(("%", "%()")) or old not in unpooled}
    lines = [
        line if line.is_kept else replace(line, tokens=shorten_branches(line.tokens, integers))
        for line in lines
    ]
    return linker.rearrange(lines), names


def _with_routines_named_again(
    lines: Sequence[Line], names: dict[str, str], limits: Limits, linker: Linker
) -> tuple[list[Line], dict[str, str]]:
    """Those that were inlined have left their names free."""
    final = {new: new for new in names.values()} | name_routines(lines, limits, linker.overlay_of)
    renamed = [replace(line, tokens=_renamed(line.tokens, final)) for line in lines]
    return renamed, {old: final[new] for old, new in names.items()}


def _with_fixed_numbers(lines: Sequence[Line], limits: Limits) -> list[Line]:
    """Pins each line that may be entered by its number, and frees the numbers that nothing depends on."""
    if limits.keeps_numbers:
        lines = [
            replace(line, number=number) for number, line in zip(line_numbers(lines), lines, strict=True)
        ]
    live = reachable(lines, limits.called_from_outside)
    entries = {
        line.number
        for index, line in enumerate(lines)
        if line.number is not None
        if limits.may_go_anywhere
        or line.number in limits.entry_numbers
        or (index not in live and _starts_spare_code(lines, index, live))
    }
    may_renumber = limits.may_renumber and not limits.keeps_numbers
    may_renumber = may_renumber and all(number > 2 * len(lines) for number in entries)
    return [
        replace(
            line,
            pinned_number=line.number if line.number in entries else line.pinned_number,
            number=None if may_renumber else line.number,
        )
        for line in lines
    ]


def _starts_spare_code(lines: Sequence[Line], index: int, live: Collection[int]) -> bool:
    """A listing may have lines that only its user goes to, from the prompt. A REM often heads them."""
    before = lines[index - 1]
    if index - 1 not in live and before.routine is None and before.tokens and not before.is_data:
        return False
    code = next((line for line in lines[index:] if line.tokens), None)
    if code is None or code.routine or code.fault or code.is_data or code.targets:
        return False
    return code.tokens[0].text not in ("END", "ENDPROC", "RETURN", "STOP", ":")


def _shortened(line: Line, limits: Limits, nested: bool) -> Line:
    if line.is_kept:
        return line
    tokens = shorten_literals(fold(line.tokens, limits.integers_may_be_real), limits.editable)
    return replace(line, tokens=trim_statements(fold(tokens, limits.integers_may_be_real), nested))


def _renamed(tokens: Tokens, names: Mapping[str, str]) -> Tokens:
    return [
        token._replace(text=names[token.text]) if token.kind in NAMED_KINDS else token for token in tokens
    ]
