"""A lesson's Markdown: as HTML for the pack, and as a tree for the page, which never parses markup."""

import csv
import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from talkback.web.desk.lessons.lesson import Lesson

# A lesson cannot reach another host, or add headings to the page's own.
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["link", "image", "autolink", "reference", "heading", "lheading", "hr"])
)


def html(markdown: str) -> str:
    return str(_MARKDOWN.render(markdown))


def inline_html(markdown: str) -> str:
    return str(_MARKDOWN.renderInline(markdown))


def tree(markdown: str) -> list[Any]:
    """Each item is text, or a tag and what is in it."""
    return _items(SyntaxTreeNode(_MARKDOWN.parse(markdown)))


def inline_tree(markdown: str) -> list[Any]:
    return _items(SyntaxTreeNode(_MARKDOWN.parseInline(markdown)))


def reading_of(lesson: Lesson) -> str:
    """What the pupil reads before the task: the teaching, and each book as a table."""
    tables = []
    for name, text in lesson.books.items():
        rows = [[_literal(cell) for cell in row] for row in csv.reader(text.strip().splitlines()) if row]
        rows[1:1] = [["---"] * len(row) for row in rows[:1]]
        tables += [f"The book **{_literal(name)}**:", "\n".join(f"|{'|'.join(row)}|" for row in rows)]
    return "\n\n".join([lesson.learn, *tables])


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_|&]", r"\\\g<0>", text)


def _items(parent: SyntaxTreeNode) -> list[Any]:
    items: list[Any] = []
    for node in parent.children:
        if node.type == "inline" or (node.type == "paragraph" and node.hidden):
            items += _items(node)
        elif node.type in ("text", "softbreak", "hardbreak"):
            items += filter(None, [node.content if node.type == "text" else " "])
        elif node.type in ("code_inline", "fence", "code_block"):
            items.append({"tag": "code" if node.type == "code_inline" else "pre", "inside": [node.content]})
        else:
            items.append({"tag": node.tag, "inside": _items(node)})
    return items
