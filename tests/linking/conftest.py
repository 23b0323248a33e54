"""A tiny model-written wiki, and linkers built from it."""

import json
import re

import pytest

from spacy_distsup import serialization
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.corpus.alias_statistics import build_alias_index
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.parallel import WorkerPool

LINK = re.compile(r"\[\[(?:([^|\]]*)\|)?([^\]]*)\]\]")
PAGES = {
    "Warsaw": "Warsaw lies in [[Poland]]. Its university is the oldest school of the city.",
    "Seine": "The Seine crosses [[Paris]], passing the [[Louvre]] and the [[University of Paris]].",
    "Sorbonne": "The Sorbonne is a building in [[Paris]], in [[France]], near the [[Louvre]].",
    "Montmartre": "A hill in [[Paris]]. After dark it offers [[jazz]] and [[music]].",
    "Troy": "In the epic, [[Paris (mythology)|Paris]] takes [[Helen]] and kills [[Achilles]].",
    "Hector": "[[Achilles]] slew him. His brother [[Paris (mythology)|Paris]] loved [[Helen]].",
    "Route 66": "It passes [[Springfield, Illinois|Springfield]], [[Illinois]], then "
    "[[Normal, Illinois]], [[Lincoln, Illinois]] and [[Springfield, Missouri]].",
    "Ozarks": "The Ozarks reach [[Springfield, Missouri|Springfield]], [[Branson, Missouri]] and "
    "[[Joplin, Missouri]] in [[Missouri]]. Some fought in [[World War I]].",
    **{f"Song {n}": "It is a piece of music, born of [[Folk music|folk]]." for n in range(20)},
}
FACTS = [("Warsaw", "country", "Poland"), ("Pierre Curie", "birth_place", "Paris")]


def parse_wikilinks(markup, **fields):
    """Return an article from text with [[target|anchor]] links."""
    text, links = "", []
    pieces = LINK.split(markup)
    for before, target, anchor in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        text += before
        entity = anchor[0].upper() + anchor[1:] if target is None else target
        links.append({"start": len(text), "end": len(text) + len(anchor), "id": entity})
        text += anchor
    return {"text": text + pieces[-1], "links": links, **fields}


@pytest.fixture(scope="session")
def parse_article():
    return parse_wikilinks


@pytest.fixture(scope="session")
def train_linker(tmp_path_factory):
    def train(pages=PAGES, facts=FACTS, lang="en", records=(), kb=None, **options):
        directory = tmp_path_factory.mktemp("linker")
        rows = [*(parse_wikilinks(markup, id=title) for title, markup in pages.items()), *records]
        (directory / "0.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        kb = kb or KnowledgeBase.from_facts(facts)
        serialization.save_state(
            build_alias_index([directory / "0.jsonl"], kb, lang, WorkerPool(), **options),
            directory / "names",
        )
        nlp = create_blank_pipeline(lang)
        nlp.add_pipe("distsup_linker").initialize(path=directory / "names")
        return nlp

    return train


@pytest.fixture(scope="session")
def nlp(train_linker):
    chain = [("Lutetia", "City of Light"), ("City of Light", "Paris"), ("A", "B"), ("B", "A")]
    return train_linker(records=[{"id": source, "redirect": target} for source, target in chain])


@pytest.fixture(scope="session")
def get_mention_pairs():
    """Returns the text and id of each mention of a Doc."""
    return lambda doc: [(doc.text[m.start : m.end], m.id) for m in get_mentions(doc)]
