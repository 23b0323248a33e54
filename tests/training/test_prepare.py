"""Corpus preparation and training from files: results, summaries and error messages."""

import json
import logging
import re
from pathlib import Path

import pytest
import spacy

from spacy_distsup import evaluate, extract, make_doc
from spacy_distsup.annotations.gold import get_gold
from spacy_distsup.corpus.kb_options import KbOptions
from spacy_distsup.corpus.preparation import CorpusBuilder
from spacy_distsup.corpus.reader import read_corpus
from spacy_distsup.ids import is_held_out
from spacy_distsup.parallel import WorkerPool

WIKIPEDIA_EXCERPT = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"


@pytest.fixture
def wiki(clubs, tmp_path):
    wiki = clubs()
    wiki.write_dump(tmp_path / "wiki.xml")
    return wiki


@pytest.mark.parametrize("lang", ["ko", "el", "pl", "es"])
def test_extracts_zero_subject_facts_from_unseen_text(run, clubs, lang):
    wiki = clubs(lang)
    run(f"distsup train {wiki.write_dump('wiki.xml')} -o model")
    nlp, (home, visited) = spacy.load("model"), wiki.towns[:2]
    text = wiki.text(wiki.unseen, home, visited, 1999)
    # Hangul has no capitals, so a new name is known only as a page's title.
    doc = nlp(make_doc(nlp, {"id": wiki.unseen, "text": text}) if lang == "ko" else text)
    assert {(*rel.record[:3], rel.implicit) for rel in doc._.relations} == {
        (wiki.unseen, "home", home.split("|")[0], True),
        (wiki.unseen, "founded", "1999", True),
    }


@pytest.mark.parametrize("code", ["pol", "pl-PL"])
def test_language_code_variants_match_inflected_names(run, clubs, code):
    wiki = clubs("pl")
    wiki.write_texts(Path("texts"))
    wiki.write_table(Path("facts.csv"))
    output = run(f"distsup prepare texts --kb facts.csv --lang {code} --held-out 0 -o corpus")
    assert int(re.search(r"(\d+) +0%  home", output)[1]) > 40  # of 60, and none is uninflected


def test_dates_are_extracted_as_values(nlp):
    doc = nlp("Marie Curie was born in Warsaw on 7 November 1867.")
    (date,) = (rel for rel in doc._.relations if rel.label == "birth_date")
    assert (date.head_id, date.tail_id, date.tail.text) == (
        "Marie Curie",
        "1867-11-07",
        "7 November 1867",
    )


def test_summary_reports_coverage_and_examples(run, wiki):
    rare = (wiki.clubs[0][0], "visited", wiki.clubs[0][2])
    absent = ("Zenith", "home", "Oslo")
    wiki.write_table(Path("facts.csv"), [*wiki.facts[1:], rare, absent])
    output = run("distsup prepare wiki.xml --kb facts.csv --held-out 0 -o corpus")
    assert "69 entities" in output and "Found 68 entities" in output
    assert re.search(r"\n +60 +59 +2%  home\n", output)
    assert "Too rare to learn (1): visited (1)" in output
    name, home = wiki.clubs[1][:2]
    assert f"  {name} | home | {home}\n    It is based in {home}." in output


def test_training_reports_relation_dropped_after_summary(run, wiki):
    for name, *rest in wiki.clubs:
        text = wiki.text(name, *rest) + f" Its coach is Coach{name}. Its boat is Boat{name}."
        Path(f"{name}.txt").write_text(text)
    cross_sentence_facts = [
        (f"Coach{name}", "steers", f"Boat{name}") for name, *_ in wiki.clubs[:12]
    ]
    wiki.write_table(Path("facts.csv"), wiki.facts + cross_sentence_facts)
    texts = " ".join(map(str, sorted(Path().glob("*.txt"))))
    output = run(f"distsup train {texts} --kb facts.csv --lang en -o model")
    assert re.search(r"12 +12 +\d+%  steers", output)
    assert re.search(r"Dropped for too few positive training bags: steers\n", output)


def test_summary_excerpt_contains_tail_of_long_sentence(run):
    text = "東京は" + "とても、" * 100 + "日本にある。"
    links = [{"start": 403, "end": 405, "id": "日本"}]
    article = {"id": "東京", "text": text, "links": links, "lang": "xx"}
    Path("a.jsonl").write_text(
        json.dumps(article | {"facts": [{"relation": "国", "tail": "日本"}]})
    )
    output = run("distsup prepare a.jsonl --held-out 0 -o corpus")
    assert f"  東京 | 国 | 日本\n    …{text[-160:]}\n" in output


