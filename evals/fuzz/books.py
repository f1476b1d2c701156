"""Books in each format, written at random and then damaged."""

import io
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

import docx

from evals.fuzz.texts import NUMBERS, garbled
from tests.rulebooks import archives, pdfs

# Long enough for work that grows with the square of the length to show.
_LONGEST = 200_000
_PROSE = (
    *(
        "Storms",
        "ARMES",
        "1.2 Reefs",
        "Sleep: lasts 1d4 hours.",
        "Costs:",
        "12",
        "3 kg",
        "-",
        "• a rope",
        "é",
    ),
    *(
        "A storm lasts two days and tears",
        "the sails of any ship at sea.",
        "Une épée fait 1d8 de dé-",
        "gâts.",
    ),
)
_TEXT = (
    "\n",
    "\n",
    "\n\n",
    " ",
    "\t",
    " | ",
    "|",
    "\n|",
    "|\n",
    "\n---\n",
    "\n===\n",
    "\n# ",
    "\n- ",
    "\n1. ",
)
_MARKDOWN = (
    *_TEXT,
    *(
        "---\ntitle: ",
        "\n|---|---|\n",
        "[[",
        "]]",
        "![[",
        "%%",
        "==",
        "**",
        "_",
        "`",
        "\n```\n",
        "\n> [!note]",
    ),
    *("~~", "[^1]", "\n[^1]: ", "^[", "\n=== ", " ===\n", "//", "\n^", "((", "²", "⁄", "*"),
    *("\n> ", "[", "](", ")", "{:", "{#", " ^", "\n:::", "<br>", "<!--", "-->", "<", "&#", '- style="', "\\"),
)
_HTML = (
    *(
        f"<{end}{tag}>"
        for tag in ("table", "tr", "td", "th", "p", "h2", "ol", "li", "b", "del", "sup", "style")
        for end in ("", "", "/")
    ),
    *(
        "<pre>",
        "<br>",
        "<script>",
        "</script>",
        '<td colspan="50" rowspan="50">',
        '<ol start="9">',
        "<a href=",
    ),
    *("<!--", "-->", "<![", "<!", "<?", "<", ">", '"', "&#", "&#x1b;", "&#xd800;", "&amp", "\n"),
    *("<p hidden>", ".a{display:none}", "{", "/*", '<i class="a">'),
)
_WORD = (
    *(
        "<w:p/>",
        "<w:tbl/>",
        "<w:tr/>",
        "<w:tc/>",
        "<w:tr><w:tc/></w:tr>",
        "<w:r><w:br/></w:r>",
        "<!-- -->",
        "<?x?>",
    ),
    *("<w:sdt/>", "<w:rPr><w:strike/></w:rPr>", '<w:trPr><w:gridBefore w:val="9"/></w:trPr>'),
    *('<w:tcPr><w:gridSpan w:val="50"/><w:vMerge/></w:tcPr>', '<w:pPr><w:outlineLvl w:val="1"/></w:pPr>'),
)
_SHEET = (
    *(f'<mergeCell ref="{cells}"/>' for cells in ("A1:C1", "A2:B9", "A1:XFD1048576", "C3:A1")),
    *('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', "<row/>", "<c><v>nan</v></c>"),
    *('<col min="1" max="2" hidden="1"/>', '<row hidden="1"><c t="b"><v>1</v></c></row>'),
)
_CELLS = (",", ",", ";", ";", "\t", "\n", "\n", "\n\n", ",,", '"', '="', "d6", "1-2", "2-Jan", "sep=;\n")
_DRAWING = ("0 0 0 0 0 0 cm", "1e9 0 0 1e9 0 0 cm", "0 1 -1 0 500 0 cm", ".001 0 0 .001 0 0 cm", pdfs.PICTURE)


def _soup(marks: Sequence[str], random: Random) -> str:
    text = "".join(random.choice(random.choice((marks, _PROSE))) for _ in range(random.choice((3, 30, 300))))
    while random.random() < 0.6:
        text = garbled(text, random, marks, _LONGEST)
    return text


