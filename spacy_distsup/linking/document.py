"""Link Docs: the steps of mention detection and disambiguation, in order."""

from collections.abc import Sequence

from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..annotations.confidence import set_confidences
from ..annotations.index import join_tokens
from ..annotations.layout import set_layout
from ..annotations.mentions import Mention, set_mentions
from ..annotations.metadata import DocumentMetadata, get_metadata, set_metadata
from ..annotations.plain_text import PlainText
from ..annotations.sentences import has_sentences, split_sentences
from ..dates import find_dates
from . import merging
from .alias_index import AliasIndex
from .disambiguation import Disambiguator, MentionSpan
from .ents import EntityAnnotations, UpstreamEntity
from .layout_analysis import extract_plain_text
from .local_names import get_abbreviation_names, get_link_names, get_subject_names
from .mention_detection import detect_names
from .tagging import TaggedText


def link_documents(docs: Sequence[Doc], index: AliasIndex) -> None:
    """Set each Doc's mentions, layout and entities, and its sentences if it has none."""
    linkers = [_DocumentLinker(doc, index) for doc in docs]
    # Running each step on all Docs keeps its code in the CPU cache, which saves a fifth of the
    # time on short texts.
    pending_linkers = [linker for linker in linkers if linker.needs_text]
    for step in (
        _DocumentLinker.analyze_layout,
        _DocumentLinker.collect_local_names,
        _DocumentLinker.detect_spans,
        _DocumentLinker.resolve_spans,
        _DocumentLinker.add_dates,
        _DocumentLinker.merge_annotations,
        _DocumentLinker.add_sentences,
    ):
        for linker in pending_linkers:
            step(linker)
    for linker in linkers:
        set_mentions(linker.doc, linker.mentions)
        linker.annotations.write_entities(linker.mentions, linker.upstream_ids)


class _DocumentLinker:
    """The state of one Doc between the steps.

    Attributes:
        mentions: The links at first, and all mentions in the end. Offsets are in `doc.text`.
        unlinked: The given spans that have no id.
        needs_text: Whether any step has work. A fully annotated Doc has none.
        links, spans, detected: The links, the spans to resolve, and their mentions. Offsets are
            in the plain text.
        local_names: The entities of the names that hold only in this Doc, if `needs_names`.
        tagged_names: An id for each name that the tagger found.
    """

    text: str
    plain: PlainText
    links: list[Mention]
    spans: list[MentionSpan]
    tagged: TaggedText | None
    local_names: dict[str, str]

    def __init__(self, doc: Doc, index: AliasIndex) -> None:
        self.doc, self.index = doc, index
        metadata = get_metadata(doc)
        if metadata.has_record_id and not index.is_known_entity(metadata.id):
            metadata = metadata._replace(id="", title=metadata.title or metadata.id)
            set_metadata(doc, metadata)
        set_confidences(doc, {})  # an earlier linker may have set them
        self.metadata, self.annotations = metadata, EntityAnnotations(doc)
        self.upstream = self.annotations.get_upstream_entities()
        self.upstream_ids: list[str] = []
        text_length = doc[-1].idx + len(doc[-1]) if len(doc) else 0
        self.mentions, self.unlinked = _read_links(metadata, text_length, index)
        self.needs_names = bool(self.unlinked) or not metadata.fully_linked
        self.needs_types = index.assigns_types and not all(link.type for link in self.mentions)
        self.needs_sentences = not has_sentences(doc)
        has_work = self.needs_names or self.needs_types or self.needs_sentences or self.upstream
        self.needs_text = bool(text_length and has_work)
        self.detected: list[Mention] = []
        self.tagged_names: dict[str, str] = {}

    def analyze_layout(self) -> None:
        index, self.text = self.index, _get_text(self.doc)
        self.plain = extract_plain_text(self.text, index.lang, index.aliases, index.get_flags)
        set_layout(self.doc, self.plain)
        self.upstream = [merging.trim_entity(self.text, e, index.patterns) for e in self.upstream]
        self.links = self.plain.map_spans_from_source(self.mentions)
        self.spans = self.plain.map_spans_from_source(self.unlinked)
        self.tagged = None
        if index.tagger and (self.needs_names or self.needs_types):
            self.tagged = TaggedText(self.plain.text, index.tagger)

    def collect_local_names(self) -> None:
        if not self.needs_names:
            return
        text, index, metadata = self.plain.text, self.index, self.metadata
        names = get_link_names(self.links, text, index)
        names |= dict.fromkeys(get_subject_names(metadata, text, index), metadata.id)
        self.local_names = get_abbreviation_names(text, index, names) | names

    def detect_spans(self) -> None:
        if self.metadata.fully_linked:
            return
        text, index, given = self.plain.text, self.index, sorted([*self.links, *self.spans])
        spans = [(*span, "") for span in detect_names(text, index, self.local_names, given)]
        if self.tagged:
            spans, self.tagged_names = self.tagged.merge_names(spans, given, self._is_known, index)
        if upstream := [
            entity
            for entity in self.plain.map_spans_from_source(self.upstream)
            if not merging.find_overlapping(given, entity.start, entity.end)
        ]:
            spans = merging.merge_upstream_spans(text, spans, upstream, self._is_known)
        self.spans = sorted(self.spans + spans)

    def resolve_spans(self) -> None:
        if self.needs_names:
            context = self.links, self.metadata.id, self.local_names
            disambiguator = Disambiguator(self.plain.text, self.index, self.spans, *context)
            self.detected = disambiguator.resolve_mentions(self.tagged_names)

    def add_dates(self) -> None:
        if self.index.state["finds_dates"] and not self.metadata.fully_linked:
            dates = find_dates(self.plain.text, self.index.lang)
            mentions = merging.merge_dates(sorted(self.links + self.detected), dates)
            self.detected = [mention for mention in mentions if mention.origin != "link"]

    def merge_annotations(self) -> None:
        """Add the detected mentions, with the labels of upstream components and of the tagger."""
        mentions = sorted(self.mentions + self.plain.map_spans_to_source(self.detected))
        if self.upstream:
            mentions, self.upstream_ids = _apply_upstream(
                self.doc, self.text, self.metadata, mentions, self.upstream
            )
        if self.tagged:
            plain_mentions = self.plain.map_spans_from_source(mentions)
            set_confidences(self.doc, self.tagged.compute_confidences(plain_mentions))
            types = self.tagged.predict_types(plain_mentions)
            mentions = [m if m.type else m._replace(type=types.get(m.id, "")) for m in mentions]
        self.mentions = mentions

    def add_sentences(self) -> None:
        if self.needs_sentences:
            split_sentences(self.doc, self.plain, self.mentions)

    def _is_known(self, name: str) -> bool:
        return name in self.local_names or bool(self.index.get_surface_form(name).candidates)


