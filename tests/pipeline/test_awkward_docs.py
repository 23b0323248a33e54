"""Unusual Docs: empty, very long, merged, retokenized, or with arbitrary links."""

import json

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_distsup import make_doc
from spacy_distsup.annotations.mentions import get_mentions, set_mentions
from spacy_distsup.errors import DistsupError

EXAMPLE = "Marie Curie was born in Warsaw. She later taught at the University of Paris."
BORN = ("Marie Curie", "birth_place", "Warsaw")
TAUGHT = ("Marie Curie", "workplaces", "University of Paris")
FRAGMENTS = [
    *("Marie Curie", "Nelly Sachs", "Sachs", "Warsaw", "Berlin", "the University of Paris"),
    *(" was born in ", " taught at ", " married ", " died in ", "She", " on 10 December 1891"),
    *(". ", ", ", " ", "\n", "\n\n", "\t", "(", "서울에서", "🙂", EXAMPLE),
]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join)


def get_triples(doc):
    return [rel.record[:3] for rel in doc._.relations]


def get_json_relations(doc):
    return [rel.to_json() for rel in doc._.relations]


@pytest.fixture(scope="module")
def zero_threshold_nlp(sample_model):
    """Predicts every candidate that is not pruned, so that there is more to compare."""
    return spacy.load(sample_model, config={"components.distsup_relations.threshold": 0.0})


@pytest.fixture(scope="module")
def reloaded_nlp(zero_threshold_nlp, tmp_path_factory):
    directory = tmp_path_factory.mktemp("reloaded")
    zero_threshold_nlp.to_disk(directory)
    return spacy.load(directory)


@pytest.mark.parametrize("text", ["", " ", "\n\n", " \t\n ", ".", "Warsaw", "nothing is named"])
def test_text_without_entity_pair_has_no_relations(zero_threshold_nlp, text):
    for doc in (
        zero_threshold_nlp(text),
        *zero_threshold_nlp.pipe([text, text]),
        next(zero_threshold_nlp.pipe([text, EXAMPLE])),
    ):
        assert doc._.relations == []
        assert doc[:]._.subject == ("Warsaw" if text == "Warsaw" else None)
        assert len(doc._.subsequences["mentions"]) == (text == "Warsaw")


def test_accepts_doc_without_sentence_boundaries(nlp):
    doc = nlp(Doc(nlp.vocab, [token.text for token in nlp.make_doc(EXAMPLE)]))
    assert get_triples(doc) == [BORN, TAUGHT]


def test_blank_line_ends_sentence_and_is_excluded_from_evidence(nlp):
    doc = nlp("\n  Marie Curie was born in Warsaw\n\nNelly Sachs died in Stockholm \n")
    assert [rel.sent.text for rel in doc._.relations] == [
        "Marie Curie was born in Warsaw",
        "Nelly Sachs died in Stockholm",
    ]


def test_subject_changes_between_paragraphs_of_untitled_text(nlp):
    paragraphs = [
        EXAMPLE,
        "In Stockholm she received the Nobel Prize in Chemistry.",
        "Edda Brandvold was born in Bergen. She taught at the University of Oslo.",
        "She died in Geneva.",
    ]
    doc = nlp("\n\n".join(paragraphs))
    assert [sent._.subject for sent in doc.sents] == ["Marie Curie"] * 3 + ["Edda Brandvold"] * 3
    heads = {rel.tail_id: rel.head_id for rel in doc._.relations}
    assert heads["University of Paris"] == "Marie Curie"
    assert heads["University of Oslo"] == heads["Geneva"] == "Edda Brandvold"


def test_unnamed_subject_is_implicit_head(nlp):
    doc = nlp(make_doc(nlp, {"id": "Marie Curie", "text": "She was born in Warsaw."}))
    (relation,) = doc._.relations
    assert (relation.record[:3], relation.head, relation.implicit) == (BORN, None, True)


def test_accepts_sentence_with_500_names(nlp):
    names = [
        f"Zo{a}{b}ek Wy{b}{a}ra"
        for a in "bcdfghjklmnpqrstvwxz"
        for b in "abcdefghijklmnopqrstuvwxy"
    ]
    doc = nlp(f"{EXAMPLE}\n\nThe guests were {', '.join(names)}.")
    assert len(get_mentions(doc)) == 503
    assert get_triples(doc)[:2] == [BORN, TAUGHT]


def test_accepts_text_over_max_length(nlp):
    filler = "the rain went on and on, and nobody left the house that day. " * 20
    doc = nlp(f"{EXAMPLE}\n\n{filler}\n\n" * 800)
    assert len(doc.text) > 1_000_000  # spaCy's usual limit
    assert sorted(get_triples(doc)) == [BORN, TAUGHT]
    assert all(1 <= len(rel.evidence) <= 3 for rel in doc._.relations)


def test_relations_survive_retokenization(nlp):
    before, after = nlp.make_doc(EXAMPLE), nlp(EXAMPLE)
    for doc in (before, after):
        with doc.retokenize() as retokenizer:
            retokenizer.merge(doc[:2])
            retokenizer.merge(doc[-4:-1])
    for doc in (nlp(before), after):
        assert get_triples(doc) == [BORN, TAUGHT]
        assert [(rel.head.end, len(rel.tail)) for rel in doc._.relations] == [(1, 1), (1, 1)]


def test_stale_vectors_raise_error(nlp):
    doc = nlp(make_doc(nlp, {"text": EXAMPLE}))
    set_mentions(doc, get_mentions(doc)[:2])
    with pytest.raises(DistsupError, match="have changed since 'distsup_vectorizer' ran"):
        nlp.get_pipe("distsup_relations")(doc)


