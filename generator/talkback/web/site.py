"""Puts the static site together."""

import gzip
import hashlib
import html
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from talkback.character.care import HELPLINE
from talkback.web import archives, contents, manual, pages, stories
from talkback.web.bundler import bundle, packages_directory
from talkback.web.lessons import pack
from talkback.web.lessons.course import read_course
from talkback.web.lessons.publishing import course_json
from talkback.web.licences import licences_html

_ASSETS = "assets"


def make_site(
    characters: Iterable[Path] = (),
    *,
    lessons: Iterable[Path] = (),
    samples: bool = True,
    helpline: str = HELPLINE,
    keep_memories: bool = False,
    warn: Callable[[str], None] = lambda _: None,
) -> dict[str, bytes]:
    """Every file by its path. The pages come last, so that they never name a file that is not yet there."""
    course = read_course(lessons)
    discs = contents.built_discs(
        characters, warn, samples=samples, helpline=helpline, keep_memories=keep_memories
    )
    play = contents.play_contents(discs)
    made = bundle()
    assets = dict(made.files)
    style, offline_script = (assets.pop(made.entries[entry]).decode() for entry in ("style", "offline"))
    at_start, *later = archives.workshop_libraries()
    libraries = [library for group in (at_start, *later) for library in group]
    site = {f"{_ASSETS}/{name}": data for name, data in assets.items()}

    def publish(part: str, data: bytes) -> dict[str, Any]:
        # A name that changes with its contents cannot be stale in a browser's cache.
        path = f"{_ASSETS}/python-{part}-{hashlib.sha256(data).hexdigest()[:8]}.bin"
        site[path] = data
        return {"path": path, "size": len(data)}

    parts = _python_parts(archives.python_archive(at_start))
    python = {
        "worker": f"{_ASSETS}/{made.entries['worker']}",
        "parts": {part: publish(part, data) for part, data in parts.items()},
        "extras": [
            publish("extra", archives.library_archive(group)) | {"imports": archives.import_names(group)}
            for group in later
        ],
    }
    story, story_files = stories.story_contents(samples, _ASSETS)
    whole = play | contents.workshop_contents(samples, helpline) | {"python": python, "story": story}

    return site | {
        **story_files,
        **_with_helpline(manual.pages() | pack.pages(course), helpline),
        f"{_ASSETS}/lessons.json": course_json(course),
        "source.zip": archives.source_archive(made.inputs()),
        "licences.html": pages.licences_page(licences_html(made.inputs(), libraries)),
        pages.OFFLINE_PAGE: pages.offline_page(
            play, style, offline_script, licences_html(made.inputs("offline", "style"))
        ),
        "index.html": pages.index_page(whole, style, f"{_ASSETS}/{made.entries['play']}"),
    }


def _with_helpline(documents: dict[str, bytes], helpline: str) -> dict[str, bytes]:
    """The safeguarding page quotes Talkback's answer, so it must give the number that children will see."""
    theirs = html.escape(helpline).encode()
    return {path: data.replace(HELPLINE.encode(), theirs) for path, data in documents.items()}


def _python_parts(ours: bytes) -> dict[str, bytes]:
    """Plain web space neither compresses WebAssembly nor knows its type, so the page sees to both."""
    pyodide = packages_directory() / "node_modules" / "pyodide"
    return {
        "wasm": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), compresslevel=6, mtime=0),
        "library": (pyodide / "python_stdlib.zip").read_bytes(),
        "ours": ours,
    }
