"""The component factories, and the other registered functions that the configs name.

Every spaCy pipeline on the machine imports this module, so it imports nothing heavy and sets no
extension until a component is created.
"""

from functools import partial
from pathlib import Path
from typing import Any

from spacy import registry
from spacy.language import Language


@Language.factory("distsup_linker", assigns=["doc.ents", "token.ent_kb_id", "token.is_sent_start"])
def make_linker(nlp: Language, name: str) -> Any:
    from .pipeline.linker import Linker

    return Linker(name)


@Language.factory(
    "distsup_subjects",
    requires=["doc.ents", "token.is_sent_start"],
    assigns=["span._.subject"],
    default_config={"strategy": {"@misc": "distsup.Antecedents.v1"}, "attribute": "subject"},
)
def make_subjects(nlp: Language, name: str, strategy: Any, attribute: str) -> Any:
    from .pipeline.subject_finder import SubjectFinder

    return SubjectFinder(name, strategy=strategy, attribute=attribute)


@Language.factory(
    "distsup_vectorizer",
    requires=["doc.ents", "token.is_sent_start"],
    assigns=["doc._.subsequences"],
    default_config={
        "encoder": {"@misc": "distsup.WordSums.v1"},
        "parts": "four",
        "attribute": "subsequences",
    },
)
def make_vectorizer(nlp: Language, name: str, encoder: Any, parts: str, attribute: str) -> Any:
    from .pipeline.vectorizer import Vectorizer

    return Vectorizer(name, encoder=encoder, parts=parts, attribute=attribute)


@Language.factory(
    "distsup_relations",
    requires=["doc.ents", "token.is_sent_start", "span._.subject"],
    assigns=["doc._.relations"],
    default_config={
        "learner": {"@misc": "distsup.NeuralMimlSemi.v1"},
        "attribute": "relations",
        "threshold": None,
        "labels": None,
        "device": "auto",
        "scorer": {"@scorers": "distsup.relation_scorer.v1"},
    },
    default_score_weights={"rel_p": 0.0, "rel_r": 0.0, "rel_f": 1.0},
)
def make_relations(
    nlp: Language,
    name: str,
    learner: Any,
    attribute: str,
    threshold: float | None,
    labels: list[str] | None,
    device: str,
    scorer: Any,
) -> Any:
    from .pipeline.relation_extractor import RelationExtractor

    return RelationExtractor(
        name,
        learner=learner,
        attribute=attribute,
        threshold=threshold,
        labels=labels,
        device=device,
        scorer=scorer,
    )


@registry.scorers("distsup.relation_scorer.v1")
def make_relation_scorer() -> Any:
    from .annotations.gold import score_relations

    return score_relations


@registry.callbacks("distsup.ConsoleLogging.v1")
def make_console_logging_callback() -> Any:
    from .console import enable_console_logging

    def configure_logging(nlp: Language) -> Language:
        enable_console_logging()
        return nlp

    return configure_logging


@registry.callbacks("distsup.finish.v1")
def make_finalize_callback(corpus: Path | None) -> Any:
    from .corpus.fitting import finalize_pipeline

    return partial(finalize_pipeline, corpus=corpus)


@registry.misc("distsup.names.v1")
def get_alias_index_path(corpus: Path | None) -> Path | None:
    """Return the linker's data. Interpolation turns "${paths.corpus}/names" into "null/names"."""
    return None if corpus is None else Path(corpus, "names")
