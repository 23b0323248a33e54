import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.readers.cells import escape_cell

FACTS = {("Al Gore", "born_in", "Washington, D.C."), ('"Weird Al" Yankovic', "type", "Musician")}
GORE, AL = 'Al Gore,born_in,"Washington, D.C."\n', '"""Weird Al"" Yankovic",type,Musician\n'
TABS = 'Al Gore\tborn_in\tWashington, D.C.\n"Weird Al" Yankovic\ttype\tMusician\n'


@pytest.mark.parametrize(
    "table",
    [
        GORE + AL,
        TABS,
        TABS.replace("\t", ";"),
        TABS.replace("\t", " | "),
        TABS.replace(" ", "\u00a0").replace("\n", "\r"),
        "\ufeffSubject,Predicate,Object\r\n" + GORE + ",,\r\n\r\n" + AL,
        "Facts, as of May, 2024\n\nhead,relation,tail\n" + GORE + "head,relation,tail\n" + AL,
        "sep=;\nPerson;Relation;Thing\n" + TABS.replace("\t", ";"),
        "My facts\n" + GORE + AL,
        "".join(f",{row[:-1]},,\n" for row in (GORE, AL)),
        'TAIL , source , Subject , relation\n"Washington, D.C.","a,\nb", Al Gore , born_in\n'
        'Musician,,"""Weird Al"" Yankovic",type',
        "Al_Gore\tborn_in\tWashington,_D.C.\n%22Weird_Al%22_Yankovic\ttype\tMusician\n",
    ],
)
def test_reads_any_delimiter_title_and_column_order(build_from_file, table):
    assert set(build_from_file("kb.csv", table)[0]) == FACTS


NAME = st.text("aZ é\"',;|_%#=한?", min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.sets(st.tuples(NAME, st.just("alias"), NAME)), st.sampled_from(",;\t"))
def test_escaped_ids_round_trip(build_from_file, facts, delimiter):
    facts = {("A b", "alias", "C")} | {fact for fact in facts if fact[0] != fact[2]}
    rows = [map(escape_cell, fact) for fact in sorted(facts)]
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("head", "relation", "tail"), *rows])
    assert set(build_from_file("kb.csv", table.getvalue())[0]) == facts


def test_codes_keep_underscores_and_url_titles_resolve(build_from_file):
    assert list(build_from_file("kb.csv", "drug_1,treats,flu_a")[0]) == [
        ("drug_1", "treats", "flu_a")
    ]
    kb, _ = build_from_file("kb.csv", "마리_퀴리,출생지,바르샤바")
    assert kb.resolve("마리_퀴리") == "마리 퀴리"
    assert ("마리_퀴리", "출생지", "바르샤바") in kb


def test_normalizes_unicode_in_ids_and_relations(build_from_file):
    kb, _ = build_from_file("kb.csv", "Irène,born,A\nIre\u0300ne,ｂｏｒｎ,B\nIrène\0,born.,C\n")
    assert set(kb) == {("Irène", "born", tail) for tail in "ABC"}
    assert kb.resolve("Ire\u0300ne") == "Irène"


def test_reads_alias_and_type_columns(build_from_file):
    kb, summary = build_from_file(
        "kb.csv",
        "head,relation,tail,Head aliases,Tail type\n"
        "IBM,based_in,Armonk,Big Blue | I.B.M.,Place\nArmonk,,,Armonk NY,\n",
    )
    assert {pair for pair in kb.iter_names() if pair[0] != pair[1]} == {
        ("Big Blue", "IBM"),
        ("I.B.M.", "IBM"),
        ("Armonk NY", "Armonk"),
    }
    assert (kb.get_type("Armonk"), kb.get_type("IBM"), summary.malformed_count) == ("Place", "", 0)


