import pytest
from spacy.tokens import Doc, DocBin, Span
from spacy.vocab import Vocab

from spacy_distsup.cache import get_or_create_cached_path, open_cache_directory
from spacy_distsup.corpus.infoboxes import choose_infoboxes
from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.errors import DistsupError
from spacy_distsup.parallel import WorkerPool
from spacy_distsup.sources.article import Article, Link


def create_shards(path, data=None, **options):
    if data is not None:
        path.write_bytes(data)
    return write_shards([path], path.parent / "shards", WorkerPool(), **options)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pdf", b"%PDF", "a.pdf: not a source"),
        ("program", b"\0\xff", "program: not a source"),
        ("a.spacy", b"a", "a.spacy: not a spaCy DocBin"),
        ("absent.xml", None, "no file or directory"),
    ],
)
def test_rejects_unreadable_source(tmp_path, name, data, message):
    with pytest.raises(DistsupError, match=message):
        create_shards(tmp_path / name, data)


def test_reads_docbin(tmp_path):
    doc = Doc(Vocab(), ["Ana", "rows", "Oslo"], sent_starts=[True, False, True])
    doc.ents = [Span(doc, 0, 1, "PER"), Span(doc, 2, 3, "LOC", kb_id="Q585")]
    [article] = create_shards(tmp_path / "a.spacy", DocBin(docs=[doc]).to_bytes()).read_articles()
    assert article.links == [Link(0, 3, "", "PER"), Link(9, 13, "Q585", "LOC")]
    assert (article.text, article.sents) == ("Ana rows Oslo ", [(0, 8), (9, 13)])


def test_shards_are_reused_only_for_the_same_input_and_settings(tmp_path):
    path = tmp_path / "a.txt"
    shards = create_shards(path, b"One.")
    shards.paths[0].write_text('{"text": "Cached."}\n')
    assert create_shards(path) == shards
    assert list(shards.read_articles()) == [Article("Cached.")]
    [article] = create_shards(path, lang="fi").read_articles()
    assert article == Article("One.", title="a.txt", lang="fi")
    assert next(create_shards(path, b"Two.").read_articles()).text == "Two."


def test_interruption_keeps_only_finished_cache_entries(tmp_path):
    def write_and_interrupt(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), open_cache_directory(tmp_path / "out") as directory:
        get_or_create_cached_path(directory, ["a"], lambda path: path.write_text("first"))
        get_or_create_cached_path(directory, ["b"], write_and_interrupt)
    with open_cache_directory(tmp_path / "out") as directory:
        paths = [
            get_or_create_cached_path(directory, [key], lambda path: path.write_text("second"))
            for key in "ab"
        ]
        assert [path.read_text() for path in paths] == ["first", "second"]
    assert list(tmp_path.iterdir()) == []


def test_dump_and_its_articles_yield_the_same_infoboxes(tmp_path):
    text = "{{Rower|home=[[Oslo]]}}\n{{Series|next=[[Elsewhere]]}}\nShe is from [[Oslo]]."
    pages = "".join(
        f"<page><title>P{index}</title><revision><text>{text}</text></revision></page>"
        for index in range(10)
    )
    shards = create_shards(tmp_path / "a.xml", f"<mediawiki>{pages}</mediawiki>".encode())
    usage = shards.template_usage
    assert create_shards(tmp_path / "a.jsonl", shards.paths[0].read_bytes()).template_usage == usage
    choice = choose_infoboxes(usage)
    assert (choice.included, choice.excluded) == ({"rower": 10}, {"series": 10})
    assert ["rower" in choice, "series" in choice, "" in choice] == [True, False, True]
    choice = choose_infoboxes(usage, ["Series", "Typo"], ["Template:Rower"])
    assert (choice.included, choice.excluded) == ({"series": 10}, {"rower": 10})
    assert choice.unknown_names == ["typo"]
