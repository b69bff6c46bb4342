"""A screen as a PNG. MODE 7 is drawn by jsbeeb's teletext chip."""

import io

from PIL import Image, ImageDraw, ImageOps

from talkback.emulator.bitmap import CELL_SIZE, Bitmap
from talkback.emulator.bridge import Bridge
from talkback.emulator.screen import COLUMNS, ROWS, Screen

_CELL_WIDTH, _CELL_HEIGHT = 16, 20
_CURSOR_HEIGHT = 2
_BORDER = 16
_FULL_BRIGHTNESS = 240  # In jsbeeb's palette.


def make_png(bridge: Bridge, screen: Screen) -> bytes:
    image = _bitmap_picture(screen.bitmap) if screen.bitmap else _teletext_picture(bridge, screen)
    if screen.cursor_visible:
        width, height = image.width // screen.columns, image.height // len(screen.cells)
        left, bottom = screen.cursor[0] * width, (screen.cursor[1] + 1) * height
        ImageDraw.Draw(image).rectangle(
            (left, bottom - _CURSOR_HEIGHT, left + width - 1, bottom - 1), "white"
        )
    image = ImageOps.expand(image, _BORDER, "black")
    # A palette of just the colours in use loses nothing, and keeps the file to a few kilobytes.
    colours = image.getcolors()
    file = io.BytesIO()
    (image.quantize(len(colours)) if colours else image).save(file, "PNG", optimize=True)
    return file.getvalue()


def _teletext_picture(bridge: Bridge, screen: Screen) -> Image.Image:
    size = (COLUMNS * _CELL_WIDTH, ROWS * _CELL_HEIGHT)
    image = Image.frombytes("RGBA", size, bridge.call_for_bytes("draw", screen.codes)).convert("RGB")
    return image.point(lambda level: min(255, level * 255 // _FULL_BRIGHTNESS))


def _bitmap_picture(bitmap: Bitmap) -> Image.Image:
    lines = [
        b"".join(cell[at : at + CELL_SIZE] for cell in row)
        for row in bitmap.pixels
        for at in range(0, CELL_SIZE * CELL_SIZE, CELL_SIZE)
    ]
    image = Image.frombytes("P", (len(lines[0]), len(lines)), b"".join(lines))
    image.putpalette([255 * (colour >> bit & 1) for colour in range(8) for bit in range(3)])
    return image.convert("RGB").resize((COLUMNS * _CELL_WIDTH, 2 * len(lines)), Image.Resampling.NEAREST)
