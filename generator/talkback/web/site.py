"""Puts the static site together."""

import gzip
import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from talkback.character.care import HELPLINE
from talkback.web import archives, contents, pages
from talkback.web.bundler import bundle, packages_directory
from talkback.web.licences import licences_html

_ASSETS = "assets"


def make_site(
    characters: Iterable[Path] = (),
    *,
    samples: bool = True,
    helpline: str = HELPLINE,
    warn: Callable[[str], None] = lambda _: None,
) -> dict[str, bytes]:
    """Every file by its path. The pages come last, so that they never name a file that is not yet there."""
    play = contents.play_contents(contents.built_discs(characters, warn, samples=samples, helpline=helpline))
    made = bundle()
    assets = dict(made.files)
    style, offline_script = (assets.pop(made.entries[entry]).decode() for entry in ("style", "offline"))
    libraries = archives.workshop_libraries()
    site = {f"{_ASSETS}/{name}": data for name, data in assets.items()}

    parts: dict[str, Any] = {}
    for part, data in _python_parts(archives.python_archive(libraries)).items():
        # A name that changes with its contents cannot be stale in a browser's cache.
        path = f"{_ASSETS}/python-{part}-{hashlib.sha256(data).hexdigest()[:8]}.bin"
        site[path], parts[part] = data, {"path": path, "size": len(data)}
    python = {"worker": f"{_ASSETS}/{made.entries['worker']}", "parts": parts}
    whole = play | contents.workshop_contents(samples, helpline) | {"python": python}

    return site | {
        "source.zip": archives.source_archive(made.inputs()),
        "licences.html": pages.licences_page(licences_html(made.inputs(), libraries)),
        pages.OFFLINE_PAGE: pages.offline_page(
            play, style, offline_script, licences_html(made.inputs("offline", "style"))
        ),
        "index.html": pages.index_page(whole, style, f"{_ASSETS}/{made.entries['play']}"),
    }


def _python_parts(ours: bytes) -> dict[str, bytes]:
    """Plain web space neither compresses WebAssembly nor knows its type, so the page sees to both."""
    pyodide = packages_directory() / "node_modules" / "pyodide"
    return {
        "wasm": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), compresslevel=6, mtime=0),
        "library": (pyodide / "python_stdlib.zip").read_bytes(),
        "ours": ours,
    }
