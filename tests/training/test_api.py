"""`spacy_distsup.train`, the Python form of `distsup train`."""

import io
import logging
import sys
from inspect import signature

import pytest

from spacy_distsup import DistsupError, train
from spacy_distsup.api import TrainingOptions
from spacy_distsup.cli.train import train as train_command


def test_function_has_every_option_of_command():
    function, command = (set(signature(function).parameters) for function in (train, train_command))
    function |= TrainingOptions.__optional_keys__
    assert function ^ command == {"save_facts", "no_facts", "options"}


def test_unknown_option_is_rejected(club_dump, tmp_path):
    with pytest.raises(TypeError, match="language"):
        train(club_dump, tmp_path / "model", language="en")


def test_function_and_command_write_identical_models(run, read_files, club_dump, capsys):
    nlp = train(str(club_dump), "function", rename={"home": "seat"}, not_relation="founded", seed=3)
    assert capsys.readouterr() == ("", "")
    doc = nlp("Rowena is a rowing club. It is based in Oslo. It was founded in 1901.")
    assert [(rel.label, rel.tail_id) for rel in doc._.relations] == [("seat", "Oslo")]
    options = "--rename home=seat --not-relation founded --seed 3"
    run(f"distsup train '{club_dump}' {options} -o command")
    assert read_files("function") == read_files("command")


def test_terminal_shows_a_progress_bar_for_each_pass(club_dump, tmp_path, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    train(club_dump, tmp_path / "model")
    for description in ["Collecting names", "Linking", "Extracting features", "EM round 3 of 3"]:
        assert f"{description}:" in terminal.getvalue()


def test_progress_is_logged(club_dump, tmp_path, caplog):
    caplog.set_level(logging.INFO, "spacy_distsup")
    train(club_dump, tmp_path / "model")
    assert "positive bags" in caplog.text and "EM round 1" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seed": -1}, "seed must be from 0"),
        ({"workers": 0}, "workers must be at least 1"),
        ({"encoding": "hex"}, "Unknown encoding 'hex'"),
        ({"kb": "missing.csv"}, "no KB file missing.csv"),
    ],
)
def test_invalid_argument_raises_and_writes_nothing(club_dump, tmp_path, options, message):
    with pytest.raises(DistsupError, match=message):
        train(club_dump, tmp_path / "model", **options)
    assert list(tmp_path.iterdir()) == []


def test_unrelated_directory_is_not_replaced(club_dump, tmp_path):
    (tmp_path / "notes.txt").write_text("User notes")
    with pytest.raises(DistsupError, match="will not be replaced"):
        train(club_dump, tmp_path)
