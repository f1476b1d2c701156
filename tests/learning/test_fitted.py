"""What ships in knowledge/common/fitted follows from today's code and training data."""

from dataclasses import replace

import pytest

from evals.fit import FITTINGS
from evals.fit.fitting import why_stale
from evals.fit.ranker import Case, fit_ranker
from gm_assistant.learning.ranker import Ranker
from gm_assistant.learning.storage import FITTED
from gm_assistant.rulebooks import house_rules


@pytest.mark.parametrize("name", FITTINGS)
def test_nothing_shipped_is_stale(name):
    why = why_stale(name, FITTINGS[name])
    assert not why, why


def test_every_shipped_file_has_its_fit():
    assert {path for fitting in FITTINGS.values() for path in fitting.files} == set(FITTED.iterdir())


def test_a_changed_feature_is_caught(monkeypatch):
    monkeypatch.setattr(house_rules, "_SHARPNESS", 2)
    why = why_stale("bearing", FITTINGS["bearing"])
    assert "its evidence has changed" in why
    assert why.endswith("Run: python -m evals.fit bearing")


def test_changed_data_and_edited_weights_are_caught_but_float_noise_is_not():
    fitting = FITTINGS["bearing"]
    noisy = [{name: value * 1.00001 for name, value in found.items()} for found in fitting.probe()]
    fitting = replace(fitting, probe=lambda: noisy)
    assert why_stale("bearing", fitting) is None
    assert "training data" in why_stale("bearing", replace(fitting, data=lambda: ["one more line"]))
    assert "files" in why_stale("bearing", replace(fitting, files=FITTINGS["fight"].files))


def test_hidden_units_learn_what_plain_weights_cannot():
    """The line says which option is right, but adds the same evidence to both."""
    cases = [Case([{"ask": 1, "?": asks}, {"?": asks}], [bool(asks), not asks]) for asks in (0, 1)] * 20
    plain, layered = (Ranker(**fit_ranker(cases, lambda name: 0.1, units)) for units in (0, 8))
    for case in cases[:2]:
        assert plain.chances(case.options) == pytest.approx([0.5, 0.5], abs=0.01)
        assert layered.chances(case.options)[case.right.index(True)] > 0.9
