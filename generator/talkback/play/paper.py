"""Copies what the machine prints to a file."""

from typing import TextIO

from talkback.emulator.devices import printed_text


class Paper:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._bytes_taken = 0
        self._half_ending = b""  # A CR or LF, already written, whose other half may be still to come.

    def catch_up(self, printed: bytes) -> None:
        """`printed` is all that the printer has taken. Only what is new is turned into text."""
        if fresh := printed[self._bytes_taken :]:
            self._bytes_taken = len(printed)
            pending = self._half_ending + fresh
            text = printed_text(pending)
            self._file.write(text[len(self._half_ending) :])
            self._file.flush()
            is_half = pending[-1] in b"\r\n" and printed_text(pending[:-1]) != text
            self._half_ending = pending[-1:] if is_half else b""
