"""The BBC Micro in the page: its keys, picture, sound and printer."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.visitor import SAD, SERIOUS, TABLET, Visitor

TO_A_DIALOGUE = "2APARROT\n522\nN"


def test_play_is_under_a_megabyte_and_fetches_no_workshop(computer, player):
    sizes = {request.url: len(request.response().body()) for request in computer.requests}
    assert 100_000 < sum(sizes.values()) < 1_000_000
    assert not [url for url in sizes if re.search("python|work", url)]


def test_keys_count_from_before_the_script_arrives(computer, address):
    page = computer.new_page()
    held = []
    page.route("**/play-*.js", lambda route: held.append(route))
    with page.expect_request("**/play-*.js"):
        page.goto(address, wait_until="commit")
    expect(page.locator("#keys")).to_be_focused()
    visitor = Visitor(page).types("2APA")
    held[0].continue_()
    visitor.types("RROT\n", then="Character A: PARROT")


@pytest.mark.parametrize("name", ["index.html", "talkback-offline.html"])
def test_the_keys_are_taken_as_the_page_is_read_without_waiting_for_a_frame(computer, visit, address, name):
    computer.add_init_script(
        "document.onreadystatechange = () => { window.firstFocus ??= document.activeElement.id }"
    )
    page = visit(address + name).page
    assert page.evaluate("window.firstFocus") == "keys"
    expect(page.locator("[autofocus]")).to_have_count(0)


def test_every_character_arrives_as_typed_or_pasted_on_any_layout(computers, address):
    with computers(locale="de-DE", permissions=["clipboard-read", "clipboard-write"]) as computer:
        page = computer.new_page()
        page.goto(address)
        visitor = Visitor(page).types(TO_A_DIALOGUE)
        visitor.types("""aZ '":;@#_*+=?/<>&%$!()£\n""", then="""YOU: aZ '":;@#_*+=?/<>&%$!()£""")
        # Z where an English keyboard has Y, and @ by AltGr.
        for key in (
            {"key": "z", "code": "KeyY"},
            {"key": "@", "code": "KeyQ", "ctrlKey": True, "altKey": True},
        ):
            page.dispatch_event("#keys", "keydown", key)
        visitor.types("\n", then="YOU: z@")
        page.evaluate("navigator.clipboard.writeText('It’s a “café” 😀\\r\\nsecond line\\r\\n')")
        page.keyboard.press("ControlOrMeta+V")
        visitor.sees("""YOU: It's a "cafe\"""").sees("YOU: second line")


@pytest.mark.soak
def test_a_tablet_types_by_words_and_has_buttons_for_the_other_keys(computers, address):
    with computers(viewport=TABLET, has_touch=True, is_mobile=True) as computer:
        page = computer.new_page()
        page.goto(address)
        visitor = Visitor(page).sees("Choice page")
        visitor.button("Show the keyboard").tap()
        page.keyboard.insert_text(TO_A_DIALOGUE)
        keyboard = computer.new_cdp_session(page)
        for word in ("hel", "helo", "hello"):
            keyboard.send("Input.imeSetComposition", {"text": word, "selectionStart": 3, "selectionEnd": 3})
        keyboard.send("Input.insertText", {"text": "hello!!"})
        page.evaluate("document.execCommand('delete')")
        visitor.button("RETURN").tap()
        visitor.sees(re.compile("YOU: hello!\n"))

        visitor.button("ESCAPE").tap()
        visitor.types("13", then="1 of 2")
        visitor.button("right arrow").tap()
        visitor.sees("2 of 2").button("left arrow").tap()
        visitor.sees("1 of 2")
        expect(page.locator("#keys")).to_be_focused()
        assert page.evaluate("document.documentElement.scrollWidth") == TABLET["width"]


def test_outside_talkback_the_page_gives_the_way_back_and_not_escape(player):
    advice = player.page.locator(".try-this")
    player.creates("KEPT").button("BREAK").click()
    player.sees("BASIC").button("Type it for me").click()
    player.sees("Character A: KEPT")
    expect(advice).to_contain_text("Esc goes back")
    player.types("6")
    expect(advice).to_contain_text("GOTO 100")
    expect(advice).not_to_contain_text("Esc")
    player.button("Restart").click()
    player.button("Lose the changes").click()
    expect(advice).to_contain_text("Esc goes back")
    assert "GOTO" not in player.page.locator("body").inner_text()


