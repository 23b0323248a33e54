"""Time and peak memory of merging and ranking synthetic predictions.

python -m benchmarks.merging MODEL PREDICTION_COUNT
"""

import argparse
import random
import resource
import time
from collections.abc import Iterator, Sequence

from spacy_distsup.extraction import select_facts
from spacy_distsup.extraction.loaded_pipeline import PipelineReference
from spacy_distsup.extraction.predictions import DocumentPredictions, PredictedFact

FACTS_PER_DOCUMENT = 20


def generate_predictions(count: int, relations: Sequence[str]) -> Iterator[DocumentPredictions]:
    """Yield documents with `count` random facts in total."""
    rng = random.Random(0)
    for document_index in range(count // FACTS_PER_DOCUMENT):
        head, facts = f"Page {document_index}", []
        for _ in range(FACTS_PER_DOCUMENT):
            tail, score = f"Page {rng.randrange(count)}", round(rng.random(), 4)
            text = f"{tail} stands in a sentence of {'ordinary ' * 12}length."
            sentence = {"text": text, "implicit": True, "head": None, "tail": [0, len(tail)]}
            relation = rng.choice(relations)
            facts.append(PredictedFact(head, relation, tail, score, False, head, tail, [sentence]))
        yield DocumentPredictions(head, head, False, {}, facts, [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("prediction_count", type=int)
    args = parser.parse_args()

    model, start_time = PipelineReference.find(args.model).load(), time.process_time()
    predictions = generate_predictions(args.prediction_count, model.pipe.trained_labels)
    fact_count = sum(1 for _ in select_facts(predictions, model))
    cpu_seconds = time.process_time() - start_time
    peak_megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{fact_count:,} facts, {cpu_seconds:.1f} CPU s, peak {peak_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
