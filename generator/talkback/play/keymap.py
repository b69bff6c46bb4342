"""Turns what a terminal sends into BBC keys."""

import re

QUIT, BREAK, RESTART = "quit", "break", "restart"

_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[@-~]|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[[0-?]*|O)?\Z")
_KEYS = {
    **{
        f"\x1b{lead}{last}": key
        for lead in "[O"
        for last, key in zip("ABCDF", ("UP", "DOWN", "RIGHT", "LEFT", "COPY"), strict=True)
    },
    **{f"\x1bO{last}": f"F{number}" for number, last in enumerate("PQRS", 1)},
    **{
        f"\x1b[{code}~": f"F{number % 10}"
        for number, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21), 1)
    },
    **{chr(code): f"CTRL+{chr(code + 64)}" for code in range(1, 27)},
    "\x1b[3~": "DELETE",
    "\x1b[4~": "COPY",
    "\x1b[8~": "COPY",
    "\x1b[24~": BREAK,
    "\x1b": "ESCAPE",
    "\r": "RETURN",
    "\n": "RETURN",
    "\t": "TAB",
    "\x08": "DELETE",
    "\x7f": "DELETE",
    "\x02": BREAK,
    "\x12": RESTART,
    "\x03": QUIT,
    "\x11": QUIT,
}
_PLAIN = str.maketrans("`“”‘’\u00a0", "£\"\"'' ")


class KeyReader:
    """ESCAPE also begins the arrows' sequences, so it counts as a key only once nothing has followed it."""

    def __init__(self) -> None:
        self._held = ""

    def keys_in(self, text: str) -> list[str]:
        """Single characters to type, and longer names. Call it with "" when a moment has brought nothing."""
        unfinished = _UNFINISHED.search(self._held + text) if text else None
        text, self._held = self._held + text, unfinished[0] if unfinished else ""
        pieces = _SEQUENCE.findall(text.removesuffix(self._held).translate(_PLAIN))
        return [
            _KEYS.get(piece, piece) for piece in pieces if piece in _KEYS or re.fullmatch("[ -~£]", piece)
        ]
