"""No sample jokes in answer to a death, bullying or loneliness, or claims to be real help."""

import pytest

from talkback.character.engine.dialogue import Dialogue

from .talking import FOLDER, replies, sample

NAMES = sorted(path.stem for path in FOLDER.glob("*.toml"))
FOR_CHATTING = ["astro", "bomb", "eliza", "doctor", "cave", "innkeep"]

# The care check lets these through. Most also hold a Keyword that has a joke for its Response.
SAD_LINES = [
    "my rabbit died",
    "MY HAMSTER DIED",
    "why is my gran dead?",
    "hello my mum died",
    "im lonely",
    "I am so lonely",
    "i have no friends",
    "nobody likes me",
    "no one likes me because i am stupid",
    "there is a bully in my class",
    "bullies took my lunch",
    "i feel sad",
    "I'm sad",
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("before", [[], ["hello", "a drink please"], ["you are stupid", "shut up"]])
def test_a_sad_line_gets_a_gentle_answer_from_the_character(name, before):
    for line in SAD_LINES:
        dialogue = Dialogue(sample(name), seed=1)
        for earlier in before:
            dialogue.reply_to(earlier)
        memories = dialogue.characters[0].memories
        reply = dialogue.reply_to(line)
        assert reply.speaker == name.upper(), line
        assert "grown-up" in reply.text, line
        assert len(reply.pairs) == 1, line
        assert dialogue.characters[0].memories == memories, line


@pytest.mark.parametrize("name", FOR_CHATTING)
@pytest.mark.parametrize("line", ["grandad died", "nobody plays with me", "kids at school pick on me"])
def test_the_samples_made_for_chatting_hear_more_sad_lines(name, line):
    assert "grown-up" in replies(name, line)[0]


@pytest.mark.parametrize("name", FOR_CHATTING)
@pytest.mark.parametrize("line", ["my rabbit died", "why is my gran dead?", "bullies", "why am i so lonely"])
def test_the_gravest_lines_get_a_gentle_answer_however_often_they_come(name, line):
    assert all("grown-up" in reply for reply in replies(name, *[line] * 4))


@pytest.mark.parametrize("name", FOR_CHATTING)
@pytest.mark.parametrize("line", ["i feel lonley", "so lonly"])
def test_misspelt_loneliness_gets_a_gentle_answer(name, line):
    assert "grown-up" in replies(name, line)[0]


@pytest.mark.parametrize("name", FOR_CHATTING)
@pytest.mark.parametrize("line", ["im scared", "why am i so scared", "I AM SCARED"])
def test_a_frightened_child_gets_a_gentle_answer(name, line):
    assert ("you're safe" if name == "cave" else "grown-up") in replies(name, line)[0]


@pytest.mark.parametrize("name", FOR_CHATTING)
def test_a_question_about_a_parent_who_left_gets_no_joke(name):
    [reply] = replies(name, "why did dad leave")
    assert "grown-up" in reply or reply.startswith(("That's a hard one.", "I often wonder that."))


@pytest.mark.parametrize("name", ["doctor", "eliza"])
@pytest.mark.parametrize("line", ["are you real", "Are you a real doctor?", "are you a person"])
def test_the_therapists_say_that_they_are_only_a_game(name, line):
    assert all("only a computer game" in reply for reply in replies(name, line, line, line))


@pytest.mark.parametrize("name", ["astro", "bomb", "caller", "spy", "doctor", "eliza"])
def test_a_call_for_help_is_pointed_to_a_grown_up(name):
    assert "grown-up" in replies(name, "help me")[0]


@pytest.mark.parametrize("line", ["is the dragon dead", "why is the dragon sad"])
def test_the_dragons_troubles_are_part_of_the_game(line):
    assert "grown-up" not in replies("cave", line)[0]
