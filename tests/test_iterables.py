import pytest

from spacy_distsup.iterables import take_within_budget


@pytest.mark.parametrize(("budget", "expected_count"), [(1, 1), (2, 1), (3, 2), (100, 3)])
def test_take_within_budget_consumes_only_what_it_yields(budget, expected_count):
    words = ["ab", "cde", "f"]
    iterator = iter(words)
    assert list(take_within_budget(iterator, len, budget)) == words[:expected_count]
    assert list(iterator) == words[expected_count:]
