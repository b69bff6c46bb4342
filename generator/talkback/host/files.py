"""Files on the host: reading stops at a limit, and a failed write loses nothing."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from talkback.host.decoding import decode
from talkback.host.errors import TalkbackError

_MAX_TEXT_SIZE = 1_000_000
_IMAGE_SUFFIXES = (".ssd", ".dsd", ".adf", ".adl", ".uef")
_ENOUGH_TO_TELL = 4096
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
    return text_in(read_bytes(path, what, limit), what, mix_ups)


def read_bytes(path: Path, what: str, limit: int) -> bytes:
    try:
        data = read_just_past(limit, path)
    except OSError as error:
        raise TextFileError(f"it cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise TextFileError(f"it is over {limit // 1_000_000} MB, which is far too big for {what}")
    return data


def text_in(data: bytes, what: str, mix_ups: Mapping[bytes, str] | None = None) -> tuple[str, str]:
    for signature, cause in {**_DOCUMENTS, **(mix_ups or {})}.items():
        if data.startswith(signature):
            raise TextFileError(cause)
    text, encoding = decode(data)
    if "\0" in text:
        unmarked = "If it is UTF-16 with no byte order mark, save it as UTF-8"
        raise TextFileError(f"this is not a text file, so it cannot be {what}. {unmarked}")
    return text, encoding


def refuse_unless_text(path: Path) -> None:
    """For a file that is to be given text: a slip of the hand must not spoil a disc."""
    if path.is_file() and (start := read_just_past(_ENOUGH_TO_TELL - 1, path)):
        is_image = Path(os.path.realpath(path)).suffix.lower() in _IMAGE_SUFFIXES
        if is_image or "\0" in decode(start)[0]:
            kind = "a disc or tape image" if is_image else "not a text file, and may be a disc image"
            raise TalkbackError(f"{path} is {kind}, so it is left as it is. Choose another file")


def free_name(path: Path, word: str) -> Path:
    """WORD-1-NAME beside `path`, or the first such name that nothing has."""
    names = (path.with_name(f"{word}-{number}-{path.name}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write_keeping_old(path: Path, data: bytes) -> Path | None:
    """As write_atomically, but anything else that the file held is kept beside it. Gives where."""
    old = path.read_bytes() if path.is_file() else b""
    if old in (b"", data):
        write_atomically(path, data)
        return None
    aside = free_name(path, "changed")
    write_together({aside: old, path: data})
    shutil.copymode(path, aside)
    return aside


def write_atomically(path: Path, data: bytes) -> None:
    """Give `path` these contents, or leave it as it was. Symbolic links and permissions are kept."""
    with _blaming(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        else:
            target = Path(os.path.realpath(path))
            with _staged(target, data) as temporary:
                temporary.replace(target)


def write_together(contents: Mapping[Path, bytes | None]) -> None:
    """As write_atomically, but if any file fails, all are left as they were. None deletes a file."""
    with ExitStack() as tidy:
        swaps: list[tuple[Path, Path | None]] = []
        for path, data in contents.items():
            with _blaming(path):
                target = path if data is None else Path(os.path.realpath(path))
                swaps.append((target, None if data is None else tidy.enter_context(_staged(target, data))))
        former = []
        with ExitStack() as undo:
            for target, temporary in swaps:
                with _blaming(target):
                    if os.path.lexists(target):
                        former.append(target.rename(_temporary_beside(target)))
                        undo.callback(former[-1].replace, target)
                    if temporary:
                        undo.callback(target.unlink, missing_ok=True)
                        temporary.rename(target)
            undo.pop_all()
        for path in former:
            path.unlink()


@contextmanager
def _staged(target: Path, data: bytes) -> Iterator[Path]:
    """A file with these contents, ready to take the place of `target`."""
    exists = target.exists()
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if exists and not os.access(target, os.W_OK):
        # A rename would succeed, and so ignore the write protection.
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = _temporary_beside(target)
    try:
        with temporary.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if exists:
            shutil.copymode(target, temporary)
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


def _temporary_beside(path: Path) -> Path:
    return path.with_name(f".talkback-{os.urandom(6).hex()}.tmp")


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """The user has never heard of the temporary file, so an error names the one they asked for."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
