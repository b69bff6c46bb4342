"""The first page, and the site at other widths and in other browsers."""

import re

import pytest
from playwright.sync_api import expect

from browser.look import at_every_width
from browser.visitor import PHONE, Visitor, characters_on


def test_try_this_can_be_followed_to_the_letter(player):
    steps = player.page.locator(".try-this li :is(kbd, var)").all_text_contents()
    player.types("".join({"Enter": "\n", "your name": "Sam"}.get(step, step) for step in steps))
    player.types("hello\n", then=re.compile("Sam: hello", re.IGNORECASE))


@pytest.mark.soak
def test_the_page_says_who_is_on_each_disc_and_offers_the_demonstration_and_the_guide(computer, player):
    shown = player.page.locator(".floppy[aria-pressed=true] small").first.text_content()
    assert shown.split(", ") == sorted(characters_on(player.disc()))
    player.page.locator("#keys").focus()
    player.tabs_to(player.button("Look at this disc")).press("Enter")
    expect(player.dialog).to_contain_text("PARROT A bird that says things back. Try it with BARKEEP.")
    player.page.keyboard.press("Escape")

    player.button(re.compile("^Watch ASTRO and BOMB")).click()
    player.sees(re.compile("ASTRO: .*BOMB: ", re.DOTALL))
    with computer.expect_page() as opened:
        player.page.get_by_role("link", name="The guide").click()
    expect(opened.value.locator("main")).to_contain_text("Choice page")


@pytest.mark.parametrize("story", ["TUESDAY", pytest.param("BUDDY", marks=pytest.mark.soak)])
def test_a_story_starts_from_the_first_page(player, story):
    player.button(re.compile(f"^Play {story}")).click()
    player.sees(f"{story}: ")


@pytest.mark.soak
def test_simple_can_be_listed_and_run_from_the_shelf(player):
    player.button("List SIMPLE").click()
    player.sees("REM")
    player.button("Run SIMPLE").click()
    player.sees("Two plain characters").types("HELEN\nRON\n ", then="RON: ")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "window.Worker = function () {}"], ids=["safari", "firefox"]
)
def test_an_old_browser_is_told_so(browser, address, lack):
    with browser.new_context() as computer:
        computer.add_init_script(lack)
        page = computer.new_page()
        page.goto(address)
        expect(page.get_by_text("This browser is too old")).to_be_visible()
        expect(page.get_by_text("Starting the BBC Micro")).to_be_hidden()


def test_no_view_scrolls_sideways_on_a_phone(computers, address):
    with computers(viewport=PHONE, has_touch=True) as computer:
        computer.route("**/python-*", lambda route: route.abort())
        visitor = Visitor(computer.new_page())
        visitor.page.goto(address)
        for link in visitor.sees("Choice page").page.get_by_role("navigation").get_by_role("link").all():
            link.click()
            expect(visitor.page.locator(f"main{link.get_attribute('href')} .card").first).to_be_visible()
            assert not visitor.scrolls_sideways(), link.text_content()


@pytest.mark.soak
def test_nothing_on_the_whole_tour_scrolls_sideways(computers, address):
    with computers(has_touch=True) as computer:
        visitor = Visitor(computer.new_page())
        visitor.page.goto(address)
        assert [view for view in at_every_width(visitor) if visitor.scrolls_sideways()] == []
