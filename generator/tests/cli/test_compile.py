import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.cli import main
from talkback.media.disc import read_disc

DISC = Path("game.ssd")


@pytest.fixture(autouse=True)
def _in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("menu.bas").write_text('10 REM The menu\n20 PRINT "£5" : CHAIN "GAME"\n', encoding="utf-8")


def talkback(command):
    return CliRunner().invoke(main, command.split(), catch_exceptions=False)


def files():
    return {file.name: file for file in read_disc(DISC.read_bytes())}


def test_disc_boots_the_first_program_and_holds_the_data():
    Path("long_game_name.bas").write_text("CLS")
    Path("scores.dat").write_bytes(b"10\n20\n")
    Path("code").write_bytes(b"\x60")
    Path("code.inf").write_text("M.CODE 000900 000901")
    result = talkback("compile menu.bas long_game_name.bas scores.dat --data code --out game.ssd")
    assert [line.split()[:3] for line in result.stdout.splitlines()[1:5]] == [
        ["MENU", "39", "19"],
        ["LONG_GA", "7", "7"],
        ["SCORES", "6", "6"],
        ["M.CODE", "1", "1"],
    ]
    disc = files()
    assert disc["!BOOT"].data.endswith(b'CHAIN "MENU"\r')
    assert disc["SCORES"].data == b"10\n20\n"
    assert (disc["M.CODE"].load_address, disc["M.CODE"].exec_address) == (0x900, 0x901)
    assert json.loads(Path("game.map.json").read_bytes())["programs"]["MENU"]["lines"]["1"]["first"] == 2


@pytest.mark.parametrize("option", ["", "--no-crunch"])
def test_extracted_program_compiles_again(option):
    talkback(f"compile menu.bas --out game.ssd {option}")
    first = files()["MENU"].data
    assert talkback("extract game.ssd menu --out again.bas").exit_code == 0
    assert "£5" in Path("again.bas").read_text(encoding="utf-8")
    talkback(f"compile again.bas --out game.ssd {option}")
    assert files()["AGAIN"].data == first


def test_disc_that_has_changed_since_is_moved_aside():
    talkback("compile menu.bas --out game.ssd")
    talkback("compile menu.bas --out game.ssd --no-crunch")
    assert not Path("changed-1-game.ssd").exists()
    DISC.write_bytes(saved := DISC.read_bytes()[:-1] + b"!")
    assert "changed-1-game.ssd" in talkback("compile menu.bas --out game.ssd").stderr
    assert Path("changed-1-game.ssd").read_bytes() == saved


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("menu.bas src/bad.bas --out game.ssd", "error: src/bad.bas:2: PROCgone is not defined"),
        ("menu.bas src/menu.bas --out game.ssd", "would both be MENU"),
        ("src/menu.bas --strict --out game.ssd", "error: src/menu.bas:2: PROCspare is never used"),
        ("src/menu.bas --basic I --out game.ssd", "BASIC I has no OSCLI"),
        ("menu.bas src/big --out game.ssd", "too big for a disc"),
        ("menu.bas --out menu.bas", "should end in .ssd"),
    ],
)
def test_failure_writes_nothing(arguments, complaint):
    Path("src").mkdir()
    Path("src/bad.bas").write_text("CLS\nPROCgone")
    Path("src/menu.bas").write_text('OSCLI "CAT" : END\nDEF PROCspare')
    Path("src/big").write_bytes(bytes(300_000))
    result = talkback(f"compile {arguments}")
    assert (result.exit_code, DISC.exists()) == (1, False)
    assert complaint in result.stderr
