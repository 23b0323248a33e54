"""Min et al.'s Figure 2 and Tables 1 and 2, with the corpus's own incomplete KB."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language

from spacy_distsup import evaluate
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.estimators.bags import Bags, BagScores
from spacy_distsup.estimators.linear import LinearBagClassifier
from spacy_distsup.evaluation import Evaluation
from spacy_distsup.report.evaluation import render_evaluation_report

from .results import Results, Row, get_prf_columns

DEFAULT = "Default"
# Each baseline's registry name, and the settings of min-2013.cfg that it does not accept.
BASELINES = {
    "MIML-RE": ("distsup.MimlRe.v1", {"sample_theta"}),
    "MultiR": ("distsup.MultiR.v1", {"sample_theta", "rounds", "folds"}),
    "Mintz++": ("distsup.MintzPlusPlus.v1", {"sample_theta", "rounds"}),
}
MAX_DISPLAYED_RELATIONS = 6
POSITIVE_LOGIT = 10.0


def compare_learners(corpus: Path, test: Path, thetas: Sequence[float], seed: int) -> Results:
    """Train the baselines, MIML-Semi for each of `thetas` and the default. Score them on `test`."""
    pipelines = train_linear_pipelines(corpus, thetas, seed)
    default = train_pipeline(corpus, read_config("default", {"system.seed": seed}))
    evaluation = evaluate(pipelines | {DEFAULT: default}, test)
    ranking_metrics = evaluation.metrics["models"]
    for nlp in pipelines.values():
        model = nlp.get_pipe("distsup_relations").model
        model.estimator = DecisionEstimator(model.estimator.classifier)
    decision_metrics = evaluate(pipelines, test).metrics["models"]
    # The default's significance test was against MIML-RE's thresholded ranking, so it is dropped.
    decision_metrics[DEFAULT] = ranking_metrics[DEFAULT] | {"against_first": None}
    training = ranking_metrics[DEFAULT]["training"]
    tables = {
        f"Figure 2: {evaluation.metrics['gold']['facts']:,} gold facts": [
            _build_score_row(name, ranking_metrics[name], decision_metrics[name])
            for name in ranking_metrics
        ],
        "Table 1: the KB's incompleteness": _build_incompleteness_rows(training),
        "Table 2: the default's estimate of false negatives": [_build_false_negative_row(training)],
    }
    return Results(tables, {".svg": _render_pr_curves(evaluation)})


def train_linear_pipelines(corpus: Path, thetas: Sequence[float], seed: int) -> dict[str, Language]:
    """Train pipelines that differ from min-2013.cfg only in their learner."""
    config = read_config("min-2013", {"system.seed": seed})
    component = config["components"]["distsup_relations"]
    settings = component["learner"]
    learners = {}
    for name, (registry_name, excluded_keys) in BASELINES.items():
        learners[name] = {key: settings[key] for key in settings if key not in excluded_keys}
        learners[name]["@misc"] = registry_name
    for theta in thetas or [settings["sample_theta"]]:
        learners[f"MIML-Semi, θ = {theta:g}"] = settings | {"sample_theta": theta}
    pipelines = {}
    for name, learner in learners.items():
        component["learner"] = learner
        pipelines[name] = train_pipeline(corpus, config)
    return pipelines


@dataclass
class DecisionEstimator:
    """Outputs a classifier's binary decisions, which are not a threshold on its ranking scores."""

    classifier: LinearBagClassifier

    def predict(self, documents: Bags) -> BagScores:
        """Return the predicted facts, all with the same high score."""
        X = documents.X.flatten()
        bags, relations = self.classifier.predict(X, documents.bags).nonzero()
        logits = np.full(len(bags), POSITIVE_LOGIT)
        return BagScores(bags, relations, logits, self.classifier.predict_mentions(X))


def _build_score_row(name: str, ranking: dict[str, Any], decisions: dict[str, Any]) -> Row:
    scores, rounds = ranking["held_out"]["all"], ranking["training"]["rounds"]
    return {
        "Learner": name,
        "Promoted": rounds[-1].get("promoted", 0) if rounds else 0,
        "Average precision": scores["average_precision"],
        "Best F1": scores["best"]["f1"],
        **get_prf_columns(decisions["held_out"]["all"]),
        "p against MIML-RE": (decisions["against_first"] or {}).get("micro_f1_p"),
    }


def _build_incompleteness_rows(training: dict[str, Any]) -> list[Row]:
    relations = sorted(training["relations"].items(), key=lambda item: -item[1]["positive_bags"])
    return [
        {"Relation": name, "Facts": stats["facts"], "Incompleteness": stats["incompleteness"]}
        for name, stats in relations[:MAX_DISPLAYED_RELATIONS]
    ]


def _build_false_negative_row(training: dict[str, Any]) -> Row:
    estimate, relations = training["false_negatives"], training["relations"].values()
    return {
        "Bags": training["bags"],
        "Positive labels": sum(int(stats["positive_bags"]) for stats in relations),
        "False negatives per unlabeled bag": estimate["per_unlabeled_bag"],
        "Per positive label": estimate["per_positive"],
    }


def _render_pr_curves(evaluation: Evaluation) -> str:
    """Return the report's first chart as an SVG file, with a legend and no threshold markers."""
    report = render_evaluation_report(evaluation)
    curves = re.findall(r"<svg[^>]*>(.*?)</svg>", report, re.DOTALL)[0]
    style = (files("spacy_distsup.report") / "templates" / "report.css").read_text("utf-8")
    legend = "".join(
        f'<text x="318" y="{22 + 18 * index}">'
        f'<tspan class="series-{index % 8}" fill="currentColor">●</tspan> {name}</text>'
        for index, name in enumerate(evaluation.metrics["models"])
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 460 268" font-family="sans-serif">'
        f"<style>{style}circle {{ display: none; }}</style>"
        f'<rect width="460" height="268" fill="#fff"/>{curves}{legend}</svg>'
    )
