"""Computes the values of metrics.json."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from ..annotations.gold import Triple
from ..estimators import metrics
from ..extraction.loaded_pipeline import LoadedPipeline
from ..ids import strip_local_index
from ..sources.article import Json
from ..training.labeling import ReviewLabel
from .diagnostics import Stage
from .error_analysis import find_false_negatives
from .matching import MatchResult, PredictionMatcher
from .scope import Presence

PRECISION_RANKS = (10, 50, 100, 200, 500, 1000, 2000)
MAX_CURVE_POINTS = 300
CALIBRATION_BIN_COUNT = 10


def compute_model_metrics(
    matcher: PredictionMatcher,
    first_matcher: PredictionMatcher,
    review_labels: Sequence[ReviewLabel],
) -> Json:
    """Return one model's entry under `models`. `first_matcher` is the model to compare it with."""
    has_gold = bool(matcher.scope.gold)
    is_compared = has_gold and matcher is not first_matcher
    return {
        "threshold": matcher.threshold,
        "held_out": compute_held_out_metrics(matcher) if has_gold else None,
        "reviewed": _compute_review_metrics(matcher, review_labels) if review_labels else None,
        "against_first": _compute_p_values(first_matcher, matcher) if is_compared else None,
        "training": _compute_training_statistics(matcher.model),
    }


def compute_held_out_metrics(matcher: PredictionMatcher) -> Json:
    """Return the scores against the gold facts, after all models' documents are in the scope."""
    scope, predictions = matcher.scope, matcher.results_above_threshold
    scores, is_correct = _convert_to_arrays(matcher.results)
    mentioned_gold = [fact for fact in scope.gold if scope.presence[fact]]
    mentioned_counts = Counter(fact.relation for fact in mentioned_gold)
    trained_labels = set(matcher.model.pipe.trained_labels)
    learned_labels = trained_labels.difference(matcher.model.pipe.zero_shot_labels)

    def score_subset(presence: Presence) -> Json:
        results = [result for result in predictions if scope.presence[result.fact] == presence]
        gold = [fact for fact in mentioned_gold if scope.presence[fact] == presence]
        return _compute_scores(_count_matches(results, gold))

    return {
        "all": _compute_ranking_metrics(matcher, scope.gold),
        "mentioned": _compute_ranking_metrics(matcher, mentioned_gold),
        "mention_recall": matcher.diagnostics.compute_recall(Stage.ARGUMENTS_LINKED),
        "candidate_recall": matcher.diagnostics.compute_recall(Stage.CANDIDATE),
        "cooccurrence_baseline": _compute_scores(matcher.diagnostics.score_cooccurrence_baseline()),
        "false_negative_causes": dict(
            Counter(find_false_negatives(matcher).values()).most_common()
        ),
        "excluded_predictions": dict(matcher.excluded_counts),
        "gold_of_unknown_relations": sum(
            fact.relation not in trained_labels for fact in scope.gold
        ),
        "precision_at": {
            str(rank): metrics.compute_precision_at(scores, is_correct, rank)
            for rank in PRECISION_RANKS
            if rank <= len(scores)
        },
        "subjects": {
            "explicit": score_subset(Presence.EXPLICIT),
            "implicit": score_subset(Presence.IMPLICIT),
        },
        "relations": {
            relation: _compute_scores(counts)
            | {"mentioned": mentioned_counts[relation], "learned": relation in learned_labels}
            for relation, counts in _count_matches_by_relation(predictions, scope.gold).items()
        },
        "calibration": {
            "error": metrics.compute_calibration_error(scores, is_correct, CALIBRATION_BIN_COUNT),
            "error_above_threshold": metrics.compute_calibration_error(
                *_convert_to_arrays(predictions), CALIBRATION_BIN_COUNT
            ),
            "bins": _compute_reliability_bins(scores, is_correct),
        },
        "threshold": matcher.threshold,
    }


def _compute_p_values(first: PredictionMatcher, second: PredictionMatcher) -> Json:
    """Run a permutation test of micro F1, and Kim and Choi's paired t-test over relations."""
    gold = first.scope.gold
    predictions_by_model = first.results_above_threshold, second.results_above_threshold
    # The permuted unit is the head, or the whole document where IDs are document-local.
    gold_units = [strip_local_index(fact.head) for fact in gold]
    counts_by_model, f1_scores_by_model = [], []
    for predictions in predictions_by_model:
        counts_by_model.append(
            metrics.count_by_relation(
                (strip_local_index(result.fact.head) for result in predictions),
                (result.is_correct for result in predictions),
                gold_units,
            )
        )
        relation_counts = _count_matches_by_relation(predictions, gold).values()
        f1_scores_by_model.append(
            [metrics.compute_prf(*counts).f1 for counts in relation_counts if counts.gold]
        )
    units = sorted(set().union(*counts_by_model))
    tables = ([counts.get(unit, (0, 0, 0)) for unit in units] for counts in counts_by_model)
    return {
        "micro_f1_p": metrics.compute_paired_f1_p_value(*tables),
        "relation_f1_p": metrics.compute_paired_t_p_value(*f1_scores_by_model),
    }


