import csv
import json
from pathlib import Path

import pytest
import spacy

from spacy_distsup import evaluate, extract
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.report.evaluation import render_evaluation_report

PEOPLE = Path(__file__).parents[1] / "data" / "people.jsonl"
OUTPUT_NAMES = ["metrics.json", "report.html", "errors.csv"]


def get_counts(model_metrics):
    scores = model_metrics["held_out"]["all"]
    return scores["correct"], scores["predicted"], scores["gold"]


def read_metrics(directory):
    return json.loads(Path(directory, "metrics.json").read_text("utf-8"))


def test_gold_is_the_source_facts_or_a_kb(nlp, sample_model, tmp_path):
    metrics = evaluate({"saved": sample_model, "loaded": nlp}, PEOPLE).metrics
    saved, loaded = metrics["models"].values()
    assert get_counts(saved) == (2, 3, 3)
    assert saved["held_out"] == loaded["held_out"]
    assert saved["held_out"]["candidate_recall"] == pytest.approx(2 / 3)
    assert loaded["against_first"] == {"micro_f1_p": 1.0, "relation_f1_p": 1.0}

    (tmp_path / "kb.csv").write_text("head,relation,tail\nMarie Curie,deathPlace,Paris\n")
    metrics = evaluate(nlp, PEOPLE, kb=[tmp_path / "kb.csv"]).metrics
    assert get_counts(metrics["models"]["model"]) == (1, 3, 1)


def test_linker_miss_is_a_false_negative(run, sample_model):
    Path("text.txt").write_text(
        "Zoë Berg was born in Vienna.\n\nIt says bell hooks died in Paris.", "cp1252"
    )
    Path("kb.csv").write_text(
        "head,relation,tail,head_aliases\n"
        "Zoë Berg,birth_place,Vienna,\n"
        "Q259507,death_place,Paris,=bell hooks\n",
        "cp1252",
    )
    stdout = run(f"distsup evaluate '{sample_model}' text.txt --kb kb.csv --encoding cp1252 -o out")
    scores = read_metrics("out")["models"]["model"]["held_out"]
    assert (scores["all"]["recall"], scores["mention_recall"]) == (0.5, 0.5)
    assert "Mention recall 0.500" in stdout
    rows = csv.DictReader(Path("out/errors.csv").read_text("utf-8-sig").splitlines())
    (row,) = (row for row in rows if row["error"] == "false_negative")
    assert (row["cause"], row["head_text"]) == ("head_not_linked", "'=bell hooks")


@pytest.mark.parametrize(
    ("ids", "expected_counts"),
    [(["17", "doc-3"], (1, 2, 2)), (["Olga Berg", "1990s in music"], (1, 1, 1))],
)
def test_record_ids_are_not_subjects(nlp, tmp_path, ids, expected_counts):
    texts = ["Olga Berg was born in Vienna.", "Anna Keller was born in Paris."]
    records = (json.dumps({"id": id, "text": text}) for id, text in zip(ids, texts, strict=True))
    (tmp_path / "texts.jsonl").write_text("\n".join(records))
    (tmp_path / "kb.csv").write_text(
        "head,relation,tail\nOlga Berg,birth_place,Vienna\nAna,spouse,Bo\n"
    )
    metrics = evaluate(nlp, tmp_path / "texts.jsonl", kb=tmp_path / "kb.csv").metrics
    assert get_counts(metrics["models"]["model"]) == expected_counts


def test_excluded_facts_are_counted_with_their_reason(run, sample_model):
    Path("kb.csv").write_text("head,relation,tail\nOlga Berg,birth_place,Vienna\nAna,spouse,Bo\n")
    stdout = run(f"distsup evaluate '{sample_model}' '{PEOPLE}' --kb kb.csv -o out")
    assert read_metrics("out")["gold"]["left_out_without_document"] == 1
    for text in (stdout, Path("out/report.html").read_text("utf-8")):
        assert "Gold facts not scored: 1 whose head is no document" in text
        assert "Predictions not scored: 3 whose head the gold does not cover" in text


