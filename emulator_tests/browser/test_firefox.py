"""`make test-firefox`: a short pass in Firefox. It uses Selenium, as Playwright needs a build of its own."""

import shutil

import pytest

from browser.visitor import CHARACTERS, PATIENCE_MILLISECONDS, SERIOUS

pytestmark = pytest.mark.firefox

ENTER, ESCAPE, CONTROL = "\ue007", "\ue00c", "\ue009"  # As WebDriver spells them.


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, words=""):
        """Waits for the last element of that kind to have these words."""
        from selenium.webdriver.support.wait import WebDriverWait

        script = """return [...document.querySelectorAll(arguments[0])]
            .findLast((each) => each.textContent.includes(arguments[1]))"""
        waiting = WebDriverWait(self.driver, PATIENCE_MILLISECONDS / 1000)
        return waiting.until(
            lambda driver: driver.execute_script(script, selector, words), f"{selector} {words}"
        )

    def types(self, keys, then):
        self.find("#keys").send_keys(keys.replace("\n", ENTER))
        self.find("#screen-text", then)


@pytest.fixture
def tab(address):
    from selenium import webdriver  # Here, so that the other targets need not wait for it.

    firefox, driver = shutil.which("firefox"), shutil.which("geckodriver")
    assert firefox and driver, "Put firefox and geckodriver on the PATH. conda-forge has both."
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as running:
        running.set_window_size(1280, 900)
        running.get(address)
        yield Tab(running)
        print(running.execute_script("return document.body.innerText"))  # Shown only after a failure.


def test_play_the_workshop_and_the_class_gallery_work(tab):
    tab.find("#screen-text", "Choice page")
    tab.types("2APARROT\n522Sam\nNsay it's £5\n", then="Squawk it's £5")
    tab.types(f"{ESCAPE}11FOX\n{ESCAPE}4A", then="Character A: FOX\n")
    tab.driver.refresh()
    tab.find(".floppy", "FOX")

    tab.find("nav a", "Workshop").click()
    for column, words in (("Keyword", "fox"), ("Response", "Quick and brown")):
        cell = tab.find(f"[aria-label='{column} of pair 1']")
        cell.send_keys(CONTROL, "a")
        cell.send_keys(words)
        assert cell.get_property("value") == words
    box = tab.find(".say input")
    box.send_keys("a fox", ENTER)
    tab.find(".by-draft", "Quick and brown")
    box.send_keys(SERIOUS, ENTER)
    tab.find(".by-care", "grown-up")
    box.send_keys(CONTROL, "z")
    assert box.get_property("value") == ""
    tab.find("button", "Talk on the BBC").click()
    tab.find("#screen-text", "Dialogue")
    tab.types("a fox\n", then="Quick and brown")

    tab.find("nav a", "Class").click()
    tab.find(".collect input").send_keys("\n".join(str(path) for path in CHARACTERS.glob("*.toml")))
    tab.find(".receipt", "2 new cards")
    tab.find(".pupil", "No mistakes")
