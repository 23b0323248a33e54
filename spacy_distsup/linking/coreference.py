"""Name coreference: which names in a document are forms of one another."""

from bisect import bisect_left

from ..annotations.sentences import SENTENCE_END
from .alias_index import SurfaceForm
from .word_flags import DICTIONARY_WORD, LOWERCASE_DOMINANT, STOP_WORD

CONTEXT_WINDOW_CHARS = 400
# The labels that spaCy's trained pipelines give to locations.
LOCATION_LABELS = {"GPE", "LOC", "LC", "placeName", "geogName"}

# An entity's id, and the origin of its mentions.
type ResolvedEntity = tuple[str, str]


def cluster_names(
    forms: dict[str, SurfaceForm],
    linked: dict[str, ResolvedEntity],
    subject: tuple[SurfaceForm, ResolvedEntity],
) -> dict[str, ResolvedEntity]:
    """Resolve each name of a document. One that is not linked gets its fullest form's entity.

    Args:
        forms: The surface form of each name.
        linked: The entities of the known names.
        subject: The name of the document's subject, which may be empty, and its entity.
    """
    by_key: dict[str, ResolvedEntity] = {}
    by_outer_words: dict[tuple[str, str], list[tuple[SurfaceForm, ResolvedEntity]]] = {}
    if parts := subject[0].name_parts:
        by_outer_words[parts[0], parts[-1]] = [subject]
    entities = {}
    for name, form in sorted(forms.items(), key=lambda item: -len(item[1].name_parts)):
        entity = linked.get(name) or by_key.get(form.key)
        if parts := form.name_parts:
            others = by_outer_words.setdefault((parts[0], parts[-1]), [])
            if others and not entity:
                entity = next((e for other, e in others if _is_same_person(form, other)), None)
            others.append((form, entity or (form.text, "name")))
        entities[name] = by_key[form.key] = entity or (form.text, "name")
    return entities


def _is_same_person(form: SurfaceForm, other: SurfaceForm) -> bool:
    """Return whether two names with the same first and last word differ only by omissions."""
    has_other_suffix = form.key.split()[-1] != other.key.split()[-1]  # such as "Jr."
    if has_other_suffix or form.last_flags & LOWERCASE_DOMINANT:
        return False
    shorter, longer = sorted((form.name_parts, other.name_parts), key=len)
    return all(any(word.rstrip(".") in (full, full[0]) for full in longer) for word in shorter)


class ShortFormIndex:
    """The full names that each surname or given name in a document may stand for."""

    def __init__(self, text: str, first_offsets: dict[str, int]) -> None:
        """`first_offsets` has the offset at which each word's key first occurs on its own."""
        self._text = text
        self._first_offsets = first_offsets
        # For each key: the offset of a full name, whether the key is its surname, and its entity.
        self.antecedents: dict[str, list[tuple[int, bool, ResolvedEntity]]] = {}

    def add_full_name(self, form: SurfaceForm, start: int, entity: ResolvedEntity) -> None:
        """Add a mention that is shaped like a person's name. Call this in text order."""
        given_name, surname = form.name_parts[0], form.name_parts[-1]
        offsets, first_flags, last_flags = self._first_offsets, form.first_flags, form.last_flags
        if surname in offsets and not (last_flags & LOWERCASE_DOMINANT or first_flags & STOP_WORD):
            # "East Hartford" and "Bill Clinton" look alike, but only a surname follows its name.
            is_surname = not first_flags & DICTIONARY_WORD
            is_common_phrase = first_flags & last_flags & DICTIONARY_WORD
            precedes_short_form = start < offsets[surname] and not is_common_phrase
            if (is_surname and form.text.istitle()) or precedes_short_form:
                self.antecedents.setdefault(surname, []).append((start, is_surname, entity))
        if start < offsets.get(given_name, 0) and not (first_flags | last_flags) & DICTIONARY_WORD:
            self.antecedents.setdefault(given_name, []).append((start, False, entity))

    def find_antecedent(self, form: SurfaceForm, start: int, label: str) -> ResolvedEntity | None:
        """Return the entity of the last full name before a short form, or else the first after."""
        antecedents = self.antecedents[form.key]
        offset, is_surname, entity = antecedents[max(bisect_left(antecedents, (start,)) - 1, 0)]
        if form.candidates and (not is_surname or label in LOCATION_LABELS):
            return None
        if 0 < offset - start < CONTEXT_WINDOW_CHARS and not SENTENCE_END.search(
            self._text, start, offset
        ):
            return None  # "Curie married Pierre Curie" is about two people
        return None if _is_distant_primary_topic(form, start - offset) else entity


def _is_distant_primary_topic(form: SurfaceForm, distance: int) -> bool:
    """Rule: "Washington" is the president only shortly after his full name."""
    is_primary_topic = form.candidates is not None and form.candidates.is_primary_topic
    return is_primary_topic and not 0 <= distance < CONTEXT_WINDOW_CHARS
