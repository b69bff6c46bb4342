"""`talkback test` fails when it should, says why, and updates only what it may."""

import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc

HELLO = 'on b with blank disc\nfeed CLS:PRINT CHR$130;"hel";"lo"\n'
ANN = 'add character\n|name = "ANN"\n|starters = ["Hi"]\n'


@pytest.fixture(autouse=True)
def _in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def talkback(script, *options, command="test"):
    if script is not None:
        Path("t.talk").write_bytes(script if isinstance(script, bytes) else script.encode())
    return CliRunner().invoke(main, [command, "t.talk", *options], catch_exceptions=False)


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ("expect screen", "The screen is not as expected"),
        ("expect screen\n| hello\n|>\n|more", "The screen is not as expected"),
        ("expect text Hello", '"Hello" is not on the screen'),
        ("expect no text hello", '"hello" is on the screen'),
        ("feed MODE 4:PRINT 6*7\nexpect no text 42", '"42" is on the screen'),
        ("expect colour red hello", "is green, not red"),
        ("expect double height hello", "both halves"),
        ("expect cursor off", "The cursor is on"),
        ("expect cursor at 0 0", "The cursor is at 1 1"),
        ("expect caps lock off", "CAPS LOCK is on"),
        ("press CTRL+G\nexpect beeps 0", "beeps was 1, not 0"),
        ("expect pause", "not in a pause"),
        ("feed A=INKEY(50)\nexpect pause 60", "is 50 centiseconds"),
        ("printer on\nfeed VDU 2,65,3\nexpect printout\n|B", "-B\n+A"),
        ("expect printed hello", "has not been printed"),
        ("expect file ANN", "no file called ANN"),
        (ANN + "expect no file ann", "has a file called ann"),
        (ANN + 'expect character ANN\n|name = "ANN"\n|starters = ["Ho"]', "The character is not as expected"),
        (ANN + "expect character ANN is astro.toml", "ANN differs from astro.toml"),
        (ANN + "damage ANN at 20\nexpect character ANN", "ANN is damaged"),
        ('feed SAVE "P"\nexpect disc unchanged', "has been changed"),
        ("wait for goodbye", "waiting for a key"),
        (
            "type REPEAT UNTIL 0\ntap RETURN\nlimit 0.2 seconds\nwait for goodbye",
            "within 0.2 emulated seconds",
        ),
        ("add missing.bin\nexpect text hello", "missing.bin: No such file"),
        ("feed\n|10 STOP\n|RUN\n|CLS\nexpect no text STOP", "BASIC error: STOP at line 10"),
    ],
)
def test_a_wrong_expectation_fails(steps, complaint):
    result = talkback(HELLO + steps)
    assert result.exit_code == 1
    assert complaint in result.output
    assert "0 passed, 1 failed" in result.output


def test_a_failure_shows_everything_and_its_commands_work():
    Path("shared.steps").write_text("expect screen\n| hallo\n|>\n")
    report = talkback(HELLO + "seed 9\ninclude shared.steps").output
    assert "shared.steps:1: expect screen\n  included from t.talk:4\n" in report
    assert "on b with blank disc (Model B, DFS 1.20), seed 9," in report
    assert re.search(r" 0 \| hallo {34}\| ! \| hello {34}\|\n {6}\^ {44}\^\n 1 \|> ", report)
    assert Image.open(re.search(r"Picture: (test_failures/.*)", report)[1]).format == "PNG"
    rerun, accept = (
        shlex.split(re.search(rf"{label}: +talkback (.*)", report)[1]) for label in ("Rerun", "Accept")
    )
    assert [CliRunner().invoke(main, command).exit_code for command in (rerun, accept, rerun)] == [1, 0, 0]


def test_a_basic_error_is_mapped_only_for_the_built_program():
    Path("disc_images").mkdir()
    Path("disc_images/talkback.ssd").write_bytes(make_disc([BbcFile("!BOOT", b"10 A=GET\r20 A=1/0\r")], "T"))
    lines = {
        n: {"file": "sums.bas", "first": n // 10, "last": n // 10, "routine": "PROCdivide"} for n in (10, 20)
    }
    programs = {"TALKBAK": {"lines": lines, "variables": {}, "routines": {}}}
    Path("disc_images/talkback.map.json").write_text(json.dumps({"programs": programs}))
    script = "on b with standard\nboot\n{}feed RUN\npress A\nexpect text >"
    assert "line 20 is sums.bas:2 in PROCdivide" in talkback(script.format("")).output
    report = talkback(script.format("feed 10\nfeed 5 A=GET\n")).output
    assert "Division by zero at line 20" in report
    assert "sums.bas" not in report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_update_changes_only_the_blocks(encoding):
    def script(first, second):
        text = f"# £\n{HELLO}  EXPECT Screen\n{first}\n# end\nfeed CLS\nexpect screen{second}"
        return text.replace("\n", "\r\n").encode(encoding)

    assert talkback(script("    |old\n    |\n    |rows", ""), "--update").exit_code == 0
    assert Path("t.talk").read_bytes() == script("    | hello\n    |>", "\n|>\n")


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("on b, master with nothing\nexpect screen\n", "t.talk:2: the screen is not the same each time"),
        (HELLO + "expect screen\nexpect text goodbye\n", '"goodbye" is not on the screen'),
    ],
)
def test_update_accepts_no_disagreement_and_no_failed_script(script, complaint):
    result = talkback(script, "--update")
    assert (result.exit_code, Path("t.talk").read_text()) == (1, script)
    assert complaint in result.output


@pytest.mark.parametrize("name", ["shot.jpg", "SHOT.GIF"])
def test_a_picture_of_another_kind_is_refused(name):
    assert "pictures are PNGs" in talkback(HELLO, "--out", name, command="screenshot").output
    assert not Path(name).exists()


def test_screenshots_are_of_the_step_asked_for():
    def has_green(name):
        return (0, 255, 0) in [colour for _, colour in Image.open(name).convert("RGB").getcolors()]

    talkback(HELLO + "picture green\nfeed CLS\npicture clear", "--out", "shots", command="screenshot")
    talkback(None, "--line", "2", "--out", "line.png", command="screenshot")
    talkback(None, "--out", "end.png", command="screenshot")
    pictures = ("shots/green.png", "shots/clear.png", "line.png", "end.png")
    assert [has_green(name) for name in pictures] == [True, False, True, False]
    assert "no step on line 9" in talkback(None, "--line", "9", command="screenshot").output
