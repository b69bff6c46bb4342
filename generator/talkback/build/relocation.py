"""Lets the lower parts lie at any address. Each ends with a list of its addresses, for place_part to adjust.

Read from the end, the list gives the distance from each address to the next, and then 0. SKIP goes on 254
bytes, to no address.
"""

from collections.abc import Iterable, Mapping

from talkback.host.errors import TalkbackError

SKIP = 255
_LONGEST_LIST = 255
# Their code is assembled here, clear of zero page, and once more elsewhere to find its addresses.
BASE, OTHER_BASE = 0xB000, 0xB101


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


def offsets_of_labels(labels: Mapping[str, int], code: range) -> dict[str, int]:
    """From the floor, for those that were assembled at these addresses."""
    return {name: address - BASE for name, address in labels.items() if address in code}


def label_macros(offsets: Mapping[str, int]) -> dict[str, str]:
    """BASIC knows each such label as a sum, not as a constant.

    So the compiler brackets it wherever precedence requires, and refuses it where only a constant will do.
    """
    return {name: f"floor%+{offset}" for name, offset in offsets.items()}
