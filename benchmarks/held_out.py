"""Train on a directory from `distsup prepare`, and score against its held-out facts.

python -m benchmarks.held_out PREPARED [--variants NAME...]
"""

import argparse
from pathlib import Path

from spacy_distsup import evaluate

from .commands import print_row
from .variants import VARIANTS, train_variant

METRIC_NAMES = ("precision", "recall", "f1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["default"])
    args = parser.parse_args()

    models = {name: train_variant(name, args.prepared) for name in args.variants}
    metrics = evaluate(models, args.prepared).metrics
    print_row("Variant", "Facts", "Gold", "Correct", *METRIC_NAMES)
    for name, model in metrics["models"].items():
        scores = model["held_out"]
        subsets = {subset: scores[subset] for subset in ("all", "mentioned")} | scores["subjects"]
        for subset, row in subsets.items():
            values = (f"{row[metric]:.3f}" for metric in METRIC_NAMES)
            print_row(name, subset, row["gold"], row["correct"], *values)
        if model["against_first"]:
            print(f"p of {name}'s F1 against the first: {model['against_first']['micro_f1_p']:.3f}")


if __name__ == "__main__":
    main()
