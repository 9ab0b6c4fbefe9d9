import fetch_writer
import pytest


@pytest.fixture(autouse=True)
def target(tmp_path, monkeypatch):
    monkeypatch.setattr(fetch_writer, "WRITER", tmp_path / "writer")
    monkeypatch.setenv("CDED_BASE_MODEL", str(tmp_path))
    monkeypatch.delenv("CDED_LIGHT", raising=False)


def test_a_model_that_cannot_be_had_is_reported_and_stops_nothing(capsys):
    assert not fetch_writer.ensure_writer()
    assert "has no tokenizer.json" in capsys.readouterr().err


def test_a_light_install_does_not_look_for_it(capsys, monkeypatch):
    monkeypatch.setenv("CDED_LIGHT", "1")
    assert not fetch_writer.ensure_writer()
    assert capsys.readouterr().err == ""
