"""Keeps two commands from changing a file at once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from talkback.host.errors import TalkbackError

_PATIENCE_SECONDS = 30


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold this from reading a file to writing it back. One lock serves all the files in a folder."""
    from filelock import FileLock, Timeout  # A browser has no need of it.

    lock_file = Path(os.path.realpath(path)).with_name(".talkback.lock")
    lock = FileLock(lock_file, timeout=_PATIENCE_SECONDS)
    try:
        lock_file.parent.stat()  # filelock would make a folder that is missing.
        lock.acquire()
    except Timeout:
        message = f"{path}: another talkback command is still writing in this folder. Try again when it ends"
        raise TalkbackError(message) from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    try:
        yield
    finally:
        # A waiter that then gets the deleted file sees that, and starts again. Windows deletes on release.
        with suppress(OSError):
            lock_file.unlink()
        lock.release()