def _text_file(marks: Sequence[str]) -> Callable[[Random], bytes]:
    encodings = ("utf-8", "utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252")
    return lambda random: _soup(marks, random).encode(random.choice(encodings), "replace")


@cache
def _word_parts() -> dict[str, bytes]:
    document, file = docx.Document(), io.BytesIO()
    document.add_heading("Ships", 1)
    document.add_paragraph("PROSE", style="List Bullet")
    for cell in document.add_table(3, 2).columns[0].cells:
        cell.text = "PROSE"
    document.add_paragraph().add_run("PROSE").bold = True
    document.save(file)
    return archives.unzipped(file.getvalue())


def _altered(parts: dict[str, bytes], main: str, marks: Sequence[str], random: Random) -> bytes:
    name = main if random.random() < 0.8 else random.choice(list(parts))
    tags = parts[name].decode(errors="replace").replace("><", ">\n<").split("\n")
    for _ in range(random.randrange(6)):
        tags.insert(
            random.randint(2, max(2, len(tags) - 2)), random.choice(marks) * random.choice((1, 1, 3000))
        )
    text = "".join(tag.replace("PROSE", random.choice(_PROSE + NUMBERS)) for tag in tags)
    text = garbled(text, random, longest=_LONGEST) if random.random() < 0.3 else text
    return archives.zipped(parts | {name: text.encode(errors="replace")})


def _word(random: Random) -> bytes:
    return _altered(_word_parts(), "word/document.xml", _WORD, random)


def _workbook(random: Random) -> bytes:
    values = (*_PROSE, None, None, None, 3, 0.25, 1e300, "d6", "2-Jan", "=1+1")
    rows = [random.choices(values, k=random.randrange(7)) for _ in range(random.choice((1, 5, 40)))]
    parts = archives.unzipped(archives.workbook(rows))
    # It holds the time of day.
    del parts["docProps/core.xml"]
    return _altered(parts, "xl/worksheets/sheet1.xml", _SHEET, random)


def _epub(random: Random) -> bytes:
    chapters = {name: _soup(_HTML, random).encode(errors="replace").decode() for name in "ab"}
    marks = ('<itemref idref="a"/>', '<itemref idref="css"/>', '<item id="b" href="../.."/>')
    return _altered(archives.unzipped(archives.epub(chapters)), "OPS/a.opf", marks, random)


def _pdf_page(random: Random) -> list[str]:
    xs, ys = (sorted(random.sample(range(20, 820, 12), random.randint(2, 6))) for _ in range(2))
    page = pdfs.grid(xs, ys) if random.random() < 0.4 else []
    for _ in range(random.choice((0, 1, 5, 40, 200))):
        words = garbled(random.choice(_PROSE), random, longest=300) if random.random() < 0.2 else None
        words = (words or random.choice(_PROSE)).encode("cp1252", "ignore").decode("cp1252")
        x, y = random.choice(xs) + 2, random.choice(ys) + 12 * random.randrange(4)
        size = random.choice((10,) * 12 + (14, 30, 0, -10, 0.01, 9999))
        page.append(pdfs.text(x, y, words, size, bold=random.random() < 0.2))
    if random.random() < 0.2:
        page.insert(random.randint(0, len(page)), random.choice(_DRAWING))
    return page


def _pdf(random: Random) -> bytes:
    return pdfs.pdf(*(_pdf_page(random) for _ in range(random.randrange(4))))


WRITERS = {
    ".txt": _text_file(_TEXT),
    ".md": _text_file(_MARKDOWN),
    ".html": _text_file(_HTML),
    ".docx": _word,
    ".xlsx": _workbook,
    ".epub": _epub,
    ".csv": _text_file(_CELLS),
    ".pdf": _pdf,
}


def damaged(data: bytes, random: Random) -> bytes:
    changed = bytearray(data)
    for _ in range(random.choice((1, 3, 20))):
        at = random.randint(0, len(changed))
        changed[at : at + random.choice((1, 1, 1, 50))] = random.randbytes(1)
    return bytes(changed)
