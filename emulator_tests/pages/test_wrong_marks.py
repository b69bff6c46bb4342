"""A wrong mark gets the cursor, and one sentence."""

from support.running_program import booted
from talkback.character.model import Character, Pair

NAME, EMPTY = "A mark needs a name", "needs words on both sides"
# The field, with ^ before the wrong mark; and the message.
KEYWORDS = [
    ("hello ^@ship", "This @ must go at the start."),
    ("hello ^-cross", "This - must go at the start."),
    ("@ship ^>hello", "This > must go at the start."),
    ("a^*b", "This * must go at the end."),
    ("my ^$food", "This $ must go in a Response."),
    ("^=take it", "This = must go in a Response."),
    ("^#take it's!", "This # must go in a Keyword, with / or & beside it."),
    ("^@ ship", NAME),
    ("@ship ^+veryangry", NAME),
    ("^+a-b", NAME),
    ("hi^/", EMPTY),
    ("^&gold", EMPTY),
    ("@ship ^/a", EMPTY),
]
RESPONSES = [
    ("Well, well, well! That is a very long way round to ^#take", "This # must go in a Keyword"),
    ("Write to me ^@ sea", NAME),
]


def test_the_cursor_goes_to_the_mark(images):
    with booted(images) as program:
        program.cast(Character("AL", (), (), scripted=True))
        bbc = program.bbc
        for lead, cases in (("133", KEYWORDS), ("133hi\r", RESPONSES)):
            for field, message in cases:
                bbc.feed(lead + field.replace("^", "") + "\r")
                screen = bbc.screen
                column, row = screen.cursor
                assert message in screen, screen.text
                assert screen.lines[row][column:] == field.split("^")[1], screen.text
                program.escape()


def test_a_refused_switch_names_the_pair_and_its_mark(images):
    with booted(images) as program:
        for pair, message in [
            (Pair("hello @ship", "Take #it"), "This @ must go at the start."),
            (Pair("hello", "Take #it"), "This # must go in a Keyword"),
        ]:
            program.cast(Character("AL", (), (Pair("hi", "Hello"), pair)))
            program.bbc.feed("15")
            assert f"First change pair 2. {message}" in " ".join(program.bbc.screen.text.split())
            program.escape()
