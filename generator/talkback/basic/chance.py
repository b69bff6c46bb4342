"""BBC BASIC's RND, so that one seed gives the same dialogue here and on the BBC."""

from collections.abc import Sequence
from typing import TypeVar

from talkback.host.errors import TalkbackError

MAX_SEED = 2**31 - 1

_Item = TypeVar("_Item")


class Chance:
    """A 33-bit shift register, in the state that `RND(-seed)` leaves."""

    def __init__(self, seed: int) -> None:
        if not 1 <= seed <= MAX_SEED:
            raise TalkbackError(f"the seed must be from 1 to {MAX_SEED}, not {seed}")
        self._register = -seed % 2**32

    def rnd(self) -> int:
        """Bare RND, a signed 32-bit number. Unlike RND(n), it is the same in every version of BASIC."""
        register = self._register
        for _ in range(32):
            register = (register << 1 | (register >> 19 ^ register >> 32) & 1) % 2**33
        self._register = register
        return (register + 2**31) % 2**32 - 2**31

    def choose(self, candidates: Sequence[_Item]) -> _Item:
        """One draw, even for a single candidate, as on the BBC."""
        return candidates[(self.rnd() & 0x7FFFFFFF) % len(candidates)]
