"""The worker's one way in: a request by name, with JSON in and JSON out."""

import json
import tempfile
from contextlib import chdir
from importlib import import_module
from typing import Any

from talkback.host.errors import TalkbackError

# A module is imported when it is first needed, so that chat need not wait for the disc code to compile.
_REQUESTS = {
    "check": ("drafts", "check"),
    "readFile": ("drafts", "read_file"),
    "readBook": ("drafts", "read_table"),
    "bookForSpreadsheet": ("drafts", "book_for_spreadsheet"),
    "forFriend": ("drafts", "for_friend"),
    "charactersOn": ("discs", "characters_on"),
    "takeFromDisc": ("discs", "take_from_disc"),
    "putOnDisc": ("discs", "put_on_disc"),
    "begin": ("talking", "begin"),
    "nextLine": ("talking", "next_line"),
    "careFor": ("talking", "care_for"),
    "joinIn": ("talking", "join_in"),
    "together": ("pairing", "together"),
}
MODULES = sorted({f"talkback.web.desk.{module}" for module, _ in _REQUESTS.values()})


def answer(name: str, arguments: str) -> str:
    """Each request has a folder to itself, so files are read, and named in errors, as by the commands."""
    module, function = _REQUESTS[name]
    work = getattr(import_module(f"talkback.web.desk.{module}"), function)
    reply: dict[str, Any]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            reply = {"value": work(*json.loads(arguments))}
        except TalkbackError as error:
            reply = {"error": str(error)}
    return json.dumps(reply)
