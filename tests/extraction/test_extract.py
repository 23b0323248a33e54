import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
import spacy

import spacy_distsup
from spacy_distsup import DistsupError, extract
from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.extraction import loaded_pipeline
from spacy_distsup.extraction.loaded_pipeline import PipelineReference
from spacy_distsup.extraction.predictions import predict_shards
from spacy_distsup.parallel import WorkerPool

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "assets" / "sample-en.xml"
PEOPLE = ROOT / "tests" / "data" / "people.jsonl"  # two model-written pages that SAMPLE lacks


@pytest.fixture
def run_extract(run, sample_model):
    """Return a function that runs `distsup extract` with the sample model."""

    def run_extract(options, source=PEOPLE, status=0):
        return run(f"distsup extract '{sample_model}' '{source}' {options}", status)

    return run_extract


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def index_by_triple(facts):
    return {(fact["head"], fact["relation"], fact["tail"]): fact for fact in facts}


def test_importing_the_package_imports_no_dependency():
    code = "import sys, spacy_distsup; print({'spacy', 'numpy', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
    assert all(callable(getattr(spacy_distsup, name)) for name in spacy_distsup.__all__)


def test_command_and_function_return_the_same_facts(run_extract, nlp):
    stdout = run_extract("--kb '' -o facts.jsonl")
    facts = read_jsonl("facts.jsonl")
    assert facts == extract(nlp, PEOPLE) == extract(nlp, read_jsonl(PEOPLE))
    facts_by_triple = index_by_triple(facts)
    assert facts_by_triple["Marie Curie", "birth_place", "Warsaw"]["in_kb"]
    assert facts_by_triple["Marie Curie", "birth_date", "1867-11-07"]["in_kb"]
    assert not facts_by_triple["Marie Curie", "death_place", "Paris"]["in_kb"]
    assert "Marie Curie | death_place | Paris\n        She died in Paris." in stdout


def test_record_matches_the_documented_example(nlp):
    page = (ROOT / "docs" / "facts.md").read_text("utf-8")
    expected = json.loads(page.split("```json")[1].split("```")[0])
    triple = expected["head"], expected["relation"], expected["tail"]
    actual = index_by_triple(extract(nlp, PEOPLE))[triple]
    assert list(actual) == list(expected)
    assert actual == expected | {"score": actual["score"]}


def test_new_omits_facts_of_extra_kb_on_two_workers(run_extract):
    Path("kb.csv").write_text("head,relation,tail\nOlga Berg,birthPlace,Vienna\n")
    run_extract("--new --kb kb.csv --workers 2 -o new.jsonl")
    assert list(index_by_triple(read_jsonl("new.jsonl"))) == [
        ("Marie Curie", "death_place", "Paris")
    ]


@pytest.mark.parametrize(
    "vocabulary",
    [
        "id,name\n{},bell hooks\n",
        "head,relation,tail,head_aliases\n{},death_place,Berea,bell hooks\n",
    ],
)
def test_kb_names_are_linked_without_modifying_the_model(run_extract, vocabulary):
    Path("text.txt").write_text("bell hooks was born in Vienna.")
    for entity_id in ("Q1", "Q2"):
        Path("names.csv").write_text(vocabulary.format(entity_id))
        run_extract("--kb names.csv -o facts.jsonl", "text.txt")
        assert (entity_id, "birth_place", "Vienna") in index_by_triple(read_jsonl("facts.jsonl"))
    run_extract("-o facts.jsonl", "text.txt")
    assert not {"Q1", "Q2"} & {fact["head"] for fact in read_jsonl("facts.jsonl")}


def test_review_files_add_up(run_extract, nlp):
    header = "head,relation,tail,correct\n"
    Path("first.csv").write_text(header + "Olga Berg,birth_place,Vienna,yes\n")
    Path("second.csv").write_text(header + "Marie Curie,death_place,Paris,no\n")
    run_extract("--reviewed first.csv --reviewed second.csv -o facts.jsonl")
    facts = read_jsonl("facts.jsonl")
    assert {fact["tail"]: fact["in_kb"] for fact in facts} == dict.fromkeys(
        ["Warsaw", "1867-11-07", "Vienna"], True
    )
    assert extract(nlp, PEOPLE, reviewed=["first.csv", "second.csv"]) == facts


