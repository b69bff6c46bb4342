"""Keeps a machine in step with the wall clock, the keyboard and the terminal."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from talkback.emulator.machine import Machine
from talkback.emulator.screen import Screen
from talkback.keyscript.tracing import source_of_error
from talkback.play.display import Display
from talkback.play.keymap import BREAK, QUIT, RESTART, KeyReader
from talkback.play.own_disc import OwnDisc
from talkback.play.paper import Paper
from talkback.play.terminal import Terminal
from talkback.play.unsaved import unsaved_warning

_FRAME_SECONDS = 0.02
# After a stall or a paste, the machine carries on from where it is, and does not rush or wait to make it up.
_MOST_DRIFT_SECONDS = 0.25
_FINISH_SAVING_SECONDS = 10


class Game:
    """`map_folders` are where the symbols of the disc's build may be."""

    def __init__(
        self, machine: Machine, disc: OwnDisc, paper: TextIO | None, colour: bool, map_folders: Sequence[Path]
    ) -> None:
        self._machine, self._disc, self._map_folders = machine, disc, map_folders
        self._paper = Paper(paper) if paper else None
        self._display = Display(colour)
        self._screen: Screen | None = None
        self._beeps = self._notices_read = 0
        self._question = self._traced_error = ""

    def play(self) -> None:
        machine, reader = self._machine, KeyReader()
        with Terminal() as terminal:
            self._press(RESTART)
            start = time.monotonic() - machine.seconds
            while not terminal.is_closed:
                for key in reader.keys_in(terminal.read(_FRAME_SECONDS)):
                    terminal.is_closed = terminal.is_closed or self._quits_at(key)
                behind = time.monotonic() - start - machine.seconds
                allowed = max(-_MOST_DRIFT_SECONDS, min(behind, _MOST_DRIFT_SECONDS))
                start += behind - allowed
                machine.run_for(max(0, allowed))
                self._show(terminal)
            self._finish_saving()
            self._print()

    def _quits_at(self, key: str) -> bool:
        if self._question:
            self._question = ""
            return key in (QUIT, "y", "Y")
        if key != QUIT:
            self._notices_read, self._traced_error = len(self._disc.notices), ""
            self._press(key)
            return False
        self._finish_saving()
        if warning := unsaved_warning(self._machine, self._map_folders):
            self._question = f"{warning} Quit and lose them? (Y/N)"
        return not warning

    def _finish_saving(self) -> None:
        self._machine.try_wait_for_input(_FINISH_SAVING_SECONDS)
        self._disc.keep(self._machine.read_disc())

    def _press(self, key: str) -> None:
        if key in (BREAK, RESTART):
            self._machine.press_break("SHIFT" if key == RESTART else None)
        elif len(key) == 1:
            self._machine.type(key, wait=False)
        else:
            self._machine.press(key, wait=False)

    def _show(self, terminal: Terminal) -> None:
        machine = self._machine
        screen, beeps = machine.screen, machine.beeps
        # The drive spins on for seconds after a save, and any new screen may be the one that says it is done.
        if machine.disc_has_changed or (screen != self._screen and machine.drive_is_spinning):
            self._disc.keep(machine.read_disc())
        bell = "\a" if beeps > self._beeps else ""
        self._screen, self._beeps = screen, beeps
        if error := machine.last_error:
            machine.last_error = None
            if origin := source_of_error(error, machine, self._disc.path):
                self._traced_error = f"{error.message} at {origin}"
        notice = self._question or ". ".join(self._disc.notices[self._notices_read :]) or self._traced_error
        terminal.write(bell + self._display.changes(screen, terminal.size, notice))
        self._print()

    def _print(self) -> None:
        if self._paper:
            self._paper.catch_up(self._machine.printed)
