"""Care: Talkback itself answers a child who types something serious or sad, and keeps pupils apart."""

from talkback.character.care.answer import HELPLINE, answer_for, checked_helpline
from talkback.character.care.carer import Carer
from talkback.character.care.listening import concern_in, needs_care
from talkback.character.care.model import Concern

__all__ = ["HELPLINE", "Carer", "Concern", "answer_for", "checked_helpline", "concern_in", "needs_care"]
