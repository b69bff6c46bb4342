"""A character as a file on a BBC disc or tape. layout.py describes the bytes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from talkback.character import limits
from talkback.character.fields import stored_name, stored_text
from talkback.character.formats import layout
from talkback.character.marks import MarkError
from talkback.character.model import Character, Memory, Pair, stored_owner, with_headings
from talkback.host.errors import TalkbackError

_FIELD = re.compile(rb"[\x80-\xff][\x00-\x7f]*")


_Record = tuple[str, str]


def version_of(character: Character) -> int:
    """The oldest format that can hold it, so that old discs read whatever they can."""
    if character.about:
        return layout.FORMAT_VERSION
    is_old = _kind(character) <= layout.SCRIPTED_BIT and not any(m.owner for m in character.memories)
    return layout.FIRST_VERSION if is_old else layout.SECOND_VERSION


def encode(character: Character) -> bytes:
    memories = [(name, words) for _, name, words in with_headings(character.memories)]
    return _encoded(character, version_of(character), memories)


def _kind(character: Character) -> int:
    switches = sum(bit for switch, bit in layout.SWITCHES.items() if getattr(character, switch))
    return switches | (layout.ABOUT_BIT if character.about else 0)


def _encoded(character: Character, version: int, memories: list[_Record]) -> bytes:
    records = [(character.partner, character.about)] if character.about else []
    records += [(pair.keyword, pair.response) for pair in character.pairs]
    records += [("", starter) for starter in character.starters]
    records += memories
    data = bytearray(layout.SIGNATURE.ljust(layout.AT_NAME, b"\0"))
    data[layout.AT_VERSION] = version
    data[layout.AT_SWITCHES] = _kind(character)
    data[layout.AT_PAIRS] = len(character.pairs)
    data[layout.AT_STARTERS] = len(character.starters)
    data[layout.AT_MEMORIES] = len(memories)
    data += character.name.encode("ascii").ljust(limits.MAX_NAME + 1, b"\r")
    data += encode_fields(text for record in records for text in record)
    data.append(layout.END_MARK)
    return seal(bytes(data))


def encode_fields(texts: Iterable[str]) -> bytes:
    return b"".join(
        bytes([layout.FIELD_MARK + len(text)]) + text.replace("£", "`").encode("ascii") for text in texts
    )


def checksum(data: bytes) -> bytes:
    """As the kernel's add_up makes it: the sum, and the sum of the running sums."""
    return bytes([sum(data) % 256, sum(accumulate(data)) % 256])


def seal(data: bytes) -> bytes:
    """The same bytes, with the header's length and checksum made right."""
    covered = len(data).to_bytes(2, "little") + data[layout.AT_LENGTH + 2 :]
    return data[: layout.AT_CHECKSUM] + checksum(covered) + covered


def is_character(data: bytes) -> bool:
    """Whether a file claims to be a character, damaged or not."""
    return data.startswith(layout.SIGNATURE)


def decode(data: bytes, source: str) -> Character:
    """Read a file. `source` names it in messages."""
    if not is_character(data):
        raise TalkbackError(f"{source} is not a Talkback character" + ("" if data else ": it is empty"))
    if len(data) > layout.AT_VERSION and data[layout.AT_VERSION] > layout.FORMAT_VERSION:
        raise TalkbackError(
            f"{source} is from a newer Talkback: its format is version {data[layout.AT_VERSION]}, "
            f"and this one reads up to version {layout.FORMAT_VERSION}"
        )
    try:
        _verify(data)
        character, memories = _read_records(data)
        # A heading that has only notes under it leaves no trace in the character, but needs version 2.
        claimed = min(data[layout.AT_VERSION], layout.SECOND_VERSION)
        version = max(claimed, version_of(replace(character, memories=())))
        if _encoded(character, version, memories) != data:
            raise TalkbackError("its fields are not as Talkback stores them")
    except MarkError as error:
        raise MarkError(error.fault, f"{source} has a wrong mark in {error}") from None
    except TalkbackError as error:
        raise TalkbackError(f"{source} is damaged: {error}") from None
    return character


def _verify(data: bytes) -> None:
    if len(data) <= layout.HEADER_SIZE:
        raise TalkbackError("it is cut short")
    length = int.from_bytes(data[layout.AT_LENGTH : layout.AT_LENGTH + 2], "little")
    if length != len(data):
        raise TalkbackError(f"it has {len(data)} bytes, and its header says {length}")
    if seal(data) != data:
        raise TalkbackError("its checksum is wrong")


def _read_records(data: bytes) -> tuple[Character, list[_Record]]:
    """The character, and its memory records as they should be stored.

    Fields are told apart by their top bits. Encoding the result again checks every other byte.
    """
    fields = [
        field[1:].decode("ascii").replace("`", "£") for field in _FIELD.findall(data[layout.HEADER_SIZE : -1])
    ]
    pairs_end = data[layout.AT_PAIRS]
    starters_end = pairs_end + data[layout.AT_STARTERS]
    has_about = bool(data[layout.AT_SWITCHES] & layout.ABOUT_BIT)
    if len(fields) != 2 * (has_about + starters_end + data[layout.AT_MEMORIES]):
        raise TalkbackError("it does not hold as many records as its header says")
    records = list(zip(fields[::2], fields[1::2], strict=True))
    partner, about = records.pop(0) if has_about else ("", "")
    memories = [_as_stored(*record) for record in records[starters_end:]]
    if not all(name for name, _ in memories) and memories[0][0]:
        raise TalkbackError("some of its memories have an owner and some have none")
    character = Character(
        name=data[layout.AT_NAME : layout.HEADER_SIZE].rstrip(b"\r").decode("latin-1"),
        starters=tuple(starter for _, starter in records[pairs_end:starters_end]),
        pairs=tuple(Pair(*record) for record in records[:pairs_end]),
        memories=tuple(_lasting(memories)),
        about=about,
        partner=partner,
        books=(),
        **{switch: bool(data[layout.AT_SWITCHES] & bit) for switch, bit in layout.SWITCHES.items()},
    )
    return character, memories


def _as_stored(name: str, words: str) -> _Record:
    if not name:
        return name, stored_owner(words)
    rest_of_name = stored_name(name, "the memory's name").lower()[1:]
    return name[0] + rest_of_name, stored_text(words, "the memory", limits.MAX_MEMORY)


def _lasting(records: list[_Record]) -> Iterator[Memory]:
    """The BBC's memory holds notes too, during a dialogue."""
    owner = ""
    for name, words in records:
        if not name:
            owner = words
        elif name[0].islower():
            yield Memory(name, words, owner)
