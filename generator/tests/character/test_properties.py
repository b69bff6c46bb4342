import contextlib

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from talkback.character import limits
from talkback.character.check.report import check_character
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode, encode, seal
from talkback.character.formats.templates import new_character
from talkback.character.formats.toml_form import from_toml, to_toml
from talkback.character.marks import parse_pair
from talkback.character.model import Character, Memory, Pair
from talkback.character.text import PRINTABLE, tidy
from talkback.host.errors import TalkbackError

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def made_of(*pieces, most=6):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=most).map("".join)


def text(most):
    return st.text(sorted(PRINTABLE), min_size=1, max_size=most).filter(tidy)


WORDS = ("a", "ab", "I", "you", " ", " ", ".", "?", ",", "-", "'")
NAMES = st.from_regex("[A-Za-z][A-Za-z0-9]{0,6}", fullmatch=True)
LINES = made_of(*WORDS, " are ", "MY ", "x" * 11, most=12).filter(tidy)
KEYWORDS = made_of(*WORDS, "*", "/", "&", ">", "@t ", "+f ", "-f ", "#g", "=g", most=3)
RESPONSES = made_of(*WORDS, "*", "*", "&", "!", "@t ", "+f ", "-f ", "=f ", "$f", "$you", "-all ")


@st.composite
def characters(draw, keywords=KEYWORDS, responses=RESPONSES):
    scripted, pairs = draw(st.booleans()), []
    for fields in draw(st.lists(st.tuples(keywords, responses), min_size=3, max_size=10)):
        with contextlib.suppress(TalkbackError):
            pair = Pair(*fields)
            if scripted:
                parse_pair(pair.keyword, pair.response)
            pairs.append(pair)
    memories = draw(st.lists(st.builds(Memory, NAMES, text(32)), max_size=2, unique_by=lambda m: m.name))
    return Character(draw(NAMES), draw(st.lists(text(72), min_size=1, max_size=4)), pairs, scripted, memories)


@seeded
@given(characters(KEYWORDS | text(32), RESPONSES | text(72)))
def test_both_forms_keep_every_field(character):
    assert decode(encode(character), "X") == character
    assert from_toml(to_toml(character)) == character


@seeded
@given(st.integers(4, 400), st.integers(0, 3), st.binary(max_size=3))
def test_the_bbc_reader_refuses_a_resealed_file_or_reads_it_exactly(at, removed, added):
    original = encode(from_toml(new_character("a", scripted=True)))
    data = seal(original[:at] + added + original[at + removed :])
    with contextlib.suppress(TalkbackError):
        assert encode(decode(data, "X")) == data


@settings(seeded, max_examples=300)
@given(st.data(), st.text(max_size=3) | made_of(*"\"'[]{},=#\\\n“”.1", '"""', "'''", "true", most=3))
def test_the_toml_reader_reads_a_mangled_file_or_names_it(data, added):
    original = 'name = "A"\nscripted = true\nstarters = ["b"]\npairs = [["c", "d"]]\n[memories]\ne = "f"\n'
    at = data.draw(st.integers(0, len(original)))
    mangled = original[:at] + added + original[at + data.draw(st.integers(0, 4)) :]
    try:
        character = from_toml(mangled, "a.toml", lambda _: None)
    except TalkbackError as error:
        assert str(error).startswith("a.toml") and str(error).isprintable()
    else:
        assert decode(encode(character), "X") == character


@seeded
@given(characters(), st.lists(LINES, min_size=1, max_size=8))
def test_a_reply_is_always_a_line_that_the_bbc_could_say(character, lines):
    dialogue = Dialogue(character, seed=1)
    for line in lines:
        reply = dialogue.reply_to(line)
        assert 0 < len(reply.text) <= limits.MAX_LINE
        assert reply.text == tidy(reply.text) and PRINTABLE.issuperset(reply.text)
        assert reply.reasons and (reply.pairs or reply.starter or reply.care)
    assert decode(encode(dialogue.characters[0]), "X").pairs == character.pairs


@seeded
@given(characters(), st.lists(LINES, min_size=4, max_size=8))
def test_a_pair_that_is_called_hidden_never_gives_the_first_answer(character, lines):
    hidden = {finding.pair - 1 for finding in check_character(character) if finding.kind == "hidden"}
    for line in lines + [pair.keyword for pair in character.pairs]:
        assert not hidden.intersection(Dialogue(character, seed=1).reply_to(line).pairs)
