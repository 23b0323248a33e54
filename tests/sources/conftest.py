import pytest

from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.parallel import WorkerPool


@pytest.fixture
def read_files(tmp_path):
    """Return a function that writes files by relative path, and reads their top-level entries."""

    def write_and_read(contents, **options):
        for name, content in contents.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        sources = list(dict.fromkeys(tmp_path / name.split("/")[0] for name in contents))
        shards = write_shards(sources, tmp_path / "shards", WorkerPool(), **options)
        return shards, list(shards.read_articles())

    return write_and_read
