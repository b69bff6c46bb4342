import json
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.toml_form import read_toml
from talkback.cli import main

ANN = """name = "Ann"
starters = ["Hello", "[red]Hi[/red]"]
pairs = [
  ["say*", "Well"],
  ["say so", "Hidden"],
]"""
BEN = 'name = "Ben"\nscripted = true\nstarters = ["Hm"]\npairs = [["@any", "Say my name, $you"]]'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ann.toml").write_text(ANN)
    Path("ben.toml").write_text(BEN)


def run(command, typed=None):
    return CliRunner().invoke(main, command, input=typed, catch_exceptions=False)


def test_piped_chat_prints_one_reply_for_each_line_and_nothing_else():
    result = run("chat ann.toml", "\ufeffsay I’m here\r\n".encode() + "say £5 café".encode("cp1252"))
    assert (result.stdout, result.stderr) == ("ANN: Well you're here\nANN: Well £5 cafe\n", "")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_every_piped_line_gets_one_reply_even_a_blank(encoding, ending):
    typed = ending.join(["say “£5”", "", "  ", "\x1a", "say a\x0cb", ""])
    replies = run("chat ann.toml", typed.encode(encoding)).stdout.splitlines()
    assert [reply[:5] for reply in replies] == ["ANN: "] * 5
    assert (replies[0], replies[4]) == ('ANN: Well "£5"', "ANN: Well a b")


def test_chat_warns_of_what_it_changes_in_a_line():
    result = run("chat ann.toml", "say a\x1b€b\nsay it " + "x" * 150)
    assert result.stdout == "ANN: Well a b\nANN: Well it\n"
    assert "line 1: what the BBC cannot show" in result.stderr and "line 2: it was cut" in result.stderr


def test_chat_explains():
    assert run("chat ann.toml --explain", "say me").stdout == (
        'ANN: Well you\n    pair 1, Keyword "say*": found; the tail is "you"\n'
    )


def test_two_characters_give_the_engines_dialogue():
    dialogue = Dialogue(read_toml("ann.toml"), read_toml("ben.toml"), seed=5)
    expected = [str(dialogue.next_line()) for _ in range(30)]
    assert run("chat ann.toml ben.toml --seed 5 --turns 30").stdout.splitlines() == expected


def test_joining_in():
    result = run("chat ben.toml ann.toml --join --name Kay", "Oi\n\n")
    assert result.stdout == "BEN: Say my name, Kay\nANN: Well your name, Kay\n"


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_in_a_terminal_the_character_speaks_first(no_colour):
    ours, theirs = os.openpty()
    program = [
        sys.executable,
        "-c",
        "from talkback.cli import main; main()",
        "chat",
        "ben.toml",
        "--turns",
        "2",
    ]
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    process = subprocess.Popen(program, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    shown = b""
    try:
        for wanted, typed in ((b"YOU: ", b"Oi\n"), (b"BEN: Say my name, YOU", b"")):
            while wanted not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 4096)
            os.write(ours, typed)
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
    assert shown.index(b"--seed") < shown.index(b"BEN: Hm") < shown.index(b"YOU: ")
    assert (b"\x1b[33m" in shown) == (not no_colour)


def test_chat_refuses_a_bad_file_in_one_line():
    Path("ann.toml").write_text('name = "A"')
    result = run("chat ann.toml", "hi")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "error: A has no Starter, and needs at least one to talk\n"


def test_check_gives_the_line_and_the_fix_and_passes_with_warnings():
    result = run("check ann.toml")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[1:] == [
        'ann.toml:5: warning: pair 2: "say so" is hidden by "say*" in pair 1: move it above pair 1',
        "ANN: plain, 2 pairs, 2 Starters; fits both discs. 2 warnings.",
    ]


def test_check_of_two():
    shown = run("check ann.toml ben.toml").stdout
    assert (
        "ANN's Keyword  In BEN's lines  Responses\n" + '"say*"                      1          1\n' in shown
    )
    assert "  Starter 2: [red]Hi[/red]\n" in shown
    assert "ANN's Responses that were never reached:\n  pair 2: Hidden\n" in shown
    assert "ended in this loop" in shown and "Share of Starters: ANN " in shown


def test_a_long_list_ends_with_numbers_only():
    pairs = "".join(f'["k{n} ", "No {n}"],' for n in range(1, 15))
    Path("ann.toml").write_text(f'name = "Ann"\nstarters = ["Hi"]\npairs = [{pairs}]')
    assert "  pair 12: No 12\n  and also 13, 14\n" in run("check ann.toml ben.toml").stdout


def test_check_as_json():
    report = json.loads(run("check ann.toml ben.toml --json").stdout)
    assert report["characters"][0]["fits"] == ["standard", "tube"]
    assert [(w["kind"], w["line"]) for w in report["characters"][0]["warnings"]] == [
        ("symbol", None),
        ("hidden", 5),
    ]
    assert report["together"]["sides"][0]["keywords"][0] == {"keyword": "say*", "occurs": 1, "responses": 1}


@pytest.mark.parametrize(("other", "kind"), [("missing.toml", "file"), ("ben.toml", "same-name")])
def test_errors_are_json_too_and_fail(other, kind):
    result = run(f"check ben.toml {other} --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["together"]) == (1, None)
    assert [error["kind"] for error in report["characters"][1]["errors"]] == [kind]


@pytest.mark.parametrize(
    ("option", "typed", "reply"),
    [
        ("", "Can you find my hat?", "Perhaps I can find your hat?"),
        ("--scripted", "I like my hat\nWhat do I like?", "You like your hat, YOU."),
        ("--more-marks", "pls wat is 6 times 7", "That makes 42."),
    ],
)
def test_a_new_character_is_clean_and_talks(option, typed, reply):
    assert "Wrote pirate.toml" in run(f"new Pirate {option}").stdout
    assert "No problems found" in run("check pirate.toml").stdout
    assert run("chat pirate.toml", typed).stdout.splitlines()[-1] == f"PIRATE: {reply}"


def test_new_replaces_a_file_only_when_forced():
    assert "--force" in run("new ann").stderr
    assert 'name = "ANN"' in run("new ann --out -").stdout
    assert Path("ann.toml").read_text() == ANN
    run("new ann --force")
    assert len(read_toml("ann.toml").pairs) == 6


@pytest.mark.parametrize("name", ["../up", "blackbeard", "7up", "talkbak"])
def test_new_refuses_a_bad_name(name):
    assert run(f"new {name}").exit_code == 1
    assert sorted(path.name for path in Path().iterdir()) == ["ann.toml", "ben.toml"]
