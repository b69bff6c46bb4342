"""Watches every instruction that the kernel runs."""

from Ophis import Opcodes

from talkback.build import build_program
from talkback.build.parts import LOWER_PARTS, UPPER_PARTS

USER_ZERO_PAGE = range(0x2A, 0x90)
BASICS_SEED = range(0x0D, 0x12)
PROCESSOR_STACK = range(0x100, 0x200)
IDLE_PAGES = [range(0x380, 0x3B2), range(0x564, 0x5A4), range(0x5CC, 0x800), range(0x8C0, 0xB00)]
# Ophis lists each documented NMOS instruction's opcode for each addressing mode.
_LENGTHS = {
    opcode: 1 + Opcodes.lengths[mode]
    for opcodes in Opcodes.opcodes.values()
    for mode, opcode in enumerate(opcodes)
    if opcode is not None
}


class KernelGuard:
    def __init__(self, stage):
        self.stage = stage
        stage.bbc.watch_writes(range(stage.symbols["lowest_part"], stage.symbols["kernel_end"]))

    def stray_writes(self):
        """The core's own code counts as out of bounds too. The other parts share the characters' pool."""
        bbc, symbols = self.stage.bbc, self.stage.symbols
        room = bbc.peek_word(symbols["room"])
        pool = range(self.stage.floor, symbols["kernel_start"])
        notes, draft = (bbc.peek_word(symbols[name]) for name in ("notes_at", "draft_at"))
        allowed = [
            range(notes, notes + symbols["notes_room"]),
            range(draft, draft + symbols["draft_room"]),
            range(symbols["routine_lists"], symbols["routine_lists"] + 4),
            USER_ZERO_PAGE,
            BASICS_SEED,
            PROCESSOR_STACK,
            range(symbols["kernel_end"], symbols["workspace_end"]),
        ]
        allowed += [*IDLE_PAGES, pool, range(self.stage.places[1], self.stage.places[1] + room)]
        return {address for address in bbc.written if not any(address in area for area in allowed)}

    def undocumented_opcodes(self):
        """The editor's code can lie where a dialogue's does, so an address that both have may be either's."""
        lower = _code_of(LOWER_PARTS, self.stage, self.stage.floor)
        run = opcodes_run(self.stage).items()
        return {opcode for at, opcode in run if opcode not in _LENGTHS and lower.get(at) not in _LENGTHS}


def opcodes_run(stage):
    """Big characters may since have pushed a part out, so its code is taken from the build."""
    symbols = stage.symbols
    core = stage.bbc.peek(symbols["kernel_start"], symbols["kernel_end"] - symbols["kernel_start"])
    code = _code_of(LOWER_PARTS, stage, stage.floor) | _code_of(UPPER_PARTS, stage, 0)
    code |= enumerate(core, symbols["kernel_start"])
    return {address: code[address] for address in stage.bbc.executed}


def _code_of(names, stage, base):
    parts = build_program("tube" if stage.symbols["tube"] else "standard").parts
    starts = {name: base + stage.symbols[f"{name}_start"] for name in names}
    return {at: byte for name, start in starts.items() for at, byte in enumerate(parts[name], start)}


def bytes_run(stage):
    return {at + offset for at, opcode in opcodes_run(stage).items() for offset in range(_LENGTHS[opcode])}
