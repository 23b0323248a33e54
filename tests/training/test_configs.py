import re
import shutil
import warnings
from importlib.metadata import entry_points
from pathlib import Path

import pytest
import spacy

from spacy_distsup.corpus.configuration import CONFIG_DIRECTORY, read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.errors import DistsupError

TEXT = "Kalomi, a rowing club, is based in Oslo. It is based in Oslo."
STRATEGIES = ["Standard", "Title", "First", "Max", "OutDegree", "Cues", "Antecedents"]
ENCODERS = {"WordSums": {}, "PvDm": {"width": 8, "epochs": 2}, "TfIdf": {}}
LEARNERS = ["NeuralMimlSemi", "MimlSemi", "MimlRe", "MultiR", "MintzPlusPlus", "Logistic"]


@pytest.fixture(scope="module")
def corpus(clubs, tmp_path_factory):
    """Each club is also named beside its home, so that no strategy is left without examples."""
    from spacy_distsup.cli.prepare import prepare

    wiki, directory = clubs(count=40), tmp_path_factory.mktemp("configs")
    plain = wiki.text
    wiki.text = lambda name, home, *rest, links: (
        f"{name}, a rowing club, is based in [[{home}]]. {plain(name, home, *rest, links=links)}"
    )
    prepare([wiki.write_dump(directory / "wiki.xml")], directory / "corpus")
    return directory / "corpus"


def find_files_containing(directory, text):
    return [path for path in directory.rglob("*") if path.is_file() and text in path.read_bytes()]


@pytest.mark.parametrize(
    "config", ["default", "min-2013", pytest.param("kim-choi-2018", marks=pytest.mark.gensim)]
)
def test_spacy_train_on_each_config(run, corpus, config, tmp_path):
    config = CONFIG_DIRECTORY / f"{config}.cfg"
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        warnings.simplefilter("error", RuntimeWarning)
        output = run(f"spacy train '{config}' --paths.corpus '{corpus}' -o training")
    assert "⚠" not in output
    assert ("EM round 1:" in output) == (config.stem != "kim-choi-2018")
    assert re.search(r"REL_P +REL_R +REL_F", output)
    scores = spacy.load("training/model-best").meta["performance"]
    assert scores["rel_r"] > 0.3 and f"{100 * scores['rel_f']:.2f}" in output
    assert not find_files_containing(tmp_path / "training", str(corpus.parent).encode())


def test_every_registered_variant_is_tested():
    names = {point.name for point in entry_points(group="spacy_misc")}
    tested = {f"distsup.{name}.v1" for name in [*STRATEGIES, *ENCODERS, *LEARNERS]}
    assert {name for name in names if name.startswith("distsup.")} == tested


@pytest.mark.parametrize(
    ("strategy", "encoder", "parts", "learner"),
    [
        ("Standard", "TfIdf", "sentence", "Logistic"),
        ("Title", "TfIdf", "three", "MimlRe"),
        ("First", "WordSums", "three", "MultiR"),
        pytest.param("Max", "PvDm", "sentence", "MintzPlusPlus", marks=pytest.mark.gensim),
        pytest.param("OutDegree", "PvDm", "four", "MimlSemi", marks=pytest.mark.gensim),
        ("Cues", "TfIdf", "four", "NeuralMimlSemi"),
        ("Antecedents", "WordSums", "three", "NeuralMimlSemi"),
        ("Title", "TfIdf", "sentence", "NeuralMimlSemi"),
    ],
)
def test_variants_train_save_and_run(corpus, tmp_path, strategy, encoder, parts, learner):
    config = read_config("default", {"components.distsup_vectorizer.parts": parts})
    components = config["components"]
    components["distsup_subjects"]["strategy"] = {"@misc": f"distsup.{strategy}.v1"}
    components["distsup_vectorizer"]["encoder"] = {"@misc": f"distsup.{encoder}.v1"}
    components["distsup_vectorizer"]["encoder"] |= ENCODERS[encoder]
    components["distsup_relations"]["learner"] = {"@misc": f"distsup.{learner}.v1"}
    trained = train_pipeline(corpus, config)
    trained.to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    *empty, doc = nlp.pipe(["", " ", "Oslo", TEXT])
    assert [each._.relations for each in [*empty, nlp("")]] == [[]] * 4
    assert ("Kalomi", "home", "Oslo") in [rel.record[:3] for rel in doc._.relations]
    assert doc._.relations == trained(TEXT)._.relations
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.subsequences.keys()


