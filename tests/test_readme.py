"""The README's examples run, and the docs' links and registered names are up to date."""

import re
import shutil
from importlib.metadata import entry_points
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text("utf-8")


def get_code_block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.DOTALL)[1]


def test_python_example_prints_documented_output(sample_model, tmp_path, monkeypatch, capsys):
    shutil.copytree(sample_model, tmp_path / "training" / "model-best")
    monkeypatch.chdir(tmp_path)
    exec(get_code_block("python"), {})
    assert capsys.readouterr().out == get_code_block("text")


def test_commands_extract_facts_missing_from_infoboxes(run, clubs):
    wiki = clubs()
    wiki.write_dump("wiki.xml.bz2")
    for command in get_code_block("sh").splitlines():
        run(command)
    assert '","'.join(wiki.facts[0]) in Path("new-facts.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda path: path.name
)
def test_relative_links_exist(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_reference_lists_every_registered_function():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    names = [point.name for point in entry_points(group="spacy_misc") if "distsup" in point.name]
    assert names
    words = set(re.findall(r"\w+", reference))
    assert [name for name in names if name.split(".")[1] not in words] == []
