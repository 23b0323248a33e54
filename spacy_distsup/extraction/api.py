"""The `extract` function."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..corpus.shards import write_shards
from ..errors import DistsupError
from ..files import Paths, convert_to_paths, validate_encoding
from ..parallel import WorkerPool
from ..sources.article import Article
from ..sources.json_records import parse_record
from .aggregation import ExtractedFact
from .loaded_pipeline import LoadedPipeline, PipelineReference
from .predictions import DocumentPredictions, predict_articles
from .review import read_review_labels
from .selection import select_facts

type Source = str | dict[str, Any] | Article | os.PathLike[str]


def extract(
    nlp: Language | str | Path,
    sources: Source | Iterable[Source],
    *,
    threshold: float | None = None,
    new: bool = False,
    reviewed: Paths | None = None,
    per_document: bool = False,
    encoding: str = "utf-8",
    device: str | None = None,
) -> list[ExtractedFact]:
    """Extract the facts that `distsup extract` would write. Several threads may share `nlp`.

    Args:
        nlp: A pipeline, or the directory or package name of a saved one.
        sources: Texts, articles as dicts, or `Path`s of files or directories. A string is never
            read as a path.
        threshold: The minimum score for this call. None selects the model's threshold.
        new: Omit the known facts.
        reviewed: Review files. Facts marked yes are known, and facts marked no are omitted.
        per_document: Return a fact once for each document that states it.
        encoding: The encoding of text and table files.
        device: The device of a saved pipeline's transformers: "auto", "cpu" or "cuda".

    Returns:
        The records of the JSONL output, in descending order of score.
    """
    validate_encoding(encoding)
    if threshold is not None and not 0 <= threshold <= 1:
        raise DistsupError(f"threshold must be between 0 and 1, got threshold={threshold}.")
    items = [sources] if isinstance(sources, str | dict | Article | os.PathLike) else sources
    if isinstance(items, list | tuple) and items and all(map(_is_existing_path_string, items)):
        raise DistsupError(
            f"{items[0]!r} names a file or directory, but a string is a text. Pass "
            f"Path({items[0]!r}) to read it, or {{'text': {items[0]!r}}} if it is the text."
        )
    review_labels = read_review_labels(convert_to_paths(reviewed), encoding=encoding)
    model = (
        LoadedPipeline(nlp)
        if isinstance(nlp, Language)
        else PipelineReference.find(nlp, device).load()
    )
    documents = _predict_sources(model, items, threshold, encoding)
    return list(
        select_facts(
            documents, model, review_labels=review_labels, per_document=per_document, new=new
        )
    )


def _is_existing_path_string(source: object) -> bool:
    # A text such as "." or "/" is not meant as a path. `Path.exists` raises for a long text.
    return isinstance(source, str) and any(map(str.isalnum, source)) and os.path.exists(source)  # noqa: PTH110


def _predict_sources(
    model: LoadedPipeline, sources: Iterable[Any], threshold: float | None, encoding: str
) -> Iterator[DocumentPredictions]:
    kb_options = model.create_kb_options()
    for are_paths, group in groupby(sources, lambda source: isinstance(source, os.PathLike)):
        if not are_paths:
            yield from predict_articles(model, map(_convert_to_article, group), threshold)
            continue
        with tempfile.TemporaryDirectory() as temporary_directory:
            shards = write_shards(
                list(map(Path, group)),
                Path(temporary_directory),
                WorkerPool(),
                infoboxes=kb_options.infoboxes,
                encoding=encoding,
            )
            excluded_templates = kb_options.choose_infoboxes(shards).excluded
            yield from predict_articles(
                model, shards.read_articles(), threshold, excluded_templates
            )


def _convert_to_article(source: object) -> Article:
    match source:
        case str():
            return Article(source)
        case dict():
            return parse_record(source)
        case Article():
            return source
    raise DistsupError(
        f"Each item of sources must be a str, a dict or a Path, got {type(source).__name__}."
    )
