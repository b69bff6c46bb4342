"""How a character comes into the Workshop, is kept there, and leaves."""

import base64
import gzip
import re

import pytest
from playwright.sync_api import expect

from browser.visitor import character_file, characters_on, link_with
from talkback.character.formats.toml_form import from_toml
from talkback.media.disc import make_disc, read_disc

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


NOTED = """\
# My private note.
name = "{}"
starters = ["Ahoy"]
pairs = [
  # About ships.
  ["Ship", "A fine vessel"], # Too dull?
  ["plank", "Walk it"], # Too cruel?
  ["gold", "Mine!"],
]
"""


def brings_back(writer, name):
    writer.goes_to("Workshop").button("Characters").click()
    writer.button("From the BBC's disc").click()
    writer.dialog.get_by_role("button", name=name, exact=True).click()


def test_a_character_goes_to_the_bbc_and_back_into_the_same_draft_with_its_notes(writer):
    text = NOTED.format("SAILOR")
    writer.starts_on(text)
    writer.button("Talk on the BBC").click()
    assert characters_on(writer.sees("SAILOR: Ahoy").disc())["SAILOR"] == from_toml(text)
    writer.types("\x1b134\nA leaky tub\n", then="A leaky tub").page.keyboard.press("ArrowRight")
    writer.sees("Walk it").types("5", then="2 of 2").types("\x1b", then="SAILOR unsaved")

    writer.goes_to("Workshop").button("Characters").click()
    writer.button("From the BBC's disc").click()
    expect(writer.dialog).to_contain_text("SAILOR on the BBC is not saved")
    writer.button("Go back").click()
    writer.goes_to("Play").types("4AY", then=re.compile("Choice page.*SAILOR\n", re.DOTALL))

    brings_back(writer, "SAILOR")
    writer.is_told("SAILOR now has the changes from the disc")
    assert writer.toml() == text.replace('"Ship", "A fine vessel"', '"ship", "A leaky tub"').replace(
        '["plank", "Walk it"], ', ""
    )
    writer.box("Starter 1").fill("Changed")
    writer.button("Talk on the BBC").click()
    brings_back(writer.sees("SAILOR: Changed"), "SAILOR")
    assert "private note" in writer.toml() and len(writer.drafts_called("SAILOR")) == 1


def characters_on_drive(writer):
    found = characters_on(writer.goes_to("Play").disc())
    writer.goes_to("Workshop")
    return found


def test_another_character_of_that_name_is_not_replaced_without_a_question(writer):
    writer.starts_on(KEEPER.format("PARROT"))
    writer.button("Talk on the BBC").click()
    expect(writer.dialog).to_contain_text("Replace PARROT on the disc?")
    writer.button("Go back").click()
    assert not characters_on_drive(writer)["PARROT"].scripted


@pytest.mark.soak
def test_a_big_character_goes_on_a_second_processor_disc(writer):
    pairs = ", ".join(f'["w{number} ", "Word {number}"]' for number in range(50))
    writer.starts_on(f'name = "BIG"\nstarters = ["Hello"]\npairs = [{pairs}]\n')
    writer.button("Save or share").click()
    image = writer.downloads("On a BBC disc")
    assert len(characters_on(image)["BIG"].pairs) == 50 and image.startswith(b"TALKBACK")
    assert image[256:259] == b" 2P"


@pytest.mark.soak
def test_a_character_that_goes_to_another_disc_says_so(visit, address):
    writer = visit().sees("Choice page")
    built = read_disc(writer.disc())
    writer.drops(
        {"full.ssd": make_disc([*built, *(character_file(f"OLD{n}") for n in range(31 - len(built)))], "T")}
    )
    writer.goes_to("Workshop").starts_on(NOTED.format("TENTH"))
    writer.button("Talk on the BBC").click()
    writer.sees("TENTH: Ahoy").is_told("TENTH is on the disc called my-disc.ssd. There was no room")


def test_several_files_open_together_and_one_that_is_no_character_is_refused(writer):
    writer.drops({"one.toml": NOTED.format("ONE"), "essay.txt": "My holiday", "two.txt": NOTED.format("TWO")})
    writer.is_told("essay.txt is not a character")
    writer.is_told("ONE and TWO are all here")
    assert (
        writer.drafts_called("ONE") and writer.drafts_called("TWO") and "holiday" not in str(writer.stored())
    )


@pytest.mark.soak
def test_pupils_start_with_different_names_and_a_reload_or_another_tab_loses_nothing(
    computer, visit, address
):
    computer.route("**/python-*", lambda route: route.abort())
    first = visit(f"{address}#workshop")
    names = set()
    for _ in range(3):
        first.button("Characters").click()
        first.button("New, scripted").click()
        names.add(first.box("Name").input_value())
    assert len(names) > 1 and from_toml(first.toml()).more_marks

    before = first.box("Starter 1").input_value()
    first.box("Starter 1").fill("Changed")
    first.page.reload()
    first.button("Undo").click()
    expect(first.box("Starter 1")).to_have_value(before)

    name, second = first.box("Name").input_value(), visit(f"{address}#workshop")
    second.button("Characters").click()
    second.button(f"Throw {name} away").click()
    second.button("Throw it away").click()
    first.is_told(f"{name} was thrown away in another tab")
    first.box("Starter 1").fill("Something else")
    assert not first.drafts_called(name)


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
    friend.box("Name").fill("ROBOT")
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
    friend.button(re.compile("^ROBOT (?!Open now)")).click()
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
