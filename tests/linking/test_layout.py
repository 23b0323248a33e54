"""A text gives the same mentions, sentences and paragraphs in any layout."""

import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.layout import get_plain_tokens
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.annotations.metadata import make_doc
from spacy_distsup.annotations.sentences import get_boundaries
from spacy_distsup.errors import DistsupError

PARAGRAPHS = [
    "Irène Joliot was born in Warsaw. She taught at the University of Paris, and met Dr. Ann Lee "
    "there. She died in Poland.",
    "Alan Turing was born in London. He moved to New York City with Pierre Curie. He left.",
]
CLEAN_TEXT = "\n\n".join(PARAGRAPHS)


def get_plain_sentences(doc):
    """Return the plain words of each sentence, with a flag for the start of a paragraph."""
    sentences, paragraphs = (starts.tolist() for starts in get_boundaries(doc))
    rows = get_plain_tokens(doc).tolist()
    return [
        (
            start in paragraphs,
            [doc.vocab.strings[o] for o, _, space in rows[start:end] if not space],
        )
        for start, end in zip(sentences, [*sentences[1:], len(doc)], strict=True)
    ]


def get_ids(doc):
    return [mention.id for mention in get_mentions(doc)]


def assert_equivalent(nlp, text, clean_text):
    doc, expected = nlp(text), nlp(clean_text)
    assert doc.text == text
    assert get_ids(doc) == get_ids(expected)
    assert get_plain_sentences(doc) == get_plain_sentences(expected)


@pytest.mark.parametrize("width", range(28, 100, 4))
@pytest.mark.parametrize(("separator", "indent"), [("\n\n", ""), ("\n", "    ")])
def test_joins_wrapped_lines(nlp, width, separator, indent):
    wrapped = (textwrap.fill(paragraph, width, initial_indent=indent) for paragraph in PARAGRAPHS)
    assert_equivalent(nlp, separator.join(wrapped), CLEAN_TEXT)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(PARAGRAPHS),
        "\r\n".join(PARAGRAPHS),
        "\r\r".join(textwrap.fill(text, 40).replace("\n", "\r") for text in PARAGRAPHS),
        "\n".join(f"- {textwrap.fill(text, 50, subsequent_indent='  ')}" for text in PARAGRAPHS),
        "\n".join(f"{number}. {text}" for number, text in enumerate(PARAGRAPHS, 1)),
        "\n>\n".join(textwrap.indent(textwrap.fill(text, 50), "> ") for text in PARAGRAPHS),
        "\n-----\n".join(PARAGRAPHS),
        f"\ufeff{CLEAN_TEXT}\n\x1a",
        unicodedata.normalize("NFD", CLEAN_TEXT),
        CLEAN_TEXT.replace(" ", "  "),
        CLEAN_TEXT.replace("Warsaw", "War\u00adsaw").replace("New York", "New\u00a0York"),
        CLEAN_TEXT.replace("Warsaw.", "Warsaw.[1][2, 3]").replace("London.", "London[a]."),
        CLEAN_TEXT.replace("Warsaw.", "Warsaw.¹").replace("City", "City[citation needed]"),
        CLEAN_TEXT.replace("Alan Turing", "**Alan Turing**").replace("taught", "_taught_"),
        CLEAN_TEXT.replace("London", "[**London**](https://example.org/London_(UK))"),
        CLEAN_TEXT.replace("He left", f"He left https://example.org/Paris/{'a' * 200}"),
    ],
)
def test_ignores_markup_and_whitespace(nlp, text):
    assert_equivalent(nlp, text, CLEAN_TEXT)


