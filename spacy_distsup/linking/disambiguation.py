"""Choose the entity of each name, from the priors and the rest of the document."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log

from ..annotations.mentions import Mention
from .alias_index import AliasCandidates, AliasIndex, SurfaceForm
from .coreference import CONTEXT_WINDOW_CHARS, ResolvedEntity, ShortFormIndex, cluster_names
from .name_patterns import strip_disambiguator
from .word_flags import DICTIONARY_WORD, NO_MID_SENTENCE_CAPITAL

# What each feature adds to a candidate's log prior.
UNAMBIGUOUS_MENTION_WEIGHT = 2.0
NEIGHBOR_WEIGHT = 1.0  # times log(1 + the number of its neighbors in the document)
DISAMBIGUATOR_WEIGHT = 1.5

# Start, end, and the label from a link or an upstream component, or "".
type MentionSpan = tuple[int, int, str]


class Disambiguator:
    """Resolves the names of one document.

    Args:
        spans: The sorted spans to resolve.
        links: The mentions whose entities are given.
        subject: The entity that the document is about, or "".
        local_names: The entities of names that are known only in this document.
    """

    def __init__(
        self,
        text: str,
        index: AliasIndex,
        spans: Sequence[MentionSpan],
        links: Sequence[Mention],
        subject: str,
        local_names: dict[str, str],
    ) -> None:
        self.text = text
        self.index = index
        self.spans = spans
        self.links = links
        self.subject = subject
        self.local_names = local_names
        self.names = [text[start:end] for start, end, _ in spans]
        self.forms = {name: index.get_surface_form(name) for name in dict.fromkeys(self.names)}
        self.first_spans = dict(zip(reversed(self.names), reversed(spans), strict=True))
        self.subject_keys = {
            index.get_surface_form(name).key
            for name, entity in local_names.items()
            if entity == subject
        }

    def resolve_mentions(self, tagged_names: Mapping[str, str]) -> list[Mention]:
        """Return a mention for each span, except for capitalized words that are not names.

        Args:
            tagged_names: The id for each name that the tagger found, unless it resolves to a known
                entity.
        """
        by_name = self._resolve_distinct_names()
        for name in tagged_names.keys() & by_name.keys():
            if by_name[name][1] == "name":
                by_name[name] = tagged_names[name], "name"
        tagged_ids = set(tagged_names.values())
        entities = [by_name[name] for name in self.names]
        self._resolve_short_forms(entities)
        self._resolve_places(entities)
        get_type, counts = self.index.get_type, Counter(self.names)
        return [
            Mention(start, end, entity, label or get_type(entity), origin)
            for (start, end, label), (entity, origin) in zip(self.spans, entities, strict=True)
            if origin != "name"
            or label
            or " " in entity
            or entity in tagged_ids
            or self._is_name(entity, start, counts)
        ]

    def _is_name(self, word: str, start: int, counts: Counter[str]) -> bool:
        """Return whether a single unknown word is capitalized because it is a name."""
        flags = self.index.get_flags(word)
        if flags & NO_MID_SENTENCE_CAPITAL and start and word.istitle() and counts[word] == 1:
            is_initial = self.index.patterns.sentence_start.match(self.text, start)
            return not (flags & DICTIONARY_WORD or is_initial)
        return not flags & DICTIONARY_WORD

    def _resolve_distinct_names(self) -> dict[str, ResolvedEntity]:
        """Return the entity of each distinct name, chosen at its first occurrence."""
        entity_lists = [form.candidates.entities for form in self.forms.values() if form.candidates]
        link_targets = {link.id for link in self.links}
        unambiguous = {self.subject, *link_targets}
        unambiguous.update(entities[0] for entities in entity_lists if len(entities) == 1)
        likely_entities = unambiguous.union(entities[0] for entities in entity_lists)
        context = set(map(self.index.get_entity_index, likely_entities))
        linked = {}
        for name, form in self.forms.items():
            candidates, entity = form.candidates, self.local_names.get(name)
            if form.key in self.subject_keys and (entity or not name[0].islower()):
                entity = self.subject
            elif candidates and (
                not entity
                or (entity in link_targets and _overrides_piped_link(candidates, name, entity))
            ):
                entity = candidates.entities[0]
                if len(candidates.entities) > 1 or candidates.disambiguators[0]:
                    start = self.first_spans[name][0]
                    entity = self._select_candidate(candidates, start, unambiguous, context)
            if entity:
                linked[name] = self._add_origin(entity)
        title = self.index.get_surface_form(strip_disambiguator(self.subject))
        return cluster_names(self.forms, linked, (title, self._add_origin(self.subject)))

    def _add_origin(self, entity: str) -> ResolvedEntity:
        return entity, "subject" if entity == self.subject else "alias"

    def _select_candidate(
        self, candidates: AliasCandidates, start: int, unambiguous: set[str], context: set[int]
    ) -> str:
        """Return the best candidate, or "" if an entity outside the index is more likely."""
        window = self.text[max(start - CONTEXT_WINDOW_CHARS, 0) : start + CONTEXT_WINDOW_CHARS]
        best, best_score = "", candidates.unknown_log_prior
        rows = candidates.entities, candidates.log_priors, candidates.disambiguators
        for entity, score, disambiguator in zip(*rows, strict=True):
            if neighbors := self.index.get_neighbors(entity) & context:
                score += NEIGHBOR_WEIGHT * log(1 + len(neighbors))
            if entity in unambiguous and len(candidates.entities) > 1:
                score += UNAMBIGUOUS_MENTION_WEIGHT
            if disambiguator and disambiguator in window:
                score += DISAMBIGUATOR_WEIGHT
            if score > best_score:
                best, best_score = entity, score
        return best

    def _resolve_short_forms(self, entities: list[ResolvedEntity]) -> None:
        """Give each surname or given name the entity of its full name, in place."""
        short_keys = {
            name: form.key
            for name, form in self.forms.items()
            if not (form.name_parts or name[0].islower() or name in self.local_names)
            and form.key not in self.subject_keys
        }
        short_forms = ShortFormIndex(
            self.text,
            {key: self.first_spans[name][0] for name, key in reversed(short_keys.items())},
        )
        full_names = [
            (span[0], form, entity)
            for span, name, entity in zip(self.spans, self.names, entities, strict=True)
            if (form := self.forms[name]).name_parts
        ]
        last_words = {name.rpartition(" ")[2] for name in short_keys}
        for link in self.links:
            anchor = self.text[link.start : link.end]
            may_be_shortened = self.index.has_inflection or anchor.rpartition(" ")[2] in last_words
            if may_be_shortened and (form := self.index.get_surface_form(anchor)).name_parts:
                full_names.append((link.start, form, self._add_origin(link.id)))
        for start, form, entity in sorted(full_names, key=lambda row: row[0]):
            short_forms.add_full_name(form, start, entity)
        resolvable = {name for name, key in short_keys.items() if key in short_forms.antecedents}
        for row, name in enumerate(self.names):
            if name in resolvable:
                start, _, label = self.spans[row]
                antecedent = short_forms.find_antecedent(self.forms[name], start, label)
                entities[row] = antecedent or entities[row]

    def _resolve_places(self, entities: list[ResolvedEntity]) -> None:
        """Rule: resolve "Springfield" before ", Illinois", and its later mentions, in place."""
        spans, places = self.spans, dict[str, ResolvedEntity]()
        for row, (name, following) in enumerate(pairwise([*self.names, ""])):
            if (
                following in self.index.regions
                and self.text[spans[row][1] : spans[row + 1][0]] == ", "
                and (entity := self._find_place(self.forms[name], following, spans[row][2]))
            ):
                entities[row] = places[name] = entity
            elif name in places and entities[row][1] != "subject":
                entities[row] = places[name]

    def _find_place(self, form: SurfaceForm, region: str, label: str) -> ResolvedEntity | None:
        title, regions = f"{form.text}, {region}", self.index.regions
        if title in self.local_names:
            return self._add_origin(self.local_names[title])
        if candidates := self.index.get_surface_form(title).candidates:
            return self._add_origin(candidates.entities[0])
        candidates = form.candidates
        if candidates and candidates.is_primary_topic and not candidates.disambiguators[0]:
            return None
        if form.text in regions or form.key in self.subject_keys:
            return None
        is_place = title[0].isupper() and len(form.name_parts) < 4 and not label.startswith("PER")
        return (title, "name") if is_place and regions[region] else None


def _overrides_piped_link(candidates: AliasCandidates, anchor: str, entity: str) -> bool:
    """Rule: after [[Spain national football team|Spain]], "Spain" is still the country."""
    return candidates.is_primary_topic and strip_disambiguator(entity).lower() != anchor.lower()
