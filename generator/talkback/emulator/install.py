"""Finds Node, and fetches jsbeeb into the user's cache on first use.

Only jsbeeb's own archive is fetched: the bridge needs none of its dependencies, and no script is run.
"""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from talkback.emulator.errors import EmulatorError
from talkback.host.cache import cache_directory

VERSION = "1.13.1"
SHA512 = "AS8FyeiAl+Yc7t769iKhki9eb+98n8CO6pxp+whDZpd9yMgPT0J/aNLLv9YYV5qCW1CMIGhjHrxGGU5TIhFiFA=="
OLDEST_NODE = 20
_UNUSED_SUFFIXES = (".dat", ".txt")
_FETCH_SECONDS = 300


def find_tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise EmulatorError(
            f"The emulator needs Node.js {OLDEST_NODE} or later, with npm, and `{name}` is not on the PATH. "
            "Install it from https://nodejs.org or with your package manager, then try again."
        )
    return path


def jsbeeb_directory() -> Path:
    """Where jsbeeb is, once it has been installed if need be."""
    target = cache_directory() / f"jsbeeb-{VERSION}"
    if not target.is_dir():
        _install(target)
    return target


def _install(target: Path) -> None:
    npm = find_tool("npm")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            _unpack(_fetch(npm, Path(scratch)), Path(scratch))
            # One rename, so that nobody sees half a copy. Of several installers, the first wins.
            Path(scratch, "package").rename(target)
    except OSError as error:
        if not target.is_dir():
            raise EmulatorError(
                f"Cannot install the emulator in {target.parent}: {error.strerror}. "
                "Set TALKBACK_CACHE to a directory that you can write to."
            ) from error


def _fetch(npm: str, directory: Path) -> Path:
    command = [npm, "pack", f"jsbeeb@{VERSION}", "--ignore-scripts", "--loglevel=error"]
    failure = f"npm could not fetch jsbeeb {VERSION}, which the emulator needs once"
    try:
        result = subprocess.run(
            command, cwd=directory, capture_output=True, text=True, errors="replace", timeout=_FETCH_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise EmulatorError(f"{failure}: no answer in {_FETCH_SECONDS} s") from None
    archive = directory / f"jsbeeb-{VERSION}.tgz"
    if result.returncode or not archive.is_file():
        raise EmulatorError(f"{failure}: {' '.join(result.stderr.split())[:400]}")
    if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(SHA512):
        raise EmulatorError(
            f"The jsbeeb {VERSION} that npm fetched has the wrong checksum, so it was not used"
        )
    return archive


def _unpack(archive: Path, directory: Path) -> None:
    with tarfile.open(archive) as tar:
        # Python has the filter from 3.11.4. Before that, the checksum alone vouches for the archive.
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(directory, [member for member in tar if not member.name.endswith(_UNUSED_SUFFIXES)])