def test_a_saved_config_trains_again_and_may_reuse_components(run, corpus, club_model):
    config = spacy.util.load_config(club_model / "config.cfg")
    config["components"]["distsup_vectorizer"] = {"source": str(club_model)}
    config["training"]["frozen_components"] = ["distsup_vectorizer"]
    config.to_disk("again.cfg", interpolate=False)
    run(f"spacy train again.cfg --paths.corpus '{corpus}' -o training")
    assert "Oslo" in [rel.tail_id for rel in spacy.load("training/model-best")(TEXT)._.relations]


def test_spacy_train_adds_the_base_and_a_model_can_be_a_base(run, club_dump, tmp_path):
    base = spacy.blank("en")
    base.add_pipe("sentencizer")
    base.to_disk("base")
    run(f"distsup prepare '{club_dump}' --base base -o corpus")
    run("spacy train corpus/config.cfg --paths.corpus corpus -o training")
    run(f"distsup train '{club_dump}' --base training/model-best -o model")
    for directory in (Path("training/model-best"), Path("model")):
        names = spacy.load(directory).pipe_names
        assert (names[0], len(names)) == ("sentencizer", 5)
        assert not find_files_containing(directory, str(tmp_path.parent).encode())


def test_spacy_train_names_a_missing_argument(run, clubs, corpus):
    default = CONFIG_DIRECTORY / "default.cfg"
    with pytest.raises(DistsupError, match=r"as --paths\.corpus"):
        run(f"spacy train '{default}'")
    with pytest.raises(DistsupError, match=r"Add --nlp\.lang en"):
        run(f"spacy train '{default}' --paths.corpus '{corpus}' --nlp.lang es")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[paths]", "paths", "section"),
        ("distsup.Antecedents.v1", "distsup.Cuez.v1", "distsup.Cuez.v1"),
        ('parts = "four"', 'parts = "five"', "four, three, sentence"),
        ('parts = "four"', 'partz = "four"', "partz"),
        ("sparse_features", "sparse_feature", "no setting sparse_feature"),
        ("${system.seed}", "${system.sed}", "sed"),
        (',"distsup_relations"]', "]", "needs a distsup_relations"),
        ("[nlp]", "[npl]", "nlp"),
    ],
)
def test_a_bad_config_is_refused_before_any_reading(run, club_dump, old, new, cause):
    Path("bad.cfg").write_text((CONFIG_DIRECTORY / "default.cfg").read_text().replace(old, new))
    output = run(f"distsup train '{club_dump}' --config bad.cfg -o model", status=1)
    assert output.startswith("Error: Cannot use the config bad.cfg") and cause in output
    assert len(output) < 450


def test_an_unknown_config_lists_the_built_in_ones(run, club_dump):
    output = run(f"distsup train '{club_dump}' --config best -o model", status=1)
    assert "default, kim-choi-2018, min-2013" in output


def test_a_failed_spacy_train_leaves_the_previous_model(run, corpus, club_model):
    shutil.copytree(club_model, "training/model-best")
    with pytest.raises(DistsupError):
        run(
            f"spacy train '{corpus}/config.cfg' --paths.corpus '{corpus}' -o training "
            "--components.distsup_relations.learner.rounds 0"
        )
    assert spacy.load("training/model-best")(TEXT)._.relations
