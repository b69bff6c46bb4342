"""The Workshop's table and TOML."""

import re
import time
import tomllib

import pytest
from playwright.sync_api import expect

from browser.visitor import TABLET, Visitor
from talkback.character.check.report import check_file
from talkback.character.findings import CharacterFileError
from talkback.character.formats.toml_form import read_toml

pytestmark = pytest.mark.xdist_group("workshop")

NOTED = """\
# About {name}.
name = "{name}"
scripted = true
more_marks = true
starters = ["Hello"]
pairs = [ # In order.
  ["cat", "Meow"], # Beside the cat.

  # Above the dog.
  ['dog', "Woof, # not a note"],
  ["fish", "Glub"]
  # At the end.
]
"""


def keywords(writer):
    return [keyword for keyword, _ in tomllib.loads(writer.toml())["pairs"]]


def test_a_character_is_written_and_tried_by_keyboard_alone(writer):
    keys = writer.page.keyboard
    writer.button("Characters").press("Enter")
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(writer.box("Starter 1")).to_have_value("Hello!")
    writer.box("Name").fill("pirate")
    writer.tabs_to(writer.box("Keyword of pair 1"))
    keys.type('gold \nHands off my "gold" \\ £5!\nI like *\nArr, so you like')
    keys.press("Alt+ArrowUp")
    expect(writer.box("Response of pair 1")).to_be_focused()
    expect(writer.says("I like my gold").locator(".words")).to_have_text("Arr, so you like your gold")
    assert tomllib.loads(writer.toml()) == {
        "name": "pirate",
        "starters": ["Hello!"],
        "pairs": [["I like *", "Arr, so you like"], ["gold ", 'Hands off my "gold" \\ £5!']],
    }


def test_the_table_keeps_notes_and_keys_that_it_does_not_show_and_all_can_be_undone(writer):
    text = NOTED.format(name="NOTES")
    writer.starts_on(text)
    writer.box("Response of pair 3").fill("Splash")
    assert writer.toml() == text.replace("Glub", "Splash")
    writer.box("Keyword of pair 2").click()
    for tool in ("Move pair 2 up", "Add a pair after pair 1", "Delete pair 2"):
        writer.button(tool).press("Enter")
    assert writer.toml().partition("pairs = ")[2] == (
        "[ # In order.\n\n  # Above the dog.\n  ['dog', \"Woof, # not a note\"],\n"
        '  ["cat", "Meow"], # Beside the cat.\n  ["fish", "Splash"],\n  # At the end.\n]\n'
    )
    for _ in range(3):
        writer.button("Undo").click()
    writer.box("Name").press("ControlOrMeta+Z")
    assert writer.toml() == text
    writer.button("Redo").click()
    expect(writer.box("Response of pair 3")).to_have_value("Splash")


def test_a_double_click_on_delete_takes_one_pair(writer):
    writer.starts_on(NOTED.format(name="DOUBLE"))
    writer.button("Delete pair 1").dblclick()
    assert keywords(writer) == ["dog", "fish"]


def test_a_double_tap_on_a_tablet_does_not_press_what_the_first_tap_moved_there(computers, address):
    with computers(viewport=TABLET, has_touch=True) as computer:
        computer.route("**/python-*", lambda route: route.abort())
        writer = Visitor(computer.new_page())
        writer.page.goto(f"{address}#workshop")
        before = keywords(writer)
        writer.box("Response of pair 1").tap()
        # Closing the first row's tools moves the second row's up to where its last box was.
        target = writer.box("Response of pair 2").bounding_box()
        point = {"x": target["x"] + target["width"] - 20, "y": target["y"] + target["height"] / 2}
        fingers, now = computer.new_cdp_session(writer.page), time.time()
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            touches = [point] if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": touches, "timestamp": now + step * 0.07}
            fingers.send("Input.dispatchTouchEvent", event)
        expect(writer.button("Delete pair 2")).to_be_focused()
        assert keywords(writer) == before


