"""Every link in the docs leads somewhere, and every source file that they name exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
PAGES = [
    ROOT / "README.md",
    ROOT / "LICENSE.md",
    ROOT / "disc_images/README.md",
    *sorted(ROOT.glob("docs/*.md")),
]
BASES = [
    "",
    "basic_src",
    "basic_src/kernel",
    "generator",
    "generator/talkback",
    "generator/talkback/emulator",
]
BASES += ["generator/talkback/web", "generator/tests", "emulator_tests"]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths(page):
    text, broken = prose(page), []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    for path in re.findall(r"`([\w/]+/\w+\.(?:py|bas|asm|mjs|ts|talk))`", text):
        if not any((ROOT / base / path).exists() for base in BASES):
            broken.append(path)
    assert broken == []
