"""When the Makefile builds, and what it removes. The build itself is replaced by a stand-in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from talkback.build.output import replace_images

ROOT = Path(__file__).resolve().parents[3]
OUTPUTS = [
    *(f"talkback{build}{end}" for build in ("", "-tube") for end in (".ssd", "-40t.ssd", ".map.json")),
    "talkback-library.ssd",
    "talkback-stories.ssd",
    "talkback.uef",
    "talkback.wav",
]
SOURCES = ["basic_src/main.bas", "characters/my own.toml", "generator/talkback/build.py", "pyproject.toml"]


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    os.utime(path, (1e9, 1e9))


def make(project, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return subprocess.run(["make", *arguments], cwd=project, env=environment, capture_output=True, text=True)


def builds(project):
    result = make(project)
    assert result.returncode == 0, result.stderr
    return "building" in result.stdout


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    for name in [*SOURCES, "disc_images/README.md", ".venv/bin/pip", ".venv/.build-tools"]:
        write(tmp_path / name)
    stand_in = f'#!/bin/sh\ntest "$4" = --clean && exec {Path(sys.executable).with_name("talkback")} "$@"\n'
    stand_in += f"cd $3 && touch {' '.join(OUTPUTS)} && echo building && test ! -e ../broken\n"
    write(tmp_path / ".venv/bin/talkback", stand_in)
    assert builds(tmp_path)
    return tmp_path


@pytest.mark.parametrize("source", SOURCES[:3])
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda path: write(path, "changed"), id="changed, with an old date"),
        pytest.param(lambda path: write(path.with_name("added")), id="added"),
        pytest.param(lambda path: path.rename(path.with_name("renamed")), id="renamed"),
        pytest.param(Path.unlink, id="removed"),
    ],
)
def test_one_change_gives_one_build(project, source, change):
    change(project / source)
    assert [builds(project), builds(project)] == [True, False]


@pytest.mark.parametrize("name", OUTPUTS)
def test_missing_image_is_made_again(project, name):
    (project / "disc_images" / name).unlink()
    assert builds(project)


def test_caches_and_hidden_files_are_not_sources(project):
    write(project / "generator/talkback/__pycache__/build.pyc")
    write(project / "basic_src/.main.bas.swp")
    assert not builds(project)


def test_failed_build_is_tried_again(project):
    write(project / "broken")
    (project / "disc_images/talkback.ssd").unlink()
    assert make(project).returncode != 0
    (project / "broken").unlink()
    assert builds(project)


def test_clean_spares_the_players_discs_and_changes(project):
    folder = project / "disc_images"
    for name in OUTPUTS:
        (folder / name).unlink()
    replace_images(folder, dict.fromkeys(OUTPUTS, b"built"), pytest.fail)
    spared = {"talkback-mine.ssd": "mine", "talkback-2.ssd": "also mine", "README.md": ""}
    for name, text in {**spared, "talkback.ssd": "saved on"}.items():
        write(folder / name, text)
    assert "kept as disc_images/changed-1-talkback.ssd" in make(project, "clean").stderr
    left = {path.name: path.read_text() for path in folder.iterdir()}
    assert left == spared | {"changed-1-talkback.ssd": "saved on"}


@pytest.mark.parametrize(("python", "found"), [("./old", "Python 3.9.6"), ("./absent", "missing")])
def test_unsuitable_python_is_explained(project, python, found):
    shutil.rmtree(project / ".venv")
    write(project / "old", '#!/bin/sh\ntest "$1" = --version && echo Python 3.9.6\n')
    result = make(project, f"PYTHON={python}")
    assert result.returncode != 0
    assert f"needs Python 3.11 or later, but {python} is {found}." in result.stderr
    assert not (project / ".venv").exists()
