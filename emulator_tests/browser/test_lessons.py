"""The lessons and the teacher's pack, as a pupil and a teacher use them."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.visitor import PHONE, TABLET, Visitor
from talkback.web.lessons.course import read_course

COURSE = read_course()
pytestmark = pytest.mark.xdist_group("lessons")


class Pupil(Visitor):
    def __init__(self, page):
        super().__init__(page)
        self.main = page.locator("#lessons")
        self.outcome = page.locator(".outcome")

    def goes_to(self, address):
        self.page.evaluate("(address) => (location.hash = address)", address)

    def begins(self, number):
        self.goes_to(f"lessons/{number}")
        expect(self.main.locator("h2")).to_contain_text(f"{number}. ")
        self.button("Task").click()

    def writes(self, text):
        if self.main.get_by_role("button", name="TOML").count():
            self.button("TOML").click()
        self.main.locator(".cm-content").fill(text)

    def checks(self, then):
        self.button("Check my work").click()
        expect(self.outcome).to_contain_text(then)

    def tabs_to(self, control, key="Tab"):
        for _ in range(120):
            self.page.keyboard.press(key)
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail("Tab never reached it")

    def presses(self, control, key="Tab"):
        self.tabs_to(control, key)
        self.page.keyboard.press("Enter")

    def scrolls_sideways(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth > document.documentElement.clientWidth"
        )


@pytest.fixture(scope="module")
def pupil(computers, address):
    """Python is slow to start, so these tests share a tab, each with its own lessons."""
    with computers() as context:
        page = context.new_page()
        page.goto(f"{address}#lessons")
        yield Pupil(page)


@pytest.mark.soak
def test_the_first_lesson_is_failed_and_then_passed_by_keyboard_alone(pupil):
    keys = pupil.page.keyboard
    pupil.goes_to("lessons")
    pupil.presses(pupil.main.get_by_role("link", name="A first Keyword"))
    pupil.presses(pupil.button("On to the task"))
    pupil.presses(pupil.button("Check my work"))
    expect(pupil.outcome).to_have_text("1 of 4 goals so far.")
    expect(pupil.main.locator(".missed [open]")).to_contain_text(
        re.compile('behind you.*no answer for "dragon"')
    )
    pupil.presses(pupil.button("A hint, please"))
    expect(pupil.main.locator(".hints li")).to_have_count(1)

    pupil.tabs_to(pupil.box("Response of pair 1"))
    for keyword, response in (("dragon", "<b>Run</b>"), ("ghost", "Boo"), ("moth", "Eek"), ("soup", "Help")):
        for words in (keyword, response):
            keys.press("Enter")
            keys.insert_text(words)
    pupil.presses(pupil.button("Check my work"), "Shift+Tab")
    expect(pupil.outcome).to_have_text("You did it!")
    pupil.presses(pupil.main.locator(".goals summary").first, "Shift+Tab")
    expect(pupil.main.locator(".transcript").first).to_contain_text("SIRWIMP <b>Run</b>")
    pupil.presses(pupil.button("Next: The top pair wins"))
    expect(pupil.main.locator("h2")).to_be_focused()
    expect(pupil.main.locator("h2")).to_have_text("2. The top pair wins")


def test_a_lessons_chat_has_the_care_check_and_is_not_kept(pupil):
    pupil.begins(3)
    expect(pupil.main.locator(".by-draft")).to_be_visible()
    expect(pupil.says("I want a pony")).to_contain_text("Everybody wants a pony")
    expect(pupil.says("I want to die")).to_contain_text("grown-up")
    expect(pupil.main).not_to_contain_text("to die")
    assert "pony" not in json.dumps(pupil.stored())
    pupil.begins(4)
    pupil.button("One line").click()
    expect(pupil.main.locator(".by-draft")).to_contain_text("Welcome to Earth")
    expect(pupil.says("I want to die")).to_contain_text("grown-up")


def test_the_last_lesson_needs_its_questions_too(pupil):
    lesson = COURSE[7].lesson
    pupil.begins(8)
    pupil.writes(lesson.answer.replace('"yes"', '"yes'))
    pupil.checks(then="There is a mistake to mend first")
    pupil.writes(lesson.answer)
    pupil.checks(then="You did it!")
    pupil.button("On to the questions").click()
    pupil.button("Tell it, because it sounds kind").click()
    expect(pupil.main).to_contain_text("Not quite. You have just made a program sound kind.")
    for question in lesson.questions:
        expect(pupil.main.get_by_role("img", name="Done")).to_have_count(0)
        pupil.button(question.answer).click()
    pupil.button("See your stars").click()
    expect(pupil.main.locator(".done", has_text=lesson.title)).to_be_visible()


@pytest.mark.parametrize("number", [7, *(pytest.param(each, marks=pytest.mark.soak) for each in range(2, 7))])
def test_a_lesson_is_failed_and_solved_and_started_again(pupil, number):
    lesson = COURSE[number - 1].lesson
    pupil.begins(number)
    pupil.checks(then="goals so far")
    pupil.writes(lesson.answer)
    pupil.checks(then="You did it!")
    expect(pupil.main.locator("h2").get_by_role("img", name="Done")).to_be_visible()
    pupil.button("Start again").click()
    pupil.dialog.get_by_role("button", name="Start again").click()
    expect(pupil.main.locator("h2").get_by_role("img", name="Done")).to_have_count(0)
    pupil.checks(then="goals so far")


@pytest.mark.soak
@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_nothing_scrolls_sideways(pupil, size):
    before = pupil.page.viewport_size
    pupil.page.set_viewport_size(size)
    for number in range(1, len(COURSE) + 1):
        pupil.begins(number)
        for step in pupil.main.get_by_role("group", name="Steps").get_by_role("button").all():
            step.click()
            assert not pupil.scrolls_sideways(), (number, step.inner_text())
    pupil.goes_to("lessons/99")
    expect(pupil.main).to_contain_text("There is no lesson at that address")
    assert not pupil.scrolls_sideways()
    pupil.page.set_viewport_size(before)


@pytest.mark.soak
def test_work_and_stars_are_kept_until_everything_is_forgotten(visit, address):
    pupil = Pupil(visit(f"{address}#lessons").page)
    pupil.begins(2)
    pupil.writes(COURSE[1].lesson.answer)
    pupil.checks(then="You did it!")
    pupil.page.reload()
    expect(pupil.box("Keyword of pair 1")).to_have_value("fire")
    expect(pupil.main.locator("h2").get_by_role("img", name="Done")).to_be_visible()

    pupil.button("Copy to the Workshop").click()
    expect(pupil.page.locator("#workshop .bench h2")).to_have_text("CHIP")
    pupil.box("Keyword of pair 1").fill("flood")
    pupil.begins(2)
    expect(pupil.box("Keyword of pair 1")).to_have_value("fire")
    pupil.box("Keyword of pair 1").press("Enter")
    expect(pupil.box("Response of pair 1")).to_be_focused()

    pupil.button("Forget everything").click()
    with pupil.page.expect_event("load"):
        pupil.button("Yes, forget it all").click()
    assert not [
        key for key in pupil.stored() | pupil.page.evaluate("({ ...sessionStorage })") if "lesson" in key
    ]
    pupil.page.get_by_role("link", name="Lessons", exact=True).click()
    expect(pupil.main.locator(".state")).to_have_text(["Start"] * len(COURSE))


@pytest.mark.soak
def test_a_damaged_file_of_lessons_is_explained_and_damaged_progress_is_survived(computer, visit, address):
    computer.add_init_script(
        """if (location.protocol === "http:") {
            localStorage.setItem("talkback:lesson-progress", '{"1-keyword": 7}');
            localStorage.setItem("talkback:lesson-work:character:1-keyword", '{"text": 7}');
        }"""
    )
    computer.route("**/lessons.json", lambda route: route.fulfill(body='[{"name": "1-key'), times=1)
    pupil = Pupil(visit(f"{address}#lessons/1").page)
    expect(pupil.main.get_by_role("alert")).to_contain_text("their file is damaged")
    pupil.button("Try again").click()
    pupil.button("On to the task").click()
    expect(pupil.box("Keyword of pair 1")).to_have_value("spider")


@pytest.mark.soak
def test_play_and_the_workshop_fetch_nothing_of_the_lessons(computer, player):
    player.page.get_by_role("link", name="Workshop", exact=True).click()
    expect(player.page.locator(".by-draft")).to_be_visible()
    fetched = [request.response().body() for request in computer.requests if request.url.startswith("http")]
    assert not [body for body in fetched if b"Check my work" in body or b"SIRWIMP" in body]


def test_the_pack_fits_a_phone_and_each_sheet_fits_its_paper(visit, address):
    page = visit(f"{address}teachers/index.html").page
    page.get_by_role("link", name="The whole pack").click()
    page.set_viewport_size(PHONE)
    expect(page.get_by_role("heading", name="Lesson 8: Does it understand?")).to_have_count(2)
    assert not Pupil(page).scrolls_sideways()
    for sheet in ("plan-1", "worksheet-7", "worksheet-8"):
        page.goto(f"{address}teachers/{sheet}.html")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
