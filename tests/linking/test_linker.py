import pickle

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

from spacy_distsup import serialization
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.annotations.metadata import get_metadata, make_doc
from spacy_distsup.errors import DistsupError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She taught at the University of Paris.", ["University of Paris"]),
        ("She taught at the University of Utrecht.", ["University of Utrecht"]),
        ("They met Paris Hilton in Warsaw.", ["Paris Hilton", "Warsaw"]),
        ("After Warsaw they saw Ludwig van Beethoven.", ["Warsaw", "Ludwig van Beethoven"]),
        ("It was Ann Lee of Poland.", ["Ann Lee", "Poland"]),
        ("She left in March. Emigrating was hard for Poland.", ["Poland"]),
        ("Zorblax opened in Warsaw.", ["Zorblax", "Warsaw"]),
        ("Enter Pierre Curie.", ["Pierre Curie"]),
        ("He asked Senator Ann Lee and Dr. J. R. Smith.", ["Ann Lee", "J. R. Smith"]),
        ("He fought in World War I. Ann Lee did not.", ["World War I", "Ann Lee"]),
        ('She wrote "Rain in the Hills".', ["Rain in the Hills"]),
        ("She moved to the University of\nParis.", ["University of Paris"]),
        ("They play jazz and folk, and other music.", ["Jazz", "Folk music"]),
        ("Jazz came to Lutetia.", ["Jazz", "Paris"]),
        ("They met Procter & Gamble in Warsaw & Paris.", ["Procter & Gamble", "Warsaw", "Paris"]),
        ("They met Zenith & Sons, Ltd. in Warsaw.", ["Zenith & Sons, Ltd.", "Warsaw"]),
        ("They met Zenith Widgets Inc. It was late.", ["Zenith Widgets Inc."]),
        ("They met Louvre, Inc. in Warsaw.", ["Louvre", "Warsaw"]),
        ('They met James "Jim" Keller. Keller left.', ["James Keller", "James Keller"]),
        ("They met Peter “Pierre” Curie.", ["Pierre Curie"]),
        ("She left Wilmslow for Paris.", ["Wilmslow", "Paris"]),
        ("They met Mr. Dubois in Warsaw.", ["Dubois", "Warsaw"]),
        ("Curie married Pierre Curie.", ["Curie", "Pierre Curie"]),
        ("Curie left. Pierre Curie was tired.", ["Pierre Curie", "Pierre Curie"]),
        ("It is Poland's capital, WARSAW.", ["Poland", "Warsaw"]),
    ],
)
def test_detects_names_in_raw_text(nlp, text, expected):
    assert [mention.id for mention in get_mentions(nlp(text))] == expected


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("He saw Paris.", "Paris"),
        ("He saw Paris with Helen and Achilles.", "Paris (mythology)"),
        ("He saw Springfield, Illinois.", "Springfield, Illinois"),
        ("He saw Springfield, Missouri.", "Springfield, Missouri"),
        ("He saw Springfield while touring Illinois.", "Springfield, Illinois"),
        ("He saw Peoria, Illinois.", "Peoria, Illinois"),
        ("He saw Missouri, Illinois and Poland.", "Missouri"),
    ],
)
def test_disambiguates_by_prior_and_context(nlp, text, entity):
    assert get_mentions(nlp(text))[0].id == entity


def test_name_continues_after_word_that_often_precedes_of(train_linker):
    facts = [(f"Academy of {town}", "type", "Academy") for town in ("Oslo", "Rome", "Bern", "Riga")]
    text = "She left the Academy of Graz."
    assert [m.id for m in get_mentions(train_linker(facts=facts)(text))] == ["Academy", "Graz"]
    facts.append(("Academy of Lyon", "type", "Academy"))
    assert [m.id for m in get_mentions(train_linker(facts=facts)(text))] == ["Academy of Graz"]


def test_repeated_place_name_keeps_its_region(nlp):
    first, _, second = get_mentions(nlp("He left Peoria, Illinois, but Peoria missed him."))
    assert first.id == second.id == "Peoria, Illinois"


