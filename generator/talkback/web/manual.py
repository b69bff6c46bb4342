"""The manual in docs/, as pages of the site."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from talkback.character.resources import BASIC_SOURCE
from talkback.web.pages import reading_page

DOCS = BASIC_SOURCE.parent / "docs"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def pages() -> dict[str, bytes]:
    """Every page and picture, by its path in the site."""
    site = {f"manual/pictures/{path.name}": path.read_bytes() for path in sorted(DOCS.glob("pictures/*.png"))}
    for path in sorted(DOCS.glob("*.md")):
        text = path.read_text(encoding="utf-8")
        title = text.partition("\n")[0].lstrip("# ")
        site[f"manual/{path.stem}.html"] = reading_page(title, as_html(text), root="../")
    return site


def as_html(markdown: str) -> str:
    tokens = _MARKDOWN.parse(markdown)
    for before, token in zip(tokens, tokens[1:], strict=False):
        if before.type == "heading_open":
            before.attrSet("id", re.sub(r"[^\w-]", "", token.content.lower().replace(" ", "-")))
        for child in token.children or ():
            if child.type == "link_open":
                _relink(child)
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _relink(link: Token) -> None:
    """A link to another page follows it to its new name. The rest of the checkout is not on the site."""
    target = str(link.attrs.pop("href"))
    if not target.startswith("../"):
        link.attrSet("href", re.sub(r"^([\w-]+)\.md", r"\1.html", target))
