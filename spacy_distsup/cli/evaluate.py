"""The `distsup evaluate` command."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Option, echo

from ..errors import DistsupError
from ..outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from . import data_options, options

_OUTPUT_FILE_NAMES = ("metrics.json", "report.html", "errors.csv")
_SCORE_ROW_LABELS = {
    "all": "all held-out facts",
    "mentioned": "with the tail linked",
    "cooccurrence_baseline": "co-occurrence baseline",
}


def evaluate(
    model: options.ModelName,
    sources: options.Sources,
    output: options.Output,
    kb: Annotated[
        list[Path] | None,
        Option("--kb", metavar="FILE", help="Gold facts, instead of the sources'. Repeatable."),
    ] = None,
    compare: Annotated[
        list[str] | None, Option(metavar="MODEL", help="Score this model too. Repeatable.")
    ] = None,
    reviewed: data_options.Reviewed = None,
    encoding: options.Encoding = "utf-8",
    device: options.Device = None,
    workers: options.WorkerCount = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Score a model on held-out facts, and write metrics.json, report.html and errors.csv."""
    from .. import evaluation
    from ..cache import open_cache_directory
    from ..evaluation.error_analysis import write_errors
    from ..report.evaluation import render_evaluation_report

    models = [model, *(compare or ())]
    kb_files, review_files = options.drop_empty_paths(kb), reviewed or []
    if output.is_file():
        raise DistsupError(f"-o must be a directory, but {output} is a file.")
    # Each file has its own manifest, so the directory may contain other files.
    metrics_path, report_path, errors_path = (output / name for name in _OUTPUT_FILE_NAMES)
    for path in (metrics_path, report_path, errors_path):
        validate_output_path(path, [*map(Path, models), *sources, *kb_files, *review_files])
        validate_output_unmodified(path, "evaluate")
    with open_cache_directory(output) as cache_directory:
        result = evaluation.evaluate(
            _assign_model_names(models),
            sources,
            kb=kb_files,
            reviewed=review_files,
            encoding=encoding,
            device=device,
            workers=workers,
            scheduler=scheduler,
            cache_directory=cache_directory,
        )
        with (
            write_with_manifest(metrics_path, "evaluate") as temporary_metrics_path,
            write_with_manifest(report_path, "evaluate") as temporary_report_path,
            write_with_manifest(errors_path, "evaluate") as temporary_errors_path,
        ):
            metrics_json = json.dumps(result.metrics, indent=2, ensure_ascii=False)
            temporary_metrics_path.write_text(metrics_json + "\n", "utf-8")
            temporary_report_path.write_text(render_evaluation_report(result), "utf-8")
            write_errors(result.errors, temporary_errors_path)
    echo("\n".join(_format_summary(result.metrics)))
    echo(f"\nWrote {metrics_path}, {report_path} and {errors_path}.")


def _assign_model_names(models: list[str]) -> dict[str, str]:
    """Name each model after its directory, or after its path if two directory names are equal."""
    names = [Path(model).resolve().name for model in models]
    return {
        name if names.count(name) == 1 else model: model
        for name, model in zip(names, models, strict=True)
    }


def _format_summary(metrics: dict[str, Any]) -> Iterator[str]:
    from ..report.evaluation import format_excluded_gold

    yield from (f"Warning: {warning}" for warning in metrics["warnings"])
    for name, model in metrics["models"].items():
        yield f"\n{name}, at its threshold of {model['threshold']:.2f}"
        if model["held_out"]:
            yield from _format_held_out_metrics(model["held_out"])
        if p_values := model["against_first"]:
            yield f"  Its F1 against the first model's: p = {p_values['micro_f1_p']:.4f}"
        if model["reviewed"]:
            yield from _format_review_metrics(model["reviewed"])
    if metrics["gold"]["facts"]:
        yield f"\nGold facts not scored: {format_excluded_gold(metrics['gold'])}."
        yield "Held-out precision is a lower bound: true facts that the gold lacks count as wrong."


def _format_held_out_metrics(held_out: dict[str, Any]) -> Iterator[str]:
    from ..report.evaluation import format_excluded_predictions

    yield f"  {'':24}{'gold':>8}{'precision':>11}{'recall':>8}{'F1':>8}{'AP':>8}"
    for key, label in _SCORE_ROW_LABELS.items():
        scores = held_out[key]
        row = "  {:24}{gold:>8,}{precision:>11.3f}{recall:>8.3f}{f1:>8.3f}".format(label, **scores)
        yield f"{row}{scores['average_precision']:>8.3f}" if "average_precision" in scores else row
    yield (
        f"  Mention recall {held_out['mention_recall']:.3f}, "
        f"candidate recall {held_out['candidate_recall']:.3f}"
    )
    if unknown_count := held_out["gold_of_unknown_relations"]:
        yield f"  Gold facts of relations that the model was not trained on: {unknown_count:,}"
    yield f"  Predictions not scored: {format_excluded_predictions(held_out)}."


def _format_review_metrics(review: dict[str, Any]) -> Iterator[str]:
    if review["counted"]:
        lower_bound, upper_bound = review["interval"]
        yield (
            f"  Reviewed precision: {review['precision']:.3f} ({review['correct']:,} of "
            f"{review['counted']:,}; 95% interval {lower_bound:.3f} to {upper_bound:.3f})"
        )
    if review["counted"] < review["rows"]:
        yield (
            f"  Of {review['rows']:,} reviewed facts, {review['trained_on']:,} were trained on and "
            f"{review['not_extracted']:,} are not extracted from these texts. They are not scored."
        )
