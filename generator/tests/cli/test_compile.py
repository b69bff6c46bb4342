import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import boot_option_of, make_disc, read_disc

DISC = Path("game.ssd")


@pytest.fixture(autouse=True)
def _in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("menu.bas").write_text('10 REM The menu\n20 PRINT "£5" : CHAIN "GAME"\n', encoding="utf-8")


def talkback(command, given=None):
    return CliRunner().invoke(main, command.split(), input=given, catch_exceptions=False)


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
        ("menu.bas --out src/menu.bas", "is not a tokenised program, so it is left as it is"),
        ("menu.bas --out game.uef", "should end in .ssd"),
        ("menu.bas src/big --out GAME", "should end in .ssd"),
        ("menu.bas --title MINE --out GAME", "should end in .ssd"),
        ("menu.bas --title ABCDEFGHIJKLM --out game.ssd", "not a disc title"),
        ("menu.bas --name MUCHTOOLONG --out game.ssd", "not a DFS file name"),
        ("menu.bas --boot run --out game.ssd", "needs a file called !BOOT"),
        ("menu.bas --add --out game.ssd", "no disc game.ssd to add to"),
        ("src/stops.bas --out game.ssd", "--no-crunch tokenises it"),
        ("src/may_stop.bas --strict --out game.ssd", "error: src/may_stop.bas:1: there is no line 900"),
        ("- - --out game.ssd", "only once"),
    ],
)
def test_failure_writes_nothing(arguments, complaint):
    Path("src").mkdir()
    Path("src/bad.bas").write_text("CLS\nPROCgone")
    Path("src/menu.bas").write_text('OSCLI "CAT" : END\nDEF PROCspare')
    Path("src/stops.bas").write_text("10 GOTO 900")
    Path("src/may_stop.bas").write_text("10 IF FALSE THEN GOTO 900")
    Path("src/big").write_bytes(bytes(300_000))
    result = talkback(f"compile {arguments}")
    assert (result.exit_code, DISC.exists()) == (1, False)
    assert complaint in result.stderr


def test_lone_file_has_its_inf_and_lists_back():
    talkback("compile menu.bas --no-crunch --out out/w.start")
    assert Path("out/w.start.inf").read_text().split()[:4] == ["$.W", "FFFF1900", "FFFF8023", "00000027"]
    talkback("compile menu.bas --no-crunch --name W.START --out out/w.start")
    assert talkback("detokenise out/w.start").stdout.split() == Path("menu.bas").read_text("utf-8").split()
    talkback("compile out/w.start --no-crunch --out game.ssd")
    assert files()["W.START"].data == Path("out/w.start").read_bytes()
    assert sorted(path.name for path in Path("out").iterdir()) == ["w.start", "w.start.inf"]


def test_program_or_listing_from_elsewhere_is_moved_aside():
    Path("GAME").write_bytes(theirs := b"\r\0\1\5\xdb\r\xff")
    talkback("compile menu.bas --out GAME")
    talkback("detokenise changed-1-GAME --out menu.bas")
    assert Path("changed-1-GAME").read_bytes() == theirs
    assert "The menu" in Path("changed-1-menu.bas").read_text("utf-8")


def test_detokenise_sends_a_disc_to_extract():
    talkback("compile menu.bas --out game.ssd")
    assert "talkback extract game.ssd NAME" in talkback("detokenise game.ssd").stderr


def test_standard_input_and_output():
    tokenised = talkback("compile - --out -", "lives%=3")
    assert tokenised.stdout_bytes == b"\r\0\1\x08a%=3\r\xff"
    assert "note: stdin:1:" in tokenised.stderr
    assert talkback("detokenise -", tokenised.stdout_bytes).stdout == "    1a%=3\n"
    assert "stdin is not a tokenised BASIC program" in talkback("detokenise -", "CLS").stderr
    assert "cut short" in talkback("detokenise -", tokenised.stdout_bytes[:-3]).stderr
    failed = talkback("compile - --out -", "CLS\nPROCgone")
    assert (failed.exit_code, failed.stdout, failed.stderr) == (
        1,
        "",
        "error: stdin:2: PROCgone is not defined\n",
    )
    talkback("compile - --out game.ssd", "CLS")
    assert list(files()) == ["!BOOT", "GAME"]


