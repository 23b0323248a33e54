"""Classify sentences whose names are masked, with and without a fine-tuned encoder.

python -m benchmarks.masked_sentences SENTENCES.tsv --lang ko --encoder NAME [--epochs N]

The split is that of `compare-vectors` with 10,000 sentences.
"""

import argparse
from pathlib import Path

from spacy_distsup.estimators.metrics import compute_weighted_prf

from .commands import print_row
from .papers.classification import count_predictions
from .papers.sentences import Sentence, read_sentence_table, split_sentences_by_pair
from .papers.vectors import predict_with_pipeline
from .variants import TRAINING

SENTENCE_COUNT = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--encoder", required=True)
    parser.add_argument("--epochs", type=int)
    args = parser.parse_args()

    splits = split_sentences_by_pair(list(read_sentence_table(args.sentences)), SENTENCE_COUNT, 0)
    train, test = (list(map(Sentence.mask_names, split)) for split in splits)
    encoder = {
        f"{TRAINING}.encoder": args.encoder,
        f"{TRAINING}.encoder_settings.epochs": args.epochs,
    }
    print_row("Model", "Weighted F1")
    for name, overrides in {"Default": {}, args.encoder: encoder}.items():
        predicted = predict_with_pipeline(train, test, args.lang, overrides)
        counts = count_predictions(predicted, [sentence.relation for sentence in test])
        print_row(name, f"{compute_weighted_prf(counts).f1:.3f}")


if __name__ == "__main__":
    main()
