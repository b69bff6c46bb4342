"""The zip files that the site carries."""

import io
import json
import subprocess
import sys
import zipfile

import pytest

from talkback.web.archives import library_archive, python_archive, source_archive, workshop_libraries

ASK = """
import sys
sys.path.append(sys.argv.pop(1))
from talkback.web.desk.requests import answer
for name, arguments in zip(sys.argv[1::2], sys.argv[2::2]):
    print(answer(name, arguments))
"""
DRAFT = {"file": "a.toml", "text": 'name = "A"\nstarters = ["Ahoy"]', "books": {}}


@pytest.fixture(scope="module")
def groups():
    return workshop_libraries()


def test_a_chat_needs_only_the_first_archive_and_other_requests_name_what_they_lack(groups, tmp_path):
    def last_answer(*requests):
        command = [sys.executable, "-I", "-S", "-c", ASK, tmp_path, *requests]
        result = subprocess.run(command, capture_output=True, text=True)
        assert not result.stderr
        return json.loads(result.stdout.splitlines()[-1])

    zipfile.ZipFile(io.BytesIO(python_archive(groups[0]))).extractall(tmp_path)
    chat = ["character.writing.begin", json.dumps(["1", [DRAFT], "", "999"]), "talking.next_line", '["1"]']
    assert last_answer(*chat)["value"]["text"] == "Ahoy"

    listing = ["character.discs.names_on", '["a.ssd", ""]']
    assert last_answer(*listing) in ({"missing": "oaknut"}, {"missing": "lark"})
    for group in groups[1:]:
        zipfile.ZipFile(io.BytesIO(library_archive(group))).extractall(tmp_path)
    assert "too short to be a disc image" in last_answer(*listing)["error"]


def test_the_workshop_starts_without_the_libraries_for_discs_spreadsheets_and_stories(groups):
    assert {library.name for library in groups[0]} <= {"charset-normalizer", "tomlkit"}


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
