"""Renders an `Evaluation` as a self-contained HTML page."""

from collections.abc import Mapping
from typing import Any

from ..evaluation import Evaluation
from .html import render_template

_GOLD_EXCLUSION_REASONS = {
    "left_out_as_trained_on": "that a model was trained on",
    "left_out_without_document": "whose head is no document's subject or annotated mention",
}
_PREDICTION_EXCLUSION_REASONS = {
    "head_not_scored": "whose head the gold does not cover in that document",
    "trained_on": "that a model was trained on",
    "duplicate_date": "that repeat a matched gold date",
}


def render_evaluation_report(evaluation: Evaluation) -> str:
    """Return the content of report.html."""
    return render_template(
        "report.html",
        **evaluation.metrics,
        examples=evaluation.examples,
        format_excluded_gold=format_excluded_gold,
        format_excluded_predictions=format_excluded_predictions,
    )


def format_excluded_gold(gold_counts: Mapping[str, int]) -> str:
    """List the gold facts that are not scored by reason, given `gold` of metrics.json."""
    return _format_counts(gold_counts, _GOLD_EXCLUSION_REASONS)


def format_excluded_predictions(held_out: Mapping[str, Any]) -> str:
    """List the predictions that are not scored by reason, given a model's `held_out` metrics."""
    return _format_counts(held_out["excluded_predictions"], _PREDICTION_EXCLUSION_REASONS)


def _format_counts(counts: Mapping[str, int], reasons: Mapping[str, str]) -> str:
    phrases = (f"{counts[key]:,} {reason}" for key, reason in reasons.items() if counts[key])
    return "; ".join(phrases) or "none"
