"""Writes the site into a folder, and touches nothing there that an earlier build did not write."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from talkback.host.errors import TalkbackError
from talkback.host.files import write_atomically

_RECORD = ".talkback-site.json"


def write_site(folder: Path, site: dict[str, bytes]) -> None:
    written = _written_before(folder)
    fresh = {_digest(name, data) for name, data in site.items()}

    def is_ours(path: Path) -> bool:
        return (
            path.is_file()
            and _digest(path.relative_to(folder).as_posix(), path.read_bytes()) in written | fresh
        )

    for name in site:
        if (folder / name).exists() and not is_ours(folder / name):
            raise TalkbackError(
                f"{folder / name} is not as `talkback web` left it, so nothing was written. "
                "Move it away, or give --out another folder"
            )
    folder.mkdir(parents=True, exist_ok=True)
    # Both sets, so that a build that is cut short can be run again.
    write_atomically(folder / _RECORD, json.dumps(sorted(written | fresh)).encode())
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, data)
    for path in [*folder.glob("assets/*"), *folder.glob("manual/**/*")]:
        if path.relative_to(folder).as_posix() not in site and is_ours(path):
            path.unlink()
    write_atomically(folder / _RECORD, json.dumps(sorted(fresh)).encode())


def _written_before(folder: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        return set(json.loads((folder / _RECORD).read_bytes()))
    return set()


def _digest(name: str, data: bytes) -> str:
    return f"{name} {hashlib.sha256(data).hexdigest()}"
