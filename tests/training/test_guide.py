"""The commands of docs/training.md and project.yml, on small model-written inputs."""

import bz2
import csv
import json
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
import spacy
import srsly
from weasel.util import load_project_config

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "training.md").read_text("utf-8")
TEXT = "Rowena Club is a rowing club. It is based in Oslo. It was founded in 1901."


def get_code_blocks(heading, language="sh"):
    section = GUIDE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


def get_commands(heading, language="sh"):
    return "".join(get_code_blocks(heading, language)).splitlines()


def read_new_facts(path="new-facts.csv"):
    with Path(path).open(encoding="utf-8-sig") as file:
        return {(row["head"], row["relation"], row["tail"]) for row in csv.DictReader(file)}


def get_missing_facts(wiki):
    return set(wiki.facts[::10])  # every fifth home


def load_labels(model="model"):
    return set(spacy.load(model).get_pipe("distsup_relations").labels)


def write_dbpedia(wiki, path):
    resource, relation = "http://es.dbpedia.org/resource/", "http://dbpedia.org/ontology/ground"
    lines = (
        f"<{resource}{head}> <{relation}> <{resource}{tail}> .\n"
        for head, _, tail in wiki.facts[::2]
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(bz2.compress("".join(lines).encode()))


@pytest.fixture
def plain_text_wiki(clubs, tmp_path):
    wiki = clubs()
    wiki.write_texts(tmp_path / "texts")
    wiki.write_table(tmp_path / "facts.csv", sorted(set(wiki.facts) - get_missing_facts(wiki)))
    return wiki


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    shutil.copytree(ROOT / "assets", tmp_path / "assets", ignore=shutil.ignore_patterns("down*"))
    return tmp_path


def test_wikipedia_commands_extract_missing_facts(run, clubs):
    wiki = clubs("ko")
    wiki.write_dump("kowiki-latest-pages-articles.xml.bz2")
    for command in get_commands("A Wikipedia in any language"):
        run(command)
    assert get_missing_facts(wiki) <= read_new_facts()
    assert read_new_facts() & set(wiki.facts) == get_missing_facts(wiki)


def test_infobox_and_relation_options_select_labels(run, clubs):
    clubs().write_dump("wiki.xml", template="Club")
    (command,) = get_commands("Another MediaWiki")
    assert "club (60)" in run(command)
    assert load_labels() == {"based_in"}


def test_public_kb_replaces_or_joins_infoboxes(run, clubs):
    wiki = clubs("es")
    wiki.write_dump("eswiki.xml.bz2")
    write_dbpedia(wiki, Path("mappingbased-objects_lang=es.ttl.bz2"))
    kb_only, with_infoboxes = get_commands("A public KB")
    run(kb_only)
    assert load_labels() == {"ground"}
    run(with_infoboxes)
    assert load_labels() == {"ground", "home", "founded"}


def test_plain_text_commands_extract_missing_facts(run, plain_text_wiki):
    for command in get_commands("Your own texts and a spreadsheet"):
        run(command)
    assert read_new_facts() & set(plain_text_wiki.facts) == get_missing_facts(plain_text_wiki)


def test_base_pipeline_supplies_entities(run, plain_text_wiki, tmp_path):
    base = spacy.blank("en")
    base.add_pipe("sentencizer")
    patterns = [("ORG", club[0]) for club in plain_text_wiki.clubs] + [("ORG", "blue oars")]
    patterns += [("GPE", town) for town in plain_text_wiki.towns]
    base.add_pipe("entity_ruler").add_patterns(
        [{"label": label, "pattern": text} for label, text in patterns]
    )
    base.to_disk("base")
    (command,) = get_commands("Entities that no KB knows")
    run(command.replace("en_core_web_sm", "base"))
    namespace = {}
    exec(
        get_code_blocks("Entities that no KB knows", "python")[0].replace("en_core_web_sm", "base"),
        namespace,
    )
    for nlp in (namespace["nlp"], namespace["app"]):
        assert nlp.pipe_names[:3] == ["sentencizer", "entity_ruler", "distsup_linker"]
        # Only the base can tell that this is a name.
        doc = nlp("blue oars is a rowing club. It is based in Oslo.")
        assert [rel.record[:3] for rel in doc._.relations] == [("blue oars", "home", "Oslo")]
        assert [ent.label_ for ent in doc.ents] == ["ORG", "GPE"]


def test_python_example_returns_trained_pipeline(plain_text_wiki, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    exec(get_code_blocks("From Python", "python")[0], namespace)
    assert {rel.tail_id for rel in namespace["nlp"](TEXT)._.relations} == {"Oslo", "1901"}


def test_spacy_train_logs_rounds_and_spacy_evaluate_scores(run, clubs):
    clubs().write_dump("wiki.xml")
    outputs = list(map(run, get_commands("With `spacy train`")))
    assert re.findall(r"EM round (\d)", outputs[1]) == ["1", "2"]
    assert srsly.read_json("scores.json")["rel_f"] > 0.7
    assert Path("metrics/metrics.json").is_file()


def test_dask_gives_same_summary_as_one_process(run, clubs):
    from distributed import LocalCluster

    clubs().write_dump("wiki.xml")
    _, dask_command = get_commands("Large corpora")  # test_reproducible.py covers --workers
    with LocalCluster(
        n_workers=1, threads_per_worker=1, processes=False, host="127.0.0.1", protocol="tcp",
        dashboard_address="127.0.0.1:0",
    ) as cluster:  # fmt: skip
        output = run(dask_command.replace("$SCHEDULER", cluster.scheduler_address))
    assert output == run("distsup prepare wiki.xml -o corpus")


def test_project_run_all_extracts_new_facts(project):
    command = [sys.executable, "-m", "spacy", "project", "run", "all"]
    output = subprocess.check_output(command, cwd=project, text=True, stderr=subprocess.STDOUT)
    assert "Warning" not in output and "⚠" not in output
    printed_facts = re.findall(r"\d\.\d\d  (.+) \| (.+) \| (.+)", output.split("= extract =")[1])
    assert len(printed_facts) >= 3
    sample = (project / "assets" / "sample-en.xml").read_text("utf-8")
    for head, relation, tail in printed_facts:
        page = sample.partition(f"<title>{head}</title>")[2].partition("</page>")[0]
        assert not re.search(rf"\| {relation} = .*\[\[{re.escape(tail)}", page)
    assert set(printed_facts) <= read_new_facts(project / "output" / "new-facts.csv")
    nlp = spacy.load(project / "training" / "model-best")
    doc = nlp("Marie Curie was born in Warsaw. She later taught at the University of Paris.")
    assert [(rel.label, rel.implicit) for rel in doc._.relations] == [
        ("birth_place", False),
        ("workplaces", True),
    ]


def test_project_trains_korean_model(run, project):
    run(get_commands("With `spacy project`", "console")[0])
    doc = spacy.load("training/model-best")("이육사는 시인이다. 안동에서 태어났다.")
    assert [(*rel.record[:3], rel.implicit) for rel in doc._.relations] == [
        ("이육사", "출생지", "안동", True)
    ]


def test_project_accepts_empty_kb_and_unknown_language(run, project, clubs):
    clubs().write_dump("my wiki.xml")
    settings = ". --vars.lang ltg --vars.corpus 'my wiki.xml' --vars.kb ''"
    run(f"spacy project run prepare {settings}")
    run(f"spacy project run train {settings}")
    assert spacy.load("training/model-best").lang == "xx"
    assert load_labels("training/model-best") == {"home", "founded"}


def test_project_downloads_wikipedia(run, project, clubs, monkeypatch):
    wiki, site = clubs("es"), project / "site"
    (site / "eswiki/latest").mkdir(parents=True)
    wiki.write_dump(site / "eswiki/latest/eswiki-latest-pages-articles.xml.bz2")
    release = site / "mappings/mappingbased-objects/2022.12.01"
    write_dbpedia(wiki, release / "mappingbased-objects_lang=es.ttl.bz2")
    _, fetch, train = get_commands("With `spacy project`", "console")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        mirrors = {"vars.wikipedia_mirror": address, "vars.dbpedia_mirror": address}
        assets = load_project_config(project, overrides=mirrors)["assets"]
        assert all(asset["url"].startswith(address) and asset["extra"] for asset in assets)
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            run(" ".join([fetch, *(f"--{name} {value}" for name, value in mirrors.items())]))
        finally:
            server.shutdown()
    run(train)
    assert load_labels("training/model-best") == {"ground"}


def test_project_packages_model(run, project, club_model, monkeypatch):
    shutil.copytree(club_model, "training/model-best")
    commands = load_project_config(project)["commands"]
    assert all(command["help"] and command["deps"] and command["outputs"] for command in commands)
    (script,) = next(command["script"] for command in commands if command["name"] == "package")
    run(f"{script.removeprefix('python -m ')} --build none")  # building needs a package index
    package = project / "packages" / "en_distsup-0.1.0"
    (requirement,) = json.loads((package / "meta.json").read_text())["requirements"][:1]
    assert requirement.startswith("spacy-distsup>=")
    shutil.copy(package / "meta.json", package / "en_distsup")  # as its setup.py does
    monkeypatch.syspath_prepend(package)
    nlp = __import__("en_distsup").load()
    assert {rel.tail_id for rel in nlp(TEXT)._.relations} == {"Oslo", "1901"}
