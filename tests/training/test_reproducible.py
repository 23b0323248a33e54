"""Training is deterministic, and independent of the held-out facts."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import spacy

from spacy_distsup.ids import is_held_out
from spacy_distsup.kb.store import KnowledgeBase


@pytest.fixture
def list_differences(read_files):
    def list_differing_files(first_directory, second_directory):
        first, second = read_files(first_directory), read_files(second_directory)
        return sorted(name for name in first | second if first.get(name) != second.get(name))

    return list_differing_files


def test_source_and_its_read_output_give_identical_models(
    run, list_differences, club_dump, club_model
):
    run(f"distsup read '{club_dump}' -o articles.jsonl")
    run("distsup train articles.jsonl -o model")
    assert list_differences("model", club_model) == []


def test_model_depends_on_seed_and_not_on_hash_seed(run, list_differences, club_dump, club_model):
    run(f"distsup train '{club_dump}' --seed 1 -o other")
    assert "distsup_relations/contents.json" in list_differences("other", club_model)
    command = [sys.executable, "-m", "spacy_distsup", "train", club_dump, "-o", "model"]
    subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "4242"})
    assert list_differences("model", club_model) == []


def test_model_is_independent_of_worker_count(run, list_differences, clubs, monkeypatch):
    wiki = clubs()
    wiki.write_texts(Path("texts"))
    wiki.write_table(Path("facts.csv"))
    monkeypatch.setattr("spacy_distsup.corpus.shards.CHUNK_BYTES", 2000)  # several shards
    for worker_count in (1, 2):
        options = f"--workers {worker_count} -o model{worker_count}"
        run(f"distsup train texts --kb facts.csv --lang en {options}")
    assert list_differences("model1", "model2") == []


@pytest.mark.parametrize("source", ["wiki.xml", "texts --lang en"])
def test_held_out_facts_do_not_leak_into_model(run, list_differences, clubs, source):
    """Swapping the held-out clubs' facts among them changes no byte of the model."""
    wiki = clubs()
    wiki.write_dump("wiki.xml")
    wiki.write_texts(Path("texts"))
    test_facts = [fact for fact in wiki.facts if is_held_out(fact[0], 0.2)]
    training_facts = [fact for fact in wiki.facts if fact not in test_facts]
    swapped = [
        (a[0], *b[1:]) for a, b in zip(test_facts, test_facts[2:] + test_facts[:2], strict=True)
    ]
    for name, facts in (("true", test_facts), ("swapped", swapped)):
        wiki.write_table(Path("facts.csv"), training_facts + facts)
        run(f"distsup prepare {source} --kb facts.csv -o corpus")
        assert set(KnowledgeBase.open("corpus/test_kb")) == set(facts)
        run(f"spacy train corpus/config.cfg --paths.corpus corpus -o {name}")
    assert list_differences("true/model-best", "swapped/model-best") == ["meta.json"]
    true_nlp, swapped_nlp = (spacy.load(f"{name}/model-best") for name in ("true", "swapped"))
    assert set(true_nlp.get_pipe("distsup_subjects").kb) == set(training_facts)
    assert (
        true_nlp.meta["performance"]["rel_f"] > 0.7 > 0.3 > swapped_nlp.meta["performance"]["rel_f"]
    )
