"""Puts a new set of images in a folder, or clears the set away, without losing a change made to one."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from talkback.build.images import is_built_name
from talkback.host.files import free_name, write_together
from talkback.host.ledger import fingerprint, ledger_bytes, read_ledger
from talkback.host.locks import locked

_LEDGER = ".built.json"
_NUMBERED = re.compile(r"-\d+\.")


def replace_images(folder: Path, images: Mapping[str, bytes], warn: Callable[[str], None]) -> None:
    """Leave just these built files in `folder`, or on any failure leave it as it was."""
    folder.mkdir(parents=True, exist_ok=True)
    ledger = folder / _LEDGER
    with locked(ledger):
        as_built = read_ledger(ledger)
        fresh = {name: fingerprint(data) for name, data in images.items()}
        writes: dict[Path, bytes | None] = {}
        notes = []
        # An owner may well call a disc talkback-2.ssd, so that is ours only if the ledger says so.
        usual = (path.name for path in folder.iterdir() if not _NUMBERED.search(path.name))
        for name in sorted(filter(is_built_name, {*usual, *as_built, *images})):
            if not (path := folder / name).is_file():
                continue
            old = path.read_bytes()
            if fingerprint(old) not in (as_built.get(name), fresh.get(name)) and path.suffix != ".json":
                writes[aside := free_name(path, "changed")] = old
                cause = "has changed since it was built" if name in as_built else "may have been changed"
                notes.append(f"{path} {cause}, so it is kept as {aside}")
            writes[path] = None
        writes |= {folder / name: data for name, data in images.items()}
        writes[ledger] = ledger_bytes(fresh) if fresh else None
        write_together(writes)
    for note in notes:
        warn(note)


def remove_images(folder: Path, warn: Callable[[str], None]) -> None:
    if folder.is_dir():
        replace_images(folder, {}, warn)
