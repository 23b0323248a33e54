"""The registered reader `distsup.Corpus.v1`, with which `spacy train` reads a prepared corpus."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import DocBin
from spacy.training import Example
from tqdm import tqdm

from ..annotations.examples import DocBinExamples
from ..errors import DistsupError
from .settings import load_spacy_language_code


def read_corpus(path: Path | None, part: str) -> Callable[[Language], Iterator[Example]]:
    """Create a spaCy corpus callable.

    Args:
        path: The directory that `distsup prepare` wrote.
        part: "train", "dev" or "gold". A part that the corpus lacks yields no examples.
    """
    return partial(_read_examples, path, part)


def _read_examples(corpus: Path | None, part: str, nlp: Language) -> Iterator[Example]:
    if corpus is None:
        raise DistsupError("Give the directory that `distsup prepare` wrote as --paths.corpus.")
    lang = load_spacy_language_code(corpus)
    if lang != nlp.lang:
        raise DistsupError(
            f"The corpus is in '{lang}', but nlp.lang is '{nlp.lang}'. Add --nlp.lang {lang}."
        )
    paths = sorted(Path(corpus, part).glob("*.spacy"))
    # Shuffled, so that a component that reads only the first shards gets a fair sample.
    random.Random(0).shuffle(paths)
    return DocBinExamples(partial(_read_docbins, paths, f"Reading the {part} set"), nlp.vocab)


def _read_docbins(paths: list[Path], description: str) -> Iterator[DocBin]:
    for path in tqdm(paths, description, delay=1, leave=False, disable=None):
        yield DocBin().from_disk(path)
