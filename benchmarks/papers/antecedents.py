"""Accuracy of the salience strategies on the crowdsourced antecedents of OKBQA-7, task 3."""

import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import contains
from pathlib import Path
from typing import Any

import numpy as np

from spacy_distsup import DistsupError
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.sentences import split_sentences
from spacy_distsup.arrays import find_containing_range
from spacy_distsup.estimators.metrics import Counts, compute_paired_f1_p_value
from spacy_distsup.kb.build import build_kb
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.salience.antecedents import Antecedents
from spacy_distsup.salience.strategies import Strategy
from spacy_distsup.sources.article import Article, Link

from .components import STRATEGIES, make_linked_doc
from .results import Results


@dataclass
class Passage:
    """An article, and the accepted subject ids of each subjectless verb in its last paragraph."""

    article: Article
    verb_offsets: list[int]
    gold_subjects: list[set[str]]


def compare_antecedents(directory: Path, kb_path: Path) -> Results:
    """Score each strategy. OutDegree reads the KB at `kb_path`.

    Every other passage is scored. The rest were used to design `Antecedents`.
    """
    passages, kb = list(read_passages(directory))[1::2], build_kb([kb_path], lang="ko")[0]
    titled = _index_articles([passage.article for passage in passages])
    untitled = _index_articles([replace(passage.article, id="") for passage in passages])
    runs = {name: (strategy(), titled) for name, strategy in STRATEGIES.items()}
    del runs["Standard"]  # never selects a subject
    runs["Antecedents"] = Antecedents(), titled
    runs["Antecedents, no title"] = Antecedents(), untitled
    predictions = {name: _predict_subjects(*run, kb, passages) for name, run in runs.items()}
    title_counts = list(map(_count_correct, passages, predictions["Title"]))
    gold_subjects = [ids for passage in passages for ids in passage.gold_subjects]
    rows = []
    for name, subjects in predictions.items():
        counts = list(map(_count_correct, passages, subjects))
        correct_count = sum(passage_counts.correct for passage_counts in counts)
        p_value = None if name == "Title" else compute_paired_f1_p_value(counts, title_counts)
        rows.append(
            {
                "Subject": name,
                "Answered": sum(subject is not None for part in subjects for subject in part),
                "Correct": correct_count,
                "Accuracy": correct_count / len(gold_subjects),
                "p against Title": p_value,
            }
        )
    in_kb_count = sum(kb.get_out_degrees(kb.get_indices(ids)).any() for ids in gold_subjects)
    title = (
        f"The subjects of {len(gold_subjects):,} verbs, of which the KB describes {in_kb_count:,}"
    )
    return Results({title: rows})


def _predict_subjects(
    strategy: Strategy, index: TokenMentionIndex, kb: KnowledgeBase, passages: list[Passage]
) -> list[list[str | None]]:
    """Return the subject id of the clause of each passage's verbs. `fit` sees no gold subject."""
    strategy.fit([index], kb)
    clauses, ids = strategy.find_clauses(index, kb), [*index.entity_id, None]
    starts = index.token_char[clauses.start]
    verb_clauses = (
        find_containing_range(starts, doc_char + np.array(passage.verb_offsets, int))
        for doc_char, passage in zip(index.doc_char, passages, strict=False)
    )
    return [[ids[entity] for entity in clauses.subjects[rows]] for rows in verb_clauses]


def _count_correct(passage: Passage, subjects: list[str | None]) -> Counts:
    """Count a missing prediction as incorrect, so that F1 equals accuracy."""
    correct_count = sum(map(contains, passage.gold_subjects, subjects))
    return Counts(correct_count, len(subjects), len(subjects))


def _index_articles(articles: list[Article]) -> TokenMentionIndex:
    nlp = create_blank_pipeline("ko")
    docs = [make_linked_doc(nlp, article) for article in articles]
    for doc, article in zip(docs, articles, strict=True):
        split_sentences(doc, article.text, article.links)
    return TokenMentionIndex(docs)


def read_passages(directory: Path) -> Iterator[Passage]:
    """Yield each annotated paragraph of the benchmark, joined with the paragraphs before it."""
    paths = sorted(directory.glob("task3_ZA/task3_ZA_*.json"))
    if not paths:
        raise DistsupError(f"{directory} has no task3_ZA. Pass OKBQA-7's benchmark directory.")
    with zipfile.ZipFile(directory / "prev_paragraph.zip") as archive:
        for path in paths:
            context = archive.read(f"prev_paragraph/{path.name.replace('ZA', 'prev_paragraph')}")
            yield _parse_passage([*json.loads(context), json.loads(path.read_bytes())])


def _parse_passage(paragraphs: list[dict[str, Any]]) -> Passage:
    """Build a passage. The gold coreference chains are used only for `gold_subjects`."""
    text, links, antecedents = "", {}, {}
    for paragraph in paragraphs:
        for entity in paragraph["entities"]:
            key, start = f"{paragraph['pIdx']}-{entity['eIdx']}", len(text) + entity["st"]
            if name := entity["keyword"][1:-1].replace("_", " "):
                links[key] = Link(start, start + len(entity["keyword"]), name)
                antecedents[key] = entity.get("ancestor")
        text += paragraph["text"] + "\n\n"

    chains = {link.id: {link.id} for link in links.values()}
    for key, antecedent in antecedents.items():
        if antecedent in links:
            merged_chain = chains[links[key].id] | chains[links[antecedent].id]
            chains.update(dict.fromkeys(merged_chain, merged_chain))
    verb_offsets, gold_subjects = [], []
    offset = len(text) - len(paragraphs[-1]["text"]) - 2
    for sentence in paragraphs[-1]["result"]:
        offset = max(text.find(sentence["text"], offset), offset)
        words = list(re.finditer(r"\S+", sentence["text"]))
        for verb in sentence["verbs"]:
            if isinstance(verb["ancestor"], list):
                verb_offsets.append(offset + words[min(verb["word_id"], len(words) - 1)].start())
                ids = (links[key].id for key in verb["ancestor"] if key in links)
                gold_subjects.append({name for entity_id in ids for name in chains[entity_id]})
    # The files have no titles, so the first entity of the first paragraph is used as the title.
    title = links["1-0"].id if "1-0" in links else ""
    article = Article(text.rstrip(), title, links=sorted(links.values()))
    return Passage(article, verb_offsets, gold_subjects)
