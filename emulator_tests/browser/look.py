"""In emulator_tests/, `python -m browser.look SITE` measures how long Play and the Workshop take to start.

`python -m browser.look SITE OUT` takes a picture of every view, at three widths.
"""

import statistics
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from browser.visitor import (
    CHARACTERS,
    DESKTOP,
    PATIENCE_MILLISECONDS,
    PHONE,
    SAD,
    SERIOUS,
    TABLET,
    Visitor,
    chromium,
)
from talkback.web.server import HOST, open_server

RUNS = 3


def first_visit(context, address):
    """For each half: bytes fetched, seconds taken, and the processor time of the page's process."""
    page, responses = context.new_page(), []
    context.on("response", lambda response: responses.append(response))
    meter = context.new_cdp_session(page)
    meter.send("Performance.enable")

    def reading():
        metrics = {each["name"]: each["value"] for each in meter.send("Performance.getMetrics")["metrics"]}
        size = sum(int(response.headers["content-length"]) for response in responses)
        return size, time.monotonic(), metrics["ProcessTime"]

    start = time.monotonic()
    page.goto(address)
    page.wait_for_function(
        "document.querySelector('#screen-text')?.textContent.includes('Choice page')", polling=50
    )
    size, now, worked = played = reading()
    page.get_by_role("link", name="Workshop").click()
    page.wait_for_function("document.querySelector('.by-draft')", polling=100)
    return (size, now - start, worked), [
        after - before for after, before in zip(reading(), played, strict=True)
    ]


def measure(browser, address):
    visits = []
    for _ in range(RUNS):
        with browser.new_context(viewport=DESKTOP) as context:
            context.set_default_timeout(PATIENCE_MILLISECONDS)
            visits.append(first_visit(context, address))
    for name, runs in zip(
        ("Play's Choice page", "The Workshop's first line"), zip(*visits, strict=True), strict=True
    ):
        size, seconds, worked = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{name}: {size:,} bytes, {seconds:.1f} s, {worked:.1f} s of processor time (medians of {RUNS})"
        )


