"""Data augmentation teaches which subject a fact has, though each page has only one."""

import pytest

from spacy_distsup.cli.prepare import prepare
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline

FIRST, SECOND = "Edda Brandvold", "Kwame Tettenhall"


@pytest.fixture(scope="module")
def corpus(clubs, tmp_path_factory):
    wiki, directory = clubs(count=150), tmp_path_factory.mktemp("two")
    wiki.text = lambda name, home, visited, year, links: (
        f"{name} is a rowing club. {name if year % 2 else 'It'} is based in [[{home}]]. "
        f"It was founded in {year}. {name if year % 3 else 'It'} once visited [[{visited}]], "
        "which it liked, and lost there."
    )
    prepare([wiki.write_dump(directory / "wiki.xml")], directory / "corpus", held_out=0)
    return directory / "corpus"


@pytest.fixture(scope="module")
def nlp(corpus):
    return train_pipeline(corpus, read_config("default", {}))


@pytest.mark.parametrize(
    ("text", "homes"),
    [
        (
            f"{FIRST} is based in Oslo, and {SECOND} is based in Lyon.",
            {FIRST: "Oslo", SECOND: "Lyon"},
        ),
        (f"{FIRST} once visited {SECOND}, which is based in Lyon.", {SECOND: "Lyon"}),
        (f"{FIRST} is a rowing club. {SECOND} is based in Lyon.", {SECOND: "Lyon"}),
        (f"{FIRST} is a rowing club. It is based in Lyon.", {FIRST: "Lyon"}),
    ],
)
def test_each_fact_goes_to_its_subject(nlp, text, homes):
    facts = {rel.record[:3] for rel in nlp(text)._.relations}
    assert facts == {(club, "home", town) for club, town in homes.items()}


def test_synthetic_texts_do_not_change_the_kb_statistics(corpus, nlp):
    setting = {"initialize.components.distsup_relations.spliced_texts": False}
    unaugmented = train_pipeline(corpus, read_config("default", setting))
    actual, expected = (
        pipeline.get_pipe("distsup_relations").training_metadata for pipeline in (nlp, unaugmented)
    )
    assert actual["positive_bags"] == expected["positive_bags"]
    assert actual["positive_bags"]["home"] == 120
    assert actual["bag_count"] == expected["bag_count"]
    actual, expected = (metadata["rounds"][-1] for metadata in (actual, expected))
    labels_per_bag = expected["theta"] * expected["share_in_KB"]
    assert actual["theta"] * actual["share_in_KB"] == pytest.approx(labels_per_bag, rel=0.01)
