"""The teacher's pack is made from the lessons and the manual."""

import posixpath
import re
from html import escape

from talkback.web import manual
from talkback.web.lessons import pack
from talkback.web.lessons.course import read_course
from talkback.web.lessons.prose import inline_html

COURSE = read_course()
PAGES = {path: page.decode() for path, page in pack.pages(COURSE).items()}


def test_a_plan_has_the_answers_and_a_worksheet_does_not():
    for number, (_, _, lesson) in enumerate(COURSE, 1):
        plan, worksheet = (PAGES[f"teachers/{kind}-{number}.html"] for kind in ("plan", "worksheet"))
        for question in lesson.questions:
            assert inline_html(question.ask) in plan and inline_html(question.ask) in worksheet
            assert inline_html(question.answer) in plan
            assert (inline_html(question.answer) in worksheet) == bool(question.wrong)
        assert escape(lesson.answer.strip()) in plan
        assert all(escape(check.goal) in worksheet for check in lesson.checks)
    assert PAGES["teachers/all.html"].count('class="sheet"') == 2 * len(COURSE) + 1


def test_secret_rows_are_not_on_the_worksheet():
    assert "<td>Snorkit</td>" in PAGES["teachers/worksheet-6.html"]
    assert "Zibbet" not in PAGES["teachers/worksheet-6.html"]


def test_the_safeguarding_page_is_the_manuals(tmp_path, monkeypatch):
    (tmp_path / "teachers.md").write_text("# For teachers\n\nIt caught 7 of 9. See [more](web.md#play).")
    monkeypatch.setattr(manual, "DOCS", tmp_path)
    page = pack.pages([])["teachers/safeguarding.html"].decode()
    assert 'It caught 7 of 9. See <a href="../manual/web.html#play">more</a>.' in page


def test_every_link_leads_to_a_page():
    site = {"index.html", *PAGES, *manual.pages()}
    for page in PAGES.values():
        for target in re.findall(r'(?:href|src)="(?!data:|https:)([^"#]+)', page):
            assert posixpath.normpath(f"teachers/{target}") in site
