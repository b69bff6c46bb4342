"""A book goes wherever its character does, with no more steps."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.cli import main
from talkback.media.disc import make_disc, read_disc

PAGE = (Path(__file__).parents[3] / "docs/spreadsheet.md").read_text(encoding="utf-8")
DISC = Path("mine.ssd")


def talkback(*arguments, typed=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)


def change(file, old, new, into=None):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(into or file).write_text(text.replace(old, new), encoding="utf-8")


def names_on(disc):
    return [file.name for file in read_disc(Path(disc).read_bytes())]


@pytest.fixture(autouse=True)
def _the_teachers_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"```\w+ (\S+)\n(.*?)```", PAGE, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    DISC.write_bytes(make_disc([], "MINE"))


def test_the_teachers_page_works_as_written():
    chat = re.search("```chat\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()
    typed = "".join(line.removeprefix("YOU: ") + "\n" for line in chat[::2])
    commands = re.findall(r"^\.venv/bin/talkback (.*)", PAGE, re.MULTILINE)
    checked, talked, built = (talkback(*shlex.split(command), typed=typed) for command in commands)
    assert checked.exit_code == built.exit_code == 0 and "warning" not in checked.output
    assert talked.stdout.splitlines() == chat[1::2]
    for disc in ("talkback.ssd", "talkback-40t.ssd", "talkback-tube.ssd"):
        assert {"STARS", "PLANET+"} <= set(names_on(f"mine/{disc}"))
    assert b"STARS" not in Path("mine/talkback.uef").read_bytes()


def test_add_list_extract_and_remove():
    change("planets.csv", "the ground", "=sól")
    assert talkback("add", DISC, "stars.toml").stdout.endswith("The book planets.csv is on mine.ssd\n")
    listing = talkback("list", DISC).stdout
    assert "book planets.csv, 4 rows, columns planet moons width namedafter" in listing
    assert "uses planets.csv" in listing

    Path("back").mkdir()
    assert "needs planets.csv" in talkback("extract", DISC, "stars", "--out", "back/stars.toml").stderr
    talkback("extract", DISC, "planets.csv", "--out", "back/planets.csv")
    assert '"Earth; the world","1","12,756","\'=sól"' in Path("back/planets.csv").read_text(
        encoding="utf-8-sig"
    )
    assert (
        talkback("chat", "back/stars.toml", typed="why earth\n").stdout == "STARS: It is named after =sol.\n"
    )

    talkback("remove", DISC, "planets.csv")
    assert names_on(DISC) == ["STARS"]


def test_a_book_is_shared_but_not_replaced_unasked():
    change("stars.toml", "STARS", "MOONS", into="moons.toml")
    change("stars.toml", "STARS", "SUNS", into="suns.toml")
    assert talkback("add", DISC, "stars.toml").exit_code == talkback("add", DISC, "moons.toml").exit_code == 0
    change("planets.csv", "god of war", "red one")
    before = DISC.read_bytes()
    assert "already has a file called PLANET+" in talkback("add", DISC, "suns.toml").stderr
    assert DISC.read_bytes() == before
    talkback("add", DISC, "suns.toml", "--force")
    assert "red one" in talkback("extract", DISC, "planets").stdout


def test_two_books_cannot_share_a_file_name():
    change("planets.csv", "Mars", "Ares", into="planetoids.csv")
    change("stars.toml", "<planets", "<planetoids", into="moons.toml")
    change("moons.toml", "STARS", "MOONS")
    assert "both would be PLANET+" in talkback("add", DISC, "stars.toml", "moons.toml").stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("stars.toml", "<planets", "<plants", "stars.toml:6: error: pair 1: there is no book plants.csv"),
        ("stars.toml", "$1.moons", "$1.moon", "stars.toml:7: error: pair 2: $1.moon names a column"),
        ("stars.toml", "<planets", "<planets gas", 'no row of planets.csv holds "gas"'),
        ("stars.toml", "moon&#planet", "moon *", "$1.planet has no row to say"),
        (
            "planets.csv",
            "Mars,",
            "venus,",
            'planets.csv: row 5, column A ("Planet"): "venus" is listed twice',
        ),
    ],
)
def test_check_names_the_place(file, old, new, message):
    change(file, old, new)
    assert message in talkback("check", "stars.toml").output


def test_a_cell_is_never_a_mark():
    change("planets.csv", "the god of war", "* $1 +x @y =z %n ^ >a &")
    said = talkback("chat", "stars.toml", typed="why mars now\n").stdout
    assert said == "STARS: It is named after * $1 +x @y =z %n ^ >a &.\n"


def test_books_too_big_for_any_disc_stop_the_build():
    rows = "".join(f"rock {n},{n},{n},thing {n}\n" for n in range(3000))
    Path("planets.csv").write_text("Planet,Moons,Width,Named after\n" + rows)
    assert "leave out some rows" in talkback("check", "stars.toml").output
    assert "too big for a disc" in talkback("build", "--out", "mine", "--character", "stars.toml").stderr
    assert not Path("mine/talkback.ssd").exists()
