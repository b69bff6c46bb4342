"""From text to a tested disc."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc

GUIDE = Path(__file__).parents[2] / "docs" / "generator.md"


@pytest.fixture(autouse=True)
def _in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def talkback(command):
    return CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)


def test_the_guide_s_first_example_prints_what_the_guide_shows():
    program, script, session = re.findall(r"```\w*\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[
        :3
    ]
    assert len(program.splitlines()) == 10
    Path("times.bas").write_text(program, encoding="utf-8")
    Path("times.talk").write_text(script, encoding="utf-8")
    steps = re.findall(r"^\$ talkback (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE)
    assert len(steps) == 2
    for command, shown in steps:
        result = talkback(command)
        assert (result.exit_code, result.output) == (0, shown)


def test_added_program_boots_from_a_boot_file_written_on_the_host_and_reads_a_locked_file():
    Path("!BOOT").write_bytes('\ufeffPRINT "£" + "5"\nCHAIN "READER"'.encode())
    Path("reader.bas").write_text('f=OPENIN"WORDS"\nPRINT "read ";BGET#f')
    Path("t.talk").write_text("on b, master with own.ssd\nboot\nexpect text £5\nexpect text read 65")
    Path("own.ssd").write_bytes(make_disc([BbcFile("WORDS", b"A", locked=True)], "OWN", 40, bootable=False))
    assert talkback("compile !BOOT reader.bas --add --boot exec --out own.ssd").exit_code == 0
    assert "2 passed" in talkback("test t.talk").output


def test_error_in_a_chained_program_is_traced_to_its_own_file():
    Path("first.bas").write_text('G%=42\nCHAIN "SECOND"')
    Path("second.bas").write_text("REM\nlives%=0\nIF G%=42 THEN PRINT\nPRINT 1/lives%")
    Path("t.talk").write_text("on b with two.ssd\nboot\nexpect text never")
    talkback("compile first.bas second.bas --out two.ssd")
    assert "Division by zero at line 2\n  line 2 is second.bas:4" in talkback("test t.talk").output
