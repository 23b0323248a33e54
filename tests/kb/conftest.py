import pytest

from spacy_distsup.kb.build import build_kb


@pytest.fixture
def build_from_file(tmp_path):
    """Write one KB file, and return the result of `build_kb` on it."""

    def build_from_file(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return build_kb([path], **options)

    return build_from_file
