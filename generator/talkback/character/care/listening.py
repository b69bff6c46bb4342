"""Judges a typed line with the trained model, exactly as the BBC's kernel does."""

from talkback.character import limits
from talkback.character.care import weights
from talkback.character.care.model import Concern, Model, Pattern, Thresholds


def _patterns(weighted: dict[str, int]) -> dict[Pattern, int]:
    def parse(first: str, *rest: str) -> Pattern:
        return Pattern(weights.KINDS.index(first), weights.KINDS.index(rest[-1]), next_to=len(rest) == 1)

    return {parse(*names.split()): weight for names, weight in weighted.items()}


MODEL = Model(
    bytes.fromhex(weights.TABLE),
    weights.SALT,
    _patterns(weights.DANGER),
    _patterns(weights.SADNESS),
    Thresholds(**weights.THRESHOLDS),
)


def concern_in(line: str) -> Concern:
    """A line longer than the BBC takes is judged in overlapping pieces, and the gravest counts."""
    starts = range(0, max(1, len(line) - limits.MAX_LINE // 2), limits.MAX_LINE // 2)
    pieces = {line[start : start + limits.MAX_LINE] for start in starts}
    return max(map(MODEL.judge, pieces))


def needs_care(line: str) -> bool:
    return concern_in(line) is not Concern.NONE
