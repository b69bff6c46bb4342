"""Each command takes a story as it takes a character."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from talkback.build.discs import find_file
from talkback.cli import main
from talkback.cli.play import _disc_with
from talkback.media.disc import make_disc, read_disc

STORY, DISC = Path("castle.story"), Path("mine.ssd")
VET = "story {}\nwords pet: pets.csv\nwhen {{pet}}\n  say {{1.says}}\n"


def talkback(*arguments, typed=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)


def change(old, new):
    assert old in STORY.read_text()
    STORY.write_text(STORY.read_text().replace(old, new))


def names_on(image):
    return {file.name for file in read_disc(image)}


@pytest.fixture(autouse=True)
def _a_new_story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert talkback("new", "castle", "--story").exit_code == 0
    DISC.write_bytes(make_disc([], "MINE", 80))


def test_new_keeps_a_story_that_is_there():
    change("dragon", "newt")
    assert talkback("new", "castle.story").exit_code == 1
    assert "newt" in STORY.read_text()


def test_check_gives_the_shortest_way_to_the_end():
    result = talkback("check", STORY)
    assert "the shortest way to this end is 3 lines: take bun, north, feed" in result.stdout
    assert result.exit_code == 0 and "No problems found" in result.stdout
    [story] = json.loads(talkback("check", STORY, "--json").stdout)["stories"]
    assert [end["way"] for end in story["ends"]] == [["take bun", "north", "feed"]]


@pytest.mark.parametrize(
    ("old", "new", "words", "status"),
    [
        (
            "south to kitchen",
            "south to kitchin",
            "castle.story:17: error: no room called kitchin; did you",
            1,
        ),
        ("to school. You win!", "to school.", 'the example "the way to win" fails', 1),
        ("  in kitchen\n", "", "warning: there is no way to this end", 1),
        ("when sing, dance", "when sing, sing loudly\n  say La.\nwhen sing", "is always taken by", 0),
    ],
)
def test_check_reports(old, new, words, status):
    change(old, new)
    result = talkback("check", STORY)
    assert words in result.stdout
    assert result.exit_code == status


def test_chat_explains_and_starts_again_after_the_end():
    result = talkback("chat", STORY, "--explain", typed="take bun\nflibble\nn\nfeed it\nlook\n")
    assert "    otherwise\n" in result.stdout
    assert "castle.story:19: when feed" in result.stdout
    assert result.stdout.count("Something is rumbling") == 2
    assert result.stderr.count("That is the end of the story") == 1


def test_a_story_talks_with_a_character_but_not_with_another_story():
    talkback("new", "pirate")
    lines = talkback("chat", "pirate.toml", STORY, "--turns", 4).stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["PIRATE", "CASTLE"] * 2
    assert "two stories cannot talk" in talkback("chat", STORY, STORY).stderr


def test_add_list_extract_and_remove():
    assert talkback("add", DISC, STORY).exit_code == 0
    assert 'story CASTLE, "Two rooms and a hungry dragon."' in talkback("list", DISC).stdout
    assert "--force" in talkback("add", DISC, STORY).stderr

    source = STORY.read_text()
    refused = talkback("extract", DISC, "castle", "--out", STORY)
    assert refused.exit_code == 1 and "you need the .story file" in refused.stderr
    assert STORY.read_text() == source

    assert talkback("remove", DISC, "castle").exit_code == 0
    assert names_on(DISC.read_bytes()) == set()


def test_list_names_a_damaged_story():
    talkback("add", DISC, STORY)
    image = bytearray(DISC.read_bytes())
    image[2000] ^= 1
    DISC.write_bytes(image)
    result = talkback("list", DISC)
    assert "unreadable story" in result.stdout and "damaged" in result.stderr


def test_two_stories_keep_their_own_books_of_one_name():
    for name, noise in (("ONE", "miaow"), ("TWO", "purr")):
        Path(name).mkdir()
        Path(name, "pets.csv").write_text(f"Pet,Says\ncat,{noise}\n")
        Path(name, "vet.story").write_text(VET.format(name))
        assert talkback("add", DISC, f"{name}/vet.story", "--force").exit_code == 0
    listed = talkback("list", DISC).stdout
    assert "story ONE, uses pets.csv" in listed and "story TWO, uses pets2.csv" in listed
    assert b"miaow" in find_file(DISC.read_bytes(), "pets.csv", "").data
    assert "a book of ONE" in talkback("remove", DISC, "pets.csv").stderr


def test_build_puts_a_story_on_every_disc_but_not_on_the_tape():
    result = talkback("build", "--out", "out", "--no-samples", "--character", STORY)
    assert "left off the tape" in result.stderr
    for disc in ("talkback", "talkback-tube", "talkback-40t"):
        assert f"{disc}.ssd: CASTLE" in result.stdout
    assert b"TKBS" + bytes([3]) not in Path("out/talkback.uef").read_bytes()


def test_play_keeps_saves_beside_the_story_and_follows_its_edits():
    own = _disc_with(STORY, "b")
    assert {"TALKBAK", "CASTLE"} <= names_on(own.image) and "ASTRO" not in names_on(own.image)
    Path("pirate.toml").write_text('name = "PIRATE"\nstarters = ["Arr"]\n')
    DISC.write_bytes(own.image)
    talkback("add", DISC, "pirate.toml")
    own.keep(DISC.read_bytes())
    change("hungry dragon", "peckish dragon")
    again = _disc_with(STORY, "b")
    assert again.path == Path("my-castle.ssd") and "PIRATE" in names_on(again.image)
    assert b"peckish" in find_file(again.image, "CASTLE", "").data


@pytest.mark.parametrize("name", ["my_pets.csv", "Class 5 pets.csv", "pets (1).csv"])
def test_a_storys_book_may_have_any_file_name(name):
    Path(name).write_text("Pet,Says\ncat,Purr\ndog,Woof\n")
    STORY.write_text(VET.format("VET").replace("pets.csv", name))
    assert talkback("chat", STORY, typed="my dog\n").stdout == "VET: Hello. Woof\n"
    assert talkback("add", DISC, STORY).exit_code == 0


def test_remove_takes_the_file_that_was_added():
    change("story CASTLE", "story FORT")
    assert talkback("add", DISC, STORY).exit_code == 0
    assert talkback("remove", DISC, STORY).stdout == "Removed FORT from mine.ssd\n"
    assert names_on(DISC.read_bytes()) == set()


def test_a_story_that_notepad_has_named_is_read_and_included():
    Path("topics").mkdir()
    Path("topics/cats.story.txt").write_text("when cat\n  say Purr.\n")
    Path("topics/notes.txt").write_text("Not a story.\n")
    Path("vet.story.txt").write_text("include topics/*.story\n")
    assert talkback("chat", "vet.story.txt", typed="my cat\n").stdout == "VET: Hello. Purr.\n"
