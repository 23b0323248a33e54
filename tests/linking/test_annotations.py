import pickle

import pytest
import spacy
from spacy.tokens import Doc

from spacy_distsup.annotations import languages
from spacy_distsup.annotations.languages import create_blank_pipeline, get_nlp_settings
from spacy_distsup.annotations.metadata import get_metadata, make_doc
from spacy_distsup.annotations.sentences import get_boundaries, split_sentences
from spacy_distsup.errors import DistsupError


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["J. K. Ray lives in the U.S.", "She met Lt. Col. Lee.", '"Help!" was No. 1.']),
        ("en", ['He said "Go."', "Nobody went"]),
        ("pl", ["Jan (ur. 7 maja 1900 r. w Łodzi) żył.", "Potem zmarł."]),
        ("ko", ["서울에서 태어났다.", "1990년에 죽었다."]),
        ("zh", ["北京是首都。", "上海很大！", "完"]),
    ],
)
def test_splits_sentences_except_at_abbreviations(lang, sentences):
    doc = create_blank_pipeline(lang)(("" if lang == "zh" else " ").join(sentences))
    split_sentences(doc, doc.text)
    assert [sentence.text for sentence in doc.sents] == sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [("", []), (" \n\n ", [0]), ("\n\nOne\n \nTwo\nthree\n\n", [0, 3])],
)
def test_blank_line_starts_paragraph(nlp, text, expected):
    assert [starts.tolist() for starts in get_boundaries(nlp(text))] == [expected, expected]


def test_paragraph_break_ends_parsed_sentence(nlp):
    doc = Doc(
        nlp.vocab, ["a", "\n\n", "b", "c"], heads=[0, 0, 0, 3], deps=["ROOT", "x", "x", "ROOT"]
    )
    assert [starts.tolist() for starts in get_boundaries(doc)] == [[0, 2, 3], [0, 2]]


def test_make_doc_applies_given_sentences(nlp):
    doc = nlp(make_doc(nlp, {"text": "One. Two three", "sents": [[0, 8], [9, 14]]}))
    assert [sentence.text for sentence in doc.sents] == ["One. Two", "three"]


def test_make_doc_ignores_max_length():
    nlp = create_blank_pipeline("xx")
    nlp.max_length = 5
    assert make_doc(nlp, {"text": "A longer text"}).text == "A longer text"


@pytest.mark.parametrize(("second", "subject"), [("A", "A"), ("B", "")])
def test_merged_docs_keep_their_links(nlp, parse_article, second, subject):
    parts = [parse_article("See [[Paris]].", id="A"), parse_article("And [[Rome]].", id=second)]
    doc = Doc.from_docs([make_doc(nlp, part) for part in parts])
    metadata = get_metadata(doc)
    assert metadata.id == subject
    assert [doc.text[start:end] for start, end, _, _ in metadata.links] == ["Paris", "Rome"]


@pytest.mark.parametrize(
    ("code", "lang"), [("ltg", "xx"), ("", "xx"), ("pt-BR", "pt"), ("no", "nb")]
)
def test_normalizes_language_codes(code, lang):
    assert get_nlp_settings(code) == {"lang": lang}


def test_error_names_missing_extra(monkeypatch):
    monkeypatch.setattr(languages, "find_spec", lambda name: None)
    with pytest.raises(DistsupError, match=r"spacy-distsup\[ja\]"):
        create_blank_pipeline("ja")


def test_make_doc_accepts_long_japanese_text():
    pytest.importorskip("sudachipy")
    text = "東京は首都である。 " * 2000
    assert make_doc(create_blank_pipeline("ja"), {"text": text}).text == text


def test_saved_tokenizer_accepts_long_japanese_text(tmp_path):
    pytest.importorskip("sudachipy")
    config = {"nlp": {"tokenizer": {"@tokenizers": "distsup.Tokenizer.v1"}}}
    spacy.blank("ja", config=config).to_disk(tmp_path)
    nlp, sentence = spacy.load(tmp_path), "東京は首都である。"
    words = [token.text for token in create_blank_pipeline("ja")(sentence)]
    assert [token.text for token in nlp(sentence * 2000)] == words * 2000
    assert len(pickle.loads(pickle.dumps(nlp.tokenizer))(sentence * 2000)) == len(words) * 2000


@pytest.mark.parametrize(
    ("text", "expected"),
    [("(1846–1910)", "( 1846 – 1910 )"), ("1846—1910", "1846 — 1910"), ("(1939-)", "( 1939 - )")],
)
def test_tokenizer_splits_year_ranges(text, expected):
    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": "distsup.Tokenizer.v1"}}})
    assert [token.text for token in nlp(text)] == expected.split()
