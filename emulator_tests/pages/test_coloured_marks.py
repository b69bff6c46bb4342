"""The pair page shows what will be said, what will be filled in, and what will only be done."""

import re
from itertools import groupby

import pytest

from support.running_program import booted
from talkback.character.model import Character, Pair

RIGHT = b"\x8d"
KEYWORD_ROWS, RESPONSE_ROWS = range(6, 8), range(9, 13)
# Here {braces} stand for magenta, which is not said, and (brackets) for white, which is filled in.
BRACKETS = {"cyan": "{}", "white": "({})", "magenta": "{{{}}}"}
ALL_MARKS = {
    (">@ship +cross dig", "!So *, $you? @port"): ("{>@ship +cross} dig", "{!} So (*, $you?) {@port}"),
    ("%gold>%debt from * to #town", "%gold+1 That's %gold."): (
        "{%gold>%debt} from (*) to (#town)",
        "{%gold+1} That's (%gold.)",
    ),
    ("#n by #n", "%a=$1*$2 It is $1's.+seen &"): ("(#n) by (#n)", "{%a=$1*$2} It is ($1's.) {+seen &}"),
    ("please *", "What manners! >say * now"): ("please (*)", "What manners! {>say * now}"),
    ("=town", "Leeds/York"): ("{=town}", "Leeds/York"),
    ("a^*b fifty-six", "5^*3 & well-done, 50%!"): ("a^*b fifty-six", "5^*3 & well-done, 50%!"),
}
OLDER_MARKS = {("-cross 5<6", "100%sure > $5 =idea"): ("{-cross} 5<6", "100%sure > $5 {=idea}")}
PLAIN = {("@home you*", "!Mail me @ * +now"): ("@home you*", "!Mail me @ * +now")}


def coloured(screen, rows):
    """The words on those rows, each run of one colour in its brackets."""
    words = [
        (screen.cells[row][word.start()].colour, word[0])
        for row in rows
        for word in re.finditer(r"\S+", screen.lines[row])
    ]
    runs = groupby(words, lambda word: word[0])
    return " ".join(BRACKETS[colour].format(" ".join(word for _, word in run)) for colour, run in runs)


@pytest.fixture(scope="module")
def program(images):
    with booted(images) as program:
        yield program


def shown(program, pairs, **switches):
    program.cast(Character("AL", (), [Pair(*pair) for pair in pairs], **switches))
    program.bbc.feed("13")
    for _ in pairs:
        yield program.bbc.screen
        program.bbc.feed(RIGHT)


@pytest.mark.parametrize(
    ("cases", "switches"),
    [(ALL_MARKS, {"scripted": True, "more_marks": True}), (OLDER_MARKS, {"scripted": True}), (PLAIN, {})],
    ids=["all marks", "older marks", "plain"],
)
def test_each_mark_has_its_colour(program, cases, switches):
    for screen, fields in zip(shown(program, cases, **switches), cases.values(), strict=True):
        assert (coloured(screen, KEYWORD_ROWS), coloured(screen, RESPONSE_ROWS)) == fields
        assert ("(not said)" in screen) == bool(switches)


def test_no_letter_is_lost_or_left_behind_however_the_rows_break(program):
    responses = ["x" * 72, "a " + "x" * 70, "x" * 39 + " " + "y" * 32, "x" * 40, ".+a" * 24, "Hi"]
    pairs = [(">" + "k" * 30 + " ", responses[0]), *(("k", response) for response in responses[1:])]
    for screen, pair in zip(shown(program, pairs, scripted=True), pairs, strict=True):
        keyword, response = (coloured(screen, rows) for rows in (KEYWORD_ROWS, RESPONSE_ROWS))
        assert re.sub(r"[ {}]", "", keyword) == pair[0].replace(" ", "([space)")
        assert re.sub(r"[ {}]", "", response) == pair[1].replace(" ", "")