def test_scripted_is_one_tick_and_an_older_file_keeps_its_meaning_until_asked(writer):
    writer.starts_on('name = "OLDER"\nscripted = true\nstarters = ["Hi"]\n')
    assert "more_marks" not in writer.toml()
    writer.button("Give it all the marks").click()
    assert tomllib.loads(writer.toml())["more_marks"]
    tick = writer.page.get_by_role("checkbox", name="Scripted")
    tick.uncheck()
    assert "more_marks" not in writer.toml()
    tick.check()
    writer.box("About").fill("An old hand")
    writer.box("Partner").fill("PARROT")
    assert (
        tomllib.loads(writer.toml()).items()
        >= {"more_marks": True, "about": "An old hand", "partner": "PARROT"}.items()
    )


def test_a_pair_is_dragged_by_its_number(writer):
    writer.starts_on(NOTED.format(name="DRAG"))
    numbers = writer.page.locator(".pairs .number")
    numbers.nth(2).drag_to(numbers.nth(0))
    assert keywords(writer) == ["fish", "cat", "dog"]


def test_the_table_follows_the_toml_and_a_syntax_error_is_shown_on_its_line(writer):
    writer.starts_on(NOTED.format(name="TEXT"))
    writer.button("TOML").click()
    writer.page.locator(".cm-line", has_text="Glub").click()
    writer.page.keyboard.press("End")
    writer.page.keyboard.type(', ["bird", "Tweet]')
    expect(writer.page.locator("#workshop .finding")).to_have_text(
        'Line 11: This is not valid TOML: the closing " is missing'
    )
    expect(writer.page.locator(".cm-lintRange-error").first).to_be_visible()
    writer.button("Table").click()
    writer.button("Show me where").click()
    writer.page.locator("#workshop .finding").click()
    writer.page.keyboard.press("ArrowLeft")
    writer.page.keyboard.type('"')
    writer.button("Table").click()
    expect(writer.box("Response of pair 4")).to_have_value("Tweet")


def test_mistakes_show_where_they_are_in_the_checkers_words(writer, tmp_path):
    writer.starts_on(NOTED.format(name="SLIPS"))
    rows = writer.page.locator(".pairs .row")
    for label, text, place in [
        ("Keyword of pair 3", "cats", rows.nth(2)),
        ("Response of pair 2", "long " * 20, rows.nth(1)),
        ("Keyword of pair 1", "hi/", rows.nth(0)),
        ("Starter 1", "Hi 😀", writer.page.locator(".starters .row")),
        ("Name", "R2 D2", writer.page.locator("#name-findings")),
    ]:
        writer.box(label).fill(text)
        (tmp_path / "slips.toml").write_text(writer.toml(), encoding="utf-8")
        (finding,) = check_file(tmp_path / "slips.toml").findings
        expect(place.locator(f".finding.{finding.severity}")).to_contain_text(finding.message[1:])
        writer.button("Undo").click()
    expect(writer.page.locator("#workshop .verdict")).to_have_text("✓ No mistakes")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_however_it_was_saved(writer, encoding):
    starter = f"It’s £5 in {encoding}"
    writer.opens(f'name\u00a0= "SAVED"\r\nstarters = ["{starter}"]\r\n'.encode(encoding))
    expect(writer.box("Starter 1")).to_have_value(starter)


@pytest.mark.parametrize(
    "data", [b"#" * 5_000_000, b"PK\x03\x04...", bytes(range(256))], ids=["huge", "zip", "binary"]
)
def test_a_bad_file_gets_the_commands_error_and_changes_nothing(writer, tmp_path, monkeypatch, data):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.toml").write_bytes(data)
    with pytest.raises(CharacterFileError) as error:
        read_toml("bad.toml")
    before = writer.stored()
    writer.opens(data, "bad.toml")
    writer.is_told(str(error.value))
    assert writer.stored() == before


def test_deep_brackets_open_as_text_with_their_error(writer):
    writer.opens("pairs = " + "[" * 20_000)
    expect(writer.page.locator(".findings.listed .finding.error")).to_contain_text("Line 1")


def test_text_is_never_markup(writer):
    tag = "<img src=x onerror=alert(1)>"
    writer.starts_on(f'name = "TAGS"\nstarters = ["{tag}"]\npairs = [["{tag} *", "{tag}"]]\n')
    answer = writer.says(f"{tag} <b>bold</b>")
    answer.get_by_role("button").click()
    expect(answer).to_contain_text(f"{tag} <b>bold</b>")
    writer.button("Characters").click()
    expect(writer.dialog).to_contain_text(re.compile("TAGS"))
    assert writer.page.locator("img:not(.cm-widgetBuffer), .words b").count() == 0
