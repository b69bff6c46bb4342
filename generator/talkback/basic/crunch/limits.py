"""Finds the ways in which a program could tell that it had been crunched, and so the steps to leave out."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from talkback.basic.assembly import MAY_TAKE_A
from talkback.basic.constants import Value
from talkback.basic.crunch.data import kinds_read
from talkback.basic.crunch.dropping import lines_that_may_run
from talkback.basic.crunch.memory import looks_after_its_heap, ways_to_its_own_text
from talkback.basic.crunch.soft_keys import Typing, typings
from talkback.basic.flow import computed_jump, first_with
from talkback.basic.lines import AssemblerFault, Line, Place, Source
from talkback.basic.outline import is_beyond_outlining
from talkback.basic.tokens import (
    ASSEMBLE,
    NAMED_KINDS,
    Kind,
    is_resident,
    statements,
)

_DATA_NAME = re.compile(r"[A-Za-z_`][\w`]*[%$]?\(?", re.ASCII)
_TEXTS = (Kind.STRING, Kind.DATA)
_SHORT_NAME = re.compile(r"[A-Za-z_`][a-z0-9]?[%$]?(?==)")


@dataclass
class Limits:
    integers_may_be_real: bool
    editable: bool  # It has kept lines, which are there to be changed on the BBC.
    idle_variables: int = 0  # How many numbers the heap can hold at no cost.
    leave_whole: bool = False
    kept_names: set[str] = field(default_factory=set)  # Never changed, and never given to another.
    called_from_outside: set[str] = field(default_factory=set)
    entry_numbers: set[int] = field(default_factory=set)  # Lines that must start where they do, by number.
    may_renumber: bool = True
    keeps_numbers: bool = False  # Each statement that can fail stays on a line with its number.
    keeps_every_line: bool = False
    may_go_anywhere: bool = False  # Any line may be jumped to.
    may_use_residents: bool = False
    may_add_variables: bool = True
    has_assembler: bool = False
    notes: list[str] = field(default_factory=list)

    def note(self, line: Line, cause: str, left_out: str, promise: str) -> None:
        self.notes.append(f"{line.place}: {cause}, so {left_out} (see #promise {promise})")


def find_limits(source: Source, lines: Sequence[Line], constants: Mapping[str, Value]) -> Limits:
    idle = constants.get("idle_variables")
    limits = Limits(
        integers_may_be_real=bool(constants.get("integers_may_be_real")),
        editable=any(line.kept_bytes and not line.written for line in lines),
        idle_variables=idle if isinstance(idle, int) else 0,
    )
    _limit_for_assembler(limits, lines)
    typed = list(typings(lines))
    if "names" not in source.promises:
        _limit_for_eval(limits, lines)
        _limit_for_data(limits, lines)
        _limit_for_soft_keys(limits, lines, typed)
    if "lines" not in source.promises:
        _limit_for_line_numbers(limits, lines)
        limits.entry_numbers.update(number for each in typed for number in each.jumps)
    limits.may_use_residents = "residents" in source.promises
    if not limits.may_use_residents and (
        line := first_with(lines, _could_be_resident(lines) - limits.kept_names)
    ):
        limits.note(line, "another program may read A% to Z%", "no integer takes their names", "residents")
    reasons = list(_irregularities(lines))
    if "lines" not in source.promises:
        numbers = {line.pinned_number if line.number is None else line.number for line in lines}
        reasons += (
            f"{each.line.place}: what it types at the prompt may need its lines (see #promise lines)"
            for each in typed
            if each.needs_the_lines(numbers)
        )
    if "memory" not in source.promises:
        limits.may_add_variables = limits.may_add_variables and looks_after_its_heap(lines)
        reasons += (f"{reason} (see #promise memory)" for reason in ways_to_its_own_text(source, lines))
    if reasons:
        limits.leave_whole, limits.notes = True, [reasons[0].replace(": ", ": nothing is crunched, as ", 1)]
    return limits


def limit_for_faults(limits: Limits, lines: Sequence[Line], failing: Collection[Place]) -> None:
    """A line of a listing that may fail keeps its number, so that the ROM reports it as it would have."""
    live = lines_that_may_run(lines, limits.called_from_outside) if failing else set()
    for index, line in enumerate(lines):
        if line.place in failing and line.number is not None and (index in live or limits.keeps_every_line):
            limits.may_renumber = False
            limits.entry_numbers.add(line.number)
            if line.fault:  # It is kept byte for byte, so its jumps cannot be changed.
                limits.entry_numbers |= {int(each.text) for each in line.tokens if each.kind is Kind.JUMP}


def _names(lines: Sequence[Line]) -> set[str]:
    return {token.text for line in lines for token in line.tokens if token.kind in NAMED_KINDS}


def _could_be_resident(lines: Sequence[Line]) -> set[str]:
    return {name for name in _names(lines) if name.endswith("%") and not is_resident(name)}


def _limit_for_assembler(limits: Limits, lines: Sequence[Line]) -> None:
    limits.has_assembler = any(ASSEMBLE in line.tokens for line in lines)
    for line in lines if limits.has_assembler else ():
        for before, token in zip(line.tokens, line.tokens[1:], strict=False):
            # Whether ASL Addr shifts the accumulator depends on the version of BASIC.
            if before.kind is Kind.MNEMONIC and before.text in MAY_TAKE_A and token.text[:1] in ("A", "a"):
                limits.kept_names.add(token.text)


def _limit_for_eval(limits: Limits, lines: Sequence[Line]) -> None:
    if line := first_with(lines, {"EVAL"}):
        reachable = {name for name in _names(lines) if not name.startswith("PROC")}
        cause, left_out = "EVAL may use any name", "variables and FNs keep theirs"
        if all(map(_evaluates_only_hex, lines)):
            texts = " ".join(each.text for line in lines for each in line.tokens if each.kind in _TEXTS)
            reachable = {name for name in reachable if name.removesuffix(")") in texts}
            cause, left_out = "EVAL is taken to read hex", "only the names in strings and DATA are kept"
        limits.kept_names |= reachable
        limits.called_from_outside |= {name for name in reachable if name.startswith("FN")}
        limits.may_add_variables = False
        limits.note(line, cause, left_out, "names")


def _evaluates_only_hex(line: Line) -> bool:
    """Whether each EVAL is of the form EVAL("&"+digits$)."""
    words = [token.text for token in line.tokens]
    return all(words[at + 1 : at + 4] == ["(", '"&"', "+"] for at, word in enumerate(words) if word == "EVAL")


def _limit_for_data(limits: Limits, lines: Sequence[Line]) -> None:
    """READ works out a numeric item as an expression."""
    if float not in kinds_read(lines):
        return
    names = _names(lines)
    for line in (line for line in lines if line.is_data):
        unquoted = re.sub('"[^"]*"|&[0-9A-F]+', "", line.tokens[0].text.removeprefix("DATA"))
        found = {name.replace("(", "()") for name in _DATA_NAME.findall(unquoted)}
        if new := sorted(name for name in (found & names) - limits.kept_names if len(name.strip("%$()")) > 1):
            limits.note(line, f"READ may work out {', '.join(new)}", "that name is kept", "names")
        limits.kept_names |= found


def _limit_for_soft_keys(limits: Limits, lines: Sequence[Line], typed: Sequence[Typing]) -> None:
    names = _names(lines)
    for line, commands, _ in typed:
        text = " ".join(commands)
        found = {name for name in names if re.sub(r"^PROC|^FN|\)$", "", name) in text}
        if new := sorted(name for name in found - limits.kept_names if len(name.strip("%$()")) > 1):
            limits.note(line, f"a soft key may type {', '.join(new)}", "that name is kept", "names")
        # Nor may another variable be given a name that the key has for its own.
        limits.kept_names |= found | {name.replace("(", "()") for name in _SHORT_NAME.findall(text)}
        limits.called_from_outside |= {name for name in found if name.startswith(("PROC", "FN"))}


def _limit_for_line_numbers(limits: Limits, lines: Sequence[Line]) -> None:
    for line in lines:
        for statement in statements(line.tokens):
            is_traced = statement[0].text == "TRACE" and statement[1].text != "OFF"
            if is_traced or computed_jump(statement):
                if not limits.keeps_every_line:
                    cause = "TRACE shows line numbers" if is_traced else "a line number is worked out"
                    limits.note(line, cause, "no line is joined, dropped or renumbered", "lines")
                limits.keeps_numbers = limits.keeps_every_line = True
                limits.may_go_anywhere |= statement[0].text not in ("RESTORE", "TRACE")
    if not limits.keeps_numbers and (found := first_with(lines, {"ERL"})):
        limits.keeps_numbers = True
        limits.note(found, "ERL gives a line number", "each line that can fail keeps its own", "lines")


def _irregularities(lines: Sequence[Line]) -> Iterator[str]:
    defined = set()
    for before, line in zip([None, *lines], lines, strict=False):
        if before and before.number is not None and line.number is not None and line.number <= before.number:
            yield f"{line.place}: the lines are out of order"
        if line.fault and (
            isinstance(line.fault, AssemblerFault) or is_beyond_outlining(line.written or b"")
        ):
            yield f"{line.place}: there is no telling what this line does"
        if line.is_definition:
            if line.tokens[1] in defined:
                yield f"{line.place}: {line.tokens[1].text} is defined twice"
            defined.add(line.tokens[1])
