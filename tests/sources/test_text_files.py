import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.sources.text import MAX_ARTICLE_CHARS, MIN_PART_CHARS


def test_text_is_unchanged_except_for_the_byte_order_mark(read_files):
    text = "  Ana rows\r\nto Oslo.\r\n \r\n\r\nZoe\u0308  rests.\r"
    assert read_files({"a.txt": f"\ufeff{text}"})[1][0].text == text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"), [("a.txt", "Café"), ("a.jsonl", '{"text": "a"}\n{"text": "Café"}')]
)
def test_other_encoding_must_be_named(read_files, name, content, encoding):
    files = {name: content.encode(encoding)}
    assert read_files(files, encoding=encoding)[1][-1].text == "Café"
    with pytest.raises(DistsupError, match=f"{name}: it is not utf-8 text.*--encoding"):
        read_files(files)


def test_rejects_ascii_text_in_utf16_but_not_a_stray_nul(read_files):
    assert read_files({"a.txt": "Ana rows to Oslo.\0"})[1][0].text == "Ana rows to Oslo.\0"
    with pytest.raises(DistsupError, match="--encoding"):
        read_files({"a.txt": "Ana rows.".encode("utf-16-le")})


def test_rejects_unknown_encoding(read_files):
    with pytest.raises(DistsupError, match="encoding 'utf-9'"):
        read_files({"a.txt": "One."}, encoding="utf-9")


def test_directory_skips_hidden_metadata_and_unsupported_files(read_files):
    names = [
        "a.txt",
        "b/c.md",
        "d",
        "e.pdf",
        ".git/f.txt",
        "SHA256SUMS",
        "en-md5sums.txt",
        "LICENSE",
    ]
    shards, articles = read_files({f"texts/{name}": "One." for name in names} | {"texts/g.txt": ""})
    assert [article.title for article in articles] == ["a.txt", "c.md", "d"]
    assert (len(shards.paths), shards.skipped_count, len(shards.metadata_files)) == (1, 1, 3)


def test_metadata_file_is_read_if_named_as_a_source(read_files):
    assert read_files({"README.md": "One."})[1][0].text == "One."


def test_titles_distinguish_files_of_the_same_name(read_files):
    _, articles = read_files({"2020/report.txt": "One.", "2021/q1/report.txt": "One."})
    assert [article.title for article in articles] == ["2020/report.txt", "2021/q1/report.txt"]


def test_text_up_to_the_limit_is_one_article(read_files):
    text = ("Ana Roth rows.\n\n" * 70_000)[:MAX_ARTICLE_CHARS]
    assert [article.text for article in read_files({"a.txt": text})[1]] == [text]


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\r\n\r\n"])
def test_longer_text_is_split_before_a_named_subject(read_files, separator):
    paragraphs = ["Ana Roth rows in Oslo.", *["She rests.", "In Paris she won."] * 20, ""]
    text = "Title\n\n" + separator.join(paragraphs) * 3000
    parts = [article.text for article in read_files({"a.txt": text})[1]]
    assert "".join(parts) == text
    assert all(part.startswith("Ana Roth") for part in parts[1:])
    assert max(map(len, parts)) < MIN_PART_CHARS + 1000


@pytest.mark.parametrize("unit", ["She rows. ", "彼は行く。", "x"])
def test_text_without_line_breaks_is_split_after_a_sentence(read_files, unit):
    text = unit * (2 * MAX_ARTICLE_CHARS // len(unit))
    parts = [article.text for article in read_files({"a.txt": text})[1]]
    assert "".join(parts) == text
    assert all(part.startswith(unit) and len(part) <= MAX_ARTICLE_CHARS for part in parts)
