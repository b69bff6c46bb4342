"""The commands on each page of the manual work, in the order in which the page gives them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
TOOLS = Path(sys.executable).parent
# These never end by themselves, or need a browser's tools. Each has a test of its own.
LEFT_OUT = r"(?! +(play|web)\b)"


def commands_in(markdown):
    blocks = re.findall(r"^ *```sh\n(.*?)^ *```", markdown, re.DOTALL | re.MULTILINE)
    lines = [line.strip() for block in blocks for line in block.replace("\\\n", " ").splitlines()]
    return [line for line in lines if re.match(rf"(.*\| *)?(\.venv/bin/)?talkback\b{LEFT_OUT}", line)]


def files_in(markdown):
    """A block such as ```csv planets.csv is a file that the reader is told to save."""
    return re.findall(r"^```\w+ (\S+)\n(.*?)^```", markdown, re.DOTALL | re.MULTILINE)


PAGES = {
    path.name: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def test_commands_are_found_in_sh_blocks_only():
    markdown = (
        "talkback prose\n```sh\nmake\ntalkback list \\\n a.ssd\n.venv/bin/talkback new X\n"
        "talkback  play\necho Hi | talkback chat x.toml\n```\n```text\ntalkback output\n```\n"
    )
    expected = ["talkback list   a.ssd", ".venv/bin/talkback new X", "echo Hi | talkback chat x.toml"]
    assert commands_in(markdown) == expected
    assert commands_in(PAGES["README.md"])


@pytest.mark.parametrize("name", sorted(name for name, page in PAGES.items() if commands_in(page)))
def test_a_pages_commands_succeed(name, tmp_path):
    for folder in ("characters", "disc_images"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file, text in files_in(PAGES[name]):
        (tmp_path / file).write_text(text, encoding="utf-8")
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/bin").symlink_to(TOOLS)
    environment = {**os.environ, "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}"}

    for command in commands_in(PAGES[name]):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=tmp_path,
            env=environment,
            input="",
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
