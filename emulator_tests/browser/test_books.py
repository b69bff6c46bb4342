"""The library disc, and characters that bring their books."""

import io
import re

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from talkback.character.books.reader import read_book
from talkback.host.errors import TalkbackError
from talkback.media.disc import read_disc

pytestmark = pytest.mark.xdist_group("workshop")

KEEPER = """\
name = "{name}"
scripted = true
more_marks = true
forgiving = true
starters = ["Name an animal"]
pairs = [["=beast", "<{book}"], ["#beast", "It says $1.noise"]]
"""
NOISES = "name;noise\r\nyak;grunt\r\nokapi;{}\r\n"


def opens_with_book(writer, name, book, noise):
    writer.button("Characters").click()
    text = KEEPER.format(name=name, book=book)
    writer.picks(
        "From a file", {"zoo.toml": text.encode(), f"{book}.csv": NOISES.format(noise).encode("utf-16")}
    )
    expect(writer.page.locator(".bench h2")).to_have_text(name)
    writer.button("Chat").click()
    expect(writer.page.locator(".by-draft b")).to_have_text(name)


@pytest.mark.soak
def test_the_library_disc_answers_from_its_books(player):
    player.chooses_disc("Library").types("2AATLAS\n522\nNWhat is the capital of Chile?\n", then="Santiago")


def test_a_sample_has_its_books_in_the_workshop(writer):
    writer.opens_sample("ATLAS")
    writer.button("Chat").click()
    expect(writer.page.locator(".by-draft b")).to_have_text("ATLAS")
    expect(writer.says("What is the capital of Chile?")).to_contain_text("Santiago")
    expect(writer.page.locator(".books")).to_contain_text(re.compile("lands.*capital"))


@pytest.mark.soak
def test_one_button_brings_the_book_to_the_bbc_and_leaves_anothers_of_that_name(writer):
    opens_with_book(writer, "ZOO", "noises", "chuff")
    expect(writer.says("an okapi").locator(".words")).to_have_text("It says chuff")
    writer.button("Talk on the BBC").click()
    writer.sees("ZOO: Name an animal").types("an okapi\n", then="ZOO: It says chuff")
    assert {"ZOO", "NOISES+"} <= {file.name for file in read_disc(writer.disc())}

    writer.page.get_by_role("link", name="Workshop").click()
    opens_with_book(writer, "FARM", "noises", "moo")
    writer.button("Talk on the BBC").click()
    writer.sees("FARM: Name an animal").types("an okapi\n", then="FARM: It says moo")
    image = writer.disc()

    writer.goes_to("Workshop").opens(image, "zoo.ssd")
    writer.button("ZOO").click()
    expect(writer.page.locator(".by-draft b")).to_have_text("ZOO")
    expect(writer.says("an okapi").locator(".words")).to_have_text("It says chuff")


@pytest.mark.soak
def test_a_workbook_with_mixed_units_is_read_by_libraries_that_are_fetched_only_then(writer):
    workbook, saved = Workbook(), io.BytesIO()
    for row in (["name", "noise", "weight"], ["yak", "grunt", "500 kg"], ["vole", "squeak", "900 g"]):
        workbook.active.append(row)
    workbook.save(saved)
    text = KEEPER.format(name="SCALES", book="mypets").replace(
        '["#beast"', '["the #beast.weight", "$1.name"], ["#beast"'
    )
    writer.drops({"scales.toml": text, "My pets.xlsx": saved.getvalue()})
    expect(writer.page.locator(".bench h2")).to_have_text("SCALES")
    writer.button("Chat").click()
    expect(writer.page.locator(".by-draft b")).to_have_text("SCALES")
    expect(writer.says("the largest weight").locator(".words")).to_have_text(re.compile("yak", re.I))


def test_a_link_carries_the_book_and_a_saved_book_holds_no_formula(writer):
    opens_with_book(writer, "POSTED", "calls", "=1+1")
    writer.button("Save or share").click()
    link = writer.box("The link").input_value()
    assert b"'=1+1" in writer.downloads("Its book, calls.csv")
    writer.button("Remove the book calls").click()
    writer.button("Remove it").click()
    expect(writer.page.locator(".pairs .finding.error")).to_contain_text("no book calls.csv: add it")

    writer.page.goto(link)
    writer.is_told("POSTED has arrived")
    expect(writer.page.locator(".by-draft")).to_be_visible()
    expect(writer.says("an okapi").locator(".words")).to_have_text("It says =1+1")


@pytest.mark.parametrize("data", [b"name,noise\nyak,a\nyak,b\n", b"PK\x03\x04"], ids=["twice", "workbook"])
def test_a_bad_book_gets_the_commands_error_and_changes_nothing(writer, tmp_path, monkeypatch, data):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.csv").write_bytes(data)
    with pytest.raises(TalkbackError) as error:
        read_book(tmp_path.joinpath("bad.csv").relative_to(tmp_path))
    before = writer.stored()
    writer.drops({"bad.csv": data})
    writer.is_told(str(error.value))
    assert writer.stored() == before
