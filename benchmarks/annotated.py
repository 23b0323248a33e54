"""Training on and scoring against articles that have gold mentions and facts."""

import csv
import json
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Span

import spacy_distsup
from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.parallel import WorkerPool
from spacy_distsup.sources.article import Article


def read_articles(path: Path) -> list[Article]:
    """Return the articles of a source file."""
    with tempfile.TemporaryDirectory() as directory:
        return list(write_shards([path], Path(directory), WorkerPool()).read_articles())


def remove_mentions(article: Article) -> Article:
    """Return the article as plain text."""
    return replace(article, links=[], fully_linked=False, sents=[])


def get_facts(articles: Iterable[Article]) -> set[tuple[str, str, str]]:
    """Return the (head, relation, tail) facts of the articles."""
    return {(f.head, f.relation, f.tail) for article in articles for f in article.facts}


def write_table(path: Path, header: str, rows: Iterable[Sequence[str]]) -> Path:
    """Write a CSV file. `header` has the column names, separated by spaces."""
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return path


def train_model(
    articles: Sequence[Article], *, plain: bool = False, typed: bool = True, **options: Any
) -> Language:
    """Train on the articles, with a KB of their facts and of the names of those facts' arguments.

    Args:
        plain: Train on the texts without their mentions.
        typed: Whether the KB has the types of the mentions.
        **options: For `spacy_distsup.train`.
    """
    facts = get_facts(articles)
    arguments = {entity for head, _, tail in facts for entity in (head, tail)}
    rows = {(*fact, "", "") for fact in facts} | {
        (link.id, "", "", article.text[link.start : link.end], link.type * typed)
        for article in articles
        for link in article.links
        if link.id in arguments
    }
    with tempfile.TemporaryDirectory() as name:
        texts, kb, model = (Path(name, part) for part in ("texts.jsonl", "kb.csv", "model"))
        write_table(kb, "head relation tail head_aliases head_type", sorted(rows))
        inputs = map(remove_mentions, articles) if plain else articles
        texts.write_text("".join(json.dumps(replace(a, facts=[]).to_json()) + "\n" for a in inputs))
        return spacy_distsup.train(texts, model, kb=kb, **options)


def score_model(nlp: Language, articles: Sequence[Article], *, plain: bool = False) -> list[str]:
    """Return the precision, recall and F1 of each article's facts, formatted for a table.

    With `plain`, the model gets no mentions, and a predicted span stands for the gold mention that
    it overlaps most.
    """
    inputs = map(remove_mentions, articles) if plain else articles
    docs = nlp.pipe(spacy_distsup.make_doc(nlp, article) for article in inputs)
    correct_count = predicted_count = gold_count = 0
    for article, doc in zip(articles, docs, strict=True):
        predicted = set()
        for relation in doc._.relations:
            head, tail = relation.head_id, relation.tail_id
            if plain:
                head = _find_gold_entity(article, relation.head, head)
                tail = _find_gold_entity(article, relation.tail, tail)
            predicted.add((head, relation.label, tail))
        gold = get_facts([article])
        correct_count += len(predicted & gold)
        predicted_count += len(predicted)
        gold_count += len(gold)
    totals = predicted_count, gold_count, (predicted_count + gold_count) / 2
    return [f"{correct_count / max(total, 1):.3f}" for total in totals]


def _find_gold_entity(article: Article, span: Span | None, predicted_id: str) -> str:
    if span is None:
        return predicted_id
    overlaps = (
        (min(link.end, span.end_char) - max(link.start, span.start_char), link.id)
        for link in article.links
    )
    overlap, entity = max(overlaps, default=(0, ""))
    return entity if overlap > 0 else f"unmatched {predicted_id}"
