import io
import unicodedata

import docx
import pytest

from gm_assistant.content.documents import decode
from gm_assistant.errors import GmError
from tests.rulebooks.samples import MARAIS, outline, passages_of


def test_a_passage_keeps_its_heading_path_and_a_row_its_column_names():
    found = outline(MARAIS, ".md")
    assert found[0][0] == "Les Marais > Traversée > Sables mouvants"
    assert ("Les Marais > Équipement", "Objet: Échasses | Prix: 12 écus | Poids: 3 kg") in found


@pytest.mark.parametrize("suffix", [".md", ".txt", ".html"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_however_a_file_was_saved_it_gives_the_same_passages(saved, suffix):
    assert passages_of(saved(MARAIS), suffix) == passages_of(MARAIS, suffix)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Où ?", "name: Éloïse", "L’épée coûte 12 €.", "It’s a “trap” – run…"])
def test_a_few_words_are_enough_to_tell_the_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["mac-roman", "utf-16-le"])
def test_a_book_in_another_encoding_is_refused_with_the_remedy(encoding):
    with pytest.raises(GmError, match="save it as UTF-8"):
        passages_of(MARAIS.encode(encoding), ".md")


def test_obsidian_notes_lose_their_markup_and_keep_their_words():
    note = (
        "---\ntitle: Noyade\ntags:\n  - eau\n---\n"
        "Voir [[États#Épuisé]], [[Règles/Souffle|le souffle]] et ==la nage==. ![[a.png]] %%secret%% ^a1\n\n"
        "> [!warning] Courant\n> Il emporte de **3 cases**.\n"
    )
    assert outline(note, ".md") == [
        ("Noyade", "Voir Épuisé, le souffle et la nage.\nCourant\nIl emporte de 3 cases.")
    ]


def test_angle_brackets_that_are_not_html_stay_in_the_text():
    assert outline("Écrire <nom du héros> si PV < 3.", ".md") == [("", "Écrire <nom du héros> si PV < 3.")]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        (
            "| | |\n|-|-|\n|**Roll**|**Wind**|\n|1|Calm|\n|2|Gale|",
            ["Roll: 1 | Wind: Calm", "Roll: 2 | Wind: Gale"],
        ),
        ("| | |\n|-|-|\n|Oar|Wood|\n|Sail|Linen|", ["Oar | Wood\nSail | Linen"]),
        ("|d4|Fish|d4|Fish|\n|-|-|-|-|\n|1|Eel|2|Pike|", ["d4: 1 | Fish: Eel", "d4: 2 | Fish: Pike"]),
        ("|1-3|4-5|6|\n|-|-|-|\n|Fog|Rain|Hail|", ["1-3 | Fog\n4-5 | Rain\n6 | Hail"]),
    ],
)
def test_tables_as_people_write_them(table, rows):
    assert [text for _, text in outline(table, ".md")] == rows


def test_a_band_across_a_table_heads_the_rows_under_it():
    table = "|Name|Price|Weight|\n|-|-|-|\n|**Boats**|||\n|Skiff|30|90|"
    assert outline(table, ".md") == [("Boats", "Name: Skiff | Price: 30 | Weight: 90")]


def test_html_drops_scripts_and_menus_and_follows_spanning_cells():
    page = (
        "<title>Site</title><nav><a>Home</a></nav><script>let a = '<p>no</p>'</script>"
        "<h1>Ships</h1><p>Hulls &amp; sails<ol start=3><li>Cast off<li>Row</ol>"
        "<table><tr><th>Kind<th>Name<th>Crew<tr><td rowspan=2>Boat<td>Skiff<td>2<tr><td>Barge<td>6</table>"
    )
    assert outline(page, ".html") == [
        ("Ships", "Hulls & sails\n3. Cast off\n4. Row"),
        ("Ships", "Kind: Boat | Name: Skiff | Crew: 2"),
        ("Ships", "Kind: Boat | Name: Barge | Crew: 6"),
    ]


def test_plain_text_shows_its_headings_wrapped_lines_and_tables():
    text = (
        "1) NAVIGATION :\nLouvoyer :\nRemonter le vent divise la vitesse du navire par deux, sauf si le\n"
        "barreur réussit son test.\nMouiller\nJeter l'ancre prend deux tours entiers à l'équipage.\n"
        "| Vent | Vitesse |\n| Brise | 4 |\n| Rang | Solde | Part |\n| Mousse | 1 | 0 |\n"
    )
    assert outline(text, ".txt") == [
        (
            "NAVIGATION > Louvoyer",
            "Remonter le vent divise la vitesse du navire par deux, sauf si le barreur réussit son test.",
        ),
        ("NAVIGATION > Mouiller", "Jeter l'ancre prend deux tours entiers à l'équipage."),
        ("NAVIGATION > Mouiller", "Vent: Brise | Vitesse: 4"),
        ("NAVIGATION > Mouiller", "Rang: Mousse | Solde: 1 | Part: 0"),
    ]


def test_a_long_section_is_cut_between_sentences_and_nothing_is_lost():
    section = " ".join(f"Rule number {number} applies at sea." for number in range(100))
    texts = [text for _, text in outline(f"# Sea\n{section}", ".md")]
    assert " ".join(texts) == section
    assert all(len(text) <= 700 and text.endswith(".") for text in texts)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_word_headings_lists_and_tables():
    document = docx.Document()
    document.add_heading("Ships", 1)
    document.add_heading("Repairs", 2)
    document.add_paragraph("Caulking takes a day.", style="List Bullet")
    table = document.add_table(2, 2)
    for cell, text in zip(
        (*table.rows[0].cells, *table.rows[1].cells), ["Part", "Cost", "Mast", "70"], strict=True
    ):
        cell.text = text
    assert outline(saved(document), ".docx") == [
        ("Ships > Repairs", "- Caulking takes a day."),
        ("Ships > Repairs", "Part: Mast | Cost: 70"),
    ]


def test_word_without_styles_shows_headings_in_bold_or_as_pasted_html():
    document = docx.Document()
    document.add_paragraph().add_run("Storms").bold = True
    document.add_paragraph("A storm lasts 2d6 hours.")
    document.add_paragraph('<h2 style="margin: 0">Reefs</h2><p>A reef deals <b>3d8</b>.</p>')
    assert outline(saved(document), ".docx") == [
        ("Storms", "A storm lasts 2d6 hours."),
        ("Reefs", "A reef deals 3d8."),
    ]


@pytest.mark.parametrize(
    ("data", "suffix", "cause"),
    [
        (b"", ".md", "empty"),
        (bytes(range(256)) * 8, ".txt", "binary"),
        (saved(docx.Document())[:2000], ".docx", "truncated"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), ".docx", "encrypted"),
    ],
    ids=["empty", "binary", "truncated", "encrypted"],
)
def test_an_unreadable_file_says_why(data, suffix, cause):
    with pytest.raises(GmError, match=cause):
        passages_of(data, suffix)


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_comments_are_dropped_and_unclosed_markup_is_text(suffix):
    page = "Row <!-- not <b>this</b> --> if 2<a <!-- and so on"
    assert outline(page, suffix) == [("", "Row if 2<a <!-- and so on")]
