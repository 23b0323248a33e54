import html
import json
import os
import re
import shutil
import subprocess
from itertools import permutations
from pathlib import Path

import pytest
import spacy

from spacy_distsup import DistsupError, evaluate, make_doc, render
from spacy_distsup.annotations.mentions import Mention, set_mentions
from spacy_distsup.annotations.relations import Evidence, Relation, RelationRecord, set_relations
from spacy_distsup.report.evaluation import render_evaluation_report

PEOPLE = Path(__file__).parents[1] / "data" / "people.jsonl"
TEXT = "Marie Curie was born in Warsaw. She later taught at the University of Paris."


def get_visible_text(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page)).split())


def render_report(nlp, article, directory, model_name="model"):
    (directory / "article.jsonl").write_text(json.dumps(article))
    return render_evaluation_report(evaluate({model_name: nlp}, directory / "article.jsonl"))


def test_render_rejects_a_list_of_docs(nlp):
    with pytest.raises(DistsupError, match="one Doc, not a list"):
        render([nlp(TEXT)])


def test_render_shows_labels_and_zero_subjects(nlp, tmp_path):
    page = render(nlp(TEXT), tmp_path / "doc.html")
    assert (tmp_path / "doc.html").read_text("utf-8") == page
    assert page._repr_html_() in page and "<html" not in page._repr_html_()
    text = get_visible_text(page)
    assert "Marie Curie was born in Warsaw . birth_place" in text
    assert "∅ Marie Curie She later taught at the University of Paris . workplaces" in text


@pytest.mark.parametrize("text", ["", " \n\n ", "it rained all day."])
def test_render_doc_without_entities(nlp, text):
    for doc in (nlp(text), spacy.blank("en")(text)):
        expected = f"No entities, no relations. {text}".strip()
        assert get_visible_text(render(doc)._repr_html_()) == expected


def test_render_keeps_all_words_and_arcs_with_wrapping_and_nested_mentions():
    text = f"Bank of Oslo {'so ' * 100}Bergen."
    doc, length = spacy.blank("en")(text), len(text)
    spans = {"Bank": (0, 12), "Oslo": (8, 12), "Bergen": (length - 7, length - 1)}
    set_mentions(doc, [Mention(*span, name, "", "link") for name, span in spans.items()])
    records = [
        RelationRecord(
            head, "r", tail, 0.9, (Evidence((0, length), spans[head], spans[tail], False),)
        )
        for head, tail in permutations(spans, 2)
    ]
    set_relations(doc, [Relation(doc, record) for record in records])
    page = render(doc)
    assert page.count('class="arc') == 6
    assert get_visible_text(page).split().count("so") == 100


def test_report_shows_names_beside_ids_and_the_antecedent(nlp, tmp_path):
    spans = {"Q1": (0, 9), "Q2": (22, 28), "Q3": (42, 47)}
    article = {
        "id": "Q1",
        "text": "Olga Berg was born in Vienna. She died in Paris.",
        "links": [{"start": start, "end": end, "id": id} for id, (start, end) in spans.items()],
        "facts": [
            {"relation": relation, "tail": "Q2"} for relation in ("birth_place", "death_place")
        ],
    }
    assert (
        "Q1 (Olga Berg) death_place Q3 (Paris) Olga Berg was born in Vienna. "
        "∅ Q1 (Olga Berg) She died in Paris . Gold: death_place Q2 (Vienna)"
    ) in get_visible_text(render_report(nlp, article, tmp_path))


def test_pages_escape_html(nlp, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    text = f"He was born in Warsaw. {markup} He died in Paris {markup}."
    article = {"id": markup, "text": text, "facts": [{"relation": markup, "tail": "Oslo"}]}
    report = render_report(nlp, article, tmp_path, model_name=markup)
    assert "Top new facts" in report
    for page in (render(nlp(make_doc(nlp, article))), report):
        assert "<img" not in page and "&lt;img" in page


MEASUREMENT_SCRIPT = """<script>
const getCenter = node => (box => (box.left + box.right) / 2)(node.getBoundingClientRect());
const sortByColumn = column => {
  document.querySelectorAll("#relations button")[column].click();
  return [...document.querySelectorAll("#relations td:first-child")]
    .map(cell => cell.firstChild.data.trim());
};
const arrowX = document.querySelector(".arc").getBoundingClientRect().right;
document.title = JSON.stringify({
  byName: sortByColumn(0), reversed: sortByColumn(0), byF1: sortByColumn(7),
  arrowOffset: arrowX - getCenter(document.querySelector('[title="Warsaw"]')),
});
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_browser_sorts_tables_and_aligns_arrows(nlp, tmp_path):
    path = tmp_path / "page.html"
    report = render_evaluation_report(evaluate(nlp, PEOPLE))
    path.write_text(report + render(nlp(TEXT))._repr_html_() + MEASUREMENT_SCRIPT, "utf-8")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync dump-dom"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " no-sandbox"
    command = ["chromium", *(f"--{flag}" for flag in flags.split())]
    command += [f"--user-data-dir={tmp_path / 'profile'}", path.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stdout
    measured = json.loads(re.search("<title>(.*?)</title>", dom)[1])
    relations = ["birth_date", "birth_place", "death_place", "element"]
    assert measured["byName"] == measured["reversed"][::-1] == relations
    assert set(measured["byF1"][:2]) == {"birth_date", "birth_place"}
    assert abs(measured["arrowOffset"]) < 4
