from html import unescape

from talkback.character.resources import DATA_NOTICE
from talkback.web.licences import licences_html


def test_the_page_has_the_terms_of_the_books_data():
    assert DATA_NOTICE.read_text() in unescape(licences_html([]))
