"""The one kind of error that users are meant to see."""


class TalkbackError(Exception):
    """A fault in the user's input or set-up. The message names the cause and the place."""
