"""Draws a screen's text with a terminal's own characters and colours."""

import os
import textwrap
from collections.abc import Sequence
from itertools import groupby

from talkback.emulator.screen import COLOURS, ROWS, Cell, Screen

_HELP = (
    "Esc      ESCAPE",
    "End      COPY",
    "Ctrl-B   BREAK",
    "Ctrl-R   SHIFT+BREAK",
    "Ctrl-C   quit",
)
_SHORT_HELP = "^B BREAK  ^R SHIFT+BREAK  ^C quit"
_HELP_GAP = 4
_TELETEXT_SHAPES = str.maketrans("[\\]^_{|}~", "←½→↑―¼‖¾÷")


class Display:
    def __init__(self, colour: bool) -> None:
        self._colour = colour
        self._shown: tuple[Screen, os.terminal_size, str] | None = None
        self._rows: dict[int, str] = {}

    def changes(self, screen: Screen, size: os.terminal_size, notice: str = "") -> str:
        """What to send to bring the terminal up to date. A notice of our own covers its last rows."""
        if self._shown == (screen, size, notice):
            return ""
        output = ["\x1b[?25l"]
        is_new_shape = self._shown is None or _shape(self._shown[0]) != _shape(screen)
        if is_new_shape or self._shown and self._shown[1:] != (size, notice):
            self._rows = {}
            output += ["\x1b[0m\x1b[2J", *_help(size, *_shape(screen))]
        self._shown = (screen, size, notice)

        rows = _rows_that_fit(screen, size.lines)
        for position, row in enumerate(rows):
            text = self._row(screen, row, size.columns)
            if self._rows.get(position) != text:
                self._rows[position] = text
                output.append(_move(0, position) + text)
        output += _notice(notice, size)
        column, row = screen.cursor
        if not notice and screen.cursor_visible and row in rows:
            output.append(_move(column, rows.index(row)) + "\x1b[?25h")
        return "".join(output)

    def _row(self, screen: Screen, row: int, width: int) -> str:
        runs = (list(cells) for _, cells in groupby(screen.cells[row][:width], self._style))
        return "".join(self._style(run[0]) + _text(run, screen, row) for run in runs) + "\x1b[0m"

    def _style(self, cell: Cell) -> str:
        colours = f";{90 + COLOURS.index(cell.colour)};{40 + COLOURS.index(cell.background)}"
        return f"\x1b[0{';1' if cell.double_height else ''}{colours if self._colour else ''}m"


def _shape(screen: Screen) -> tuple[int, int]:
    return screen.columns, len(screen.cells)


def _text(cells: Sequence[Cell], screen: Screen, row: int) -> str:
    """A terminal has no tall letters, so they are shown once, in bold."""
    text = "".join(cell.character for cell in cells)
    if row in screen.lower_halves:
        return " " * len(cells)
    return text.translate(_TELETEXT_SHAPES) if screen.is_mode_7 else text


def _rows_that_fit(screen: Screen, height: int) -> list[int]:
    """Most terminals open with 24 rows. Empty rows give way first, then those at the top."""

    def worth(row: int) -> tuple[bool, int]:
        is_empty = not screen.lines[row] or row in screen.lower_halves
        return not is_empty or (screen.cursor_visible and row == screen.cursor[1]), row

    return sorted(sorted(range(len(screen.cells)), key=worth)[-height:])


def _help(size: os.terminal_size, columns: int, rows: int) -> list[str]:
    if size.columns >= columns + _HELP_GAP + max(map(len, _HELP)):
        return [_move(columns + _HELP_GAP, row) + text for row, text in enumerate(_HELP, 1)]
    return [_move(0, rows) + _SHORT_HELP] if size.lines > rows else []


def _notice(notice: str, size: os.terminal_size) -> list[str]:
    text = "".join(letter if letter.isprintable() else "?" for letter in notice)
    lines = textwrap.wrap(text, size.columns, break_on_hyphens=False)[-size.lines :]
    top = min(size.lines - len(lines), ROWS)
    return [
        f"{_move(0, row)}\x1b[0;7m{line.ljust(size.columns)}\x1b[0m" for row, line in enumerate(lines, top)
    ]


def _move(column: int, row: int) -> str:
    return f"\x1b[{row + 1};{column + 1}H"
