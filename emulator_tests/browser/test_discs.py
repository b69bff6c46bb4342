"""What is saved is never lost: not to a reload, a newer site, another tab or a bad disc."""

import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from browser.visitor import character_file, characters_on, unpacked
from talkback.character.model import Character
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc
from talkback.web.pages import packed

CONTENTS = re.compile(r'(?<=octet-stream">)[^<]+')


@pytest.fixture
def publish(web_space, address):
    """Writes a newer index.html whose standard disc has these files, and gives its address."""

    def write(change):
        page = (web_space / "class 5" / "game" / "index.html").read_text(encoding="utf-8")
        contents = unpacked(CONTENTS.search(page)[0])
        standard = contents["discs"][0]
        files = change(read_disc(standard["image"]))
        standard["image"] = make_disc(files, "TALKBACK")
        (web_space / "class 5" / "game" / "newer.html").write_text(
            CONTENTS.sub(packed(contents), page), encoding="utf-8"
        )
        return f"{address}newer.html", files

    return write


def with_newer_utility(files):
    return [replace(file, data=file.data + b"new") if file.name == "PRINTCH" else file for file in files]


def test_a_save_outlasts_a_reload_and_a_newer_site(player, publish):
    player.creates("MINE").saves("MINE").page.reload()
    player.types("2AMINE\n", then="Character A: MINE")

    # The newer disc is full, so a sample has to give way.
    def fill(files):
        return with_newer_utility(files) + [character_file(f"NEW{n}") for n in range(31 - len(files))]

    newer, files = publish(fill)
    player.page.goto(newer)
    player.types("2BMINE\n", then="Character B: MINE")
    assert read_disc(player.disc())[:-1] == files[:-1]
    assert characters_on(player.disc())["MINE"] == Character("MINE")


@pytest.mark.soak
def test_a_changed_program_is_kept_on_a_disc_of_its_own_when_the_site_is_newer(player, publish):
    player.types("6", then="GOTO 100")
    player.types('*ACCESS PRINTCH\n*SAVE PRINTCH 8000+10\nPRINT "DO";"NE"\n', then="DONE")
    mine = player.disc()
    newer, files = publish(with_newer_utility)
    player.page.goto(newer)
    player.is_told("Your old disc, with everything on it, is talkback-2.ssd")
    assert read_disc(player.sees("Choice page").disc()) == files
    assert read_disc(player.chooses_disc("talkback-2.ssd").disc()) == read_disc(mine)


@pytest.mark.soak
def test_two_tabs_keep_each_others_saves(visit):
    first, second = visit().sees("Choice page"), visit().sees("Choice page")
    first.creates("ONE").saves("ONE")
    second.creates("TWO").saves("TWO")
    expect(first.page.locator(".lamp.lit")).to_have_count(0)
    first.types("2BTWO\n", then="Character B: TWO")
    assert {"ONE", "TWO", "PARROT"} <= set(characters_on(first.disc()))
    assert read_disc(first.disc()) == read_disc(second.disc())


@pytest.mark.soak
def test_tabs_that_have_not_heard_from_each_other_lose_nothing(computer, visit):
    computer.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    first, second, third = (visit().sees("Choice page") for _ in range(3))
    first.creates("SAME").saves("SAME")
    second.creates("OTHER").saves("OTHER")
    third.creates("SAME").types("15\x1b", then="scripted").types("4A")
    third.is_told("What you saved here is on the disc talkback-2.ssd")
    shared = characters_on(first.disc())
    assert (shared["SAME"], shared["OTHER"]) == (Character("SAME"), Character("OTHER"))
    assert characters_on(third.chooses_disc("talkback-2.ssd").disc())["SAME"].scripted


@pytest.mark.parametrize("disc", ["Standard", pytest.param("Second Processor", marks=pytest.mark.soak)])
def test_an_unsaved_character_is_not_lost_without_a_question(player, disc):
    assert not player.chooses_disc(disc).is_asked_before_leaving()
    assert player.creates("NEW").is_asked_before_leaving()
    player.button("Restart").click()
    player.button("Go back").click()
    player.button("Download").click()
    expect(player.dialog).to_contain_text("NEW on the BBC is not saved")
    player.button("Go back").click()
    assert not player.sees("NEW unsaved").saves("NEW").is_asked_before_leaving()


@pytest.mark.soak
def test_a_full_disc_can_have_a_file_deleted_or_be_changed_with_nothing_lost(player):
    built = read_disc(player.disc())
    full = make_disc([*built, *(character_file(f"OLD{n}") for n in range(31 - len(built)))], "TALKBACK")
    player.creates("TENTH").drops({"full.ssd": full})
    expect(player.page.locator(".floppy[aria-pressed=true]")).to_contain_text(re.compile("full.ssd.*Full"))
    player.types("4A", then="SPACE BAR").types(" ", then="TENTH unsaved")

    player.button("Look at this disc").click()
    player.button("Delete OLD0").click()
    player.button("Delete it").click()
    player.button("Close").click()
    player.page.locator("#keys").focus()
    on_disc = characters_on(player.saves("TENTH").disc())
    assert "TENTH" in on_disc and "OLD1" in on_disc and "OLD0" not in on_disc

    player.creates("NEXT").button("Blank disc").click()
    assert list(characters_on(player.saves("NEXT").disc())) == ["NEXT"]
    player.chooses_disc("Standard").types("2BPARROT\n", then=re.compile("A: NEXT.*B: PARROT", re.DOTALL))


