"""What one pupil typed or told a character does not reach the next."""

import re

import pytest
from playwright.sync_api import expect

from browser.visitor import CHARACTERS, SERIOUS, characters_on
from talkback.character.care.privacy import without_memories
from talkback.character.formats import bbc_form
from talkback.character.formats.toml_form import from_toml
from talkback.media.disc import read_disc

in_workshop = pytest.mark.xdist_group("workshop")
TOLD = (CHARACTERS / "barkeep.toml").read_text()


def test_a_printout_is_offered_to_its_owner_and_goes_with_their_dialogue(player):
    paper = player.page.locator("#paper")
    player.types("2APARROT\n522Sam\nYmy secret\n")
    expect(paper).to_contain_text("PARROT:")
    player.types("\x1b").button("Go back").click()
    player.types("\x1b")
    assert b"my secret" in player.downloads("Save it")
    assert "secret" not in player.sees("Character A").page.locator("#play").text_content()

    player.types("522Jo\nYanother\n")
    expect(paper).to_have_text(re.compile("^Jo: another\nPARROT: .*\n$", re.IGNORECASE))
    player.button("Restart").click()
    player.button("Throw it away").click()
    assert "another" not in player.sees("Character A").page.locator("#play").text_content()


@pytest.mark.soak
def test_the_sites_discs_and_a_download_have_memories_only_when_asked(player):
    clean = without_memories(from_toml(TOLD))
    assert characters_on(player.disc())["BARKEEP"] == clean
    player.types("2ABARKEEP\n522Sam\nNI drink zorbade\n", then="Noted")
    assert "unsaved" not in str(player.stored())
    player.types("\x1b4AY", then=re.compile("Choice page.*BARKEEP scripted\n", re.DOTALL))

    player.button("Download").click()
    files = {file.name: file.data for file in read_disc(player.downloads("Leave them out"))}
    assert bbc_form.decode(files["BARKEEP"], "BARKEEP") == clean and b"zorbade" not in b"".join(
        files.values()
    )
    player.button("Download").click()
    (memory,) = characters_on(player.downloads("Put them in"))["BARKEEP"].memories
    assert memory.words == "zorbade"


@in_workshop
def test_another_name_clears_the_chat_and_undo_brings_no_line_back(writer):
    writer.starts_on(TOLD.replace("BARKEEP", "UNDO"))
    box, name = writer.box("Talk to UNDO"), writer.box("Your name")
    guests_greeting = writer.page.locator(".by-draft").element_handle()
    name.fill("Sam")
    guests_greeting.wait_for_element_state("hidden")
    expect(writer.page.locator(".by-draft")).to_have_count(1)
    writer.says("I drink zorbade")
    box.press_sequentially(f"{SERIOUS}\n")
    expect(writer.page.locator(".by-care")).to_be_visible()
    for keys in ("Z", "Y", "Z", "Shift+Z", "Z"):
        box.press(f"ControlOrMeta+{keys}")
        assert box.input_value() == ""

    box.fill("half a line")
    name.fill("Jo")
    expect(writer.page.locator(".said")).to_have_count(1)
    expect(box).to_have_value("")
    expect(writer.says("my usual").locator(".words")).to_have_text("What will it be?")
    name.fill("")


@in_workshop
def test_a_file_or_disc_to_share_has_nobody_else_and_memories_only_when_asked(writer):
    text = TOLD.replace("BARKEEP", "SHARED")
    writer.starts_on(text)
    assert writer.toml() == text.partition("\n[memories")[0]
    writer.button("Save or share").click()
    image = writer.downloads("On a BBC disc")
    assert characters_on(image) == {"SHARED": without_memories(from_toml(text))} and b"cocoa" not in image

    writer.button("Save or share").click()
    writer.page.get_by_role("checkbox", name="Put its memories in too").check()
    image = writer.downloads("On a BBC disc")
    assert characters_on(image) == {"SHARED": from_toml(text)}
