"""The `evaluate` function."""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language

from ..corpus.shards import Shards, write_shards
from ..errors import DistsupError
from ..extraction.loaded_pipeline import LoadedPipeline, PipelineReference
from ..extraction.predictions import DocumentPredictions, predict_articles, predict_shards
from ..extraction.review import read_review_labels
from ..files import Paths, convert_to_paths, validate_encoding
from ..kb.store import KnowledgeBase
from ..parallel import WorkerPool
from ..training.labeling import DistantLabeler
from .diagnostics import Stage
from .error_analysis import ErrorRecord, iter_errors, select_examples
from .matching import PredictionMatcher
from .metrics_report import compute_model_metrics
from .scope import EvaluationScope, has_plain_texts

MIN_SCORE = 0.01  # the lowest threshold of the precision-recall curves

type Model = str | Path | Language


@dataclass
class Evaluation:
    """The result of `evaluate`.

    Attributes:
        metrics: The content of metrics.json.
        examples: The first model's facts for the report, under "new", "errors" and "missed".
        errors: The rows of errors.csv: all false positives and false negatives of each model.
    """

    metrics: dict[str, Any]
    examples: dict[str, list[dict[str, Any]]]
    errors: list[ErrorRecord]


def evaluate(
    models: Model | Mapping[str, Model],
    sources: Paths,
    *,
    kb: Paths = (),
    reviewed: Paths | None = None,
    encoding: str = "utf-8",
    device: str | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    cache_directory: Path | None = None,
) -> Evaluation:
    """Score one or more models on the same gold facts.

    Args:
        models: A pipeline, the directory or package name of a saved one, or several by name.
        sources: A prepared corpus, or source files and directories.
        kb: Files of gold facts. By default, the gold facts are those in the sources.
        reviewed: Review files, for the precision on reviewed facts.
        encoding: The encoding of text and table files.
        device: The device of a saved pipeline's transformers: "auto", "cpu" or "cuda".
        workers: The number of processes that run saved models.
        scheduler: The address of a Dask scheduler that runs saved models.
        cache_directory: Where finished shards are kept, so that an interrupted run can resume.
    """
    validate_encoding(encoding)
    source_paths = convert_to_paths(sources)
    review_labels = read_review_labels(convert_to_paths(reviewed), encoding=encoding)
    named_models = models if isinstance(models, Mapping) else {"model": models}
    runners = {name: _ModelRunner(model, device) for name, model in named_models.items()}
    pipelines = [runner.model for runner in runners.values()]
    with (
        tempfile.TemporaryDirectory() as temporary_directory,
        WorkerPool(workers, scheduler) as pool,
    ):
        cache_directory = cache_directory or Path(temporary_directory)
        shards, gold_kb, held_out_fraction = _load_test_set(
            source_paths, convert_to_paths(kb), encoding, pipelines[0], cache_directory, pool
        )
        if gold_kb is None and not review_labels:
            raise DistsupError(
                "There are no gold facts: the sources contain none. Add --kb or --reviewed."
            )
        include_all_heads = gold_kb is not None and has_plain_texts(shards.read_articles(), gold_kb)
        scope = EvaluationScope(gold_kb, pipelines, held_out_fraction, include_all_heads)
        matchers = {
            name: PredictionMatcher(
                runner.model, runner.predict(shards, cache_directory, pool), scope, review_labels
            )
            for name, runner in runners.items()
        }
    if not (scope.gold or review_labels):
        raise _create_empty_scope_error(scope)

    first_matcher = next(iter(matchers.values()))
    metrics = {
        "sources": [path.name for path in source_paths],
        "documents": shards.article_count,
        "gold": {
            "facts": len(scope.gold),
            "left_out_as_trained_on": len(scope.trained_gold),
            "left_out_without_document": scope.count_gold_without_document(),
        },
        "warnings": list(_iter_warnings(matchers, scope, shards)),
        "models": {
            name: compute_model_metrics(matcher, first_matcher, review_labels)
            for name, matcher in matchers.items()
        },
    }
    entity_names = scope.find_gold_entity_names()
    errors = [
        error
        for name, matcher in matchers.items()
        for error in iter_errors(name, matcher, entity_names)
    ]
    return Evaluation(metrics, select_examples(first_matcher, entity_names), errors)


