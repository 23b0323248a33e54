"""Speed of a model's tiers on one core, against one forward pass of BERT-base over the same text.

python -m benchmarks.cascade MODEL ARTICLES.jsonl
"""

import argparse
import time
from collections.abc import Callable
from itertools import batched
from pathlib import Path

import spacy
import srsly
import torch
from transformers import BertConfig, BertModel

from spacy_distsup import make_doc
from spacy_distsup.iterables import take_within_budget
from spacy_distsup.transformer.devices import has_native_bfloat16, use_mixed_precision

BERT_WINDOW = 256
BERT_WINDOW_COUNT = 16


def measure_cpu_seconds(function: Callable[[], object]) -> float:
    """Return the time of a second call, since the first one fills caches."""
    function()
    start_time = time.process_time()
    function()
    return time.process_time() - start_time


def measure_bert_speed(is_mixed: bool) -> float:
    """Return word pieces per second. The time does not depend on the weights, which are random."""
    model, device = BertModel(BertConfig()).eval(), torch.device("cpu")
    token_ids = torch.randint(1000, (BERT_WINDOW_COUNT, BERT_WINDOW))

    def run_bert() -> None:
        with torch.no_grad(), use_mixed_precision(device) if is_mixed else torch.no_grad():
            for rows in batched(token_ids, 4, strict=True):
                model(torch.stack(rows))

    return token_ids.numel() / measure_cpu_seconds(run_bert)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a model that was trained with --encoder")
    parser.add_argument("articles", type=Path, help="the output of `distsup read`")
    parser.add_argument("--chars", type=int, default=500_000, help="the amount of text")
    args = parser.parse_args()
    torch.set_num_threads(1)
    nlp = spacy.load(args.model, config={"components.distsup_relations.device": "cpu"})
    pipe = nlp.get_pipe("distsup_relations")
    records = srsly.read_jsonl(args.articles)
    articles = list(take_within_budget(records, lambda record: len(record["text"]), args.chars))
    word_count = sum(len(article["text"].split()) for article in articles)
    piece_count = sum(len(pipe.encoder.tokenizer.encode(item["text"])) for item in articles)

    def run_pipeline() -> None:
        list(nlp.pipe(make_doc(nlp, article) for article in articles))

    speeds = {"Cascade": word_count / measure_cpu_seconds(run_pipeline)}
    pipe.encoder = None
    speeds["Its first stage"] = word_count / measure_cpu_seconds(run_pipeline)
    speeds["BERT-base, float32"] = measure_bert_speed(False) * word_count / piece_count
    if has_native_bfloat16(torch.device("cpu")):
        speeds["BERT-base, bfloat16"] = measure_bert_speed(True) * word_count / piece_count
    print(f"{word_count:,} words, {piece_count:,} word pieces")
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} words per second")


if __name__ == "__main__":
    main()
