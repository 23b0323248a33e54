import csv
import json
import shlex
from pathlib import Path

import pytest

from spacy_distsup import DistsupError
from spacy_distsup.extraction.review import encode_fact_key, read_review_labels

SAMPLE = shlex.quote(str(Path(__file__).parents[2] / "assets" / "sample-en.xml"))
HEADER = "head,relation,tail,correct\n"


@pytest.fixture
def read_labels(tmp_path):
    def read_labels(text, encoding="utf-8"):
        (tmp_path / "marks.csv").write_bytes(text.encode(encoding))
        return read_review_labels(tmp_path / "marks.csv")

    return read_labels


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "Ana,spouse,Bo,yes\nAna,spouse,Cy,no\nAna,spouse,Di,\n",
        "\ufeffCorrect;Tail;Head;Relation\r\nTRUE;Bo;Ana;spouse\r\nFALSE;Cy;Ana;spouse\r\n;;;\r\n",
        "Notes\n\nhead\trelation\ttail\tcorrect\tnote\nAna\tspouse\tBo\t x \nAna\tspouse\tCy\tN",
        HEADER + "Ana,spouse,Bo,1\n" + HEADER + "Ana,spouse,Bo,Y\nAna, spouse, Cy, 0\nAna,spouse",
    ],
)
def test_reads_any_delimiter_column_order_and_mark(read_labels, text):
    assert read_labels(text) == [("Ana", "spouse", "Bo", True), ("Ana", "spouse", "Cy", False)]


@pytest.mark.parametrize(
    ("original", "cell", "expected"),
    [
        *[("1907-11-07", cell, "1907-11-07") for cell in ("11/7/07", "07.11.1907", "2868")],
        *[("1907-11-07", cell, "1907-11-07") for cell in ("7-Nov-07", "11/7/1907 0:00")],
        *[("1968-05", cell, "1968-05") for cell in ("May-68", "Mai 68", "5/1/1968", "1968년 5월")],
        ("2000-03", "Mar-00", "2000-03"),
        ("1844", "1844.0", "1844"),
        ("1234567890123", "1.23457E+12", "1234567890123"),
        ("1.50", "1,5", "1.50"),
        *[("7-11", cell, "7-11") for cell in ("11-Jul", "7/11/2026")],
        ("+44", "#NAME?", "+44"),
        ("1968-05", "1968-05-01", "1968-05"),
        ("1844", "1,844", "1844"),
        ("007", "7", "007"),
        ("March 4", "4-Mar", "March 4"),
        ("True", "TRUE", "True"),
        ("O'Connor", "O’Connor", "O'Connor"),
        ("서울", "??", "서울"),
        # The reviewer's corrections are kept.
        ("Apollo 11", "Apollo 12", "Apollo 12"),
        ("1907-11-07", "1907-11-08", "1907-11-08"),
        ("1907-11-07", "28.11.1907", "1907-11-28"),
        ("1967-11-07", "7 December 1967", "1967-12-07"),
        ("1967-11-07", "11 July 1967", "1967-07-11"),
        ("1967-11-07", "1967-07-11", "1967-07-11"),
        ("1967-11-07", "07.12.1967", "1967-12-07"),
        ("1967-11-07", "1967", "1967"),
        ("1967", "3 May 1967", "1967-05-03"),
        ("C", "C++", "C++"),
        ("paris", "Paris", "Paris"),
        ("Route 66", "A66", "A66"),
        ("12", "13", "13"),
        ("1-2", "1-3", "1-3"),
        ("Jeopardy", "Who?", "Who?"),
    ],
)
def test_key_restores_reformatted_cell(read_labels, original, cell, expected):
    key = encode_fact_key(("Ana", "r", original))
    text = f'head,relation,tail,correct,key\nAna,r,"{cell}",y,{key}'
    assert read_labels(text) == [("Ana", "r", expected, True)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("head,relation,tail\nAna,spouse,Bo", "columns head, relation, tail and correct"),
        (HEADER + "Ana,spouse,Bo,", "has no marks"),
        (HEADER + "Ana,spouse,Bo,maybe", "line 2.*'maybe'"),
        (HEADER + "Ana,spouse,,yes", "line 2.*no tail"),
        (HEADER + "Ana,spouse,Bo,yes\nAna,spouse,Bo,no", "line 2 and line 3"),
        (HEADER + "Ana,birth_date,01/02/1950,yes", "DD/MM/YYYY"),
        ("head,relation,tail,correct,key\nA,r,Dec-67,y,fact:A/r/1967-11", "line 2.*century"),
        (HEADER + "Ana,birth_date,18295,yes", "day number"),
        (HEADER + "Gödel,spouse,Bo,yes", "--encoding"),
        (HEADER + "Ana,spouse,Bo,yes\nAna,spouse,Cy,x", "line 3.*'x' is ambiguous"),
    ],
)
def test_invalid_file_error_names_file_and_cause(read_labels, text, message):
    with pytest.raises(DistsupError, match=f"marks.csv.*{message}"):
        read_labels(text, "cp1252")


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        (["✓", "x"], [True, False]),
        (["✔️", "X"], [True, False]),
        (["O", "X"], [True, False]),
        (["x", "no"], [True, False]),
        (["x", "x"], [True, True]),
    ],
)
def test_meaning_of_x_depends_on_the_other_marks(read_labels, marks, expected):
    labels = read_labels(f"{HEADER}Ana,spouse,Bo,{marks[0]}\nCy,spouse,Di,{marks[1]}\n")
    assert [label.is_correct for label in labels] == expected