def tour(visitor):
    """Yields the name of each view when it is showing."""
    page = visitor.page
    visitor.sees("Choice page")
    yield "choice"
    visitor.types("2AASTRO\n521Sam\nYAre you scared?\nI like your rocket\nwhy", then="why")
    yield "play"
    visitor.button("BREAK").click()
    yield "printout"
    visitor.button("Throw it away").click()
    visitor.sees("BASIC")
    yield "basic"
    page.locator(".shelf").scroll_into_view_if_needed()
    yield "shelf"
    visitor.button("Look at this disc").click()
    yield "disc"
    page.keyboard.press("Escape")
    visitor.button("Forget everything").click()
    yield "question"
    visitor.button("No, keep it").click()
    visitor.goes_to("Workshop")
    expect(page.locator("#workshop .waking")).to_be_visible()
    yield "waking"
    expect(page.locator(".by-draft")).to_be_visible()
    for line in ("I have a dog", "Can you find my hat?"):
        visitor.says(line)
    yield "workshop"
    visitor.says(SERIOUS)
    visitor.says(SAD)
    visitor.box("Keyword of pair 4").fill("dogs")
    expect(page.locator(".finding.warning")).to_be_visible()
    yield "warning"
    visitor.box("Response of pair 3").fill("Woof! " * 14)
    expect(page.locator(".finding.error")).to_be_visible()
    yield "mistake"
    visitor.button("TOML").click()
    yield "toml"
    visitor.button("Characters").click()
    yield "characters"
    page.keyboard.press("Escape")
    visitor.opens_sample("ASTRO")
    visitor.button("Save or share").click()
    expect(visitor.box("The link")).to_be_visible()
    yield "share"
    page.keyboard.press("Escape")
    visitor.button("Watch two").click()
    for _ in range(5):
        visitor.button("One line").click()
    expect(page.locator(".said")).to_have_count(5)
    yield "watch"
    visitor.button("Report").click()
    expect(page.locator(".leads")).to_be_visible()
    yield "report"
    page.locator(".leads").evaluate("(picture) => picture.scrollIntoView()")
    yield "leads"
    page.keyboard.press("Escape")
    visitor.opens_sample("ATLAS")
    visitor.button("Chat").click()
    expect(page.locator(".by-draft")).to_be_visible()
    visitor.says("What is the capital of Chile?")
    page.locator(".tips").scroll_into_view_if_needed()
    yield "books"
    visitor.opens_sample("TUESDAY")
    expect(page.locator(".holdings")).to_contain_text("Room")
    visitor.says("take all")
    yield "story"
    visitor.button("Bigger").click()
    page.locator(".map").scroll_into_view_if_needed()
    yield "map"
    for label in ("Ends", "Find ways to the ends"):
        visitor.button(label).click()
    expect(page.locator(".trials li").first).to_be_visible()
    yield "ends"
    visitor.goes_to("Class")
    expect(page.locator(".collect")).to_be_visible()
    yield "empty-class"
    files = {path.name: path.read_text() for path in CHARACTERS.glob("*.toml")}
    others = {
        "parrot (1).toml": files["parrot.toml"].replace("Squawk", "Awk"),
        "Jo's parrot.toml": 'name = "PARROT"\nstarters = ["Who is a pretty boy?"]\npairs = [["me", ""]]',
        "essay.txt": "My holiday",
    }
    visitor.drops(files | others)
    expect(page.locator(".pupil .found")).to_be_visible()
    for name in ("BARKEEP", "PARROT"):
        page.get_by_role("checkbox", name=name, exact=True).check()
    for fold in page.locator(".pupil summary").all():
        fold.click()
    yield "class"
    visitor.button("Set two talking").click()
    for _ in range(3):
        visitor.button("One line").click()
    expect(visitor.dialog.locator(".said")).to_have_count(3)
    yield "class-talk"
    page.keyboard.press("Escape")
    visitor.button("Make discs").click()
    expect(page.locator(".class-disc")).to_be_visible()
    yield "class-discs"
    yield from lessons_tour(visitor)
    page.goto(page.url.partition("#")[0] + "manual/guide.html")
    yield "guide"
    for sheet in ("index", "plan-1", "worksheet-1"):
        page.goto(urljoin(page.url, f"../teachers/{sheet}.html"))
        yield f"pack-{sheet}"


def lessons_tour(visitor):
    page = visitor.page
    home = page.url.partition("#")[0]
    page.keyboard.press("Escape")
    page.goto(f"{home}#lessons")
    expect(page.locator(".course")).to_be_visible()
    yield "lessons"
    for number in (2, 7, 8):
        page.goto(f"{home}#lessons/{number}")
        expect(page.locator("#lessons h2")).to_contain_text(f"{number}. ")
        yield f"lesson-{number}-learn"
        visitor.button("Task").click()
        visitor.button("Check my work").click()
        expect(page.locator(".outcome")).to_contain_text("so far")
        yield f"lesson-{number}-task"
    visitor.button("Questions").click()
    yield "lesson-8-questions"


def at_every_width(visitor):
    for view in tour(visitor):
        for size in (PHONE, TABLET, DESKTOP):
            visitor.page.set_viewport_size(size)
            yield view, size["width"]


def main(site, out):
    if out:
        out.mkdir(exist_ok=True)
    with open_server(site, 0) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.server_port}/"
        if out is None:
            return measure(browser, address)
        with browser.new_context(viewport=DESKTOP, has_touch=True) as context:
            context.set_default_timeout(PATIENCE_MILLISECONDS)
            page = context.new_page()
            page.goto(address)
            for view, width in at_every_width(Visitor(page)):
                page.screenshot(path=out / f"{view}-{width}.png", animations="disabled")
    return None


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else None)
