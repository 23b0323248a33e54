"""Training from files: the functions behind `distsup train`, `prepare` and `add-verifier`."""

import logging
import math
import shutil
from collections.abc import Iterable, Mapping
from itertools import islice
from os import fspath
from pathlib import Path
from typing import Any, TypedDict, Unpack

import spacy
from spacy.language import Language
from thinc.api import Config

from .annotations.index import batch_by_token_count
from .annotations.metadata import make_doc
from .cache import open_cache_directory
from .corpus.configuration import (
    fill_config,
    get_extractor_names,
    read_config,
    set_extractor_paths,
    validate_transformers,
)
from .corpus.fitting import set_requirements, train_pipeline
from .corpus.kb_options import KbOptions
from .corpus.preparation.builder import MAX_TRAINING_BYTES, CorpusBuilder
from .corpus.shards import write_shards
from .errors import DistsupError
from .extraction.loaded_pipeline import PipelineReference
from .extraction.review import read_review_labels
from .files import Paths, StrPath, convert_to_paths, validate_encoding
from .kb.rules import read_rules
from .outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from .parallel import WorkerPool
from .pipeline.relation_extractor import set_device, validate_device
from .relation_models.batch import DocumentBatch
from .threads import use_threads

logger = logging.getLogger(__name__)

type Names = str | Iterable[str] | None


class TrainingOptions(TypedDict, total=False):
    """The keyword arguments that `train` and `prepare` share.

    An argument that the command lets you repeat takes one value or a list.

    Attributes:
        kb: KB files. Their facts replace the sources'. To use both, list a source here too.
        lang: A language code. By default, the one that the sources or `base` declare.
        base: A spaCy pipeline's name or path, whose tokenizer, sentences and entities are used.
        gold: A fully labeled source, on which scores and the threshold are calibrated.
        reviewed: Tables from `distsup extract`, with facts marked yes or no.
        rules: A file of rules that hold in addition to the mined ones.
        encoder: The name or directory of a Hugging Face encoder to fine-tune.
        verifier: The name or directory of an entailment model that checks the predictions.
        templates: A table of the verifier's hypotheses.
        config: A config file, or "default", "min-2013" or "kim-choi-2018".
        relation: The only relations to learn.
        not_relation: Relations to exclude.
        rename: New relation names, as a mapping or as "OLD=NEW" strings.
        infobox: Templates to read as infoboxes.
        not_infobox: Templates to read no facts from.
        encoding: The encoding of text and table files. By default, UTF-8.
        max_text_mb: The size of text, in megabytes, above which the articles are sampled.
        workers: The number of processes that read and link the texts, and of threads that fit
            the model. By default, 1.
        scheduler: The address of a Dask scheduler, to use instead of local processes.
    """

    kb: Paths | None
    lang: str
    base: StrPath | None
    gold: StrPath | None
    reviewed: Paths | None
    rules: StrPath | None
    encoder: StrPath | None
    verifier: StrPath | None
    templates: StrPath | None
    config: StrPath
    relation: Names
    not_relation: Names
    rename: Mapping[str, str] | Names
    infobox: Names
    not_infobox: Names
    encoding: str
    max_text_mb: float
    workers: int
    scheduler: str | None