@pytest.mark.parametrize(
    ("text", "clean_text"),
    [
        ("Ann Lee saw War-\nsaw and the Lou-\r\nvre.", "Ann Lee saw Warsaw and the Louvre."),
        ("Ann Lee grad-\nuated in Wilms-\nlow.", "Ann Lee graduated in Wilmslow."),
        ("They met Jean-\nPaul Roux.", "They met Jean-Paul Roux."),
        ("It is a Warsaw-\nborn piece.", "It is a Warsaw-born piece."),
        ("Anna\nKeller was born in New\nYork City.", "Anna Keller was born in New York City."),
        ("Ann Lee saw Warsaw\nBo Lind saw Paris", "Ann Lee saw Warsaw\n\nBo Lind saw Paris"),
        ("Ann Lee saw Warsaw\nBo Lind saw Paris.", "Ann Lee saw Warsaw\n\nBo Lind saw Paris."),
        ("Ann Lee saw Warsaw\nShe left.", "Ann Lee saw Warsaw\n\nShe left."),
        ("Ann Lee\nAnn Lee saw Warsaw.", "Ann Lee\n\nAnn Lee saw Warsaw."),
        (f"Early life\n{'Lee left. ' * 30}", f"Early life\n\n{'Lee left. ' * 30}"),
        ("# Ann Lee\nLee saw Warsaw.", "Ann Lee\n\nLee saw Warsaw."),
        ("Early life\nLee saw Warsaw in the rain.", "Early life\n\nLee saw Warsaw in the rain."),
    ],
)
def test_classifies_line_breaks(nlp, text, clean_text):
    assert_equivalent(nlp, text, clean_text)


def test_joins_unspaced_lines_without_space(train_linker):
    nlp = train_linker({}, [("北京", "near", "上海")], "zh")
    assert get_ids(nlp("他们去年从北\n京到上海。")) == ["北京", "上海"]


@pytest.mark.parametrize(
    "text",
    ["1. FC Köln won.", 'He said "[they] develop[ed] it".', "Use benzo[1,2]pyrene, A* and 5 km²."],
)
def test_keeps_text_that_resembles_markup(nlp, text):
    doc = nlp(text)
    assert [doc.vocab.strings[orth] for orth in get_plain_tokens(doc)[:, 0].tolist()] == [
        token.text for token in doc
    ]


def test_offsets_refer_to_source_text(nlp, parse_article):
    article = parse_article("**Ann Lee** saw War-\nsaw.[1] *She* saw [[X|it]].")
    doc = nlp(make_doc(nlp, article))
    assert [(ent.text, ent.kb_id_) for ent in doc.ents] == [
        ("Ann Lee", "Ann Lee"),
        ("War-\nsaw", "Warsaw"),
        ("it", "X"),
    ]
    assert [sent.text for sent in doc.sents] == ["**Ann Lee** saw War-\nsaw.[1]", "*She* saw it."]


def test_layout_survives_from_docs(nlp):
    docs = [nlp("It rains.[1]\nIt *is* cold."), nlp("It snows.\nIt is wet.[2]")]
    expected = get_plain_sentences(docs[0]) + get_plain_sentences(docs[1])
    actual = get_plain_sentences(Doc.from_docs(docs))
    assert [words for _, words in actual] == [words for _, words in expected]
    assert [is_start for is_start, _ in actual] == [True, True, False, True]


@pytest.mark.parametrize("run", ["=" * 8000, "(*" * 4000, "a:" * 4000, "😀" * 8000])
def test_long_symbol_run_is_one_token(run):
    """spaCy's rules would split off one symbol at a time, in quadratic time."""
    doc = create_blank_pipeline("en")(f"It is {run} here")
    assert [token.text for token in doc] == ["It", "is", run, "here"]


def test_lone_surrogate_raises_error(nlp):
    with pytest.raises(DistsupError, match=r"lone surrogate U\+D83D at offset 4"):
        nlp("Ann \ud83d")


FRAGMENTS = [
    *" \n\r\t-*_[]().>#\u00ad\ufeff\u0301",
    "Ann",
    "saw",
    "[1]",
    "](x)",
    "1. ",
    "2. ",
    "====",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_any_layout_keeps_text_and_gives_valid_spans(nlp, text):
    doc = nlp(text)
    assert doc.text == text
    assert all(text[mention.start : mention.end].strip() for mention in get_mentions(doc))
    sentences, paragraphs = get_boundaries(doc)
    assert set(paragraphs) <= set(sentences)
