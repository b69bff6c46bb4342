"""A teacher's own lesson: how it joins the course, and what is said when its file is wrong."""

import json
import re

import pytest
from click.testing import CliRunner

from talkback.character.care import Concern, concern_in
from talkback.cli.web import command
from talkback.host.errors import TalkbackError
from talkback.web import manual
from talkback.web.lessons import pack
from talkback.web.lessons.course import read_course
from talkback.web.lessons.publishing import course_json

MOO = re.search(r"```toml moo.toml\n(.*?)```", (manual.DOCS / "lessons.md").read_text(), re.DOTALL)[1]
TRIES = 'tries = [{ type = "Keep off the [grass]" }]'


@pytest.fixture
def saved(tmp_path):
    def save(text=MOO, name="moo.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save


def titles(course):
    return [file.lesson.title for file in course]


def test_the_manuals_lesson_comes_last_and_is_in_the_pack(saved):
    course = read_course([saved()])
    assert titles(course) == [*titles(read_course()), "Moo"]
    assert b"Lesson 9: Moo" in pack.pages(course)["teachers/worksheet-9.html"]
    assert json.loads(course_json(course))[-1]["task"] == [
        {
            "tag": "p",
            "inside": ["Give DAISY something to say about ", {"tag": "strong", "inside": ["grass"]}, "."],
        }
    ]


def test_a_folder_is_taken_and_a_built_in_lesson_can_be_replaced(saved):
    saved(name="mine/2-Order.toml")
    course = read_course([saved("Not a lesson", "mine/notes.txt").parent])
    assert titles(course)[1] == "Moo" and len(course) == 8


def test_a_sad_line_reaches_the_character(saved):
    assert concern_in("my rabbit died") is Concern.SAD
    text = MOO.replace("Keep off the [grass]", "my [rabbit] died").replace('[["grass"', '[["rabbit"')
    file = read_course([saved(text)])[-1]
    assert file.faults_of(file.lesson.answer) == [""]


def test_two_with_one_name_are_refused(saved):
    with pytest.raises(TalkbackError, match="have the same name"):
        read_course([saved(name="a/moo.toml"), saved(name="b/moo.toml")])


@pytest.mark.parametrize("data", [MOO.replace("\n", "\r\n").encode("utf-8-sig"), MOO.encode("utf-16")])
def test_a_file_from_notepad_is_read(saved, data):
    assert read_course([saved(data)])[-1].lesson == read_course([saved()])[-1].lesson


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hints =", "hint =", ":4: a lesson has no key called hint; did you mean hints?"),
        ('title = "Moo"', "", ": this lesson needs its title"),
        ('title = "Moo"', "title = 7", ":1: title should be text in quotes"),
        ('title = "Moo"', 'title = "Moo', ':1: this is not valid TOML: the closing " is missing'),
        ('title = "Moo"', "title = “Moo”", ":1: curly quotes"),
        ('goal = "She notices grass"\n', "", ":15: this check needs its goal"),
        ("character =", "story = 'x'\ncharacter =", ": a lesson starts from either"),
        ("character =", "partner = 'x'\nstory =", ":5: only a lesson with a character can have a partner"),
        (TRIES, "", ":15: a check of a character needs just one of tries, keywords, talks"),
        (TRIES, "rooms = 5", ":15: a check of a character needs just one of"),
        (TRIES, TRIES + "\n[[checks]]\ngoal = 'B'\nkeyword = 1", ":21: a check has no key called keyword"),
        (TRIES, "talks = 5", ":18: talks needs a partner"),
        (TRIES, "keywords = 99999999", ":18: keywords should be from 1 to 250"),
        (TRIES, 'tries = ["grass"]', ":18: each item of tries should be a table"),
        (TRIES, TRIES + "\n[secret_rows]\ncows = 'a'", ":20: there is no book called cows"),
        ("[grass]", "grass", ":18: this tests nothing"),
        ("Keep off the [grass]", "[grass] makes me want to die", ":18: Talkback's care check would answer"),
        ("Keep off the [grass]", "[grass] " + "moo " * 40, ':18: the line "grass moo'),
        ('[["grass"', '[["hay"', ': its own answer fails the check "She notices grass". It had no answer'),
        ('"Lunch!"]]', '"Lunch!"]', ": its answer cannot be tried: line 3 of it: this is not valid TOML"),
        ("hints =", "partner = 'moo'\nhints =", ": its partner cannot be tried"),
        ('[grass]" }', 'hay", ignores = true }', ": its character passes every check already"),
    ],
)
def test_a_mistake_is_named_with_its_place(saved, old, new, told):
    assert old in MOO
    path = saved(MOO.replace(old, new))
    with pytest.raises(TalkbackError, match=re.escape(f"{path}{told}")):
        read_course([path])


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "needs its title"),
        (b'name = "A"\npairs = []', "this is a character, not a lesson"),
        (b"PK\x03\x04" + bytes(50), "word processor"),
        (b"#" * 200_000, "too big"),
        (MOO[:150].encode(), "not valid TOML"),
    ],
    ids=["empty", "character", "document", "huge", "cut short"],
)
def test_the_command_refuses_a_wrong_file_before_it_writes(saved, tmp_path, data, told):
    result = CliRunner().invoke(command, ["--out", str(tmp_path / "site"), "--lesson", str(saved(data))])
    assert isinstance(result.exception, TalkbackError)
    assert "moo.toml" in str(result.exception) and told in str(result.exception)
    assert not (tmp_path / "site").exists()


def test_a_lessons_words_stay_text(saved):
    words = "<script>alert(1)</script> ![x](http://example.com/x.png) [y](javascript:z)"
    text = MOO.replace('"Moo"', f'"{words}"').replace("**grass**", words).replace("She notices grass", words)
    course = read_course([saved(text.replace("Lunch!", "<script>"))])
    for page in pack.pages(course).values():
        assert not re.search(rb'<script|<img src="http|href="javascript', page)
    assert json.loads(course_json(course))[-1]["task"] == [
        {"tag": "p", "inside": [f"Give DAISY something to say about {words}."]}
    ]
