import errno
import json
import shutil
from pathlib import Path

import pytest
import spacy

from spacy_distsup.errors import DistsupError
from spacy_distsup.files import write_atomically

TEXT = "Kalomi is a rowing club. It is based in Oslo."


def get_facts(nlp):
    facts = [rel.to_json() for rel in nlp(TEXT)._.relations]
    assert [fact["tail"] for fact in facts] == ["Oslo"]
    return facts


@pytest.fixture
def model_directory(club_model, tmp_path):
    return shutil.copytree(club_model, tmp_path / "model")


def test_pipeline_round_trips_through_bytes(club_model):
    nlp = spacy.load(club_model)
    copy = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert get_facts(copy) == get_facts(nlp)
    pipe = copy.get_pipe("distsup_relations")
    for damaged in (b"", pipe.to_bytes()[:-9], b"\x01"):
        with pytest.raises(DistsupError, match="The data is missing or damaged"):
            pipe.from_bytes(damaged)


def test_saving_over_the_loaded_directory(model_directory):
    nlp = spacy.load(model_directory)
    before = get_facts(nlp)
    nlp.to_disk(model_directory)
    assert get_facts(nlp) == get_facts(spacy.load(model_directory)) == before


@pytest.mark.parametrize("component_name", ["linker", "subjects", "vectorizer", "relations"])
@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        lambda path: max(path.glob("*.npy")).unlink(),
        lambda path: min(path.glob("*.npy")).write_bytes(b"\x93NUMPY"),
        lambda path: (path / "contents.json").write_text('{"format_version": 1, "sta'),
        lambda path: (path / "contents.json").write_text("[]"),
        lambda path: (path / "contents.json").write_text('{"format_version":1,"state":{"a":1}}'),
    ],
)
def test_damaged_component_is_named(model_directory, component_name, damage):
    component = spacy.blank("xx").add_pipe(f"distsup_{component_name}")
    damage(model_directory / component.name)
    with pytest.raises(
        DistsupError, match=f"distsup_{component_name} is missing or damaged.*Copy it again"
    ):
        component.from_disk(model_directory / component.name)


def test_overwritten_bytes_in_an_array_are_detected(model_directory):
    path = max(
        (model_directory / "distsup_relations").glob("*.npy"), key=lambda p: p.stat().st_size
    )
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(b"\x01" * 512)
    with pytest.raises(
        DistsupError, match=f"distsup_relations is .*damaged.*{path.name} has the CRC"
    ):
        spacy.load(model_directory)


def test_feature_that_the_code_lacks_is_an_error(model_directory):
    index = model_directory / "distsup_relations" / "contents.json"
    index.write_text(index.read_text().replace('"left of tail":', '"renamed":'))
    with pytest.raises(DistsupError, match="uses the feature 'renamed'"):
        spacy.load(model_directory)(TEXT)


def test_newer_format_version_is_refused(model_directory):
    index = model_directory / "distsup_relations" / "contents.json"
    index.write_text(json.dumps(json.loads(index.read_text()) | {"format_version": 99}))
    with pytest.raises(DistsupError, match=r"format version 99.*Upgrade spacy-distsup"):
        spacy.load(model_directory)


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space")])
def test_directory_is_restored_if_its_replacement_fails(model_directory, monkeypatch, failure):
    def raise_failure(*_):
        raise failure

    before = sorted(model_directory.parent.rglob("*"))
    monkeypatch.setattr(Path, "replace", raise_failure)
    with pytest.raises(type(failure)), write_atomically(model_directory) as temporary_path:
        temporary_path.mkdir()
    assert sorted(model_directory.parent.rglob("*")) == before


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("subjects.strategy", {"@misc": "distsup.Max.v1"}, "'Max'.*trained with 'Antecedents'"),
        ("vectorizer.encoder.decay", 0.5, r"decay = 0\.5.*trained with 0\.7"),
        ("vectorizer.parts", "three", "parts = 'three'.*trained with 'four'"),
        ("relations.learner.rivals", False, "rivals = False.*trained with True"),
        ("relations.learner", {"@misc": "distsup.MultiR.v1"}, "'MultiR'.*train again"),
    ],
)
def test_a_setting_that_training_depends_on_cannot_change_later(club_model, setting, value, cause):
    with pytest.raises(DistsupError, match=cause):
        spacy.load(club_model, config={f"components.distsup_{setting}": value})
