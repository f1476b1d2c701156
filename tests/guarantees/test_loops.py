"""An adventure that leads in a circle is stopped, and the game is kept."""

import pytest

from gm_assistant.content.adventures.loading import adventure_from
from gm_assistant.content.documents import read_document
from gm_assistant.errors import GmError
from gm_assistant.table import Table
from tests.solo.tales import MILL


def test_a_fight_that_starts_itself_again():
    document = read_document(MILL)
    document["scenes"][0]["enter"] = {"fight": "brawl"}
    document["encounters"][0]["victory"] = {"fight": "brawl"}
    table = Table.create("game", adventure_from(document, MILL, "duel"), lang="en", seed=1)
    before = table.scene()
    with pytest.raises(GmError) as refusal:
        table.say("gm: kill miller")
    assert (refusal.value.key, Table("game").scene()) == ("story.endless", before)
