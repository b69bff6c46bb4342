"""The teacher's pack: a plan and a worksheet for each lesson, and the safeguarding page."""

import re
from collections.abc import Iterable
from html import escape

from talkback.web import manual
from talkback.web.bundler import FRONT
from talkback.web.desk.lessons.lesson import Check, Lesson, Question, as_typed
from talkback.web.lessons.course import LessonFile
from talkback.web.lessons.prose import html, inline_html, reading_of
from talkback.web.pages import reading_page

_FOLDER = "teachers"
_INTRODUCTION = """
These lessons are for ages 10 to 13. Each takes about an hour, with a browser for each pupil or pair.
Read the safeguarding page before the first. Print any page with your browser's Print command.

A lesson checks itself, by trying the pupil's work on lines that they have not seen. It judges which
rules answer, and cannot tell whether the words are sensible or kind, so read them.

Work and progress stay in that browser, and are not sent to you. To hand work in, a pupil presses
**Copy to the Workshop**, and then **Save or share**. **Forget everything** clears a shared computer.
"""


def pages(course: list[LessonFile]) -> dict[str, bytes]:
    """Every page, by its path in the site."""
    sheets = {"safeguarding": ("Safeguarding", _safeguarding())}
    for number, file in enumerate(course, 1):
        title = f"Lesson {number}: {file.lesson.title}"
        sheets[f"plan-{number}"] = f"Plan for lesson {number}", _plan(title, number, file.lesson)
        sheets[f"worksheet-{number}"] = f"Worksheet for lesson {number}", _worksheet(title, file.lesson)
    everything = [body for _, body in sheets.values()]
    site = {name: _page(title, [body]) for name, (title, body) in sheets.items()}
    site["all"] = _page("Talkback: the teacher's pack", everything)
    site["index"] = _page("Talkback: the teacher's pack", [_contents(course)], back="")
    return {f"{_FOLDER}/{name}.html": page for name, page in site.items()}


def _page(title: str, sheets: list[str], back: str = "The teacher's pack") -> bytes:
    style = (FRONT / "styles" / "pack.css").read_text(encoding="utf-8")
    link = back and f'<nav aria-label="Pack"><a href="index.html">{back}</a></nav>'
    body = "".join(f'<section class="sheet">{sheet}</section>' for sheet in sheets)
    return reading_page(title, link + body, root="../", more_style=style)


def _contents(course: list[LessonFile]) -> str:
    rows = "".join(
        f'<tr><td><a href="../index.html#lessons/{number}">{number}. {escape(file.lesson.title)}</a>'
        f"<br>{escape(file.lesson.aim)}</td>"
        f'<td><a href="plan-{number}.html" aria-label="Plan {number}">Plan</a></td>'
        f'<td><a href="worksheet-{number}.html" aria-label="Worksheet {number}">Worksheet</a></td></tr>'
        for number, file in enumerate(course, 1)
    )
    return (
        f"<h1>The teacher's pack</h1>{html(_INTRODUCTION)}"
        '<p><a href="safeguarding.html"><strong>Safeguarding</strong></a> · '
        '<a href="all.html">The whole pack, to print</a> · '
        f'<a href="../manual/lessons.html">Add a lesson of your own</a></p><table>{rows}</table>'
    )


def _safeguarding() -> str:
    """The manual's page, whose links lead to its neighbours there."""
    page = manual.as_html((manual.DOCS / "teachers.md").read_text(encoding="utf-8"))
    return '<p class="kind">Safeguarding</p>' + re.sub(
        r' (href|src)="(?=[\w/-]+\.)', r' \1="../manual/', page
    )


def _plan(title: str, number: int, lesson: Lesson) -> str:
    answers = (
        f"{inline_html(each.ask)}<br><strong>Answer:</strong> {inline_html(each.answer)}"
        for each in lesson.questions
    )
    return "".join(
        [
            _heading("Lesson plan", title, lesson),
            f'<p>Pupils open <a href="../index.html#lessons/{number}">Lessons, then lesson {number}</a>.</p>',
            _part("Steps", _list("ol", map(inline_html, lesson.plan))),
            _part("Watch for", html(lesson.watch_for)),
            _part("What is checked", _list("ul", map(_check, lesson.checks))),
            _part("Worksheet answers", _list("ol", answers)),
            _part("One way to do the task", f"<pre>{escape(lesson.answer.strip())}</pre>"),
        ]
    )


def _check(check: Check) -> str:
    lines = [as_typed(line) for each in check.tries[:1] for line in each.type]
    sample = ", then ".join(f"“{line}”" for line in lines)
    return escape(f"{check.goal}. It tries lines like {sample}" if lines else f"{check.goal}.")


def _worksheet(title: str, lesson: Lesson) -> str:
    return "".join(
        [
            '<p class="name">Name</p>',
            _heading("Worksheet", title, lesson),
            html(reading_of(lesson)),
            _part("On the computer", html(lesson.task)),
            _list('ul class="ticks"', (escape(check.goal) for check in lesson.checks)),
            _part("On paper", _list('ol class="questions"', map(_question, lesson.questions))),
        ]
    )


def _question(question: Question) -> str:
    choices = _list('ul class="ticks"', map(inline_html, question.choices))
    # A question that asks for a drawing gets a box, in place of lines.
    space = "drawing" if question.ask.startswith("Draw") else "writing"
    return inline_html(question.ask) + (choices or f'<div class="{space}"></div>')


def _heading(kind: str, title: str, lesson: Lesson) -> str:
    return (
        f'<p class="kind">{kind}</p><h1>{escape(title)}</h1><p><strong>Aim:</strong> {escape(lesson.aim)}</p>'
    )


def _part(heading: str, body: str) -> str:
    return body and f"<h2>{heading}</h2>{body}"


def _list(tag: str, items: Iterable[str]) -> str:
    inside = "".join(f"<li>{item}</li>" for item in items)
    return inside and f"<{tag}>{inside}</{tag.split()[0]}>"
