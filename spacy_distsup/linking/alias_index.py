"""Look up names, entities and words in the linker's saved state."""

from bisect import bisect_left
from functools import lru_cache, partial
from math import inf, log
from typing import Any, NamedTuple

import numpy as np

from ..errors import DistsupError
from .inflection import get_inflection_suffixes, has_lemmatizer, normalize_name
from .name_patterns import NICKNAME, get_name_patterns, strip_disambiguator
from .state import SUFFIX_LENGTH, LinkerState, hash_word
from .tagger import MentionTagger
from .word_boundaries import PREFIX_FILTER_SIZE
from .word_flags import LOWERCASE_DOMINANT, NO_MID_SENTENCE_CAPITAL

CACHE_SIZE = 1 << 16  # strings for each kind of lookup
MIN_PRIMARY_TOPIC_LINKS = 3
UNKNOWN_PLACE_WEIGHT = 1.5


class AliasCandidates(NamedTuple):
    """The entities that an alias can refer to, the most frequent first."""

    entities: tuple[str, ...]
    log_priors: tuple[float, ...]
    disambiguators: tuple[str, ...]  # "band" for "Queen (band)", "Texas" for "Paris, Texas"
    unknown_log_prior: float  # of an entity with this name that the corpus never links
    is_primary_topic: bool  # the alias is the title of its first entity, which is often linked


class SurfaceForm(NamedTuple):
    """What is known about a string without its context."""

    text: str  # with normalized whitespace
    candidates: AliasCandidates | None
    key: str  # from `normalize_name`
    name_parts: tuple[str, ...]  # the keys of its words, if it is shaped like a person's name
    first_flags: int  # of its first word
    last_flags: int