def test_short_form_resolves_to_last_full_name(nlp, get_mention_pairs):
    text = "Marie Curie won. Curie wed Pierre Curie, and Curie died. So Marie S. Curie taught."
    assert get_mention_pairs(nlp(text)) == [
        ("Marie Curie", "Marie S. Curie"),
        ("Curie", "Marie S. Curie"),
        ("Pierre Curie", "Pierre Curie"),
        ("Curie", "Pierre Curie"),
        ("Marie S. Curie", "Marie S. Curie"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee Jr. thanked Ann Lee.",
        "Paris Hilton flew to Paris.",
        "The University of Utrecht is in Utrecht.",
    ],
)
def test_similar_names_get_different_ids(nlp, text):
    first, second = get_mentions(nlp(text))
    assert first.id != second.id


def test_keeps_links_and_detects_subject(nlp, parse_article):
    markup = (
        "Annette Lee-Ray came from [[Lutetia|the capital]] to [[Lyon (band)|Lyon]] and [[A]]. "
        "Lee left Lyon with Bob Lee. Ann Lee retired."
    )
    doc = nlp(
        make_doc(nlp, parse_article(markup, id="Ann Lee (singer)", names=["Annette Lee-Ray"]))
    )
    assert [(doc.text[m.start : m.end], m.id, m.origin) for m in get_mentions(doc)] == [
        ("Annette Lee-Ray", "Ann Lee (singer)", "subject"),
        ("the capital", "Paris", "link"),
        ("Lyon", "Lyon (band)", "link"),
        ("A", "A", "link"),
        ("Lee", "Ann Lee (singer)", "subject"),
        ("Lyon", "Lyon (band)", "alias"),
        ("Bob Lee", "Bob Lee", "name"),
        ("Ann Lee", "Ann Lee (singer)", "subject"),
    ]


def test_double_surname_refers_to_subject(nlp):
    doc = nlp(make_doc(nlp, {"id": "Ana Ruiz Vega", "text": "In Paris, Ruiz Vega wrote."}))
    assert get_mentions(doc)[1][2:] == ("Ana Ruiz Vega", "", "subject")


def test_piped_link_does_not_redefine_primary_topic(nlp, parse_article):
    doc = nlp(make_doc(nlp, parse_article("She beat [[Paris FC|Paris]], and lives in Paris.")))
    assert [mention.id for mention in get_mentions(doc)] == ["Paris FC", "Paris"]


def test_surname_far_from_full_name_is_primary_topic(nlp):
    text = f"They met Bob Paris, and Paris left. {'It rained. ' * 40}They flew to Paris."
    assert [mention.id for mention in get_mentions(nlp(text))] == [
        "Bob Paris",
        "Bob Paris",
        "Paris",
    ]


def test_sentence_initial_word_is_not_its_homograph(train_linker):
    nlp = train_linker(facts=[("Piece (band)", "near", "Paris")])
    assert [m.id for m in get_mentions(nlp("Piece it together. They saw Piece."))] == [
        "Piece (band)"
    ]


def test_fully_linked_article_gets_no_new_mentions(nlp):
    links = [
        {"start": 0, "end": 7, "id": "", "type": "LOC"},
        {"start": 11, "end": 14, "id": "Doc#1", "type": "ORG"},
        {"start": 11, "end": 17, "id": "Doc#2", "type": "LOC"},
    ]
    page = {"text": "Lutetia is France, not Poland.", "links": links, "fully_linked": True}
    doc = nlp(make_doc(nlp, page))
    assert [m[:4] for m in get_mentions(doc)] == [
        (0, 7, "Paris", "LOC"),
        (11, 14, "Doc#1", "ORG"),
        (11, 17, "Doc#2", "LOC"),
    ]
    assert [(e.text, e.label_, e.kb_id_) for e in doc.ents] == [
        ("Lutetia", "LOC", "Paris"),
        ("France", "LOC", "Doc#2"),
    ]


