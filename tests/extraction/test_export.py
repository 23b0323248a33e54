import csv

import pyoxigraph
import pytest

from spacy_distsup import extract
from spacy_distsup.extraction import select_facts
from spacy_distsup.extraction.export import write_facts
from spacy_distsup.extraction.review import read_review_labels
from spacy_distsup.kb.build import build_kb

SPECIAL_IDS = [
    *("=1+1", "+44", "-M-", "@x", "'=y", "'t Hooft"),
    *('a,"b";c', "a b", "a_b", "<x> {y}%", "서울"),
]


@pytest.fixture
def make_facts(model, make_document):
    def make_facts(*triples):
        return list(select_facts([make_document("=A", *[(*t, 0.9) for t in triples])], model))

    return make_facts


def write_and_read_csv(facts, path):
    write_facts(facts, path)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_csv_has_no_formula_and_round_trips(make_facts, tmp_path):
    triples = [(entity_id, "spouse", entity_id + "!") for entity_id in SPECIAL_IDS]
    path = tmp_path / "facts.csv"
    rows = write_and_read_csv(make_facts(*triples), path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    assert {row["correct"] for row in rows} == {""}

    for columns in (list(rows[0]), ["head", "relation", "tail", "correct"]):
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(row | {"correct": "yes"} for row in rows)
        assert read_review_labels(path) == sorted((*triple, True) for triple in triples)


def test_csv_has_names_marked_arguments_and_antecedents(nlp, tmp_path):
    text = "Olga Berg was born in Vienna. It rained. She died in Paris."
    spans = {"Q1": (0, 9), "Q2": (22, 28), "Q3": (53, 58)}
    links = [{"start": start, "end": end, "id": id} for id, (start, end) in spans.items()]
    facts = extract(nlp, {"id": "Q1", "text": text, "links": links})
    rows = {row["relation"]: row for row in write_and_read_csv(facts, tmp_path / "facts.csv")}
    first_cells = list(rows["death_place"].values())[:5]
    assert first_cells == ["Q1", "Olga Berg", "death_place", "Q3", "Paris"]
    assert rows["birth_place"]["evidence"] == "[head: Olga Berg] was born in [tail: Vienna]."
    assert rows["death_place"]["evidence"] == (
        "[head: Olga Berg] was born in Vienna. … She died in [tail: Paris]."
    )


def test_csv_evidence_shows_an_unnamed_head_and_survives_truncation(make_facts, tmp_path):
    (fact,) = make_facts(("Ana", "spouse", "Bo"))
    text = f"She {'really ' * 10_000}married Bo."
    fact["evidence"][0] |= {"text": text, "tail": [len(text) - 3, len(text) - 1]}
    (row,) = write_and_read_csv([fact], tmp_path / "facts.csv")
    assert row["evidence"].startswith("[head: Ana] … She really")
    assert row["evidence"].endswith("really married [tail: Bo].")


def test_ntriples_have_kb_iris_and_typed_dates(make_facts, tmp_path):
    resource, ontology = "http://dbpedia.org/resource/", "http://dbpedia.org/ontology/"
    (tmp_path / "kb.nt").write_text(f"<{resource}Ana_Li> <{ontology}spouse> <{resource}Bo> .\n")
    date_types = {"1901": "gYear", "1902-02": "gYearMonth", "1903-02-03": "date"}
    facts = make_facts(
        ("Ana Li", "spouse", "Bo"),
        *[("Cy", "birth_date", date) for date in date_types],
        *[("Cy", "with space", entity_id) for entity_id in SPECIAL_IDS],
    )
    write_facts(facts, tmp_path / "facts.nt", [build_kb([tmp_path / "kb.nt"])[0]])
    store = pyoxigraph.Store()
    store.load(path=tmp_path / "facts.nt", format=pyoxigraph.RdfFormat.N_TRIPLES)
    assert len(store) == 4 + len(SPECIAL_IDS)
    assert store.query(f"ASK {{ <{resource}Ana_Li> <{ontology}spouse> <{resource}Bo> }}")
    literals = [quad.object for quad in store if isinstance(quad.object, pyoxigraph.Literal)]
    assert {item.value: item.datatype.value.split("#")[1] for item in literals} == date_types