class AliasIndex:
    """Lookups by string. Each `get_*` method is cached, because texts repeat their names."""

    def __init__(self, state: LinkerState) -> None:
        self.state = state
        self.lang = state["lang"]
        self.patterns = get_name_patterns(self.lang)
        self.uses_lemmas = state.get("uses_lemmas", False)
        if self.uses_lemmas and not has_lemmatizer(self.lang):
            raise DistsupError(
                f"The linker for lang={self.lang!r} was trained with lemmas, and simplemma is not "
                "installed. Run: pip install 'spacy-distsup[lemmas]'"
            )
        self.has_inflection = self.uses_lemmas or bool(get_inflection_suffixes(self.lang))
        self._normalize = partial(normalize_name, lang=self.lang, use_lemmas=self.uses_lemmas)
        self.aliases = state["aliases"]
        self.regions = dict(state["regions"])
        self.prefix_filter = np.zeros(PREFIX_FILTER_SIZE, dtype=bool)
        self.prefix_filter[state["openings"]] = True
        self.tagger = MentionTagger(state["tagger"]) if "tagger" in state else None
        self.assigns_types = bool(self.tagger and self.tagger.state["types"])
        self._entities = state["entities"]
        self._word_hashes = state["word_hashes"].data
        cached = lru_cache(CACHE_SIZE)
        self.get_surface_form = cached(self._get_surface_form)
        self.get_redirect_target = cached(self._get_redirect_target)
        self.get_type = cached(self._get_type)
        self.get_entity_index = cached(self._entities.get)
        self.get_neighbors = cached(self._get_neighbors)
        self.get_flags = cached(self._get_flags)
        self.get_name_length = cached(self._get_name_length)

    def __reduce__(self) -> tuple[Any, ...]:
        return AliasIndex, (self.state,)

    def is_known_entity(self, entity: str) -> bool:
        """Return whether a string is the id or an alias of an entity."""
        if entity.isdecimal() and self.state["has_links"]:
            return False  # a wiki links to a page for every year and many numbers
        return entity in self._entities or entity in self.aliases

    def _get_surface_form(self, text: str) -> SurfaceForm:
        key = self._normalize(text)
        row = self.aliases.get(text)
        if row is None and (nickname := NICKNAME.search(text)):
            surname = text[nickname.end() :]
            informal = self.get_surface_form(nickname[0][2:-1] + surname)
            formal = self.get_surface_form(text[: nickname.start()] + surname)
            return informal if informal.candidates and not formal.candidates else formal
        if row is None and (key_row := self.state["folded"].get(key)) is not None:
            row = self.state["folded_aliases"].item(key_row)
        candidates = None if row is None else self._read_candidates(row, key)
        words = text.split() or [text]
        is_multiword = len(words) > 1 or "・" in text
        personal = self.patterns.split_personal_name(text, self.get_flags) if is_multiword else []
        name_parts = tuple([self._normalize(word) for word in personal])
        first_flags = self.get_flags(words[0])
        last_flags = self.get_flags(personal[-1]) if personal else first_flags
        return SurfaceForm(" ".join(words), candidates, key, name_parts, first_flags, last_flags)

    def _read_candidates(self, row: int, key: str) -> AliasCandidates:
        state = self.state
        start, end = state["sense_starts"][row : row + 2].tolist()
        entities = tuple(map(self._entities.restore_key, state["senses"][start:end].tolist()))
        weights = state["sense_weights"][start:end].tolist()
        names = list(map(strip_disambiguator, entities))
        disambiguators = tuple(
            rest.strip(" ,()") for rest in map(str.removeprefix, entities, names)
        )
        is_frequent = weights[0] >= (MIN_PRIMARY_TOPIC_LINKS if state["has_links"] else 1)
        is_place = state["has_links"] and disambiguators[0] in self.regions
        return AliasCandidates(
            entities=entities,
            log_priors=tuple(map(log, weights)),
            disambiguators=disambiguators,
            unknown_log_prior=log(UNKNOWN_PLACE_WEIGHT) if is_place else -inf,
            is_primary_topic=is_frequent and self._normalize(names[0]) == key,
        )

    def _get_redirect_target(self, entity: str) -> str:
        row = self._entities.get(entity)
        if row is None or (target := self.state["targets"].item(row)) == row:
            return entity
        return self._entities.restore_key(target)

    def _get_type(self, entity: str) -> str:
        row = self._entities.get(entity)
        return "" if row is None else self.state["type_names"][self.state["types"].item(row)]

    def _get_neighbors(self, entity: str) -> frozenset[int]:
        """Return the indices of the entities that are most often linked near this one."""
        state = self.state
        row = self._entities[entity]
        start, end = state["neighbour_starts"][row : row + 2].tolist()
        return frozenset(state["neighbours"][start:end].tolist())

    def _get_flags(self, word: str) -> int:
        """Return the `word_flags` of a word. Those of an unknown word come from its suffix."""
        if len(word) > 1 and word.isupper():  # "US" is not "us"
            return 0
        lowercase = word.lower()
        if (flags := self._read_flags(lowercase)) is not None:
            return flags
        has_common_suffix = self._read_flags(f"-{lowercase[-SUFFIX_LENGTH:]}") is not None
        is_lowercase_dominant = has_common_suffix and word not in self.aliases
        return LOWERCASE_DOMINANT * is_lowercase_dominant | NO_MID_SENTENCE_CAPITAL

    def _read_flags(self, word: str) -> int | None:
        hashes, word_hash = self._word_hashes, hash_word(word)
        row = bisect_left(hashes, word_hash)
        is_present = row < len(hashes) and hashes[row] == word_hash
        return self.state["word_flags"].item(row) if is_present else None

    def _get_name_length(self, run: str, is_sentence_initial: bool, alias_length: int) -> int:
        """See `NamePatterns.get_name_length`."""
        if not alias_length and self._is_word_before_alias(run, is_sentence_initial):
            return 0
        return self.patterns.get_name_length(run, is_sentence_initial, alias_length, self.get_flags)

    def _is_word_before_alias(self, run: str, is_sentence_initial: bool) -> bool:
        """Rule: "Meanwhile Pierre Curie" is a common word and a known name."""
        word, _, rest = run.partition(" ")
        mask = LOWERCASE_DOMINANT | NO_MID_SENTENCE_CAPITAL * is_sentence_initial
        return bool(self.get_flags(word) & mask) and " " in rest and rest in self.aliases
