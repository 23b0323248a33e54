"""The entities that each string can refer to, and which strings become aliases."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ...database import Database
from ...kb.redirects import resolve_redirects
from ...language_data import get_word_list
from ...linking.name_patterns import strip_disambiguator, strip_parenthetical
from ...linking.name_variants import DERIVED_NAME_WEIGHT, derive_variants, is_common_noun
from ...linking.state import is_valid_alias
from ...linking.word_flags import DICTIONARY_WORD, HONORIFIC, STOP_WORD, FlagGetter
from ...sources.article import Article
from ...tries import AnyTrie, build_trie
from .word_statistics import count_unlinked_occurrences

MIN_REGION_PLACES = 3
MIN_FREQUENT_LINKS = 5
# The link probability that makes a string an alias: of the articles with it, those that link it.
MIN_WORD_LINK_PROBABILITY = 0.1  # a capitalized dictionary word
MIN_PHRASE_LINK_PROBABILITY = 0.08
MIN_FREQUENT_PHRASE_LINK_PROBABILITY = 0.03
MIN_SINGLE_LINK_PROBABILITY = 0.7  # a lowercase anchor of one piped link


def number_entities(database: Database) -> AnyTrie:
    """Return the trie of all ids, and create the table `entities`.

    Its columns are each `entity`, its `key_id`, and the `target` key id that ends its redirects.
    """
    resolve_redirects(database)
    ids = database.iter_values("""
        SELECT entity FROM links UNION SELECT entity FROM names
        UNION SELECT id FROM redirects UNION SELECT target FROM redirects
    """)
    trie = database.create_key_table("entity_ids", ids)
    database.execute("""
        CREATE TABLE entities AS
        SELECT key AS entity, key_id, coalesce(target_id, key_id) AS target
        FROM entity_ids LEFT JOIN (
            SELECT id, key_id AS target_id FROM targets JOIN entity_ids ON key = target
        ) ON id = key;
        DROP TABLE entity_ids;
    """)
    return trie


def find_regions(database: Database, entities: AnyTrie) -> Counter[str]:
    """Return the entities that end several titles, as in "Paris, Texas", with their counts."""
    query = """
        SELECT split_part(entity, ', ', -1) AS region, count(*) FROM entities
        WHERE contains(entity, ', ') GROUP BY region HAVING count(*) >= ?
    """
    counts = dict(database.iter_rows(query, MIN_REGION_PLACES))
    names = {name for name in map(strip_parenthetical, entities) if name in counts}
    return Counter({name: counts[name] for name in sorted(names) if name[:1].isupper()})


def sum_candidate_weights(
    database: Database, regions: Counter[str], has_links: bool, lang: str, get_flags: FlagGetter
) -> None:
    """Create the table `candidates`: the `weight` with which a `name` refers to a `target`.

    It is the sum over links, given names and derived names. The table `names` is dropped.
    """

    def derive_names() -> Iterator[tuple[str, str]]:
        for title in database.iter_values("SELECT entity FROM entities"):
            yield from ((name, title) for name in _derive_title_names(title, regions, get_flags))
        for name, entity in database.iter_rows("FROM given_names"):
            # In a corpus with links, the anchors show which variants of a title are in use.
            if name != entity or not has_links:
                yield from ((variant, entity) for variant in derive_variants(name, lang, get_flags))

    database.execute("""
        CREATE TABLE given_names AS FROM names UNION SELECT id, id FROM redirects;
        CREATE TABLE derived_names (name TEXT, entity TEXT);
    """)
    database.insert_rows("derived_names", derive_names())
    database.execute(f"""
        CREATE TABLE candidates AS SELECT name, target, sum(weight)::FLOAT AS weight FROM (
            SELECT name, entity, 1 AS weight FROM links
            UNION ALL SELECT *, 1 FROM given_names
            UNION ALL SELECT *, {DERIVED_NAME_WEIGHT} FROM derived_names
        ) JOIN entities USING (entity) GROUP BY name, target;
        DROP TABLE names; DROP TABLE given_names; DROP TABLE derived_names;
    """)


def select_aliases(
    database: Database,
    entities: AnyTrie,
    sample: Sequence[Article],
    sample_rate: float,
    lang: str,
    get_flags: FlagGetter,
) -> Iterator[str]:
    """Return the names that refer to their entity often enough when they occur."""
    database.execute("""
        CREATE TABLE best_candidates AS
        SELECT name, arg_max(target, (weight, -target)) AS target, max(weight) AS best_weight,
            sum(weight) AS total_weight
        FROM candidates GROUP BY name
    """)
    names = build_trie(
        name
        for name in database.iter_values("SELECT name FROM best_candidates")
        if is_valid_alias(name) and not get_flags(name) & STOP_WORD
    )
    unlinked_counts = count_unlinked_occurrences(sample, names)
    best_weights, keep_mask = np.zeros(len(names), np.float32), np.zeros(len(names), bool)
    nested_names = []
    for name, target, weight, total_weight in database.iter_rows("FROM best_candidates"):
        if (row := names.get(name)) is None:
            continue
        probability = weight / (total_weight + unlinked_counts[name] / sample_rate)
        entity = entities.restore_key(target)
        keep_mask[row] = _is_alias(name, entity, weight, probability, lang, get_flags)
        best_weights[row] = weight
        first_word, _, rest = name.partition(" ")
        if " " in rest and get_flags(first_word.lower()) & HONORIFIC and rest in names:
            nested_names.append((row, names[rest]))
    # "President Barack Obama" must not hide the more frequent name inside it.
    for row, inner_row in nested_names:
        keep_mask[row] &= best_weights[row] >= best_weights[inner_row]
    return (name for name, row in names.iteritems() if keep_mask[row])


def _derive_title_names(title: str, regions: Counter[str], get_flags: FlagGetter) -> list[str]:
    """Return a title without its disambiguator, and in lowercase if it is a common noun."""
    name = strip_parenthetical(title)
    place, _, region = name.rpartition(", ")
    if place and region in regions:
        return [name, place]
    return [name, name.lower()] if name == title and is_common_noun(name, get_flags) else [name]


def _is_alias(
    name: str, entity: str, weight: float, probability: float, lang: str, get_flags: FlagGetter
) -> bool:
    """Decide one string, given its most frequent entity, their weight and its link probability."""
    if name.endswith(get_word_list(lang, "names", "possessive_suffixes")) and name not in entity:
        return False
    is_title = name.lower().startswith(strip_disambiguator(entity).lower())
    is_frequent = weight >= MIN_FREQUENT_LINKS
    if name[0].isupper() and not name.rpartition(" ")[2].islower():
        is_word = get_flags(name) & DICTIONARY_WORD
        return probability >= MIN_WORD_LINK_PROBABILITY or (
            not is_word and (is_title or is_frequent)
        )
    if get_flags(name.partition(" ")[0]) & STOP_WORD and not is_title:
        return False
    if is_frequent:
        return probability >= MIN_FREQUENT_PHRASE_LINK_PROBABILITY
    # One piped link, as in [[2008 election|his bid]], does not make a common phrase an alias.
    is_supported = is_title or weight >= 2 or probability > MIN_SINGLE_LINK_PROBABILITY
    return probability >= MIN_PHRASE_LINK_PROBABILITY and is_supported
