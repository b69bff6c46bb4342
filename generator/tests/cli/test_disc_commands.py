import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.cli import main
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc

DISC = Path("mine.ssd")
HELEN = 'name = "HELEN"\nstarters = ["That is £5, \\"Ron\\""]\npairs = [["boat ", "[red]Sail[/red]"]]\n'


def talkback(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def character(name, pairs=2):
    path = Path(f"{name.lower()}.toml")
    rows = ", ".join(f'["word{n}", "Reply {n}"]' for n in range(pairs))
    path.write_text(f'name = "{name}"\nstarters = ["Hello"]\npairs = [{rows}]\n')
    return path


def put(*files):
    DISC.write_bytes(add_files(DISC.read_bytes(), files))


def helen_on_disc():
    return next(file.data for file in read_disc(DISC.read_bytes()) if file.name == "HELEN")


@pytest.fixture(autouse=True)
def _disc_with_helen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DISC.write_bytes(make_disc([BbcFile("TALKBAK", b"program"), BbcFile("KEEP", b"x", locked=True)], "MINE"))
    Path("helen.toml").write_text(HELEN, encoding="utf-8")
    assert talkback("add", DISC, "helen.toml").stdout == "Added HELEN on mine.ssd\n"


@pytest.mark.parametrize("name", ["HELEN", "helen", "$.Helen", ":0.$.HELEN"])
def test_character_comes_back_as_it_went(name):
    assert tomllib.loads(talkback("extract", DISC, name).stdout) == tomllib.loads(HELEN)


def test_extract_to_a_file_but_never_over_the_disc():
    assert talkback("extract", DISC, "helen", "--out", "out.toml").output == ""
    assert tomllib.loads(Path("out.toml").read_text(encoding="utf-8")) == tomllib.loads(HELEN)
    assert "is the disc itself" in talkback("extract", DISC, "helen", "--out", DISC.resolve()).stderr
    assert helen_on_disc()


def test_extract_keeps_an_edited_file():
    Path("mine.toml").write_text("# My notes")
    assert "kept as changed-1-mine.toml" in talkback("extract", DISC, "helen", "--out", "mine.toml").stderr
    assert Path("changed-1-mine.toml").read_text() == "# My notes"
    assert talkback("extract", DISC, "helen", "--out", "mine.toml").output == ""
    assert not Path("changed-2-mine.toml").exists()


def test_new_never_writes_over_a_disc():
    assert talkback("new", "bob", "--out", DISC, "--force").exit_code == 1
    assert helen_on_disc()


def test_add_says_when_it_hands_on_memories():
    Path("inn.toml").write_text(
        'name = "INN"\nscripted = true\nstarters = ["Hi"]\n[memories.Sam]\ndrink = "tea"'
    )
    assert "INN has memories" in talkback("add", DISC, "inn.toml").stderr


def test_extract_to_a_dash_is_to_standard_output():
    assert "Sail" in talkback("extract", DISC, "helen", "--out", "-").stdout
    assert not Path("-").exists()


def test_extract_looks_in_every_directory():
    put(
        *(BbcFile(name, helen_on_disc()) for name in ["W.only", "A.TWIN", "B.TWIN"]), BbcFile("A.HELEN", b"x")
    )
    for name in ["ONLY", "b.twin", "helen"]:
        assert "Sail" in talkback("extract", DISC, name).stdout
    assert "Choose from A.TWIN, B.TWIN" in talkback("extract", DISC, "twin").stderr
    assert (
        "no file called $.only. Its characters are HELEN, W.only"
        in talkback("extract", DISC, "$.only").stderr
    )


def test_extract_of_a_program_is_an_error():
    result = talkback("extract", DISC, "talkbak", "--out", "out.toml")
    assert (result.exit_code, Path("out.toml").exists()) == (1, False)
    assert "TALKBAK on mine.ssd" in result.stderr


def test_force_replaces():
    assert talkback("add", DISC, character("HELEN"), "--force").stdout == "Replaced HELEN on mine.ssd\n"
    assert "Reply 1" in talkback("extract", DISC, "HELEN").stdout


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("HELEN", [], "already has a file called HELEN. Use --force"),
        ("TALKBAK", ["--force"], "TALKBAK is the name of a program file"),
        ("PRINTCH", ["--force"], "PRINTCH is the name of a program file"),
        ("KEEP", ["--force"], "KEEP is locked"),
        ("HELEN", ["twin.toml", "--force"], "helen.toml and twin.toml are both called HELEN"),
        ("NOT GOOD", [], "not good.toml"),
        ("BOB", ["absent.toml"], "absent.toml"),
    ],
)
def test_add_is_all_or_nothing(name, options, message):
    Path("twin.toml").write_text(HELEN, encoding="utf-8")
    before = DISC.read_bytes()
    result = talkback("add", DISC, character("RON"), character(name), *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert DISC.read_bytes() == before


def test_add_leaves_the_disc_alone_when_the_last_does_not_fit():
    put(*(BbcFile(f"F{n}", b"x") for n in range(27)))
    before = DISC.read_bytes()
    assert "no room for BOB" in talkback("add", DISC, character("RON"), character("BOB")).stderr
    assert DISC.read_bytes() == before


def test_add_warns_past_the_standard_builds_pairs():
    assert talkback("add", DISC, character("FULL", 42)).stderr == ""
    result = talkback("add", DISC, character("BIG", 43))
    assert result.exit_code == 0
    assert "BIG has 43 pairs and the standard build holds 42" in result.stderr


def test_add_takes_a_file_once_and_warns_if_it_cannot_talk():
    Path("mute.toml").write_text('name = "MUTE"')
    result = talkback("add", DISC, "mute.toml", Path("mute.toml").resolve())
    assert result.stdout == "Added MUTE on mine.ssd\n"
    assert result.stderr.count("mute.toml: MUTE has no Starter") == 1


def test_list():
    result = talkback("list", DISC)
    assert result.exit_code == 0
    assert result.output.splitlines() == [
        "TALKBAK      7 bytes",
        "KEEP         1 bytes  locked",
        f"HELEN   {len(helen_on_disc()):>6} bytes  character HELEN, 1 pair, 1 Starter",
    ]


def test_list_says_who_is_who():
    Path("ron.toml").write_text('name = "RON"\nabout = "A sailor"\npartner = "HELEN"\nstarters = ["Hi"]')
    talkback("add", DISC, "ron.toml")
    assert talkback("list", DISC).stdout.endswith('1 Starter, goes with HELEN, "A sailor"\n')


def test_sound_files_are_rescued_from_a_damaged_disc():
    put(BbcFile("BROKEN", helen_on_disc()[:-2]), BbcFile("LOST", helen_on_disc()))
    DISC.write_bytes(DISC.read_bytes()[: 6 * 256])
    result = talkback("list", DISC)
    assert result.exit_code == 1
    assert "character HELEN" in result.stdout
    assert "BROKEN on mine.ssd" in result.stderr
    assert "LOST runs past the end" in result.stderr
    assert "Sail" in talkback("extract", DISC, "helen").stdout
    assert "LOST runs past the end" in talkback("extract", DISC, "lost").stderr


def test_control_codes_never_reach_the_terminal():
    DISC.write_bytes(DISC.read_bytes().replace(b"HELEN  $", b"\x1b]0;X\x07\x9b$", 1))
    output = talkback("list", DISC).output + talkback("extract", DISC, "\x1b[2J").output
    assert output.count("?]0;X??") == 2
    assert output.replace("\n", "").isprintable()


def names():
    return [file.name for file in read_disc(DISC.read_bytes())]


@pytest.mark.parametrize("other", ["b.ssd", "B.DSD", "b.img", "backup.toml"])
def test_extract_replaces_text_but_no_disc(other):
    Path(other).write_bytes(DISC.read_bytes())
    result = talkback("extract", DISC, "helen", "--out", other)
    assert (result.exit_code, Path(other).read_bytes()) == (1, DISC.read_bytes())
    assert "disc" in result.stderr
    for encoding in ("utf-8", "utf-16"):
        Path("old.toml").write_text("# Old\n" * 999, encoding=encoding)
        assert talkback("extract", DISC, "helen", "--out", "old.toml").exit_code == 0
        assert "Sail" in Path("old.toml").read_text(encoding="utf-8")


def test_remove():
    put(BbcFile("W.RON", b"x"), BbcFile("STAYS", b"x"))
    result = talkback("remove", DISC, "helen", "ron", "HELEN")
    assert result.output == "Removed HELEN from mine.ssd\nRemoved W.RON from mine.ssd\n"
    assert names() == ["TALKBAK", "KEEP", "STAYS"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("BOB", "no file called BOB. Its characters are HELEN"),
        ("*", "no file called *"),
        ("keep", "KEEP is locked"),
        ("talkbak", "TALKBAK is part of the program"),
    ],
)
def test_remove_is_all_or_nothing(name, message):
    before = DISC.read_bytes()
    result = talkback("remove", DISC, "HELEN", name)
    assert (result.exit_code, result.stdout, DISC.read_bytes()) == (1, "", before)
    assert message in result.stderr


