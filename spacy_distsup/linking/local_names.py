"""Names that hold only in one document: those of its subject and of the entities that it links."""

from collections.abc import Iterable, Mapping

from ..annotations.mentions import Mention
from ..annotations.metadata import DocumentMetadata
from .abbreviations import find_abbreviations
from .alias_index import AliasIndex, SurfaceForm
from .name_patterns import strip_disambiguator, strip_parenthetical
from .word_flags import DICTIONARY_WORD, LOWERCASE_DOMINANT, STOP_WORD


def get_subject_names(metadata: DocumentMetadata, text: str, index: AliasIndex) -> list[str]:
    """Return the subject's title and given names, and the title's short forms."""
    if not metadata.id:
        return []
    title = strip_parenthetical(metadata.id)
    names = [title, strip_disambiguator(title), *metadata.names]
    uncapitalized = title[0].lower() + title[1:]
    if title == metadata.id and text.count(uncapitalized) > text.count(title):  # a common noun
        names.append(uncapitalized)
    article, _, rest = title.partition(" ")
    if rest[:1].isupper() and index.get_flags(article) & STOP_WORD:
        names += [uncapitalized, rest]
    elif words := index.patterns.split_personal_name(strip_disambiguator(title), index.get_flags):
        names += _get_double_surname(words, index)
        given_name, surname = map(index.get_surface_form, (words[0], words[-1]))
        # "West Virginia" is not called "Virginia", nor "Paris Hilton" "Paris".
        if not (given_name.first_flags & LOWERCASE_DOMINANT and _is_primary_topic(surname)):
            names.append(words[-1])
        if not (given_name.first_flags & DICTIONARY_WORD or _is_primary_topic(given_name)):
            names += words[:1] if words[0][0].isupper() else []
    return [name for name in names if name.strip()]


def get_link_names(links: Iterable[Mention], text: str, index: AliasIndex) -> dict[str, str]:
    """Return the entity of each anchor and link target that keeps its meaning when repeated."""
    names: dict[str, str] = {}
    for start, end, entity, _, _ in links:
        anchor, title = text[start:end], strip_parenthetical(entity)
        if anchor[0].islower() or anchor[0].isdigit():
            # This excludes [[2008 election|re-elected]].
            if anchor.lower() == title.lower() and not anchor.isdigit():
                names.setdefault(anchor, entity)
        elif len(anchor) > 1 and not index.get_flags(anchor) & STOP_WORD:
            names.setdefault(anchor, entity)
        if " " in title:
            names.setdefault(title, entity)
    return names


def get_abbreviation_names(
    text: str, index: AliasIndex, local_names: Mapping[str, str]
) -> dict[str, str]:
    """Return the entity of each abbreviation that the text defines for a known name."""
    names: dict[str, str] = {}
    for short_form, long_form in find_abbreviations(text):
        if long_form in local_names:
            names.setdefault(short_form, local_names[long_form])
        elif candidates := index.get_surface_form(long_form).candidates:
            names.setdefault(short_form, candidates.entities[0])
    return names


def _get_double_surname(words: list[str], index: AliasIndex) -> list[str]:
    """Rule: "Gabriel García Márquez" is also called "García Márquez"."""
    surname = " ".join(words[-2:])
    is_surname = len(words) > 2 and surname[0].isupper()
    return [surname] if is_surname and not index.get_surface_form(surname).candidates else []


def _is_primary_topic(form: SurfaceForm) -> bool:
    return form.candidates is not None and form.candidates.is_primary_topic