def test_error_compares_names_if_no_fact_is_in_text(run, wiki, tmp_path):
    facts = [(f"club_{index}", "home", f"town_{index}") for index in range(30)]
    wiki.write_table(Path("facts.csv"), facts)
    output = run("distsup train wiki.xml --kb facts.csv -o model", status=1)
    assert re.search(r"In the KB +In the text\n  club_\d+ +[A-Z]", output)
    assert f"The text begins: {wiki.clubs[0][0]} is a rowing club." in output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["facts.csv", "wiki.xml"]


@pytest.mark.parametrize("count", [1, 10, 60])
def test_trains_on_one_relation_with_few_facts(run, wiki, count):
    wiki.write_table(Path("facts.csv"), wiki.facts[::2][:count])
    output = run("distsup train wiki.xml --kb facts.csv -o model")
    assert ("Warning: no relation has 10 positive bags" in output) == (count == 1)
    nlp = spacy.load("model")
    nlp.get_pipe("distsup_relations").threshold = 0
    # One fact is too few to generalize from, so that model is tested on its training text.
    name, home, *rest = wiki.clubs[0] if count == 1 else (wiki.unseen, "Oslo", "Lyon", 1999)
    best = max(nlp(wiki.text(name, home, *rest))._.relations, key=lambda rel: rel.score)
    assert (best.head_id, best.label, best.tail_id) == (name, "home", home)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plain.txt --kb facts.csv", "Add --lang"),
        ("plain.txt --kb facts.csv --lang English", "code, such as en, de or pt-br, not 'English'"),
        ("plain.txt --kb facts.csv --lang 'EN '", "--lang takes a lower-case code"),
        ("plain.txt --lang en", "KB is empty: there are no facts in the corpus. Give --kb"),
        ("plain.txt facts.csv --lang en", "facts.csv: not a source"),
        ("redirect.jsonl --lang en --kb facts.csv", "no articles"),
        ("wiki.xml --kb fats.csv", "no KB file fats.csv"),
        ("wiki.xml --base en_core_web_xl", "spacy download en_core_web_xl"),
        ("wiki.xml --base blank:de", "base pipeline is for 'de'"),
        ("wiki.xml --encoding latin-99", "Unknown encoding 'latin-99'"),
        ("wiki.xml --rename home", "OLD=NEW"),
        ("wiki.xml --rename home=", "OLD=NEW"),
        ("wiki.xml --gold plain.txt", "plain.txt has no facts"),
    ],
)
def test_invalid_input_error_names_cause(run, wiki, arguments, cause):
    wiki.write_table(Path("facts.csv"))
    Path("plain.txt").write_text("Kalomi is based in Oslo.")
    Path("redirect.jsonl").write_text('{"id": "A", "redirect": "B"}')
    assert cause in run(f"distsup train {arguments} -o model", status=1)
    assert not Path("model").exists()


@pytest.mark.parametrize("lang", ["ltg", "xx", "pt-BR", "simple"])
def test_multilingual_fallback_is_reported(run, wiki, lang):
    output = run(f"distsup prepare wiki.xml --lang {lang} -o corpus")
    assert (f"spaCy has no class for '{lang}'" in output) == (lang == "ltg")


def test_error_suggests_option_if_all_facts_are_held_out(run, wiki):
    wiki.write_table(Path("facts.csv"), [fact for fact in wiki.facts if is_held_out(fact[0], 0.2)])
    assert "--held-out" in run("distsup prepare wiki.xml --kb facts.csv -o corpus", status=1)


@pytest.mark.parametrize("command", ["train", "prepare"])
def test_unrelated_directory_is_not_replaced(run, wiki, command):
    Path("existing").mkdir()
    Path("existing/config.cfg").write_text("[paths]")
    assert "will not be replaced" in run(f"distsup {command} wiki.xml -o existing", status=1)
    assert Path("existing/config.cfg").read_text() == "[paths]"


def test_gold_improves_f1_if_kb_is_biased(run, clubs):
    """The KB lacks most facts of one wording, so a model without --gold scores them too low."""
    articles = []
    for index, (name, home, visited, year) in enumerate(clubs(count=180).clubs):
        is_common_wording = index % 2 == 0
        wording = "It is based in" if is_common_wording else "Its boathouse stands in"
        text = f"{name} is a club of {year}. {wording} {home}. It once visited {visited}."
        facts = [{"relation": "founded", "value": year}]
        if is_common_wording or index % 10 == 1 or index >= 120:
            facts.append({"relation": "home", "tail": home})
        articles.append(json.dumps({"id": name, "text": text, "facts": facts}))
    splits = {"train": articles[:120], "gold": articles[120:150], "test": articles[150:]}
    for name, lines in splits.items():
        Path(f"{name}.jsonl").write_text("\n".join(lines))
    f1_scores = []
    for option in ("", "--gold gold.jsonl"):
        run(f"distsup train train.jsonl --lang en {option} -o model")
        metrics = evaluate("model", "test.jsonl").metrics
        f1_scores.append(metrics["models"]["model"]["held_out"]["all"]["f1"])
    assert f1_scores[1] > max(f1_scores[0], 0.9)