def test_malformed_rows_are_counted_and_do_not_affect_others(build_from_file):
    rows = ["A,r,B", "Gore,r,Washington, D.C.", "C,,D", '"D,r,E', "F,r,G", "H,r,I"]
    kb, summary = build_from_file("kb.csv", "\n".join(["head,relation,tail", *rows]))
    assert {head for head, *_ in kb} == {"A", '"D', "F", "H"}
    assert "skipped malformed records: 2, first at line 3: too many cells" in str(summary)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Ada Verne,Spouse,Bo\nCy Holm,Employer,Acme\n", "line 1 may be a header or a fact"),
        ("drug,treats,causes\nx,pain,ulcer\ny,fever,rash\n", "line 1 may be a header or a fact"),
        ("sujeto,verbo,objeto\nAna,born_in,Lima\nBo,works_at,Acme", "may be a header or a fact"),
        ("1867-11-07,born,A\nParis,home,B\n", "first column holds dates"),
        ("Founded,Company,City\n1990-02-03,Acme,Oslo\n", "'Founded', holds dates"),
        ("A,B\nC,D\n", "line 1 has 2 column"),
        ("1,A,r,B\n2,C,r,D\n", "line 1 has 4 column.* no known header"),
        ("who,whom,relation\nA,B,r\n", "line 1 is a header that lacks head"),
        ("head,relation,tail,tail\nA,r,B,C\n", "two columns are named 'tail'"),
        ("".join(f"A{i},B{i},r{i % 2}\n" for i in range(9)), "second column does not look like"),
        ("".join(f"A{i},B{i},knows\n" for i in range(9)), "second column does not look like"),
    ],
)
def test_ambiguous_layout_error_names_the_cause(build_from_file, table, message):
    with pytest.raises(DistsupError, match=f"kb.csv: .*{message}"):
        build_from_file("kb.csv", table)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_encoding_option_decodes_table(build_from_file, encoding):
    content = "head,relation,tail\nGödel,born_in,Brünn\n".encode(encoding)
    kb, _ = build_from_file("kb.csv", content, encoding=encoding)
    assert list(kb) == [("Gödel", "born_in", "Brünn")]


def test_missing_values_are_skipped_and_counted(build_from_file):
    values = ["N/A", "unknown", "#N/A", "NULL", "-", "nan", "", "Na", "'None"]
    rows = "".join(f"P{index},spouse,{value},n/a\n" for index, value in enumerate(values))
    kb, summary = build_from_file("kb.csv", f"head,relation,tail,type\n{rows}NULL,spouse,Bo\n")
    assert {tail for *_, tail in kb} == {"Na", "None"}
    assert kb.get_type("P7") == ""
    assert "skipped missing values: 8, first at line 2: 'N/A'" in str(summary)


@pytest.mark.parametrize(
    ("cell", "tails", "note"),
    [
        ("Oslo; Rome", {"Oslo", "Rome"}, "split into several tails: 1, first at line 2"),
        ("Oslo|Rome|n/a", {"Oslo", "Rome"}, "split into several tails"),
        ("Oslo;\nRome, Italy", {"Oslo", "Rome, Italy"}, "split into several tails"),
        ("Steins;Gate", {"Steins;Gate"}, "read as one name: 1, first at line 2: 'Steins;Gate'"),
        ("'Emma; or, Not", {"Emma; or, Not"}, "1 facts"),
    ],
)
def test_multi_value_cell_is_split_or_reported(build_from_file, cell, tails, note):
    kb, summary = build_from_file("kb.csv", f'head,relation,tail\nAda,likes,"{cell}"\n')
    assert {tail for *_, tail in kb} == tails
    assert note in str(summary)


def test_stray_quotes_do_not_join_rows_into_a_name(build_from_file):
    text = 'head,relation,tail\nA,r,"B\nC,r,D"\nE,r,F\n'
    kb, summary = build_from_file("kb.csv", text)
    assert list(kb) == [("E", "r", "F")]
    assert "line 2: a quote is not closed" in str(summary)


@pytest.mark.parametrize(
    ("marks", "expected_heads", "note"),
    [
        (["yes", "no", ""], {"P0"}, "skipped rows marked incorrect: 1, first at line 3"),
        (["✓", "x", "?"], {"P0"}, "skipped unmarked rows: 1, first at line 4"),
        (["", "", ""], {"P0", "P1", "P2"}, "3 facts"),
    ],
)
def test_review_file_yields_only_accepted_facts(build_from_file, marks, expected_heads, note):
    rows = [
        f"P{i},he,born,7-Nov-67,{mark},fact:P{i}/born/1867-11-07" for i, mark in enumerate(marks)
    ]
    text = "\n".join(["head,head_text,relation,tail,correct,key", *rows])
    kb, summary = build_from_file("kb.csv", text)
    assert set(kb) == {(head, "born", "1867-11-07") for head in expected_heads}
    assert kb.literal_relations == {"born"}
    assert note in str(summary)


COMPANIES = "Acme,Oslo,Ann Lee\nZeta,Oslo,Bob Ray\nBeta,Paris,Cy Young\n"


