"""Turns the care check's model and helpline into the tables that kernel/talk/care/ reads."""

from talkback.character.care import answer, model, words
from talkback.character.care.listening import MODEL
from talkback.character.care.model import Concern, Pattern
from talkback.host.errors import TalkbackError

_FLAG = 0x80
_MOST_PATTERNS = 255
_NEVER_FOUND = Pattern(model.END, model.START, next_to=False)

# For BASIC, which can pack it.
CARE_TEXT = {
    "serious_answer": f"{answer.SPEAKER}: {answer.BEFORE_HELPLINE}",
    "sad_answer": f"{answer.SPEAKER}: {answer.SAD_ANSWER}",
}


def care_symbols() -> dict[str, int]:
    return {
        "sad_concern": Concern.SAD.value,
        "stem_length": words.STEM_LENGTH,
        "ending_letter_count": len(words.ENDING_LETTERS),
        "care_salt": MODEL.salt,
        "care_pages": words.PAGES,
        "care_page_step": 2 * words.PAGE_STEP,
        "kind_count": words.KIND_COUNT,
        "weight_count": len(words.WEIGHTS),
        "start_kind": model.START,
        "end_kind": model.END,
        "and_kind": model.AND,
        "shortest_clause": model.SHORTEST_CLAUSE,
        "most_danger": max(MODEL.danger.values()),
        "below_danger": (min(MODEL.danger.values()) - 1) & 0xFF,
        "most_sadness": max(MODEL.sadness.values()),
        "below_sadness": (min(MODEL.sadness.values()) - 1) & 0xFF,
        # Each score starts this far below zero, so that its sign gives the verdict.
        "danger_start": -MODEL.thresholds.doubtful & 0xFFFF,
        "sadness_start": -MODEL.thresholds.sad & 0xFFFF,
        "doubt_width": MODEL.thresholds.serious - MODEL.thresholds.doubtful,
    }


def care_tables(helpline: str) -> dict[str, bytes]:
    patterns = _by_falling_weight(MODEL.danger) + _by_falling_weight(MODEL.sadness)
    if len(patterns) > _MOST_PATTERNS:
        raise TalkbackError(
            f"care/weights.py has more than the {_MOST_PATTERNS} patterns that the BBC takes."
        )
    return {
        "care_word_table": MODEL.table,
        "care_word_weights": bytes(weight & 0xFF for weight in words.WEIGHTS),
        "care_firsts": bytes(pattern.first | _FLAG * pattern.next_to for pattern, _ in patterns),
        "care_seconds": bytes(pattern.second | _FLAG * is_last for pattern, is_last in patterns),
        "care_ending_letters": words.ENDING_LETTERS.encode("ascii"),
        "care_helpline": f"{answer.checked_helpline(helpline)}.\r".encode("ascii"),
    }


def _by_falling_weight(weights: dict[Pattern, int]) -> list[tuple[Pattern, bool]]:
    """Each pattern, and whether it is the last of its weight. The kernel counts down through every weight."""
    listed = []
    for weight in range(max(weights.values()), min(weights.values()) - 1, -1):
        alike = [pattern for pattern, its in weights.items() if its == weight] or [_NEVER_FOUND]
        listed += [(pattern, pattern == alike[-1]) for pattern in alike]
    return listed