def test_upstream_entities_keep_spans_and_labels(nlp):
    doc = nlp.make_doc("Today bell hooks paid Ten Euros at the University of Paris in Poland")
    spans = [(0, 1, "DATE"), (1, 3, "PERSON"), (4, 6, "MONEY"), (7, 11, "ORG")]
    doc.ents = [Span(doc, *span) for span in spans]
    for _ in range(2):
        nlp(doc)
        assert [(e.text, e.label_, e.kb_id_) for e in doc.ents] == [
            ("Today", "DATE", ""),
            ("bell hooks", "PERSON", "bell hooks"),
            ("Ten Euros", "MONEY", ""),
            ("the University of Paris", "ORG", "University of Paris"),
            ("Poland", "ENTITY", "Poland"),
        ]
        assert [m.type for m in get_mentions(doc)] == ["PERSON", "ORG", ""]


def test_alias_overrides_partial_upstream_entity(nlp):
    doc = nlp.make_doc("See the University of Paris")
    doc.ents = [Span(doc, 4, 5, "GPE")]
    assert [m[2:4] for m in get_mentions(nlp(doc))] == [("University of Paris", "")]
    assert [(e.text, e.label_) for e in doc.ents] == [("Paris", "GPE")]


def test_detects_dates_only_if_kb_has_literals(nlp, train_linker, get_mention_pairs):
    text = "Ann Lee was born on 7 November 1867."
    date_nlp = train_linker(facts=[("Ann Lee", "born", "1867-11-07", True)])
    assert get_mention_pairs(date_nlp(text)) == [
        ("Ann Lee", "Ann Lee"),
        ("7 November 1867", "1867-11-07"),
    ]
    assert get_mentions(date_nlp(text))[1].origin == "value"
    assert get_mention_pairs(nlp(text)) == [("Ann Lee", "Ann Lee")]


def test_sets_sentences_only_if_doc_has_none(nlp, parse_article):
    doc = nlp(make_doc(nlp, parse_article("He likes [[Yes! Yes]]. So do we.")))
    assert [sentence.text for sentence in doc.sents] == ["He likes Yes! Yes.", "So do we."]
    doc = Doc(nlp.vocab, ["One", ".", "Two", "Three"], sent_starts=[True, False, False, True])
    assert [sentence.start for sentence in nlp(doc).sents] == [0, 3]


def test_initialize_without_path_warns_if_untrained():
    nlp = spacy.blank("en")
    nlp.add_pipe("distsup_linker")
    with pytest.warns(UserWarning, match="stays untrained.*path=None"):
        nlp.initialize()
    with pytest.raises(DistsupError, match="distsup train"):
        nlp("Paris")


@pytest.mark.filterwarnings("error")
def test_initialize_without_path_keeps_trained_state(nlp, get_mention_pairs):
    nlp.get_pipe("distsup_linker").initialize(lambda: [], nlp=nlp)
    assert get_mention_pairs(nlp("He saw Lutetia.")) == [("Lutetia", "Paris")]


def test_missing_state_key_fails_at_load(nlp, tmp_path):
    state = nlp.get_pipe("distsup_linker").get_state()
    del state["folded"]
    serialization.save_state(state, tmp_path / "linker")
    with pytest.raises(DistsupError, match="folded"):
        spacy.blank("en").add_pipe("distsup_linker").from_disk(tmp_path / "linker")


@pytest.mark.parametrize("attribute", ["kb_id", "span_id"])
def test_upstream_id_becomes_id_of_coreferent_mentions(nlp, attribute):
    doc = nlp.make_doc("Marie Curie left Warsaw. Curie saw Poland.")
    doc.ents = [
        Span(doc, 0, 2, "PERSON", **{attribute: "Q7186"}),
        Span(doc, 3, 4, "GPE", **{attribute: "Q270"}),
        Span(doc, 7, 8, "GPE", kb_id="NIL"),
    ]
    for _ in range(2):
        assert [m.id for m in get_mentions(nlp(doc))] == ["Q7186", "Q270", "Q7186", "Poland"]


def test_upstream_id_of_short_form_does_not_replace_full_name(nlp):
    doc = nlp.make_doc("Pierre Curie met Curie")
    doc.ents = [Span(doc, 3, 4, "PERSON", kb_id="Q7186")]
    assert [mention.id for mention in get_mentions(nlp(doc))] == ["Pierre Curie", "Q7186"]


