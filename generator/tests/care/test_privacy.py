"""What a guest tells is forgotten, and what is handed out has no memories."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode
from talkback.character.formats.toml_form import to_toml
from talkback.character.model import Character, Memory, Pair
from talkback.cli import main
from talkback.media.disc import read_disc

KEEPER = Character("KEEPER", ["Starter"], [Pair("like", "Noted =fav"), Pair("+fav", "$fav")], scripted=True)


@pytest.mark.parametrize("name", ["", "  ", "YOU", "you"])
def test_what_a_guest_tells_ends_with_the_dialogue(name):
    dialogue = Dialogue(KEEPER, seed=1, player=name)
    assert [dialogue.reply_to(line).text for line in ("I like tea", "so")] == ["Noted", "tea"]
    assert dialogue.characters == (KEEPER,)
    dialogue.restart()
    assert dialogue.reply_to("so").text == "Starter"


def test_a_guest_is_not_told_what_an_older_file_holds_from_another_guest():
    amys = Memory("fav", "milk", "Amy")
    dialogue = Dialogue(replace(KEEPER, memories=[Memory("fav", "tea", "YOU"), amys]), seed=1)
    assert dialogue.reply_to("so").text == "Starter"
    assert dialogue.characters[0].memories == (amys,)


@pytest.mark.parametrize("keep", [False, True])
def test_a_build_leaves_memories_out_and_says_so_unless_asked(tmp_path, keep):
    told = replace(KEEPER, memories=[Memory("fav", "dandelion fizz", "Amy")])
    path, out = tmp_path / "keeper.toml", tmp_path / "out"
    path.write_text(to_toml(told))
    options = ["--keep-memories"] * keep
    result = CliRunner().invoke(
        main, ["build", "--out", str(out), "--no-samples", *options, "--character", str(path)]
    )
    assert result.exit_code == 0, result.output
    assert ("KEEPER's memories are left out" in " ".join(result.stderr.split())) != keep
    discs = [disc.read_bytes() for disc in out.glob("*.ssd")]
    copies = [
        decode(file.data, file.name) for disc in discs for file in read_disc(disc) if file.name == "KEEPER"
    ]
    assert copies == [told if keep else KEEPER] * 4
    assert (b"dandelion" in (out / "talkback.uef").read_bytes()) == keep
    assert path.read_text() == to_toml(told)
