"""The words that people use most, for warnings and for a book's sieve."""

from functools import cache
from pathlib import Path


@cache
def common_words() -> tuple[str, ...]:
    """The commonest first."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="ascii").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())
