"""The site's two zip files: the Python that the Workshop runs, and the source."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import talkback
from talkback.character.resources import BASIC_SOURCE, SAMPLES
from talkback.emulator.install import jsbeeb_directory
from talkback.web.desk.requests import MODULES

_PACKAGE = Path(talkback.__file__).resolve().parent
_LEFT_OUT = {"__pycache__", "node_modules"}
_LIST_IMPORTS = """
import sys
at_start = set(sys.modules)
for name in sys.argv[1:]:
    __import__(name)
for name in set(sys.modules) - at_start:
    print(name.replace(".", "/"))
"""

_Members = Iterable[tuple[str, Path]]


def workshop_libraries() -> list[metadata.Distribution]:
    """Those that the Workshop's Python imports. What they declare would bring in ten times as much."""
    listing = subprocess.run(
        [sys.executable, "-P", "-c", _LIST_IMPORTS, *MODULES], capture_output=True, text=True, check=True
    )
    wanted = {module + ending for module in listing.stdout.split() for ending in (".py", "/__init__.py")}
    found = {
        library.name: library
        for library in reversed(list(metadata.distributions()))
        if library.name != "talkback" and any(file.as_posix() in wanted for file in library.files or ())
    }
    return [found[name] for name in sorted(found)]


def python_archive(libraries: list[metadata.Distribution]) -> bytes:
    """Laid out as an installed wheel is. Compiled speed-ups are left out, and their Python twins serve."""
    theirs = [
        (file.as_posix(), Path(str(file.locate())))
        for library in libraries
        for file in library.files or ()
        if ".." not in file.parts and (file.suffix == ".py" or file.name in ("METADATA", "entry_points.txt"))
    ]
    ours = [(name, path) for name, path in _package("talkback") if path.suffix == ".py"]
    data = [*_tree(BASIC_SOURCE, "talkback/data/basic_src"), *_tree(SAMPLES, "talkback/data/characters")]
    return _zip([*theirs, *ours, *data])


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


def _zip(members: _Members) -> bytes:
    """With no dates, so that the same source gives the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, path in sorted(dict(members).items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return stream.getvalue()
