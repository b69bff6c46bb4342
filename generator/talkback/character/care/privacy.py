"""Keeps what one person told a character from reaching another."""

from dataclasses import replace

from talkback.character.model import Character

GUEST = "YOU"


def is_guest(name: str) -> bool:
    """Everybody who gives no name is called YOU, so nothing may be kept under that name."""
    return name.strip(" ").upper() in ("", GUEST)


def without_memories(character: Character) -> Character:
    """The character as it may be handed out."""
    return replace(character, memories=())
