import json
import re
from functools import partial

import pytest
from click.testing import CliRunner

from talkback.build.directory import build_images
from talkback.build.files import PROGRAM_FILES
from talkback.character.formats import bbc_form
from talkback.cli import main
from talkback.media.disc import read_disc


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new folder" / "images"


@pytest.fixture
def build(sources, out, monkeypatch):
    monkeypatch.delenv("TALKBACK_OVER_BUDGET", raising=False)
    monkeypatch.setattr("talkback.cli.build.build_images", partial(build_images, source_dir=sources))
    return lambda *arguments: CliRunner().invoke(main, ["build", "--out", str(out), *map(str, arguments)])


def files_on(disc):
    return {file.name: file for file in read_disc(disc.read_bytes())}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_writes_every_image_the_same_each_time(build, out):
    result = build()
    assert (result.exit_code, result.stderr) == (0, "")
    assert re.search(r"talk, kernel +3 +3 +3\n(.*\n)+spare( +[0-9,]+){3}\n", result.stdout)
    first = contents(out)
    assert {name: len(data) for name, data in first.items() if name.endswith(".ssd")} == {
        "talkback.ssd": 204800,
        "talkback-tube.ssd": 204800,
        "talkback-library.ssd": 204800,
        "talkback-stories.ssd": 204800,
        "talkback-40t.ssd": 102400,
        "talkback-tube-40t.ssd": 102400,
    }
    assert json.loads(first["talkback-tube.map.json"])["symbols"]["max_pairs"] == 121
    assert build().exit_code == 0
    assert contents(out) == first


def test_samples_are_found_in_either_case_and_hidden_files_are_not(build, out, character_file, monkeypatch):
    folder = character_file("LOUD", file="LOUD.TOML").parent
    (folder / "._loud.toml").write_bytes(b"\0\5\x16\7")
    (folder / "old.toml").mkdir()
    monkeypatch.setattr("talkback.build.cast.SAMPLES", folder)
    for borrower in ("library_cast", "story_cast"):  # Each borrows two samples.
        monkeypatch.setattr(f"talkback.build.directory.{borrower}", lambda _: [])
    assert build().exit_code == 0
    assert list(files_on(out / "talkback.ssd"))[len(PROGRAM_FILES) :] == ["LOUD"]


def test_order_and_locks(build, out):
    build()
    standard, tube = files_on(out / "talkback.ssd"), files_on(out / "talkback-tube.ssd")
    programs = ["!BOOT", "TALKBAK", "TALK-MC", "TALK-2", "TALK-6", "PRINTCH"]
    assert (
        list(standard)[: len(programs)]
        == [name for name, file in standard.items() if file.locked]
        == programs
    )
    assert files_on(out / "talkback-40t.ssd") == standard
    assert set(tube) - set(standard) == {"DOCTOR"}
    assert 31 - len(standard) >= 14
    first_blocks = re.findall(
        rb"\*([-A-Z0-9]{1,7})\0.{8}\0\0", (out / "talkback.uef").read_bytes(), re.DOTALL
    )
    assert [name.decode() for name in first_blocks] == [
        "TALKBAK",
        "TALK-MC",
        *(f"TALK-{number}" for number in (5, 1, 2, 3, 4, 6, 7, 8)),
        *list(standard)[len(PROGRAM_FILES) :],
        "PRINTCH",
        "TALK-MC",
        "TALK-2",
    ]


@pytest.mark.parametrize("flag_again", [[], ["--character"]])
def test_own_characters_join_or_replace_the_samples(build, out, character_file, flag_again):
    result = build("--character", character_file("ASTRO"), *flag_again, character_file("GIANT", pairs=43))
    assert result.exit_code == 0
    assert "takes the place of the sample ASTRO" in result.stderr
    assert "GIANT goes on the Second Processor discs only" in result.stderr
    standard = files_on(out / "talkback.ssd")
    assert len(bbc_form.decode(standard["ASTRO"].data, "ASTRO").pairs) == 1
    assert "BOMB" in standard and "GIANT" not in standard
    assert "GIANT" in files_on(out / "talkback-tube.ssd")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["PRINTCH"], "PRINTCH is the name of a program file"),
        (["TWIN", "TWIN"], "are both called TWIN"),
    ],
)
def test_characters_that_cannot_go_on(build, out, character_file, names, message):
    result = build("--character", *(character_file(name, file=f"{n}.toml") for n, name in enumerate(names)))
    assert result.exit_code == 1
    assert message in result.stderr
    assert not out.exists()


def test_file_without_the_flag_is_explained(build):
    assert "Put --character before pirate.toml" in build("pirate.toml").stderr


def test_broken_budget_fails_and_keeps_the_old_images_unless_uncrunched(build, out, sources):
    build()
    before = contents(out)
    with (sources / "talkback.bas").open("a") as source:
        source.write(f'PRINT "{"x" * 200}"\n' * 76)
    result = build()
    assert result.exit_code == 1
    assert re.search(r"standard build is too big: .* must go for .both full.*PAGE &1900", result.stderr)
    assert "The tube build" not in result.stderr
    assert "set TALKBACK_OVER_BUDGET=1" in result.stderr
    assert contents(out) == before

    result = build("--no-crunch")
    assert result.exit_code == 0
    assert re.search(r"warning: .* 1,\d+ bytes must go", result.stderr)
    assert b"name$" in files_on(out / "talkback.ssd")["TALKBAK"].data
