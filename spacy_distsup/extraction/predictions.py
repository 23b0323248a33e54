"""A model's predictions for each article, as plain values that a worker can serialize."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from spacy.tokens import Doc
from tqdm import tqdm

from ..annotations.gold import Triple
from ..annotations.index import batch_by_token_count
from ..annotations.mentions import get_mentions
from ..annotations.metadata import get_metadata
from ..annotations.relations import RelationRecord, get_relation_records
from ..cache import get_or_create_cached_path
from ..corpus.known_facts import get_source_facts
from ..corpus.shards import Shards, read_shard
from ..parallel import WorkerPool
from ..sources.article import Article
from .evidence import (
    EvidenceSentence,
    Premise,
    build_evidence_sentence,
    find_sentence_index,
    get_sentence_offsets,
)
from .loaded_pipeline import LoadedPipeline, PipelineReference

ARTICLES_PER_BATCH = 256


class PredictedFact(NamedTuple):
    """A relation of one document. `head_text` and `tail_text` are the texts of its mentions."""

    head: str
    relation: str
    tail: str
    score: float
    is_date: bool
    head_text: str
    tail_text: str
    sentences: list[EvidenceSentence]
    premises: Sequence[Premise] = ()

    @property
    def triple(self) -> Triple:
        return Triple(self.head, self.relation, self.tail)


class DocumentEntity(NamedTuple):
    """An entity that the linker found in a document, or the document's subject."""

    text: str  # of its first mention
    type: str
    sentence_indices: list[int]
    candidate_tails: list[str]  # the entities that it is paired with as a head


class DocumentPredictions(NamedTuple):
    """The predictions for one article, and what evaluation needs to know about the article."""

    name: str
    subject: str  # the ID of the article, or ""
    fully_linked: bool
    entities: dict[str, DocumentEntity]  # empty unless `include_entities` is set
    facts: list[PredictedFact]
    source_facts: list[Triple]  # from the article's record or infobox
    has_record_id: bool = False  # `subject` may be a record's ID, not an entity's


def predict_articles(
    model: LoadedPipeline,
    articles: Iterable[Article],
    threshold: float | None = None,
    excluded_templates: Collection[str] = (),
    include_entities: bool = False,
) -> Iterator[DocumentPredictions]:
    """Yield the predictions for each article that is not a redirect, in this process.

    Args:
        threshold: The minimum score. None selects the model's threshold.
        excluded_templates: The templates whose facts are omitted from `source_facts`.
        include_entities: Whether to fill in `entities`.
    """

    def predict_batch(batch: Sequence[Article]) -> Iterator[DocumentPredictions]:
        remaining_articles = iter(batch)
        for docs in batch_by_token_count(model.annotate_articles(batch, threshold)):
            doc_entities = _collect_entities(model, docs) if include_entities else [{}] * len(docs)
            for doc, entities, article in zip(docs, doc_entities, remaining_articles, strict=False):
                yield DocumentPredictions(
                    article.id or article.title,
                    get_metadata(doc).id or article.id,
                    article.fully_linked,
                    entities,
                    list(_collect_facts(doc, article, model.pipe.attribute)),
                    get_source_facts(article, model.kb, excluded_templates),
                    article.has_record_id,
                )

    text_articles = (article for article in articles if not article.redirect)
    for batch in batched(text_articles, ARTICLES_PER_BATCH, strict=False):
        with model.open_doc_context():
            documents = list(predict_batch(batch))
        yield from documents


def predict_shards(
    reference: PipelineReference,
    shards: Shards,
    threshold: float | None,
    cache_directory: Path,
    workers: WorkerPool,
    include_entities: bool = False,
) -> Iterator[DocumentPredictions]:
    """Run `predict_articles` on `workers`, skipping the shards cached in `cache_directory`."""
    excluded_templates = reference.load().create_kb_options().choose_infoboxes(shards).excluded
    predictor = _ShardPredictor(
        reference,
        threshold,
        tuple(sorted(excluded_templates)),
        include_entities,
        cache_directory.resolve(),
    )
    with tqdm(
        desc="Extracting", total=shards.article_count, leave=False, disable=None, unit=" articles"
    ) as progress:
        for path in workers.map(predictor, shards.paths):
            with path.open("rb") as lines:
                for line in lines:
                    yield _parse_document(line)
                    progress.update()