def test_title_boot_option_and_tracks():
    talkback("compile menu.bas --title Mine --boot 0 --tracks 40 --out game.ssd")
    image = DISC.read_bytes()
    assert (image[:4], boot_option_of(image), len(image), list(files())) == (
        b"Mine",
        "none",
        102_400,
        ["MENU"],
    )
    talkback("compile menu.bas --add --boot exec --out game.ssd")
    talkback("compile --add --title Ours --out game.ssd")
    image = DISC.read_bytes()
    assert (image[:4], boot_option_of(image), len(image), len(files())) == (b"Ours", "exec", 102_400, 2)


def test_adding_keeps_all_else():
    theirs = [BbcFile("W.POEM", b"Roses", 1, 2, locked=True), BbcFile("menu", b"old")]
    DISC.write_bytes(before := make_disc(theirs, "THEIRS", 40, bootable=False))
    Path("scores").write_text("1")
    talkback("compile scores --add --out game.ssd")
    assert not Path("changed-1-game.ssd").exists()
    assert "replacing menu" in talkback("compile menu.bas --add --out game.ssd").stdout
    assert read_disc(Path("changed-1-game.ssd").read_bytes())[:2] == theirs
    talkback("compile menu.bas scores --add --no-crunch --out game.ssd")
    assert not Path("changed-2-game.ssd").exists()
    assert sorted(files()) == ["MENU", "SCORES", "W.POEM"] and files()["W.POEM"] == theirs[0]
    image = DISC.read_bytes()
    assert (image[:8], boot_option_of(image), len(image)) == (before[:8], "none", len(before))
    assert "W.POEM is locked" in talkback("compile scores --add --name W.POEM --out game.ssd").stderr
    assert DISC.read_bytes() == image
    assert "changed-2-game.ssd" in talkback("compile menu.bas --out game.ssd").stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", [0, 1])
def test_boot_file_gets_the_bbc_s_line_ends(ending, last):
    Path("!boot.txt").write_bytes(f'*BASIC{ending}CHAIN "MENU"{ending * last}'.encode())
    talkback("compile !boot.txt menu.bas --out game.ssd")
    assert files()["!BOOT"].data == b'*BASIC\rCHAIN "MENU"\r'


def test_boot_file_of_machine_code_is_run_as_it_is():
    Path("!BOOT").write_bytes(code := b"\xa9\x0a\x4c\xee\xff")
    Path("!BOOT.inf").write_text("$.!BOOT 900 900")
    talkback("compile menu.bas !BOOT --out game.ssd")
    assert (files()["!BOOT"].data, boot_option_of(DISC.read_bytes())) == (code, "run")


@pytest.mark.parametrize(
    ("statement", "asked"),
    [
        ('CHAIN "Adventure"', "ADVENTURE"),
        ('F%=OPENIN("$.ADVENTURE")', "ADVENTURE"),
        ('PRINT OPENIN"adventure.bas"', "ADVENTURE.BAS"),
        ("*LOAD adventure 3000", "ADVENTURE"),
        ('OSCLI "LOAD ADVENTURE "+STR$~A%', "ADVENTURE"),
        ('next$="ADVENTURE"', "ADVENTURE"),
        ("DATA MENU, ADVENTURE", "ADVENTURE"),
        ('CHAIN "ADVENTU"', None),
        ('PRINT "Adventure"', None),
        ('title$="An adventure for you"', None),
        ("adventure=1:REM adventure", None),
    ],
)
def test_file_asked_for_by_a_name_that_was_cut_gets_a_warning(statement, asked):
    Path("menu.bas").write_text(f"10 CLS\n20 {statement}")
    Path("adventure.bas").write_text("CLS")
    warning = f"warning: menu.bas:2: it asks for {asked}, but on the disc adventure.bas is called ADVENTU\n"
    result = talkback("compile menu.bas adventure.bas --no-crunch --out game.ssd")
    assert result.stderr == (warning if asked else "")
    assert ("MENU on the disc" in talkback("compile adventure.bas --add --out game.ssd").stderr) == bool(
        asked
    )
