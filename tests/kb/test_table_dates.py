import pytest

from spacy_distsup.errors import DistsupError


@pytest.fixture
def build_from_tails(build_from_file):
    """Build a KB in which the heads P0, P1, ... have one tail each, from line 2 on."""

    def build_from_tails(tails, relation="r"):
        rows = "".join(f'P{index},{relation},"{tail}"\n' for index, tail in enumerate(tails))
        return build_from_file("kb.csv", f"head,relation,tail\n{rows}", require_facts=False)

    return build_from_tails


def get_tails(kb):
    return [tail for *_, tail in sorted(kb)]


@pytest.mark.parametrize(
    ("tails", "expected"),
    [
        (["7 November 1867", "Nov 1867", "1867"], ["1867-11-07", "1867-11", "1867"]),
        (["1867-11-07 00:00:00", "1859.0", "07.11.1867"], ["1867-11-07", "1859", "1867-11-07"]),
        (["01/02/2024", "13/02/2024"], ["2024-02-01", "2024-02-13"]),
        (["1/2/2024", "2/13/2024 0:00"], ["2024-01-02", "2024-02-13"]),
    ],
)
def test_dates_become_iso_values(build_from_tails, tails, expected):
    kb, _ = build_from_tails(tails)
    assert (get_tails(kb), kb.literal_relations) == (expected, {"r"})


def test_majority_of_tails_decides_whether_a_relation_has_dates(build_from_tails):
    titles = ["Emma", "Apollo 11", "Catch-22", "August 1914", "May 68"]
    kb, _ = build_from_tails(titles)
    assert (get_tails(kb), kb.literal_relations) == (titles, set())
    kb, summary = build_from_tails(["1903", "1775", "antiquity"])
    assert (kb.literal_relations, summary.non_date_count) == ({"r"}, 1)


@pytest.mark.parametrize(
    ("relation", "tails", "expected"),
    [
        *[(name, ["21685"], []) for name in ("birth_date", "dob", "birthdate", "birthday")],
        ("geboren", ["4558", "1999", "1867-11-07"], ["1867-11-07"]),
        ("geboren", ["21685.5", "1999", "1867"], ["1999", "1867"]),
    ],
)
def test_day_numbers_among_dates_are_skipped(build_from_tails, relation, tails, expected):
    kb, summary = build_from_tails(tails, relation)
    assert get_tails(kb) == expected
    count = len(tails) - len(expected)
    assert f"day numbers (use YYYY-MM-DD): {count}, first at line 2: '{tails[0]}'" in str(summary)


@pytest.mark.parametrize("relation", ["geboren", "zip", "candidate"])
def test_possible_day_numbers_are_kept_and_reported(build_from_tails, relation):
    kb, summary = build_from_tails(["21685", "10001"], relation)
    assert (get_tails(kb), kb.literal_relations) == (["21685", "10001"], set())
    assert "(if day numbers, use YYYY-MM-DD): 2, first at line 2" in str(summary)


@pytest.mark.parametrize("tail", ["Nov-67", "7-Nov-67", "1-Mar", "Nov 7, 67", "11/7/67", "Nov '67"])
def test_two_digit_year_error_names_the_cell(build_from_tails, tail):
    with pytest.raises(DistsupError, match=f"kb.csv: line 3: .*{tail}.*two-digit year"):
        build_from_tails(["1990-02-03", tail])


@pytest.mark.parametrize("tails", [["1867", "1868"], ["13/1/2024", "1/13/2024"]])
def test_rejects_ambiguous_day_and_month(build_from_tails, tails):
    with pytest.raises(DistsupError, match=r"line 4: ambiguous date '1/2/2024'.*DD/MM/YYYY"):
        build_from_tails([*tails, "1/2/2024"])


def test_impossible_date_is_malformed(build_from_tails):
    kb, summary = build_from_tails(["31.02.2024", "28.02.2024"])
    assert get_tails(kb) == ["2024-02-28"]
    assert "line 2: '31.02.2024' is not a valid date" in str(summary)
