"""Keeps a machine in step with the wall clock, the keyboard and the terminal."""

import time
from contextlib import suppress
from typing import TextIO

from talkback.emulator.machine import Machine
from talkback.play.display import Display
from talkback.play.keymap import BREAK, QUIT, RESTART, KeyReader
from talkback.play.own_disc import OwnDisc
from talkback.play.terminal import Terminal

_FRAME_SECONDS = 0.02
# After a stall or a paste, the machine carries on from where it is, and does not rush or wait to make it up.
_MOST_DRIFT_SECONDS = 0.25
_FINISH_SAVING_SECONDS = 10


class Game:
    def __init__(self, machine: Machine, disc: OwnDisc, paper: TextIO | None, colour: bool) -> None:
        self._machine, self._disc, self._paper = machine, disc, paper
        self._display = Display(colour)
        self._beeps = self._characters_printed = 0

    def play(self) -> None:
        machine, reader = self._machine, KeyReader()
        with Terminal() as terminal:
            self._press(RESTART)
            start = time.monotonic() - machine.seconds
            while not terminal.is_closed:
                for key in reader.keys_in(terminal.read(_FRAME_SECONDS)):
                    terminal.is_closed |= key == QUIT
                    if not terminal.is_closed:
                        self._press(key)
                behind = time.monotonic() - start - machine.seconds
                allowed = max(-_MOST_DRIFT_SECONDS, min(behind, _MOST_DRIFT_SECONDS))
                start += behind - allowed
                machine.run_for(max(0, allowed))
                self._show(terminal)
                if machine.disc_has_changed:
                    # It is tried again at the end, when a message can be seen.
                    with suppress(OSError):
                        self._disc.keep(machine.read_disc())
            machine.try_wait_for_input(_FINISH_SAVING_SECONDS)
            self._disc.keep_or_rescue(machine.read_disc())
            self._print()

    def _press(self, key: str) -> None:
        if key in (BREAK, RESTART):
            self._machine.press_break("SHIFT" if key == RESTART else None)
        elif len(key) == 1:
            self._machine.type(key, wait=False)
        else:
            self._machine.press(key, wait=False)

    def _show(self, terminal: Terminal) -> None:
        beeps = self._machine.beeps
        bell = "\a" if beeps > self._beeps else ""
        self._beeps = beeps
        terminal.write(bell + self._display.changes(self._machine.screen, terminal.size))
        self._print()

    def _print(self) -> None:
        if self._paper and (fresh := self._machine.printout[self._characters_printed :]):
            self._characters_printed += len(fresh)
            self._paper.write(fresh)
            self._paper.flush()
