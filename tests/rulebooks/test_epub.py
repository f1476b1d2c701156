import pytest

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers import read_document
from tests.rulebooks.archives import epub
from tests.rulebooks.samples import outline, shown

CHAPTERS = {
    "a": "<h1>Oars</h1><p>An oar costs <span class='old'>2</span>7.</p>",
    "b": "<h1>Sails</h1><p>Linen.</p>",
}


def test_chapters_come_in_the_order_of_the_spine_with_their_styles():
    book = epub(CHAPTERS, ["b", "a"], {"OPS/a.css": ".old { text-decoration: line-through }"})
    assert shown(book, ".epub") == ["Sails", "Linen.", "Oars", "An oar costs 7."]


def test_a_chapter_with_no_heading_takes_its_name_in_the_contents():
    contents = '<html><nav><ol><li><a href="text/c%20a.xhtml#top">Nets</a></li></ol></nav></html>'
    book = epub({**CHAPTERS, "c": "<p>A net holds.</p>"}, others={"OPS/nav.xhtml": contents})
    assert outline(book, ".epub")[-1] == ("Nets", "A net holds.")


def test_a_missing_chapter_is_reported():
    remarks = read_document(epub({**CHAPTERS, "c": None}), ".epub").remarks
    assert remarks == {"books.chapters_unread": ["ops/text/c a.xhtml"]}


def test_drm_is_named_and_a_scrambled_font_is_no_drm():
    def locked(part):
        lock = f'<encryption><CipherReference URI="{part}"/></encryption>'
        return epub(CHAPTERS, others={"META-INF/encryption.xml": lock})

    assert shown(locked("OPS/a.otf"), ".epub")[0] == "Oars"
    with pytest.raises(GmError, match="DRM"):
        shown(locked("OPS/text/a%20a.xhtml"), ".epub")
