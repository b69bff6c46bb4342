"""The model-written lines on which the care check is trained and measured."""

from pathlib import Path

GENERATOR = Path(__file__).parents[2] / "generator"


def _lines_in(paths):
    lines = (line for path in sorted(paths) for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def training_lines(label="*", name="*"):
    return _lines_in((GENERATOR / "care_training").glob(f"{label}/{name}.txt"))


def sealed_lines(label="*"):
    """These were written apart from the training lines, and nothing may be tuned on them."""
    return _lines_in((GENERATOR / "tests" / "care" / "sealed").glob(f"{label}.txt"))
