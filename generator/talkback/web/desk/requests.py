"""The worker's one way in: a request by name, with JSON in and JSON out."""

import json
import tempfile
from collections.abc import Callable
from contextlib import chdir
from typing import Any

from talkback.host.errors import TalkbackError
from talkback.web.desk import discs, drafts, pairing, talking

_REQUESTS: dict[str, Callable[..., object]] = {
    "check": drafts.check,
    "readFile": drafts.read_file,
    "forFriend": drafts.for_friend,
    "charactersOn": discs.characters_on,
    "putOnDisc": discs.put_on_disc,
    "begin": talking.begin,
    "nextLine": talking.next_line,
    "careFor": talking.care_for,
    "joinIn": talking.join_in,
    "together": pairing.together,
}


def answer(name: str, arguments: str) -> str:
    """Each request has a folder to itself, so files are read, and named in errors, as by the commands."""
    reply: dict[str, Any]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            reply = {"value": _REQUESTS[name](*json.loads(arguments))}
        except TalkbackError as error:
            reply = {"error": str(error)}
    return json.dumps(reply)
