"""What is typed into the editor is stored, or refused, exactly as in Python."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from replies.awkward_characters import PlainWriter, ScriptWriter
from replies.awkward_more_marks import ForgivableText, MoreMarksWriter
from replies.awkward_text import AwkwardText
from talkback.character import limits
from talkback.character.formats.bbc_form import encode
from talkback.character.marks import Fault, MarkError
from talkback.character.model import Character, Pair
from talkback.character.more_marks import parser_for
from talkback.host.errors import TalkbackError

FAULT_NAMES = {
    Fault.NAME: "name_fault",
    Fault.MISPLACED: "misplaced_fault",
    Fault.EMPTY: "empty_fault",
    Fault.NOTHING: "blank_fault",
}
SLIPS = [*"@+-=$#*>&/!' %^<", "  ", "i", "I'LL ", "toolong1", "#g", "=g", "@t", " -f", "$m", "$1", "%n"]
BARE = [" ", "*", " * ", "!", "&", "!&", "+f", "! @t -f", "a//b", "/", ">", ">*", "=g *", "#g #h", "i'd*"]
ALWAYS_TRIED = [(" * ", "x"), ("x", "  "), ("*a", "x"), ("a/*b", "x"), ("a/*", "x"), ("@toolong1", "x")]


def with_slips(text, field, limit):
    if text.one_in(8):
        return text.chance.choice(BARE)
    for _ in range(text.chance.choice([0, 0, 1, 1, 2])):
        at = text.chance.choice([0, len(field), text.chance.randint(0, len(field))])
        field = field[:at] + text.chance.choice(SLIPS) + field[at:]
    return field[:limit]


def fault_in_python(keyword, response, character):
    try:
        pair = Pair(keyword, response)
        if character.scripted:
            parser_for(character.more_marks)(pair.keyword, pair.response)
    except MarkError as error:
        return FAULT_NAMES[error.fault]
    except TalkbackError:
        return "blank_fault"
    return None


def type_pair(stage, keyword, response, character):
    """Gives the fault that both sides find, if there is one."""
    stage.bbc.feed("3")
    for typed, so_far in ((keyword, (keyword, "x")), (response, (keyword, response))):
        stage.bbc.feed(typed + "\r")
        fault = fault_in_python(*so_far, character)
        assert stage.bbc.peek(stage.symbols["fault"])[0] == (stage.symbols[fault] if fault else 0), so_far
        if fault:
            assert "then RETURN" in stage.bbc.screen, "the editor should still be asking"
            stage.bbc.press("ESCAPE")
            stage.bbc.feed("13")
            return fault
    return None


@pytest.mark.soak
@pytest.mark.parametrize("kind", [PlainWriter, ScriptWriter, MoreMarksWriter])
def test_typed_pairs(stage, soak, kind):
    """The two discs are given different pairs."""
    tube, scripted, more_marks = stage.symbols["tube"], kind is not PlainWriter, kind is MoreMarksWriter
    outcomes = Counter()
    for batch in range((2 if scripted else 1) * (10 if soak else 1)):
        text = (ForgivableText if more_marks else AwkwardText)(random.Random(2 * batch + tube))
        writer = kind(text)
        character = Character("TYPED", scripted=scripted, more_marks=more_marks)
        stage.cast(character)
        stage.bbc.feed("13")
        keywords = [with_slips(text, writer.keyword(), limits.MAX_KEYWORD) for _ in range(30)]
        typed = [
            (keyword, with_slips(text, writer.response(keyword), limits.MAX_RESPONSE)) for keyword in keywords
        ]
        for keyword, response in typed if batch else ALWAYS_TRIED + typed:
            fault = type_pair(stage, keyword, response, character)
            outcomes[fault] += 1
            if not fault:
                character = replace(character, pairs=[*character.pairs, Pair(keyword, response)])
            assert stage.held("A") == encode(character), (keyword, response)
    assert outcomes.keys() == {None, *(FAULT_NAMES.values() if scripted else ["blank_fault"])}
