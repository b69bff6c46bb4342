"""A screen, as a person would read it."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from talkback.emulator.bitmap import Bitmap

COLUMNS, ROWS = 40, 25  # In MODE 7.
COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")

_NORMAL_HEIGHT, _DOUBLE_HEIGHT, _CONCEAL, _BLACK_BACKGROUND, _NEW_BACKGROUND = 12, 13, 24, 28, 29
_SEVEN_BITS = bytes(range(128)) * 2
# The teletext chip has these three in other places than ASCII, and the OS moves them to suit.
_MOVED = {0x23: "£", 0x5F: "#", 0x60: "_", 0x7F: "█"}
# Braille has the same two by three dots as a teletext mosaic, and far more fonts have it.
_BRAILLE_DOTS = {0x01: 0x01, 0x02: 0x08, 0x04: 0x02, 0x08: 0x10, 0x10: 0x04, 0x40: 0x20}


@dataclass(frozen=True)
class Cell:
    """Control codes and hidden text are spaces."""

    character: str
    colour: str
    background: str
    double_height: bool


@dataclass(frozen=True)
class Screen:
    """`codes` is MODE 7's memory in reading order; other modes have `bitmap`. `cursor` is (column, row)."""

    codes: bytes
    cursor: tuple[int, int] = (0, 0)
    cursor_visible: bool = False
    is_mode_7: bool = True
    bitmap: Bitmap | None = None

    @classmethod
    def from_bridge(cls, seen: Mapping[str, Any]) -> "Screen":
        bitmap = None
        if drawn := seen["bitmap"]:
            memory, font = (base64.b64decode(drawn[name]) for name in ("memory", "font"))
            bitmap = Bitmap(memory, drawn["columns"], drawn["bitsPerPixel"], bytes(drawn["palette"]), font)
        row, column = divmod(seen["cursor"], bitmap.columns if bitmap else COLUMNS)
        codes = base64.b64decode(seen["cells"])
        return cls(codes, (column, row), seen["cursorVisible"], seen["isTeletext"], bitmap)

    @property
    def columns(self) -> int:
        return self.bitmap.columns if self.bitmap else COLUMNS

    @cached_property
    def cells(self) -> tuple[tuple[Cell, ...], ...]:
        if self.bitmap:
            read = self.bitmap.read
            return tuple(tuple(_drawn_cell(*read(cell)) for cell in row) for row in self.bitmap.pixels)
        return tuple(_read_row(self._row(row), row in self.lower_halves) for row in range(ROWS))

    @cached_property
    def lower_halves(self) -> frozenset[int]:
        """The rows that finish double-height letters. They hide any text of normal height."""
        rows: set[int] = set()
        for row in range(ROWS - 1):
            if row not in rows and _DOUBLE_HEIGHT in self._row(row):
                rows.add(row + 1)
        return frozenset(rows)

    @cached_property
    def lines(self) -> tuple[str, ...]:
        """The rows, without trailing spaces."""
        return tuple("".join(cell.character for cell in row).rstrip() for row in self.cells)

    @property
    def text(self) -> str:
        return "\n".join(self.lines).rstrip("\n")

    def __str__(self) -> str:
        return self.text

    def __contains__(self, text: str) -> bool:
        return bool(self.find(text))

    def find(self, text: str) -> list[list[Cell]]:
        """The cells, spaces aside, of each place where `text` is. A space matches any gap or a line break."""
        cells = [cell for row in self.cells for cell in row]
        page = "".join(cell.character for cell in cells)
        # A word that ends a full row has no space between it and the next row.
        gap = f"(?: +|(?=(?:.{{{self.columns}}})*$))"
        pattern = gap.join(re.escape(word) for word in re.split(" +", text))
        return [
            [cell for cell in cells[found.start() : found.end()] if cell.character != " "]
            for found in re.finditer(pattern, page)
        ]

    def colours_of(self, text: str) -> set[str]:
        """Every colour in which any part of `text` is shown; empty if it is not there."""
        return {cell.colour for place in self.find(text) for cell in place}

    def _row(self, row: int) -> bytes:
        return self.codes[row * COLUMNS : (row + 1) * COLUMNS].translate(_SEVEN_BITS)


@lru_cache(maxsize=1024)
def _read_row(codes: bytes, is_lower_half: bool) -> tuple[Cell, ...]:
    colour, background = "white", "black"
    double = graphics = concealed = False
    cells = []
    for code in codes:
        if code < 32 and 1 <= code & 0x0F <= 7:
            colour, graphics, concealed = COLOURS[code & 7], code > 16, False
        elif code in (_NORMAL_HEIGHT, _DOUBLE_HEIGHT):
            double = code == _DOUBLE_HEIGHT
        elif code in (_BLACK_BACKGROUND, _NEW_BACKGROUND):
            background = colour if code == _NEW_BACKGROUND else "black"
        elif code == _CONCEAL:
            concealed = True
        hidden = code < 32 or concealed or colour == background or (is_lower_half and not double)
        cells.append(Cell(" " if hidden else _glyph(code, graphics), colour, background, double))
    return tuple(cells)


@lru_cache(maxsize=4096)
def _drawn_cell(character: str, colour: int, background: int) -> Cell:
    return Cell(character, COLOURS[colour], COLOURS[background], double_height=False)


def _glyph(code: int, graphics: bool) -> str:
    if graphics and code & 0x20 and code != 0x20:
        return chr(0x2800 + sum(dot for bit, dot in _BRAILLE_DOTS.items() if code & bit))
    return _MOVED.get(code, chr(code))
