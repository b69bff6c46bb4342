"""Makes a .dsd from two .ssd images."""

from talkback.media.sides import TRACK_SIZE


def interleave(first, second):
    starts = range(0, len(first), TRACK_SIZE)
    return b"".join(side[start : start + TRACK_SIZE] for start in starts for side in (first, second))
