"""What the first release of the site stored or handed out still opens. released/ has a sample of each."""

import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.visitor import characters_on

RELEASED = Path(__file__).parent / "released"


def test_its_storage_gives_back_every_disc_and_draft(visit, address):
    visitor = visit(f"{address}licences.html")
    stored = json.loads(gzip.decompress((RELEASED / "storage.json.gz").read_bytes()))
    visitor.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    visitor.page.goto(address)
    visitor.types("2BMINE\n", then="Character B: MINE").types("2AZOO\n522\nNan okapi\n", then="It says chuff")
    assert "PARROT" in characters_on(visitor.disc())  # So it is on the new site's disc.
    visitor.types("\x1b").chooses_disc("class.ssd").types("2AGUEST\n", then="Character A: GUEST")

    visitor.goes_to("Workshop")
    expect(visitor.page.locator(".by-draft b")).to_have_text("ZOO")
    expect(visitor.says("a yak").locator(".words")).to_have_text("It says grunt")
    assert "# A note of the writer's." in visitor.toml()
    visitor.button("Characters").click()
    expect(visitor.button("ROBOT I was written in the first release")).to_be_visible()
    visitor.button(re.compile("^BARMAN")).click()
    expect(visitor.page.locator(".by-draft b")).to_have_text("BARMAN")
    expect(visitor.says("the score").locator(".words")).to_have_text("100% ^ #1 > all")
    expect(visitor.says("a drink").locator(".words")).to_have_text("You like tea")


@pytest.mark.xdist_group("workshop")
def test_its_link_and_its_downloaded_disc_open_with_their_book(writer, address):
    writer.page.goto(address + (RELEASED / "link.txt").read_text().strip())
    writer.is_told("ZOO has arrived")
    writer.button("Chat").click()
    expect(writer.page.locator(".by-draft")).to_be_visible()
    expect(writer.says("a yak").locator(".words")).to_have_text("It says grunt")

    writer.opens(gzip.decompress((RELEASED / "download.ssd.gz").read_bytes()), "old.ssd")
    writer.button("MINE").click()
    expect(writer.box("Name")).to_have_value("MINE")