@pytest.mark.parametrize("disc", ["Standard", pytest.param("Second Processor", marks=pytest.mark.soak)])
@pytest.mark.soak
def test_an_unsaved_character_outlasts_a_page_that_is_closed_without_asking(computer, visit, disc):
    computer.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => !(window.askedToLast = true)"
    )
    first = visit().sees("Choice page").chooses_disc(disc).creates("LOST")
    expect(first.page.locator(".shelf")).to_contain_text(re.compile("Not saved yet: LOST.*seven days"))
    first.page.close(run_before_unload=False)

    second = visit()
    second.button("Load LOST").click()
    assert characters_on(second.sees("Character A: LOST").disc()) == {"LOST": Character("LOST")}
    assert second.page.evaluate("window.askedToLast")
    assert not [key for key in second.stored() if "unsaved" in key]


@pytest.mark.soak
def test_the_second_processor_disc_has_doctor_and_is_remembered(player):
    player.chooses_disc("Second Processor").page.reload()
    player.types("2ADOCTOR\n", then="Character A: DOCTOR")


BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No'); } })"
FILL = """for (let size = 1 << 22, n = 0; size; )
    try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; }"""


@pytest.mark.parametrize(
    ("script", "words"),
    [(BLOCK, "not letting Talkback keep"), (FILL, "storage is full")],
    ids=["blocked", "full"],
)
@pytest.mark.soak
def test_storage_that_fails_is_said_so_and_the_disc_can_be_rescued(computer, visit, script, words):
    computer.add_init_script(script)
    player = visit().sees("Choice page").creates("RESCUE").saves("RESCUE")
    player.is_told(words)
    assert player.is_asked_before_leaving()
    assert "RESCUE" in characters_on(player.disc())


@pytest.mark.soak
def test_a_dropped_disc_of_characters_plays_and_replaces_nothing(player):
    player.creates("MINE").saves("MINE")
    disc = make_disc([character_file("GUEST")], "CLASS", bootable=False)[:2560]
    player.drops({"talkback.ssd": disc, "photo.png": b"no", "second.ssd": disc})
    player.is_told("photo.png")
    player.is_told("talkback-2.ssd and second.ssd are now among your discs")
    expect(player.page.locator(".floppy[aria-pressed=true]")).to_contain_text("talkback-2.ssd")
    player.sees("Choice page").page.reload()
    player.types("2AGUEST\n", then="Character A: GUEST")
    player.button("Remove").click()
    player.button("Remove it").click()
    expect(player.page.locator(".floppy", has_text="talkback-2.ssd")).to_have_count(0)
    assert "MINE" in characters_on(player.disc())


def bad_discs():
    good = add_files(make_disc([], "T"), [BbcFile("A", bytes(600)), BbcFile("B", bytes(600))])
    start_of_b = 256 + 8 + 7
    return {
        "empty.ssd": b"",
        "huge.ssd": good.ljust(3_000_000, b"\0"),
        "words.ssd": b"These are only words. " * 100,
        "zeros.ssd": bytes(204_800),
        "noise.dsd": random.Random(1).randbytes(409_600),
        "photo.png": b"\x89PNG" + random.Random(2).randbytes(9000),
        "short.ssd": good[:1400],
        "overlap.ssd": good[:start_of_b] + b"\x03" + good[start_of_b + 1 :],
        "<b>outside.ssd": good[:start_of_b] + b"\x01" + good[start_of_b + 1 :],
    }


def test_a_bad_disc_gets_the_commands_error_and_changes_nothing(player):
    player.creates("KEEP")
    for name, image in bad_discs().items():
        with pytest.raises(TalkbackError) as error:
            read_disc(image, name)
        player.picks("Use your own", {name: image})
        expect(player.notices.locator("p")).to_have_text(str(error.value))
        player.button("OK").click()
    assert not [key for key in player.sees("KEEP unsaved").stored() if "unsaved" not in key]


@pytest.mark.soak
def test_one_button_forgets_everything_in_every_tab_but_not_other_sites_data(visit):
    first, second = visit().sees("Choice page"), visit().sees("Choice page")
    first.page.evaluate("localStorage.homework = 'safe'")
    first.creates("SECRET").saves("SECRET")
    second.creates("OPEN")
    first.button("Forget everything").click()
    first.button("Yes, forget it all").click()
    for tab in (first, second):
        assert "SECRET" not in characters_on(tab.sees("Character A: (nobody)").disc())
        assert tab.stored() == {"homework": "safe"}
