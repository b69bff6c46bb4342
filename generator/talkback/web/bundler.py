"""Fetches the front end's packages into the user's cache on first use, and bundles it with esbuild."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from talkback.emulator.install import find_tool, jsbeeb_directory
from talkback.host.cache import cache_directory
from talkback.host.errors import TalkbackError

FRONT = Path(__file__).resolve().parent / "front"
_MANIFESTS = ("package.json", "package-lock.json")
_LONGEST_SECONDS = 600


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]
    entries: dict[str, str]  # The file that starts each of play, offline, worker and style.
    inputs_of: dict[str, list[Path]]

    def inputs(self, *entries: str) -> list[Path]:
        """The files that went into these entries, or into any."""
        return sorted({path for entry in entries or self.entries for path in self.inputs_of[entry]})


def packages_directory() -> Path:
    """Holds node_modules with exactly what the lock file names."""
    digest = hashlib.sha256((FRONT / "package-lock.json").read_bytes()).hexdigest()
    target = cache_directory() / f"web-{digest[:12]}"
    if not target.is_dir():
        _install(target)
    return target.resolve()


def bundle() -> Bundle:
    places = packages_directory(), jsbeeb_directory().resolve()
    with tempfile.TemporaryDirectory() as out:
        command = [find_tool("node"), str(FRONT / "bundle.mjs"), *map(str, places), out]
        made = json.loads(_run(command, FRONT, "The site's scripts could not be bundled"))
        files = {path.name: path.read_bytes() for path in sorted(Path(out).iterdir())}
    inputs = {entry: [Path(name) for name in names] for entry, names in made["inputs"].items()}
    return Bundle(files, made["entries"], inputs)


def _install(target: Path) -> None:
    command = [find_tool("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            fresh = Path(scratch, "packages")
            fresh.mkdir()
            for name in _MANIFESTS:
                shutil.copyfile(FRONT / name, fresh / name)
            _run(command, fresh, "npm could not fetch the packages that the site needs once")
            fresh.rename(target)  # Of several installers, the first wins.
    except OSError as error:
        if not target.is_dir():
            raise TalkbackError(
                f"Cannot install the site's packages in {target.parent}: {error.strerror}. "
                "Set TALKBACK_CACHE to a directory that you can write to."
            ) from error


def _run(command: list[str], directory: Path, failure: str) -> str:
    try:
        result = subprocess.run(
            command,
            cwd=directory,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise TalkbackError(f"{failure}: no answer in {_LONGEST_SECONDS} s") from None
    if result.returncode:
        raise TalkbackError(f"{failure}: {' '.join(result.stderr.split())[:800]}")
    return result.stdout
