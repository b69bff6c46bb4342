"""Joins two sets of changes that were made to copies of one disc."""

from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, read_disc, remove_files
from talkback.media.sides import find_sides
from talkback.media.volume import Volume


def files_by_name(image: bytes, source: str) -> dict[str, BbcFile]:
    """DFS takes no notice of case, so the keys are in capitals."""
    return {file.name.upper(): file for file in read_disc(image, source)}


def merge_discs(original: bytes, ours: bytes, theirs: bytes, source: str) -> bytes:
    """`theirs` with the changes that made `ours` from `original`. It is an error if either would be lost."""
    before, mine, others = (files_by_name(image, source) for image in (original, ours, theirs))
    if _labels(ours, source) not in (_labels(original, source), _labels(theirs, source)):
        raise TalkbackError("its title or boot option has changed")
    changed = [name for name in before | mine if mine.get(name) not in (before.get(name), others.get(name))]
    if clashes := [name for name in changed if others.get(name) != before.get(name)]:
        raise TalkbackError(f"{', '.join(clashes)} changed on both")
    cleared = remove_files(theirs, [name for name in changed if name in others], source)
    return add_files(cleared, [mine[name] for name in changed if name in mine], source=source)


def _labels(image: bytes, source: str) -> list[list[bytearray]]:
    return [Volume(image, side).label for side in find_sides(image, source)]
