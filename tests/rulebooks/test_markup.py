"""HTML and Markdown give the figures that their reader sees, and no others."""

import pytest

from gm_assistant.rulebooks.readers import read_document
from gm_assistant.rulebooks.readers.blocks import Heading, TableBlock, tidy
from gm_assistant.text.folding import fold
from tests.rulebooks.samples import shown


@pytest.mark.parametrize("suffix", [".html", ".md"])
@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("<del>2</del><ins>7</ins> silver", "7 silver"),
        ("<s>2</s><strike>3</strike>7 écus", "7 écus"),
        ('<span style="TEXT-DECORATION: underline line-through"><span>2</span>3</span>7', "7"),
        ('<span style="display:none !important">2</span><i hidden>3</i>7', "7"),
        ("<style>.a,span.b{text-decoration:line-through}</style><span class='x b'>2</span>7", "7"),
        ("<style>@media print{.a{display:none}}</style><span class=a>2</span>", "2"),
        ("<style>.tab{display:none} .tab.on{display:block}</style><span class=tab>2</span>", "2"),
        ("3<sup>1</sup> silver", "3⁽¹⁾ silver"),
        ("3<sup><a href='#n'>[<span>12</span>]</a></sup> silver", "3⁽¹²⁾ silver"),
        ("3<span style='vertical-align:super'>a</span> silver", "3 (a) silver"),
        ("5² silver, a sword³", "5⁽²⁾ silver, a sword⁽³⁾"),
        ("1<sup>st</sup>, 2<sup>e</sup>, 1<sup>ère</sup>, 9 m<sup>2</sup>, 4m³", "1st, 2e, 1ère, 9 m², 4m³"),
        ("1½, 1<sup>1</sup>/<sub>2</sub>, <sup>3</sup>&frasl;<sub>4</sub>", "1½, 1 1/2, 3/4"),
        ("10<sub>2</sub>", "10₍₂₎"),
        ("Roll 2<img alt='d6' src='a.png'>3 times", "Roll 2 d6 3 times"),
        ("<p>Deals <button>1d8</button></p>", "Deals 1d8"),
    ],
)
def test_a_line_reads_as_it_is_shown(written, text, suffix):
    assert shown(written, suffix) == [text]
    assert tidy(text) == text


def test_no_figure_is_made_by_folding():
    assert fold(tidy("5² or 1½")) == "5(2) or 1 1/2"


def test_what_is_struck_is_reported():
    assert read_document(b"~~10~~ 15", ".md").remarks == {"books.struck": ["10"]}


@pytest.mark.parametrize(
    ("page", "blocks"),
    [
        ("<ul><li hidden>Oar<li>Sail</ul><p hidden>Mast<p>Hull", ["- Sail", "Hull"]),
        ("<div hidden><div>2</div><table><tr><td>3<td>4</table></div>7", ["7"]),
        (
            "<p>3<a href='#n'><sup>1</sup></a> or 4<sup><a href='#m'>2</a></sup>.<h2>Sails</h2><p>Linen."
            "<ol><li id=n>At sea.<li id=m><p>In port.</ol><p>Hemp.",
            ["3⁽¹⁾ or 4⁽²⁾.", "⁽¹⁾ At sea.", "⁽²⁾ In port.", "Sails", "Linen.", "Hemp."],
        ),
        ("<body hidden><p>7", ["7"]),
        ("<p><del>2</p><p>7", ["7"]),
        ("<ol><li>Calm<li value=5>Gale<li>Storm</ol>", ["1. Calm", "5. Gale", "6. Storm"]),
        (
            "<article>Row.<footer>Not at night.</footer></article><footer>Site</footer>",
            ["Row.", "Not at night."],
        ),
        (
            "<table><tr><td>Oar<td style='text-decoration:line-through'>2<td hidden>9<td>7</table>",
            [[["Oar", "", "7"]]],
        ),
        (
            "<table><tr><td>Oar<td rowspan=2>3<tr><td>Pole<tr><td colspan=2 rowspan=2>-<td>4<tr><td>5",
            [[["Oar", "3"], ["Pole", "3"], ["-", "", "4"], ["-", "", "5"]]],
        ),
    ],
)
def test_html_blocks(page, blocks):
    assert shown(page, ".html") == blocks


@pytest.mark.parametrize(
    ("page", "blocks"),
    [
        ("Au 2^e^ tour, 5^1^.", ["Au 2e tour, 5⁽¹⁾."]),
        ("~~10~~ 15 gold", ["15 gold"]),
        ("2d6*10 gold and 1d4*5 gems, *at most*", ["2d6*10 gold and 1d4*5 gems, at most"]),
        ("Vous gagnez\n+ 1 au jet, peut-\nêtre.", ["Vous gagnez + 1 au jet, peut-être."]),
        ("1. Calm.\n4. Gale.\n6. Storm.", ["1. Calm.", "4. Gale.", "6. Storm."]),
        ("1. Calm.\n1. Gale.", ["1. Calm.", "2. Gale."]),
        ("[Fire]: 2d6\n\n[See][a].\n\n[a]: https://example.org", ["[Fire]: 2d6", "See."]),
        ("|Oar|Cost|\n|-|-|\n|Ash|3|rare|", [[["Oar", "Cost", ""], ["Ash", "3", "rare"]]]),
        ("Costs 3^[or 4 at sea].", ["Costs 3 (or 4 at sea)."]),
        (
            "Costs 3[^sea].\n\n# Sails\nLinen.\n\n[^sea]: Doubled\n    at sea.",
            ["Costs 3⁽¹⁾.", "⁽¹⁾ Doubled at sea.", "Sails", "Linen."],
        ),
    ],
)
def test_markdown_blocks(page, blocks):
    assert shown(page, ".md") == blocks


@pytest.mark.parametrize("suffix", [".md", ".txt"])
def test_a_wiki_export_has_its_headings_lines_and_tables(suffix):
    page = (
        "====== Marais ======\nVoir http://a.example et http://b.example.\n----\n===== Anguille =====\n"
        "//Horde//\\\\\nMorsure (d6), 3 PV\\\\\n----\n^ Jet ^ Effet ^\n| 1 | Fuit |\n"
    )
    first, text, second, *rest, table = read_document(page.encode(), suffix).blocks
    assert (first, second) == (Heading(1, "Marais"), Heading(2, "Anguille"))
    assert text.text == "Voir http://a.example et http://b.example."
    assert [block.text for block in rest] == ["Horde", "Morsure (d6), 3 PV"]
    assert table == TableBlock([["Jet", "Effet"], ["1", "Fuit"]], True)
