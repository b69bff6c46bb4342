"""Takes over the terminal, and gives it back however the game ends."""

import codecs
import os
import select
import signal
import sys
import termios
import tty
from contextlib import ExitStack, suppress
from typing import Self

_ENTER = "\x1b[?1049h\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1049l"
_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class Terminal:
    """A signal, or the terminal's going away, only sets `is_closed`, so that the disc can still be saved."""

    def __init__(self) -> None:
        self.is_closed = False
        self._input, self._output = sys.stdin.fileno(), sys.stdout.fileno()
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="ignore")
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            for number in _ENDINGS:
                undo.callback(signal.signal, number, signal.signal(number, self._close))
            undo.callback(self._restore, termios.tcgetattr(self._input))
            tty.setraw(self._input)
            self.write(_ENTER)
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    @property
    def size(self) -> os.terminal_size:
        with suppress(OSError):
            if all(size := os.get_terminal_size(self._output)):
                return size
        return os.terminal_size((80, 25))

    def read(self, timeout: float) -> str:
        if not select.select([self._input], [], [], timeout)[0]:
            return ""
        try:
            data = os.read(self._input, 256)
        except OSError:
            data = b""
        self.is_closed |= not data
        return self._decoder.decode(data)

    def write(self, text: str) -> None:
        data = text.encode(sys.stdout.encoding, errors="replace")
        try:
            while data:
                data = data[os.write(self._output, data) :]
        except OSError:
            self.is_closed = True

    def _close(self, *_: object) -> None:
        self.is_closed = True

    def _restore(self, settings: list[int | list[bytes | int]]) -> None:
        self.write(_LEAVE)
        with suppress(termios.error):
            termios.tcsetattr(self._input, termios.TCSAFLUSH, settings)
