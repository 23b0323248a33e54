import gzip
import re

import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.build import build_kb

PREFIXES = {
    "dbr": "http://dbpedia.org/resource/",
    "dbo": "http://dbpedia.org/ontology/",
    "dbp": "http://dbpedia.org/property/",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "dct": "http://purl.org/dc/terms/",
}


def expand_prefixes(text):
    return re.sub(rf"\b({'|'.join(PREFIXES)}):(\S+)", lambda m: f"<{PREFIXES[m[1]]}{m[2]}>", text)


DBPEDIA = expand_prefixes(r"""# started
dbr:Ir%C3%A8ne_Curie dbo:birthPlace dbr:Paris .
dbr:Irène_Curie dbo:birthDate "1897-9-12"^^xsd:date .
dbr:Ir\u00E8ne_Curie dbo:deathYear "1956-01-01T00:00:00+02:00"^^xsd:gYear .
dbr:Irène_Curie rdf:type owl:Thing .
dbr:Irène_Curie rdf:type dbo:Agent .
dbr:Irène_Curie rdf:type dbo:Chemist .
dbr:Irène_Curie rdf:type dbo:Person .
dbr:Irène_Curie rdfs:label "Irène Joliot"@en .
dbr:Irène_Curie rdfs:label "Irena"@pl .
dbr:Irène_Curie dbo:height "1.7"^^xsd:double .
dbr:Irène_Curie dbo:wikiPageWikiLink dbr:Radium .
dbr:Irène_Curie dct:subject dbr:Category:Chemists .
dbr:Irène_Curie dbp:website <http://example.org/curie> .
dbr:Lutetia dbo:wikiPageRedirects dbr:Paris .
dbr:"Heroes"_100% dbp:type dbr:AC/DC .
""")


@pytest.mark.parametrize("name", ["kb.nt.gz", "kb.ttl.gz"])
def test_reads_dbpedia(build_from_file, name):
    kb, summary = build_from_file(name, gzip.compress(DBPEDIA.encode("utf-8-sig")))
    assert set(kb) == {
        ("Irène Curie", "birthPlace", "Paris"),
        ("Irène Curie", "birthDate", "1897-09-12"),
        ("Irène Curie", "deathYear", "1956"),
        ('"Heroes" 100%', "type", "AC/DC"),
    }
    assert summary.malformed_count == 0
    assert kb.literal_relations == {"birthDate", "deathYear"}
    assert kb.get_type("Irène Curie") == "Person"
    assert {name for name, id in kb.iter_names() if id == "Irène Curie"} == {
        "Irène Curie",
        "Irène Joliot",
    }
    assert list(kb.iter_redirects()) == [("Lutetia", "Paris")]


def test_keeps_iris_and_escapes_invalid_characters(build_from_file):
    kb, _ = build_from_file(
        "kb.nt", DBPEDIA, rename={"birthPlace": "born"}, redirects=[("AC/DC", "ACDC")]
    )
    iris = [kb.get_entity_iri(id) for id in ("Irène Curie", "Paris", '"Heroes" 100%', "ACDC")]
    names = ["Ir%C3%A8ne_Curie", "Paris", "%22Heroes%22_100%25", "AC/DC"]
    assert iris == [PREFIXES["dbr"] + name for name in names]
    assert kb.get_relation_iri("born") == PREFIXES["dbo"] + "birthPlace"
    assert kb.get_entity_iri("1956") is None


TURTLE = """@prefix : <http://example.org/staff#> .
:Ada_Lovelace a :Person ;
    :knows :Charles_Babbage, [ :note "unnamed" ] ;
    :name "Ada" .
"""


def test_reads_turtle_in_any_namespace(build_from_file):
    kb, _ = build_from_file("kb.ttl", TURTLE)
    assert list(kb) == [("Ada Lovelace", "knows", "Charles Babbage")]
    assert kb.get_type("Ada Lovelace") == "Person"
    assert ("Ada", "Ada Lovelace") in set(kb.iter_names())
    assert build_from_file("kb.ttl", TURTLE + "not turtle .\n")[1].malformed_count == 1


@pytest.mark.parametrize("name", ["kb.nt", "kb.ttl"])
def test_malformed_line_does_not_affect_others(build_from_file, name):
    kb, summary = build_from_file(
        name, b'<http://x/a> <http://x/b> "unclosed\n\xff\n' + DBPEDIA.encode()
    )
    assert (len(kb), summary.malformed_count) == (4, 2)
    assert "skipped malformed records: 2, first at line 1:" in str(summary)


def test_rejects_truncated_files(build_from_file):
    with pytest.raises(DistsupError, match=r"kb.nt is truncated.*line 16"):
        build_from_file("kb.nt", DBPEDIA[:-10])
    with pytest.raises(DistsupError, match=r"kb.ttl.*line 4 is not terminated"):
        build_from_file("kb.ttl", TURTLE[:-5])


def format_triples(*triples):
    """Return N-Triples for strings of three paths under http://ex.org/."""
    rows = (" ".join(f"<http://ex.org/{path}>" for path in triple.split()) for triple in triples)
    return "".join(f"{row} .\n" for row in rows)


def test_iris_with_equal_local_names_stay_distinct_across_files(tmp_path):
    facts, labels = tmp_path / "facts.nt", tmp_path / "labels.nt"
    facts.write_text(format_triples("person/1 bornIn city/2", "person/2 bornIn city/Oslo"))
    labels.write_text(
        expand_prefixes('<http://ex.org/city/1> rdfs:label "Boston" .\n')
        + expand_prefixes('<https://ex.org/person/1> rdfs:label "Anna Keller" .\n')
    )
    for files in ([facts, labels], [labels, facts]):
        kb, summary = build_kb(files)
        assert set(kb) == {("1 (person)", "bornIn", "2 (city)"), ("2 (person)", "bornIn", "Oslo")}
        aliases = {pair for pair in kb.iter_names() if pair[0] != pair[1]}
        assert aliases == {("Boston", "1 (city)"), ("Anna Keller", "1 (person)")}
        assert kb.get_entity_iri("2 (city)") == "http://ex.org/city/2"
        assert list(kb.iter_redirects()) == []
        assert "same local name: 1 (city), 1 (person)" in str(summary)


def test_colliding_iris_keep_their_local_name_as_an_alias(build_from_file):
    text = format_triples("a/id/Paris knows b/id/Paris")
    kb, _ = build_from_file("kb.nt", text + expand_prefixes("dbr:Paris dbo:in dbr:France .\n"))
    expected_ids = {"Paris", "Paris (ex.org/a/id)", "Paris (ex.org/b/id)"}
    assert {id for name, id in kb.iter_names() if name == "Paris"} == expected_ids
    assert len(kb) == 2


def test_reads_multiline_turtle_without_prefixes(build_from_file):
    text = expand_prefixes("dbr:Ada\n    dbo:birthPlace dbr:Cork .\n")
    assert list(build_from_file("kb.ttl", text)[0]) == [("Ada", "birthPlace", "Cork")]


def test_skips_files_categories_and_skolemized_blank_nodes(build_from_file):
    objects = ["File:Logo.png", "Categoría:Pintores", "Tiedosto:Logo.svg", "Re:Zero", "Fargo:_Two"]
    text = expand_prefixes("".join(f"dbr:Ada dbp:work dbr:{name} .\n" for name in objects))
    kb, _ = build_from_file("kb.nt", text + format_triples("Q1 P26 .well-known/genid/5f2c"))
    assert {tail for *_, tail in kb} == {"Re:Zero", "Fargo: Two"}
