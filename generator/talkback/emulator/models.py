"""The machines that can be emulated, by short name."""

from dataclasses import dataclass, field

from talkback.emulator.errors import EmulatorError

DEFAULT_MODEL = "b"

# Addresses in the Master's CMOS memory.
_FILING_SYSTEM, _SCREEN_MODE, _SCROLLING = 19, 24, 30


@dataclass(frozen=True)
class Model:
    """`base` is jsbeeb's name for the model; `roms` and `cmos` replace what that has."""

    description: str
    base: str
    roms: tuple[str, ...] | None = None
    cmos: dict[int, int] = field(default_factory=dict)
    tube: bool = False
    has_drive: bool = True
    tube_speed: float = 1.5  # The Second Processor's cycles for each of the host's.


MODELS = {
    "b": Model("Model B, DFS 1.20", "B-DFS1.2"),
    "b-dfs090": Model("Model B, DFS 0.90", "B-DFS0.9"),
    "b-1770": Model("Model B, 1770 DFS and ADFS, PAGE at &1F00", "B1770"),
    "b-basic1": Model(
        "Model B, BASIC I, DFS 1.20", "B-DFS1.2", ("os.rom", "a01/BASIC1.rom", "b/DFS-1.2.rom")
    ),
    "b-tape": Model("Model B, tape only", "B-DFS1.2", ("os.rom", "BASIC.ROM"), has_drive=False),
    "b-tube": Model("Model B, DFS 1.20, 3 MHz 6502 Second Processor", "B-DFS1.2", tube=True),
    "master": Model("Master 128, DFS", "Master"),
    "master-shadow": Model("Master 128, shadow screen", "Master", cmos={_SCREEN_MODE: 0x1F}),
    "master-noscroll": Model("Master 128, configured NOSCROLL", "Master", cmos={_SCROLLING: 0xAE}),
    "master-adfs": Model("Master 128, ADFS", "Master", cmos={_FILING_SYSTEM: 0xCD}),
    "master-tube": Model("Master 128, 3 MHz 6502 Second Processor", "Master", tube=True),
}


def find_model(name: str) -> Model:
    try:
        return MODELS[name.lower()]
    except KeyError:
        raise EmulatorError(f"There is no machine called {name!r}. Choose from {', '.join(MODELS)}") from None
