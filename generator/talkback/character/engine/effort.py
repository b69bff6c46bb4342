"""A limit on work that is counted, not timed, so that a report is the same on every computer."""

import math


class OutOfEffortError(Exception):
    """Whoever set the limit catches this, and makes do with what is done."""


class Effort:
    """A step is about the work of looking for one word in one line."""

    def __init__(self, steps: float = math.inf) -> None:
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfEffortError
