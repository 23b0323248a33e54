"""The `distsup extract` command."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

from ..errors import DistsupError
from ..outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from . import data_options, options

if TYPE_CHECKING:
    from ..extraction.aggregation import ExtractedFact

MAX_DISPLAYED_FACTS = 6


def extract(
    model: options.ModelName,
    sources: options.Sources,
    output: Annotated[Path, Option("--output", "-o", help="A .jsonl, .csv or .nt file.")],
    threshold: Annotated[
        float | None,
        Option(min=0, max=1, metavar="P", help="The minimum score. By default, the model's."),
    ] = None,
    new: Annotated[bool, Option("--new", help="Omit the facts that are known.")] = False,
    sample: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Write a random sample, for review."),
    ] = None,
    informative: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Write the new facts that are most useful to review."),
    ] = None,
    per_document: Annotated[
        bool, Option("--per-document", help="Write a fact once for each document that states it.")
    ] = False,
    kb: Annotated[
        list[Path] | None,
        Option(
            "--kb",
            metavar="FILE",
            help="More names to link, and facts that count as known. Repeatable.",
        ),
    ] = None,
    reviewed: data_options.Reviewed = None,
    encoding: options.Encoding = "utf-8",
    device: options.Device = None,
    workers: options.WorkerCount = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Extract the facts of a corpus, ranked and with their evidence."""
    from ..cache import open_cache_directory
    from ..corpus.shards import write_shards
    from ..corpus.summary import format_reading_summary
    from ..extraction import select_facts
    from ..extraction.export import get_writer, write_facts
    from ..extraction.loaded_pipeline import PipelineReference
    from ..extraction.predictions import predict_shards
    from ..extraction.review import read_review_labels
    from ..extraction.selection import MIN_STRATIFIED_SCORE
    from ..parallel import WorkerPool

    get_writer(output)  # reject an unknown suffix before any work
    if informative:
        if sample:
            raise DistsupError(
                f"--sample {sample} and --informative {informative} exclude each other. Remove one."
            )
        sample, new = informative, True
        threshold = MIN_STRATIFIED_SCORE if threshold is None else threshold
    kb_files, review_files = options.drop_empty_paths(kb), reviewed or []
    validate_output_path(output, [Path(model), *sources, *kb_files, *review_files])
    validate_output_unmodified(output, "extract")
    review_labels = read_review_labels(review_files, encoding=encoding)
    reference = PipelineReference.find(model, device)
    pipeline = reference.load()
    kb_options, summary = pipeline.create_kb_options(kb_files, encoding), ExtractionSummary()
    with open_cache_directory(output) as cache_directory, WorkerPool(workers, scheduler) as pool:
        shards = write_shards(
            sources, cache_directory, pool, infoboxes=kb_options.infoboxes, encoding=encoding
        )
        echo("\n".join(format_reading_summary(shards, kb_options.choose_infoboxes(shards))))
        kbs = []
        if kb_files:
            lang = shards.lang or pipeline.nlp.lang or ""
            extra_kb, _ = kb_options.build_kb(shards, lang, require_facts=False)
            kbs.append(extra_kb)
            reference = reference.add_vocabulary(extra_kb, cache_directory)
        facts = select_facts(
            predict_shards(reference, shards, threshold, cache_directory, pool),
            pipeline,
            kbs,
            review_labels=review_labels,
            per_document=per_document,
            new=new,
            sample=sample,
            stratified=bool(informative),
        )
        with write_with_manifest(output, "extract") as temporary_path:
            write_facts(summary.count_facts(facts), temporary_path, [pipeline.kb, *kbs])
    selection = "a sample of the " if sample else ""
    min_score = pipeline.pipe.threshold if threshold is None else threshold
    echo("\n".join(summary.format_lines(min_score, selection, only_new=new)))
    if labels := [name for name in pipeline.pipe.zero_shot_labels if name in pipeline.pipe.labels]:
        echo(f"\nNot trained, and scored from a template: {', '.join(labels)}")
    echo(f"\nWrote {output}.")


@dataclass
class ExtractionSummary:
    """Counts of the written facts, and the first new fact of each of a few relations."""

    fact_count: int = 0
    new_fact_count: int = 0
    examples: dict[str, "ExtractedFact"] = field(default_factory=dict)

    def count_facts(self, facts: Iterable["ExtractedFact"]) -> Iterator["ExtractedFact"]:
        """Yield `facts` unchanged, and update the summary."""
        for fact in facts:
            self.fact_count += 1
            self.new_fact_count += not fact["in_kb"]
            if not fact["in_kb"] and len(self.examples) < MAX_DISPLAYED_FACTS:
                self.examples.setdefault(fact["relation"], fact)
            yield fact

    def format_lines(self, min_score: float, selection: str, *, only_new: bool) -> Iterator[str]:
        """Yield the console output. `selection` is the phrase that precedes "facts"."""
        from ..corpus.summary import format_excerpt
        from ..extraction.evidence import format_entity

        description = f"{selection}{'new ' if only_new else ''}facts".capitalize()
        line = f"\n{description} scored {min_score:.2g} or more: {self.fact_count:,}."
        yield line if only_new else f"{line} New: {self.new_fact_count:,}."
        if not self.fact_count:
            yield "A lower --threshold gives more."
        for fact in self.examples.values():
            head = format_entity(fact["head"], fact["head_text"])
            tail = format_entity(fact["tail"], fact["tail_text"])
            yield f"\n  {fact['score']:.2f}  {head} | {fact['relation']} | {tail}"
            yield f"        {format_excerpt(fact['evidence'][0]['text'])}"
