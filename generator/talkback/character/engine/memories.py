"""A character's memories during one dialogue, in the order in which the BBC keeps their records."""

from collections.abc import Iterable
from typing import NamedTuple

from talkback.character import limits
from talkback.character.care.privacy import is_guest
from talkback.character.model import Memory, with_headings
from talkback.character.text import cut


class _Record(NamedTuple):
    owner: str
    name: str  # Empty in a heading, whose words are the owner's name.
    words: str
    note: bool = False


class Memories:
    """Only the memories of the dialogue's person, and those with no owner, can be reached."""

    def __init__(self, memories: Iterable[Memory], person: str, more_marks: bool) -> None:
        self._counted = not more_marks
        self._person = person
        if is_guest(person):  # These were told by some other guest.
            memories = (memory for memory in memories if not (memory.owner and is_guest(memory.owner)))
        self._records = [_Record(*record) for record in with_headings(memories)]

    @property
    def lasting(self) -> tuple[Memory, ...]:
        """Everybody's, less the notes, which end with the dialogue."""
        return tuple(Memory(r.name, r.words, r.owner) for r in self._records if r.name and not r.note)

    def get(self, name: str) -> str:
        return next((r.words for r in self._records if r.name == name and self._is_own(r)), "")

    def claim_ownerless(self) -> None:
        if self._records and not self._records[0].owner:
            self._claim()

    def forget(self, name: str) -> None:
        self._records = [r for r in self._records if not (r.name == name and self._is_own(r))]

    def forget_all(self) -> None:
        self._records = [r for r in self._records if not (r.name and self._is_own(r))]

    def store(self, name: str, words: str, note: bool) -> str:
        """Gives the reason if it cannot be done. The old words are forgotten either way."""
        self._claim()
        self.forget(name)
        if not words:
            return ""
        own = [at for at, record in enumerate(self._records) if self._is_own(record)]
        if self._counted and len(own) > limits.MAX_MEMORIES:
            return f"{limits.MAX_MEMORIES} memories are held"
        note = note or is_guest(self._person)
        record = _Record(self._records[own[-1]].owner, name, cut(words, limits.MAX_MEMORY), note)
        self._records.insert(own[-1] + 1, record)
        while (
            sum(limits.RECORD_OVERHEAD + len(r.name + r.words) for r in self._records) > limits.MEMORIES_SIZE
        ):
            others = [at for at, record in enumerate(self._records) if not self._is_own(record)]
            if not others:
                self.forget(name)
                return "there is no room for more memories"
            del self._records[others[-1]]
        return ""

    def _claim(self) -> None:
        """A new heading goes in front, so memories with no owner become the person's."""
        person = self._person
        if not any(record.owner and self._is_own(record) for record in self._records):
            claimed = [record._replace(owner=record.owner or person) for record in self._records]
            self._records = [_Record(person, "", person), *claimed]

    def _is_own(self, record: _Record) -> bool:
        return record.owner.lower() in ("", self._person.lower())
