"""The `distsup_linker` component."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .. import serialization
from ..kb.store import KnowledgeBase
from ..linking.alias_index import AliasIndex
from ..linking.document import link_documents
from ..linking.state import LinkerState
from ..linking.vocabulary import extend_state
from ..serialization import State
from .base import Component


class Linker(Component):
    """Detects mentions and links them to entities, using link statistics and the KB's names."""

    def __init__(self, name: str = "distsup_linker") -> None:
        self.name = name
        self.alias_index: AliasIndex | None = None

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        path: Path | None = None,
    ) -> None:
        """Load the alias statistics of a prepared corpus. The examples are not used.

        Args:
            path: The `names` directory that `distsup prepare` wrote. Without it, a trained linker
                stays as it is, and an untrained one warns.
        """
        if path is not None:
            with serialization.wrap_load_errors(path):
                self.set_state(serialization.load_state(Path(path)))
        elif self.alias_index is None:
            warnings.warn(
                f"'{self.name}' stays untrained: it does not learn from examples, and path=None. "
                f"Run `distsup prepare`, and set initialize.components.{self.name}.path to "
                "CORPUS/names, or train a pipeline with `distsup train`.",
                stacklevel=2,
            )

    @property
    def uses_lemmas(self) -> bool:
        """Whether loading the trained linker needs the `lemmas` extra."""
        return self.alias_index is not None and self.alias_index.uses_lemmas

    def add_names(self, names: Iterable[tuple[str, str]] | KnowledgeBase) -> None:
        """Add a vocabulary without retraining. It is saved with the pipeline.

        Each call rebuilds the alias index, so pass all names at once.

        Args:
            names: (name, entity id) pairs, or a KB, whose names, redirects and types are used.
        """
        index = self._require_alias_index()
        if isinstance(names, KnowledgeBase):
            pairs = chain(names.iter_names(), names.iter_redirects())
            self.alias_index = AliasIndex(extend_state(index, pairs, names.get_type))
        else:
            self.alias_index = AliasIndex(extend_state(index, names, lambda entity: ""))

    def get_state(self) -> State:
        return dict(self.alias_index.state) if self.alias_index else {}

    def set_state(self, state: State) -> None:
        serialization.validate_keys(state, LinkerState)
        self.alias_index = AliasIndex(cast(LinkerState, state))

    def annotate(self, docs: Sequence[Doc]) -> None:  # type: ignore[override]
        link_documents(docs, self._require_alias_index())

    def _require_alias_index(self) -> AliasIndex:
        if self.alias_index is None:
            raise self.create_untrained_error()
        return self.alias_index
