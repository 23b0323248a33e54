"""The Docs of training examples, without the cost of creating the examples."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from spacy.attrs import IS_SPACE, LANG, LOWER
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.vocab import Vocab

from .gold import KEY as GOLD_KEY
from .user_data import get_user_data

INDEXED_ATTRIBUTES = LANG, LOWER, IS_SPACE  # the lexical attributes that `TokenMentionIndex` reads
MAX_LEXEMES = 200_000  # a larger vocabulary is replaced, since it never frees a word


class DocBinExamples(Iterator[Example]):
    """An iterator of one example for each Doc that `read_docbins()` has."""

    def __init__(self, read_docbins: Callable[[], Iterable[DocBin]], vocab: Vocab) -> None:
        self._read_docbins, self._vocab = read_docbins, vocab

    @cached_property
    def _docs(self) -> Iterator[Doc]:
        return (doc for docbin in self._read_docbins() for doc in docbin.get_docs(self._vocab))

    def __next__(self) -> Example:
        doc = next(self._docs)
        return Example(doc.copy() if get_user_data(doc, GOLD_KEY) else doc, doc)

    def read_docs(self) -> Iterator[Doc]:
        """Yield all Docs with temporary vocabularies, which bounds the memory."""
        getters = {key: self._vocab.lex_attr_getters[key] for key in INDEXED_ATTRIBUTES}  # type: ignore[attr-defined]
        vocab = Vocab(getters)  # type: ignore[arg-type]
        for docbin in self._read_docbins():
            if len(vocab) > MAX_LEXEMES:
                vocab = Vocab(getters)  # type: ignore[arg-type]
            yield from docbin.get_docs(vocab)


def get_reference_docs(examples: Iterable[Example]) -> Iterator[Doc]:
    """Return the examples' reference Docs. They may have only `INDEXED_ATTRIBUTES`."""
    if isinstance(examples, DocBinExamples):
        return examples.read_docs()  # creating an `Example` takes as long as reading its Doc
    return (example.reference for example in examples)