@pytest.mark.parametrize(
    "filling", [[BbcFile(f"F{n}", b"x") for n in range(28)], [BbcFile("F0", bytes(795 * 256))]]
)
def test_the_way_out_of_a_full_disc_works(filling):
    put(*filling)
    assert "`talkback remove mine.ssd NAME...`" in talkback("add", DISC, character("RON")).stderr
    talkback("remove", DISC, "F0")
    assert talkback("add", DISC, "ron.toml").exit_code == 0


def test_a_save_that_lacks_only_its_renaming_is_the_character():
    DISC.write_bytes(make_disc([BbcFile("TALK-NW", helen_on_disc())], "MINE"))
    assert talkback("list", DISC).stdout.startswith("HELEN")
    assert "Sail" in talkback("extract", DISC, "helen").stdout
    assert "already has a file called HELEN" in talkback("add", DISC, "helen.toml").stderr
    talkback("add", DISC, character("RON"))
    assert names() == ["HELEN", "RON"]


def test_a_leftover_spare_file_is_no_character_and_cannot_bring_one_back():
    put(BbcFile("TALK-NW", helen_on_disc()))
    assert talkback("list", DISC).stdout.count("character") == 1
    talkback("add", DISC, character("RON"))
    talkback("remove", DISC, "RON")
    assert "TALK-NW" in names()
    talkback("remove", DISC, "HELEN")
    assert names() == ["TALKBAK", "KEEP"]


