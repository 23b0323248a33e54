"""Text that keeps its mentions when it is sliced and concatenated."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spacy.language import Language
from spacy.tokens import Doc

from ..sources.article import Article
from .mentions import Mention, set_mentions
from .metadata import make_doc


@dataclass(frozen=True)
class AnnotatedText:
    """Supports slicing and `+` like a string. A slice drops a mention that it splits."""

    text: str
    mentions: Sequence[Mention] = ()  # sorted by offset

    def __getitem__(self, key: slice) -> "AnnotatedText":
        start, end, _ = key.indices(len(self.text))
        first, last = (bisect_left(self.mentions, (offset,)) for offset in (start, end))
        inside = (mention for mention in self.mentions[first:last] if mention.end <= end)
        return AnnotatedText(self.text[start:end], _shift_mentions(inside, -start))

    def __add__(self, other: "AnnotatedText | str") -> "AnnotatedText":
        other = AnnotatedText(other) if isinstance(other, str) else other
        mentions = [*self.mentions, *_shift_mentions(other.mentions, len(self.text))]
        return AnnotatedText(self.text + other.text, mentions)


def join_sentences(nlp: Language, sentences: Iterable[AnnotatedText]) -> Doc:
    """Return an untitled Doc of `sentences`, annotated as the linker would annotate it."""
    joined, bounds = AnnotatedText(""), []
    for sentence in sentences:
        start = len(joined.text)
        bounds.append((start, start + len(sentence.text)))
        joined = joined + sentence + " "
    doc = make_doc(nlp, Article(text=joined.text.rstrip(), sents=bounds))
    set_mentions(doc, joined.mentions)
    return doc


def _shift_mentions(mentions: Iterable[Mention], offset: int) -> list[Mention]:
    return [
        mention._replace(start=mention.start + offset, end=mention.end + offset)
        for mention in mentions
    ]
