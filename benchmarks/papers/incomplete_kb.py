"""Min et al.'s comparison under the conditions of their KBP data, simulated from a complete KB."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
from scipy import sparse

from spacy_distsup import DistsupError
from spacy_distsup.estimators import metrics
from spacy_distsup.estimators.linear import (
    LinearBagClassifier,
    MimlRe,
    MimlSemi,
    MintzPlusPlus,
    MultiR,
)
from spacy_distsup.estimators.linear.sampling import sample_bags

from .components import extract_sparse_bags
from .results import Results, Row

# Table 2 of the paper: each labeled bag has 37 unlabeled bags, of which 4 are false negatives.
UNLABELED_PER_LABELED = 37
FALSE_NEGATIVES_PER_LABELED = 4
UNLABELED_RATES = (0.05, 1.0)  # the paper's down-sampling, and none
RELATION_COUNT = 20
BASELINE = "MIML-RE"


@dataclass(frozen=True)
class Dataset:
    """Bags in the form that `LinearBagClassifier.fit` takes, with their complete labels."""

    X: sparse.csr_array
    bags: np.ndarray
    true_labels: np.ndarray
    kb_labels: np.ndarray
    weights: np.ndarray

    def select_bags(self, bag_mask: np.ndarray) -> Self:
        """Return the bags in `bag_mask`, reindexed from zero."""
        row_mask = bag_mask[self.bags]
        return type(self)(
            self.X[row_mask],
            (np.cumsum(bag_mask) - 1)[self.bags[row_mask]],
            self.true_labels[bag_mask],
            self.kb_labels[bag_mask],
            self.weights[bag_mask],
        )


def compare_with_hidden_facts(corpus: Path, thetas: Sequence[float], seed_count: int) -> Results:
    """Train on a fifth of the corpus's facts, and score against all facts of unseen documents.

    The documents are split 3:1:1 into training, validation and test sets. For each rate of
    down-sampling, theta maximizes the validation average precision with seed 0.
    """
    X, bags, labels, bag_docs = extract_sparse_bags(corpus)
    labels = labels[:, np.argsort(-labels.sum(axis=0), kind="stable")[:RELATION_COUNT]]
    dataset = Dataset(X, bags, labels, labels, np.ones(len(labels)))
    train, validation, test = (
        dataset.select_bags(np.isin(bag_docs % 5, folds)) for folds in ([0, 1, 2], [3], [4])
    )
    if not all(split.true_labels.any() for split in (train, validation, test)):
        raise DistsupError(f"{corpus} has too few documents with facts for a 3:1:1 split.")
    incomplete_sets = [hide_facts(train, seed) for seed in range(seed_count)]
    tables = {"Data, seed 0": [_describe_data(incomplete_sets[0], test)], "Validation": []}
    for rate in UNLABELED_RATES:
        samples = [_down_sample(data, rate, seed) for seed, data in enumerate(incomplete_sets)]
        candidates = {theta: _fit(MimlSemi(theta=theta), samples[0], 0) for theta in thetas}
        scores = {theta: _score(model, validation) for theta, model in candidates.items()}
        tables["Validation"] += [
            {"Unlabeled bags": f"{rate:.0%}", "θ": theta, **scores[theta]} for theta in thetas
        ]
        best_theta = max(thetas, key=lambda theta: scores[theta]["Average precision"])
        runs = defaultdict(list)
        for seed, sample in enumerate(samples):
            semi = (
                _fit(MimlSemi(theta=best_theta), sample, seed) if seed else candidates[best_theta]
            )
            for name, model in _fit_baselines(sample, seed):
                runs[name].append(_score(model, test))
            row = _score(semi, test) | _describe_promotions(semi, sample)
            runs[f"MIML-Semi, θ = {best_theta:g}"].append(row)
        title = f"Test, {rate:.0%} of the unlabeled bags, mean of {seed_count} seeds"
        tables[title] = [_summarize_runs(name, rows, runs[BASELINE]) for name, rows in runs.items()]
    return Results(tables)


def hide_facts(dataset: Dataset, seed: int) -> Dataset:
    """Hide labels at random, and drop bags until the proportions are those of the paper."""
    rng = np.random.default_rng(seed)
    is_positive = dataset.true_labels.any(axis=1)
    positives, negatives = (
        rng.permutation(np.flatnonzero(mask)) for mask in (is_positive, ~is_positive)
    )
    positive_ratio = 1 + FALSE_NEGATIVES_PER_LABELED
    negative_ratio = UNLABELED_PER_LABELED - FALSE_NEGATIVES_PER_LABELED
    labeled_count = min(len(positives) // positive_ratio, len(negatives) // negative_ratio)
    if not labeled_count:
        raise DistsupError(
            f"The training split requires at least {positive_ratio} positive and {negative_ratio} "
            f"negative bags, got {len(positives)} and {len(negatives)}."
        )
    kb_labels = np.zeros_like(dataset.true_labels)
    kb_labels[positives[:labeled_count]] = dataset.true_labels[positives[:labeled_count]]
    keep_mask = np.zeros_like(is_positive)
    keep_mask[positives[: labeled_count * positive_ratio]] = True
    keep_mask[negatives[: labeled_count * negative_ratio]] = True
    return replace(dataset, kb_labels=kb_labels).select_bags(keep_mask)


def _down_sample(dataset: Dataset, rate: float, seed: int) -> Dataset:
    """Sample outside the classifiers, so that the one with complete labels gets the same bags."""
    rng = np.random.default_rng(seed)
    sample = sample_bags(dataset.kb_labels, dataset.bags, dataset.weights, rate, rng)
    keep_mask = np.isin(np.arange(len(dataset.weights)), sample.source_bags)
    return replace(dataset.select_bags(keep_mask), weights=sample.weights)


def _fit[Model: LinearBagClassifier](model: Model, sample: Dataset, seed: int) -> Model:
    model = replace(model, unlabeled_rate=1, seed=seed)
    return model.fit(sample.X, sample.kb_labels, sample.bags, weights=sample.weights)


def _fit_baselines(sample: Dataset, seed: int) -> Iterator[tuple[str, LinearBagClassifier]]:
    yield BASELINE, _fit(MimlRe(), sample, seed)
    yield "MultiR", _fit(MultiR(), sample, seed)
    yield "Mintz++", _fit(MintzPlusPlus(), sample, seed)
    # An oracle: MIML-Semi whose promotions are exactly the hidden facts.
    complete_sample = replace(sample, kb_labels=sample.true_labels)
    yield f"{BASELINE}, complete labels", _fit(MimlRe(), complete_sample, seed)


def _score(model: LinearBagClassifier, dataset: Dataset) -> Row:
    is_gold = dataset.true_labels.ravel()
    ranking = model.predict_proba(dataset.X, dataset.bags).ravel(), is_gold, is_gold.sum()
    is_predicted = model.predict(dataset.X, dataset.bags).ravel()
    counts = (is_predicted & is_gold).sum(), is_predicted.sum(), is_gold.sum()
    return {
        "Average precision": metrics.compute_average_precision(*ranking),
        "Best F1": metrics.find_best_threshold(*ranking)[1],
        "F1": metrics.compute_prf(*counts).f1,
    }


def _describe_promotions(model: MimlSemi, sample: Dataset) -> Row:
    is_correct = sample.true_labels[tuple(model.promoted_.T)]
    return {"Promotion precision": is_correct.sum() / max(len(is_correct), 1)}


def _describe_data(train: Dataset, test: Dataset) -> Row:
    is_labeled, label_counts = train.kb_labels.any(axis=1), train.true_labels.sum(axis=1)
    exceeds_mentions = label_counts > np.bincount(train.bags)
    return {
        "Labeled bags": int(is_labeled.sum()),
        "Unlabeled bags": int((~is_labeled).sum()),
        "False negatives": int(np.count_nonzero(label_counts[~is_labeled])),
        "True θ": label_counts.mean(),
        "Positive bags with more labels than mentions": exceeds_mentions[label_counts > 0].mean(),
        "Test facts": int(test.true_labels.sum()),
    }


def _summarize_runs(name: str, runs: list[Row], baseline_runs: list[Row]) -> Row:
    means = {column: np.mean([run[column] for run in runs]) for column in runs[0]}
    differences = ", ".join(
        f"{run['Average precision'] - baseline['Average precision']:+.3f}"
        for run, baseline in zip(runs, baseline_runs, strict=True)
    )
    column = f"Average precision minus {BASELINE}'s, by seed"
    return {"Learner": name, **means, column: None if name == BASELINE else differences}
