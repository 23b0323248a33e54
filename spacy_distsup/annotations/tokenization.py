"""The tokenizer of `distsup.Tokenizer.v1`: any language, any length, and markup kept apart."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

from spacy import registry, util
from spacy.attrs import IDX, IS_SPACE, LENGTH
from spacy.lang.ja import JapaneseTokenizer
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..errors import DistsupError
from .languages import RULE_BASED_TOKENIZER, get_nlp_settings
from .markup import find_markup, mask_spans, merge_overlapping_spans
from .relations import CharSpan

TOKENIZER_CACHE_SIZE = 100_000  # strings; spaCy's 10,000 is slower on a large corpus
# Sudachi refuses more than 49,149 bytes, so it gets chunks that end at a line or a sentence.
_SUDACHI_CHUNK = re.compile(r".{1,8000}\Z|.{1,8000}\n|.{1,8000}。|.{1,8000}", re.DOTALL)
# spaCy's affix rules take quadratic time in the length of a string without whitespace.
_LONG_STRING = re.compile(r"\s\S{32,}")
_OPAQUE_RUN = re.compile(r"[!-~]{500,}|[\W_]{8,}")
# spaCy's rules keep "1846–1910" and "1939-" whole, which hides their years.
_RANGE_DASH = r"(?<=[0-9])(?:[–—](?=[0-9])|[-–—]$)"
_LINE_END_HYPHEN = re.compile(r"-(?<=\w-)(?=[ \t]*[\r\n])")


def create_tokenizer() -> Callable[[Language], Any]:
    """Return the function that creates a pipeline's tokenizer."""

    def create_for_pipeline(nlp: Language) -> Any:
        # The limit protects a parser's memory. These components need linear memory.
        nlp.max_length = sys.maxsize
        settings = nlp.default_config["nlp"] | get_nlp_settings(nlp.lang or "")
        if nlp.lang == "ja":
            return LongJapaneseTokenizer(nlp.vocab)
        if settings["tokenizer"] == RULE_BASED_TOKENIZER:
            return MarkupTokenizer.from_defaults(nlp)
        return registry.resolve({"tokenizer": settings["tokenizer"]})["tokenizer"](nlp)

    return create_for_pipeline


def tokenize_text(nlp: Language, text: str) -> Doc:
    """Like `nlp.make_doc`, for a text of any length, whatever tokenizer the pipeline has."""
    _validate_unicode(text)
    return _tokenize_in_chunks(nlp.tokenizer, text) if nlp.lang == "ja" else nlp.tokenizer(text)


class MarkupTokenizer(Tokenizer):
    """spaCy's rule-based tokenizer, with one token for each span of markup or run of symbols.

    The rules alone leave "Warsaw.[1" as one token. They are saved and loaded as spaCy's are.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.max_cache_size = TOKENIZER_CACHE_SIZE  # here, since pickling does not keep it

    @classmethod
    def from_defaults(cls, nlp: Language) -> "MarkupTokenizer":
        """Create a tokenizer with the default rules of the pipeline's language."""
        rules = nlp.Defaults
        return cls(
            nlp.vocab,
            rules.tokenizer_exceptions,
            util.compile_prefix_regex(rules.prefixes).search if rules.prefixes else None,
            util.compile_suffix_regex(rules.suffixes).search if rules.suffixes else None,
            util.compile_infix_regex([*(rules.infixes or ()), _RANGE_DASH]).finditer,
            rules.token_match,
            rules.url_match,
        )

    def __call__(self, text: str) -> Doc:
        _validate_unicode(text)
        spans = _find_fixed_tokens(text)
        if not spans:
            return super().__call__(text)
        columns = super().__call__(mask_spans(text, spans, " ")).to_array([IDX, LENGTH, IS_SPACE])
        words = columns[columns[:, 2] == 0].tolist()
        spans += [(start, start + length) for start, length, _ in words]
        return self._create_doc(text, sorted(spans))

    def _create_doc(self, text: str, spans: Sequence[CharSpan]) -> Doc:
        """Create a Doc with a token for each span. Only whitespace lies between the spans."""
        words, spaces, cursor = [], [], 0
        for start, end in [*spans, (len(text), len(text))]:
            if cursor < start:
                words.append(text[cursor:start])
                spaces.append(False)
            if start < end:
                words.append(text[start:end])
                spaces.append(text.startswith(" ", end))
                cursor = end + spaces[-1]
        return Doc(self.vocab, words, spaces)


class LongJapaneseTokenizer(JapaneseTokenizer):
    """spaCy's Japanese tokenizer without the length limit."""

    def __call__(self, text: str) -> Doc:
        _validate_unicode(text)
        return _tokenize_in_chunks(super().__call__, text)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.vocab, self.split_mode)  # spaCy's method returns the base class


def _find_fixed_tokens(text: str) -> list[CharSpan]:
    """Return the sorted spans that are one token each, regardless of the tokenizer's rules."""
    spans = find_markup(text) + [match.span() for match in _LINE_END_HYPHEN.finditer(text)]
    for string in _LONG_STRING.finditer(f" {text}"):
        runs = _OPAQUE_RUN.finditer(text, string.start(), string.end() - 1)
        spans += [run.span() for run in runs]
    return merge_overlapping_spans(spans)


def _validate_unicode(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise DistsupError(
            f"text has the lone surrogate U+{ord(text[error.start]):04X} at offset {error.start}, "
            "which is not valid Unicode. Decode the source with its correct encoding."
        ) from None


def _tokenize_in_chunks(tokenizer: Callable[[str], Doc], text: str) -> Doc:
    chunks = _SUDACHI_CHUNK.findall(text)
    if len(chunks) < 2:
        return tokenizer(text)
    docs = list(map(tokenizer, chunks))
    return Doc.from_docs(docs, ensure_whitespace=False, exclude=["user_data"])  # type: ignore[call-arg]
