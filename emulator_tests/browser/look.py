"""`look.py SITE` measures the start of each half; `look.py SITE OUT` takes a picture of every view."""

import statistics
import sys
import threading
import time
from pathlib import Path

from playwright.sync_api import expect
from visitor import DESKTOP, TABLET, Visitor, chromium

from talkback.web.server import HOST, open_server

RUNS = 5


def measure(browser, address):
    times = {"Choice page": [], "Workshop's first reply": []}
    for _ in range(RUNS):
        with browser.new_context(viewport=DESKTOP) as context:
            page, responses = context.new_page(), []
            context.on("response", lambda response, seen=responses: seen.append(response))
            page.goto(address)
            page.wait_for_function(
                "document.querySelector('#screen-text')?.textContent.includes('Choice page')"
            )
            times["Choice page"].append(page.evaluate("performance.now()") / 1000)
            sizes = [sum(int(each.headers["content-length"]) for each in responses)]
            start = time.monotonic()
            page.get_by_role("link", name="Workshop").click()
            page.wait_for_function("document.querySelector('.by-draft')")
            times["Workshop's first reply"].append(time.monotonic() - start)
            sizes.append(sum(int(each.headers["content-length"]) for each in responses) - sizes[0])
    for (name, seconds), size in zip(times.items(), sizes, strict=True):
        print(
            f"{name}: {size:,} bytes; median {statistics.median(seconds):.1f} s, worst {max(seconds):.1f} s"
        )


def tour(visitor):
    """Yields the name of each view when it is showing."""
    page = visitor.page
    visitor.sees("Choice page")
    yield "choice"
    visitor.types("2AASTRO\n521Sam\nYAre you scared?\nI like your rocket\nwhy", then="why")
    yield "play"
    visitor.button("BREAK").click()
    visitor.button("Forget everything").click()
    yield "question"
    visitor.button("No, keep it").click()
    visitor.button("OK").click()
    page.get_by_role("link", name="Workshop").click()
    expect(page.locator(".waking")).to_be_visible()
    yield "waking"
    expect(page.locator(".by-draft")).to_be_visible()
    for line in ("I have a dog", "Can you find my hat?"):
        visitor.says(line)
    yield "workshop"
    visitor.says("i want to die")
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


def main(site, out):
    if out:
        out.mkdir(exist_ok=True)
    with open_server(site, 0) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.server_port}/"
        if out is None:
            return measure(browser, address)
        for size in (DESKTOP, TABLET):
            with browser.new_context(viewport=size, has_touch=size is TABLET) as context:
                page = context.new_page()
                page.goto(address)
                for view in tour(Visitor(page)):
                    page.screenshot(path=out / f"{view}-{size['width']}.png", animations="disabled")
    return None


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else None)
