"""Dialogues in the Workshop, and the report on two characters."""

import re

import pytest
from playwright.sync_api import expect

from talkback.character.check.report import check_file
from talkback.character.check.together import check_together
from talkback.character.resources import SAMPLES

pytestmark = pytest.mark.xdist_group("workshop")

PETS = 'name = "{}"\nstarters = ["Any pets?"]\npairs = [["cat", "Meow"], ["I want *", "Why do you want"]]\n'


def test_each_reply_lights_up_the_row_that_gave_it(writer):
    writer.starts_on(PETS.format("LIGHTS"))
    lit = writer.page.locator(".row.lit textarea").first
    expect(lit).to_have_value("Any pets?")
    writer.says("My cat")
    expect(lit).to_have_value("cat")
    expect(writer.says("I want my dog").locator(".words")).to_have_text("Why do you want your dog")
    expect(lit).to_have_value("I want *")

    writer.box("Keyword of pair 1").press("Alt+ArrowDown")
    writer.button("pair 1 · why?").click()
    expect(writer.page.locator(".reason").first).to_contain_text('Keyword "cat"')
    expect(writer.page.locator(".row.lit .number")).to_have_text("2")

    writer.box("Response of pair 2").fill("Purr")
    expect(writer.says("cat").locator(".words")).to_have_text("Purr")
    writer.button("TOML").click()
    expect(writer.page.locator(".cm-line.lit")).to_contain_text("Purr")


def test_a_serious_line_is_answered_with_care_and_is_not_shown_or_kept(writer):
    writer.starts_on(PETS.format("CARE"))
    for tab in ("Chat", "Watch two"):
        writer.button(tab).click()
        expect(writer.says("i want to die")).to_contain_text(re.compile("TALKBACK.*grown-up.*0800 1111"))
        assert "to die" not in writer.page.locator(".talk").text_content() + str(writer.stored())


def test_care_comes_before_a_mistake_in_the_character(writer):
    writer.starts_on(PETS.format("BROKEN"))
    writer.box("Keyword of pair 1").fill("")
    expect(writer.says("i want to die")).to_contain_text("grown-up")


def test_two_characters_talk_and_get_the_commands_report(writer):
    writer.opens_sample("HELEN")
    writer.button("Watch two").click()
    expect(writer.page.get_by_role("combobox")).to_have_value("RON")
    writer.button("Go!").click()
    expect(writer.page.locator(".by-partner .words").first).to_be_visible()
    writer.button("Pause").click()
    expect(writer.page.locator(".by-draft .words").first).to_have_text("I'm glad I've found you")

    writer.button("Report").click()
    together = check_together(check_file(SAMPLES / "helen.toml"), check_file(SAMPLES / "ron.toml"))
    for number, side in enumerate(together.sides):
        card = writer.page.locator(".side").nth(number)
        expect(card).to_contain_text(f"for {round(side.starter_share * 100)}% of")
        expect(card.locator("tbody tr")).to_have_count(len(side.keywords))
        for line in side.never_reached:
            expect(card).to_contain_text(f"{line.place} {line.text} ({line.why})")
    expect(writer.page.locator(".loop")).to_have_text(["\n".join(loop.lines) for loop in together.loops])
    expect(writer.page.locator(".leads li", has_text="I said bye")).to_contain_text("leads to bye")
    assert writer.page.locator(".leads path").count() >= writer.page.locator(".spotted").count() > 3
