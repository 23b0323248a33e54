"""The `compare-*` commands of project.yml, on small model-written inputs."""

import json
import zipfile
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest

from spacy_distsup import DistsupError
from spacy_distsup.api import prepare

with_and_without_gensim = pytest.mark.parametrize(
    "has_gensim",
    [
        pytest.param(True, marks=pytest.mark.gensim),
        pytest.param(
            False, marks=pytest.mark.skipif(bool(find_spec("gensim")), reason="gensim is installed")
        ),
    ],
)


def get_column(rows, name):
    """Map each row's first cell to its cell in the column `name`."""
    return {next(iter(row.values())): row.get(name) for row in rows}


def test_learners_are_scored_and_only_a_high_theta_promotes(
    run_comparison, sample_corpus, tmp_path
):
    figure, incompleteness, _ = run_comparison(
        "learners", prepared=sample_corpus, thetas="0.25,3"
    ).values()
    promoted, precision = get_column(figure, "Promoted"), get_column(figure, "Average precision")
    semi, high_theta = "MIML-Semi, θ = 0.25", "MIML-Semi, θ = 3"
    assert list(promoted) == ["MIML-RE", "MultiR", "Mintz++", semi, high_theta, "Default"]
    assert promoted["MIML-RE"] == promoted[semi] == 0 < promoted[high_theta]
    assert precision[semi] == precision["MIML-RE"] != precision["MultiR"]
    assert 0.1 < precision["Mintz++"] < 0.5 < precision["Default"]
    assert min(get_column(figure, "F1")[name] for name in ("MIML-RE", "MultiR", "Mintz++")) > 0.2
    assert 0 < get_column(incompleteness, "Incompleteness")["birth_place"] < 1

    output = tmp_path / "output" / "compare"
    markdown = (output / "learners.md").read_text("utf-8")
    assert f"| MultiR | 0 | {precision['MultiR']:.3f} |" in markdown
    chart = ElementTree.parse(output / "learners.svg")
    assert len(chart.findall(".//{*}polyline")) == len(chart.findall(".//{*}tspan")) == 6


def test_incomplete_kb_has_the_papers_ratios_and_selects_theta(run_comparison, tmp_path):
    """In each document, one of 6 ordered pairs is a fact, and the verb determines its relation."""
    with (tmp_path / "texts.jsonl").open("w") as file:
        for index in range(500):
            verb, ids = ("hired", "sued", "loved")[index % 3], [f"{index}#{n}" for n in range(3)]
            text = f"Ann {verb} Bob while Cyd slept"
            starts = map(text.index, ("Ann", "Bob", "Cyd"))
            links = [
                {"start": start, "end": start + 3, "id": entity_id}
                for start, entity_id in zip(starts, ids, strict=True)
            ]
            facts = [{"head": ids[0], "relation": verb, "tail": ids[1]}]
            article = {"text": text, "links": links, "fully_linked": True, "facts": facts}
            print(json.dumps(article), file=file)
    prepare([tmp_path / "texts.jsonl"], tmp_path / "corpus", lang="en", held_out=0)
    (data,), validation, _, unsampled = run_comparison("incomplete-kb", seeds=1).values()
    labeled_count = data["Labeled bags"]
    assert data["Unlabeled bags"] == 37 * labeled_count > 0
    assert data["False negatives"] == 4 * labeled_count
    assert data["Test facts"] == 100

    best = max(validation[4:], key=lambda row: row["Average precision"])
    semi, f1 = f"MIML-Semi, θ = {best['θ']}", get_column(unsampled, "F1")
    assert f1["MIML-RE"] < 0.1 < 0.9 < f1["MIML-RE, complete labels"]
    assert f1[semi] > 0.4
    assert get_column(unsampled, "Promotion precision")[semi] > 0.8


def test_zero_subjects_increase_labels_and_recall(run_comparison, clubs, tmp_path):
    """Two of each club's three facts are in sentences that do not mention the club."""
    wiki = clubs(count=40)
    wiki.sentences[0] = "{} is a rowing club from Norway."
    dump = wiki.write_dump(tmp_path / "clubs.xml")
    text = dump.read_text("utf-8").replace("Norway", "[[Norway]]")
    dump.write_text(text.replace("| founded", "| country = [[Norway]]\n| founded"), "utf-8")
    prepare([dump], tmp_path / "corpus")
    labeled, extracted, classified = run_comparison("subjects").values()
    sentences, recall = get_column(labeled, "Sentences"), get_column(extracted, "Recall")
    assert 2.5 * sentences["Standard"] < sentences["Title"] == sentences["OutDegree"]
    # A held-out club has no facts in the KB, so out-degree cannot select it.
    assert recall["Standard"] == recall["OutDegree"] < 0.4
    assert recall["Title"] == recall["Cues"] == 1
    assert get_column(extracted, "p, documents")["Cues"] < 0.1
    assert get_column(classified, "F1")["Title"] > 0.9


