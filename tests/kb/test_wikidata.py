import json

import pytest

from spacy_distsup.errors import DistsupError


def make_claim(kind, value, rank="normal"):
    snak = {"snaktype": "value", "datavalue": {"type": kind, "value": value}}
    return {"mainsnak": snak, "rank": rank}


def make_item(number, rank="normal"):
    return make_claim("wikibase-entityid", {"entity-type": "item", "numeric-id": number}, rank)


def make_time(text, precision):
    return make_claim("time", {"time": f"{text}T00:00:00Z", "precision": precision})


def make_entity(id, label, title=None, aliases=(), **claims):
    return {
        "type": "item" if id[0] == "Q" else "property",
        "id": id,
        "labels": {"en": {"value": label}},
        "aliases": {"en": [{"value": alias} for alias in aliases]} if aliases else [],
        "sitelinks": {"enwiki": {"title": title}, "plwiki": {"title": f"pl {title}"}}
        if title
        else [],
        "claims": claims or [],
    }


ENTITIES = [
    make_entity(
        "Q1",
        "Marie Curie",
        "Marie Curie (chemist)",
        ["Madame Curie"],
        P31=[make_item(5)],
        P19=[make_item(2, "preferred"), make_item(3), make_item(4, "deprecated")],
        P26=[
            make_item(99),
            *({"mainsnak": {"snaktype": kind}} for kind in ("novalue", "somevalue")),
        ],
        P569=[
            make_time("+1867-11-07", 11),
            make_time("+1867-11-00", 10),
            make_time("+1867-01-01", 9),
        ],
        P570=[make_time("+1930-00-00", 8), make_time("-0044-03-15", 11)],
        P18=[make_claim("string", "Curie.jpg")],
    ),
    make_entity("Q3", "Warsaw"),
    make_entity("Q2", "Warsaw", "Warsaw"),
    make_entity("Q5", "human"),
    make_entity("P19", "place of birth"),
]
DUMP = "[\n" + ",\n".join(map(json.dumps, ENTITIES)) + "\n]\n"
CURIE = "Marie Curie (chemist)"


def test_reads_claims_by_rank_and_precision(build_from_file):
    kb, summary = build_from_file("dump.json", DUMP)
    assert set(kb) == {
        (CURIE, "place of birth", "Warsaw"),
        (CURIE, "place of birth", "Warsaw (Q3)"),
        (CURIE, "P26", "wd:Q99"),
        (CURIE, "P569", "1867-11-07"),
        (CURIE, "P569", "1867-11"),
        (CURIE, "P569", "1867"),
    }
    assert (kb.literal_relations, summary.malformed_count) == ({"P569"}, 0)


def test_reads_names_types_and_iris(build_from_file):
    kb, _ = build_from_file("dump.json", DUMP, keep=["P19"])
    assert {name for name, id in kb.iter_names() if id == CURIE} == {
        CURIE,
        "Marie Curie",
        "Madame Curie",
    }
    assert kb.get_type(CURIE) == "human"
    assert kb.get_entity_iri(CURIE) == "http://www.wikidata.org/entity/Q1"
    assert kb.relations == ["place of birth"]
    assert kb.get_relation_iri("place of birth") == "http://www.wikidata.org/prop/direct/P19"


def test_lang_selects_page_titles(build_from_file):
    assert (f"pl {CURIE}", "place of birth", "pl Warsaw") in build_from_file(
        "dump.json", DUMP, lang="pl"
    )[0]


def test_counts_malformed_line(build_from_file):
    kb, summary = build_from_file("dump.json", DUMP.replace("[\n", '[\n{"type": "item",\n'))
    assert (len(kb), summary.malformed_count) == (6, 1)


@pytest.mark.parametrize("truncated_length", [2, 20])
def test_rejects_truncated_dump(build_from_file, truncated_length):
    with pytest.raises(DistsupError, match=r"dump.json is truncated.*line 6"):
        build_from_file("dump.json", DUMP[:-truncated_length])


@pytest.mark.parametrize(
    ("text", "precision", "date"),
    [
        ("+1952-00-00", 11, "1952"),
        ("+1952-03-00", 11, "1952-03"),
        ("+1700-02-29", 11, "1700-02"),  # a Julian leap day
        ("+1952-03-04", "10", "1952-03"),  # any number may be a string
        ("+1952-03-04", 14, "1952-03-04"),
    ],
)
def test_time_keeps_its_valid_fields(build_from_file, text, precision, date):
    kb, _ = build_from_file(
        "dump.json", json.dumps(make_entity("Q1", "A", P569=[make_time(text, precision)]))
    )
    assert set(kb) == {("A", "P569", date)}


def test_maps_language_to_site_code(build_from_file):
    page = make_entity("Q1", "A", P569=[make_time("+1952-00-00", 9)])
    page["sitelinks"] = {"zh_yuewiki": {"title": "甲"}}
    kb, _ = build_from_file("dump.json", json.dumps(page), lang="yue")
    assert set(kb) == {("甲", "P569", "1952")}


@pytest.mark.parametrize("name", ["items.jsonl", "items.ndjson"])
def test_reads_json_lines(build_from_file, name):
    kb, _ = build_from_file(name, "\n".join(map(json.dumps, ENTITIES)))
    assert set(kb) == set(build_from_file("dump.json", DUMP)[0])


def test_multilingual_label_is_an_alias_beside_the_language_label(build_from_file):
    entity = make_entity("Q1", "Tern Institute", P159=[make_item(2)])
    entity["labels"]["mul"] = {"value": "Terneinstituttet"}
    kb, _ = build_from_file("dump.json", json.dumps(entity))
    assert ("Terneinstituttet", "Tern Institute") in set(kb.iter_names())
