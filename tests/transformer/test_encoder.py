"""`--encoder`: training, resuming, the cascade, saving, and errors."""

import logging
import multiprocessing
import pickle
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import pytest
import safetensors.numpy
import spacy
import torch
from huggingface_hub.errors import RepositoryNotFoundError
from transformers import BertModel

import spacy_distsup
from spacy_distsup import DistsupError
from spacy_distsup.corpus.configuration import read_config

SETTINGS = "initialize.components.distsup_relations.encoder_settings"
TEXT = "Tumira is a rowing club. It once visited Lyon. It is based in Oslo. It was founded in 1901."


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "short.cfg"
    read_config("default", {f"{SETTINGS}.epochs": 2, f"{SETTINGS}.learning_rate": 0.01}).to_disk(
        path, interpolate=False
    )
    return path


@pytest.fixture(scope="module")
def model(tmp_path_factory, club_dump, kb, encoder, config):
    """A model whose pretrained encoder has been deleted."""
    directory = tmp_path_factory.mktemp("trained")
    shutil.copytree(encoder, directory / "pretrained")
    options = {"kb": kb, "encoder": directory / "pretrained", "config": config, "device": "cpu"}
    spacy_distsup.train(club_dump, directory / "model", **options)
    shutil.rmtree(directory / "pretrained")
    return directory / "model"


@pytest.fixture(scope="module")
def nlp(model):
    return spacy.load(model)


@pytest.fixture
def encoder_inputs(monkeypatch):
    """The shape of each input of the encoder."""
    shapes, forward = [], BertModel.forward

    def record_shape(self, **inputs):
        shapes.append(inputs["attention_mask"].shape)
        return forward(self, **inputs)

    monkeypatch.setattr(BertModel, "forward", record_shape)
    return shapes


def get_scores(doc):
    return {(fact.head_id, fact.label, fact.tail_id): fact.score for fact in doc._.relations}


def test_encoder_learns_zero_subject_facts(nlp, monkeypatch):
    expected = {("Tumira", "home", "Oslo"), ("Tumira", "founded", "1901")}
    combined = get_scores(nlp(TEXT))
    assert combined.keys() == expected
    assert nlp(TEXT)._.relations[0].sent.text == "It is based in Oslo."
    monkeypatch.setattr("spacy_distsup.transformer.self_training.ENCODER_WEIGHT", 1.0)
    assert get_scores(nlp(TEXT)).keys() == expected
    assert get_scores(nlp(TEXT)) != combined


def test_cascade_reads_only_passages_with_a_possible_fact(nlp, encoder_inputs):
    nlp("Tumira is a rowing club. It once visited Lyon. It once visited Porto.")
    assert not encoder_inputs
    nlp(TEXT)
    assert sum(shape[0] for shape in encoder_inputs) == 2


def test_long_sentence_is_read_in_overlapping_windows(nlp, encoder_inputs):
    doc = nlp(f"Tumira is a rowing club. It {'is a club and ' * 40}is based in Oslo.")
    _, _, odds = nlp.get_pipe("distsup_relations").score_candidates([doc])
    assert encoder_inputs
    assert all(shape[1] <= 64 for shape in encoder_inputs)
    assert (odds > 0).any()


def test_scores_do_not_depend_on_the_batch(nlp, clubs):
    wiki = clubs()
    texts = ["", "Oslo", *(wiki.text(*club) for club in wiki.clubs[:10])]
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        assert get_scores(doc) == pytest.approx(get_scores(nlp(text)), abs=0.02)


def test_explain_uses_the_encoder(nlp, encoder_inputs):
    relation = nlp(TEXT)._.relations[0]
    encoder_inputs.clear()
    assert spacy_distsup.explain(nlp, relation).words[0].text in {"is", "based", "in"}
    assert encoder_inputs


def test_saved_model_has_safetensors_and_no_local_path(model, nlp, read_files):
    (path,) = model.rglob("*.safetensors")
    assert "encoder.embeddings.word_embeddings.weight" in safetensors.numpy.load_file(path)
    assert not any(str(model.parent).encode() in data for data in read_files(model).values())
    assert nlp.meta["requirements"][-1].startswith("spacy-distsup[transformer]>=")


def test_bytes_and_pickle_round_trip(nlp):
    restored = type(nlp).from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in restored, pickle.loads(pickle.dumps(nlp)):
        assert get_scores(copy(TEXT)) == get_scores(nlp(TEXT))


def test_packaged_model_with_a_verifier_runs_offline_in_two_processes(
    run, model, verifier, tmp_path, monkeypatch
):
    shutil.copytree(verifier, "verifier")
    expected = get_scores(spacy_distsup.add_verifier(model, "verified", verifier="verifier")(TEXT))
    shutil.rmtree("verifier")
    run("spacy package verified . --name tiers --version 1.0 --build none")
    package = tmp_path / "en_tiers-1.0"
    shutil.copy(package / "meta.json", package / "en_tiers")  # as its setup.py does
    monkeypatch.syspath_prepend(package)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context("spawn"))
    nlp = import_module("en_tiers").load()
    for doc in nlp.pipe([TEXT] * 2, n_process=2, batch_size=1):
        assert get_scores(doc) == pytest.approx(expected, abs=0.02)
    # A shared tensor takes a file descriptor, and a real model has too many for a fork server.
    pipe = nlp.get_pipe("distsup_relations")
    for network in pipe.encoder.network, pipe.verifier.model.pretrained.model:
        assert not any(parameter.is_shared() for parameter in network.parameters())


