"""The user's cache: what is fetched or slow to make, and can be had again."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from talkback.host.files import write_atomically

_Made = TypeVar("_Made")


def cache_directory() -> Path:
    if chosen := os.environ.get("TALKBACK_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "talkback"


def remembered(name: object, sources: Iterable[Path], make: Callable[[], _Made]) -> _Made:
    """What `make` gave last time under this name, unless a source has changed or the entry is damaged."""
    path = cache_directory() / "made" / _digest(repr(name).encode()).hex()[:32]
    inputs = b"".join(_digest(bytes(source) + source.read_bytes()) for source in sorted(sources))
    with suppress(OSError):
        seal, _, data = path.read_bytes().partition(b"\n")
        if seal == _digest(inputs + data).hex().encode():
            made: _Made = pickle.loads(data)
            return made
    made = make()
    data = pickle.dumps(made)
    with suppress(OSError):  # A cache that cannot be written costs only time.
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _digest(inputs + data).hex().encode() + b"\n" + data)
    return made


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
