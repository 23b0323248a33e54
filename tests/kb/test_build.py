import bz2
import gzip
import lzma

import pytest

from spacy_distsup import serialization
from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.build import build_kb
from spacy_distsup.kb.store import KnowledgeBase

SPELLINGS = [
    ("A", "birth_place", "X"),
    ("B", "birth_place", "X"),
    ("C", "birthPlace", "X"),
    ("A", "birthplace", "X"),
    ("A", "wife", "B"),
    ("B", "husband", "A"),
]
TABLE = "".join(f"Person {i}\tknows\tPerson {i + 1}\n" for i in range(500)).encode()


def test_follows_redirect_chains_and_ignores_cycles():
    chain = [(f"Name {i}", f"Name {i + 1}") for i in range(9)]
    cycles = [("Into", "Ping"), ("Ping", "Pong"), ("Pong", "Ping"), ("Self", "Self")]
    facts = [("Name 0", "r", "Ping"), ("Name 9", "r", "Ping"), ("Name 3", "r", "Name 4")]
    kb, summary = build_kb([], facts=facts, redirects=chain + cycles)
    assert list(kb) == [("Name 9", "r", "Ping")]
    assert (summary.duplicate_count, summary.self_loop_count) == (1, 1)
    assert dict(kb.iter_redirects()) == {f"Name {i}": "Name 9" for i in range(9)}
    assert [kb.resolve(id) for id in ("Name 1", "Pong", "New")] == ["Name 9", "Pong", "New"]


def test_literal_values_are_not_redirected():
    facts = [("1984", "set_in", "1984", True), ("A", "born", "1984", True)]
    kb = KnowledgeBase.from_facts(facts, redirects=[("1984", "Novel")])
    assert set(kb) == {("Novel", "set_in", "1984"), ("A", "born", "1984")}


def test_spellings_merge_under_the_most_common():
    kb, summary = build_kb([], facts=SPELLINGS)
    assert kb.count_facts_by_relation() == {"birth_place": 3, "husband": 1, "wife": 1}
    assert "birth_place (birthPlace, birthplace)" in str(summary)


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({"keep": ["Birth Place"]}, {"birth_place": 3}),
        ({"drop": ["birthplace", "wife"]}, {"husband": 1}),
        ({"rename": {"wife": "spouse", "husband": "spouse"}, "keep": ["spouse"]}, {"spouse": 2}),
        ({"rename": {"wife": "husband"}, "drop": ["birth_place"]}, {"husband": 2}),
        ({"rename": {"birth_place": "birthPlace"}, "keep": ["birth_place"]}, {"birthPlace": 3}),
    ],
)
def test_keep_drop_and_rename_accept_any_spelling(options, counts):
    assert KnowledgeBase.from_facts(SPELLINGS, **options).count_facts_by_relation() == counts


@pytest.mark.parametrize(
    "options", [{"keep": ["wive"]}, {"drop": ["wif"]}, {"rename": {"wfe": "x"}}]
)
def test_unknown_relation_gets_a_suggestion(options):
    with pytest.raises(DistsupError, match="Did you mean 'wife'"):
        KnowledgeBase.from_facts(SPELLINGS, **options)


def test_saved_state_is_independent_of_fact_order():
    forward, backward = (KnowledgeBase.from_facts(facts) for facts in (SPELLINGS, SPELLINGS[::-1]))
    assert serialization.state_to_bytes(forward.state) == serialization.state_to_bytes(
        backward.state
    )


def test_merges_files_and_corpus_facts(tmp_path):
    (tmp_path / "a.csv").write_text("Curie,birth_place,Warsaw\n")
    (tmp_path / "b.nt").write_text("<http://x/Curie> <http://x/birthPlace> <http://x/Poland> .\n")
    files = [tmp_path / "a.csv", tmp_path / "b.nt"]
    kb, summary = build_kb(files, facts=[("Chopin", "birth_place", "Poland", False)])
    assert kb.count_facts_by_relation() == {"birth_place": 3}
    assert kb.get_relation_iri("birth_place") == "http://x/birthPlace"
    assert [file.fact_count for file in summary.files] == [1, 1]


