"""The sizes on a DFS disc. They stand apart so that the checker need not import the disc library."""

SECTOR_SIZE = 256
SECTORS_PER_TRACK = 10
TRACK_SIZE = SECTORS_PER_TRACK * SECTOR_SIZE
