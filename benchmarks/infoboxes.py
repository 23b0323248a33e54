"""Extract the infobox facts of held-out articles from their prose, with and without links.

python -m benchmarks.infoboxes DUMP... [--keep FRACTION] [--variants NAME...]
"""

import argparse
import csv
import random
import tempfile
import zlib
from collections import Counter
from itertools import compress
from pathlib import Path

import srsly
from spacy.language import Language

from spacy_distsup import extract
from spacy_distsup.estimators.metrics import compute_average_precision, compute_prf

from .commands import print_row, run_distsup
from .variants import VARIANTS, train_variant

MIN_RELATION_FACTS = 30
MIN_SCORE = 0.01


class InfoboxSplit:
    """Holds out a fifth of the articles. Gold facts are their infobox facts with a linked tail."""

    def __init__(self, pages: list[dict]) -> None:
        redirects = {page["id"]: page["redirect"] for page in pages if "redirect" in page}
        articles = {page["id"]: page for page in pages if "text" in page}
        facts, self.linked_pairs = set(), set()
        for head, page in articles.items():
            for link in page.setdefault("links", []):
                link["id"] = redirects.get(link["id"], link["id"])
            self.linked_pairs |= {
                (head, link["id"]) for link in page["links"] if link["id"] != head
            }
            page.pop("values", None)
            for fact in page.pop("facts", []):
                facts.add((head, fact["relation"], redirects.get(fact["tail"], fact["tail"])))
        counts = Counter(label for head, label, tail in facts if (head, tail) in self.linked_pairs)
        frequent_facts = sorted(fact for fact in facts if counts[fact[1]] >= MIN_RELATION_FACTS)
        held_out = {head for head in articles if zlib.crc32(head.encode()) % 5 == 0}
        self.test_heads = held_out.intersection(head for head, _, _ in facts)
        self.train = [page for head, page in articles.items() if head not in held_out]
        self.test = [articles[head] for head in sorted(self.test_heads)]
        self.kb_facts = [fact for fact in frequent_facts if fact[0] not in held_out]
        self.gold = {fact for fact in frequent_facts if self.is_scored(fact)}

    def is_scored(self, fact: tuple[str, str, str]) -> bool:
        """Return whether the fact's head is a test article that links its tail."""
        return fact[0] in self.test_heads and (fact[0], fact[2]) in self.linked_pairs

    def score_pipeline(self, nlp: Language, pages: list[dict]) -> list[str]:
        """Return the formatted precision, recall, F1 and average precision on `pages`."""
        threshold = nlp.get_pipe("distsup_relations").threshold
        scores, is_correct = [], []
        for prediction in extract(nlp, pages, threshold=MIN_SCORE):
            fact = prediction["head"], prediction["relation"], prediction["tail"]
            if self.is_scored(fact):
                scores.append(prediction["score"])
                is_correct.append(fact in self.gold)
        above_threshold = list(compress(is_correct, (score >= threshold for score in scores)))
        metrics = (
            *compute_prf(sum(above_threshold), len(above_threshold), len(self.gold)),
            compute_average_precision(scores, is_correct, len(self.gold)),
        )
        return [f"{value:.3f}" for value in metrics]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--keep", type=float, default=1, help="the fraction of the KB to train on")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["default"])
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as directory:
        pages, table, corpus = (
            Path(directory, name) for name in ("pages.jsonl", "kb.csv", "corpus")
        )
        run_distsup("read", *args.dumps, "-o", pages)
        split, rng = InfoboxSplit(list(srsly.read_jsonl(pages))), random.Random(0)
        srsly.write_jsonl(pages, split.train)
        with table.open("w", encoding="utf-8", newline="") as file:
            sampled_facts = (fact for fact in split.kb_facts if rng.random() < args.keep)
            csv.writer(file).writerows([("head", "relation", "tail"), *sampled_facts])
        run_distsup("prepare", pages, "--kb", table, "--held-out", 0, "-o", corpus)
        print_row("Variant", f"Text ({len(split.gold):,} gold facts)", "P", "R", "F1", "AP")
        for name in args.variants:
            nlp = train_variant(name, corpus)
            print_row(name, "with links", *split.score_pipeline(nlp, split.test))
            plain_pages = [page | {"links": []} for page in split.test]
            print_row(name, "plain", *split.score_pipeline(nlp, plain_pages))


if __name__ == "__main__":
    main()
