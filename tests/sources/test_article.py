import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Article, Link, Section, SourceFact
from spacy_distsup.sources.json_records import parse_record


def test_json_round_trip_preserves_every_field():
    article = Article(
        text="Ana rows.",
        id="Ana",
        title="a.txt",
        lang="en",
        names=["Ana"],
        links=[Link(0, 3, "Ana", "PER"), Link(4, 8, "", "ACT")],
        fully_linked=True,
        facts=[SourceFact("club", "Tern", "Bo", "rower"), SourceFact("born", "1950", literal=True)],
        sections=[Section(0, "Life")],
        sents=[(0, 9)],
    )
    record = article.to_json()
    assert record["values"] == [{"relation": "born", "value": "1950"}]
    assert parse_record(record) == Article.from_validated_json(record) == article


def test_empty_fields_are_omitted():
    assert Article(id="A").to_json() == {"id": "A", "text": ""}
    assert Article(id="A", redirect="B").to_json() == {"id": "A", "redirect": "B"}


def test_accepts_numeric_ids_nulls_and_values_in_facts():
    record = {"id": 7, "text": "a", "links": None, "facts": [{"relation": "born", "value": 1950}]}
    assert parse_record(record) == Article(
        "a", "7", facts=[SourceFact("born", "1950", literal=True)]
    )


def test_normalizes_identifiers_but_not_text():
    name = "Zoe\u0308\xa0Roth"
    record = {"id": name, "text": name, "links": [{"start": 0, "end": 4, "id": " Oslo "}]}
    assert parse_record(record) == Article(name, "Zoë Roth", links=[Link(0, 4, "Oslo")])


def test_accepts_float_and_string_offsets():
    record = {"text": "Ana", "links": [{"start": 0.0, "end": "3", "id": "A"}]}
    assert parse_record(record).links == [Link(0, 3, "A")]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (["a"], "expected an object"),
        ({"body": "a"}, "no \"text\" among the fields \\['body'\\]"),
        ({"text": None}, '"text" is null'),
        ({"text": 1}, '"text": input should be a valid string, got 1'),
        ({"text": "a", "id": [1]}, '"id": input should be'),
        ({"text": "a", "links": [{"start": "n/a", "end": 1}]}, '"links.0.start": .*n/a'),
        ({"redirect": "B"}, 'no "id"'),
        ({"text": "a", "links": [{"start": 0, "end": 2, "id": "A"}]}, "link 0-2 is not a span"),
        ({"text": "a", "links": [{"start": 0, "end": 1}]}, 'no "id"'),
        ({"text": "a", "facts": [{"relation": "r", "tail": "B"}]}, 'needs a "head"'),
        ({"text": "a", "sents": [[1, 0]]}, "sentence 1-0 is not a span"),
    ],
)
def test_invalid_record_error_names_the_field(record, message):
    with pytest.raises(DistsupError, match=message):
        parse_record(record)


@pytest.mark.parametrize(
    "record_id",
    [
        17,
        17.0,
        "doc-3",
        "Document 3",
        "a",
        "report_b",
        "Notes.txt",
        "0f8fad5b-d9cb-469f-a165",
        "Q7",
    ],
)
def test_unknown_id_identifies_the_record(record_id):
    text = "Anna Keller, a judge, was born on 17 May."
    assert parse_record({"id": record_id, "text": text}).has_record_id


@pytest.mark.parametrize(
    "fields",
    [
        {"id": "Anna Keller"},
        {"id": "김철수"},
        {"id": "Apollo_11 (film)"},
        {"id": "aspirin"},
        {"id": "Q7", "names": ["Anna Keller"]},
        {"id": "Q7", "links": [{"start": 0, "end": 3, "id": "Q7"}]},
        {"id": 17, "facts": [{"relation": "birth_place", "tail": "Oslo"}]},
    ],
)
def test_id_that_the_record_supports_is_an_entity(fields):
    assert not parse_record({"text": "She took Aspirin on Apollo 11.", **fields}).has_record_id
