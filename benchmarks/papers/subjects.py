"""Kim and Choi's Tables 1 to 3: the effect of the salience strategy on labels and on accuracy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc

from spacy_distsup import evaluate
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.estimators import metrics
from spacy_distsup.estimators.instances import stack_rows
from spacy_distsup.estimators.vectors import WordSums
from spacy_distsup.salience.strategies import Strategy
from spacy_distsup.training.labeling import DistantLabeler

from .classification import count_predictions, fit_and_predict
from .components import (
    STRATEGIES,
    find_labeled_candidates,
    fit_strategy,
    fit_vectorizer,
    read_training_docs,
)
from .results import Results, Row, get_prf_columns
from .sentences import is_test_pair

type RelationCounts = dict[object, metrics.Counts]


def compare_subjects(corpus: Path, test: Path, seed: int) -> Results:
    """Compare the strategies in the paper's classification task, and in extraction from `test`."""
    sentence_rows, classification_rows = compare_classification(corpus, seed)
    pipelines = {}
    for name in STRATEGIES:
        config = read_config("default", {"system.seed": seed})
        config["components"]["distsup_subjects"]["strategy"] = {"@misc": f"distsup.{name}.v1"}
        # Augmented texts have no title, which would bias the comparison against Title.
        settings = {"across_sentences": False, "spliced_texts": False}
        config["initialize"]["components"]["distsup_relations"] |= settings
        pipelines[name] = train_pipeline(corpus, config)
    results = evaluate(pipelines, test).metrics
    standard_recall = results["models"]["Standard"]["held_out"]["all"]["recall"]
    return Results(
        {
            "Table 1: labeled sentences": sentence_rows,
            f"Tables 2 and 3 as extraction: the same {results['gold']['facts']:,} gold facts": [
                _build_extraction_row(name, model_metrics, standard_recall)
                for name, model_metrics in results["models"].items()
            ],
            "Tables 2 and 3 as in the paper: each strategy's labeled pairs": classification_rows,
        }
    )


def _build_extraction_row(name: str, model_metrics: dict[str, Any], standard_recall: float) -> Row:
    scores, p_values = model_metrics["held_out"]["all"], model_metrics["against_first"] or {}
    return {
        "Subject": name,
        **get_prf_columns(scores),
        "Recall over Standard's": scores["recall"] / standard_recall if standard_recall else None,
        "Average precision": scores["average_precision"],
        "p, documents": p_values.get("micro_f1_p"),
        "p, relations": p_values.get("relation_f1_p"),
    }


def compare_classification(corpus: Path, seed: int) -> tuple[list[Row], list[Row]]:
    """Label the training text with each strategy, and classify a fifth of its labeled pairs.

    Returns:
        The rows of labeled sentence counts, and the rows of classification scores.
    """
    docs, labeler = list(read_training_docs(corpus)), DistantLabeler.open(corpus)
    docs = list(fit_vectorizer(WordSums(seed=seed), docs).pipe(docs))
    sentence_counts, counts = {}, {}
    for name in STRATEGIES:
        strategy = fit_strategy(name, docs, labeler.kb)
        sentence_counts[name], counts[name] = _label_and_classify(docs, strategy, labeler, seed)
    standard_count, title_counts = sentence_counts["Standard"], counts["Title"]
    sentence_rows = [
        {"Subject": name, "Sentences": count, "Over Standard's": count / standard_count}
        for name, count in sentence_counts.items()
    ]
    classification_rows = [
        {
            "Subject": name,
            "Test mentions": sum(row.gold for row in counts[name].values()),
            **get_prf_columns(metrics.compute_weighted_prf(counts[name])._asdict()),
            "p against Title": None if name == "Title" else _run_t_test(counts[name], title_counts),
        }
        for name in STRATEGIES
    ]
    return sentence_rows, classification_rows


def _label_and_classify(
    docs: Sequence[Doc], strategy: Strategy, labeler: DistantLabeler, seed: int
) -> tuple[int, RelationCounts]:
    """Return the number of labeled sentences, and the test counts of each relation."""
    sentence_count, vectors, labels, is_test = 0, [], [], []
    for batch, rows, relations in find_labeled_candidates(docs, strategy, labeler):
        sentence_count += len(np.unique(batch.index.mention_sentence[batch.candidates.tails[rows]]))
        vectors.append(batch.gather_vectors(rows))
        labels.append(relations)
        is_test += [is_test_pair(batch.get_entity_ids(row), seed) for row in rows]
    X, y, test_mask = stack_rows(vectors), np.concatenate(labels), np.array(is_test, bool)
    predicted = fit_and_predict(X[~test_mask], y[~test_mask], X[test_mask])
    return sentence_count, count_predictions(predicted, y[test_mask])


def _run_t_test(first: RelationCounts, second: RelationCounts) -> float:
    """Return the p-value of a paired t-test on the F1 of the relations in both test sets."""
    relations = [key for key in first if key in second and first[key].gold and second[key].gold]
    first_f1, second_f1 = (
        [metrics.compute_prf(*counts[relation]).f1 for relation in relations]
        for counts in (first, second)
    )
    return metrics.compute_paired_t_p_value(first_f1, second_f1)
