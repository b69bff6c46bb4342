"""Draws the MODE 7 title, and packs it for kernel/title.asm."""

from itertools import groupby

_WIDTH, _HEIGHT = 40, 24
_RED, _GREEN, _YELLOW, _BLUE, _CYAN, _WHITE = 1, 2, 3, 4, 6, 7
_TEXT, _GRAPHICS = 128, 144  # Plus a colour.
_BLACK_BACKGROUND, _NEW_BACKGROUND = 156, 157
_NO_DOTS = 160
_DOT_BITS = ((1, 2), (4, 8), (16, 64))  # A graphics character is two dots wide and three high.
_NEW_LINE = 13
_LONGEST_RUN = 31  # A count must be less than any character.

_NAME = """
.
.
########..####...##.......##...##..######.....####.....#####..##...##
########.######..##.......##...##..#######...######...#######.##...##
...##...##....##.##.......##..###..##...##..##....##.###...##.##..###
...##...##....##.##.......##.###...##...##..##....##.##.......##.###.
...##...##....##.##.......#####....######...##....##.##.......#####..
...##...########.##.......####.....######...########.##.......####...
...##...########.##.......#####....##...##..########.##.......#####..
...##...##....##.##.......##.###...##...##..##....##.##.......##.###.
...##...##....##.##.......##..###..##...##..##....##.###...##.##..###
...##...##....##.#######..##...##..#######..##....##..#######.##...##
...##...##....##.#######..##...##..######...##....##...#####..##...##
"""
_AERIAL = """
.......##
......####
.......##
"""
_ROBOT = """
.......##
..############
.##############
.###...##...###
####.#.##.#.####
####...##...####
################
################
.###.######.###
.####......####
.##############
..############
......####
..############
.##############
"""
_SPARK = """
.#..#..#
..#...#
#...#...#
"""
_FUSE = """
........##
......##
......#
"""
_BOMB = """
.....####
.....####
...########
..##########
.############
.##..####..##
###...##...###
####..##..####
##############
##############
.####....####
.###.####.###
..##########
...########
.....####
"""


class _Screen:
    def __init__(self) -> None:
        self.rows = [bytearray(b" " * _WIDTH) for _ in range(_HEIGHT)]

    def put(self, row: int, column: int, *codes: int, text: str = "") -> None:
        data = bytes(codes) + text.encode("ascii")
        self.rows[row][column : column + len(data)] = data

    def draw(self, row: int, column: int, colour: int, picture: str) -> None:
        """The colour's code takes the first column. In the picture, # is a dot."""
        lines = picture.split()
        for top in range(0, len(lines), 3):
            cells = [_NO_DOTS] * -(-max(map(len, lines)) // 2)
            for line, bits in zip(lines[top : top + 3], _DOT_BITS, strict=False):
                for at, dot in enumerate(line):
                    cells[at // 2] |= bits[at % 2] * (dot == "#")
            self.put(row + top // 3, column, _GRAPHICS + colour, *cells)

    def bubble(self, row: int, column: int, colour: int, lines: tuple[str, str], tail_on_left: bool) -> None:
        """The rows of words have the colour as their background, and dots round the corners off."""
        cells = max(map(len, lines)) + 4
        edge, inner = (("#" * 2 * (cells - inset)).center(2 * cells, ".") for inset in (2, 1))
        tail = [inner, edge, "....#####", "...####", "..###", ".#"]
        tail = [line.ljust(2 * cells, ".")[:: 1 if tail_on_left else -1] for line in tail]
        self.draw(row, column, colour, f"{'.' * 2 * cells} {edge} {inner}")
        for middle, words in enumerate(lines, row + 1):
            self.put(middle, column, _TEXT + colour, _NEW_BACKGROUND, _TEXT + _BLUE, text=words)
            self.put(middle, column + cells + 1, _BLACK_BACKGROUND)
        self.draw(row + 3, column, colour, " ".join(tail))


def title_rows() -> list[bytes]:
    screen = _Screen()
    screen.draw(0, 2, _YELLOW, _NAME)
    for row in range(5):
        screen.put(row, 0, _TEXT + _BLUE, _NEW_BACKGROUND)
    screen.draw(6, 1, _RED, _AERIAL)
    screen.draw(7, 1, _CYAN, _ROBOT)
    screen.bubble(6, 11, _CYAN, ("Hello! Have you got", "time for a chat?"), tail_on_left=True)
    screen.draw(13, 32, _YELLOW, _SPARK)
    screen.draw(14, 30, _WHITE, _FUSE)
    screen.draw(15, 30, _GREEN, _BOMB)
    screen.bubble(13, 4, _GREEN, ("About ten seconds.", "Nine. Eight..."), tail_on_left=False)
    screen.put(21, 4, _TEXT + _WHITE, text="Make characters that talk back")
    screen.put(23, 14, _TEXT + _YELLOW, text="Loading")
    return [bytes(row).rstrip(b" " + bytes([_NO_DOTS])) for row in screen.rows]


def packed_title() -> bytes:
    """A byte below a space, other than a new line, says how often to write the next. 0 ends it."""
    *rows, last = title_rows()
    text = b"".join(row + bytes([_NEW_LINE] * (len(row) < _WIDTH)) for row in rows) + last
    packed = bytearray()
    for code, run in groupby(text.replace(bytes([_NO_DOTS]), b" ")):
        left = len(list(run))
        while left:
            count = min(left, _LONGEST_RUN)
            count -= count == _NEW_LINE
            packed += bytes([count, code] if count > 1 else [code])
            left -= count
    return bytes(packed) + bytes(1)
