from difflib import unified_diff

import pytest

from tests.transcripts.replay import SETTINGS, TRANSCRIPTS, replayed


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_same_lines_get_the_same_replies(path, own_home, monkeypatch):
    for name, value in SETTINGS.items():
        monkeypatch.setenv(name, value)
    recorded = path.read_text(encoding="utf-8")
    today = replayed(recorded, own_home)
    changes = unified_diff(recorded.splitlines(), today.splitlines(), "recorded", "today", n=6, lineterm="")
    advice = "If this is meant, run `python -m tests.transcripts` and read the diff."
    if today != recorded:
        pytest.fail("\n".join([*changes, advice]), pytrace=False)