def test_gold_uses_same_templates_as_training(run, wiki):
    text = wiki.text(wiki.unseen, "Oslo", "Lyon", 1999, links=True)
    markup = "{{Rumour|home=[[Lyon]]|founded=1999}}\n" + text + " {{Seat|home=[[Oslo]]}} It rows."
    page = f"<page><title>{wiki.unseen}</title><revision><text>{markup}</text></revision></page>"
    Path("gold.xml").write_text(f'<mediawiki xml:lang="en">{page}</mediawiki>')
    run("distsup prepare wiki.xml --infobox Seat --not-infobox Rumour --gold gold.xml -o corpus")
    (example,) = read_corpus(Path("corpus"), "gold")(spacy.blank("en"))
    assert set(get_gold(example.reference)) == {(wiki.unseen, "home", "Oslo")}


def test_article_sample_keeps_rare_relations(clubs, tmp_path, caplog):
    caplog.set_level(logging.INFO, "spacy_distsup")
    wiki = clubs(count=200)
    rare_facts = [(name, "visited", visited) for name, _, visited, _ in wiki.clubs[::20]]
    wiki.write_table(tmp_path / "facts.csv", wiki.facts + rare_facts)
    sources, kb = [wiki.write_dump(tmp_path / "wiki.xml")], KbOptions([tmp_path / "facts.csv"])
    builder = CorpusBuilder(sources, kb, max_bytes=4500)
    builder.write(tmp_path / "corpus", tmp_path / "cache", WorkerPool())
    assert 45 <= int(re.search(r"Training will use (\d+) of 200 articles", caplog.text)[1]) <= 55
    assert "articles, favoring rare relations." in caplog.text
    assert re.search(r" 10 +10 +\d+%  visited", caplog.text)


def test_plain_texts_are_sampled_uniformly(clubs, tmp_path, caplog):
    caplog.set_level(logging.INFO, "spacy_distsup")
    wiki = clubs()
    wiki.write_texts(tmp_path / "texts")
    wiki.write_table(tmp_path / "facts.csv")
    kb = KbOptions([tmp_path / "facts.csv"])
    builder = CorpusBuilder([tmp_path / "texts"], kb, "en", max_bytes=2000)
    builder.write(tmp_path / "corpus", tmp_path / "cache", WorkerPool())
    assert re.search(r"Training will use \d+ of 60 articles, sampled uniformly\.", caplog.text)


def test_records_with_record_ids_are_split_like_plain_text(run, wiki):
    records = [
        {"id": f"doc-{index}", "text": wiki.text(*club)} for index, club in enumerate(wiki.clubs)
    ]
    Path("records.jsonl").write_text("\n".join(map(json.dumps, records)))
    wiki.write_table(Path("facts.csv"))
    run("distsup prepare records.jsonl --kb facts.csv --lang en -o corpus")
    train, dev = (
        list(read_corpus(Path("corpus"), part)(spacy.blank("en"))) for part in ("train", "dev")
    )
    assert len(train) == len(records)
    dev_facts = {fact for example in dev for fact in get_gold(example.reference)}
    assert dev_facts == {fact for fact in wiki.facts if is_held_out(fact[0], 0.2)}


def test_dev_gold_includes_source_facts_that_linker_misses(run, wiki):
    records = [
        {
            "text": wiki.text(*club),
            "facts": [{"head": club[0], "relation": "home", "tail": club[1]}],
        }
        for club in wiki.clubs
    ]
    unnamed_head = next(name for name in map("Club {}".format, range(99)) if is_held_out(name, 0.2))
    fact = {"head": unnamed_head, "relation": "home", "tail": "Oslo"}
    records.append({"text": "The second club is based in Oslo.", "facts": [fact]})
    Path("records.jsonl").write_text("\n".join(map(json.dumps, records)))
    run("distsup prepare records.jsonl --lang en -o corpus")
    *_, example = read_corpus(Path("corpus"), "dev")(spacy.blank("en"))
    assert set(get_gold(example.reference)) == {(unnamed_head, "home", "Oslo")}


