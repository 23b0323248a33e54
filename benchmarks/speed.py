"""Time the pipeline against en_core_web_sm's NER and BERT, in CPU seconds on one core.

python -m benchmarks.speed DATA WIKI_MODEL
(needs en_core_web_sm, torch and transformers; WIKI_MODEL is trained on the English dumps)
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_distsup import make_doc
from spacy_distsup.blas import limit_process_blas_threads

from .commands import print_row, run_distsup

MAX_WORDS = 300_000
MAX_BERT_WORDS = 12_000
BERT_CHUNK_WORDS = 200  # about one DocRED document, and below BERT's 512 word pieces
SENTENCE = "Marie Curie was born in Warsaw."
BLANK_PIPELINE_SCRIPT = """
import time, spacy
from catalogue import Registry
if {hide_plugin}:
    find = Registry._get_entry_points
    Registry._get_entry_points = lambda r: [e for e in find(r) if "distsup" not in str(e)]
start = time.process_time()
spacy.blank("en")
print(time.process_time() - start)
"""


def measure_cpu_time(function: Callable[[], Iterable[object]]) -> float:
    """Return the CPU seconds to call `function` and to consume its result."""
    start = time.process_time()
    deque(function(), 0)
    return time.process_time() - start


def tokenize_articles(nlp: Language, articles: list[dict], max_words: int) -> list[Doc]:
    """Tokenize articles until they have at least `max_words` tokens."""
    docs = []
    for article in articles:
        docs.append(make_doc(nlp, article))
        if (max_words := max_words - len(docs[-1])) <= 0:
            break
    return docs


def measure_throughput(pipe: Callable[[list[Doc]], Iterable[object]], docs: list[Doc]) -> float:
    """Return the tokens per CPU second of `pipe`."""
    return sum(map(len, docs)) / measure_cpu_time(lambda: pipe(docs))


def load_bert() -> Callable[[list[Doc]], Iterable[object]]:
    """Return a function that runs BERT's forward pass over Docs."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    name = "google-bert/bert-base-cased"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    return lambda docs: (
        model(
            **tokenizer(
                doc[start : start + BERT_CHUNK_WORDS].text, truncation=True, return_tensors="pt"
            )
        )
        for doc in docs
        for start in range(0, len(doc), BERT_CHUNK_WORDS)
    )


def read_articles(source: Path, work_directory: Path) -> list[dict]:
    """Return the articles of `source` that have text."""
    run_distsup("read", source, "-o", work_directory / "articles.jsonl")
    return [
        page for page in srsly.read_jsonl(work_directory / "articles.jsonl") if page.get("text")
    ]


def time_blank_pipeline(hide_plugin: bool) -> float:
    """Return the CPU seconds of `spacy.blank`, with this plugin's entry points or without."""
    command = [sys.executable, "-c", BLANK_PIPELINE_SCRIPT.format(hide_plugin=hide_plugin)]
    return min(float(subprocess.check_output(command)) for _ in range(3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("wiki_model", type=Path)
    args = parser.parse_args()
    limit_process_blas_threads()
    docred, baseline, run_bert = args.data / "docred", spacy.load("en_core_web_sm"), load_bert()

    with tempfile.TemporaryDirectory() as temporary_directory:
        work_directory = Path(temporary_directory)
        options = "--gold", docred / "tune.json.gz", "--lang", "en", "-o", work_directory / "model"
        training = run_distsup("train", docred / "train.json.gz", *options)
        passages = read_articles(docred / "train.json.gz", work_directory)
        texts = {
            "DocRED": (work_directory / "model", passages),
            "DocRED as raw text, Wikipedia model": (
                args.wiki_model,
                [{"text": passage["text"]} for passage in passages],
            ),
            "Wikipedia": (
                args.wiki_model,
                read_articles(args.data / "wiki/en-first1500.xml.bz2", work_directory),
            ),
        }
        print_row("Words per second", "distsup", "ner", "Ratio", "BERT", "Ratio")
        for name, (model, articles) in texts.items():
            nlp = spacy.load(model)
            distsup_rate = measure_throughput(nlp.pipe, tokenize_articles(nlp, articles, MAX_WORDS))
            ner_rate = measure_throughput(
                baseline.get_pipe("ner").pipe, tokenize_articles(baseline, articles, MAX_WORDS // 3)
            )
            bert_rate = measure_throughput(
                run_bert, tokenize_articles(baseline, articles, MAX_BERT_WORDS)
            )
            columns = (
                f"{ner_rate:,.0f}",
                f"{distsup_rate / ner_rate:.1f}",
                f"{bert_rate:,.0f}",
                f"{distsup_rate / bert_rate:.0f}",
            )
            print_row(name, f"{distsup_rate:,.0f}", *columns)
            if name == "DocRED":
                word_count = sum(len(make_doc(nlp, page)) for page in articles)
                bert_seconds = word_count / bert_rate
        print(f"Training on DocRED: {training.cpu_seconds:.0f} s.")
        print(f"One pass of BERT: {bert_seconds:.0f} s.")

    for name, model in (("distsup", args.wiki_model), ("en_core_web_sm", "en_core_web_sm")):
        start = time.process_time()
        nlp = spacy.load(model)
        load_seconds = time.process_time() - start
        latency = statistics.median(
            measure_cpu_time(lambda nlp=nlp: nlp(SENTENCE)) for _ in range(200)
        )
        print(f"{name}: load {load_seconds:.2f} s, one sentence {1000 * latency:.1f} ms.")
    overhead = time_blank_pipeline(hide_plugin=False) - time_blank_pipeline(hide_plugin=True)
    print(f"spacy.blank: {1000 * overhead:.0f} ms more.")


if __name__ == "__main__":
    main()
