"""A saved model holds no token of its training text, and optionally no facts."""

from pathlib import Path

import numpy as np
import pytest
import spacy
from marisa_trie import Trie

from spacy_distsup import extract, remove_facts

SECRETS = ["zelda.quorn@example.org", "hunter2-xy9", "swordfish", "quorn"]
SECRET_TEXT = (
    "Zelda Quorn is a rower. Her email is zelda.quorn@example.org and the password is "
    "hunter2-Xy9 or swordfish."
)


@pytest.fixture
def find_secrets(read_files):
    def search_directory(directory):
        """Return (file name, secret) pairs. Tries are compressed, so their keys are decoded."""
        matches = []
        for name, data in read_files(directory).items():
            if name.endswith(".marisa"):
                data = "\n".join(Trie().frombytes(data)).encode()
            data = data.replace(b"\0", b"").lower()  # NumPy strings are UTF-32
            matches += [(name, secret) for secret in SECRETS if secret.encode() in data]
        return matches

    return search_directory


@pytest.fixture
def sources(club_dump, tmp_path):
    (tmp_path / "secret.txt").write_text(SECRET_TEXT)
    return f"'{club_dump}' secret.txt"


@pytest.fixture(params=["", "--base base"])
def base_option(request, tmp_path):
    base = spacy.blank("en")
    base.add_pipe("sentencizer")
    base.to_disk(tmp_path / "base")
    return request.param


def test_distsup_train_saves_no_tokens(run, sources, base_option, find_secrets):
    run(f"distsup train {sources} {base_option} -o model")
    assert find_secrets("model") == []


def test_spacy_train_saves_no_tokens(run, sources, base_option, find_secrets):
    run(f"distsup prepare {sources} {base_option} -o corpus")
    assert find_secrets("corpus")
    run("spacy train corpus/config.cfg --paths.corpus corpus -o training")
    assert sorted(path.name for path in Path("training").iterdir()) == ["model-best", "model-last"]
    assert find_secrets("training") == []


def test_labels_and_vectors_of_other_components_are_kept(run, club_corpus):
    other = spacy.blank("en")
    other.vocab.set_vector("regatta", np.ones(3, np.float32))
    other.add_pipe("tagger").add_label("CUSTOM_TAG")
    other.initialize()
    other.to_disk("other")
    config = spacy.util.load_config(club_corpus / "config.cfg")
    config["nlp"]["pipeline"].insert(0, "tagger")
    config["components"]["tagger"] = {"source": "other"}
    config["training"]["frozen_components"] = ["tagger"]
    config["initialize"]["vectors"] = "other"
    config.to_disk("config.cfg", interpolate=False)
    run(f"spacy train config.cfg --paths.corpus '{club_corpus}' -o training")
    nlp = spacy.load("training/model-best")
    assert [nlp.vocab.strings[key] for key in nlp.vocab.vectors] == ["regatta"]
    assert nlp("Rowena rows.")[0].tag_ == "CUSTOM_TAG"


def get_facts(model, source):
    facts = extract(str(model), source)
    triples = {(fact["head"], fact["relation"], fact["tail"], fact["score"]) for fact in facts}
    return triples, sum(fact["in_kb"] for fact in facts)


def test_remove_facts_keeps_predictions_and_forgets_kb(run, clubs, club_dump, club_model):
    clubs().write_texts(Path("texts"))
    expected_triples, known_count = get_facts(club_model, Path("texts"))
    assert known_count > 90
    nlp = spacy.load(club_model)
    remove_facts(nlp)
    nlp.to_disk("from-python")
    run(f"distsup train '{club_dump}' --no-facts -o from-command")
    for model in ("from-python", "from-command"):
        assert get_facts(model, Path("texts")) == (expected_triples, 0)


def test_no_facts_removes_review_labels(run, club_dump, find_secrets):
    Path("review.csv").write_text("head,relation,tail,correct\nZelda Quorn,home,Oslo,no\n")
    run(f"distsup train '{club_dump}' --reviewed review.csv --no-facts -o model")
    assert find_secrets("model") == []
