"""Interruptions, a full disk, concurrent runs and existing outputs lose no data."""

import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_distsup.cache import open_cache_directory
from spacy_distsup.corpus.preparation import linking
from spacy_distsup.kb.store import KnowledgeBase

PREPARE_COMMAND = "distsup prepare texts --kb facts.csv --lang en"


def create_failing_function(error):
    def raise_error(*_, **__):
        raise error

    return raise_error


@pytest.mark.parametrize(
    ("target", "error", "status", "message"),
    [
        ("spacy_distsup.training.trainer.Trainer.train", KeyboardInterrupt(), 130, "Interrupted"),
        (
            "spacy_distsup.pipeline.relation_extractor.RelationExtractor.to_disk",
            OSError(errno.ENOSPC, "No space left on device"),
            1,
            "model: No space left on device",
        ),
    ],
)
def test_failed_training_keeps_previous_model(
    run, read_files, club_dump, club_model, monkeypatch, tmp_path, target, error, status, message
):
    shutil.copytree(club_model, "model")
    with monkeypatch.context() as patch:
        patch.setattr(target, create_failing_function(error))
        assert message in run(f"distsup train '{club_dump}' --rename home=seat -o model", status)
    assert read_files("model") == read_files(club_model)
    run(f"distsup train '{club_dump}' --rename home=seat -o model")
    assert "seat" in spacy.load("model").get_pipe("distsup_relations").labels
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


@pytest.fixture
def interrupt_prepare(run, clubs, monkeypatch):
    """Interrupt `prepare` at its third shard. The returned list grows with each later shard."""
    wiki, saved_shards, save_docs = clubs(), [], linking.save_docs
    wiki.write_texts(Path("texts"))
    wiki.write_table(Path("facts.csv"))
    monkeypatch.setattr("spacy_distsup.corpus.shards.CHUNK_BYTES", 2000)

    def run_until_interrupted(options=""):
        def save_two_then_interrupt(docs, path):
            if len(saved_shards) == 2:
                raise KeyboardInterrupt
            saved_shards.append(save_docs(docs, path))

        monkeypatch.setattr(linking, "save_docs", save_two_then_interrupt)
        assert "resume" in run(f"{PREPARE_COMMAND} {options} -o corpus", status=130)
        assert not Path("corpus").exists()
        saved_shards.clear()
        monkeypatch.setattr(
            linking, "save_docs", lambda *args: saved_shards.append(save_docs(*args))
        )
        return saved_shards

    return run_until_interrupted


def test_interrupted_prepare_resumes(run, read_files, interrupt_prepare):
    saved_shards = interrupt_prepare()
    run(f"{PREPARE_COMMAND} -o corpus")
    assert 0 < len(saved_shards) == len(list(Path("corpus/train").iterdir())) - 2
    run(f"{PREPARE_COMMAND} -o fresh")
    assert read_files("corpus") == read_files("fresh")


def test_invalid_argument_keeps_cache_of_interrupted_run(run, interrupt_prepare):
    saved_shards = interrupt_prepare()
    run(f"{PREPARE_COMMAND} no-such-texts -o corpus", status=1)
    run(f"{PREPARE_COMMAND} -o corpus")
    assert len(saved_shards) == len(list(Path("corpus/train").iterdir())) - 2


@pytest.mark.parametrize(
    ("command", "modify"),
    [
        ("train", lambda: Path("out/notes.txt").write_text("User notes")),
        ("train", lambda: spacy.blank("de").to_disk("out")),
        ("prepare", lambda: shutil.copy("out/config.cfg", "out/custom.cfg")),
        ("prepare", lambda: replace_in_file("out/config.cfg", "rounds = 3", "rounds = 2")),
    ],
)
def test_modified_output_is_not_replaced(
    run, read_files, club_dump, club_model, club_corpus, command, modify
):
    shutil.copytree(club_model if command == "train" else club_corpus, "out")
    modify()
    before = read_files("out")
    assert "will not be replaced" in run(f"distsup {command} '{club_dump}' -o out", status=1)
    assert read_files("out") == before


def test_second_run_with_same_output_is_refused(club_dump, tmp_path):
    output = tmp_path / "articles.jsonl"
    command = [sys.executable, "-m", "spacy_distsup", "read", club_dump, "-o", output]
    with open_cache_directory(output) as cache_directory:
        (cache_directory / "entry").touch()
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1
        assert result.stderr.startswith(f"Error: Another run is writing {output}.")
        assert (cache_directory / "entry").exists()
    subprocess.run(command, check=True)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize(
    ("command", "modes"),
    [
        ("read -o articles.jsonl", {"articles.jsonl": 0o600}),
        ("prepare -o corpus", {"corpus": 0o700, "corpus/test.jsonl": 0o640}),
    ],
)
def test_replaced_output_keeps_its_mode(run, club_dump, command, modes):
    run(f"distsup {command} '{club_dump}'")
    for name, mode in modes.items():
        Path(name).chmod(mode)
    run(f"distsup {command} '{club_dump}'")
    assert {name: stat.S_IMODE(Path(name).stat().st_mode) for name in modes} == modes


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_named_pipe_is_not_replaced(run, club_dump):
    os.mkfifo("pipe.jsonl")
    assert "will not be replaced" in run(f"distsup read '{club_dump}' -o pipe.jsonl", status=1)
    assert Path("pipe.jsonl").is_fifo()


def test_negative_seed_is_a_usage_error(run, club_dump):
    assert "--seed" in run(f"distsup train '{club_dump}' --seed -1 -o model", status=2)


def replace_in_file(path, old, new):
    Path(path).write_text(Path(path).read_text().replace(old, new))


@pytest.mark.parametrize(
    ("modify", "options"),
    [
        (lambda: replace_in_file("facts.csv", "Oslo", "Lyon"), ""),
        (lambda: replace_in_file(min(Path("texts").iterdir()), "rowing", "riding"), ""),
        (lambda: None, "--held-out 0.5"),
        (lambda: None, "--not-relation founded"),
        (lambda: None, "--lang de"),
    ],
)
def test_changed_input_or_option_invalidates_cache(
    run, read_files, interrupt_prepare, modify, options
):
    interrupt_prepare()
    modify()
    resumed, fresh = (run(f"{PREPARE_COMMAND} {options} -o {name}") for name in ("corpus", "fresh"))
    assert resumed.splitlines()[:-1] == fresh.splitlines()[:-1]
    assert read_files("corpus") == read_files("fresh")
    assert len(KnowledgeBase.open("corpus/kb"))


def test_changed_base_pipeline_invalidates_cache(run, interrupt_prepare):
    base = spacy.blank("en")
    ruler = base.add_pipe("entity_ruler")
    for label in ("OLD", "NEW"):
        ruler.clear()
        ruler.add_patterns([{"label": label, "pattern": "rowing"}])
        base.to_disk("base")
        interrupt_prepare("--base base") if label == "OLD" else run(
            f"{PREPARE_COMMAND} --base base -o corpus"
        )
    docs = DocBin().from_disk("corpus/train/00000.spacy").get_docs(base.vocab)
    assert {ent.label_ for doc in docs for ent in doc.ents if ent.text == "rowing"} == {"NEW"}
