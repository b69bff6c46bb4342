"""A part's checksum, which is quicker for the 6502 than a character's: see kernel/core/checksum.asm."""

from talkback.character.formats.layout import AT_LENGTH

_PAGE, _GROUP = 256, 4


def part_checksum(part: bytes) -> bytes:
    """Of a whole part, header and all. What stands before the header's length is left out."""
    whole_pages = len(part) - len(part) % _PAGE
    total = sum_of_sums = carry = 0
    for at in range(AT_LENGTH + 1, whole_pages, _GROUP):
        for byte in part[at : at + _GROUP]:
            carry, total = divmod(total + byte + carry, 256)
        carry, sum_of_sums = divmod(sum_of_sums + total + carry, 256)
    for byte in part[max(AT_LENGTH, whole_pages) :]:
        total = (total + byte) % 256
        sum_of_sums = (sum_of_sums + total) % 256
    return bytes([total, sum_of_sums])
