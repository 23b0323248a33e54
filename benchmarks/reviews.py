"""Measure F1 after 0, 100 and 200 reviews, with the gold labels as the reviewer.

python -m benchmarks.reviews DATA [--sets cdr docred] [--selections informative sample] [--seed N]

The first model extracts the facts to review from its training texts. Each row retrains it with a
prefix of that file, and scores other documents, with their mentions given.

cdr: the KB has half of the facts of BC5CDR's training set, and its dev set is scored.
docred: the texts are 1,000 documents of DocRED's training set, and 100 of Re-DocRED's dev set with
a third of their facts. Those 100 are reviewed, and the other 299 are scored.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from spacy.language import Language

from spacy_distsup.extraction.aggregation import get_triple
from spacy_distsup.extraction.loaded_pipeline import LoadedPipeline
from spacy_distsup.extraction.predictions import predict_articles
from spacy_distsup.extraction.selection import MIN_STRATIFIED_SCORE, select_facts
from spacy_distsup.ids import hash_to_unit_interval
from spacy_distsup.sources.article import Article

from .annotated import get_facts, read_articles, score_model, train_model, write_table
from .commands import print_row

REVIEW_COUNTS = (100, 200)
SELECTIONS = ("informative", "sample")


def hide_facts(articles: list[Article], kept_fraction: float) -> list[Article]:
    """Return the articles with a random fraction of the distinct facts."""
    kept = {
        fact
        for article in articles
        for fact in article.facts
        if hash_to_unit_interval(repr(fact), "reviews") < kept_fraction
    }
    return [replace(a, facts=[fact for fact in a.facts if fact in kept]) for a in articles]


def read_set(data: Path, name: str) -> tuple[list[Article], list[Article], list[Article]]:
    """Return the training articles, the fully labeled ones that are reviewed, and the test set."""
    if name == "cdr":
        train, test = (
            read_articles(data / f"biomedical/cdr-{split}.pubtator.gz")
            for split in ("train", "dev")
        )
        return hide_facts(train, 1 / 2), train, test
    train, dev = (read_articles(data / f"docred/{split}.json.gz") for split in ("train", "dev"))
    return train[:1000] + hide_facts(dev[:100], 1 / 3), dev[:100], dev[100:]


def review_facts(nlp: Language, articles: list[Article], selection: str) -> list[tuple[str, ...]]:
    """Return the rows of a review file from `extract --new`, marked with the articles' facts."""
    model, gold, stratified = LoadedPipeline(nlp), get_facts(articles), selection == "informative"
    texts = (replace(article, facts=[]) for article in articles)
    documents = predict_articles(model, texts, MIN_STRATIFIED_SCORE if stratified else None)
    facts = select_facts(
        documents, model, new=True, sample=max(REVIEW_COUNTS), stratified=stratified
    )
    return [(*fact, "yes" if fact in gold else "no") for fact in map(get_triple, facts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=("cdr", "docred"), default=("cdr", "docred"))
    parser.add_argument("--selections", nargs="+", choices=SELECTIONS, default=SELECTIONS)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print_row("Set", "Selection", "Reviews", "Marked yes", "P", "R", "F1")
    for name in args.sets:
        train, reviewed, test = read_set(args.data, name)
        first_model = train_model(train, lang="en", seed=args.seed)
        print_row(name, "", 0, 0, *score_model(first_model, test))
        for selection in args.selections:
            rows = review_facts(first_model, reviewed, selection)
            for marked in (rows[:count] for count in REVIEW_COUNTS):
                with tempfile.TemporaryDirectory() as directory:
                    path = Path(directory, "review.csv")
                    write_table(path, "head relation tail correct", marked)
                    nlp = train_model(train, lang="en", seed=args.seed, reviewed=path)
                accepted_count = sum(row[-1] == "yes" for row in marked)
                print_row(name, selection, len(marked), accepted_count, *score_model(nlp, test))


if __name__ == "__main__":
    main()
