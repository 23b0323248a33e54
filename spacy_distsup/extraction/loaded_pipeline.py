"""Access to a trained pipeline's components, and loading of a saved pipeline once per process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Self

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..annotations.gold import Triple
from ..annotations.metadata import make_doc
from ..corpus.kb_options import KbOptions
from ..corpus.known_facts import KnownFactIndex
from ..errors import DistsupError
from ..files import compute_checksum
from ..kb.store import KnowledgeBase
from ..pipeline.linker import Linker
from ..pipeline.relation_extractor import RelationExtractor, set_device
from ..pipeline.subject_finder import SubjectFinder
from ..sources.article import Article

# spaCy's tokenizer caches nothing inside a memory zone, so the first texts are processed outside
# one, until they have added this many strings to the vocab.
MAX_PERMANENT_STRINGS = 50_000


class LoadedPipeline:
    """A trained pipeline with its relation extractor and KB. Use one instance per thread.

    Args:
        nlp: The pipeline. Components are looked up by class, since they may have been renamed.
        open_doc_context: Returns the context manager inside which Docs may be created and read.
    """

    def __init__(
        self, nlp: Language, open_doc_context: Callable[[], AbstractContextManager] = nullcontext
    ) -> None:
        self.nlp = nlp
        self.open_doc_context = open_doc_context
        self.pipe = get_component(nlp, RelationExtractor, "distsup_relations")
        self.training_metadata = self.pipe.training_metadata
        subject_finder = get_component(nlp, SubjectFinder, "distsup_subjects")
        if subject_finder.kb is None:
            raise subject_finder.create_untrained_error()
        self.kb: KnowledgeBase = subject_finder.kb
        self._known_facts = KnownFactIndex(self.kb)

    @cached_property
    def review_labels(self) -> dict[Triple, bool]:
        """Whether each reviewed fact that the model was trained on is correct."""
        return {
            Triple(head, relation, tail): bool(is_correct)
            for head, relation, tail, is_correct in self.training_metadata["review_labels"]
        }

    def create_kb_options(self, files: Sequence[Path] = (), encoding: str = "utf-8") -> KbOptions:
        """Return options for reading `files`, with the training run's infobox selection."""
        return KbOptions(
            files,
            self.training_metadata["infoboxes"],
            self.training_metadata["not_infoboxes"],
            encoding=encoding,
        )

    def was_trained_on(self, fact: Triple) -> bool:
        """Return whether `fact` is in the model's KB or among its review labels."""
        return fact in self.review_labels or self._known_facts.contains_fact(*fact)

    def annotate_articles(
        self, articles: Iterable[Article], threshold: float | None = None
    ) -> Iterator[Doc]:
        """Run the pipeline. `threshold` applies to this call only, and modifies no component."""
        component_config = {
            name: {"threshold": threshold}
            for name, component in self.nlp.pipeline
            if isinstance(component, RelationExtractor)
        }
        docs = (make_doc(self.nlp, article) for article in articles)
        return self.nlp.pipe(docs, batch_size=64, component_cfg=component_config)


@dataclass(frozen=True)
class PipelineReference:
    """A picklable reference to a saved pipeline, which each process loads once.

    Attributes:
        name: The absolute path of the pipeline's directory, or the name of its package.
        digest: The checksum of its files, and of the vocabulary.
        vocabulary_path: A saved KB whose names are added to the linker on loading.
        device: Overrides the device of the pipeline's transformers.
    """

    name: str
    digest: str
    vocabulary_path: Path | None = None
    device: str | None = None

    @classmethod
    def find(cls, name: str | Path, device: str | None = None) -> Self:
        """Return a reference to the pipeline directory or installed package `name`."""
        directory = Path(name).resolve()
        if (directory / "config.cfg").is_file():
            name = directory
        elif not directory.exists() and spacy.util.is_package(str(name)):
            directory = spacy.util.get_package_path(str(name))
        else:
            raise DistsupError(
                f"The model {name} is neither a pipeline directory nor an installed package. "
                "MODEL is the first argument; create one with `distsup train`."
            )
        return cls(str(name), _compute_directory_checksum(directory), device=device)

    def add_vocabulary(self, kb: KnowledgeBase, cache_directory: Path) -> Self:
        """Return a reference to this pipeline with the names of `kb` added to its linker."""
        path = cache_directory.resolve() / "vocabulary"
        kb.save(path)
        digest = f"{self.digest} {_compute_directory_checksum(path)}"
        return replace(self, digest=digest, vocabulary_path=path)

    def load(self) -> LoadedPipeline:
        """Return a new `LoadedPipeline` around this process's cached copy of the pipeline."""
        shared = _load_shared_pipeline(self)
        return LoadedPipeline(shared.nlp, shared.open_doc_context)

    def load_copy(self) -> LoadedPipeline:
        """Return a copy of the pipeline that the caller may modify and save."""
        return LoadedPipeline(_load_pipeline(self))


def get_component[T](nlp: Language, component_class: type[T], factory_name: str) -> T:
    """Return the last component of `nlp` that is an instance of `component_class`."""
    for _, component in reversed(nlp.pipeline):
        if isinstance(component, component_class):
            return component
    raise DistsupError(
        f"The pipeline has no '{factory_name}' component. Use a pipeline from `distsup train`."
    )


def _compute_directory_checksum(directory: Path) -> str:
    paths = sorted(path for path in directory.rglob("*") if path.suffix != ".pyc")
    return compute_checksum(filter(Path.is_file, paths))


class _SharedPipeline:
    """A pipeline that all threads of a process share, and whose vocab stays bounded."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        self._initial_string_count = len(nlp.vocab.strings)
        self._lock = Lock()  # leaving a memory zone would free the strings of other threads' Docs

    @contextmanager
    def open_doc_context(self) -> Iterator[None]:
        with self._lock:
            added_string_count = len(self.nlp.vocab.strings) - self._initial_string_count
            is_full = added_string_count >= MAX_PERMANENT_STRINGS
            with self.nlp.memory_zone() if is_full else nullcontext():
                yield


@lru_cache(4)
def _load_shared_pipeline(reference: PipelineReference) -> _SharedPipeline:
    return _SharedPipeline(_load_pipeline(reference))


def _load_pipeline(reference: PipelineReference) -> Language:
    try:
        nlp = spacy.load(reference.name)
    except Exception as error:  # each deserializer raises its own types, such as EOFError
        reason = str(error).strip() or type(error).__name__
        raise DistsupError(f"Cannot load the model {reference.name}: {reason}") from error
    if reference.vocabulary_path:
        linker = get_component(nlp, Linker, "distsup_linker")
        linker.add_names(KnowledgeBase.open(reference.vocabulary_path))
    set_device(nlp, reference.device)
    return nlp
