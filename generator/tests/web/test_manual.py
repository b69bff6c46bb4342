"""The manual as pages of the site."""

import re
from posixpath import dirname, join, normpath

from talkback.web import manual


def test_every_link_and_picture_leads_to_something_on_the_site():
    site = manual.pages()
    assert {"manual/guide.html", "manual/teachers.html"} <= set(site)
    for path in (path for path in site if path.endswith(".html")):
        for target in re.findall(r'<(?:a href|img src)="([^":#]+)["#]', site[path].decode()):
            assert normpath(join(dirname(path), target)) in {*site, "index.html"}, path


def test_headings_can_be_linked_to_and_markup_stays_text():
    html = manual.as_html("## What is kept?\n\n<b>[one](web.md#play)</b> [two](../LICENSE.md)")
    assert '<h2 id="what-is-kept">' in html
    assert '&lt;b&gt;<a href="web.html#play">one</a>&lt;/b&gt; <a>two</a>' in html
