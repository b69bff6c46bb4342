"""Whether characters with more marks or books leave room for the parts of the program that they need."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from talkback.character import limits
from talkback.character.findings import Finding
from talkback.character.formats.bbc_form import encode
from talkback.character.model import Character

# Every build has room for two characters with 3.5K of text, so below this its figures are not needed.
_ALWAYS_FITS = 2 * 3584

Pools = Callable[[str], Mapping[str, int]]
"""For a build, the bytes that it has for characters in a dialogue with "marks", and with "books"."""


def room_findings(characters: Sequence[Character], pools: Pools, build: str | None = None) -> list[Finding]:
    """For one character, or for A and B. With a build, it is an error not to fit it."""
    needs = [character for character in characters if character.scripted and character.more_marks]
    if not needs:
        return []
    part = "books" if any(character.book_groups for character in needs) else "marks"
    is_small = all(len(character.pairs) <= limits.STANDARD_PAIRS for character in characters)
    if build != "tube" and is_small:
        return list(_too_big(characters, "standard", part, pools, is_wanted=bool(build)))
    # A Second Processor keeps B apart from the program.
    return list(_too_big(characters[:1], "tube", part, pools, is_wanted=build == "tube"))


def _too_big(
    characters: Sequence[Character], build: str, part: str, pools: Pools, is_wanted: bool
) -> Iterator[Finding]:
    size = sum(len(encode(character)) for character in characters)
    wanted = size + limits.MEMORIES_SIZE * sum(map(_remembers, characters))
    if size <= _ALWAYS_FITS or wanted <= (room := pools(build)[part]):
        return
    names = " and ".join(character.name for character in characters)
    if build == "tube":
        where, fix = "as character A on a Second Processor", "or load it as B"
    else:
        where, fix = "together on a Model B", "or use a Second Processor"
    if size <= room:
        left = f"only {room - size:,} bytes are left for memories and numbers"
        yield Finding("warning", "memory", f"{names} can talk {where}, but {left}, so it may fill up")
        return
    message = (
        f"{names} cannot talk {where}: with {part} it has room for {room:,} bytes, and not {size:,}. "
        f"Cut {size - room:,} letters, {fix}"
    )
    yield Finding("error" if is_wanted else "warning", "too-big", message)


def _remembers(character: Character) -> bool:
    return character.scripted and any(re.search("[=%][A-Za-z]", pair.response) for pair in character.pairs)