def _compute_review_metrics(matcher: PredictionMatcher, labels: Sequence[ReviewLabel]) -> Json:
    """Compute precision on the reviewed facts that the model extracts and was not trained on."""
    is_correct = {Triple(head, relation, tail): value for head, relation, tail, value in labels}
    unseen_facts = [fact for fact in is_correct if not matcher.model.was_trained_on(fact)]
    counted = [fact for fact in unseen_facts if matcher.reviewed_scores[fact] >= matcher.threshold]
    correct_count = sum(is_correct[fact] for fact in counted)
    return {
        "rows": len(is_correct),
        "trained_on": len(is_correct) - len(unseen_facts),
        "not_extracted": len(unseen_facts) - len(counted),
        "counted": len(counted),
        "correct": correct_count,
        "precision": correct_count / len(counted) if counted else None,
        "interval": list(metrics.compute_wilson_interval(correct_count, len(counted))),
    }


def _compute_training_statistics(model: LoadedPipeline) -> Json:
    """Return the training KB's incompleteness (Min et al., Tables 1 and 2) and the EM history.

    `facts` and `incompleteness` are None for a model that was saved without its KB's facts.
    """
    metadata, kb = model.training_metadata, model.kb
    fact_counts = kb.count_facts_by_relation() if len(kb) else {}
    incompleteness = kb.incompleteness() if len(kb) else {}
    relations = {
        relation: {
            "facts": fact_counts.get(relation),
            "positive_bags": bag_count,
            "incompleteness": incompleteness.get(relation),
        }
        for relation, bag_count in metadata["positive_bags"].items()
    }
    rounds = metadata["rounds"]
    return {
        "bags": metadata["bag_count"],
        "relations": relations,
        "rounds": rounds,
        "false_negatives": _estimate_missing_labels(rounds[-1] if rounds else {}),
    }


def _estimate_missing_labels(last_round: Json) -> Json | None:
    """Theta is the number of true labels per bag, of which the KB has `label_frequency`."""
    if "share_in_KB" not in last_round:
        return None
    theta, label_frequency = last_round["theta"], last_round["share_in_KB"]
    return {
        "per_unlabeled_bag": theta * (1 - label_frequency) / max(1 - theta * label_frequency, 1e-9),
        "per_positive": (1 - label_frequency) / max(label_frequency, 1e-9),
    }


def _compute_ranking_metrics(matcher: PredictionMatcher, gold: Collection[Triple]) -> Json:
    predictions = matcher.results_above_threshold
    ranking = *_convert_to_arrays(matcher.results), len(gold)
    best_threshold, best_f1 = metrics.find_best_threshold(*ranking)
    curve = metrics.compute_pr_curve(*ranking)
    point_count = len(curve.recall)
    positions = np.linspace(0, point_count - 1, min(point_count, MAX_CURVE_POINTS))
    point_indices = np.unique(positions.round().astype(int))
    weighted = metrics.compute_weighted_prf(_count_matches_by_relation(predictions, gold))
    return _compute_scores(_count_matches(predictions, gold)) | {
        "weighted": weighted._asdict(),
        "average_precision": metrics.compute_average_precision(*ranking),
        "best": {"threshold": best_threshold, "f1": best_f1},
        "curve": {
            name: values[point_indices].round(4).tolist()
            for name, values in curve._asdict().items()
        },
    }


def _convert_to_arrays(results: list[MatchResult]) -> tuple[np.ndarray, np.ndarray]:
    scores = np.array([result.score for result in results])
    return scores, np.array([result.is_correct for result in results], float)


def _count_matches(results: list[MatchResult], gold: Collection[Triple]) -> metrics.Counts:
    return metrics.Counts(sum(result.is_correct for result in results), len(results), len(gold))


def _count_matches_by_relation(
    results: list[MatchResult], gold: Collection[Triple]
) -> dict[str, metrics.Counts]:
    return metrics.count_by_relation(
        (result.fact.relation for result in results),
        (result.is_correct for result in results),
        (fact.relation for fact in gold),
    )


def _compute_scores(counts: metrics.Counts) -> Json:
    return metrics.compute_prf(*counts)._asdict() | counts._asdict()


def _compute_reliability_bins(scores: np.ndarray, is_correct: np.ndarray) -> list[Json]:
    histograms = (
        np.histogram(scores, CALIBRATION_BIN_COUNT, (0, 1), weights=weights)[0].tolist()
        for weights in (None, scores, is_correct)
    )
    return [
        {"facts": count, "score": score_sum / count, "precision": correct_count / count}
        for count, score_sum, correct_count in zip(*histograms, strict=True)
        if count
    ]
