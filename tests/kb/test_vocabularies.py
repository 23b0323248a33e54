"""Vocabularies: names and types with no facts."""

import json

import pytest

from spacy_distsup.corpus.kb_options import KbOptions
from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.build import build_kb
from spacy_distsup.parallel import WorkerPool

OBO = r"""format-version: 1.4
default-namespace: Drug

[Term]
id: D1
name: aspirin ! a comment
alt_id: D0
synonym: "ASA" EXACT [] {source="x"}
synonym: "painkiller" BROAD []
is_a: D2 ! analgesic

[Term]
id: D2
name: analgesic

[Term]
id: D3
name: obsolete tonic
is_obsolete: true

[Typedef]
id: part_of
name: part of
"""
SKOS_TURTLE = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://x/> .
:D1 a skos:Concept, :Drug ; skos:prefLabel "aspirin"@en, "aspiryna"@pl ; skos:altLabel "ASA" ;
    skos:broader :D2 ; skos:inScheme :drugs .
:D2 a skos:Concept ; skos:prefLabel "analgesic"@en .
"""
SKOS_XML = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    xmlns:skos="http://www.w3.org/2004/02/skos/core#">
  <skos:Concept rdf:about="http://x/D1">
    <rdf:type rdf:resource="http://x/Drug"/><skos:broader rdf:resource="http://x/D2"/>
    <skos:prefLabel>aspirin</skos:prefLabel><skos:hiddenLabel>ASA</skos:hiddenLabel>
  </skos:Concept>
  <skos:Concept rdf:about="http://x/D2"><skos:prefLabel>analgesic</skos:prefLabel></skos:Concept>
</rdf:RDF>"""
VOCABULARIES = {
    "drugs.csv": "ID,Name,Synonyms,Type,Definition\nD1,aspirin,ASA,Drug,An acid\nD2,analgesic\n",
    "drugs.tsv": "code\tname\tsynonyms\ttype\nD1\taspirin\tASA\tDrug\nD2\tanalgesic\t\t\n",
    "drugs.obo": OBO,
    "drugs.ttl": SKOS_TURTLE,
    "drugs.rdf": SKOS_XML,
}
NAMES = {("D1", "D1"), ("aspirin", "D1"), ("ASA", "D1"), ("D2", "D2"), ("analgesic", "D2")}


@pytest.mark.parametrize("name", VOCABULARIES)
def test_reads_vocabulary_alone_and_beside_facts(build_from_file, tmp_path, name):
    with pytest.raises(DistsupError, match=f"no facts in .*{name}"):
        build_from_file(name, VOCABULARIES[name])
    kb, _ = build_kb([tmp_path / name], require_facts=False)
    assert (list(kb), set(kb.iter_names()), kb.get_type("D1")) == ([], NAMES, "Drug")
    assert ("D1", "treats", "pain") not in kb

    kb, _ = build_kb([tmp_path / name], facts=[("D1", "treats", "pain", False)])
    assert list(kb) == [("D1", "treats", "pain")]
    assert set(kb.iter_names()) == NAMES | {("pain", "pain")}


def test_reads_single_column_of_names(build_from_file):
    kb, _ = build_from_file("names.txt", "name\nibrutinib\nheart failure\n", require_facts=False)
    assert {name for name, _ in kb.iter_names()} == {"ibrutinib", "heart failure"}


def test_obo_alternative_id_resolves_to_its_term(build_from_file):
    kb, _ = build_from_file("drugs.obo", OBO, facts=[("D0", "treats", "pain", False)])
    assert list(kb) == [("D1", "treats", "pain")]


def test_source_facts_are_used_only_if_kb_files_have_none(tmp_path):
    article = {"id": "D1", "text": "Aspirin.", "facts": [{"relation": "treats", "tail": "pain"}]}
    (tmp_path / "texts.jsonl").write_text(json.dumps(article))
    (tmp_path / "drugs.obo").write_text(OBO)
    (tmp_path / "facts.csv").write_text("D1,causes,ulcer\n")
    with WorkerPool(1, None) as pool:
        shards = write_shards([tmp_path / "texts.jsonl"], tmp_path, pool)
    for name, expected in [("drugs.obo", ["treats"]), ("facts.csv", ["causes"])]:
        assert KbOptions([tmp_path / name]).build_kb(shards, "en")[0].relations == expected