class _TestSet(NamedTuple):
    shards: Shards
    gold_kb: KnowledgeBase | None
    held_out_fraction: float = 1.0  # of the heads, which `gold_kb` covers


class _ModelRunner:
    """Runs a saved pipeline on the workers, and a `Language` object in this process."""

    def __init__(self, model: Model, device: str | None) -> None:
        self.reference: PipelineReference | None = None
        if isinstance(model, Language):
            self.model = LoadedPipeline(model)
        else:
            self.reference = PipelineReference.find(model, device)
            self.model = self.reference.load()

    def predict(
        self, shards: Shards, cache_directory: Path, workers: WorkerPool
    ) -> Iterator[DocumentPredictions]:
        threshold = min(MIN_SCORE, self.model.pipe.threshold)
        if self.reference:
            return predict_shards(
                self.reference, shards, threshold, cache_directory, workers, include_entities=True
            )
        excluded_templates = self.model.create_kb_options().choose_infoboxes(shards).excluded
        return predict_articles(
            self.model, shards.read_articles(), threshold, excluded_templates, include_entities=True
        )


def _load_test_set(
    sources: list[Path],
    kb_files: list[Path],
    encoding: str,
    model: LoadedPipeline,
    cache_directory: Path,
    workers: WorkerPool,
) -> _TestSet:
    corpus = next((path for path in sources if (path / "supervision").is_dir()), None)
    if corpus is None:
        options = model.create_kb_options(kb_files, encoding)
        shards = write_shards(
            sources, cache_directory, workers, infoboxes=options.infoboxes, encoding=encoding
        )
        if not (kb_files or shards.fact_count):
            return _TestSet(shards, None)
        return _TestSet(shards, options.build_kb(shards, model.nlp.lang or "")[0])
    if len(sources) > 1 or kb_files:
        raise DistsupError(
            f"{corpus} is a prepared corpus, which contains its texts and gold facts. "
            "Pass no other source and no --kb with it."
        )
    if not (corpus / "test_kb").is_dir():
        raise DistsupError(f"{corpus} has no held-out facts. Prepare it with --held-out above 0.")
    return _TestSet(
        write_shards([corpus / "test.jsonl"], cache_directory, workers),
        KnowledgeBase.open(corpus / "test_kb"),
        DistantLabeler.open(corpus).held_out,
    )


def _create_empty_scope_error(scope: EvaluationScope) -> DistsupError:
    if scope.trained_gold:
        return DistsupError(
            f"The model was trained on all {len(scope.trained_gold):,} gold facts of these texts. "
            "Evaluate on other texts or with --reviewed, or hold out facts with `distsup prepare` "
            "and train on its output with `spacy train`."
        )
    return DistsupError(
        "No gold fact is about these texts: no head is the id of an article, or of a link in a "
        "fully linked one. Use the same IDs in the gold facts and in the sources."
    )


def _iter_warnings(
    matchers: Mapping[str, PredictionMatcher], scope: EvaluationScope, shards: Shards
) -> Iterator[str]:
    if scope.gold and scope.trained_gold:
        trained_count = len(scope.trained_gold)
        yield (
            f"A model was trained on {trained_count:,} of the {trained_count + len(scope.gold):,} "
            "gold facts. They are not scored."
        )
    for name, matcher in matchers.items():
        if not len(matcher.model.kb):
            yield (
                f"{name} was saved without its KB's facts, so the facts that it was trained on "
                "cannot be excluded. The scores are valid only if the gold facts include none."
            )
        if scope.gold and not matcher.diagnostics.compute_recall(Stage.HEAD_LINKED):
            yield (
                f"{name} links no head of a gold fact in these texts. Check that the gold facts "
                "use the same IDs as the model's KB."
            )
    if shards.skipped_count:
        yield f"Skipped {shards.skipped_count:,} malformed records: {shards.skip_reasons[0]}"
