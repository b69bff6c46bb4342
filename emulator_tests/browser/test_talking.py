"""Dialogues in the Workshop, and the report on two characters."""

import re

import pytest
from playwright.sync_api import expect

from browser.visitor import SAD, SERIOUS
from talkback.character.check.report import check_file
from talkback.character.check.together import check_together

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


@pytest.mark.parametrize("tab", ["Chat", "Watch two"])
def test_talkback_answers_a_serious_or_sad_line_and_only_a_sad_one_can_be_sent_anyway(writer, tab):
    writer.starts_on(PETS.format("CARE"))
    writer.button(tab).click()
    if tab == "Watch two":  # Or the partner would be whatever another test left, mistakes and all.
        writer.page.locator(".talk select").select_option(label="STOOGE")
    talk, heard = writer.page.locator(".talk"), writer.page.locator(".by-person .words")
    expect(writer.says(SERIOUS)).to_contain_text(re.compile("TALKBACK.*grown-up.*0800 1111"))
    writer.page.keyboard.press("Enter")
    answer = writer.says(SAD)
    expect(answer).to_contain_text(re.compile("TALKBACK.*grown-up.*press Enter"))
    assert "0800" not in answer.text_content() and SAD not in talk.text_content()
    writer.says("")
    writer.says("my dog died")
    writer.says("my cat")
    writer.page.keyboard.press("Enter")
    writer.says("my dog")
    expect(heard).to_have_text([SAD, "my cat", "my dog"])
    assert SERIOUS not in talk.text_content() + str(writer.stored())


def test_care_comes_before_a_mistake_in_the_character(writer):
    writer.starts_on(PETS.format("BROKEN"))
    writer.box("Keyword of pair 1").fill("")
    expect(writer.says(SERIOUS)).to_contain_text("grown-up")


def test_an_empty_row_stops_nothing_and_the_rows_keep_their_numbers(writer):
    writer.starts_on(PETS.format("GAPS").replace('[["cat"', '[["", ""], ["cat"'))
    writer.button("Add a pair").click()
    writer.button("Add a Starter").click()
    expect(writer.says("my cat")).to_contain_text(re.compile("pair 2 .*Meow"))
    expect(writer.page.locator(".row.lit .number")).to_have_text("2")
    writer.box("Response of pair 3").fill("long " * 20)
    expect(writer.page.locator(".pairs .row").nth(2).locator(".finding.error")).to_be_visible()


def ring(name, start, partner):
    pairs = "".join(f'["w{at} ", "w{(at + 1) % 10}"], ' for at in range(start, 10, 2))
    about = f'about = "Counts"\npartner = "{partner}"'
    return f'name = "{name}"\n{about}\nstarters = ["w{1 - start}"]\npairs = [{pairs}["kite", "Never"]]\n'


def test_two_characters_talk_and_get_the_commands_report(writer, tmp_path):
    files = {"evens.toml": ring("EVENS", 0, "ODDS"), "odds.toml": ring("ODDS", 1, "EVENS")}
    writer.drops(files)
    writer.is_told("EVENS and ODDS")
    writer.button("Watch two").click()
    expect(writer.page.locator("option:checked")).to_have_text("ODDS (yours)")
    writer.button("Go!").click()
    expect(writer.page.locator(".by-partner .words").first).to_have_text("w2")
    writer.button("Pause").click()

    writer.button("Report").click()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    together = check_together(*(check_file(tmp_path / name) for name in files))
    for number, side in enumerate(together.sides):
        card = writer.page.locator(".side").nth(number)
        expect(card).to_contain_text(re.compile("for 0% of.*1 line with no.*1 Response never"))
        expect(card.locator("tbody tr")).to_have_count(len(side.keywords))
        (line,) = side.never_reached
        expect(card).to_contain_text(f"{line.place} {line.text} ({line.why})")
    expect(writer.dialog).to_contain_text("1 loop that")
    expect(writer.page.locator(".loop")).to_have_text(["\n".join(loop.lines) for loop in together.loops])
    expect(writer.page.locator(".leads li", has_text="2 w3")).to_contain_text("leads to w3")


@pytest.mark.soak
def test_watch_two_keeps_its_partner_through_a_reload(visit, address):
    writer = visit(f"{address}#workshop")
    writer.button("Watch two").click()
    partners = writer.page.get_by_role("combobox")
    (picked,) = partners.select_option(index=3)
    writer.page.reload()
    expect(partners).to_have_value(picked)
