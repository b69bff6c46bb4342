"""The worked examples of the reply rules."""

import tomllib
from pathlib import Path

CASES = tomllib.loads((Path(__file__).parents[1] / "reply_cases.toml").read_text(encoding="utf-8"))["case"]
