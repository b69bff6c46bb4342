"""How a character comes into the Workshop, is kept there, and leaves."""

import base64
import gzip
import re

import pytest
from playwright.sync_api import expect

from browser.visitor import characters_on
from talkback.character.formats.toml_form import from_toml
from talkback.character.resources import SAMPLES

pytestmark = pytest.mark.xdist_group("workshop")

KEEPER = """\
# My private note.
name = "{}"
scripted = true
starters = ["Ahoy from the Workshop"]
pairs = [["drink", "You like $drink"]]
[memories]
drink = "secret tea"
"""


def link_with(data):
    return "#character=" + base64.urlsafe_b64encode(gzip.compress(data)).decode().rstrip("=")


def test_one_button_talks_to_it_on_the_bbc_and_the_disc_gives_it_back(writer):
    text = KEEPER.format("SAILOR")
    writer.starts_on(text)
    writer.button("Talk on the BBC").click()
    writer.sees("SAILOR: Ahoy from the Workshop").types("a drink\n", then="You like secret tea")
    assert characters_on(writer.disc())["SAILOR"] == from_toml(text)
    writer.types("\x1b4AY", then=re.compile("Choice page.*SAILOR scripted\n", re.DOTALL))

    writer.page.get_by_role("link", name="Workshop").click()
    writer.button("Characters").click()
    writer.button("From the BBC's disc").click()
    writer.button("SAILOR").click()
    assert from_toml(writer.toml()) == characters_on_drive(writer)["SAILOR"]
    writer.box("Starter 1").fill("Changed")
    writer.button("Talk on the BBC").click()
    writer.sees("SAILOR: Changed")


def characters_on_drive(writer):
    writer.page.get_by_role("link", name="Play", exact=True).click()
    found = characters_on(writer.disc())
    writer.page.get_by_role("link", name="Workshop").click()
    return found


def test_another_character_of_that_name_is_not_replaced_without_a_question(writer):
    writer.starts_on(KEEPER.format("BOMB"))
    writer.button("Talk on the BBC").click()
    expect(writer.dialog).to_contain_text("Replace BOMB on the disc?")
    writer.button("Go back").click()
    assert not characters_on_drive(writer)["BOMB"].scripted


@pytest.mark.soak
def test_a_big_character_goes_on_a_second_processor_disc(writer):
    writer.opens_sample("DOCTOR")
    writer.box("Name").fill("BIGDOC")
    writer.button("Save or share").click()
    image = writer.downloads("On a BBC disc")
    assert len(characters_on(image)["BIGDOC"].pairs) > 42 and "DOCTOR" in characters_on(image)

    writer.opens(image, "theirs.ssd")
    writer.button("BIGDOC").click()
    assert from_toml(writer.toml()).pairs == from_toml((SAMPLES / "doctor.toml").read_text("utf-8")).pairs


@pytest.mark.soak
def test_a_link_carries_a_character_without_its_memories_and_overwrites_nothing(
    writer, visit, computer, address
):
    writer.starts_on(KEEPER.format("ROBOT"))
    writer.button("Save or share").click()
    link = writer.box("The link").input_value()
    carried = gzip.decompress(
        base64.urlsafe_b64decode(link.removeprefix(f"{address}#character=") + "==")
    ).decode()
    assert "secret" not in carried and "private" not in carried

    # The friend has a ROBOT of their own, begun while Python was still on its way.
    computer.route("**/python-*", lambda route: route.abort())
    friend = visit(f"{address}#workshop")
    friend.box("Starter 1").fill("My own robot")
    expect(friend.page.locator(".waking")).to_contain_text("Chat could not start")
    friend.page.goto(link)
    computer.unroute("**/python-*")
    friend.button("Try again").click()
    expect(friend.page.get_by_role("progressbar")).to_be_visible()
    expect(friend.box("Starter 1")).to_have_value("Ahoy from the Workshop")
    expect(friend.page).to_have_url(f"{address}#workshop")

    computer.route("**/python-*", lambda route: route.abort())
    friend.page.reload()
    expect(friend.box("Starter 1")).to_have_value("Ahoy from the Workshop")
    friend.button("Characters").click()
    friend.button("ROBOT My own robot").click()
    expect(friend.box("Starter 1")).to_have_value("My own robot")


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (link_with(KEEPER.encode())[:-30], "This link is damaged"),
        ("#character=%%%", "This link is damaged"),
        (link_with(b"#" * 50_000_000), "the link: it is over 1 MB"),
        (link_with(b'name = "TOO LONG A NAME"'), "the link:1: the name"),
    ],
    ids=["cut short", "junk", "huge", "mistake"],
)
def test_a_bad_link_is_explained_and_changes_nothing(writer, address, fragment, words):
    before = writer.stored()
    writer.page.goto(address + fragment)
    writer.is_told(words)
    assert writer.stored() == before


@pytest.mark.soak
def test_two_tabs_share_their_drafts_and_all_can_be_forgotten(computer, visit, address):
    computer.route("**/python-*", lambda route: route.abort())
    first = visit(f"{address}#workshop")
    first.box("Starter 1").fill("From the first")
    second = visit(f"{address}#workshop")
    second.box("Starter 2").fill("From the second")
    expect(first.box("Starter 2")).to_have_value("From the second")
    expect(second.box("Starter 1")).to_have_value("From the first")
    second.button("Forget everything").click()
    second.button("Yes, forget it all").click()
    assert first.sees("Choice page").stored() == second.sees("Choice page").stored() == {}
