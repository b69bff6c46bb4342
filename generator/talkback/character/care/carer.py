"""Stands between a person and whoever is to hear them."""

from typing import NamedTuple

from talkback.character.care.answer import HELPLINE, answer_for, checked_helpline
from talkback.character.care.listening import concern_in
from talkback.character.care.model import Concern


class Taken(NamedTuple):
    """What becomes of a typed line. At most one of the two is not empty."""

    heard: str = ""  # What the character is to hear.
    answer: str = ""  # What Talkback says instead.


class Carer:
    def __init__(self, helpline: str = HELPLINE) -> None:
        self._helpline = checked_helpline(helpline)
        self._held = ""

    @property
    def holding(self) -> bool:
        """Whether the last line was sad, so that RETURN alone would send it."""
        return bool(self._held)

    def take(self, typed: str) -> Taken:
        """An empty line sends the sad one before it. Any other forgets that."""
        held, self._held = self._held, ""
        if not typed:
            return Taken(heard=held)
        concern = concern_in(typed)
        if concern is Concern.NONE:
            return Taken(heard=typed)
        if concern is Concern.SAD:
            self._held = typed
        return Taken(answer=answer_for(concern, self._helpline))

    def forget(self) -> None:
        self._held = ""
