"""One emulated BBC Micro."""

from dataclasses import asdict
from typing import Self

from talkback.basic.chance import MAX_SEED
from talkback.emulator.bridge import borrow_bridge
from talkback.emulator.devices import Devices, Image
from talkback.emulator.errors import EmulatorError
from talkback.emulator.keyboard import Keyboard
from talkback.emulator.models import DEFAULT_MODEL, find_model

DEFAULT_LIMIT = 30.0
_BASIC_SEED = 0x0D
_MEMORY_SIZE = 0x10000


class Machine(Keyboard, Devices):
    """A machine that has just been switched on. It runs only inside the calls that say so.

    with Machine("b", disc=Path("talkback.ssd")) as bbc:
        bbc.boot()
        bbc.type("2")
        assert "Load" in bbc.screen

    Addresses are those of the processor that runs BASIC: the Second Processor, if there is one.
    """

    def __init__(
        self,
        model: str = DEFAULT_MODEL,
        *,
        disc: Image | None = None,
        tape: Image | None = None,
        printer: bool = False,
        limit: float = DEFAULT_LIMIT,
        allow_errors: bool = False,
    ) -> None:
        self.model = find_model(model)
        self.limit = limit
        self.allow_errors = allow_errors
        self.seed: int | None = None
        self._bridge = borrow_bridge()
        try:
            self._bridge.call("powerOn", asdict(self.model))
            self.attach_printer(printer)
            if disc is not None:
                self.insert_disc(disc)
            if tape is not None:
                self.insert_tape(tape)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        # The process may go to another machine, so this one must lose its hold on it.
        if bridge := vars(self).pop("_bridge", None):
            bridge.release()

    def power_cycle(self) -> None:
        """Off and on again. The disc, the tape (rewound) and the printout stay; watches and counts do not."""
        disc = self.read_disc() if self._disc_format else b""
        tape, self._printed = self.read_tape(), self.printed
        self._bridge.call("powerOn", asdict(self.model))
        self._released_at, self.seed = 0.0, None
        if self._disc_format:
            self._insert_disc(disc, self._disc_format, self.disc_protected)
        self.insert_tape(tape)
        self.attach_printer(self._printer_attached)

    def peek(self, address: int, length: int = 1) -> bytes:
        _check_range(address, length)
        return self._bridge.call_for_bytes("peek", address, length)

    def peek_word(self, address: int) -> int:
        return int.from_bytes(self.peek(address, 2), "little")

    def poke(self, address: int, data: bytes) -> None:
        _check_range(address, len(data))
        self._bridge.call("poke", address, data)

    def set_seed(self, seed: int) -> None:
        """Leaves BASIC's generator as `RND(-seed)` would."""
        if not 1 <= seed <= MAX_SEED:
            raise EmulatorError(f"A seed is from 1 to {MAX_SEED}, not {seed}")
        self.poke(_BASIC_SEED, (-seed).to_bytes(4, "little", signed=True) + b"\x40")
        self.seed = seed

    def watch_writes(self, code: range) -> None:
        """Starts afresh to note where the instructions that lie in `code` write. This slows the machine."""
        self._bridge.call("watchWrites", code.start, code.stop)

    @property
    def written(self) -> set[int]:
        """The addresses that the watched code has written, its own pushes on page 1 included."""
        return set(self._bridge.call("written"))

    @property
    def executed(self) -> set[int]:
        """The addresses of the watched instructions that have run."""
        return set(self._bridge.call("executed"))

    def watch_output(self) -> None:
        """Starts afresh to note every byte that is sent to the VDU drivers."""
        self._bridge.call("watchOutput")

    @property
    def output(self) -> bytes:
        return self._bridge.call_for_bytes("output")

    def start_profile(self) -> None:
        self._bridge.call("startProfile")

    def stop_profile(self) -> dict[int, int]:
        """Host cycles by instruction's address. BASIC's own are under the address of the text it was on."""
        return dict(self._bridge.call("stopProfile"))

    def watch_stack(self) -> None:
        """Starts afresh to note how low BASIC's stack goes. BASIC must be running."""
        self._bridge.call("watchStack")

    @property
    def lowest_stack(self) -> int:
        lowest = self._bridge.call("lowestStack")
        if lowest is None:
            raise EmulatorError("Call watch_stack() before asking how low the stack went")
        return int(lowest)


def _check_range(address: int, length: int) -> None:
    if not 0 <= address <= address + length <= _MEMORY_SIZE:
        raise EmulatorError(f"{length} bytes at &{address:X} do not lie inside the 64K of memory")
