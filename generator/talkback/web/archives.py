"""The site's two zip files: the Python that the Workshop runs, and the source."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import talkback
from talkback.build.room import pools
from talkback.character.limits import PAIRS_IN_BUILD
from talkback.character.resources import BASIC_SOURCE, SAMPLES
from talkback.emulator.install import jsbeeb_directory
from talkback.web.manual import DOCS

_PACKAGE = Path(talkback.__file__).resolve().parent
_LEFT_OUT = {"__pycache__", "node_modules"}
_DESK = _PACKAGE / "web" / "desk"
_NOT_FOR_THE_WORKER = (
    "talkback/cli/",
    "talkback/play/",
    "talkback/keyscript/",
    "talkback/web/front/",
    "talkback/web/lessons/",
)
_IMPORTED_AT_START = "talkback.web.desk.character.writing"
# Libraries that are imported inside a function, where the search for imports cannot see them.
_IMPORTED_LATE = ("openpyxl", "pint")
_LIST_IMPORTS = """
import sys
# Those libraries use these if they are installed, and do without them in a browser.
sys.modules.update(dict.fromkeys(["numpy", "scipy", "pandas", "PIL", "lxml", "babel", "regex"]))
for name in sys.argv[1:]:
    before = set(sys.modules)
    __import__(name)
    print(*(module.replace(".", "/") for module in set(sys.modules) - before))
"""

_Members = Iterable[tuple[str, Path]]
_Libraries = list[metadata.Distribution]


def workshop_libraries() -> list[_Libraries]:
    """Those that the first chat imports, then a group for each later need, which is fetched only then.

    What they declare would bring in ten times as much.
    """
    desk = sorted(path.relative_to(_PACKAGE.parent).with_suffix("") for path in _DESK.rglob("[!_]*.py"))
    modules = [_IMPORTED_AT_START, *(".".join(path.parts) for path in desk), *_IMPORTED_LATE]
    listing = subprocess.run(
        [sys.executable, "-P", "-c", _LIST_IMPORTS, *modules], capture_output=True, text=True, check=True
    )
    installed = {library.name: library for library in reversed(list(metadata.distributions()))}
    files = {
        name: {file.as_posix() for file in library.files or ()}
        for name, library in sorted(installed.items())
        if name != "talkback"
    }
    groups: list[_Libraries] = []
    for line in listing.stdout.splitlines():
        wanted = {module + ending for module in line.split() for ending in (".py", "/__init__.py")}
        names = [name for name in files if files[name] & wanted]
        files = {name: files[name] for name in files if name not in names}
        if names or not groups:
            groups.append([installed[name] for name in names])
    return groups


def python_archive(libraries: _Libraries) -> bytes:
    """Talkback's package and these libraries, laid out as installed wheels are."""
    ours = [(name, path) for name, path in _package("talkback") if not name.startswith(_NOT_FOR_THE_WORKER)]
    data = [*_tree(BASIC_SOURCE, "talkback/data/basic_src"), *_tree(SAMPLES, "talkback/data/characters")]
    sizes = json.dumps({build: pools(build) for build in PAIRS_IN_BUILD}).encode()
    return _zip([*_installed(libraries), *ours, *data, ("talkback/web/desk/character/pools.json", sizes)])


def library_archive(libraries: _Libraries) -> bytes:
    return _zip(_installed(libraries))


def import_names(libraries: _Libraries) -> list[str]:
    names = (name for name, path in _installed(libraries) if path.suffix == ".py")
    return sorted({name.partition("/")[0].removesuffix(".py") for name in names})


def _installed(libraries: _Libraries) -> _Members:
    """Compiled speed-ups are left out, and their Python twins serve."""
    return [
        (file.as_posix(), Path(str(file.locate())))
        for library in libraries
        for file in library.files or ()
        if ".." not in file.parts and (file.suffix in (".py", ".txt", ".lark") or file.name == "METADATA")
    ]


def source_archive(bundled: list[Path]) -> bytes:
    """Laid out as a checkout is, with the files of jsbeeb that went into the scripts."""
    jsbeeb = jsbeeb_directory().resolve()
    borrowed = [*(path for path in bundled if path.is_relative_to(jsbeeb)), jsbeeb / "COPYING"]
    project = [BASIC_SOURCE.parent / name for name in ("pyproject.toml", "README.md", "LICENSE.md")]
    return _zip(
        [
            *_package("talkback/generator/talkback"),
            *_tree(BASIC_SOURCE, "talkback/basic_src"),
            *_tree(SAMPLES, "talkback/characters"),
            *_tree(DOCS, "talkback/docs"),
            *((f"talkback/{path.name}", path) for path in project),
            *((f"{jsbeeb.name}/{path.relative_to(jsbeeb).as_posix()}", path) for path in borrowed),
        ]
    )


def _package(under: str) -> _Members:
    return [
        (name, path) for name, path in _tree(_PACKAGE, under) if not path.is_relative_to(_PACKAGE / "data")
    ]


def _tree(directory: Path, under: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(directory.iterdir()):
        if path.name in _LEFT_OUT or path.name.startswith("."):
            continue
        if path.is_dir():
            yield from _tree(path, f"{under}/{path.name}")
        else:
            yield f"{under}/{path.name}", path


def _zip(members: Iterable[tuple[str, Path | bytes]]) -> bytes:
    """With no dates, so that the same source gives the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, source in sorted(dict(members).items()):
            data = source.read_bytes() if isinstance(source, Path) else source
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
