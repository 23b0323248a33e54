"""Decide whether a corpus needs the mention tagger, and label its training sample."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ...annotations.languages import create_blank_pipeline
from ...annotations.mentions import get_mentions
from ...annotations.metadata import make_doc
from ...iterables import take_within_budget
from ...kb.store import KnowledgeBase
from ...linking.alias_index import AliasIndex
from ...linking.document import link_documents
from ...linking.layout_analysis import extract_plain_text
from ...linking.state import LinkerState, TaggerState
from ...sources.article import Article
from .entity_types import induce_types
from .tagger_training import LabeledText, train_tagger

TRIAL_CHARS = 500_000  # of the sample, which decide whether the tagger is trained
MIN_ENTITIES = 30
# The fractions of the typed entities that are named without a capital, from which the tagger
# detects names, and from which capitals alone no longer make one.
MIN_DETECTION_FRACTION = 1 / 3
MIN_REPLACEMENT_FRACTION = 2 / 3
# A wiki links common nouns too, so its tagger detects many false names.
MIN_LINKED_DETECTION_FRACTION = 1 / 2


def build_tagger(
    articles: Sequence[Article], state: LinkerState, kb: KnowledgeBase
) -> TaggerState | None:
    """Train the tagger on what the linker finds in `articles` without it.

    Returns:
        None if there are too few entities, if they have no types and capitals detect them, or if
        no word feature gets a weight, as with a single text, or with one type and no detection.
    """
    index = AliasIndex(state)
    trial = list(take_within_budget(articles, lambda article: len(article.text), TRIAL_CHARS))
    texts = list(_link_articles(trial, index))
    has_types = any(mention.type for _, mentions in texts for mention in mentions)
    induced_types = {} if has_types else induce_types(kb, _get_entities(texts))
    initials = [
        (mention.id, text[mention.start])
        for text, mentions in texts
        for mention in mentions
        if mention.type or mention.id in induced_types
    ]
    entity_count = len({entity for entity, _ in initials})
    if entity_count < MIN_ENTITIES:
        return None
    fraction = len({entity for entity, initial in initials if not initial.isupper()}) / entity_count
    min_fraction = MIN_LINKED_DETECTION_FRACTION if state["has_links"] else MIN_DETECTION_FRACTION
    detects_names = fraction >= min_fraction
    if not (has_types or detects_names):
        return None
    texts += _link_articles(articles[len(trial) :], index)
    # Induced types lower the accuracy on linked text, where no false names need to be rejected.
    if not (has_types or state["has_links"]):
        types = induce_types(kb, _get_entities(texts))
        texts = [
            LabeledText(text, [m._replace(type=types.get(m.id, "")) for m in mentions])
            for text, mentions in texts
        ]
    tagger = train_tagger(texts, detects_names)
    if not len(tagger["feature_hashes"]):
        return None
    tagger["replaces_capitalized_runs"] = (
        tagger["threshold"] < 1 and fraction >= MIN_REPLACEMENT_FRACTION
    )
    return tagger


def _link_articles(articles: Sequence[Article], index: AliasIndex) -> Iterator[LabeledText]:
    """Yield each article's plain text, and the mentions of the entities that are known."""
    nlp = create_blank_pipeline(index.lang)
    for article in articles:
        doc = make_doc(nlp, article)
        link_documents([doc], index)
        mentions = [m for m in get_mentions(doc) if m.type or m.origin not in ("name", "value")]
        plain = extract_plain_text(article.text, index.lang, index.aliases, index.get_flags)
        yield LabeledText(plain.text, plain.map_spans_from_source(mentions))


def _get_entities(texts: Sequence[LabeledText]) -> list[str]:
    return sorted({mention.id for mention in chain.from_iterable(text.mentions for text in texts)})
