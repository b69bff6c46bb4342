"""`talkback web` with a class's characters, as a teacher runs it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.visitor import PATIENCE_MILLISECONDS, Visitor, characters_on, unpacked


@pytest.mark.soak
def test_a_class_site_is_served_with_its_own_characters_and_helpline(browser, tmp_path):
    names = [f"PUPIL{number}" for number in range(30)]
    for name in names:
        (tmp_path / f"{name}.toml").write_text(f'name = "{name}"\nstarters = ["I am {name}"]\n')
    command = [Path(sys.executable).with_name("talkback"), "web", "--serve", "--port", "0", "--no-samples"]
    command += [
        "--helpline",
        "Kids Helpline on 1800 55 1800",
        "--character",
        *(f"{name}.toml" for name in names),
    ]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = "".join(server.stdout.readline() for _ in range(3))
            assert re.search("ROMs.*still in copyright.*Hosting the site.*passes them on", said)
            with browser.new_context() as computer:
                computer.set_default_timeout(PATIENCE_MILLISECONDS)
                page = computer.new_page()
                page.goto(re.search(r"http://127\.0\.0\.1:\d+/", said)[0])
                visitor = Visitor(page).sees("Choice page")
                first = characters_on(visitor.disc())
                assert [*first, *characters_on(visitor.chooses_disc("Standard 2").disc())] == names
                visitor.types("2APUPIL29\n521\nNi want to die\n", then=re.compile(r"Kids\sHelpline"))

                assert (
                    unpacked(page.locator("#contents").text_content())["helpline"]
                    == "Kids Helpline on 1800 55 1800"
                )

                sheet = page.request.get(page.url.partition("#")[0] + "teachers/safeguarding.html").text()
                assert "Kids Helpline on 1800 55 1800." in sheet and "Childline" not in sheet

                computer.route("**/python-*", lambda route: route.abort())
                visitor.goes_to("Workshop")
                visitor.button("Characters").click()
                expect(visitor.dialog).not_to_contain_text("ASTRO")
                page.goto(page.url.partition("#")[0] + "licences.html")
                for words in (
                    "GNU GENERAL PUBLIC",
                    "Mozilla Public",
                    "SIL OPEN FONT",
                    "preact",
                    "tomlkit",
                    "ROMs",
                ):
                    expect(page.locator("body")).to_contain_text(words)
        finally:
            server.terminate()
