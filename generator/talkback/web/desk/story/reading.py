"""From a draft to its Story, and from places in its file to the lines of the editor."""

import json
from functools import lru_cache

from talkback.story import Story, read_story
from talkback.web.desk.drafts import Draft, path_of


def story_in(draft: Draft) -> Story:
    """A big story is slow to read, so the check and the chat that follow an edit share one reading."""
    return _read(json.dumps(draft, sort_keys=True))


@lru_cache(maxsize=2)
def _read(draft: str) -> Story:
    return read_story(path_of(json.loads(draft)))


def by_line(words: str, file: str) -> str:
    """The page shows no file, so "mill.story:12" becomes "line 12"."""
    return words.replace(f"{file}:", "line ")
