"""The budget's figures, as the checker needs them."""

from talkback.build.programs import build_program


def pools(build: str) -> dict[str, int]:
    """The bytes that a build has for characters, in a dialogue with "marks" and in one with "books"."""
    sizes = build_program(build).budget.pool_sizes
    return {part: sizes[f"talking, up to {part}"] for part in ("marks", "books")}
