"""Adventure files as people write them, and the menu that offers the shipped ones."""

import pytest
from typer.testing import CliRunner

from gm_assistant.cli.app import app
from gm_assistant.content.adventures.loading import load_adventure, shipped_adventures
from gm_assistant.errors import GmError
from gm_assistant.saves.files import game_names
from gm_assistant.table import Table
from tests.solo.tales import MILL

TEXT = MILL.read_text(encoding="utf-8")


def loaded(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.encode())
    return load_adventure(path, "percentile")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("    people: girl", "    peeple: girl", ["scenes[1].peeple", "no such field"]),
        ("exits: [{to: mill}]", "exits: [{to: barn}]", ["exits", "barn"]),
        ("exits: [{to: mill}]", "exits: []", ["nothing can lead", "mill"]),
        ("when: key, barred", "when: kee, barred", ["when", "kee"]),
        ("when: key, barred", "when: key and rats, barred", ["when", "not a condition"]),
        ("feat: persuade", "feat: juggle", ["feat", "persuade"]),
        ("size: 4", "size: many", ["size"]),
        ("{id: key, name", "{id: rats, name", ["rats"]),
        ("pressure: dusk", "pressure: key", ["pressure", "key"]),
        ("fighters: [{id: miller}]", "fighters: [{id: miller, gear: [bazooka]}]", ["bazooka"]),
        (", ending: true", "", ["no scene is an ending"]),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(tmp_path, old, new, told):
    assert old in TEXT
    with pytest.raises(GmError) as caught:
        loaded(tmp_path, TEXT.replace(old, new))
    explained = caught.value.explain("en")
    assert all(word in explained for word in ("mine.yaml", *told)), explained


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("feat: persuade", "Feat: Persuade").replace("{to: mill}", "{To: MILL}"),
        TEXT.replace("ending: true", "ending: yes").replace(
            "    people: girl", "    people: girl\n    ending: no"
        ),
    ],
    ids=["bom", "crlf", "letter case", "yes and no"],
)
def test_ordinary_spellings_read_the_same(tmp_path, text):
    assert loaded(tmp_path, text).model_dump() == loaded(tmp_path, TEXT).model_dump()


def test_no_is_a_word(tmp_path):
    adventure = loaded(
        tmp_path,
        TEXT.replace("en: Too late.", "en: no").replace(
            "- id: plead", "- words: [no, on]\n        id: plead"
        ),
    )
    assert adventure.parts["night"].text[0].text.en == "no"
    assert adventure.parts["plead"].words == ["no", "on"]


def test_a_newcomer_is_playing_within_three_choices(own_home, monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")
    result = CliRunner().invoke(app, ["play"], input="1\n1\n1\n", catch_exceptions=False)
    assert all(load_adventure(name).title.en in result.output for name in shipped_adventures())
    (name,) = game_names(own_home)
    assert Table(name).snapshot().head > 1
    head = Table(name).snapshot().head
    CliRunner().invoke(app, ["play"], input="I wait\n", catch_exceptions=False)
    assert Table(name).snapshot().head == head + 1
    assert game_names(own_home) == [name]
