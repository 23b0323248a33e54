"""Selecting, merging and renaming relations."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize

from ..errors import DistsupError

MAX_SUGGESTIONS = 5


@dataclass
class RelationVariant:
    """One spelling of a relation in the sources."""

    name: str
    code: str  # the name in the facts, such as P19 for "place of birth"
    iri: str
    fact_count: int


def select_relation_names(
    variants: Sequence[RelationVariant],
    keep: Sequence[str],
    drop: Sequence[str],
    rename: Mapping[str, str],
) -> list[str | None]:
    """Return the KB's relation name for each variant, or None if the variant is excluded.

    See `build_kb` for `keep`, `drop` and `rename`.
    """
    new_names = {normalize_relation_name(old): new.strip() for old, new in rename.items()}
    known_names = _index_by_key(name for v in variants for name in (v.code, v.name))
    _validate_names("rename", rename, known_names)
    _validate_renames(new_names)
    known_names |= _index_by_key(new_names.values())
    _validate_names("keep", keep, known_names)
    _validate_names("drop", drop, known_names)

    spelling_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for variant in variants:
        spelling_counts[normalize_relation_name(variant.name)][variant.name] += variant.fact_count
    canonical_names = {key: get_most_common(counts) for key, counts in spelling_counts.items()}
    canonical_names |= _index_by_key(new_names.values())

    keep_keys, drop_keys = _index_by_key(keep).keys(), _index_by_key(drop).keys()
    names: list[str | None] = []
    for variant in variants:
        code_key, name_key = map(normalize_relation_name, (variant.code, variant.name))
        name = new_names.get(code_key) or new_names.get(name_key) or canonical_names[name_key]
        keys = {code_key, name_key, normalize_relation_name(name)}
        is_selected = (not keep_keys or keys & keep_keys) and not keys & drop_keys
        names.append(name if is_selected else None)
    return names


def get_most_common(counts: Mapping[str, int]) -> str:
    """Return the key with the highest count. Ties go to the first in sorted order."""
    return min(counts, key=lambda name: (-counts[name], name))


def normalize_relation_name(name: str) -> str:
    """Return a key that ignores case, spaces, underscores and a final period or colon."""
    return normalize("NFKC", name).casefold().replace("_", "").replace(" ", "").rstrip(".:")


def _index_by_key(names: Iterable[str]) -> dict[str, str]:
    return {normalize_relation_name(name): name for name in names}


def _validate_names(option: str, names: Iterable[str], known_names: Mapping[str, str]) -> None:
    for name in names:
        key = normalize_relation_name(name)
        if key not in known_names:
            similar_keys = get_close_matches(key, known_names)
            similar_keys += sorted(other for other in known_names if key in other)
            hint = "Did you mean" if similar_keys else "Did you mean one such as"
            keys = list(dict.fromkeys(similar_keys or sorted(known_names)))[:MAX_SUGGESTIONS]
            choices = ", ".join(repr(known_names[other]) for other in keys)
            raise DistsupError(f"Cannot {option} {name!r}: no such relation. {hint} {choices}?")


def _validate_renames(new_names: Mapping[str, str]) -> None:
    """Reject empty names, and chains, which give one name two meanings."""
    for old, new in new_names.items():
        if not new:
            raise DistsupError(f"Cannot rename {old!r} to an empty name. Drop it instead.")
        next_name = new_names.get(normalize_relation_name(new), new)
        if normalize_relation_name(next_name) != normalize_relation_name(new):
            raise DistsupError(
                f"Cannot rename a relation to {new!r} and {new!r} to {next_name!r}. "
                "Rename each relation directly to its final name."
            )