def test_prepared_corpus_with_two_models(run, sample_corpus):
    train_pipeline(sample_corpus, read_config("default", {})).to_disk("full")
    spouse_only = spacy.load("full")
    spouse_only.get_pipe("distsup_relations").labels = ["spouse"]
    spouse_only.to_disk("spouse_only")
    stdout = run(f"distsup evaluate full '{sample_corpus}' --compare spouse_only -o out")
    metrics = read_metrics("out")
    full, spouse_only = metrics["models"].values()
    assert metrics["gold"]["facts"] == len(KnowledgeBase.open(sample_corpus / "test_kb"))
    assert full["held_out"]["all"]["f1"] > 0.6 > spouse_only["held_out"]["all"]["f1"]
    assert spouse_only["against_first"]["micro_f1_p"] < 0.01
    assert 0 < full["training"]["false_negatives"]["per_unlabeled_bag"] < 0.5
    assert 0 < full["training"]["relations"]["birth_place"]["incompleteness"] < 0.5
    report = Path("out/report.html").read_text("utf-8")
    assert "lower bound" in stdout and "lower bound" in report
    assert report.count("<polyline") >= 2
    assert not any(reference in report for reference in ("src=", "href=", "url(", "@import"))
    rows = list(csv.DictReader(Path("out/errors.csv").read_text("utf-8-sig").splitlines()))
    for name, model_metrics in metrics["models"].items():
        correct_count, predicted_count, gold_count = get_counts(model_metrics)
        errors = [row["error"] for row in rows if row["model"] == name]
        assert errors.count("false_positive") == predicted_count - correct_count
        assert errors.count("false_negative") == gold_count - correct_count


def test_trained_gold_warning_requires_scored_gold(club_model, club_dump, clubs, tmp_path):
    wiki, review_path = clubs(), tmp_path / "review.csv"
    review_path.write_text(f"head,relation,tail,correct\n{','.join(wiki.facts[0])},yes\n")
    metrics = evaluate(club_model, club_dump, reviewed=review_path).metrics
    assert (metrics["gold"]["facts"], metrics["gold"]["left_out_as_trained_on"]) == (0, 108)
    assert metrics["warnings"] == []
    wiki.write_table(tmp_path / "all.csv")
    metrics = evaluate(club_model, club_dump, kb=tmp_path / "all.csv").metrics
    assert "trained on 108 of the 120 gold facts" in metrics["warnings"][0]


def test_review_files_add_up(run, sample_model):
    header = "head,relation,tail,correct\n"
    Path("first.csv").write_text(header + "Olga Berg,birth_place,Vienna,yes\n")
    Path("second.csv").write_text(header + "Marie Curie,death_place,Paris,no\n")
    options = "--reviewed first.csv --reviewed second.csv -o out"
    stdout = run(f"distsup evaluate '{sample_model}' '{PEOPLE}' {options}")
    assert "Reviewed precision: 0.500 (1 of 2;" in stdout


def test_output_has_no_entity_of_the_training_text(run, club_model, clubs):
    run(f"distsup evaluate '{club_model}' '{PEOPLE}' -o out")
    output = "".join(Path("out", name).read_text("utf-8") for name in OUTPUT_NAMES)
    entities = {entity for head, _, tail in clubs().facts for entity in (head, tail)}
    assert not [entity for entity in entities if entity.isalpha() and entity in output]


def test_model_with_empty_kb(sample_model, nlp):
    stripped = spacy.load(sample_model)
    stripped.get_pipe("distsup_subjects").remove_facts()
    assert extract(stripped, PEOPLE) == extract(nlp, PEOPLE)
    evaluation = evaluate(stripped, PEOPLE)
    assert get_counts(evaluation.metrics["models"]["model"]) == (2, 3, 3)
    assert "saved without its KB" in render_evaluation_report(evaluation)


def test_gold_with_other_ids_gives_a_warning(nlp, tmp_path):
    (tmp_path / "text.txt").write_text("Olga Berg was born in Vienna.")
    (tmp_path / "kb.csv").write_text("head,relation,tail\nQ1,birth_place,Q2\n")
    metrics = evaluate(nlp, tmp_path / "text.txt", kb=tmp_path / "kb.csv").metrics
    assert get_counts(metrics["models"]["model"]) == (0, 1, 1)
    assert "links no head of a gold fact" in metrics["warnings"][0]


@pytest.mark.parametrize("name", OUTPUT_NAMES)
def test_only_unmodified_output_is_overwritten(run, sample_model, name):
    command, path = f"distsup evaluate '{sample_model}' '{PEOPLE}' -o out", Path("out", name)
    path.parent.mkdir()
    path.write_text("My notes")
    assert "will not be replaced" in run(command, status=1)
    assert list(path.parent.iterdir()) == [path]
    unrelated_path = path.rename("out/notes.txt")
    run(command)
    run(command)
    path.write_text("My edit")
    run(command, status=1)
    assert (path.read_text(), unrelated_path.read_text()) == ("My edit", "My notes")


def test_missing_gold_is_an_error(run, sample_model, sample_corpus):
    Path("plain.txt").write_text("Olga Berg was born in Vienna.")
    Path("kb.csv").write_text("head,relation,tail\nAna,spouse,Bo\n")
    for arguments, message in [
        (f"'{sample_corpus}'", "was trained on all"),
        (f"'{sample_corpus}' plain.txt", "no other source"),
        ("plain.txt", "the sources contain none"),
        (f"'{PEOPLE}' --kb kb.csv", "No gold fact is about these texts"),
    ]:
        assert message in run(f"distsup evaluate '{sample_model}' {arguments} -o out", status=1)
    assert not Path("out").exists()
