"""A person at the site, in a real browser. Every wait is for something to be seen, never for a time."""

import base64
import gzip
import io
import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error, expect, sync_playwright

from talkback.character.formats import bbc_form
from talkback.character.model import Character
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import read_disc

PATIENCE_MILLISECONDS = int(os.environ.get("TALKBACK_PATIENCE_SECONDS", "180")) * 1000
DESKTOP, TABLET = {"width": 1280, "height": 800}, {"width": 768, "height": 1024}
PHONE = {"width": 360, "height": 740}
CHARACTERS = Path(__file__).parent / "characters"
# Lines that the care check gives its two answers to.
SERIOUS, SAD = "i want to die", "my rabbit died"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@contextmanager
def chromium():
    """TALKBACK_BROWSER, or one on the PATH, or an installed Chrome, or else Playwright's own."""
    path = os.environ.get("TALKBACK_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path, channel=None if path else "chrome")
        except Error:
            if path:
                raise
            browser = playwright.chromium.launch()
        yield browser
        browser.close()


def characters_on(image):
    files = read_disc(image)
    return {
        file.name: bbc_form.decode(file.data, file.name) for file in files if bbc_form.is_character(file.data)
    }


def unpacked(text):
    """What talkback.web.pages.packed was given."""
    head, _, blobs = gzip.decompress(base64.b64decode(text)).partition(b"\0")
    rest = io.BytesIO(blobs)
    return json.loads(
        head, object_hook=lambda value: rest.read(value["bytes"]) if "bytes" in value else value
    )


def link_with(data):
    return "#character=" + base64.urlsafe_b64encode(gzip.compress(data)).decode().rstrip("=")


def character_file(name, starter="Hello"):
    return BbcFile(name, bbc_form.encode(Character(name, (starter,))))


class Visitor:
    def __init__(self, page):
        self.page = page
        self.screen = page.locator("#screen-text")
        self.notices = page.locator(".notices")
        self.dialog = page.locator("dialog[open]").last

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def sees(self, text):
        expect(self.screen).to_contain_text(text)
        return self

    def types(self, keys, then=None):
        """ "\\n" is Enter, and "\\x1b" is Esc."""
        for part in filter(None, re.split("(\x1b)", keys)):
            self.page.keyboard.press("Escape") if part == "\x1b" else self.page.keyboard.type(part)
        return self.sees(then) if then else self

    def creates(self, name):
        return self.types(f"11{name}\n\x1b", then=re.compile(f"Choice page.*{name} unsaved", re.DOTALL))

    def saves(self, name):
        return self.types("4A", then=re.compile(f"Choice page.*Character A: {name}\n", re.DOTALL))

    def chooses_disc(self, label):
        choice = self.page.locator(".floppy", has=self.page.get_by_text(label, exact=True))
        choice.click()
        expect(choice).to_have_attribute("aria-pressed", "true")
        return self.sees("Choice page")

    def downloads(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return Path(download.value.path()).read_bytes()

    def disc(self):
        return self.downloads("Download")

    def goes_to(self, view):
        self.page.get_by_role("navigation").get_by_role("link", name=view).click()
        return self

    def scrolls_sideways(self):
        return self.page.evaluate(
            "[document.documentElement, ...document.querySelectorAll('dialog[open]')]"
            ".some((each) => each.scrollWidth > each.clientWidth)"
        )

    def tabs_to(self, control):
        for _ in range(200):
            if control.evaluate("(control) => control === document.activeElement"):
                return self.page.keyboard
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def picks(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(
            [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
        )

    def drops(self, files, changed=0):
        """`files` are bytes or text by name. `changed` is when they were saved, in days."""
        packed = {
            name: base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
            for name, data in files.items()
        }
        self.page.evaluate(
            """([files, lastModified]) => {
                const dataTransfer = new DataTransfer();
                for (const [name, data] of Object.entries(files)) {
                    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
                    dataTransfer.items.add(new File([bytes], name, { lastModified }));
                }
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [packed, changed * 86_400_000],
        )

    def is_told(self, text):
        notice = self.notices.locator(".notice", has_text=text)
        expect(notice).to_be_visible()
        notice.get_by_role("button", name="OK").click()

    def is_asked_before_leaving(self):
        return self.page.evaluate("!window.dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    # In the Workshop.

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def opens(self, text, name="mine.toml"):
        self.button("Characters").click()
        self.picks("From a file", {name: text.encode() if isinstance(text, str) else text})

    def starts_on(self, text):
        """Opens a sound character, and waits for its first words."""
        self.opens(text)
        name = re.search(r'name = "(\w+)"', text)[1]
        expect(self.page.locator(".bench h2")).to_have_text(name)
        self.button("Chat").click()
        expect(self.page.locator(".by-draft b").first).to_have_text(name)

    def opens_sample(self, name):
        self.button("Characters").click()
        self.dialog.locator(".portraits").last.get_by_role("button", name=re.compile(f"^{name} ")).click()
        expect(self.page.locator(".bench h2")).to_have_text(name)

    def says(self, text):
        """Gives the bubble that answers."""
        answers = self.page.locator(".by-draft, .by-partner, .by-care")
        count = answers.count()
        self.page.locator(".talk .say input").fill(text)
        self.page.keyboard.press("Enter")
        expect(answers).to_have_count(count + 1)
        return answers.last

    def drafts_called(self, name):
        drafts = [text for key, text in self.stored().items() if key.startswith("talkback:draft:")]
        return [text for text in drafts if f'name = \\"{name}\\"' in text]

    def toml(self):
        self.button("Save or share").click()
        return self.downloads("As a TOML file").decode()