@pytest.mark.parametrize(
    ("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("bzip2", bz2), ("xz", lzma)]
)
def test_reads_compressed_file_and_rejects_truncated_one(build_from_file, suffix, module):
    data = module.compress(TABLE)
    assert len(build_from_file(f"kb.tsv.{suffix}", data)[0]) == 500
    with pytest.raises(DistsupError, match=f"kb.tsv.{suffix} is truncated"):
        build_from_file(f"kb.tsv.{suffix}", data[:-20])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("kb.xlsx", b"PK", "kb.xlsx: cannot read the spreadsheet"),
        ("kb.pdf", b"%PDF", "kb.pdf: unknown KB format '.pdf'"),
        ("kb.rdf", "<rdf:RDF", "kb.rdf: invalid RDF/XML"),
        ("kb.csv", "é,b,c".encode("cp1252"), "kb.csv: cannot decode.*--encoding"),
        ("kb.txt", "a\tb\tc".encode("utf-16"), "kb.txt: cannot decode.*--encoding"),
        ("kb.csv.gz", b"a,b,c", "kb.csv.gz is truncated or unreadable"),
        ("kb.csv", "\n", "kb.csv is empty"),
        ("kb.csv", "head,relation,tail\n", "kb.csv is empty"),
        ("kb.csv", "a,r,a\n", "KB is empty"),
        ("kb.nt", TABLE, "kb.nt: 500 of 500 records are malformed.*line 1"),
        ("kb.json", TABLE, "kb.json: 500 of 500 records are malformed.*line 1"),
        ("kb.json", '[{"title": "A DocRED file"}]', "kb.json: 1 of 1 records are malformed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_file_error_names_file_and_cause(build_from_file, name, content, message):
    with pytest.raises(DistsupError, match=message):
        build_from_file(name, content)


def test_rejects_missing_input(tmp_path):
    with pytest.raises(DistsupError, match="no facts in the corpus"):
        build_kb([])
    with pytest.raises(DistsupError, match="no such KB file"):
        build_kb([tmp_path / "kb.csv"])


def test_saved_kb_resolves_original_relation_names(tmp_path):
    facts = [("A", "wife", "B"), ("B", "husband", "A"), ("A", "birth_place", "C")]
    KnowledgeBase.from_facts(facts, rename={"wife": "spouse", "husband": "spouse"}).save(tmp_path)
    names = ["Wife", "husband", "spouse", "birthPlace", "height"]
    resolved = list(map(KnowledgeBase.open(tmp_path).resolve_relation, names))
    assert resolved == ["spouse", "spouse", "spouse", "birth_place", "height"]


def test_rejects_chained_renames():
    facts = [("A", "wife", "B"), ("B", "husband", "A")]
    with pytest.raises(DistsupError, match="to 'husband' and 'husband' to 'spouse'"):
        KnowledgeBase.from_facts(facts, rename={"wife": "husband", "husband": "spouse"})


def test_saved_kb_as_input_keeps_names_types_iris_and_redirects(build_from_file, tmp_path):
    turtle = """@prefix : <http://x/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
    :Ada a :Person ; :name "Countess" ; :knows :Bo ; :born "1815"^^xsd:gYear ."""
    original, _ = build_from_file("kb.ttl", turtle, redirects=[("Augusta", "Ada")])
    original.save(tmp_path / "saved")
    kb, _ = build_kb([tmp_path / "saved"])
    assert (set(kb), kb.literal_relations) == (set(original), {"born"})
    assert ("Countess", "Ada") in set(kb.iter_names())
    assert (kb.get_type("Augusta"), kb.get_entity_iri("Bo")) == ("Person", "http://x/Bo")
    assert kb.get_relation_iri("knows") == "http://x/knows"
