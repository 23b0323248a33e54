"""Base classes of the components: serialization, batching and initialization helpers."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example

from .. import serialization
from ..annotations import mentions
from ..annotations.extensions import Extension
from ..annotations.index import TokenMentionIndex, batch_by_token_count
from ..annotations.user_data import require_user_data, set_user_data
from ..errors import DistsupError
from ..serialization import State

type GetExamples = Callable[[], Iterable[Example]]


class Component(Pipe):
    """A component whose trained state is one `State`, which is empty until it is trained."""

    name: str

    def get_state(self) -> State:
        raise NotImplementedError

    def set_state(self, state: State) -> None:
        raise NotImplementedError

    def annotate(self, docs: Sequence[Doc], **options: Any) -> None:
        """Process a batch of Docs in place."""
        raise NotImplementedError

    def __call__(self, doc: Doc, **options: Any) -> Doc:
        self.annotate([doc], **options)
        return doc

    def pipe(
        self, stream: Iterable[Doc], *, batch_size: int = 1000, **options: Any
    ) -> Iterator[Doc]:
        """Annotate a stream of Docs. `options` are passed to `annotate`."""
        for docs in batch_by_token_count(stream, batch_size):
            annotated: Iterable[Doc] = docs
            try:
                self.annotate(docs, **options)
            except Exception:
                annotated = self._annotate_separately(docs, options)
            yield from annotated

    def _annotate_separately(self, docs: list[Doc], options: dict[str, Any]) -> Iterator[Doc]:
        """Yield the Docs that can be annotated, and pass each other one to the error handler."""
        for doc in docs:
            try:
                self.annotate([doc], **options)
            except Exception as error:
                self.get_error_handler()(self.name, self, [doc], error)
            else:
                yield doc

    def create_untrained_error(self) -> DistsupError:
        return DistsupError(
            f"The component '{self.name}' is not trained. Train a pipeline with "
            "`distsup train SOURCE -o MODEL` or `spacy_distsup.train`, then load it, or take the "
            f"component from it with `nlp.add_pipe('{self.name}', source=spacy.load('MODEL'))`."
        )

    def warn_if_untrained(self) -> None:
        """Warn that `initialize` had no prepared corpus, unless the component is trained."""
        if not self.get_state():
            warnings.warn(
                f"`initialize` got no prepared corpus. {self.create_untrained_error()}",
                stacklevel=3,
            )

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        serialization.save_state(self.get_state(), Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore_state(serialization.load_state(Path(path)), path)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return serialization.state_to_bytes(self.get_state())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore_state(serialization.state_from_bytes(data), serialization.BYTES_ORIGIN)

    def _restore_state(self, state: State, origin: Path | str) -> Self:
        if state:
            with serialization.wrap_load_errors(origin):
                self.set_state(state)
        return self


class ExtensionComponent(Component):
    """A component that sets an extension attribute: a pure `predict`, then `set_annotations`."""

    key: str  # of its record in `Doc.user_data`

    def __init__(self, name: str, extension: Extension) -> None:
        self.name = name
        self.extension = extension
        self.register_extension()

    def register_extension(self) -> None:
        """Register the extension attribute, or raise `DistsupError` if another plugin has it."""
        self.extension.register(self.name)

    def predict(self, docs: Sequence[Doc]) -> list[Any]:
        """Return one record for each Doc."""
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], predictions: list[Any]) -> None:
        """Store the records from `predict` on the Docs."""
        # Another plugin may have taken the name since, and an unpickled component has none yet.
        self.register_extension()
        for doc, record in zip(docs, predictions, strict=True):
            set_user_data(doc, self.key, record)

    def annotate(self, docs: Sequence[Doc], **options: Any) -> None:
        self.set_annotations(docs, self.predict(docs, **options))


def index_linked_docs(docs: Sequence[Doc]) -> TokenMentionIndex:
    """Index `docs`, or raise `DistsupError` if the linker has not annotated them."""
    for doc in docs:
        require_user_data(doc, mentions.KEY, "distsup_linker")
    return TokenMentionIndex(docs)


def annotate_upstream(nlp: Language, name: str, docs: Iterable[Doc]) -> Iterable[Doc]:
    """Return training Docs as the component `name` will see them in prediction.

    spaCy runs no component during `initialize`. A prepared corpus already has the annotations of
    the base pipeline and the linker, so only the components after the linker run here.
    """
    # `nlp.pipeline` lacks frozen and sourced components during `initialize`.
    for _, pipe in nlp.components[: nlp.component_names.index(name)]:
        if isinstance(pipe, ExtensionComponent):
            docs = pipe.pipe(docs)
    return docs
