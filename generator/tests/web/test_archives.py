"""The zip files that the site carries."""

import io
import json
import subprocess
import sys
import zipfile

from talkback.character.resources import SAMPLES
from talkback.web.archives import python_archive, source_archive, workshop_libraries

ASK = """
import sys
sys.path.append(sys.argv.pop(1))
from talkback.web.desk.requests import MODULES, answer
for module in MODULES:
    __import__(module)
for name, arguments in zip(sys.argv[1::2], sys.argv[2::2]):
    print(answer(name, arguments))
"""


def test_the_workshops_python_needs_nothing_outside_its_archive(tmp_path):
    zipfile.ZipFile(io.BytesIO(python_archive(workshop_libraries()))).extractall(tmp_path)
    helen = {"file": "helen.toml", "text": (SAMPLES / "helen.toml").read_text(encoding="utf-8"), "books": {}}
    requests = ["begin", json.dumps(["chat", [helen], "", "999"]), "nextLine", '["chat"]']
    result = subprocess.run(
        [sys.executable, "-I", "-S", "-c", ASK, tmp_path, *requests], capture_output=True, text=True
    )
    assert not result.stderr
    assert json.loads(result.stdout.splitlines()[-1])["value"]["text"] == "I'm glad I've found you"


def test_the_source_is_a_project_that_can_be_built_and_holds_nothing_fetched():
    names = zipfile.ZipFile(io.BytesIO(source_archive([]))).namelist()
    wanted = [
        "pyproject.toml",
        "LICENSE.md",
        "basic_src/talkback.bas",
        "generator/talkback/web/front/main.tsx",
    ]
    assert {f"talkback/{name}" for name in wanted} <= set(names)
    assert not [name for name in names if "node_modules" in name or name.lower().endswith((".rom", ".pyc"))]
