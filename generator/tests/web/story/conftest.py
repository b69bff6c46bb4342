import json

import pytest

from talkback.host.errors import TalkbackError
from talkback.web.desk.requests import answer


@pytest.fixture
def ask():
    """Makes a request as the page does."""

    def request(name, *values):
        reply = json.loads(answer(name, json.dumps(values)))
        if "error" in reply:
            raise TalkbackError(reply["error"])
        return reply["value"]

    return request


@pytest.fixture
def draft():
    return lambda text, name="mine", **books: {
        "file": f"{name}.story",
        "text": text,
        "books": books,
    }