def test_enter_after_a_click_goes_to_the_bbc_and_odd_symbols_are_explained(player):
    player.types(f"{TO_A_DIALOGUE}a [")
    expect(player.page.locator(".odd-key")).to_contain_text("shows [ as ←")
    player.button("Beep on").click()
    player.types(" b\n", then="YOU: a [ b")
    expect(player.button("Beep off")).to_be_visible()
    expect(player.page.locator(".odd-key")).to_be_hidden()


@pytest.mark.soak
def test_keys_reach_a_dialogue_at_its_fastest(player):
    player.types("2APARROT\n2BBARKEEP\n51\nN", then="Join in")
    for _ in range(12):
        player.page.keyboard.press("ArrowRight")
    player.types("2", then="Character B: BARKEEP")


def test_the_picture_has_the_page_a_cursor_and_a_beep(computer, visit):
    computer.add_init_script("window.beeps = 0; OscillatorNode.prototype.stop = () => window.beeps++")
    player = visit().sees("Choice page")
    picture = Image.open(io.BytesIO(player.page.locator("canvas").screenshot())).convert("RGB")
    commonest = [colour for _, colour in sorted(picture.getcolors(1 << 24), reverse=True)[:3]]
    assert commonest == [(0, 0, 0), (0, 0, 240), (240, 240, 240)]
    cursor = player.page.locator(".cursor")
    expect(cursor).to_have_count(0)

    player.types("11AB", then=re.compile("\nAB\n"))
    left = cursor.bounding_box()["x"]
    player.types("CDEFG", then="ABCDEFG")
    assert cursor.bounding_box()["x"] - left == pytest.approx(5 * picture.width / 40, abs=2)
    assert player.page.evaluate("window.beeps") == 0
    player.types("H").page.wait_for_function("window.beeps === 1")
    expect(player.page.locator("[aria-live]")).to_contain_text("ABCDEFG")


@pytest.mark.soak
def test_the_machine_keeps_the_clocks_time(computer, visit):
    """The browser's clock is a pretend one here, so a slow computer gives the same answer."""
    computer.clock.install()
    player = visit().sees("Choice page").types("6", then="GOTO 100")
    player.types('PRINT "GO";:X=GET:TIME=0:X=GET:PRINT "TOOK ";TIME\n', then=re.compile("\nGO$"))
    computer.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    player.types(" ")
    computer.clock.run_for(3000)
    player.types(" ")
    computer.clock.run_for(200)
    computer.clock.resume()
    assert (
        290
        <= int(re.search(r"TOOK (\d+)", player.sees(re.compile(r"TOOK \d")).screen.text_content())[1])
        <= 310
    )


def test_the_printout_is_a_transcript_to_save_or_print(player):
    player.types("2APARROT\n522Sam\nYIt costs £5 <b>\n")
    paper = player.page.locator("#paper")
    expect(paper).to_have_text(re.compile(r"^Sam: It costs £5 <b>\nPARROT: .+\n$", re.IGNORECASE))
    assert player.downloads("Save").decode() == paper.text_content()
    player.page.emulate_media(media="print")
    assert player.page.locator("body").inner_text().strip() == paper.text_content().strip()


@pytest.mark.soak
def test_a_dialogue_that_is_started_again_is_ruled_off_on_the_printout(player):
    paper = player.page.locator("#paper")
    player.types("2APARROT\n2BBARKEEP\n51\nY", then="Join in")
    expect(paper).to_contain_text("PARROT:")
    player.types("1")
    expect(paper).to_have_text(re.compile(r"^PARROT: .*\n- - [- ]*\nPARROT: ", re.DOTALL))


def test_the_care_check_gives_both_answers_on_the_bbc(player):
    player.types(f"{TO_A_DIALOGUE}{SERIOUS}\n", then="0800")
    player.types(f"{SAD}\n", then="anyway").types("\n", then=f"YOU: {SAD}")


@pytest.mark.parametrize(
    "name", [pytest.param("talkback-offline.html", marks=pytest.mark.soak), "index.html"]
)
@pytest.mark.soak
def test_a_double_clicked_file_plays_and_saves_offline(computer, visit, web_space, tmp_path, name):
    for each in {name, "talkback-offline.html"}:
        (tmp_path / each).write_bytes((web_space / "class 5" / "game" / each).read_bytes())
    computer.set_offline(True)
    player = visit((tmp_path / name).as_uri()).sees("Choice page")
    player.creates("HOME").saves("HOME").page.reload()
    player.types("2AHOME\n", then="Character A: HOME")
    expect(player.page.get_by_role("link", name="Workshop")).to_have_count(0)
    assert "GNU GENERAL PUBLIC LICENSE" in player.page.locator("footer").text_content()