def test_encoding_applies_to_texts_kbs_and_review_files(run_extract, nlp):
    Path("text.txt").write_text("Zoë Berg was born in Vienna. She died in Paris.", "cp1252")
    Path("kb.csv").write_text("head,relation,tail\nZoë Berg,birth_place,Vienna\n", "cp1252")
    Path("review.csv").write_text(
        "head,relation,tail,correct\nZoë Berg,death_place,Paris,no\n", "cp1252"
    )
    run_extract("--kb kb.csv --reviewed review.csv --encoding cp1252 -o facts.jsonl", "text.txt")
    (fact,) = read_jsonl("facts.jsonl")
    assert (fact["head"], fact["tail"], fact["in_kb"]) == ("Zoë Berg", "Vienna", True)
    facts = extract(nlp, Path("text.txt"), reviewed="review.csv", encoding="cp1252")
    assert facts == [fact | {"in_kb": False}]


def test_per_document_distinguishes_files_of_the_same_name(run_extract):
    for year in ("2020", "2021"):
        Path("reports", year).mkdir(parents=True)
        Path("reports", year, "report.txt").write_text("Olga Berg was born in Vienna.")
    run_extract("--per-document -o facts.jsonl", "reports")
    first, second = (fact["evidence"] for fact in read_jsonl("facts.jsonl"))
    assert len(first) == len(second) == 1
    assert first[0]["doc"] != second[0]["doc"]


def test_texts_are_named_by_number(nlp):
    facts = extract(nlp, ["", "Olga Berg was born in Vienna."])
    assert (facts[0]["tail"], facts[0]["evidence"][0]["doc"]) == ("Vienna", "#2")


def test_threshold_is_per_call_in_four_threads(nlp):
    thresholds, barrier = [0, 0.3, 0.6, 1], Barrier(4, timeout=60)
    component = nlp.get_pipe("distsup_relations")
    initial_state = component.to_bytes()

    def extract_concurrently(threshold):
        def iter_articles():
            barrier.wait()  # all four calls have started
            assert component.threshold == component.trained_threshold
            yield from read_jsonl(PEOPLE)

        return extract(nlp, iter_articles(), threshold=threshold)

    with ThreadPoolExecutor(4) as executor:
        actual = list(executor.map(extract_concurrently, thresholds))
    assert actual == [extract(nlp, PEOPLE, threshold=threshold) for threshold in thresholds]
    assert len(actual[0]) > len(actual[-1])
    assert component.to_bytes() == initial_state
    with pytest.raises(DistsupError, match="threshold=50"):
        extract(nlp, "Text.", threshold=50)


def test_saved_model_frees_new_strings_and_is_thread_safe(sample_model, nlp, monkeypatch):
    monkeypatch.setattr(loaded_pipeline, "MAX_PERMANENT_STRINGS", 0)
    strings = PipelineReference.find(sample_model).load().nlp.vocab.strings
    initial_string_count = len(strings)
    corpora = [[f"Quillon Vexmoor{letter} was born in Zarnath{letter}."] * 300 for letter in "abcd"]
    with ThreadPoolExecutor(4) as executor:
        actual = list(executor.map(lambda texts: extract(sample_model, texts), corpora))
    assert all(actual) and actual == [extract(nlp, texts) for texts in corpora]
    assert len(strings) == initial_string_count


def test_string_is_a_path_as_model_but_not_as_source(sample_model, nlp):
    facts = extract(nlp, PEOPLE)
    assert facts and extract(str(sample_model), PEOPLE) == facts
    for sources in (str(PEOPLE.parent), [str(PEOPLE)]):
        with pytest.raises(DistsupError, match=r"a string is a text. Pass Path\("):
            extract(nlp, sources)
    for text in (".", "a\0", "long" * 2000, {"text": str(PEOPLE)}):
        assert extract(nlp, text) == []


def test_components_may_be_renamed_but_not_missing(sample_model, nlp):
    renamed = spacy.load(sample_model)
    for name in renamed.pipe_names:
        renamed.rename_pipe(name, f"my_{name}")
    assert extract(renamed, PEOPLE, threshold=0) == extract(nlp, PEOPLE, threshold=0)
    with pytest.raises(DistsupError, match="no 'distsup_relations' component"):
        extract(spacy.blank("en"), "Text.")


