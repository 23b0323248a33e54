import csv
import io
import sys

import pyarrow
import pyarrow.parquet
import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Article, Link


def build_parquet(rows):
    buffer = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")])
def test_reads_one_article_per_row(read_files, name, delimiter):
    text, long_text = 'Zoë, "the Oar"; rows.\n\nShe rests.', "Bo rows. " * 20_000 + "End."
    rows = [["Export"], ["ID", "Abstract", "year"], [7, text, 1], [8, "", 2], ["", long_text, 3]]
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    previous_limit = csv.field_size_limit()
    shards, articles = read_files({name: buffer.getvalue().encode("cp1252")}, encoding="cp1252")
    assert articles == [Article(text, "7"), Article(long_text, title=f"{name}, line 7")]
    assert (shards.skipped_count, csv.field_size_limit()) == (0, previous_limit)


def test_single_column_needs_no_quotes(read_files):
    _, articles = read_files({"a.csv": 'text\nAna, a judge, rows.\n"Bo, too."\n'})
    assert [article.text for article in articles] == ["Ana, a judge, rows.", "Bo, too."]


def test_row_with_unquoted_delimiter_is_reported(read_files):
    shards, articles = read_files({"a.csv": "id,text\n1,Ana rows.\n2,Bo, a judge, rows.\n"})
    assert [article.id for article in articles] == ["1"]
    assert "line 3: more cells than columns" in shards.skip_reasons[0]


def test_reads_parquet_with_nested_fields(read_files):
    url = "https://en.wikipedia.org/wiki/Nora_Falk"
    links = [{"start": 3, "end": 7, "id": "Oslo"}]
    rows = [
        {"id": 12, "url": url, "title": "Nora Falk", "text": "In Oslo.", "links": links, "x": b"1"},
        {"text": None},
        {"text": "Bo rows."},
    ]
    assert read_files({"a.parquet": build_parquet(rows)})[1] == [
        Article("In Oslo.", "Nora Falk", lang="en", links=[Link(3, 7, "Oslo")]),
        Article("Bo rows.", title="a.parquet, row 3"),
    ]


def test_parquet_error_names_the_missing_extra(read_files, monkeypatch):
    data = build_parquet([{"text": "Bo rows."}])
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(DistsupError, match=r"spacy-distsup\[parquet\]"):
        read_files({"a.parquet": data})


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", "head,relation,tail\nA,r,B\n", "not a source; pass facts with --kb"),
        ("a.csv", "abstract,body\nA,B\n", "'abstract' and 'body'"),
        ("a.csv", "id,text\n1,Café\n".encode("cp1252"), "--encoding"),
        ("a.parquet", build_parquet([{"words": "A"}]), "a column named text"),
        ("a.parquet", b"text", "not a .parquet file"),
    ],
    ids=["facts", "ambiguous", "encoding", "no text column", "corrupt"],
)
def test_rejects_table_without_readable_text(read_files, name, data, message):
    with pytest.raises(DistsupError, match=message):
        read_files({name: data})