def test_upstream_id_replaces_subject_but_not_link(nlp, parse_article):
    doc = make_doc(nlp, parse_article("Lee saw [[Warsaw]]", id="Ann Lee"))
    doc.ents = [Span(doc, 0, 1, "PERSON", kb_id="Q1"), Span(doc, 2, 3, "GPE", kb_id="Q270")]
    assert [mention.id for mention in get_mentions(nlp(doc))] == ["Q1", "Warsaw"]
    assert get_metadata(doc).id == "Q1"


@pytest.mark.parametrize(
    ("record_id", "subject"),
    [(17, ""), ("doc-3", ""), ("doc-4", ""), ("Q42", "Q42"), ("Ann Lee", "Ann Lee")],
)
def test_id_is_subject_only_if_it_is_an_entity(train_linker, record_id, subject):
    nlp = train_linker(
        facts=[("Q42", "born_in", "Paris")], records=[{"id": "doc-4", "text": "It rains."}]
    )
    metadata = get_metadata(nlp(make_doc(nlp, {"id": record_id, "text": "She left on 17 May."})))
    assert (metadata.id, metadata.title) == (subject, "" if subject else str(record_id))


def test_serialized_pipeline_gives_same_mentions(nlp, get_mention_pairs, tmp_path):
    nlp.to_disk(tmp_path)
    blank_nlp = spacy.blank("en")
    blank_nlp.add_pipe("distsup_linker")
    for copy in (
        spacy.load(tmp_path),
        blank_nlp.from_bytes(nlp.to_bytes()),
        pickle.loads(pickle.dumps(nlp)),
    ):
        assert get_mention_pairs(copy("He saw Lutetia.")) == [("Lutetia", "Paris")]


def test_merged_and_stored_docs_keep_their_links(nlp, parse_article):
    docs = [nlp(make_doc(nlp, parse_article(text))) for text in ("See [[X|it]].", "See Lutetia.")]
    stored = DocBin(store_user_data=True, docs=[Doc.from_docs(docs)]).to_bytes()
    (doc,) = DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    assert get_mentions(nlp(doc)) == [(4, 6, "X", "", "link"), (12, 19, "Paris", "", "alias")]


FRAGMENTS = [
    *"  \n.,'\"-(・Aé東ス😀",
    "Paris",
    " of ",
    "Ann Lee",
    "Lee",
    ", Illinois",
    "jazz",
    "1867",
    *("-\n", "\r\n", "**", "[1]", "\n- ", "e\u0301", "\u00ad"),
    "서울에",
]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join),
    st.lists(
        st.tuples(st.integers(0, 30), st.integers(1, 9), st.sampled_from(["", "X"])), max_size=3
    ),
    st.sampled_from(["", "Ann Lee", "(x)", "A"]),
)
def test_mentions_are_valid_and_idempotent(nlp, text, spans, subject):
    spans = [(start, start + size, entity) for start, size, entity in spans]
    links = [{"start": s, "end": e, "id": entity} for s, e, entity in spans if e <= len(text)]
    doc = nlp(make_doc(nlp, {"text": text, "links": links, "id": subject}))
    mentions, first = get_mentions(doc), doc.to_json()
    assert all(0 <= m.start < m.end <= len(text) and m.id for m in mentions)
    assert {(e.start_char, e.end_char, e.kb_id_) for e in doc.ents} <= {m[:3] for m in mentions}
    assert get_mentions(nlp(doc)) == mentions
    assert doc.to_json() == first


def test_strips_whitespace_from_links(nlp, get_mention_pairs):
    links = [{"start": 2, "end": 3, "id": "Blank"}, {"start": 7, "end": 13, "id": "Oslo"}]
    article = {"text": "it lies Oslo way", "links": links, "fully_linked": True}
    assert get_mention_pairs(nlp(make_doc(nlp, article))) == [("Oslo", "Oslo")]


def test_upstream_whitespace_entity_is_not_a_mention(nlp, get_mention_pairs):
    doc = nlp.make_doc("Warsaw \n\n it lies")
    doc.ents = [Span(doc, 1, 2, "ORG")]
    assert get_mention_pairs(nlp(doc)) == [("Warsaw", "Warsaw")]
    assert (doc.ents[1].text.isspace(), doc.ents[1].label_) == (True, "ORG")