def _get_text(doc: Doc) -> str:
    """Return `doc.text`, faster, because no `Token` objects are created."""
    orths, spaces = doc.to_array([ORTH, SPACY]).T.tolist()
    return join_tokens(map(doc.vocab.strings.__getitem__, orths), spaces)


def _read_links(
    metadata: DocumentMetadata, text_length: int, index: AliasIndex
) -> tuple[list[Mention], list[MentionSpan]]:
    """Return the links with their redirects resolved, and the given spans that have no id."""
    links, unlinked = set(), set()
    for start, end, entity, label in metadata.links:
        end = min(end, text_length)
        if not 0 <= start < end:
            continue
        if entity:
            entity = index.get_redirect_target(entity)
            links.add(Mention(start, end, entity, label or index.get_type(entity), "link"))
        else:
            unlinked.add((start, end, label))
    return sorted(links), sorted(unlinked)


def _apply_upstream(
    doc: Doc,
    text: str,
    metadata: DocumentMetadata,
    mentions: list[Mention],
    upstream: Sequence[UpstreamEntity],
) -> tuple[list[Mention], list[str]]:
    """Return the mentions with upstream labels and ids, and the id of each upstream entity."""
    matches = merging.match_upstream_entities(text, mentions, upstream)
    pairs = {mention: entity for mention, entity in zip(matches, upstream, strict=True) if mention}
    typed_spans = {(start, end) for start, end, _, label in metadata.links if label}
    updated = merging.apply_upstream_annotations(mentions, pairs, typed_spans)
    subject = next((mention.id for mention in updated if mention.origin == "subject"), metadata.id)
    if subject != metadata.id:
        # Sentences that leave the subject unnamed must get the upstream id too.
        names, title = [*metadata.names, metadata.id], metadata.title or metadata.id
        set_metadata(
            doc, metadata._replace(id=subject, title=title, names=names, has_record_id=False)
        )
    ids = {old: new.id for old, new in zip(mentions, updated, strict=True)}
    return updated, [ids[mention] if mention else "" for mention in matches]
