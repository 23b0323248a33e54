import errno
import gzip
import json
import sys

import pytest

from spacy_distsup.cli import main

DUMP = """<mediawiki><page><title>Ana</title><revision><text>
{{Rower|home=[[Oslo]]}}{{Club|boat=[[Tern]]}}
Ana rows in [[Oslo]].</text></revision></page>
<page><title>Bad</title>&</page></mediawiki>"""


@pytest.fixture
def distsup(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.xml").write_text(DUMP)

    def run_command(command):
        monkeypatch.setattr(sys, "argv", ["distsup", *command.split()])
        with pytest.raises(SystemExit) as exit_info:
            main()
        return exit_info.value.code, "".join(capsys.readouterr())

    return run_command


def test_read_writes_articles_and_prints_summary(distsup, tmp_path):
    status, output_text = distsup("read a.xml --not-infobox Club -o a.jsonl.gz")
    assert status == 0
    assert json.loads(gzip.decompress((tmp_path / "a.jsonl.gz").read_bytes())) == {
        "id": "Ana",
        "text": "Ana rows in Oslo.",
        "links": [{"start": 12, "end": 16, "id": "Oslo"}],
        "facts": [{"relation": "home", "tail": "Oslo", "template": "rower"}],
    }
    for part in ("1 article ", "1 link and 1 fact.", "a.xml, line 4", "rower (1)", "club (1)"):
        assert part in output_text
    file_names = sorted(path.name for path in tmp_path.iterdir())
    assert file_names == [".a.jsonl.gz.receipt", "a.jsonl.gz", "a.xml"]


def test_only_an_unchanged_output_is_replaced(distsup, tmp_path):
    output, user_corpus = tmp_path / "a.jsonl", '{"text": "My own corpus."}\n'
    output.touch()
    assert distsup("read a.xml -o a.jsonl")[0] == 0
    assert distsup("read a.xml --not-infobox Club -o a.jsonl")[0] == 0
    assert "Tern" not in output.read_text()
    for path, text in [
        (output, output.read_text() + user_corpus),
        (tmp_path / "user_corpus.jsonl", user_corpus),
    ]:
        path.write_text(text)
        status, output_text = distsup(f"read a.xml -o {path.name}")
        assert (status, path.read_text()) == (1, text)
        assert "will not be replaced" in output_text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("read a.xml -o ./a.xml", "would replace the input"),
        ("read . -o a.jsonl", "inside the input directory"),
        ("read a.xml b.xml -o a.jsonl", "no file or directory b.xml"),
    ],
)
def test_invalid_arguments_print_one_line_and_write_nothing(distsup, tmp_path, command, message):
    status, output_text = distsup(command)
    assert (status, output_text.count("\n")) == (1, 1)
    assert message in output_text
    assert [path.read_text() for path in tmp_path.iterdir()] == [DUMP]


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (OSError(errno.ENOSPC, "No space left"), (1, ": No space left\n")),
        (KeyboardInterrupt(), (130, "Interrupted. Run the same command again to resume.\n")),
    ],
)
def test_failed_write_keeps_previous_output(distsup, tmp_path, monkeypatch, error, expected):
    def raise_error(*arguments):
        raise error

    distsup("read a.xml --not-infobox Club -o a.jsonl")
    previous_output = (tmp_path / "a.jsonl").read_text()
    monkeypatch.setattr("pathlib.Path.write_bytes", raise_error)
    status, output_text = distsup("read a.xml -o a.jsonl")
    assert (status, output_text.count("\n")) == (expected[0], 1)
    assert output_text.endswith(expected[1])
    assert (tmp_path / "a.jsonl").read_text() == previous_output
