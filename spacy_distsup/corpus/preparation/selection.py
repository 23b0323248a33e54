"""Assigning articles to the test split, and sampling the training articles of a large corpus."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ...ids import is_held_out
from ...kb.store import KnowledgeBase
from ...parallel import WorkerPool
from ...sources.article import Article
from ...training.labeling import MAX_RELATIONS
from ..shards import read_shard

# A relation with at most this many facts needs all of them, so its articles are sampled first.
RARE_RELATION_MAX_FACTS = 50
RARE_RELATION_BOOST = 1e6
MIN_ARTICLE_WEIGHT = 0.25  # an article with a fact of the most frequent relation has weight 1


class ArticleSelection(NamedTuple):
    """The articles to train on."""

    line_indices: list[list[int]]  # for each shard
    available_count: int  # of articles that have text and are not in the test split
    is_uniform: bool  # all sampling weights were equal, as for texts with no id or links

    def format_summary(self) -> str:
        """Describe the sample, or return "" if every article is selected."""
        selected_count = sum(map(len, self.line_indices))
        if selected_count == self.available_count:
            return ""
        method = "sampled uniformly" if self.is_uniform else "favoring rare relations"
        return (
            f"Training will use {selected_count:,} of {self.available_count:,} articles, {method}."
        )


def get_subject_id(article: Article, kb: KnowledgeBase) -> str:
    """Return the article's `id`, or "" if it only identifies the record."""
    if article.has_record_id and kb.get_indices([article.id])[0] < 0:
        return ""
    return article.id


def get_split_key(article: Article, kb: KnowledgeBase) -> str:
    """Return the article's subject, else its title if it has facts, else ""."""
    return get_subject_id(article, kb) or (article.title if article.facts else "")


def is_test_article(article: Article, kb: KnowledgeBase, held_out: float) -> bool:
    """Return whether the article is about a head in the test split of fraction `held_out`."""
    key = get_split_key(article, kb)
    return bool(key) and is_held_out(key, held_out)


def select_articles(
    shards: Sequence[Path], kb: KnowledgeBase, held_out: float, max_bytes: int, pool: WorkerPool
) -> ArticleSelection:
    """Sample training articles without replacement, up to `max_bytes` of text.

    An article's weight is that of the rarest relation of its subject, or of its links.
    """
    weigh_articles = partial(
        _weigh_articles, kb=kb, relation_weights=_weigh_relations(kb), held_out=held_out
    )
    results = pool.map(weigh_articles, shards)
    tables = list(tqdm(results, "Selecting articles", len(shards), leave=False, disable=None))
    sizes, weights = np.concatenate(tables).T
    available = np.flatnonzero(sizes)
    # Sorting by exponential keys is weighted sampling without replacement.
    order = available[np.argsort(np.random.default_rng(0).exponential(1 / weights[available]))]
    is_selected = np.zeros(len(sizes), bool)
    is_selected[order[np.cumsum(sizes[order]) - sizes[order] < max_bytes]] = True
    shard_masks = np.split(is_selected, np.cumsum(list(map(len, tables)))[:-1])
    return ArticleSelection(
        line_indices=[np.flatnonzero(mask).tolist() for mask in shard_masks],
        available_count=len(available),
        is_uniform=len(np.unique(weights[available])) == 1,
    )


def _weigh_relations(kb: KnowledgeBase) -> np.ndarray:
    """Return weights of shape (relation_count,): the inverse square root of the frequency."""
    counts = np.array(list(kb.count_facts_by_relation().values()))
    min_count = np.sort(counts)[-MAX_RELATIONS:][0]  # a rarer relation is not trained
    weights = np.where(counts >= min_count, np.sqrt(counts.max() / np.maximum(counts, 1)), 0)
    weights[counts <= RARE_RELATION_MAX_FACTS] *= RARE_RELATION_BOOST
    return weights


def _weigh_articles(
    shard: Path, kb: KnowledgeBase, relation_weights: np.ndarray, held_out: float
) -> np.ndarray:
    """Return (bytes, weight) rows of shape (article_count, 2). A test article has 0 bytes."""
    rows = []
    for article in read_shard(shard):
        subject = get_subject_id(article, kb)
        heads = [subject] if subject else [link.id for link in article.links]
        _, relations, _ = kb.find_outgoing_facts(kb.get_indices(heads))
        size = 0 if is_test_article(article, kb, held_out) else len(article.text.encode())
        rows.append((size, relation_weights[relations].max(initial=MIN_ARTICLE_WEIGHT)))
    return np.array(rows, np.float32).reshape(-1, 2).astype(float)
