"""Wall seconds of each interface of a trained model, on a small and on a large part of a source.

python -m benchmarks.interfaces MODEL SOURCE [--kb FILE] [--chars 20000 1000000]
"""

import argparse
import csv
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import spacy
import srsly

import spacy_distsup
from spacy_distsup.iterables import take_within_budget

from .commands import print_row, run_distsup

REVIEW_SIZE = 100
EXPLAINED_FACTS = 20


def measure_seconds(function: Callable[[], object]) -> str:
    start_time = time.perf_counter()
    function()
    return f"{time.perf_counter() - start_time:.2f}"


def accept_all_facts(path: Path) -> None:
    """Fill in the verdicts of a review table."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"correct": "yes"} for row in rows)


def time_commands(model: Path, source: Path, kb: Path | None) -> Iterator[tuple[str, str]]:
    directory, kb_option = source.parent, ["--kb", kb] if kb else []
    review = directory / "review.csv"
    commands = {
        "extract": ["extract", model, source, "-o", directory / "facts.jsonl"],
        "evaluate": ["evaluate", model, source, *kb_option, "-o", directory / "report"],
        "extract --informative": [
            *("extract", model, source, "--informative", REVIEW_SIZE, "-o", review)
        ],
        "merge --reviewed": [
            *("merge", kb or review, "--reviewed", review, "-o", directory / "kb.csv")
        ],
        "rules": ["rules", model, "-o", directory / "rules.txt"],
    }
    for name, arguments in commands.items():
        if arguments[0] == "merge":
            accept_all_facts(review)
        yield f"distsup {name}", measure_seconds(lambda: run_distsup(*arguments))  # noqa: B023


def time_functions(model: Path, articles: list[dict]) -> Iterator[tuple[str, str]]:
    """Load the pipeline again for each function, since its caches would favor later ones."""
    texts, docs = [article["text"] for article in articles], []
    functions = {
        "nlp(text)": lambda nlp: list(map(nlp, texts)),
        "nlp.pipe, n_process=2": lambda nlp: list(nlp.pipe(texts, n_process=2, batch_size=16)),
        "extract": lambda nlp: spacy_distsup.extract(nlp, articles),
        "nlp.pipe": lambda nlp: docs.extend(nlp.pipe(texts)),
    }
    for name, function in functions.items():
        nlp = spacy.load(model)
        yield name, measure_seconds(lambda: function(nlp))  # noqa: B023
    relations = [relation for doc in docs for relation in doc._.relations][:EXPLAINED_FACTS]
    yield "render, each Doc", measure_seconds(lambda: list(map(spacy_distsup.render, docs)))
    yield (
        f"explain, up to {EXPLAINED_FACTS} facts",
        measure_seconds(lambda: [spacy_distsup.explain(nlp, item) for item in relations]),
    )
    yield "spacy.load", measure_seconds(lambda: spacy.load(model))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("source", type=Path)
    parser.add_argument("--kb", type=Path, help="the gold facts, if the source has none")
    parser.add_argument("--chars", nargs="+", type=int, default=[20_000, 1_000_000])
    args = parser.parse_args()

    rows: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "all.jsonl")
        run_distsup("read", args.source, "-o", path)
        for size in args.chars:
            pages = (page for page in srsly.read_jsonl(path) if page.get("text"))
            articles = list(take_within_budget(pages, lambda page: len(page["text"]), size))
            source = Path(directory, str(size), "articles.jsonl")
            source.parent.mkdir()
            srsly.write_jsonl(source, articles)
            char_count = sum(len(article["text"]) for article in articles)
            rows.setdefault("Texts, characters", []).append(f"{len(articles):,}, {char_count:,}")
            for name, seconds in [
                *time_commands(args.model, source, args.kb),
                *time_functions(args.model, articles),
            ]:
                rows.setdefault(name, []).append(seconds)
    for name, cells in rows.items():
        print_row(name, *cells)


if __name__ == "__main__":
    main()
