"""Stories in the Workshop, and in the class gallery."""

import re

import pytest
from playwright.sync_api import expect

from browser.visitor import DESKTOP, PHONE, SAD, SERIOUS, TABLET
from talkback.media.disc import read_disc
from talkback.story import compile_story, parse_story, run_examples
from talkback.story.template import new_story

pytestmark = pytest.mark.xdist_group("workshop")


class Author:
    """Somebody at the Workshop's desk for stories."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.keys, desk = self.page.keyboard, self.page.locator("#workshop")
        self.editor, self.lit = desk.locator(".cm-content"), desk.locator(".lit")
        self.holdings, self.replies = desk.locator(".holdings"), desk.locator(".by-draft")
        self.findings, self.trials = desk.locator(".listed"), desk.locator(".trials li")

    def begins(self, name, text=None):
        self.visitor.opens(text or new_story(name), "mine.story")
        return self.hears(name)

    def hears(self, name):
        expect(self.page.locator("#workshop .bench h2")).to_have_text(name)
        self.visitor.button("Chat").click()
        expect(self.replies.locator("b").first).to_have_text(name)
        return self

    def place(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^(room|topic) {name}$"))

    def adds(self, keys):
        self.editor.focus()
        self.keys.press("Control+End")
        self.keys.type(keys)

    def file(self):
        self.visitor.button("Save or share").click()
        return self.visitor.downloads("As a text file").decode()


@pytest.fixture
def author(writer):
    yield Author(writer)
    writer.page.set_viewport_size(DESKTOP)


def test_a_story_is_played_edited_and_kept_as_an_example(author, writer):
    author.begins("DRAGON")
    writer.says("take the cake")
    writer.says("n")
    expect(author.lit).to_contain_text("say A small dragon")
    expect(author.holdings).to_contain_text(re.compile("Room garden.*Carrying bun"))
    expect(author.place("garden")).to_have_attribute("aria-current", "location")
    assert author.place("garden").bounding_box()["y"] < author.place("kitchen").bounding_box()["y"]

    author.place("garden").click()
    author.keys.type("\nsay <b>Mind the pond</b>.\nset muddy\nadd 3 to score")
    expect(author.replies.last).to_contain_text("<b>Mind the pond</b>. A small dragon")
    expect(author.holdings).to_contain_text(re.compile("Carrying bun.*Flags muddy.*Numbers score = 3"))

    writer.button("Keep as example").click()
    expect(writer.button("Examples ✓ 2")).to_be_visible()
    story = parse_story(author.file())
    assert [turn.text for turn in story.examples[1].turns if turn.typed] == ["take the cake", "n"]
    assert not run_examples(story)

    writer.button("Map").click()
    author.place("kitchen").click()
    author.keys.type("\nsay Mind the cat.")
    writer.button("Examples ✗ 1").click()
    expect(author.trials).to_have_text([re.compile("✓ the way to win"), re.compile("✗ chat 1: it wants")])


@pytest.mark.soak
def test_names_are_completed_and_mistakes_shown_as_they_are_typed(author):
    author.begins("TYPING")
    author.adds("\nroom shed\nsay Dark.\nwest to gar")
    expect(author.findings).to_contain_text(re.compile(r"Line \d+: No room called gar\b"))
    expect(author.page.get_by_role("option", name="garden")).to_be_visible()
    author.keys.press("Enter")
    expect(author.findings).to_contain_text("The room shed cannot be reached")
    assert author.place("garden").bounding_box()["x"] < author.place("shed").bounding_box()["x"]
    line = author.editor.locator(".cm-line", has_text="say Dark.")
    assert (
        len(set(line.locator("span").evaluate_all("all => all.map((each) => getComputedStyle(each).color)")))
        == 2
    )


@pytest.mark.soak
def test_the_care_check_answers_and_its_lines_are_never_kept(author, writer):
    author.begins("CARING")
    writer.says("look")
    expect(writer.says(SERIOUS)).to_contain_text("0800 1111")
    expect(writer.says(SAD)).to_contain_text("grown-up")
    writer.button("Keep as example").click()
    expect(writer.button("Examples ✓ 2")).to_be_visible()
    expect(author.page.locator("#workshop .said").last).to_contain_text("grown-up")
    seen = author.file() + author.page.locator("#workshop").inner_text() + str(writer.stored())
    assert SERIOUS not in seen and SAD not in seen
    writer.box("Your name").fill("Al")
    expect(author.replies).to_have_text([re.compile("Hello, Al!")])
    writer.box("Your name").fill("")


@pytest.mark.soak
def test_the_map_and_the_search_for_ends_work_by_keyboard_at_any_width(author, writer):
    author.begins("KEYS")
    writer.tabs_to(author.place("kitchen")).press("ArrowUp")
    expect(author.place("garden")).to_be_focused()
    author.keys.press("Enter")
    author.keys.type("\nsay Keyed.")
    assert "room garden\n  say Keyed.\n" in author.file()
    for label in ("Watch two", "Ends", "Find ways to the ends"):
        writer.tabs_to(writer.button(label)).press("Enter")
    expect(author.trials).to_contain_text("the shortest way to this end is 3 lines")
    writer.tabs_to(writer.button(re.compile("^Play Line"))).press("Enter")
    expect(author.replies.last).to_contain_text("You win!")
    expect(author.holdings).to_contain_text("The end!")
    for size in (TABLET, PHONE):
        author.page.set_viewport_size(size)
        assert not writer.scrolls_sideways()
    writer.says("n")
    expect(author.lit).to_contain_text("Hello")
    expect(writer.box("Talk to KEYS")).to_be_in_viewport()


@pytest.mark.soak
def test_the_samples_open_and_no_two_places_overlap(author, writer):
    for name in ("TUESDAY", "BUDDY"):
        writer.opens_sample(name)
        author.hears(name)
        places = author.page.locator("#workshop .place")
        boxes = places.evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
        assert len(boxes) > 30
        for at, a in enumerate(boxes):
            assert all(
                abs(a["x"] - b["x"]) >= a["width"] or abs(a["y"] - b["y"]) >= a["height"] for b in boxes[:at]
            )
    writer.says("do you like pizza")
    expect(author.place("pizza")).to_have_attribute("aria-current", "location")
    expect(author.lit).to_be_in_viewport()
    author.adds("\ntopic zebras\nabout zebra\noffer Stripes!")
    expect(author.place("zebras")).to_be_attached()
    expect(writer.says("zebra")).to_contain_text("Stripes!")


@pytest.mark.soak
def test_a_story_leaves_by_disc_and_by_link_with_its_book_and_the_files_it_includes(author, writer):
    main = "# A private note.\nstory SHARED\ninclude topics/*.story\n"
    part = "story PART\nwords pet: pets.csv\nwhen {pet}\n  say It says {1.noise}.\n"
    writer.drops({"a.story": part, "main.story": main, "pets.csv": "name,noise\nyak,grunt\n"})
    author.hears("SHARED")
    expect(writer.says("my yak")).to_contain_text("It says grunt.")
    writer.button("Save or share").click()
    link = writer.box("The link").input_value()
    names = [file.name for file in read_disc(writer.downloads("On a BBC disc"))]
    assert "SHARED" in names and any("PETS" in name.upper() for name in names)
    author.page.goto(link)
    writer.is_told("SHARED has arrived by link")
    expect(author.editor).not_to_contain_text("private note")
    expect(author.replies).to_have_count(1)
    expect(writer.says("a yak")).to_contain_text("It says grunt.")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"say x\n" * 200_000, "far too big for a story"),
        (b"PK\x03\x04", "save it as plain text"),
        (compile_story(parse_story(new_story("BUILT"))), "this is a BBC file"),
        (b"My holiday", "is not a character or a story"),
    ],
    ids=["huge", "document", "compiled", "essay"],
)
def test_a_wrong_file_is_refused_and_the_open_story_stays(author, writer, data, message):
    author.begins("STAYS")
    writer.opens(data, "wrong.story")
    writer.is_told(message)
    assert author.file() == new_story("STAYS")


@pytest.mark.soak
def test_a_class_of_topics_is_joined_into_one_story(author, writer):
    empty = writer.goes_to("Class").button("Empty the gallery")
    if empty.is_enabled():
        empty.click()
        writer.button("Empty it").press("Enter")
    topic = "topic pets\n  about pet\n  offer I am {}.\n"
    writer.drops(
        {f"{name}.story": topic.format(name) for name in ("Ann", "Bob")} | {"cy.story": new_story("CY")}
    )
    expect(author.page.locator(".pupil h3")).to_have_text(["CY", "PETS", "PETS2"])
    writer.button("Join the stories").click()
    expect(writer.dialog).to_contain_text(re.compile("CLASS joins 3 stories.*pets is now pets_2"))
    writer.button("Open it in the Workshop").click()
    author.hears("CLASS")
    for typed, reply in (("my pet", "I am Ann."), ("go on", "I am Bob."), ("cy", "You are in a kitchen")):
        author.page.locator("#workshop .say input").fill(typed)
        author.keys.press("Enter")
        expect(author.replies.last).to_contain_text(reply)


@pytest.mark.soak
def test_a_story_talks_on_the_bbc(author, writer):
    author.begins("ONBBC")
    writer.button("Talk on the BBC").click()
    writer.sees("You are in a kitchen").types("n\n", then="small dragon")
