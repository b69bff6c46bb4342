"""The part of a machine that runs, waits, and looks at the screen. All times are emulated seconds."""

from dataclasses import dataclass
from typing import Any

from talkback.emulator.bridge import Bridge
from talkback.emulator.errors import BasicError, WaitError
from talkback.emulator.picture import make_png
from talkback.emulator.screen import Screen

CYCLES_PER_SECOND = 2_000_000
_GLANCE_SECONDS = 0.1


@dataclass(frozen=True)
class Waiting:
    """The machine wants a key: for ever, or in a pause, `INKEY(n)`, whose n is `pause`."""

    pause: int | None

    @property
    def is_pause(self) -> bool:
        return self.pause is not None


class Running:
    _bridge: Bridge
    limit: float
    """How long a wait may take when it is given no limit of its own."""
    allow_errors: bool
    """If false, `<message> at line N` raises BasicError as soon as it is printed."""
    last_error: BasicError | None = None

    @property
    def cycles(self) -> int:
        """Cycles of the host's 2 MHz clock since power on. A Second Processor runs 1.5 for each."""
        return int(self._bridge.call("cycles"))

    @property
    def seconds(self) -> float:
        return self.cycles / CYCLES_PER_SECOND

    @property
    def screen(self) -> Screen:
        return Screen.from_bridge(self._bridge.call("screen"))

    def png(self) -> bytes:
        return make_png(self._bridge, self.screen)

    def run_for(self, seconds: float) -> None:
        self._run("run", seconds, False)

    def try_wait_for_input(self, seconds: float) -> Waiting | None:
        """Runs until the machine wants a key, or gives None after `seconds`."""
        outcome = self._run("run", seconds, True)
        return Waiting(outcome["pause"]) if outcome["stop"] == "input" else None

    def wait_for_input(self, limit: float | None = None) -> Waiting:
        """Runs until the OS waits on an empty keyboard buffer. INKEY(0) and negative INKEY are not waits."""
        limit = limit or self.limit
        if waiting := self.try_wait_for_input(limit):
            return waiting
        self._bridge.call("dropUnfed")
        raise WaitError(f"The machine did not ask for input within {limit:g} emulated seconds")

    def skip_pause(self, limit: float | None = None) -> Waiting:
        """Ends the pause that the machine is in, as if its time were up, and runs to the next wait."""
        if not self.wait_for_input(limit).is_pause:
            raise WaitError("The machine is not in a pause: it is waiting for a key")
        self._bridge.call("endPause")
        return self.wait_for_input(limit)

    def wait_for_text(self, text: str, limit: float | None = None, *, skip_pauses: bool = True) -> None:
        """Looks ten times a second and at each wait. Fails early if only a key could change the screen."""
        limit = limit or self.limit
        deadline = self.seconds + limit
        waiting = None
        while text not in self.screen:
            if waiting and not waiting.is_pause:
                raise WaitError(f'The machine is waiting for a key, and "{text}" is not on the screen')
            if self.seconds >= deadline:
                raise WaitError(f'"{text}" did not appear within {limit:g} emulated seconds')
            if waiting and skip_pauses:
                self._bridge.call("endPause")
            elif waiting:
                self.run_for(_GLANCE_SECONDS)
            waiting = self.try_wait_for_input(_GLANCE_SECONDS)

    def run_until_address(self, address: int, limit: float | None = None) -> int:
        """Runs until BASIC's processor next comes to `address`. Gives the host cycles that it took."""
        limit = limit or self.limit
        start = self.cycles
        if self._run("runTo", limit, address & 0xFFFF)["stop"] != "address":
            raise WaitError(f"The processor did not reach &{address:04X} within {limit:g} emulated seconds")
        return self.cycles - start

    def run_until_statement(self, text: range, limit: float | None = None) -> int:
        """As `run_until_address`, until BASIC starts a statement that lies at these addresses."""
        limit = limit or self.limit
        start = self.cycles
        if self._run("runToStatement", limit, [text.start, text.stop])["stop"] != "address":
            raise WaitError(f"BASIC did not reach &{text.start:04X} within {limit:g} emulated seconds")
        return self.cycles - start

    def _run(self, command: str, seconds: float, argument: object) -> Any:
        cycles = round(seconds * CYCLES_PER_SECOND)
        while (outcome := self._bridge.call(command, cycles, argument))["stop"] == "error":
            self.last_error = BasicError(outcome["message"], outcome["line"], outcome["address"])
            if not self.allow_errors:
                self._bridge.call("dropUnfed")
                raise self.last_error
            cycles = outcome["cyclesLeft"]
        return outcome
