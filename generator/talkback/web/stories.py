"""What the Workshop is told about stories."""

import hashlib
import json
from typing import Any

from talkback.character.resources import STORIES
from talkback.host.files import files_ending
from talkback.story import SUFFIX, read_story, read_story_text
from talkback.story.model import DIRECTIONS
from talkback.story.parser.lines import FORMS
from talkback.story.template import new_story
from talkback.web.contents import NEW_NAME


def story_contents(samples: bool, folder: str) -> tuple[dict[str, Any], dict[str, bytes]]:
    """What goes in the page, and a file in `folder` with the samples, so that Play need not wait for them."""
    paths = files_ending(SUFFIX, STORIES.iterdir()) if samples else []
    read = ((read_story(path), read_story_text(path)) for path in paths)
    data = json.dumps(
        [{"name": story.name, "about": story.about, "text": text} for story, text in read]
    ).encode()
    path = f"{folder}/stories-{hashlib.sha256(data).hexdigest()[:8]}.json"
    contents = {
        "template": new_story(NEW_NAME),
        "firstWords": {word: sample for word, (_, sample) in FORMS.items()},
        "directions": DIRECTIONS,
        "samples": path,
    }
    return contents, {path: data}
