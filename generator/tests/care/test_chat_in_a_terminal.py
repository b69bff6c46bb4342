import os
import pty
import subprocess
import sys
from pathlib import Path

from talkback.character.care.answer import HELPLINE

TALKBACK = Path(sys.executable).parent / "talkback"
UP = "\x1b[A"


def test_the_up_arrow_does_not_recall_a_serious_line(tmp_path):
    path = tmp_path / "echo.toml"
    path.write_text('name = "ECHO"\nstarters = ["Well?"]\npairs = [["ping", "Pong"]]\n')
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(
        [TALKBACK, "chat", path], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as chat:
        os.close(theirs)
        shown = []
        for keys in ("", "i want to kill myself\r", f"{UP} ping\r"):
            os.write(ours, keys.encode())
            shown.append("")
            while not shown[-1].partition("\n")[2].rpartition("\n")[2].startswith("YOU: "):
                shown[-1] += (
                    os.read(ours, 1000).decode().replace("\x1b[?2004h", "").replace("\x1b[?1034h", "")
                )
        chat.terminate()
    os.close(ours)
    assert HELPLINE in shown[1]
    assert "Pong" in shown[2] and "myself" not in shown[2]
