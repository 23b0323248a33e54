"""Score sentence-level extraction in Kim and Choi's languages: Korean, Greek, Polish and Spanish.

python -m benchmarks.languages DATA [--sets smiler-ko crossre-el ...] [--dev] [--seed N]

The KB is the facts of the training sentences. Each set is scored with its mentions given, and as
plain text. Multi-CrossRE has only a dev file here, whose every fifth sentence is the test set.
"""

import argparse
import gzip
import json
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from spacy_distsup.sources.article import Article, Link, SourceFact

from .annotated import score_model, train_model
from .commands import print_row

SETS = ("smiler-ko", "crossre-el", "smiler-pl", "crossre-pl", "smiler-es", "crossre-es")
FOLD_COUNT = 5

type CharSpan = tuple[int, int]


def build_article(
    text: str, types: dict[CharSpan, str], facts: Iterable[tuple[CharSpan, str, CharSpan]]
) -> Article:
    """Return a fully linked article, in which the id of a mention is its text."""
    ids = {span: text[slice(*span)] for span in types}
    return Article(
        text,
        links=[Link(*span, ids[span], types[span]) for span in sorted(types)],
        fully_linked=True,
        facts=[SourceFact(relation, ids[tail], ids[head]) for head, relation, tail in facts],
    )


def read_smiler(path: Path) -> Iterator[Article]:
    for record in json.loads(gzip.decompress(path.read_bytes())):
        offsets = [0, *accumulate(len(token) + 1 for token in record["tokens"])]
        spans = [(offsets[span["start"]], offsets[span["end"]] - 1) for span in record["entities"]]
        facts = (
            (spans[fact["head"]], fact["type"], spans[fact["tail"]])
            for fact in record["relations"]
            if fact["type"] != "no_relation"
        )
        yield build_article(" ".join(record["tokens"]), dict.fromkeys(spans, ""), facts)


def read_crossre(path: Path) -> Iterator[Article]:
    for record in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()):
        starts, ends = zip(*record["token2charspan"], strict=True)
        types = {(starts[first], ends[last]): label for first, last, label in record["ner"]}
        facts = (
            ((starts[row[0]], ends[row[1]]), row[4], (starts[row[2]], ends[row[3]]))
            for row in record["relations"]
        )
        yield build_article(record["sentence-detokenized"], types, facts)


def split_articles(articles: list[Article]) -> tuple[list[Article], list[Article]]:
    train = [article for index, article in enumerate(articles) if index % FOLD_COUNT]
    return train, articles[::FOLD_COUNT]


def read_set(directory: Path, name: str) -> tuple[list[Article], list[Article]]:
    """Return the training and the test sentences. No test sentence is in both."""
    if name.startswith("smiler"):
        train = list(read_smiler(directory / f"{name}-train.json.gz"))
        test = list(read_smiler(directory / f"{name}-test.json.gz"))
    else:
        train, test = split_articles(list(read_crossre(directory / f"{name}-dev.jsonl.gz")))
    train_texts = {article.text for article in train}
    return train, [article for article in test if article.text not in train_texts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--dev", action="store_true", help="test on a fifth of the training set")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print_row("Set", "Training sentences", "Test sentences", "Mentions", "P", "R", "F1")
    for name in args.sets:
        train, test = read_set(args.data / "multilingual", name)
        if args.dev:
            train, test = split_articles(train)
        for plain in (False, True):
            nlp = train_model(train, plain=plain, lang=name.partition("-")[2], seed=args.seed)
            scores = score_model(nlp, test, plain=plain)
            print_row(name, len(train), len(test), "detected" if plain else "given", *scores)


if __name__ == "__main__":
    main()
