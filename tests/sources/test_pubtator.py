import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Article, Link, SourceFact

DOCUMENTS = """1|t|Aspirin toxicity.
1|a|It caused ear and eye pain.
1\t0\t7\tAspirin\tChemical\tD1
1\t8\t16\ttoxicity\tDisease\t-1
1\t28\t44\tear and eye pain\tDisease\tD2|D3\tear pain|eye pain
1\tCID\tD1\tD2

2|t|V600E only.
2\t0\t5\tV600E\tVariant\tp|SUB|V|600|E

3|t|No annotations.
"""


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.pubtator", DOCUMENTS),
        ("a.txt", "\ufeff" + DOCUMENTS.replace("\n", "\r\n")),
        ("a", DOCUMENTS.replace("\n\n", "\n")),
    ],
    ids=["clean", "windows", "no blank lines"],
)
def test_reads_mentions_and_relations(read_files, name, data):
    assert read_files({name: data})[1] == [
        Article(
            "Aspirin toxicity. It caused ear and eye pain.",
            title="1",
            links=[
                Link(0, 7, "D1", "Chemical"),
                Link(8, 16, "", "Disease"),
                Link(28, 44, "D2", "Disease"),
                Link(28, 44, "D3", "Disease"),
            ],
            fully_linked=True,
            facts=[SourceFact("CID", "D2", "D1")],
        ),
        Article(
            "V600E only.",
            title="2",
            links=[Link(0, 5, "p|SUB|V|600|E", "Variant")],
            fully_linked=True,
        ),
        Article("No annotations.", title="3"),
    ]


def test_mention_at_wrong_offsets_is_reported_and_omitted(read_files):
    shards, articles = read_files({"a.txt": DOCUMENTS.replace("\t0\t7", "\t1\t8")})
    assert [link.id for link in articles[0].links] == ["", "D2", "D3"]
    assert "a.txt, line 3: mention 'Aspirin' is not at the offsets 1-8" in shards.skip_reasons[0]


def test_rejects_file_whose_tabs_became_spaces(read_files):
    with pytest.raises(DistsupError, match="malformed"):
        read_files({"a.txt": DOCUMENTS.replace("\t", " ")})
