import pytest

from talkback.character import limits
from talkback.character.check.report import check_character

from .talking import keywords_that_answer, sample

PLAIN = ["astro", "bomb", "helen", "ron", "caller", "spy", "joker", "stooge"]
SCRIPTED = ["eliza", "doctor", "cave", "innkeep"]


@pytest.mark.parametrize("name", PLAIN + SCRIPTED)
def test_sample_fits_its_disc_and_looks_right_in_mode_7(name):
    character = sample(name)
    assert character.name == name.upper()
    assert character.scripted == (name in SCRIPTED)
    assert not character.memories
    assert character.about
    assert not character.partner or sample(character.partner.lower()).partner == character.name
    assert len(character.pairs) <= (limits.TUBE_PAIRS if name == "doctor" else limits.STANDARD_PAIRS)
    text = "".join([*character.starters, *(pair.keyword + pair.response for pair in character.pairs)])
    assert "grown-up" not in text  # Talkback's own care check does that job.
    assert not set(text) & set("[]{}|~^\\_`")


@pytest.mark.parametrize("name", PLAIN + SCRIPTED)
def test_sample_passes_the_checker(name):
    assert check_character(sample(name)) == []


def test_sizes():
    assert [len(sample(name).pairs) for name in ("astro", "bomb", "eliza")] == [42, 42, 42]
    assert [len(sample(name).starters) for name in ("astro", "bomb")] == [4, 4]
    assert len(sample("doctor").pairs) > 100


@pytest.mark.parametrize("name", ["astro", "bomb", "caller", "spy", "joker", "eliza", "doctor"])
@pytest.mark.parametrize("line", ["Hello", "Who are you?", "why", "Yes", "NO", "help", "Stupid!", "Goodbye"])
def test_everyday_lines_have_answers_of_their_own(name, line):
    keywords = keywords_that_answer(name, line)
    assert keywords
    assert not keywords & {">", "?", "you"}