def train(
    sources: Paths,
    output: StrPath,
    *,
    seed: int | None = None,
    save_facts: bool = True,
    device: str | None = None,
    **options: Unpack[TrainingOptions],
) -> Language:
    """Train a relation extractor on texts and a KB, and save it, as `distsup train` does.

    Progress is logged to the `spacy_distsup` logger at level INFO.

    Args:
        sources: The files or directories of the texts.
        output: The model's directory. An unmodified earlier output is replaced.
        seed: Overrides the config's seed.
        save_facts: If false, `remove_facts` is applied before saving.
        device: Overrides the config's device of a transformer: "auto", "cpu" or "cuda".
        options: See `TrainingOptions`.

    Returns:
        The pipeline, loaded from `output`.

    Raises:
        DistsupError: If an argument or an input file is invalid.
    """
    output = Path(output)
    if seed is not None and not 0 <= seed < 2**32:
        raise DistsupError(f"seed must be from 0 to {2**32 - 1}, got {seed}.")
    builder = _create_corpus_builder(sources, output, options)
    validate_output_unmodified(output, "train")
    config = _read_config(options, {} if seed is None else {"system.seed": seed}, device)
    validate_transformers(config)
    with open_cache_directory(output) as cache_directory:
        corpus = cache_directory / "corpus"
        shutil.rmtree(corpus, ignore_errors=True)  # left by an interrupted run
        with WorkerPool(options.get("workers", 1), options.get("scheduler")) as pool:
            builder.write(corpus, cache_directory, pool)
        logger.info("")
        set_extractor_paths(config, checkpoints=cache_directory)
        with use_threads(options.get("workers", 1)):
            nlp = train_pipeline(corpus, config)
        if not save_facts:
            remove_facts(nlp)
        with write_with_manifest(output, "train") as temporary_path:
            nlp.to_disk(temporary_path)
        del nlp  # it has files of the cache directory memory-mapped
        return _load_pipeline(output, device)


def prepare(
    sources: Paths, output: StrPath, *, held_out: float = 0.2, **options: Unpack[TrainingOptions]
) -> None:
    """Write a corpus and a config.cfg for `spacy train`, as `distsup prepare` does.

    `held_out` is the fraction of heads whose facts are kept for evaluation.
    """
    output = Path(output)
    builder = _create_corpus_builder(sources, output, options, held_out)
    validate_output_unmodified(output, "prepare")
    config = _read_config(options, {})
    with (
        open_cache_directory(output) as cache_directory,
        WorkerPool(options.get("workers", 1), options.get("scheduler")) as pool,
        write_with_manifest(output, "prepare") as corpus,
    ):
        builder.write(corpus, cache_directory, pool)
        fill_config(corpus, config).to_disk(corpus / "config.cfg", interpolate=False)


