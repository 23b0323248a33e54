"""The mention tagger, on model-written sentences about fictional drugs and diseases."""

import csv
import random
from itertools import product

import pytest
import spacy

from spacy_distsup.annotations.confidence import read_confidences
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.annotations.metadata import make_doc
from spacy_distsup.kb.build import build_kb

SYLLABLES = ["ba", "ke", "li", "mo", "nu", "ra", "so", "ti", "vu", "ze"]
STEMS = random.Random(0).sample(["".join(parts) for parts in product(SYLLABLES, repeat=3)], 400)
DRUGS = [stem + suffix for stem, suffix in zip(STEMS[:100], ["tinib", "cillin"] * 50, strict=True)]
DISEASES = [
    stem + suffix for stem, suffix in zip(STEMS[100:200], ["pathy", "itis"] * 50, strict=True)
]
ADVERBS = [f"{stem}ly" for stem in STEMS[200:300]]
ROWS = list(zip(DRUGS, DISEASES, DISEASES[7:] + DISEASES[:7], ADVERBS, strict=True))
KNOWN_ROWS = ROWS[:70]  # the other names are in the texts, but not in the KB
TEMPLATE = (
    "In the trial, {0} caused {1} in adults. We {3} studied {0}, which relieved {2}. "
    "See Main Results: it was given until the trial ended."
)
NEW_TEXT = "In the trial, dofutinib caused gepropathy in adults. We fudogely studied it."


def write_kb(path, rows, types=("", "")):
    with path.open("w", newline="", encoding="utf-8") as file:
        header = ["head", "relation", "tail", "head_type", "tail_type"]
        csv.writer(file).writerows([header, *([row[0], "causes", row[1], *types] for row in rows)])
    return path


def get_typed_mentions(doc):
    return [(doc.text[m.start : m.end], m.type) for m in get_mentions(doc)]


@pytest.fixture(scope="module")
def train_tagger(train_linker, tmp_path_factory):
    def train(rows=ROWS, template=TEMPLATE, types=("", ""), lang="en", known_count=70):
        path = write_kb(tmp_path_factory.mktemp("kb") / "kb.csv", rows[:known_count], types)
        records = [{"text": template.format(*row)} for row in rows]
        return train_linker({}, records=records, kb=build_kb([path])[0], lang=lang)

    return train


@pytest.fixture(scope="module")
def nlp(train_tagger):
    return train_tagger(types=("Drug", "Disease"))


def test_detects_and_types_unseen_lowercase_names(nlp):
    assert get_typed_mentions(nlp(NEW_TEXT)) == [("dofutinib", "Drug"), ("gepropathy", "Disease")]


def test_detects_training_names_that_kb_lacks(nlp):
    drug, disease, _, _ = row = ROWS[80]
    assert get_typed_mentions(nlp(TEMPLATE.format(*row)))[:2] == [
        (drug, "Drug"),
        (disease, "Disease"),
    ]


def test_induces_types_from_relation_arguments(train_tagger):
    text = f"{NEW_TEXT} Then {DRUGS[0]} was given."
    assert get_typed_mentions(train_tagger()(text)) == [
        ("dofutinib", "causes_head"),
        ("gepropathy", "causes_tail"),
        (DRUGS[0], "causes_head"),
    ]


def test_roles_with_shared_entities_form_one_type(train_linker, tmp_path):
    path = write_kb(tmp_path / "kb.csv", KNOWN_ROWS)
    with path.open("a") as file:
        file.writelines(f"{drug},relieves,{other},,\n" for drug, _, other, _ in ROWS[50:80])
    records = [{"text": TEMPLATE.format(*row)} for row in ROWS]
    nlp = train_linker({}, records=records, kb=build_kb([path])[0])
    types = {mention.type for record in records for mention in get_mentions(nlp(record["text"]))}
    assert types == {"causes_head", "causes_tail"}


def test_forms_of_tagged_name_share_one_id(nlp):
    text = (
        f"Dofutinib was given. {NEW_TEXT} It caused gepropathies, then gepropathy (GP). GP ended."
    )
    ids = [mention.id for mention in get_mentions(nlp(text))]
    assert ids == ["dofutinib"] * 2 + ["gepropathy"] * 5


def test_capitals_make_no_name_where_names_are_lowercase(nlp):
    assert get_typed_mentions(nlp("We studied the trial. See Main Results.")) == []


def test_types_unknown_capitalized_names(train_tagger):
    rows = [(drug.title(), one.title(), other.title(), adverb) for drug, one, other, adverb in ROWS]
    text = "In the trial, Dofutinib caused Gepropathy in adults."
    assert get_typed_mentions(train_tagger(rows, types=("Drug", "Disease"))(text)) == [
        ("Dofutinib", "Drug"),
        ("Gepropathy", "Disease"),
    ]
    # Without types, capitals are enough, and no tagger is saved.
    assert "tagger" not in train_tagger(rows).get_pipe("distsup_linker").get_state()


def test_links_are_positives_and_get_no_induced_types(train_linker, parse_article):
    records = [
        parse_article(TEMPLATE.format(*(f"[[{name}]]" for name in row[:3]), row[3])) for row in ROWS
    ]
    facts = [(drug.title(), "causes", disease.title()) for drug, disease, _, _ in KNOWN_ROWS]
    nlp = train_linker({}, facts, records=records)
    assert get_typed_mentions(nlp(NEW_TEXT)) == [("dofutinib", ""), ("gepropathy", "")]


