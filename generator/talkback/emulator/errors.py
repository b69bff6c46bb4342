"""What can go wrong while driving a machine."""

from talkback.host.errors import TalkbackError


class EmulatorError(TalkbackError):
    """The emulator could not be installed, started or used as asked."""


class WaitError(EmulatorError):
    """The machine did not do what was waited for."""


class BasicError(EmulatorError):
    """BASIC stopped a program with `<message> at line N`."""

    def __init__(self, message: str, line: int, address: int = 0) -> None:
        super().__init__(f"{message} at line {line}")
        self.message = message
        self.line = line
        self.address = address  # Of the text being run, which may be outside the program.
