"""`distsup merge`."""

import csv
from pathlib import Path

import pytest

from spacy_distsup.kb.build import build_kb

KB = """head,relation,tail,head_aliases,head_type
Ada,born,7 November 1867,Countess|A. Verne,Person
Ada,spouse,Bo,'t(9;22),
Ada,wrote,'Emma; or Not,,
Ada,wrote,'None,,
"""
REVIEW = """head,relation,tail,correct
Bo,Born,1870,yes
Bo,wrote,'=SUM(A1),yes
Bo,spouse,Cy,no
Bo,spouse,Di,
Ada,spouse,Bo,no
"""


@pytest.fixture(autouse=True)
def write_inputs(tmp_path):
    (tmp_path / "kb.csv").write_text(KB)
    (tmp_path / "names.csv").write_text("name\nibrutinib\n")
    (tmp_path / "review.csv").write_text(REVIEW)


@pytest.mark.parametrize("name", ["all.csv", "all.tsv.gz"])
def test_output_has_the_kb_and_the_accepted_facts(run, name):
    output = run(f"distsup merge kb.csv names.csv --reviewed review.csv -o {name}")
    assert "Accepted facts: 2 of 4 reviewed" in output
    assert "marked incorrect and were kept: 1, first Ada | spouse | Bo" in output
    accepted_facts = [("Bo", "Born", "1870", True), ("Bo", "wrote", "=SUM(A1)", False)]
    expected, _ = build_kb(["kb.csv", "names.csv"], facts=accepted_facts)
    kb, summary = build_kb([name])
    assert (len(kb), set(kb)) == (6, set(expected))
    assert set(kb.iter_names()) == set(expected.iter_names()) > {("t(9;22)", "Ada")}
    assert (kb.get_type("Ada"), len(kb.literal_relations)) == ("Person", 1)
    assert summary.format_notes() == []


def test_output_has_no_formula(run):
    run("distsup merge kb.csv --reviewed review.csv -o all.csv")
    rows = csv.reader(Path("all.csv").read_text("utf-8-sig").splitlines())
    assert [cell for row in rows for cell in row if "SUM" in cell] == ["'=SUM(A1)"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("kb.csv", "input"), ("names.csv", "exists"), ("all.xlsx", "must be .csv or .tsv")],
)
def test_rejects_unsafe_or_unsupported_output(run, name, message):
    assert message in run(f"distsup merge kb.csv -o {name}", status=1)
    assert Path("kb.csv").read_text() == KB
    assert Path("names.csv").read_text() == "name\nibrutinib\n"
