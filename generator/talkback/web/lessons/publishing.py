"""The lessons as the page shows them. front/lessons/course.ts has the same shape."""

import json
from typing import Any

from talkback.web.desk.lessons.lesson import Question
from talkback.web.lessons.course import LessonFile
from talkback.web.lessons.prose import inline_tree, reading_of, tree


def course_json(course: list[LessonFile]) -> bytes:
    return json.dumps([_lesson(file) for file in course]).encode()


def _lesson(file: LessonFile) -> dict[str, Any]:
    lesson = file.lesson
    return {
        "name": file.name,
        "text": file.text,
        "title": lesson.title,
        "aim": lesson.aim,
        "learn": tree(reading_of(lesson)),
        "task": tree(lesson.task),
        "hints": [inline_tree(hint) for hint in lesson.hints],
        "kind": "story" if lesson.story else "character",
        "start": lesson.start,
        "books": lesson.books,
        "partner": lesson.partner,
        "checks": [{"goal": check.goal, "advice": inline_tree(check.advice)} for check in lesson.checks],
        "questions": [_question(question) for question in lesson.questions if question.choices],
    }


def _question(question: Question) -> dict[str, Any]:
    reasons = question.wrong | {question.answer: question.why}
    choices = [
        {
            "text": text,
            "label": inline_tree(text),
            "isRight": text == question.answer,
            "why": inline_tree(reasons[text]),
        }
        for text in question.choices
    ]
    return {"ask": inline_tree(question.ask), "choices": choices}
