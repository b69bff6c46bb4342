"""`talkback play`, through a pseudo-terminal. The wall clock only bounds a hang."""

import os
import pty
import select
import shutil
import signal
import subprocess
import sys
import termios
import time

import pyte
import pytest
from click.testing import CliRunner

from talkback.character.resources import SAMPLES
from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc, read_disc

PATIENCE = 60


def built_disc(greeting):
    boot = BbcFile("!BOOT", b'*FX4,1\rCLS:PRINT CHR$129;"%s";"!"\r' % greeting, locked=True)
    return make_disc([boot], "TEST")


def names_on(disc):
    return [file.name for file in read_disc(disc.read_bytes())]


class Player:
    def __init__(self, directory, *options, **environment):
        self.terminal, self.other_end = pty.openpty()
        termios.tcsetwinsize(self.terminal, (24, 80))
        self.settings = termios.tcgetattr(self.other_end)
        self.screen = pyte.Screen(80, 24)
        self.stream, self.output = pyte.ByteStream(self.screen), b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", "from talkback.cli import main; main()", "play", *options],
            cwd=directory,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1", **environment},
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.other_end),
        )

    def until(self, is_done):
        deadline = time.monotonic() + PATIENCE
        while (has_output := select.select([self.terminal], [], [], 0.02)[0]) or not is_done():
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            if has_output:
                self.output += (data := os.read(self.terminal, 4096))
                self.stream.feed(data)

    def send(self, keys, expecting):
        os.write(self.terminal, keys.encode())
        self.until(lambda: expecting in "\n".join(self.screen.display))

    def ends_with_the_terminal_restored(self):
        self.until(lambda: self.process.poll() is not None)
        self.until(lambda: True)
        after_leaving = self.output.rpartition(b"\x1b[?1049l")
        assert after_leaving[1] and b"\x1b[?1049h" not in after_leaving[2]
        assert not self.screen.cursor.hidden
        assert termios.tcgetattr(self.other_end) == self.settings
        return self.process.returncode


@pytest.fixture
def play(tmp_path):
    players = []
    (tmp_path / "disc_images").mkdir()
    (tmp_path / "disc_images/talkback.ssd").write_bytes(built_disc(b"ready"))

    def start(*options, **environment):
        players.append(Player(tmp_path, *options, **environment))
        return players[-1]

    yield start
    for player in players:
        player.process.kill()
        player.process.wait()
        os.close(player.terminal)
        os.close(player.other_end)


def test_keys_colours_the_printer_and_break(play, tmp_path):
    player = play("--printer", "paper.txt", "--machine", "master")
    player.send("", "ready!")
    assert player.screen.buffer[0][1].fg == "brightred"
    player.send('PRINT ;GET;" ";GET;" ";GET\r\x1b[D\x1bOC£', "136 137 96")
    player.send('VDU 2:PRINT "on ";"paper":VDU 3:A=GET\r', "on paper")
    player.send("\x1b", "Escape")
    player.send('FOR I=1 TO 30:PRINT "row ";I:NEXT\r', "row 30")
    player.send("\x02", "Acorn MOS")
    player.send("\x12", "ready!")
    player.send("\x03", "")
    assert player.ends_with_the_terminal_restored() == 0
    assert (tmp_path / "paper.txt").read_text() == "on paper\n"
    assert [path.name for path in (tmp_path / "disc_images").iterdir()] == ["talkback.ssd"]


def test_saves_outlast_a_signal_and_a_new_build(play, tmp_path):
    built, own = tmp_path / "disc_images/talkback.ssd", tmp_path / "disc_images/my-talkback.ssd"
    player = play()
    player.send("", "ready!")
    player.send('10 PRINT "mi";"ne"\rSAVE "P"\rPRINT "sa";"ved"\r', "saved")
    player.process.send_signal(signal.SIGTERM)
    player.ends_with_the_terminal_restored()
    assert b"my-talkback.ssd" in player.output
    assert built.read_bytes() == built_disc(b"ready")
    assert [file.name for file in read_disc(own.read_bytes())] == ["!BOOT", "P"]

    built.write_bytes(built_disc(b"newer"))
    player = play(NO_COLOR="1")
    player.send("", "newer!")
    assert player.screen.buffer[0][1].fg == "default"
    player.send('CHAIN "P"\r', "mine")