@with_and_without_gensim
def test_vectors_are_scored_or_named_as_omitted(has_gensim, run_comparison, sample_corpus):
    shown, masked = run_comparison("vectors", prepared=sample_corpus, max_sentences=200).values()
    assert len(shown) == 9 and shown != masked
    omitted = {name for name, note in get_column(shown, "Note").items() if note}
    gensim_methods = {
        "AvgWord2Vec",
        "Sen2Vec",
        "SubSeq2Vec, three",
        "SubSeq2Vec, four",
        "CNN",
        "LSTM",
    }
    assert omitted == (set() if has_gensim else gensim_methods)
    assert omitted == {name for name, f1 in get_column(shown, "F1").items() if f1 is None}
    for f1 in get_column(shown, "F1"), get_column(masked, "F1"):
        assert min(f1["TF-IDF"], f1["The default's vectors alone"], f1["Default"]) > 0.4


@with_and_without_gensim
def test_speed_counts_the_same_pairs_for_both_encoders(has_gensim, run_comparison, tmp_path):
    links = [
        {"start": offset, "end": offset + 3, "id": name}
        for offset, name in enumerate("A   B   C")
        if name.strip()
    ]
    facts = [{"head": "A", "relation": "meets", "tail": "B"}]
    article = {"text": "Ann Bob Cyd met", "links": links, "fully_linked": True, "facts": facts}
    (tmp_path / "texts.jsonl").write_text(f"{json.dumps(article)}\n" * 5)
    prepare([tmp_path / "texts.jsonl"], tmp_path / "corpus", lang="en", held_out=0)
    (rows,) = run_comparison("speed").values()
    assert [row.get("Pairs") for row in rows] == [30, 30 if has_gensim else None]
    assert ("requires gensim" in rows[1].get("Note", "")) != has_gensim
    with pytest.raises(DistsupError, match="has no held-out facts"):
        run_comparison("learners")


def make_paragraph(index, text, coreferent=(), subjects=()):
    entities, start = [], 0
    for word in text.split():
        if word.startswith("["):
            antecedent = dict(coreferent).get(len(entities), "")
            entities.append(
                {"eIdx": len(entities), "st": start, "keyword": word, "ancestor": antecedent}
            )
        start += len(word) + 1
    verbs = [{"ancestor": subject, "word_id": len(text.split()) - 1} for subject in subjects]
    sentences = [{"text": text, "verbs": verbs}]
    return {"pIdx": index, "text": text, "entities": entities, "result": sentences}


def test_antecedents_are_scored_through_coreference_chains(run_comparison, tmp_path):
    first = make_paragraph(1, "[이_육사] 는 [안동] 사람이다.")
    text = "[대구] 에서 [육사] 는 [서울] 로 갔다. [서울] 에서 썼다."
    second = make_paragraph(2, text, {1: "1-0"}, [["2-1"], ["1-0"], ["2-0"], "-2"])
    (tmp_path / "task3_ZA").mkdir()
    with zipfile.ZipFile(tmp_path / "prev_paragraph.zip", "w") as archive:
        for index in (7, 8):  # only every second passage is scored
            (tmp_path / "task3_ZA" / f"task3_ZA_{index}.json").write_text(json.dumps(second))
            name = f"prev_paragraph/task3_prev_paragraph_{index}.json"
            archive.writestr(name, json.dumps([first]))
    (tmp_path / "kb.tsv").write_text("육사\t거주지\t서울\n", "utf-8")
    tables = run_comparison("antecedents", okbqa=tmp_path, kb=tmp_path / "kb.tsv")
    correct = get_column(tables["The subjects of 3 verbs, of which the KB describes 2"], "Correct")
    assert [correct[name] for name in ("Title", "First", "Max", "OutDegree")] == [2, 1, 0, 2]
