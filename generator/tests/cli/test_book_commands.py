"""A book goes wherever its character does, with no more steps."""

import re
import shlex
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.build.discs import find_file
from talkback.character.resources import DATA_NOTICE
from talkback.cli import main
from talkback.host.files import write_together
from talkback.media.disc import make_disc, read_disc
from talkback.play.twin import Twin

PAGE = (Path(__file__).parents[3] / "docs/books.md").read_text(encoding="utf-8")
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
    commands = re.findall(r"^talkback (.*)", PAGE, re.MULTILINE)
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

    assert "no file called planetoids.csv" in talkback("remove", DISC, "planetoids.csv", "--force").stderr
    assert "PLANET+ is a book of STARS" in talkback("remove", DISC, "planets.csv").stderr
    assert names_on(DISC) == ["STARS", "PLANET+"]
    talkback("remove", DISC, "planets.csv", "--force")
    assert names_on(DISC) == ["STARS"]
    talkback("add", DISC, "stars.toml", "--force")
    talkback("remove", DISC, "planets.csv", "stars")
    assert names_on(DISC) == []


def why_mars(disc, name):
    """What a character says, from nothing but what the disc holds."""
    folder = Path(tempfile.mkdtemp(dir="."))
    needs = talkback("extract", disc, name, "--out", folder / "it.toml").stderr
    book = re.search(r"needs (\S+)", needs)[1]
    talkback("extract", disc, book, "--out", folder / book)
    return talkback("chat", folder / "it.toml", typed="why mars\n").stdout.partition("after ")[2].strip()


@pytest.fixture
def other_child():
    Path("other").mkdir()
    change("planets.csv", "god of war", "red one", into="other/planets.csv")
    change("stars.toml", "STARS", "MOONS", into="other/moons.toml")
    return "other/moons.toml"


@pytest.mark.parametrize("options", [[], ["--force"]])
def test_two_books_of_one_name_share_a_disc(other_child, options):
    talkback("add", DISC, "stars.toml")
    assert "MOONS's planets.csv is called plane2.csv" in talkback("add", DISC, other_child, *options).stderr
    assert (why_mars(DISC, "stars"), why_mars(DISC, "moons")) == ("the god of war.", "the red one.")
    change("other/planets.csv", "red one", "chocolate")
    assert "files called MOONS, PLANE2+. Use --force" in talkback("add", DISC, other_child).stderr
    talkback("add", DISC, other_child, "--force")
    assert (why_mars(DISC, "stars"), why_mars(DISC, "moons")) == ("the god of war.", "the chocolate.")
    assert len(names_on(DISC)) == 4


def test_a_build_keeps_books_of_one_name_apart(other_child):
    talkback("build", "--out", "mine", "--character", "stars.toml", other_child)
    said = [why_mars("mine/talkback.ssd", name) for name in ("stars", "moons")]
    assert said == ["the god of war.", "the red one."]


def test_a_shared_book_is_replaced_only_with_all_its_readers():
    change("stars.toml", "STARS", "MOONS", into="moons.toml")
    assert talkback("add", DISC, "stars.toml").exit_code == talkback("add", DISC, "moons.toml").exit_code == 0
    change("planets.csv", "god of war", "red one")
    talkback("add", DISC, "stars.toml", "moons.toml", "--force")
    assert (why_mars(DISC, "moons"), len(names_on(DISC))) == ("the red one.", 3)
    change("planets.csv", "red one", "chocolate")
    talkback("add", DISC, "stars.toml", "--force")
    assert (why_mars(DISC, "stars"), why_mars(DISC, "moons")) == ("the chocolate.", "the red one.")


def test_a_new_build_does_not_change_the_book_under_a_players_character(other_child):
    def built(character):
        Path("talkback.ssd").write_bytes(make_disc([], "BUILT"))
        talkback("add", "talkback.ssd", character)
        return Twin(Path("my.ssd"), Path("talkback.ssd").read_bytes())

    first, warnings = built("stars.toml"), []
    write_together(first.first_files(first.built))
    built(other_child).update(warnings.append)
    assert why_mars("my.ssd", "stars") == "the god of war."
    assert "does not get the new MOONS, PLANET+" in warnings[0]


@pytest.mark.parametrize("command", [["add", DISC], ["build", "--out", "mine", "--character"]])
def test_a_missing_column_never_reaches_a_disc(command):
    change("stars.toml", "$1.moons", "$1.moon")
    result = talkback(*command, "stars.toml")
    assert result.exit_code == 1 and "stars.toml: pair 2: $1.moon names a column" in result.stderr


def test_a_book_goes_by_its_files_name_as_written():
    Path("planets.csv").rename("Class 5 planets (1).csv")
    change("stars.toml", "<planets", "<Class 5 planets (1)")
    talkback("add", DISC, "stars.toml")
    assert why_mars(DISC, "stars") == "the god of war."


def test_a_characters_file_in_an_old_encoding_is_warned_of():
    Path("zoe.toml").write_bytes('name = "ZOE"\nstarters = ["I am Zoë"]'.encode("mac_roman"))
    assert 'read as Windows-1252, which gives "Zo‘"' in talkback("check", "zoe.toml").output


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("stars.toml", "<planets", "<plants", "stars.toml:6: error: pair 1: there is no book plants.csv"),
        ("stars.toml", "$1.moons", "$1.moon", "stars.toml:7: error: pair 2: $1.moon names a column"),
        ("stars.toml", "<planets", "<planets gas", 'no row of planets.csv holds "gas"'),
        ("planets.csv", '"6,792"', "wide", 'row 5, column C ("Width (km)"): the column has no ranks: "wide"'),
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


def test_the_datas_terms_are_on_the_library_disc():
    talkback("build", "--out", "mine")
    notice = find_file(Path("mine/talkback-library.ssd").read_bytes(), "NOTICE", "the disc").data
    assert max(map(len, notice.split(b"\r"))) < 40
    assert b"".join(notice.split()) == b"".join(DATA_NOTICE.read_bytes().split())
    for words in ("Open Database License", "The World Bank", "CC BY 4.0", "PRINCETON UNIVERSITY MAKES NO"):
        assert words in DATA_NOTICE.read_text()


def test_check_says_when_two_cannot_talk_on_a_model_b():
    pairs = "".join(f'["{n:02}{"k" * 30}", "{"r" * 72}"],' for n in range(41))
    starters = "".join(f'"{n}{"s" * 71}",' for n in range(4))
    memories = "".join(f'memory{n} = "{"m" * 32}"\n' for n in range(8))
    for name in "AB":
        Path(f"{name}.toml").write_text(
            f'name = "{name}"\nscripted = true\nmore_marks = true\nstarters = [{starters}]\n'
            f'pairs = [["=p", "<planets"], {pairs}]\n[memories]\n{memories}'
        )
    assert "A and B cannot talk together on a Model B" in talkback("check", "A.toml", "B.toml").stdout
    assert "Model B" not in talkback("check", "A.toml", "stars.toml").stdout
