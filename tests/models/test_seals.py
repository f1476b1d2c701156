import shutil

import numpy as np
import pytest

from gm_assistant.learning.storage import read_arrays, write_arrays
from gm_assistant.models import conversion, encoder
from gm_assistant.models.encoder import is_intact
from gm_assistant.progress import SILENT


@pytest.mark.parametrize("file", ["model.bin", "seal.json"])
@pytest.mark.parametrize("damage", [b"", b"wei\0\0ts", None])
def test_a_damaged_model_is_converted_again_and_a_copied_one_is_not(tmp_path, monkeypatch, file, damage):
    monkeypatch.setattr(conversion, "convert", lambda _, to: (to / "model.bin").write_bytes(b"weights"))
    encoder._convert_once("model", tmp_path, tmp_path / "first", SILENT)
    folder = shutil.copytree(tmp_path / "first", tmp_path / "copy", copy_function=shutil.copyfile)
    assert is_intact(folder)
    (folder / file).unlink() if damage is None else (folder / file).write_bytes(damage)
    assert not is_intact(folder)
    encoder._convert_once("model", tmp_path, folder, SILENT)
    assert is_intact(folder)


def test_a_trained_interpreter_with_any_byte_changed_is_never_misread(tmp_path):
    path = tmp_path / "trained.npz"
    write_arrays(path, {"weights": np.arange(4)})
    whole = path.read_bytes()
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        assert {name: rows.tolist() for name, rows in read_arrays(path).items()} in (
            {},
            {"weights": [0, 1, 2, 3]},
        )
