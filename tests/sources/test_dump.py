import bz2
import gzip
import lzma

import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.article import Article, Link

SITEINFO = """<siteinfo><case>first-letter</case><namespaces><namespace key="0"/>
<namespace key="14">Luokka</namespace><namespace key="2">Käyttäjä</namespace>
</namespaces></siteinfo>"""


def build_page(title, text, elements="<ns>0</ns>", year=None):
    timestamp = f"<timestamp>{year}-01-01T00:00:00Z</timestamp>" if year else ""
    revision = f"<revision>{timestamp}<text>{text}</text></revision>"
    return f"<page><title>{title}</title>{elements}{revision}</page>\n"


def build_dump(*pages, header=SITEINFO):
    return f'<mediawiki xml:lang="fi">{header}\n{"".join(pages)}</mediawiki>\n'.encode()


SMALL_DUMP = build_dump(build_page("A", "Yö."))


@pytest.mark.parametrize(
    ("name", "compress"),
    [
        ("a.xml", bytes),
        ("a.xml.gz", gzip.compress),
        ("a.xml.xz", lzma.compress),
        ("a1.xml-p1p9.bz2", lambda data: bz2.compress(data[:300]) + bz2.compress(data[300:])),
    ],
)
def test_reads_articles_and_redirects(read_files, name, compress):
    data = build_dump(
        build_page("Ana", "Ana on [[oulu]]sta [[Käyttäjä:Bo|x]].[[Luokka:A]]"),
        build_page("A", "#OHJAUS [[Ana]]", '<ns>0</ns><redirect title="Ana"/>'),
        build_page("B", "#OHJAUS [[ana#Life]]\n[[Luokka:A]]"),
        build_page("Käyttäjä:Bo", "Hei.", "<ns>2</ns>"),
        build_page("Käyttäjä:Cy", "Hei.", ""),
    )
    shards, articles = read_files({name: compress(data)})
    assert articles == [
        Article("Ana on oulusta x.", "Ana", lang="fi", links=[Link(7, 14, "Oulu")]),
        Article(id="A", redirect="Ana"),
        Article(id="B", redirect="Ana"),
    ]
    assert shards.lang == "fi"
    assert (shards.article_count, shards.redirect_count, shards.link_count) == (1, 2, 1)


def test_reads_zstandard(read_files):
    data = pytest.importorskip("compression.zstd").compress(SMALL_DUMP)
    assert read_files({"a.xml.zst": data})[1][0].text == "Yö."


@pytest.mark.parametrize(
    ("data", "encoding"), [(SMALL_DUMP, "cp1252"), (SMALL_DUMP.decode().encode("utf-16"), "utf-16")]
)
def test_encoding_applies_only_to_a_dump_that_is_not_utf8(read_files, data, encoding):
    assert read_files({"a.xml": data}, encoding=encoding)[1][0].text == "Yö."


def test_numbered_list_is_not_a_redirect(read_files):
    _, [article] = read_files({"a.xml": build_dump(build_page("A", "#Visit [[B]].\n\nThen go."))})
    assert (article.text, article.redirect) == ("Then go.", "")


def test_numeric_title_is_the_subject(read_files):
    _, [article] = read_files({"a.xml": build_dump(build_page("1984", "It is a novel."))})
    assert (article.id, article.has_record_id) == ("1984", False)


def test_reads_latest_revision_without_siteinfo(read_files):
    revisions = "".join(
        f"<revision><timestamp>{year}</timestamp><text>In {year}.</text></revision>"
        for year in (2001, 2003, 2002)
    )
    data = build_dump(f"<page><title>A</title>{revisions}</page>", header="")
    assert [article.text for article in read_files({"a.xml": data})[1]] == ["In 2003."]


@pytest.mark.parametrize("chunk_bytes", [2, 2**21], ids=["separate shards", "one shard"])
def test_reads_latest_revision_across_files(read_files, monkeypatch, chunk_bytes):
    monkeypatch.setattr("spacy_distsup.corpus.shards.CHUNK_BYTES", chunk_bytes)
    old_page = build_page("A", "{{Mill|owner=[[Old]]}}[[Old]].", year=2019)
    shards, articles = read_files(
        {
            "1.xml": build_dump(old_page, build_page("B", "New.", year=2024)),
            "2.xml": build_dump(
                build_page("A", "New.", year=2024), build_page("B", "x", year=2019)
            ),
        }
    )
    assert [(article.id, article.text) for article in articles] == [("B", "New."), ("A", "New.")]
    assert (shards.article_count, shards.link_count, shards.fact_count) == (2, 0, 0)


@pytest.mark.parametrize(
    "header",
    [
        "<siteinfo><case>case-sensitive</case></siteinfo>",
        SITEINFO.replace('key="0"', 'key="0" case="case-sensitive"'),
    ],
)
def test_case_sensitive_wiki_keeps_lowercase_titles(read_files, header):
    _, [article] = read_files({"a.xml": build_dump(build_page("A", "[[iPod]]"), header=header)})
    assert [link.id for link in article.links] == ["iPod"]


@pytest.mark.parametrize(
    ("header", "targets"), [(SITEINFO, ["Portal: Two", "Bild: Three"]), ("", [])]
)
def test_undeclared_namespace_is_part_of_the_title(read_files, header, targets):
    page = build_page("A", "See [[Portal: Two]] and [[Bild: Three]].")
    _, [article] = read_files({"a.xml": build_dump(page, header=header)})
    assert [link.id for link in article.links] == targets


def test_page_with_xml_entity_is_skipped(read_files):
    doctype = b'<!DOCTYPE mediawiki [<!ENTITY secret "expanded">]>\n'
    pages = build_page("A", "One."), build_page("B", "&secret;"), build_page("C", "Three.")
    shards, articles = read_files({"a.xml": doctype + build_dump(*pages, header="")})
    assert [article.text for article in articles] == ["One.", "Three."]
    assert shards.skipped_count == 1
    assert shards.skip_reasons[0].endswith("a.xml, line 4: invalid page: undefined entity")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.xml", SMALL_DUMP[:-30], "a.xml: it is truncated at line 4"),
        ("a.xml.bz2", bz2.compress(SMALL_DUMP)[:-20], "a.xml.bz2: it is truncated"),
        ("a.xml.bz2", SMALL_DUMP, "not a .bz2 file"),
        ("a.xml.gz", SMALL_DUMP, "not a .gz file"),
        ("a.xml.zst", SMALL_DUMP, "Cannot read .*a.xml.zst"),
        ("a.xml", "<html></html>", "a.xml: not a source"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rejects_corrupt_dump(read_files, name, data, message):
    with pytest.raises(DistsupError, match=message):
        read_files({name: data})
