"""The site, served from a sub-folder, and a browser. `make test-web` leaves out the tests marked soak."""

import os
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.visitor import CHARACTERS, DESKTOP, PATIENCE_MILLISECONDS, Visitor, chromium
from talkback.web.folder import write_site
from talkback.web.server import HOST, open_server
from talkback.web.site import make_site


def pytest_configure(config):
    config.addinivalue_line("markers", "firefox: is run by `make test-firefox`")


@pytest.fixture(scope="session")
def web_space(tmp_path_factory):
    """The site has the tests' own characters beside the samples. Building it takes a while, so if
    TALKBACK_TEST_SITE names a folder, it is kept there for the next run."""
    kept = os.environ.get("TALKBACK_TEST_SITE")
    folder = Path(kept) if kept else tmp_path_factory.mktemp("web")
    if not (folder / "class 5" / "game" / "index.html").exists():
        write_site(folder / "class 5" / "game", make_site(sorted(CHARACTERS.glob("*.toml"))))
    return folder


@pytest.fixture(scope="session")
def origin(web_space):
    with open_server(web_space, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def address(origin):
    return f"{origin}class%205/game/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def computers(browser, origin):
    """Gives browser profiles. In each, an error or a request to anywhere else fails the test."""

    @contextmanager
    def computer(**options):
        context = browser.new_context(**{"viewport": DESKTOP} | options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        faults, context.requests = [], []
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        context.on("request", lambda request: context.requests.append(request))
        yield context
        context.close()
        assert not faults
        for request in context.requests:
            assert request.url.startswith((origin, "file:", "blob:", "data:"))
            assert request.method == "GET" and "?" not in request.url

    return computer


@pytest.fixture
def computer(computers):
    with computers() as context:
        yield context


@pytest.fixture
def visit(computer, address):
    """Opens another tab."""

    def open_tab(url=address):
        page = computer.new_page()
        page.on("dialog", lambda question: question.accept())
        page.goto(url)
        return Visitor(page)

    return open_tab


@pytest.fixture
def player(visit):
    return visit().sees("Choice page")


@pytest.fixture(scope="session")
def shared_workshop(computers, address):
    """Python is slow to start, so the tests of the workshop group share it, each with its own character."""
    with computers() as context:
        page = context.new_page()
        page.goto(f"{address}#workshop")
        expect(page.locator(".by-draft")).to_be_visible()
        yield Visitor(page)


@pytest.fixture
def writer(shared_workshop):
    page = shared_workshop.page
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    page.evaluate(
        "document.querySelectorAll('.notice button:last-child').forEach((button) => button.click())"
    )
    shared_workshop.goes_to("Workshop")
    page.locator("#workshop").get_by_role("button", name="Chat", exact=True).click()
    return shared_workshop
