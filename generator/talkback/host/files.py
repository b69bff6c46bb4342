"""Files on the host: reading stops at a limit, and a failed write loses nothing."""

import errno
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from talkback.host.decoding import decode
from talkback.host.errors import TalkbackError

_MAX_TEXT_SIZE = 1_000_000
_DOCUMENTS = {
    b"{\\rtf": "this is a rich text file; save it as plain text",
    b"PK\x03\x04": "this is a word processor's file, or a zip; save it as plain text",
    b"\xd0\xcf\x11\xe0": "this is a word processor's file; save it as plain text",
    b"%PDF-": "this is a PDF; save it as plain text",
}


class TextFileError(TalkbackError):
    """Gives the cause, for the caller to put after the place."""


def files_ending(suffix: str, paths: Iterable[Path]) -> list[Path]:
    """In order, and in either case. Hidden ones are left by macOS and by editors, beside the real thing."""
    named = (path for path in paths if path.suffix.lower() == suffix and not path.name.startswith("."))
    return sorted(path for path in named if not path.is_dir())


def read_just_past(limit: int, path: Path) -> bytes:
    """A file's bytes, or of one that is over the limit just enough for it to be refused."""
    with path.open("rb") as stream:
        return stream.read(limit + 1)


def read_text(
    path: Path, what: str, mix_ups: Mapping[bytes, str] | None = None, limit: int = _MAX_TEXT_SIZE
) -> tuple[str, str]:
    """The text, with any UTF-8 byte order mark, and its encoding.

    `what` the file should be goes into errors. `mix_ups` adds errors for other files, by how they start.
    """
    try:
        data = read_just_past(limit, path)
    except OSError as error:
        raise TextFileError(f"it cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise TextFileError(f"it is over {limit // 1_000_000} MB, which is far too big for {what}")
    for signature, cause in {**_DOCUMENTS, **(mix_ups or {})}.items():
        if data.startswith(signature):
            raise TextFileError(cause)
    text, encoding = decode(data)
    if "\0" in text:
        raise TextFileError(f"this is not a text file, so it cannot be {what}")
    return text, encoding


def write_atomically(path: Path, data: bytes) -> None:
    """Give `path` these contents, or leave it as it was. Symbolic links and permissions are kept."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        # The user has never heard of the temporary file, so name the one they asked for.
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    if exists and not os.access(target, os.W_OK):
        # A rename would succeed, and so ignore the write protection.
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".talkback-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if exists:
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