def test_a_disc_that_cannot_be_written_is_rescued(play, tmp_path):
    player = play(TMPDIR=str(tmp_path))
    player.send("", "ready!")
    (tmp_path / "disc_images/my-talkback.ssd").mkdir()
    player.send('SAVE "P"\r\x03', "")
    assert player.ends_with_the_terminal_restored() == 1
    assert b"my-talkback.ssd: Is a directory" in player.output
    [rescued] = tmp_path.glob("talkback-*.ssd")
    assert rescued.name.encode() in player.output
    assert [file.name for file in read_disc(rescued.read_bytes())] == ["!BOOT", "P"]


@pytest.mark.parametrize("has_map", [True, False])
def test_quitting_asks_while_a_character_is_unsaved(play, images, tmp_path, has_map):
    """The disc's name chooses the machine. With no map, the symbols come from the sources."""
    built = images.path("tube" if has_map else "standard")
    player = play(str(shutil.copy(built, tmp_path)))
    if has_map:
        shutil.copy(built.with_suffix(".map.json"), tmp_path)
    player.send("", "End the program")
    player.send("11ZED\r", "ZED")
    player.send("\x1b", "End the program")
    player.send("\x03", "Character A has unsaved changes. Quit and lose them? (Y/N)")
    player.send("n", "")
    player.until(lambda: "Quit" not in "".join(player.screen.display))
    if has_map:
        player.send("\x03y", "")
    else:
        player.send("4a", "")
        player.until(
            lambda: (
                "ZED" in (text := "".join(player.screen.display))
                and "unsaved" not in text
                and "End the" in text
            )
        )
        assert "ZED" in names_on(tmp_path / "my-talkback.ssd")
        player.send("\x03", "")
    assert player.ends_with_the_terminal_restored() == 0


def test_a_save_is_on_the_host_once_it_shows_and_spares_an_outside_change(play, tmp_path):
    (disc := tmp_path / "class.ssd").write_bytes(built_disc(b"ready"))
    player = play("class.ssd")
    player.send("", "ready!")
    assert CliRunner().invoke(main, ["add", str(disc), str(SAMPLES / "ron.toml")]).exit_code == 0
    player.send('SAVE "P":PRINT "sa";"ved"\r', "saved")
    assert names_on(disc) == ["!BOOT", "RON", "P"]
    player.send("", "It now has both")
    player.send('SAVE "RON"\r', "saved-1-class.ssd")
    player.send("\x03", "")
    assert player.ends_with_the_terminal_restored() == 0
    assert read_disc(disc.read_bytes())[1].data.startswith(b"TKBK")
    assert names_on(tmp_path / "saved-1-class.ssd") == ["!BOOT", "P", "RON"]


def test_the_printer_does_not_print_on_a_disc(play, tmp_path):
    player = play("--printer", "disc_images/talkback.ssd")
    player.send("", "is a disc or tape image")
    assert (tmp_path / "disc_images/talkback.ssd").read_bytes() == built_disc(b"ready")


def test_a_pipe_is_refused():
    result = CliRunner().invoke(main, ["play"])
    assert result.exit_code == 1
    assert "needs a Unix terminal" in result.output


def test_compiled_program_is_shown_in_its_mode_and_its_error_is_traced(play, tmp_path):
    (tmp_path / "sums.bas").write_text('MODE 6\nPRINT "[ready]"\nIF GET THEN PRINT\nPRINT 1/0\n')
    CliRunner().invoke(main, ["compile", str(tmp_path / "sums.bas"), "--out", str(tmp_path / "sums.ssd")])
    player = play("sums.ssd")
    player.send("", "[ready]")
    player.send("x", "Division by zero at sums.bas:4")