@pytest.mark.parametrize(
    ("markup", "expected"), [("{}", ["gepropathy"]), ("[[{}]]", [])], ids=["plain", "linked"]
)
def test_minority_of_lowercase_names_enables_detection_only_without_links(
    train_linker, parse_article, markup, expected
):
    # 40% of the KB's entities are lowercase.
    names = {name: name.title() for name in DRUGS + DISEASES[::5]}
    rows = [[names.get(word, word) for word in row] for row in ROWS]
    texts = (TEMPLATE.format(*map(markup.format, row[:3]), row[3]) for row in rows)
    facts = [(drug.title(), "causes", disease.title()) for drug, disease, _, _ in KNOWN_ROWS]
    nlp = train_linker({}, facts, records=list(map(parse_article, texts)))
    doc = nlp("In the trial, it caused gepropathy in adults.")
    assert [mention.id for mention in get_mentions(doc)] == expected


def test_few_known_names_train_no_tagger(train_tagger):
    assert get_mentions(train_tagger(known_count=10)(NEW_TEXT)) == []


def test_detects_korean_names_without_their_particles(train_tagger):
    names = ["".join(parts) for parts in product("바케리모누라소티", repeat=3)]
    random.Random(0).shuffle(names)
    rows = [(names[i], f"{names[100 + i]}시", names[200 + i]) for i in range(100)]
    nlp = train_tagger(rows, "가수 {0}는 {1}에서 태어났고 {2}하게 노래했다.", lang="ko")
    doc = nlp("가수 도후게는 포주시에서 태어났고 두재하게 노래했다.")
    assert get_typed_mentions(doc) == [("도후게", "causes_head"), ("포주시", "causes_tail")]


def test_fully_linked_article_gets_types_but_no_mentions(nlp):
    article = {"text": NEW_TEXT, "links": [{"start": 14, "end": 23, "id": "D1"}]}
    doc = nlp(make_doc(nlp, article | {"fully_linked": True}))
    assert get_typed_mentions(doc) == [("dofutinib", "Drug")]


def test_tagger_is_kept_by_add_names_and_saving(train_tagger, tmp_path):
    nlp = train_tagger(types=("Drug", "Disease"))
    nlp.get_pipe("distsup_linker").add_names([("dofutinib", "D1")])
    nlp.to_disk(tmp_path)
    mentions = get_mentions(spacy.load(tmp_path)(NEW_TEXT))
    assert [(m.id, m.type) for m in mentions] == [("D1", "Drug"), ("gepropathy", "Disease")]


@pytest.mark.parametrize("text", ["", " \n ", "-", "a"])
def test_text_without_names_has_no_mentions(nlp, text):
    assert get_mentions(nlp(text)) == []


def test_uncertain_names_get_lower_confidence(train_tagger):
    nlp = train_tagger(known_count=35)
    doc = nlp(f"{NEW_TEXT} Then {DRUGS[0]} was given.")
    index = TokenMentionIndex([doc])
    confidences = dict(zip(index.entity_id, read_confidences(index, [doc]), strict=True))
    assert 0 < confidences["gepropathy"] < confidences[DRUGS[0]] == 1


def test_second_linker_resets_the_confidences(train_tagger):
    doc = train_tagger(known_count=35)(NEW_TEXT)
    linker = train_tagger(known_count=10).get_pipe("distsup_linker")
    linker.add_names([("gepropathy", "gepropathy")])
    index = TokenMentionIndex([linker(doc)])
    assert read_confidences(index, [doc])[index.entity_id.index("gepropathy")] == 1


def test_one_type_of_capitalized_names_trains_no_tagger(train_tagger):
    rows = [(drug.title(), one.title(), other.title(), adverb) for drug, one, other, adverb in ROWS]
    doc = train_tagger(rows, types=("Drug", ""))(f"We gave {rows[0][0]} in Oslo.")
    assert get_typed_mentions(doc) == [(rows[0][0], "Drug"), ("Oslo", "")]


@pytest.mark.parametrize(
    "texts",
    [
        [" ".join(TEMPLATE.format(*row) for row in ROWS)],
        [TEMPLATE.format(*row) for row in ROWS] * 4,
    ],
    ids=["single_text", "no_rare_words"],
)
def test_corpus_that_cannot_train_detection_links_known_names(train_linker, tmp_path, texts):
    kb, _ = build_kb([write_kb(tmp_path / "kb.csv", KNOWN_ROWS, ("Drug", "Disease"))])
    nlp = train_linker({}, records=[{"text": text} for text in texts], kb=kb)
    assert get_typed_mentions(nlp(f"We gave {DRUGS[0]} and dofutinib.")) == [(DRUGS[0], "Drug")]


def test_kind_of_entity_that_the_kb_does_not_type_gets_no_type(train_tagger):
    nlp = train_tagger(types=("Drug", ""))
    assert get_typed_mentions(nlp(NEW_TEXT)) == [("dofutinib", "Drug"), ("gepropathy", "")]
