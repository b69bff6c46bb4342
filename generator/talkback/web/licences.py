"""The terms of everything that the site passes on, gathered from the packages themselves."""

import json
import re
from collections.abc import Iterable, Iterator
from html import escape
from importlib import metadata
from pathlib import Path

from talkback.character.resources import DATA_NOTICE
from talkback.emulator.install import VERSION, jsbeeb_directory

ROM_NOTICE = (
    "The site holds Acorn's ROMs, from the jsbeeb package. They are still in copyright and are not under "
    "jsbeeb's licence or Talkback's. Hosting the site, or handing out its offline page, passes them on."
)
_OURS = (
    "Talkback for the BBC Micro is free software with no warranty, under the GNU General Public License, "
    "version 3 or later, as is jsbeeb, Matt Godbolt's emulator. Their source is source.zip, which is "
    "written with this page."
)
_PYODIDE = (
    "Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/, and its source is at "
    "https://github.com/pyodide/pyodide. It holds CPython, copyright the Python Software Foundation, under "
    "the terms at https://docs.python.org/3/license.html."
)
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)", re.IGNORECASE)


def licences_html(bundled: Iterable[Path], libraries: Iterable[metadata.Distribution] = ()) -> str:
    terms = [
        (f"Talkback, and jsbeeb {VERSION}", _text(jsbeeb_directory() / "COPYING")),
        ("The data in the books: WordNet, world-countries and the World Bank", _text(DATA_NOTICE)),
        *_npm_terms(bundled),
        *map(_python_terms, libraries),
    ]
    return f"<p>{escape(_OURS)}</p><p>{escape(ROM_NOTICE)}</p>" + "".join(
        f"<details><summary>{escape(title)}</summary><pre>{escape(text)}</pre></details>"
        for title, text in terms
    )


def _npm_terms(bundled: Iterable[Path]) -> Iterator[tuple[str, str]]:
    found = (re.match(r".*/node_modules/(@[^/]+/)?[^/]+", path.as_posix()) for path in bundled)
    for package in sorted({Path(match[0]) for match in found if match}):
        about = json.loads(_text(package / "package.json"))
        texts = [_text(path) for path in sorted(package.iterdir()) if _LICENCE_FILE.match(path.name)]
        title = f"{about['name']} {about['version']}"
        yield title, _PYODIDE if about["name"] == "pyodide" else "\n".join(texts) or about["license"]


def _python_terms(library: metadata.Distribution) -> tuple[str, str]:
    texts = [
        _text(Path(str(file.locate()))) for file in library.files or () if _LICENCE_FILE.match(file.name)
    ]
    named = library.metadata.get_all("License-Expression") or library.metadata.get_all("License") or []
    return f"{library.name} {library.version}", "\n".join(texts or named)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
