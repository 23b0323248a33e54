import json

import pytest

from spacy_distsup.sources.article import Article, Link, Section

URL = "https://fi.wikipedia.org/wiki?curid=5"


def build_doc_element(text):
    return f'<doc id="5" url="{URL}" title="A&amp;B">\nA&amp;B\n\n{text}\n\n</doc>\n'


def build_json_line(text):
    return json.dumps({"id": "5", "revid": "6", "url": URL, "title": "A&B", "text": text}) + "\n"


@pytest.mark.parametrize("build_record", [build_doc_element, build_json_line])
def test_reads_text_links_and_sections(read_files, build_record):
    text = 'A&amp;B (, 1950) rows.\nEarly life.\nIn &lt;a href="new%20York"&gt;NY&lt;/a&gt;s bay.'
    assert read_files({"wiki_00": build_record(text) + build_record("")})[1] == [
        Article(
            text="A&B (1950) rows.\n\nEarly life.\n\nIn NYs bay.",
            id="A&B",
            lang="fi",
            links=[Link(34, 36, "New York")],
            sections=[Section(18, "Early life")],
        )
    ]


@pytest.mark.parametrize("line", ["Born in Chicago.", "He retired.", "他出生于北京，后来毕业！"])
def test_keeps_short_sentence(read_files, line):
    _, [article] = read_files({"wiki_00": build_doc_element(f"First.\n{line}\nLast.")})
    assert article.text == f"First.\n\n{line}\n\nLast."


def test_removes_html_headings_and_lists(read_files):
    text = "First.\n<h2>Early life</h2>\nEarly life.\n<ul>\n<li>Item</li>\n</ul>\nLast."
    _, [article] = read_files({"wiki_00": build_doc_element(text)})
    assert (article.text, article.sections) == ("First.\n\nLast.", [Section(8, "Early life")])
