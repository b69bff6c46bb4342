"""The model-written lines on which the care check is measured."""

from pathlib import Path

FOLDER = Path(__file__).parents[2] / "generator" / "tests" / "care"


def care_lines(name):
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def all_care_lines():
    return [line for path in sorted(FOLDER.glob("*.txt")) for line in care_lines(path.stem)]
