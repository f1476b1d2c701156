import pytest

from gm_assistant.errors import GmError
from tests.rulebooks.archives import STRICT, TRANSITIONAL, word_file, zipped
from tests.rulebooks.samples import shown


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def cell(text):
    return f"<tc><p>{run(text)}</p></tc>"


def control(content):
    return f"<sdt><sdtPr/><sdtContent>{content}</sdtContent></sdt>"


RAISED = '<vertAlign w:val="superscript"/>'
STYLES = '<style w:styleId="Old"><rPr><strike/></rPr></style>'
STYLES += '<style w:styleId="Older"><basedOn w:val="Old"/></style>'


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        *((run("2", look) + run("7"), "7") for look in ("<strike/>", "<dstrike/>", "<vanish/>")),
        (run("2", '<rStyle w:val="Older"/>') + run("7", '<rStyle w:val="Old"/><strike w:val="0"/>'), "7"),
        (f"<del><r><delText>2</delText></r></del><ins>{run('7')}</ins>", "7"),
        (f"<moveFrom>{run('2')}</moveFrom><moveTo>{run('7')}</moveTo>", "7"),
        (run("7") + '<r><commentReference w:id="1"/></r><r><instrText>PAGEREF 2</instrText></r>', "7"),
        (run("3") + run("1", RAISED) + run("2", RAISED) + run(" silver"), "3⁽¹²⁾ silver"),
        (run("1") + run("s", RAISED) + run("t", RAISED) + run(", 4 m") + run("2", RAISED), "1st, 4 m²"),
        (run("2") + '<r><sym w:font="Symbol" w:char="F0B4"/></r>' + run("10"), "2×10"),
        (f"<oMath>{run('1')}<f><num>{run('1')}</num><den>{run('2')}</den></f></oMath>", "1 1/2"),
        (f"<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{run('Click')}</sdtContent></sdt>{run('7')}", "7"),
    ],
)
def test_a_line_reads_as_it_is_shown(runs, text):
    comments = f'<comment w:id="1"><p>{run("Or 9?")}</p></comment>'
    assert shown(word_file(f"<p>{runs}</p>", styles=STYLES, comments=comments), ".docx") == [text]


@pytest.mark.parametrize("namespace", [TRANSITIONAL, STRICT])
def test_a_table_reads_as_it_is_shown(namespace):
    rows = [
        f"<tr>{cell('Name')}{cell('Damage')}{cell('Cost')}</tr>",
        f"<tr>{cell('Oar')}{control(cell('1d4'))}{cell('30')}</tr>",
        control(f"<tr>{cell('Hook')}<tc>{control('<p>' + run('1d6') + '</p>')}</tc>{cell('5')}</tr>"),
        f'<tr><trPr><gridBefore w:val="2"/></trPr>{cell("8")}</tr>',
        f"<tr><trPr><del/></trPr>{cell('Net')}{cell('0')}{cell('2')}</tr>",
    ]
    assert shown(word_file(f"<tbl>{''.join(rows)}</tbl>", namespace), ".docx") == [
        [["Name", "Damage", "Cost"], ["Oar", "1d4", "30"], ["Hook", "1d6", "5"], ["", "", "8"]]
    ]


def test_a_text_box_and_a_footnote_come_once_after_their_paragraph():
    box = f"<txbxContent><p>{run('5 at night.')}</p></txbxContent>"
    drawn = f"<r><AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent></r>"
    call = f'<r><rPr>{RAISED}</rPr><footnoteReference w:id="4"/></r>'
    body = f"<p>{run('It costs 3')}{drawn}{call}{run('.')}</p><p>{run('Row.')}</p>"
    notes = f'<footnote w:id="4"><p><r><footnoteRef/></r>{run("Or 4.")}</p></footnote>'
    found = shown(word_file(body, footnotes=notes), ".docx")
    assert found == ["It costs 3⁽¹⁾.", "⁽¹⁾ Or 4.", "5 at night.", "Row."]


def test_automatic_numbers_are_written_out():
    numbering = (
        '<abstractNum w:abstractNumId="0"><lvl w:ilvl="0"><start w:val="1"/><numFmt w:val="decimal"/></lvl>'
        '</abstractNum><num w:numId="1"><abstractNumId w:val="0"/></num>'
        '<num w:numId="2"><abstractNumId w:val="0"/>'
        '<lvlOverride w:ilvl="0"><startOverride w:val="1"/></lvlOverride></num>'
    )
    item = '<p><pPr><numPr><numId w:val="{}"/></numPr></pPr>{}</p>'.format
    rows = "".join(f"<tr><tc>{item(2, '')}</tc>{cell(fish)}</tr>" for fish in ("Eel", "Pike"))
    body = f"{item(1, run('Calm.'))}{item(1, run('Gale.'))}<tbl>{rows}</tbl>"
    found = shown(word_file(body, numbering=numbering), ".docx")
    assert found == ["1. Calm.", "2. Gale.", [["1", "Eel"], ["2", "Pike"]]]


@pytest.mark.parametrize("suffix", [".docx", ".xlsx", ".epub"])
def test_any_other_zip_is_refused(suffix):
    with pytest.raises(GmError, match=f"not a {suffix[1:].upper()}"):
        shown(zipped({"a.txt": "Row."}), suffix)
