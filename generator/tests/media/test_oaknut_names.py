"""oaknut's other names may change in any release."""

import importlib
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[3]
SOURCE = "".join(path.read_text("utf-8") for path in sorted((ROOT / "generator/talkback").rglob("*.py")))


def test_only_public_names_of_pinned_packages_are_used():
    imports = re.findall(r"^from oaknut\.([\w.]+) import (.*)", SOURCE, re.MULTILINE)
    used = {(package, name) for package, names in imports for name in names.split(", ")}
    used |= {("basic", name) for name in re.findall(r"(?<!from )(?<!import )\boaknut\.(\w+)", SOURCE)}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert {("dfs", "DFS"), ("basic", "tokenise")} <= used
    for package, name in used:
        assert any(each.startswith(f"oaknut-{package}==") for each in declared), package
        assert name in importlib.import_module(f"oaknut.{package}").__all__
