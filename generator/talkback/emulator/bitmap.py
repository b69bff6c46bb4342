"""A screen in MODE 0 to 6, and the letters of the OS's font that can be found in it."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

CELL_SIZE = 8
NOT_TEXT = "▒"
_FIRST_CHARACTER = 32
_AS_SHOWN = {"`": "£", "\x7f": "█"}


@dataclass(frozen=True)
class Bitmap:
    """`memory` is in reading order, a character cell at a time. Colours are numbered as on the BBC."""

    memory: bytes = field(repr=False)
    columns: int
    bits_per_pixel: int
    palette: bytes
    font: bytes = field(repr=False)

    @cached_property
    def pixels(self) -> list[list[bytes]]:
        """By row and column, the 64 colours of each cell."""
        size = CELL_SIZE * self.bits_per_pixel
        cells = [
            _pixels(self.memory[at : at + size], self.palette) for at in range(0, len(self.memory), size)
        ]
        return [cells[at : at + self.columns] for at in range(0, len(cells), self.columns)]

    def read(self, pixels: bytes) -> tuple[str, int, int]:
        """A cell's character, its colour and its background."""
        return _read(pixels, self.font)


@lru_cache(maxsize=4096)
def _pixels(cell: bytes, palette: bytes) -> bytes:
    """The video chip looks up bits 7, 5, 3 and 1 of a byte, then shifts it left for the next pixel."""
    per_byte = CELL_SIZE * CELL_SIZE // len(cell)
    colours = []
    for line in range(CELL_SIZE):
        for byte in cell[line::CELL_SIZE]:
            for _ in range(per_byte):
                colours.append(palette[(byte >> 4 & 8) | (byte >> 3 & 4) | (byte >> 2 & 2) | (byte >> 1 & 1)])
                byte = byte << 1 | 1
    return bytes(colours)


@lru_cache(maxsize=4096)
def _read(pixels: bytes, font: bytes) -> tuple[str, int, int]:
    colours = sorted(set(pixels))
    if len(colours) == 1:
        return " ", colours[0], colours[0]
    for ink, paper in (colours[::-1], colours) if len(colours) == 2 else ():
        shape = int("".join("01"[colour == ink] for colour in pixels), 2).to_bytes(CELL_SIZE, "big")
        if character := _characters(font).get(shape):
            return character, ink, paper
    return NOT_TEXT, colours[-1], colours[0]


@lru_cache(maxsize=4)
def _characters(font: bytes) -> dict[bytes, str]:
    shapes = (font[at : at + CELL_SIZE] for at in range(0, len(font), CELL_SIZE))
    return {shape: _AS_SHOWN.get(chr(code), chr(code)) for code, shape in enumerate(shapes, _FIRST_CHARACTER)}