@pytest.mark.parametrize(
    "table",
    [
        "Company,Based in,CEO\n" + COMPANIES,
        "Company Name,BasedIn,CEO\n" + COMPANIES,
        "company,based_in,ceo\n" + COMPANIES,
        "Our firms\n\n,Based in,CEO\n" + COMPANIES + "Acme,Oslo,N/A\n",
        "Company,Based in,CEO,Founded\n" + COMPANIES,
        "head,Based in,CEO,Notes\n" + COMPANIES.replace("\n", ",Checked in May\n"),
        "Company,CEO,Based in\n" + re.sub(r",(.*),(.*)", r",\2,\1", COMPANIES),
        ",Company,Based in,CEO\n0,Acme,Oslo,Ann Lee\n1,Zeta,Oslo,Bob Ray\n2,Beta,Paris,Cy Young",
        ("Company,Based in,CEO\n" + COMPANIES).replace(",", ";") * 2,
    ],
)
def test_wide_table_has_one_relation_for_each_column(build_from_file, table):
    kb, summary = build_from_file("kb.csv", table, rename={"based in": "city", "ceo": "ceo"})
    rows = [line.split(",") for line in COMPANIES.splitlines()]
    assert set(kb) == {
        fact for head, city, ceo in rows for fact in [(head, "city", city), (head, "ceo", ceo)]
    }
    assert "read with the heads in column" in str(summary)


def test_wide_table_with_dates_lists_aliases_and_types(build_from_file):
    text = "id,name,type,founded,products\nC7,Acme,Firm,3 May 1990,Nails; Glue\nC9,Zeta,Firm,,\n"
    kb, _ = build_from_file("kb.csv", text)
    assert {fact[1:] for fact in kb} == {
        ("founded", "1990-05-03"),
        ("products", "Nails"),
        ("products", "Glue"),
    }
    assert {("Acme", "C7"), ("Zeta", "C9")} <= set(kb.iter_names())
    assert kb.get_type("C9") == "Firm"


def test_label_column_is_an_alias_only_beside_an_id_column(build_from_file):
    kb, _ = build_from_file("kb.csv", "Band,Label,City\nAbba,Polar,Stockholm\nAha,Warner,Oslo\n")
    assert ("Abba", "Label", "Polar") in kb
    kb, _ = build_from_file("kb.csv", "band_id,label,city\nB1,Abba,Stockholm\n")
    assert (kb.relations, ("Abba", "B1") in set(kb.iter_names())) == (["city"], True)


def test_two_column_table_is_one_relation(build_from_file):
    kb, _ = build_from_file("kb.csv", "Drug,Treats\naspirin,pain\naspirin,fever\n")
    assert set(kb) == {("aspirin", "Treats", "pain"), ("aspirin", "Treats", "fever")}


@pytest.mark.parametrize(
    "rows",
    [
        ["Ada Verne,spouse,Bo", "Cy Holm,employer,Acme", "Di Aune,child,Emil"],
        ["Ada Verne,Born in,Cork", "Cy Holm,Works at,Acme", "Di Aune,Lives in,Hull"],
        ["Ada,BORN_IN,Cork", "Cy,WORKS_AT,Acme", "Di,WORKS_AT,Zeta"],
        ["Ada,Spouse,Bo", "Cy,Employer,Acme", "Di,Spouse,Emil"],
        ["iPhone,maker,Apple", "Cy,employer,Acme", "Di,child,Emil"],
        ["Ada,spouse,Bo", "Cy,born,1900", "Di,born,1901"],
    ],
)
def test_headerless_facts_are_not_read_as_a_wide_table(build_from_file, rows):
    assert sorted(map(",".join, build_from_file("kb.csv", "\n".join(rows))[0])) == sorted(rows)


def test_summary_shows_how_a_headerless_table_was_read(build_from_file):
    rows = "".join(f"Firm {i},{('based_in', 'ceo')[i % 2]},X{i}\n" for i in range(8))
    kb, summary = build_from_file("kb.csv", rows)
    assert len(kb) == 8
    assert "no header, so read as head | relation | tail: Firm 0 | based_in | X0" in str(summary)
    assert "no header" not in str(build_from_file("kb.csv", "head,relation,tail\n" + rows)[1])


def test_docs_example_runs(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/knowledge-bases.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    monkeypatch.chdir(tmp_path)
    Path("facts.csv").write_text(blocks["csv"], encoding="utf-8")
    exec(blocks["python"], namespace := {})
    assert ("Marie Curie", "birth_date", "1867-11-07") in namespace["kb"]
    assert namespace["kb"].get_type("Warsaw") == "City"
