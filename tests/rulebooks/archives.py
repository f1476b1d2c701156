"""Writes small DOCX, XLSX and EPUB files."""

import io
import zipfile

import openpyxl

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _links(targets):
    links = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{name}"/>' for kind, name in targets.items())
    return f"<Relationships>{''.join(links)}</Relationships>"


def word_file(body, namespace=TRANSITIONAL, **parts):
    """`parts` are styles, numbering, footnotes or comments."""
    contents = {"document": f"<body>{body}</body>", **parts}
    return zipped(
        {
            "_rels/.rels": _links({"officeDocument": "word/document.xml"}),
            "word/_rels/document.xml.rels": _links({kind: f"{kind}.xml" for kind in parts}),
            **{
                f"word/{kind}.xml": f'<{kind} xmlns="{namespace}" xmlns:w="{namespace}">{xml}</{kind}>'
                for kind, xml in contents.items()
            },
        }
    )


def workbook(rows, edit=lambda sheet: None):
    book = openpyxl.Workbook()
    book.active.title = "Gear"
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def epub(chapters, spine=None, others=None):
    """`chapters` are bodies by name; `others` are further parts by path."""
    items = "".join(
        f'<item id="{name}" href="text/{name}%20a.xhtml" media-type="application/xhtml+xml"/>'
        for name in chapters
    )
    items += '<item id="css" href="a.css" media-type="text/css"/>'
    items += '<item id="nav" href="nav.xhtml" properties="nav"/>'
    order = "".join(f'<itemref idref="{name}"/>' for name in spine or chapters)
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfiles><rootfile full-path="OPS/a.opf"/>'
            "</rootfiles></container>",
            "OPS/a.opf": f"<package><manifest>{items}</manifest><spine>{order}</spine></package>",
            **{
                f"OPS/text/{name} a.xhtml": f"<html><head><title/></head><body>{body}</body></html>"
                for name, body in chapters.items()
                if body is not None
            },
            **(others or {}),
        }
    )
