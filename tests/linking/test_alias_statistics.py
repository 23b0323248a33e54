import pytest
from marisa_trie import Trie

from spacy_distsup import serialization
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.kb.build import build_kb
from spacy_distsup.linking.state import hash_word


def test_skipped_articles_add_no_aliases(train_linker, get_mention_pairs):
    pages = {"Seen": "Near [[Gdańsk|Danzig]].", "Hidden": "Near [[Wrocław|Breslau]]."}
    nlp = train_linker(pages, skip=lambda article: article.id == "Hidden")
    assert get_mention_pairs(nlp("From Danzig to Breslau")) == [
        ("Danzig", "Gdańsk"),
        ("Breslau", "Breslau"),
    ]


def test_honorific_is_not_part_of_more_frequent_name(train_linker, get_mention_pairs):
    nlp = train_linker({"Ann Lee": "See [[Ann Lee]].", "Senate": "See [[Senator Ann Lee]]."})
    assert get_mention_pairs(nlp("It is Senator Ann Lee.")) == [("Ann Lee", "Ann Lee")]


def test_state_does_not_depend_on_facts(train_linker):
    one = train_linker(facts=[("Ann", "likes", "Bob"), ("Cy", "likes", "Di")])
    other = train_linker(facts=[("Ann", "likes", "Di"), ("Cy", "likes", "Bob")])
    states = (nlp.get_pipe("distsup_linker").get_state() for nlp in (one, other))
    assert serialization.state_to_bytes(next(states)) == serialization.state_to_bytes(next(states))


def test_document_local_ids_are_not_aliases(train_linker, get_mention_pairs):
    nlp = train_linker({"Doc": "It is [[Doc#0|Ann Lee]]."})
    assert get_mention_pairs(nlp("It is Ann Lee.")) == [("Ann Lee", "Ann Lee")]


def test_links_with_only_kb_names_and_types(train_linker, tmp_path):
    rows = "head,relation,tail,head_type\nann lee,field,Physics,Person\nIt,by,Queen (band),\n"
    (tmp_path / "kb.csv").write_text(rows)
    nlp = train_linker({"": "Some like physics."}, kb=build_kb([tmp_path / "kb.csv"])[0])
    assert [m[2:4] for m in get_mentions(nlp("It is Ann Lee, of physics and Queen."))] == [
        ("ann lee", "Person"),
        ("Physics", ""),
        ("Queen (band)", ""),
    ]


@pytest.mark.parametrize(
    ("lang", "names", "text", "surface_forms"),
    [
        ("ko", ["서울", "마리 퀴리"], "서울에서는 마리 퀴리였다. 서울역", ["서울", "마리 퀴리"]),
        ("ja", ["東京", "パリ"], "東京からパリへ。パリジャン", ["東京", "パリ"]),
        ("ja", ["ドイツ", "パリ"], "ドイツ・パリへ", ["ドイツ", "パリ"]),
        ("zh", ["北京", "上海"], "从北京到上海。", ["北京", "上海"]),
        ("pl", ["Kraków", "Polska"], "Mieszka w Krakowie, w Polsce.", ["Krakowie", "Polsce"]),
        (
            "pl",
            ["Łódź", "Jan Kowalski"],
            "W Łodzi zna Jana Kowalskiego.",
            ["Łodzi", "Jana Kowalskiego"],
        ),
        ("el", ["Αθήνα", "Όμηρος"], "της Αθήνας και του Ομήρου", ["Αθήνας", "Ομήρου"]),
    ],
)
def test_matches_names_with_particles_and_suffixes(
    train_linker, get_mention_pairs, lang, names, text, surface_forms
):
    if lang == "ja":
        pytest.importorskip("sudachipy")
    nlp = train_linker(
        {"": text.lower(), "Copy": text.lower()}, [(names[0], "near", names[1])], lang
    )
    assert get_mention_pairs(nlp(text)) == list(zip(surface_forms, names, strict=True))


def test_katakana_name_overrides_alias_inside_it(train_linker, get_mention_pairs):
    pytest.importorskip("sudachipy")
    nlp = train_linker({}, [("パリ", "near", "東京")], "ja")
    assert get_mention_pairs(nlp("パリ・ヒルトンが来た")) == [("パリ・ヒルトン", "パリ・ヒルトン")]


def test_state_holds_no_words_of_the_text(train_linker):
    pages = {"One": "Her password is swordfish, at quorn@example.org.", "Two": "No password."}
    state = train_linker(pages).get_pipe("distsup_linker").get_state()
    tries = [value for value in state.values() if isinstance(value, Trie)]
    strings = " ".join([str(state), *(key for trie in tries for key in trie)]).lower()
    assert "warsaw" in strings
    assert not any(word in strings for word in ("password", "swordfish", "quorn"))
    assert hash_word("password") in state["word_hashes"]
    assert hash_word("swordfish") not in state["word_hashes"]
