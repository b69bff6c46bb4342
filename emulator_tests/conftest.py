"""Collects each .talk script as one test for each of its runs, and gives tests freshly built images."""

import gc
import re
from pathlib import Path

import pytest

from talkback.host.errors import TalkbackError
from talkback.keyscript import read_script, run_script
from talkback.keyscript.workbench import temporary_images

IMAGES = pytest.StashKey()
FOLDER = Path(__file__).parent


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long versions of the endurance tests")


def pytest_configure(config):
    gc.set_threshold(100_000)  # As the talkback command does.
    config.addinivalue_line("markers", "soak: has a long version, which `make soak` runs")
    config.addinivalue_line("markers", "soak_only: is listed in soak_only.txt")
    # Built from the sources on first use, so they cannot be stale; ./disc_images is never read.
    context = temporary_images()
    config.stash[IMAGES] = context.__enter__()
    config.add_cleanup(lambda: context.__exit__(None, None, None))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests in soak_only.txt, which `make test` leaves out. Naming one still runs it."""
    lines = (FOLDER / "soak_only.txt").read_text().splitlines()
    patterns = [re.compile(line) for line in lines if line and not line.startswith("#")]
    for item in items:
        if item.path.is_relative_to(FOLDER):
            name = f"{item.path.relative_to(FOLDER).as_posix()}::{item.name}"
            if any(pattern.search(name) for pattern in patterns):
                item.add_marker("soak")
                item.add_marker("soak_only")


@pytest.fixture(scope="session")
def images(pytestconfig):
    """`images.path("standard")` is that disc; `images.symbols("tube")` are that build's symbols."""
    return pytestconfig.stash[IMAGES]


@pytest.fixture(scope="session")
def soak(pytestconfig):
    """True under `make soak`."""
    return pytestconfig.getoption("--soak")


def pytest_collect_file(file_path, parent):
    if file_path.suffix.lower() == ".talk":
        return ScriptFile.from_parent(parent, path=file_path)
    return None


class ScriptFile(pytest.File):
    def collect(self):
        here = Path.cwd()
        try:
            script = read_script(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path)
            script.require_checks()
        except TalkbackError as error:
            raise self.CollectError(str(error)) from None
        for run in script.runs:
            yield ScriptRun.from_parent(self, name=run.slug, script=script, run=run)


class ScriptRun(pytest.Item):
    def __init__(self, *, script, run, **arguments):
        super().__init__(**arguments)
        self.script, self.run = script, run

    def runtest(self):
        try:
            failure = run_script(self.script, self.run, self.config.stash[IMAGES]).failure
        except TalkbackError as error:
            failure = str(error)
        if failure:
            pytest.fail(failure, pytrace=False)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name} on {self.run}"
