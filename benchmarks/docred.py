"""Train on DocRED's incomplete labels, and score against all facts of Re-DocRED's dev set.

python -m benchmarks.docred DATA [--variants NAME...]
"""

import argparse
import tempfile
from pathlib import Path

from spacy_distsup import evaluate

from .commands import print_row, run_distsup
from .variants import VARIANTS, train_variant

METRIC_NAMES = ("precision", "recall", "f1", "average_precision")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["default"])
    args = parser.parse_args()
    train, tune, dev = (args.data / f"docred/{split}.json.gz" for split in ("train", "tune", "dev"))

    with tempfile.TemporaryDirectory() as corpus:
        run_distsup("prepare", train, "--gold", tune, "--lang", "en", "--held-out", 0, "-o", corpus)
        print_row("Variant", *METRIC_NAMES, "calibration error", "the same above the threshold")
        for name in args.variants:
            model = {name: train_variant(name, Path(corpus))}
            scores = evaluate(model, dev).metrics["models"][name]["held_out"]
            values = [scores["all"][metric] for metric in METRIC_NAMES]
            values += [scores["calibration"][key] for key in ("error", "error_above_threshold")]
            print_row(name, *(f"{value:.3f}" for value in values))


if __name__ == "__main__":
    main()