def test_run_resumes_after_running_out_of_memory(
    run, model, club_dump, kb, encoder, config, monkeypatch, tmp_path
):
    forward = BertModel.forward

    def fail_in_second_epoch(self, **inputs):
        if list(tmp_path.glob(".model.work/*.pt")):
            torch.empty(2**60, dtype=torch.uint8)
        return forward(self, **inputs)

    command = (
        f"distsup train {club_dump} --kb {kb} --encoder {encoder} "
        f"--config {config} --device cpu -o model"
    )
    with monkeypatch.context() as patch:
        patch.setattr(BertModel, "forward", fail_in_second_epoch)
        output = run(command, status=1)
    assert "Encoder epoch 1 of 2" in output
    assert " left" in output
    assert "Error: The transformer ran out of memory on the device cpu" in output
    output = run(command)
    assert "Resuming from a checkpoint" in output
    assert "Encoder epoch 1 of 2" not in output
    weights = [
        next(path.rglob("*.safetensors")).read_bytes() for path in (model, tmp_path / "model")
    ]
    assert weights[0] == weights[1]
    assert spacy.load("model").get_pipe("distsup_relations").device == "auto"


@pytest.mark.parametrize("message", ["CUDA error: out of memory", "CUBLAS_STATUS_ALLOC_FAILED"])
def test_cuda_allocation_failure_raises_memory_error(nlp, monkeypatch, message):
    def raise_error(self, **inputs):
        raise RuntimeError(message)

    monkeypatch.setattr(BertModel, "forward", raise_error)
    with pytest.raises(MemoryError, match="ran out of memory"):
        nlp(TEXT)


def test_project_trains_an_encoder_and_a_verifier(run, tmp_path, club_corpus, encoder, verifier):
    shutil.copy(Path(__file__).parents[2] / "project.yml", tmp_path)
    shutil.copytree(club_corpus, tmp_path / "corpus")
    config = tmp_path / "corpus" / "config.cfg"
    config.write_text(
        re.sub(r"\nepochs = \d+\nmax_tokens", "\nepochs = 1\nmax_tokens", config.read_text())
    )
    run(
        f"spacy project run train-transformer . --vars.encoder {encoder} --vars.verifier {verifier}"
    )
    assert list(tmp_path.glob("checkpoints/*.pt"))
    nlp = spacy.load("training/model-best")
    pipe = nlp.get_pipe("distsup_relations")
    assert pipe.encoder
    assert pipe.verifier
    assert ("Tumira", "founded", "1901") in get_scores(nlp(TEXT))


def test_extract_and_evaluate_take_a_device(run, model, club_dump):
    run(f"distsup extract {model} {club_dump} --device cpu -o facts.csv")
    if not torch.cuda.is_available():
        for command in "extract", "evaluate":
            output = run(f"distsup {command} {model} {club_dump} --device cuda -o a.csv", status=1)
            assert "--device cuda needs a GPU" in output


def test_invalid_model_fails_before_the_corpus_is_read(tmp_path, club_dump, caplog):
    caplog.set_level(logging.INFO, "spacy_distsup")
    (tmp_path / "empty").mkdir()
    for name, message in ("empty", "must hold a model"), ("no/such/path", "neither a directory"):
        with pytest.raises(DistsupError, match=f"Cannot load --encoder .*{message}"):
            spacy_distsup.train(club_dump, tmp_path / "model", encoder=tmp_path / name)
    assert not caplog.messages


def test_failed_download_gets_one_error(tmp_path, club_dump, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(DistsupError, match="--encoder example/uncached: the download failed"):
        spacy_distsup.train(club_dump, tmp_path / "model", encoder="example/uncached")


def test_unknown_hub_name_gets_one_error(tmp_path, club_dump, monkeypatch):
    def raise_not_found(*args, **kwargs):
        raise OSError("not a valid model identifier") from RepositoryNotFoundError(
            "404", response=Mock()
        )

    monkeypatch.setattr("transformers.AutoConfig.from_pretrained", raise_not_found)
    with pytest.raises(DistsupError, match="--verifier example/unknown: it is neither a directory"):
        spacy_distsup.train(club_dump, tmp_path / "model", verifier="example/unknown")


@pytest.mark.parametrize(("name", "value"), [("epochs", 0), ("cascade_threshold", 2), ("epoch", 3)])
def test_invalid_setting_is_named(tmp_path, club_dump, encoder, name, value):
    config = read_config("default", {})
    config["initialize"]["components"]["distsup_relations"]["encoder_settings"][name] = value
    config.to_disk(tmp_path / "config.cfg", interpolate=False)
    with pytest.raises(DistsupError, match=f"encoder_settings.*{name}"):
        spacy_distsup.train(
            club_dump, tmp_path / "out", encoder=encoder, config=tmp_path / "config.cfg"
        )


def test_only_a_transformer_needs_the_extra(model, default_model):
    script = (
        "import sys; sys.modules.update(torch=None, transformers=None); import spacy; "
        f"print(len(spacy.load(sys.argv[1])({TEXT!r})._.relations)); spacy.load(sys.argv[2])"
    )
    command = [sys.executable, "-c", script, default_model, model]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stdout.strip() == "2"
    assert "pip install 'spacy-distsup[transformer]'" in result.stderr