@dataclass(frozen=True)
class _ShardPredictor:
    """Writes the predictions for a shard to a JSONL file in the cache, and returns its path."""

    reference: PipelineReference
    threshold: float | None
    excluded_templates: tuple[str, ...]
    include_entities: bool
    cache_directory: Path

    def __call__(self, shard_path: Path) -> Path:
        settings = self.threshold, self.excluded_templates, self.include_entities

        def write_predictions(path: Path) -> None:
            documents = predict_articles(self.reference.load(), read_shard(shard_path), *settings)
            with path.open("w", encoding="utf-8") as file:
                for document in documents:
                    file.write(json.dumps(document, ensure_ascii=False) + "\n")

        key = [self.reference.digest, *settings, shard_path.name]
        return get_or_create_cached_path(self.cache_directory, key, write_predictions, ".jsonl")


def _parse_document(line: bytes) -> DocumentPredictions:
    name, subject, fully_linked, entities, facts, source_facts, has_record_id = json.loads(line)
    return DocumentPredictions(
        name,
        subject,
        fully_linked,
        {entity_id: DocumentEntity(*fields) for entity_id, fields in entities.items()},
        list(map(PredictedFact._make, facts)),
        list(map(Triple._make, source_facts)),
        has_record_id,
    )


def _collect_facts(doc: Doc, article: Article, attribute: str) -> Iterator[PredictedFact]:
    records = get_relation_records(doc, attribute)
    if not records:
        return
    text, sentence_offsets = article.text, get_sentence_offsets(doc)
    date_ids = {mention.id for mention in get_mentions(doc) if mention.origin == "value"}

    def convert_to_premise(fact: PredictedFact) -> Premise:
        return Premise(
            head=fact.head,
            relation=fact.relation,
            tail=fact.tail,
            score=fact.score,
            head_text=fact.head_text,
            tail_text=fact.tail_text,
            evidence=fact.sentences[:1],
        )

    def convert_to_fact(record: RelationRecord) -> PredictedFact:
        head, label, tail, score, evidence, premises = record
        head_span, tail_span = evidence[0].head, evidence[0].tail
        return PredictedFact(
            head,
            label,
            tail,
            score,
            is_date=tail in date_ids,
            head_text=text[slice(*head_span)] if head_span else head,
            tail_text=text[slice(*tail_span)],
            sentences=[build_evidence_sentence(text, sentence_offsets, item) for item in evidence],
            premises=[convert_to_premise(convert_to_fact(premise)) for premise in premises],
        )

    yield from map(convert_to_fact, records)


def _collect_entities(model: LoadedPipeline, docs: list[Doc]) -> list[dict[str, DocumentEntity]]:
    doc_entities = list(map(_collect_mentioned_entities, docs))
    batch, candidates = model.pipe.find_candidates(docs)
    index = batch.index
    doc_indices = index.entity_doc[candidates.bag_heads].tolist()
    pairs = zip(candidates.bag_heads.tolist(), candidates.bag_tails.tolist(), strict=True)
    for doc_index, (head_index, tail_index) in zip(doc_indices, pairs, strict=True):
        entities, head = doc_entities[doc_index], index.entity_id[head_index]
        if head not in entities:  # a subject that the text never names
            entities[head] = DocumentEntity("", "", [], [])
        entities[head].candidate_tails.append(index.entity_id[tail_index])
    return doc_entities


def _collect_mentioned_entities(doc: Doc) -> dict[str, DocumentEntity]:
    text, sentence_offsets = doc.text, get_sentence_offsets(doc)
    entities: dict[str, DocumentEntity] = {}
    for mention in get_mentions(doc):
        if mention.id not in entities:
            entity_type = mention.type or ("date" if mention.origin == "value" else "")
            mention_text = text[mention.start : mention.end]
            entities[mention.id] = DocumentEntity(mention_text, entity_type, [], [])
        sentence_index = find_sentence_index(sentence_offsets, mention.start)
        entities[mention.id].sentence_indices.append(sentence_index)
    return entities
