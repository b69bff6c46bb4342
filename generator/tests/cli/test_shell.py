"""What every command shares: help, errors, pipes and Ctrl-C."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from talkback.character.resources import SAMPLES
from talkback.cli import console, main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc

TALKBACK = [sys.executable, "-c", "from talkback.cli import main; main()"]


@pytest.mark.parametrize("name", main.list_commands(None))
def test_every_command_has_help(name):
    result = CliRunner().invoke(main, [name, "--help"])
    assert result.exit_code == 0
    assert result.stdout.startswith(f"Usage: talkback {name}")
    assert main.get_command(None, name).help


def test_version():
    assert CliRunner().invoke(main, ["--version"]).stdout == f"talkback {version('talkback')}\n"


def test_helper_modules_are_not_commands():
    assert "No such command 'console'" in CliRunner().invoke(main, ["console"]).stderr


def test_missing_file_is_one_line():
    result = CliRunner().invoke(main, ["list", "absent.ssd"])
    assert (result.exit_code, result.stderr) == (1, "error: absent.ssd: No such file or directory\n")


def test_closed_pipe_ends_quietly(tmp_path):
    disc = tmp_path / "mine.ssd"
    disc.write_bytes(make_disc([BbcFile("A", b"x")], "MINE"))
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*TALKBACK, "list", disc], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_stream_that_is_closed_from_the_start_is_no_error(closed):
    chat = [*TALKBACK, "chat", SAMPLES / "helen.toml"]
    result = subprocess.run(chat, input=b"Hi", capture_output=True, preexec_fn=lambda: os.close(closed))
    assert (result.returncode, result.stderr) == (0, b"")


def test_ctrl_c_ends_quietly(tmp_path):
    pipe = tmp_path / "slow.ssd"
    os.mkfifo(pipe)
    process = subprocess.Popen(
        [*TALKBACK, "list", pipe],
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with pipe.open("wb"):  # Returns once the command has opened the other end.
        process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60) == (None, b"")
    assert process.returncode == 130


@pytest.mark.parametrize(
    ("terminal", "no_color", "label"),
    [(True, "", "\x1b[33m\x1b[1mwarning:\x1b[0m"), (True, "1", "warning:"), (False, "", "warning:")],
)
def test_colour_is_for_terminals_and_never_from_the_text(capsys, monkeypatch, terminal, no_color, label):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    console.warn("[red]\x1b[2J")
    assert capsys.readouterr() == ("", f"{label} [red]\\x1b[2J\n")


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_leaves_results_alone(capsys, monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with console.progress("[bold]Working"):
        print("result")
    out, err = capsys.readouterr()
    assert out == "result\n"
    assert ("[bold]Working" in err) == terminal