def add_verifier(
    model: StrPath,
    output: StrPath,
    *,
    verifier: StrPath,
    sources: Paths | None = None,
    templates: StrPath | None = None,
    encoding: str = "utf-8",
    device: str | None = None,
) -> Language:
    """Save a copy of a trained pipeline with a verifier, as `distsup add-verifier` does.

    Args:
        model: The pipeline's directory or package name.
        output: The copy's directory. An unmodified earlier output is replaced.
        verifier: The name or directory of an entailment model.
        sources: Texts in which to find patterns, for the relations that `templates` lacks.
        templates: A table of hypotheses.
        encoding: The encoding of text and table files.
        device: "auto", "cpu" or "cuda".

    Returns:
        The pipeline, loaded from `output`.
    """
    from .transformer.verifier_training import MAX_PATTERN_TEXT_CHARS, VerifierBuilder

    output, source_paths = Path(output), convert_to_paths(sources)
    inputs = [Path(model), Path(verifier), *source_paths, *convert_to_paths(templates)]
    validate_output_path(output, inputs)
    validate_output_unmodified(output, "add-verifier")
    reference = PipelineReference.find(fspath(model), device)
    builder = VerifierBuilder(verifier, templates, validate_encoding(encoding), device or "auto")
    # The text is read by another copy, since a pipeline saves every token that it has seen.
    source_pipeline, pipeline = reference.load(), reference.load_copy()
    with open_cache_directory(output) as cache_directory:
        shards = write_shards(source_paths, cache_directory, WorkerPool(), encoding=encoding)
        size = sum(len(article.text) for article in shards.read_articles())
        articles = islice(shards.read_articles(), 0, None, size // MAX_PATTERN_TEXT_CHARS + 1)
        nlp = source_pipeline.nlp
        docs = nlp.pipe((make_doc(nlp, item) for item in articles), disable=[pipeline.pipe.name])
        batches = map(DocumentBatch, batch_by_token_count(docs))
        pipeline.pipe.add_verifier(builder, batches, nlp.lang or "")
        set_requirements(pipeline.nlp)
        with write_with_manifest(output, "add-verifier") as temporary_path:
            pipeline.nlp.to_disk(temporary_path)
    return _load_pipeline(output, device)


def remove_facts(nlp: Language) -> None:
    """Remove the KB's facts and the review labels from a trained pipeline, in place.

    Save the pipeline afterwards with `nlp.to_disk`. Entity names stay, as the linker needs them.
    """
    for _, component in nlp.components:
        if hasattr(component, "remove_facts"):
            component.remove_facts()


def _load_pipeline(path: Path, device: str | None) -> Language:
    nlp = spacy.load(path)
    set_device(nlp, device)
    return nlp


def _read_config(
    options: TrainingOptions, overrides: dict[str, Any], device: str | None = None
) -> Config:
    """Read the config, and write the options that are config settings into it."""
    config = read_config(fspath(options.get("config", "default")), overrides)
    if rules := options.get("rules"):
        read_rules(Path(rules))  # so that a syntax error precedes the slow steps
    names = "rules", "encoder", "verifier", "templates"
    paths: dict[str, Any] = {name: options.get(name) for name in names}
    set_extractor_paths(config, **paths)
    for name in get_extractor_names(config):
        if options.get("templates"):
            config["initialize"]["components"][name]["encoding"] = options.get("encoding", "utf-8")
        if device:
            config["components"][name]["device"] = validate_device(device)
    return config


def _create_corpus_builder(
    sources: Paths, output: Path, options: TrainingOptions, held_out: float = 0.0
) -> CorpusBuilder:
    """Normalize and validate the options that select the training data."""
    if unknown := options.keys() - TrainingOptions.__optional_keys__:
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    max_text_mb = options.get("max_text_mb", MAX_TRAINING_BYTES / 1e6)
    if not 0 < max_text_mb < math.inf:
        raise DistsupError(f"max_text_mb must be a positive number, got {max_text_mb}.")
    base, gold = options.get("base"), options.get("gold")
    encoding = validate_encoding(options.get("encoding", "utf-8"))
    source_paths, kb_paths, review_paths = map(
        convert_to_paths, (sources, options.get("kb"), options.get("reviewed"))
    )
    resolved_sources = {path.resolve() for path in source_paths}
    kb_files = [path for path in kb_paths if path.resolve() not in resolved_sources]
    if missing := [path for path in kb_files if not path.exists()]:
        raise DistsupError(f"There is no KB file {missing[0]}.")
    models = options.get("encoder"), options.get("verifier")
    files = gold, options.get("rules"), options.get("templates")
    other_inputs = [Path(path) for path in (*models, *files) if path]
    validate_output_path(output, [*source_paths, *kb_files, *review_paths, *other_inputs])
    kb_options = KbOptions(
        kb_files,
        infoboxes=_list_names(options.get("infobox")),
        not_infoboxes=_list_names(options.get("not_infobox")),
        keep=_list_names(options.get("relation")),
        drop=_list_names(options.get("not_relation")),
        rename=_parse_renames(options.get("rename")),
        include_source_facts=kb_files != kb_paths,
        encoding=encoding,
    )
    return CorpusBuilder(
        source_paths,
        kb_options,
        lang=options.get("lang", ""),
        base=fspath(base) if base else None,
        gold=Path(gold) if gold else None,
        review_labels=read_review_labels(review_paths, encoding=encoding),
        held_out=held_out,
        max_bytes=math.ceil(max_text_mb * 1e6),
        encoding=encoding,
    )


def _list_names(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def _parse_renames(rename: Mapping[str, str] | Names) -> dict[str, str]:
    if isinstance(rename, Mapping):
        return dict(rename)
    pairs = _list_names(rename)
    if malformed := [pair for pair in pairs if "" in pair.partition("=")]:
        raise DistsupError(f"--rename takes OLD=NEW, got {malformed[0]!r}.")
    return dict(pair.split("=", 1) for pair in pairs)
