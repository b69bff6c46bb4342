"""The care check: Talkback itself answers a child who types something serious, and no character hears it."""

from talkback.character.care.answer import HELPLINE, checked_helpline
from talkback.character.care.listening import needs_care

__all__ = ["HELPLINE", "checked_helpline", "needs_care"]
