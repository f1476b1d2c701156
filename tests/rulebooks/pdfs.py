"""Writes small PDFs by hand, so that each test shows exactly where its text stands."""

_ENCRYPTION = f"<< /Filter /Standard /V 1 /R 2 /P -44 /O <{'ab' * 32}> /U <{'cd' * 32}> >>"
PICTURE = "q 400 0 0 600 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def text(x, y, words, size=10, bold=False, font="R"):
    """`y` counts down from the top of an A4 page."""
    return f"BT /{'B' if bold else font} {size} Tf {x} {842 - y} Td <{words.encode('cp1252').hex()}> Tj ET"


def column(x, y, lines):
    return [text(x, y + 12 * number, line) for number, line in enumerate(lines)]


def grid(xs, ys):
    across = [f"{xs[0]} {842 - y} m {xs[-1]} {842 - y} l S" for y in ys]
    return across + [f"{x} {842 - ys[0]} m {x} {842 - ys[-1]} l S" for x in xs]


def pdf(*pages, encrypted=False, entries=""):
    """`entries` go in the dictionary of each page."""
    font = "<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>"
    names = {"R": "Helvetica", "B": "Helvetica-Bold", "O": "SeaOrnaments"}
    fonts = f"<< /Font << {' '.join(f'/{key} {font.format(name)}' for key, name in names.items())} >> >>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for page in pages:
        content, at = "\n".join(page), len(objects) + 2
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] {entries} "
            f"/Resources {fonts} /Contents {at} 0 R >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    body, offsets = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size, lock = len(objects) + 1, f"/Encrypt {_ENCRYPTION} /ID [<00> <00>]" if encrypted else ""
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R {lock} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n0000000000 65535 f \n{offsets}{trailer}".encode()
