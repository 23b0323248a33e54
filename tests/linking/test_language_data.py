import pytest

from spacy_distsup.language_data import get_word_list, load_language_table


@pytest.mark.parametrize("code", ["en-GB", "EN", "simple"])
def test_language_code_variants_share_a_table(code):
    assert "the" in load_language_table(code)["names"]["articles"]


def test_language_without_table_gets_multilingual_lists():
    assert load_language_table("ltg") == {}
    assert "van" in get_word_list("ltg", "names", "connectors")
    assert get_word_list("ltg", "names", "articles") == ()