def test_fact_is_correct_if_any_document_states_it(read_labels):
    text = "head,relation,tail,correct,doc\nA,r,B,yes,d1\nA,r,B,no,d2\nA,r,C,no,d1\nA,r,C,no,d2\n"
    assert read_labels(text) == [("A", "r", "B", True), ("A", "r", "C", False)]


def test_files_add_up_and_the_later_one_wins(tmp_path, caplog):
    first, second = tmp_path / "first.csv", tmp_path / "second.csv"
    first.write_text(HEADER + "A,r,B,yes\nA,r,C,yes\n")
    second.write_text(HEADER + "A,r,C,no\nA,r,D,yes\n")
    assert [label.is_correct for label in read_review_labels([first, second])] == [
        True,
        False,
        True,
    ]
    assert "second.csv overrides 1 mark" in caplog.text
    assert [label.is_correct for label in read_review_labels([second, first])] == [True, True, True]


def test_encoding_option_decodes_file(tmp_path):
    (tmp_path / "marks.csv").write_text(HEADER + "Gödel,spouse,Bo,yes", encoding="cp1252")
    assert read_review_labels(tmp_path / "marks.csv", "cp1252") == [("Gödel", "spouse", "Bo", True)]


def test_extract_review_evaluate_and_retrain(run, sample_model):
    def evaluate_reviewed(model, directory):
        run(f"distsup evaluate {model} {SAMPLE} --reviewed marked.csv -o {directory}")
        assert "Reviewed facts" in Path(directory, "report.html").read_text("utf-8")
        metrics = json.loads(Path(directory, "metrics.json").read_text("utf-8"))
        (result,) = metrics["models"].values()
        return result["reviewed"]

    run(f"distsup extract {sample_model} {SAMPLE} --new --sample 150 -o sample.csv")
    rows = list(csv.DictReader(Path("sample.csv").read_text("utf-8-sig").splitlines()))
    rejected = [row for row in rows if row["relation"] == "birth_place"][:10]
    accepted = [row for row in rows if row["relation"] != "birth_place"][:30]
    for row in rows:
        row["correct"] = "No" if row in rejected else "x" if row in accepted else ""
    with Path("marked.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, sorted(rows[0]), delimiter=";")
        writer.writeheader()
        writer.writerows(rows)

    before = evaluate_reviewed(sample_model, "before")
    assert (before["counted"], before["precision"]) == (40, 0.75)
    assert before["interval"] == pytest.approx([0.598, 0.858], abs=0.001)

    output = run(f"distsup train {SAMPLE} --reviewed marked.csv -o second")
    assert "Reviewed facts: 30 marked yes and 10 no" in output
    after = evaluate_reviewed("second", "after")
    assert (after["trained_on"], after["counted"], after["precision"]) == (40, 0, None)

    run(f"distsup extract second {SAMPLE} --threshold 0.01 -o facts.jsonl")
    facts = map(json.loads, Path("facts.jsonl").read_text("utf-8").splitlines())
    in_kb = {(fact["head"], fact["relation"], fact["tail"]): fact["in_kb"] for fact in facts}
    for *fact, is_correct in read_review_labels(Path("marked.csv")):
        assert in_kb.get(tuple(fact)) is (True if is_correct else None)
