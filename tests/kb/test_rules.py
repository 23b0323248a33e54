"""The rules file format, and the axioms of an RDF KB."""

import pytest

from spacy_distsup import DistsupError
from spacy_distsup.kb.build import build_kb
from spacy_distsup.kb.rules import Rule, Step, read_rules, write_rules
from spacy_distsup.kb.store import KnowledgeBase

ONTOLOGY = """
@prefix : <http://example.com/> .
@prefix other: <http://example.net/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:spouse a owl:SymmetricProperty .
:parent owl:inverseOf :child ; rdfs:subPropertyOf :noFacts .
:partOf a owl:TransitiveProperty ; owl:equivalentProperty :within .
:mother rdfs:subPropertyOf :parent , other:spouse , :mother , [ owl:inverseOf :child ] .
"""
RELATIONS = ["child", "mother", "parent", "partOf", "spouse", "within"]


@pytest.fixture
def parse_text(tmp_path):
    def parse(text, kb=None, encoding="utf-8"):
        (tmp_path / "rules.txt").write_bytes(text.encode(encoding))
        return read_rules(tmp_path / "rules.txt", kb)

    return parse


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("symmetric(spouse)", ["spouse(y, x) => spouse(x, y)"]),
        ("Transitive( part of )  # a comment", ["part of(x, z) & part of(z, y) => part of(x, y)"]),
        ("inverse(a, b) [.5]", ["a(y, x) => b(x, y) [0.5]", "b(y, x) => a(x, y) [0.5]"]),
        ('implies("spouse(s)", 배우자)', ['"spouse(s)"(x, y) => 배우자(x, y)']),
        ("b(?t,?m)&a(?m,?h)=>c(?h,?t)", ["a(z, x) & b(y, z) => c(x, y)"]),
        ("\ufeff# a comment\r\n\r\na(p, q) => b(q, p) [0]\r\n", ["a(y, x) => b(x, y) [0]"]),
    ],
)
def test_parses_rules_and_axioms(parse_text, line, expected):
    assert list(map(str, parse_text(line))) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a implies b", "cannot parse 'a implies b'"),
        ("symmetric(a, b)", "cannot parse"),
        ("a(x, y) & b(y, z) & c(z, w) => d(x, w)", "cannot parse"),
        ("a(x, y) => b(x, z)", "path from x to z"),
        ("a(x, y) & b(x, y) => c(x, y)", "path from x to y"),
        ("a(x, x) => b(x, x)", "distinct variables"),
        ("symmetric(a) [90]", "from 0 to 1, got '90'"),
        ("symmetric(a) [nan]", "from 0 to 1"),
    ],
)
def test_error_names_the_line_and_the_cause(parse_text, line, message):
    with pytest.raises(DistsupError, match=f"rules.txt, line 2: .*{message}"):
        parse_text(f"symmetric(a)\n{line}")


def test_rejects_another_encoding(parse_text):
    with pytest.raises(DistsupError, match="as UTF-8"):
        parse_text("symmetric(cónyuge)", encoding="cp1252")


@pytest.mark.parametrize("name", ["a b", 'a"b', "a, b & c", "#1", "a=>b", " a\n", "[a]", "a\\"])
def test_written_rules_are_read_back(tmp_path, name):
    rules = [Rule((Step(name, True), Step("b")), name, 0.25), Rule((Step("b"),), name)]
    write_rules(rules, tmp_path / "rules.txt")
    assert read_rules(tmp_path / "rules.txt") == rules


def test_names_are_resolved_against_the_kb(parse_text):
    kb = KnowledgeBase.from_facts([("A", "birth_place", "B")])
    assert list(map(str, parse_text("inverse(birthPlace, native)", kb))) == [
        "birth_place(y, x) => native(x, y)",
        "native(y, x) => birth_place(x, y)",
    ]
    with pytest.raises(DistsupError, match=r"line 1: .*'birth_plce'.*Did you mean 'birth_place'"):
        parse_text("symmetric(birth_plce)", kb)


def test_rdf_axioms_are_stored_and_are_not_facts(tmp_path):
    path = tmp_path / "kb.ttl"
    path.write_text(ONTOLOGY + "".join(f":A :{name} :B .\n" for name in RELATIONS))
    kb, summary = build_kb([path], rename={"spouse": "partner"}, drop=["child"])
    assert kb.axioms == [
        ["implies", "mother", "parent"],
        ["implies", "partOf", "within"],
        ["implies", "within", "partOf"],
        ["symmetric", "partner"],
        ["transitive", "partOf"],
    ]
    assert {id for _, id in kb.iter_names()} == {"A", "B"}
    assert "Axioms: 5" in str(summary)
    kb.save(tmp_path / "saved")
    assert build_kb([tmp_path / "saved"])[0].axioms == kb.axioms


def test_an_ontology_applies_to_a_table_by_name(tmp_path):
    (tmp_path / "ontology.ttl").write_text(ONTOLOGY)
    (tmp_path / "kb.csv").write_text("head,relation,tail\nA,Parent,B\nC,child,D\n")
    kb, _ = build_kb([tmp_path / "ontology.ttl", tmp_path / "kb.csv"])
    assert kb.axioms == [["inverse", "Parent", "child"]]
