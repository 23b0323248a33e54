"""Time and peak memory to build, open and query a large synthetic KB.

python -m benchmarks.kb_scale WORK_DIRECTORY --facts 20000000 --format nt
"""

import argparse
import json
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from spacy_distsup.kb.build import build_kb
from spacy_distsup.kb.store import KnowledgeBase

FACTS_PER_ENTITY = 4
RELATION_COUNT = 1000
SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvwz" for vowel in "aeio"]
WORDS = [(a + b + c).title() for a in SYLLABLES for b in SYLLABLES for c in "lnrs"]


def make_title(index: int) -> str:
    """Return a unique three-word name of 17 characters."""
    low, high = divmod(index, len(WORDS))
    return " ".join(WORDS[i % len(WORDS)] for i in (high, low * 31 + high * 7, low + high * 131))


def format_fact(head: int, relation: int, tail: int, file_format: str) -> str:
    """Return one line of a KB file. The tails of every tenth relation are dates."""
    is_date = relation % 10 == 0
    value = (
        f"{1700 + tail % 307}-{1 + tail % 12:02}-{1 + tail % 23:02}"
        if is_date
        else make_title(tail)
    )
    if file_format == "tsv":
        return f"{make_title(head)}\trelation{relation}\t{value}\n"
    subject, page = (
        f"<http://dbpedia.org/resource/{name.replace(' ', '_')}>"
        for name in (make_title(head), value)
    )
    target = f'"{value}"^^<http://www.w3.org/2001/XMLSchema#date>' if is_date else page
    return f"{subject} <http://dbpedia.org/ontology/relation{relation}> {target} .\n"


def write_facts(path: Path, count: int) -> None:
    """Write `count` random facts in the format of the suffix of `path`."""
    rng = np.random.default_rng(0)
    entity_count = count // FACTS_PER_ENTITY
    with path.open("w", encoding="utf-8") as file:
        for start in range(0, count, 100_000):
            heads = np.arange(start, min(start + 100_000, count)) // FACTS_PER_ENTITY
            relations = rng.zipf(1.3, len(heads)) % RELATION_COUNT
            tails = (rng.random(len(heads)) ** 3 * entity_count).astype(int)  # skewed
            rows = np.column_stack([heads, relations, tails]).tolist()
            file.writelines(format_fact(*row, path.suffix[1:]) for row in rows)


def measure_build(path: Path, kb_directory: Path) -> dict[str, float]:
    """Build the KB from `path`, save it in `kb_directory`, and return its size and cost."""
    start = time.process_time()
    kb, summary = build_kb([path])
    kb.save(kb_directory)
    return {
        "facts": summary.fact_count,
        "entities": summary.entity_count,
        "build_cpu_s": round(time.process_time() - start, 1),
        "peak_gb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2),
        "store_mb": round(sum(file.stat().st_size for file in kb_directory.iterdir()) / 1e6),
    }


def measure_queries(kb_directory: Path) -> dict[str, float]:
    """Return the time to open the KB in `kb_directory` and to look up a million pairs."""
    start = time.perf_counter()
    kb = KnowledgeBase.open(kb_directory)
    open_seconds = time.perf_counter() - start
    heads, tails = np.random.default_rng(0).choice(kb.get_head_indices(), (2, 1_000_000))
    start = time.process_time()
    kb.find_facts_between(heads, tails)
    return {
        "open_s": round(open_seconds, 4),
        "million_pairs_cpu_s": round(time.process_time() - start, 2),
    }


def run_in_subprocess[T](function: Callable[..., T], *arguments: object) -> T:
    """Call `function` in a new process, so that its peak memory is measured separately."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work_directory", type=Path, help="needs 150 free bytes per fact")
    parser.add_argument("--facts", type=int, default=20_000_000)
    parser.add_argument("--format", choices=["tsv", "nt"], default="tsv")
    args = parser.parse_args()
    args.work_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=args.work_directory) as directory:
        source, store = Path(directory, f"facts.{args.format}"), Path(directory, "kb")
        write_facts(source, args.facts)
        build_results = run_in_subprocess(measure_build, source, store)
        print(json.dumps(build_results | run_in_subprocess(measure_queries, store)))
