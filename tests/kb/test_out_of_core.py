"""Building a KB in the temporary database."""

import signal
import tempfile
import tracemalloc
from threading import Timer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_distsup import DistsupError, database
from spacy_distsup.kb.store import KnowledgeBase

FACT_COUNT = 80_000
PADDING = "x" * 400  # so that the IDs of `generate_facts` take over 60 MB


def generate_facts():
    for index in range(FACT_COUNT):
        yield f"head {index} {PADDING}", "r", f"tail {index} {PADDING}"


@pytest.fixture
def temporary_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def test_kb_larger_than_the_memory_limit_spills_to_disk(temporary_directory, monkeypatch):
    monkeypatch.setattr(database, "MEMORY_LIMIT_MB", 60)
    monkeypatch.setattr(database, "BATCH_ROWS", 5_000)
    spilled_files = []

    def generate_redirects():
        spilled_files.extend(temporary_directory.glob("*/*"))
        yield "alias", f"head 7 {PADDING}"

    kb = KnowledgeBase.from_facts(generate_facts(), redirects=generate_redirects())
    assert spilled_files
    assert len(kb) == FACT_COUNT
    assert ("alias", "r", f"tail 7 {PADDING}") in kb
    assert not list(temporary_directory.iterdir())


def test_ids_are_not_kept_as_python_objects(monkeypatch):
    monkeypatch.setattr(database, "BATCH_ROWS", 5_000)
    KnowledgeBase.from_facts([("a", "r", "b")])  # imports the modules
    tracemalloc.start()
    KnowledgeBase.from_facts(generate_facts())
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < FACT_COUNT * len(PADDING) / 2


def test_failed_spill_names_the_directory(temporary_directory, monkeypatch):
    monkeypatch.setattr(database, "MEMORY_LIMIT_MB", 60)

    def remove_directory_and_generate_facts():
        (directory,) = temporary_directory.iterdir()
        directory.rmdir()
        directory.symlink_to("missing/directory")
        yield from generate_facts()

    with pytest.raises(DistsupError, match="Set TMPDIR"):
        KnowledgeBase.from_facts(remove_directory_and_generate_facts())


def test_redirect_chains_larger_than_the_memory_limit_are_resolved(monkeypatch):
    monkeypatch.setattr(database, "MEMORY_LIMIT_MB", 60)
    monkeypatch.setattr(database, "BATCH_ROWS", 5_000)
    ids = [f"{index} {PADDING}" for index in range(2 * FACT_COUNT)]
    redirects = ((ids[index], ids[index - 1]) for index in range(len(ids)) if index % 4)
    kb = KnowledgeBase.from_facts([("a", "r", "b")], redirects=redirects)
    assert kb.resolve(ids[7]) == ids[4]


def test_interrupted_query_raises_keyboard_interrupt(request):
    # A shell's background job inherits an ignored SIGINT.
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous_handler))
    with pytest.raises(KeyboardInterrupt), database.open_database("") as connection:
        Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        connection.execute("SELECT sum(hash(i)) FROM range(100_000_000_000) AS numbers(i)")


@pytest.mark.parametrize("tail", [2, float("nan"), None, b"b"])
def test_id_that_is_no_string_is_rejected(tail):
    with pytest.raises(TypeError, match="expected str"):
        KnowledgeBase.from_facts([("a", "r", tail)])


def test_ids_stay_text():
    ids = [
        "007",
        "1e3",
        "NULL",
        "nan",
        "true",
        "a'); DROP TABLE facts; --",
        'b"?',
        "c\0d",
        "É",
        "é",
    ]
    facts = [(id, "r'?", "tail") for id in ids]
    assert sorted(KnowledgeBase.from_facts(facts)) == sorted(facts)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from("abcdefg"), st.sampled_from("abcdefg")), max_size=9))
def test_redirects_end_where_their_chain_does(redirects):
    kb, successors = (
        KnowledgeBase.from_facts([("x", "r", "y")], redirects=redirects),
        dict(redirects),
    )
    for id in "abcdefg":
        end = id
        for _ in redirects:
            end = successors.get(end, end)
        is_in_cycle = successors.get(end, end) != end
        assert kb.resolve(id) == (id if is_in_cycle else end)
