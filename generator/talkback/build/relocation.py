"""Lets the lower parts lie at any address. Each ends with a list of its addresses, for place_part to adjust.

Read from the end, the list gives the distance from each address to the next, and then 0. SKIP goes on 254
bytes, to no address.
"""

import re
from collections.abc import Iterable

from talkback.host.errors import TalkbackError

SKIP = 255
_LONGEST_LIST = 255
# Their code is assembled here, clear of zero page, and once more elsewhere to find its addresses.
BASE, OTHER_BASE = 0xC000, 0xD101
# BASIC knows their labels as this plus their offset, until that becomes a variable plus the offset.
MARKER = 0x7E0000
MARKERS = range(MARKER, MARKER + 0x10000)
_MARKED = re.compile(rb'("[^"]*")|&7E([0-9A-F]{4})')


def addresses_in(code: bytes, moved: bytes) -> list[int]:
    """The places of the words that differ between the two assemblies."""
    changed = [at for at, (one, other) in enumerate(zip(code, moved, strict=True)) if one != other]
    if [at + 1 for at in changed[::2]] != changed[1::2]:
        raise TalkbackError("A lower part's code can move, so it must not take < or > of its own labels.")
    return changed[::2]


def from_zero(code: bytes, places: Iterable[int]) -> bytes:
    result = bytearray(code)
    for at in places:
        result[at + 1] -= BASE >> 8
    return bytes(result)


def address_list(places: Iterable[int]) -> bytes:
    result, last = bytearray(), 0
    for at in sorted(places):
        skips, distance = divmod(at - last - 1, SKIP - 1)
        result += bytes([SKIP] * skips + [distance + 1])
        last = at
    if len(result) > _LONGEST_LIST:
        raise TalkbackError(f"A lower part has more than {_LONGEST_LIST} addresses to adjust.")
    return bytes(1) + bytes(reversed(result))


def with_variable(text: bytes, variable: str) -> bytes:
    """BASIC in which each of their labels counts from the address in `variable`."""
    return _MARKED.sub(lambda found: found[1] or f"{variable}+{_shortest(int(found[2], 16))}".encode(), text)


def _shortest(offset: int) -> str:
    return min(f"&{offset:X}", str(offset), key=len)
