import json

import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Article, Link, SourceFact
from spacy_distsup.sources.json_records import parse_record


@pytest.mark.parametrize(
    "data",
    [
        '\ufeff{"text": "a"}\r\n\r\n\ufeff{"text": "b"}',
        '{"text": "a"}\r{"text": "b"}\r',
        '\ufeff[\r\n {"text": "a", "score": 0.5},\r\n {\r\n"text": "b"}\r\n]\r\n',
        '{\n  "text": "a"\n}\n{\n  "text": "b"\n}\n',
    ],
)
def test_reads_lines_arrays_and_indented_objects(read_files, data):
    assert read_files({"a.json": data})[1] == [Article("a"), Article("b")]


def test_error_location_counts_items_across_chunks(read_files):
    records = [{"text": "a" * 500}] * 1200 + [{"body": "b"}]
    shards, articles = read_files({"a.json": json.dumps(records)})
    assert len(articles) == 1200
    assert "a.json, item 1,201" in shards.skip_reasons[0]


def test_reads_docred(read_files):
    document = {
        "title": "T",
        "sents": [["Ana", "rows", "."], ["In", "New", "York"]],
        "vertexSet": [
            [{"sent_id": 0, "pos": [0, 1], "type": "PER"}],
            [{"sent_id": 1, "pos": [1, 3], "type": "LOC"}],
        ],
    }
    labeled, invalid = ({**document, "labels": [{"h": 0, "t": t, "r": "P551"}]} for t in (1, 2))
    shards, articles = read_files({"a.json": json.dumps([labeled, document, invalid])})
    assert articles[0] == Article(
        text="Ana rows . In New York",
        title="T",
        links=[Link(0, 3, "T#0", "PER"), Link(14, 22, "T#1", "LOC")],
        fully_linked=True,
        facts=[SourceFact("P551", "T#1", "T#0")],
        sents=[(0, 10), (11, 22)],
    )
    assert articles[1].facts == []
    assert "a.json, item 3: not a DocRED document" in shards.skip_reasons[0]


@pytest.mark.parametrize(
    ("record_id", "url", "expected_id"),
    [
        ("12", "https://en.wikipedia.org/wiki/Nora%20Falk", "Nora Falk"),
        (12, "https://wiki.example.org/wiki/Nora_Falk", "Nora Falk"),
        ("12", "https://example.org/news/12", "12"),
        ("Q12", "https://en.wikipedia.org/wiki/Nora_Falk", "Q12"),
    ],
)
def test_wiki_page_number_is_replaced_by_title(read_files, record_id, url, expected_id):
    record = {"id": record_id, "url": url, "title": "Nora Falk", "text": "She rows."}
    _, [article] = read_files({"a.jsonl": json.dumps(record)})
    assert article.id == expected_id
    assert article == parse_record(record)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"body": "b"}\nc', "2 of 3 .* line 2: no .text."),
        ("a.jsonl", "c\n" * 5000, "1,001 of 1,001 records"),
        (
            "a.json",
            '[{"text": "a"}, {"text"',
            "a.json: it is truncated or invalid JSON after item 1",
        ),
        ("a.jsonl", "", "a.jsonl is empty"),
    ],
    ids=["mostly malformed", "early stop", "truncated", "empty"],
)
def test_rejects_malformed_file(read_files, name, data, message):
    with pytest.raises(DistsupError, match=message):
        read_files({name: data})


def test_lone_surrogate_is_replaced_without_shifting_offsets(read_files):
    data = (
        '{"id": "A\\ud83d", "text": "\\ud83d Oslo", "links": [{"start": 2, "end": 6, "id": "O"}]}'
    )
    assert read_files({"a.jsonl": data})[1] == [Article("? Oslo", "A?", links=[Link(2, 6, "O")])]
