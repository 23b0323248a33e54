"""DocRED's format: tokenized passages with every mention and their labeled facts."""

from itertools import accumulate

from ..errors import DistsupError
from .article import Article, Json, Link, SourceFact


def parse_docred_document(record: Json) -> Article:
    """Convert a document to a fully linked article, whose entities are `<title>#<index>`.

    Raises:
        DistsupError: If a field is missing or an index is out of range.
    """
    try:
        return _convert_document(record)
    except (KeyError, IndexError, TypeError, AttributeError) as error:
        raise DistsupError(f"not a DocRED document ({error!r})") from error


def _convert_document(record: Json) -> Article:
    title, sentences, entities = str(record["title"]), record["sents"], record["vertexSet"]
    tokens = [token for sentence in sentences for token in sentence]
    token_offsets = [0, *accumulate(len(token) + 1 for token in tokens)]
    first_token_indices = [0, *accumulate(map(len, sentences))]

    def get_char_span(sentence_index: int, start: int, end: int) -> tuple[int, int]:
        if sentence_index >= 0 and 0 <= start < end <= len(sentences[sentence_index]):
            first = first_token_indices[sentence_index]
            start_char, end_char = token_offsets[first + start], token_offsets[first + end] - 1
            if start_char < end_char:
                return start_char, end_char
        raise IndexError(f"sentence {sentence_index} has no tokens {start}-{end}")

    ids = {index: f"{title}#{index}" for index in range(len(entities))}
    links = {
        Link(
            *get_char_span(mention["sent_id"], *mention["pos"]),
            ids[index],
            str(mention.get("type") or ""),
        )
        for index, mentions in enumerate(entities)
        for mention in mentions
    }
    return Article(
        text=" ".join(tokens),
        title=title,
        links=sorted(links),
        fully_linked=True,
        facts=[
            SourceFact(str(label["r"]), ids[label["t"]], ids[label["h"]])
            for label in record.get("labels", [])
        ],
        sents=[
            get_char_span(index, 0, len(sentence))
            for index, sentence in enumerate(sentences)
            if sentence
        ],
    )