def test_writers_take_turns_and_leave_no_litter():
    script = (
        "import sys; from talkback.cli import main\n"
        "main.get_command(None, 'add'); print(flush=True); input()\n"
        "for n in range(6):\n"
        "    main(['add', 'mine.ssd', f'{sys.argv[1]}{n}.toml'], standalone_mode=False)\n"
        "main(['remove', 'mine.ssd', f'{sys.argv[1]}0'])"
    )
    wanted = {character(f"{letter}{n}").stem.upper() for letter in "ABC" for n in range(6)}
    files = set(Path().iterdir())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, letter], **pipes) for letter in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0, 0, 0]
    assert set(names()) == {"TALKBAK", "KEEP", "HELEN", *wanted} - {"A0", "B0", "C0"}
    assert set(Path().iterdir()) == files


def test_a_disc_in_a_missing_folder_is_named_and_nothing_is_made():
    assert (
        talkback("add", "gone/a.ssd", "helen.toml").stderr == "error: gone/a.ssd: No such file or directory\n"
    )
    assert not Path("gone").exists()


def test_what_the_browser_uses_needs_no_locks():
    modules = "talkback.build.discs, talkback.build.directory, talkback.character.formats.toml_form"
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.modules['filelock'] = None; import {modules}"], check=True
    )
