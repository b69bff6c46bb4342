"""The worker's one way in: a request by name, with JSON in and JSON out."""

import json
import tempfile
from contextlib import chdir
from importlib import import_module, invalidate_caches
from typing import Any

from talkback.host.errors import TalkbackError


def answer(name: str, arguments: str) -> str:
    """`name` is a function of this package, such as "talking.next_line".

    A module is imported when it is first needed, so that chat need not wait for the disc code to compile.
    Each request has a folder to itself, so files are read, and named in errors, as by the commands.
    """
    module, _, function = name.rpartition(".")
    reply: dict[str, Any]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            work = getattr(import_module(f"{__package__}.{module}"), function)
            reply = {"value": work(*json.loads(arguments))}
        except TalkbackError as error:
            reply = {"error": str(error)}
        except ModuleNotFoundError as error:
            # The worker fetches that library, and asks again.
            invalidate_caches()
            reply = {"missing": str(error.name).partition(".")[0]}
    return json.dumps(reply)