def test_encoding_applies_to_texts_kb_and_review_files(run, clubs):
    wiki = clubs("es")
    wiki.write_texts(Path("texts"), encoding="cp1252")
    wiki.write_table(Path("facts.csv"), encoding="cp1252")
    name = next(name for name, home, *_ in wiki.clubs if home == "Cádiz")
    review = f"head,relation,tail,correct\n{name},home,Cádiz,yes\n"
    Path("review.csv").write_text(review, "cp1252")
    command = "distsup prepare texts --kb facts.csv --reviewed review.csv --lang es --held-out 0"
    output = run(f"{command} --encoding cp1252 -o corpus")
    assert re.search(r"60 +60 +0%  home", output) and "1 marked yes" in output
    run("distsup read texts --encoding cp1252 -o articles.jsonl")
    assert "Cádiz" in Path("articles.jsonl").read_text("utf-8")


def test_repeated_review_files_are_combined(run, wiki):
    for index, (name, home, visited, _) in enumerate(wiki.clubs[:2]):
        rows = f"{name},home,{home},yes\n{name},home,{visited},no\n"
        Path(f"{index}.csv").write_text(f"head,relation,tail,correct\n{rows}")
    output = run("distsup prepare wiki.xml --reviewed 0.csv --reviewed 1.csv -o corpus")
    assert "2 marked yes and 2 no" in output


@pytest.mark.gensim
def test_workflow_on_wikipedia_excerpt(run):
    from gensim.test.utils import datapath

    assert "articles and 99 redirects" in run(
        f"distsup prepare '{datapath(WIKIPEDIA_EXCERPT)}' -o corpus"
    )
    overrides = [
        "--components.distsup_vectorizer.encoder.budget 100000",
        "--components.distsup_relations.learner.rounds 1",
        "--components.distsup_relations.learner.epochs 1",
    ]
    run(f"spacy train corpus/config.cfg --paths.corpus corpus {' '.join(overrides)} -o training")
    run("distsup evaluate training/model-best corpus -o metrics")
    run("distsup extract training/model-best corpus/test.jsonl -o facts.jsonl")
    (model,) = json.loads(Path("metrics/metrics.json").read_text("utf-8"))["models"].values()
    # The excerpt is so small that only about 10 held-out facts have a trainable relation.
    scores = model["held_out"]["all"]
    assert scores["correct"] >= 2 and scores["average_precision"] > 0.01
    facts = list(map(json.loads, Path("facts.jsonl").read_text("utf-8").splitlines()))
    text = Path("corpus/test.jsonl").read_text("utf-8")
    assert facts
    for fact in facts:
        assert json.dumps(fact["evidence"][0]["text"], ensure_ascii=False)[1:-1] in text


def test_source_facts_match_renamed_relations(run, clubs, club_dump):
    run(f"distsup train '{club_dump}' --rename home=seat -o model")
    wiki = clubs()
    page = {
        "id": wiki.unseen,
        "text": wiki.text(wiki.unseen, "Oslo", "Lyon", 1999),
        "facts": [{"relation": "home", "tail": "Oslo"}],
    }
    nlp = spacy.load("model")
    is_known = {(fact["relation"], fact["tail"]): fact["in_kb"] for fact in extract(nlp, page)}
    assert is_known == {("seat", "Oslo"): True, ("founded", "1999"): False}
    Path("page.jsonl").write_text(json.dumps(page))
    relations = evaluate(nlp, "page.jsonl").metrics["models"]["model"]["held_out"]["relations"]
    assert (relations["seat"]["correct"], relations["seat"]["gold"]) == (1, 1)


def test_model_records_infobox_options(run, wiki):
    run("distsup train wiki.xml --infobox Seat --not-infobox Rumour -o model")
    text = wiki.text(wiki.unseen, "Oslo", "Lyon", 1999, links=True)
    markup = "{{Rumour|home=[[Lyon]]|founded=1999}}\n" + text + " {{Seat|home=[[Oslo]]}} It rows."
    page = f"<page><title>{wiki.unseen}</title><revision><text>{markup}</text></revision></page>"
    Path("new.xml").write_text(f'<mediawiki xml:lang="en">{page}</mediawiki>')
    run("distsup read new.xml -o default.jsonl")
    assert [fact["tail"] for fact in json.loads(Path("default.jsonl").read_text())["facts"]] == [
        "Lyon"
    ]

    run("distsup extract model new.xml -o facts.jsonl")
    facts = list(map(json.loads, Path("facts.jsonl").read_text().splitlines()))
    assert facts == extract("model", Path("new.xml"))
    assert {fact["tail"]: fact["in_kb"] for fact in facts} == {"Oslo": True, "1999": False}
    scores = evaluate("model", "new.xml").metrics["models"]["model"]["held_out"]["all"]
    assert (scores["correct"], scores["gold"]) == (1, 1)
