"""What review labels change in the scoring stage, and what they must not."""

import json
import random

from spacy_distsup.api import prepare

from .test_mechanisms import LEARNER, make_article, predict_scores, train_default


def train_with_reviews(directory, articles, reviews, **overrides):
    """Train on `articles`. A review is (article index, fact, mark)."""
    directory.mkdir(exist_ok=True)
    source, table = directory / "articles.jsonl", directory / "review.csv"
    source.write_text("".join(json.dumps(article) + "\n" for article in articles))
    rows = (f"{head}{i},{name},{tail}{i},{mark}\n" for i, (head, name, tail), mark in reviews)
    table.write_text("head,relation,tail,correct\n" + "".join(rows))
    prepare(source, directory / "corpus", lang="en", held_out=0, reviewed=reviews and table)
    return train_default(directory / "corpus", **overrides)


def test_reviews_calibrate_the_scores(tmp_path):
    # The KB has 30% of the facts and is declared complete. 90% of the reviewed ones are correct.
    template, fact = "{Club} is based in {Town}.", ("Club", "home", "Town")
    indices = random.Random(0).sample(range(100, 500), 400)
    articles = [make_article(i, template, [fact] * (i in indices[:120])) for i in range(100, 500)]
    reviews = [(i, fact, "no" if i in indices[:126] else "yes") for i in indices[120:180]]
    before, after = (
        predict_scores(
            train_with_reviews(
                tmp_path / str(len(rows)), articles, rows, **{f"{LEARNER}.theta": 0}
            ),
            template,
            threshold=0,
        )[fact]
        for rows in ([], reviews)
    )
    assert before < 0.5 < 0.8 < after


def test_rules_are_not_mined_from_reviews(tmp_path):
    stated, inverse = ("Child", "parent", "Adult"), ("Adult", "child", "Child")
    articles = [make_article(i, "{Child} descends from {Adult}.", [stated]) for i in range(30)]
    articles += [make_article(i, "{Adult} raised {Child}.", [inverse]) for i in range(30, 60)]
    reviews = [(index, inverse, "yes") for index in range(20)]
    reviews.append((0, ("Adult", "relation of a rule", "Child"), "no"))
    assert train_with_reviews(tmp_path, articles, reviews).get_pipe("distsup_relations").rules == []
