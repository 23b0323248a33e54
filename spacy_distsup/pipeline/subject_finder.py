"""The `distsup_subjects` component."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..annotations.examples import get_reference_docs
from ..annotations.extensions import Extension
from ..annotations.index import TokenMentionIndex, batch_by_token_count
from ..annotations.subjects import KEY, build_subject_records, get_subject
from ..blas import limit_blas_threads
from ..kb.store import KnowledgeBase
from ..salience.strategies import Strategy
from ..serialization import State, get_estimator_state, restore_estimator
from .base import ExtensionComponent, GetExamples, annotate_upstream, index_linked_docs

MAX_TRAINING_BATCHES = 400  # about 5 million tokens


class SubjectFinder(ExtensionComponent):
    """Selects each clause's subject, which the clause itself need not name.

    Args:
        name: The component's name in the pipeline.
        strategy: Selects the entities.
        attribute: The name of the Span extension.

    Attributes:
        kb: The training KB, or None before training. `extract` also reads it, to tell new facts.
    """

    key = KEY

    def __init__(self, name: str, *, strategy: Strategy, attribute: str = "subject") -> None:
        super().__init__(name, Extension(Span, attribute, get_subject))
        self.strategy = strategy
        self.kb: KnowledgeBase | None = None

    def initialize(  # type: ignore[override]
        self, get_examples: GetExamples, *, nlp: Language, corpus: Path | None = None
    ) -> None:
        """Fit the strategy on the examples, with the KB of the prepared `corpus`."""
        if corpus is None:
            self.warn_if_untrained()
            return
        self.kb = KnowledgeBase.open(Path(corpus, "kb"))
        docs = annotate_upstream(nlp, self.name, get_reference_docs(get_examples()))
        batches = islice(batch_by_token_count(docs), MAX_TRAINING_BATCHES)
        with limit_blas_threads():
            self.strategy.fit(map(TokenMentionIndex, batches), self.kb)

    def predict(self, docs: Sequence[Doc]) -> list[tuple[Any, ...]]:
        """Return each Doc's clauses and their subjects."""
        if self.kb is None:
            raise self.create_untrained_error()
        index = index_linked_docs(docs)
        return build_subject_records(index, self.strategy.find_clauses(index, self.kb))

    def remove_facts(self) -> None:
        """Remove the KB's facts. Its entity names, redirects and relation names stay."""
        if self.kb is not None:
            self.kb = self.kb.drop_heads(self.kb.get_head_indices())

    def get_state(self) -> State:
        if self.kb is None:
            return {}
        return {"kb": self.kb.state, "strategy": get_estimator_state(self.strategy)}

    def set_state(self, state: State) -> None:
        self.kb = KnowledgeBase(state["kb"])
        restore_estimator(self.strategy, state["strategy"])
