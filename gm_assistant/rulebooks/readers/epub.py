"""EPUB 2 and 3: the chapters in the order of the spine."""

from xml.etree.ElementTree import Element

from gm_assistant.content.documents import decode
from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.archive import Archive, opened, part_name
from gm_assistant.rulebooks.readers.blocks import Block, Document, Heading, tidy, with_loose_headings
from gm_assistant.rulebooks.readers.html_looks import class_looks
from gm_assistant.rulebooks.readers.hypertext import html_blocks

_ENCRYPTION = "meta-inf/encryption.xml"


def _chapter_names(archive: Archive, items: dict[str, Element]) -> dict[str, str]:
    """What the table of contents calls each part that it leads to."""
    names: dict[str, str] = {}
    for name, item in items.items():
        if name not in archive:
            continue
        if item.get("media-type") == "application/x-dtbncx+xml":
            for point in archive.xml(name).iter("navPoint"):
                for content in point.findall("content"):
                    names.setdefault(part_name(name, content.get("src", "")), point.findtext("*/text", ""))
        elif "nav" in item.get("properties", "").split():
            contents = (nav for nav in archive.xml(name).iter("nav") if "toc" in nav.get("type", "toc"))
            for link in next(contents, Element("")).iter("a"):
                names.setdefault(part_name(name, link.get("href", "")), "".join(link.itertext()))
    return names


def read(data: bytes) -> Document:
    document = Document([])
    blocks: list[Block] = []
    with opened(data, "EPUB") as archive:
        root = part_name(
            "", archive.xml("meta-inf/container.xml").findall("*/rootfile")[0].attrib["full-path"]
        )
        package = archive.xml(root)
        parts = {
            item.attrib["id"]: (part_name(root, item.attrib["href"]), item) for item in package.iter("item")
        }
        spine = dict.fromkeys(parts[entry.attrib["idref"]][0] for entry in package.iter("itemref"))
        # Books with no DRM list their fonts there too.
        locks = archive.xml(_ENCRYPTION if _ENCRYPTION in archive else None).iter("CipherReference")
        if any(part_name("", lock.get("URI", "")) in spine for lock in locks):
            raise GmError("books.file_drm")
        items = dict(parts.values())
        sheets = (name for name, item in items.items() if item.get("media-type") == "text/css")
        classes = class_looks("".join(decode(archive.read(name)) for name in sheets if name in archive))
        names = _chapter_names(archive, items)
        declared = False
        for name in spine:
            if name not in archive or "html" not in items[name].get("media-type", "html"):
                document.remark("books.chapters_unread", name)
                continue
            chapter = html_blocks(decode(archive.read(name)), document, classes)
            declared |= any(isinstance(block, Heading) for block in chapter)
            # It must not stand under the last heading of the chapter before it.
            if chapter and not isinstance(chapter[0], Heading) and (title := tidy(names.get(name, ""))):
                blocks.append(Heading(1, title))
            blocks += chapter
    document.blocks = with_loose_headings(blocks, bare=not declared)
    return document