def test_from_docs_keeps_relations(nlp):
    parts = ["Nelly Sachs died in Stockholm.\n\n", "", EXAMPLE, "Marie Curie was born in Warsaw."]
    merged = Doc.from_docs(list(nlp.pipe(parts)))
    expected = [("Nelly Sachs", "Stockholm"), ("Marie Curie", "Warsaw"), TAUGHT[::2]]
    assert [(rel.head.text, rel.tail.text) for rel in merged._.relations] == expected
    assert [sent._.subject for sent in merged.sents] == ["Nelly Sachs", *["Marie Curie"] * 3]
    for process in (nlp.get_pipe("distsup_relations"), nlp):
        assert [(rel.head.text, rel.tail.text) for rel in process(merged)._.relations] == expected


def test_span_as_doc_keeps_its_relations(nlp):
    first, second = (sent.as_doc(copy_user_data=True) for sent in nlp(EXAMPLE).sents)
    assert (get_triples(first), get_triples(second)) == ([BORN], [TAUGHT])
    assert second._.relations[0].tail.text == "University of Paris"


@settings(derandomize=True, deadline=None, max_examples=150)
@given(texts.filter(bool), st.data())
def test_accepts_arbitrary_link_spans(zero_threshold_nlp, text, data):
    """Links may overlap, end inside tokens or hold only whitespace."""
    offsets = st.integers(0, len(text))
    ranges = data.draw(
        st.lists(st.tuples(offsets, offsets).filter(lambda r: r[0] < r[1]), max_size=5)
    )
    ids = data.draw(st.permutations(["Warsaw", "Berlin", "Nelly Sachs", "Q1", "Q2"]))
    links = [{"start": a, "end": b, "id": id} for (a, b), id in zip(ranges, ids, strict=False)]
    doc = zero_threshold_nlp(
        make_doc(zero_threshold_nlp, {"id": "Marie Curie", "text": text, "links": links})
    )
    mention_keys = {(mention.start, mention.end, mention.id) for mention in get_mentions(doc)}
    assert len(set(get_triples(doc))) == len(get_triples(doc))
    for rel in doc._.relations:
        assert (*rel.record.evidence[0].tail, rel.tail_id) in mention_keys
        assert rel.head is None or (*rel.record.evidence[0].head, rel.head_id) in mention_keys
        assert rel.tail.text.strip()
        assert rel.sent.start <= rel.tail.start < rel.tail.end <= rel.sent.end


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(texts, min_size=2, max_size=8), st.integers(2, 8))
def test_result_is_independent_of_batch_size_and_saving(
    zero_threshold_nlp, reloaded_nlp, batch, size
):
    expected = [get_json_relations(zero_threshold_nlp(text)) for text in batch]
    assert list(map(get_json_relations, reloaded_nlp.pipe(batch, batch_size=size))) == expected


@settings(derandomize=True, deadline=None, max_examples=30)
@given(texts)
def test_pipeline_is_idempotent(zero_threshold_nlp, text):
    doc = zero_threshold_nlp(text)
    expected = get_json_relations(doc)
    assert get_json_relations(zero_threshold_nlp(doc)) == expected


def test_merged_sentences_keep_only_their_relations(nlp):
    texts = [EXAMPLE, "Nelly Sachs died in Stockholm. She had fled from Berlin in a small plane."]
    first, second = (nlp(text) for text in texts)
    parts = [next(first.sents), *second.sents]
    merged = Doc.from_docs([part.as_doc(copy_user_data=True) for part in parts])
    assert get_triples(merged) == [BORN, *get_triples(second)]


def test_relations_round_trip_through_doc_json(nlp):
    doc = nlp(EXAMPLE)
    data = json.loads(json.dumps(doc.to_json(underscore=["relations"])))
    assert data["_"]["relations"] == get_json_relations(doc)
    assert get_triples(Doc(nlp.vocab).from_json(data)) == [BORN, TAUGHT]


def test_entity_ruler_ids_become_head_and_tail_ids(sample_model):
    nlp = spacy.load(sample_model)
    patterns = [("PERSON", "Marie Curie", "Q7186"), ("GPE", "Warsaw", "Q270")]
    nlp.add_pipe("entity_ruler", first=True).add_patterns(
        [{"label": label, "pattern": name, "id": id} for label, name, id in patterns]
    )
    assert get_triples(nlp(EXAMPLE)) == [("Q7186", BORN[1], "Q270"), ("Q7186", *TAUGHT[1:])]


@pytest.mark.parametrize(
    "text",
    [
        "Marie\r\nCurie was born in Warsaw. She later\r\ntaught at the University\r\nof Paris.",
        "Marie Curie was born in War-\nsaw. She lat-\ner taught at the Univer-\nsity of Paris.",
        "Marie Curie was born in Warsaw.[1] She later taught at the University of Paris.[2][3]",
        "**Marie Curie** was *born* in [Warsaw](https://example.org/w). She later taught at the "
        "University of Paris.",
    ],
)
def test_layout_does_not_change_facts_or_scores(nlp, text):
    doc, expected = nlp(text), nlp(EXAMPLE)
    assert doc.text == text
    assert get_triples(doc) == [BORN, TAUGHT]
    scores = [[rel.score for rel in each._.relations] for each in (doc, expected)]
    assert scores[0] == pytest.approx(scores[1], abs=0.02)
