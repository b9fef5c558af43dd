import os

import pytest

import ihroteka


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IHROTEKA_HOME", os.fspath(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    ihroteka.set_language("en")
