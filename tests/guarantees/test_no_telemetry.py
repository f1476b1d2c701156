"""Our libraries report to nobody, whatever their own settings say. LangSmith is in models/test_chat.py."""

import pytest

from gm_assistant.errors import GmError
from gm_assistant.models import hub
from gm_assistant.progress import SILENT
from gm_assistant.rulebooks.chroma import embedded_client


def test_chroma_neither_counts_nor_traces(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("CHROMA_OTEL_SERVICE_NAME=spy\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ANONYMIZED_TELEMETRY", "true")
    monkeypatch.setenv("CHROMA_OTEL_GRANULARITY", "all")
    settings = embedded_client(tmp_path / "index").get_settings()
    assert (settings.anonymized_telemetry, settings.chroma_otel_granularity) == (False, "none")
    assert settings.chroma_otel_service_name != "spy"


def test_the_hub_is_asked_with_its_telemetry_off(monkeypatch):
    from huggingface_hub import constants

    def asked(*_, **__):
        silenced.append(constants.HF_HUB_DISABLE_TELEMETRY)
        raise ConnectionError

    silenced = []
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", False)
    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", asked)
    with pytest.raises(GmError):
        hub.download("nobody/nothing", SILENT)
    assert silenced == [True]