def test_shard_cache_is_keyed_by_model_and_threshold(sample_model, tmp_path):
    cache_directory, reference = tmp_path / "cache", PipelineReference.find(sample_model)
    shards = write_shards([PEOPLE], cache_directory, WorkerPool())

    def count_documents(reference, threshold):
        documents = predict_shards(reference, shards, threshold, cache_directory, WorkerPool())
        return len(list(documents))

    initial_paths = set(cache_directory.iterdir())
    assert count_documents(reference, 0.5) == 2
    (cached_path,) = set(cache_directory.iterdir()) - initial_paths
    cached_path.write_text("")
    assert (count_documents(reference, 0.5), count_documents(reference, 0.4)) == (0, 2)

    modified = spacy.load(sample_model)
    modified.get_pipe("distsup_relations").labels = ["spouse"]
    modified.to_disk(tmp_path / "modified")
    assert count_documents(PipelineReference.find(tmp_path / "modified"), 0.5) == 2


def test_invalid_arguments_are_reported_and_write_nothing(run, run_extract, sample_model, tmp_path):
    shutil.copy(PEOPLE, "people.jsonl")
    assert ".jsonl, .csv or .nt" in run_extract("-o facts.xls", status=1)
    assert "the input" in run_extract("-o people.jsonl", "people.jsonl", status=1)
    swapped_arguments = f"distsup extract people.jsonl '{sample_model}' -o facts.csv"
    assert "first argument" in run(swapped_arguments, status=1)
    assert list(tmp_path.iterdir()) == [tmp_path / "people.jsonl"]


def test_full_temporary_storage_is_one_error(run_extract, monkeypatch):
    connect = sqlite3.connect

    def connect_with_size_limit(name):
        database = connect(name)
        database.execute("PRAGMA max_page_count = 2")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect_with_size_limit)
    assert "set TMPDIR" in run_extract("-o facts.csv", SAMPLE, status=1)
    assert not Path("facts.csv").exists()


@pytest.mark.parametrize("name", ["vocab/vectors", "vocab/strings.json", "tokenizer", "config.cfg"])
@pytest.mark.parametrize("kept_fraction", [0, 0.5])
def test_truncated_model_file_is_one_error(run, sample_model, name, kept_fraction):
    path = shutil.copytree(sample_model, Path("damaged")) / name
    content = path.read_bytes()
    path.write_bytes(content[: int(len(content) * kept_fraction)])
    for command, output in (("extract", "facts.csv"), ("evaluate", "metrics")):
        stderr = run(f"distsup {command} damaged '{PEOPLE}' -o {output}", status=1)
        assert f"Cannot load the model {Path('damaged').resolve()}" in stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("facts.csv", "head,relation,tail\nAna,spouse,Bo\n"),
        ("kb.nt", "<http://example.org/Ana> <http://example.org/spouse> <http://example.org/B> ."),
        ("corpus.jsonl", '{"text": "Ana married Bo."}\n'),
    ],
)
def test_user_file_is_not_overwritten(run_extract, name, content):
    Path(name).write_text(content)
    assert "will not be replaced" in run_extract(f"-o {name}", status=1)
    assert Path(name).read_text() == content


@pytest.mark.parametrize("name", ["facts.csv", "facts.nt", "facts.jsonl.gz"])
def test_rerun_overwrites_previous_output(run_extract, name):
    run_extract(f"-o {name}")
    full_size = Path(name).stat().st_size
    run_extract(f"--sample 1 -o {name}")
    assert 0 < Path(name).stat().st_size < full_size


def test_edited_output_and_output_of_other_command_are_not_overwritten(run, run_extract):
    run(f"distsup read '{PEOPLE}' -o articles.jsonl")
    review_path = Path("review.csv")
    run_extract(f"-o {review_path}")
    review_path.write_bytes(review_path.read_bytes().replace(b',"",', b',"yes",', 1))
    for path in (review_path, Path("articles.jsonl")):
        content = path.read_bytes()
        run_extract(f"-o {path}", status=1)
        assert path.read_bytes() == content
