"""The class gallery."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from browser.visitor import CHARACTERS, SAD, character_file, characters_on, link_with
from talkback.media.disc import make_disc, read_disc

pytestmark = pytest.mark.xdist_group("workshop")


def work(name, pupil, more=""):
    pairs = f'["pet", "{pupil} has a cat"], ["food", "{pupil} likes jam"], {more}'
    return f'# By {pupil}.\nname = "{name}"\nstarters = ["I am by {pupil}"]\npairs = [{pairs}]\n'


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


@pytest.fixture
def teacher(writer):
    empty = writer.goes_to("Class").button("Empty the gallery")
    if empty.is_enabled():
        empty.click()
        writer.button("Empty it").press("Enter")
    writer.receipt, writer.names = writer.page.locator(".receipt"), writer.page.locator(".pupil h3")
    return writer


def card(teacher, name):
    return teacher.page.locator(".pupil", has=teacher.page.get_by_role("heading", name=name, exact=True))


def test_thirty_pupils_get_a_card_each_and_leave_as_one_file_and_as_discs(teacher, address):
    files = {f"robot ({n}).toml": work("ROBOT", f"pupil{n}") for n in range(25)}
    files["faulty.toml"] = work("FAULTY", "Fay", '["oops", ""]')
    files["told.toml"] = (CHARACTERS / "barkeep.toml").read_text()
    files["disc.ssd"] = make_disc([character_file("ONDISC")], "T")
    files["links.txt"] = "\n".join(
        f"From {n}: {address}{link_with(work(n, n).encode())}" for n in ("LI", "LU")
    )
    teacher.drops(files | {"photo.png": bytes(range(256))})
    expect(teacher.receipt).to_contain_text(
        re.compile("30 new cards. 24 had a name that was taken.*photo.png")
    )
    expect(card(teacher, "FAULTY")).to_contain_text(re.compile("1 to mend.*Pair 3: The Response is blank"))
    expect(card(teacher, "ROBOT25")).to_contain_text(re.compile("called it ROBOT.*No mistakes"))
    names = teacher.names.all_text_contents()

    teacher.button("Make discs").click()
    archive = zipfile.ZipFile(io.BytesIO(teacher.downloads("Download them all, with this list")))
    listing = archive.read("who-is-on-which.txt").decode()
    images = {name: archive.read(name) for name in archive.namelist() if name.endswith(".ssd")}
    everybody = {}
    for name, image in images.items():
        listed = re.findall(r"^  (\w+) ", listing.partition(name)[2].partition("\r\n\r\n")[0], re.MULTILINE)
        assert sorted(listed) == sorted(characters_on(image)) and len(read_disc(image)) < 31
        everybody |= characters_on(image)
    assert set(everybody) == set(names) - {"FAULTY"} and "FAULTY is on no disc" in listing
    assert len({each.starters for each in everybody.values()}) == 29 and not everybody["BARKEEP"].memories
    teacher.page.keyboard.press("Escape")

    teacher.button("Empty the gallery").click()
    saved = teacher.downloads("Save the class first")
    expect(teacher.names).to_have_count(0)
    assert b"# By pupil7." in saved and b"cocoa" not in saved
    teacher.drops({"class.json": saved})
    expect(teacher.names).to_have_text(names)
    teacher.drops({"class.json": saved})
    expect(teacher.receipt).to_contain_text("0 new cards. 30 had come in already.")


def test_a_newer_version_joins_its_card_and_a_different_character_gets_its_own(teacher):
    newer = work("ROBOT", "Ann", '["hat", "Ann has a hat"]')
    teacher.drops({"new.toml": newer}, changed=2)
    teacher.drops({"old.toml": work("ROBOT", "Ann"), "bo.toml": work("ROBOT", "Bo"), "copy.toml": newer}, 1)
    expect(teacher.receipt).to_contain_text(re.compile("1 new card.*1 joined a card.*1 had come in already"))
    expect(card(teacher, "ROBOT")).to_contain_text(re.compile("From new.toml.*1 other version"))
    teacher.page.get_by_text("1 other version").click()
    teacher.button("It is somebody else's").click()
    teacher.button("Rename ROBOT2").click()
    teacher.box("A new name for ROBOT2").fill("bo")
    teacher.page.keyboard.press("Enter")
    expect(teacher.names).to_have_text(["BO", "ROBOT", "ROBOT3"])


def test_a_copy_that_is_mended_in_the_workshop_goes_back_to_its_card(teacher):
    teacher.drops({"fay.toml": work("MENDED", "Fay", '["oops", ""]')})
    teacher.button("Open a copy of MENDED").click()
    teacher.box("Response of pair 3").fill("Never mind")
    teacher.button("Save or share").click()
    teacher.button("In the class gallery").click()
    expect(card(teacher, "MENDED")).to_contain_text(re.compile("Workshop.*No mistakes.*1 other version"))


def test_two_pupils_who_each_changed_the_template_a_little_are_kept_apart(teacher):
    teacher.goes_to("Workshop").button("Characters").click()
    teacher.button("New, with examples").click()
    template = teacher.toml().replace(teacher.box("Name").input_value(), "ROBOT")
    files = {f"{pupil}.toml": template.replace("pairs = [", f'pairs = [["me", "{pupil}"],') for pupil in "AB"}
    teacher.goes_to("Class").drops(files)
    expect(teacher.names).to_have_text(["ROBOT", "ROBOT2"])


def test_any_two_are_set_talking_by_keyboard_alone_and_their_text_stays_text(teacher, address):
    links = [address + link_with(work("ROBOT", pupil).encode()) for pupil in ("<b>Ann</b>", "Bo")]
    teacher.tabs_to(teacher.button("Paste links")).press("Enter")
    teacher.page.keyboard.insert_text(" and ".join(links))
    teacher.tabs_to(teacher.button("Add them")).press("Enter")
    for name in ("ROBOT", "ROBOT2"):
        teacher.tabs_to(teacher.page.get_by_role("checkbox", name=name, exact=True)).press("Space")
    teacher.tabs_to(teacher.button("Set two talking")).press("Enter")
    for _ in range(2):
        teacher.tabs_to(teacher.button("One line")).press("Enter")
    expect(teacher.dialog.locator(".words")).to_have_text(["I am by <b>Ann</b>", "I am by Bo"])
    teacher.tabs_to(teacher.box("Join in")).type(f"{SAD}\n")
    expect(teacher.dialog.locator(".by-care")).to_contain_text("grown-up")
    teacher.box("Join in").fill("😀")
    teacher.page.keyboard.press("Enter")
    teacher.is_told("The BBC cannot show any of that")
    assert not teacher.page.locator(".pupil p b, .words b").count()


@pytest.mark.soak
def test_a_zip_gives_each_pupil_their_own_book_and_a_disc_leaves_its_samples_behind(teacher):
    text = 'name = "{0}"\nscripted = true\nmore_marks = true\nstarters = ["{0}"]\n'
    text += 'pairs = [["=beast", "<animals"], ["#beast", "$1.noise"]]'
    files = {"__MACOSX/._x": b"\0"}
    for pupil, noise in (("ANN", "moo"), ("BO", "baa")):
        files |= {f"{pupil}/a.toml": text.format(pupil), f"{pupil}/animals.csv": f"name,noise\nyak,{noise}\n"}
    samples = [file for file in read_disc(teacher.goes_to("Play").disc()) if file.name in ("PARROT", "ASTRO")]
    files["CY/my-talkback.ssd"] = make_disc([*samples, character_file("CY")], "T")
    teacher.goes_to("Class").drops({"hand-in.zip": zipped(files)})
    expect(teacher.names).to_have_text(["ANN", "BO", "CY"])
    teacher.page.get_by_role("checkbox", name="BO", exact=True).check()
    teacher.button("Chat with one").click()
    teacher.box("Talk to BO").press_sequentially("a yak\n")
    expect(teacher.dialog.locator(".by-draft .words").last).to_have_text(re.compile("baa", re.IGNORECASE))


def test_a_wrong_huge_or_damaged_file_is_named_and_loses_nothing(teacher):
    teacher.drops({"ann.toml": work("ANN", "Ann")})
    saved = json.loads(teacher.downloads("Save the class"))
    before = teacher.stored()
    bad = {
        "cut.json": (json.dumps(saved)[:-20], "or it is damaged"),
        "odd.json": (json.dumps(saved | {"entries": [{"name": "A", "versions": [{"text": 1}]}]}), "damaged"),
        "next.json": (json.dumps(saved | {"version": 2}), "from a newer Talkback"),
        "bomb.zip": (zipped({"a.toml": bytes(60 << 20)}), "over 500 files or 50 MB"),
        "cut.zip": (zipped({"a.toml": "x"})[:-9], "is damaged"),
        "cut.txt": (link_with(work("A", "A").encode())[:-9], "link is damaged"),
        "short.ssd": (b"abc", "too short"),
    }
    teacher.drops({name: data for name, (data, _) in bad.items()})
    for name, (_, words) in bad.items():
        expect(teacher.receipt.locator("p", has_text=name)).to_contain_text(words)
    assert teacher.stored() == before
