"""The search for ways to a story's ends."""

from typing import Any

from talkback.story.check.endings import MOST_TRIES, find_endings
from talkback.web.desk.drafts import Draft
from talkback.web.desk.story.reading import story_in

# Chat and the checker wait while it searches, so the first search is a short one.
_QUICK_TRIES = 6_000


def search(draft: Draft, is_long: bool) -> list[dict[str, Any]]:
    return [
        {"line": ending.source.line, "outcome": ending.outcome, "way": ending.way, "message": ending.message}
        for ending in find_endings(story_in(draft), MOST_TRIES if is_long else _QUICK_TRIES)
    ]
