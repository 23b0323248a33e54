"""Recover the wikilinks of held-out articles from their plain text, and time the linker.

python -m benchmarks.linking DATA [--fold 1] [--lang en] [--max-articles N] [--ablate]

DATA holds wiki/en-*.xml.bz2 and wiki/es-links-only.xml.bz2. The articles whose id has a CRC-32 of
0 modulo 5 are never learned from, and are scored by default. Develop on another fold.
"""

import argparse
import re
import tempfile
import time
import zlib
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.annotations.metadata import make_doc
from spacy_distsup.corpus.alias_statistics import build_alias_index
from spacy_distsup.corpus.shards import read_shard, write_shards
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.linking.merging import find_overlapping
from spacy_distsup.parallel import WorkerPool
from spacy_distsup.pipeline.linker import Linker

WORD = re.compile(r"\w+")
# Each column's numerator and denominator.
COLUMNS = {
    "Precision": ("correct_links", "detected_links"),
    "Recall": ("correct_links", "links"),
    "Infobox tails found": ("detected_tails", "tails"),
    "Entities that the page links": ("linked_entities", "entities"),
    "Subject found": ("detected_subjects", "articles"),
    "Mentions per word": ("mentions", "words"),
}
# Each rule's function in `spacy_distsup.linking`, and a replacement that switches it off.
RULES = {
    "mention_detection._is_homograph": lambda *_: False,
    "mention_detection._get_length_without_region": lambda alias, _: len(alias),
    "mention_detection._get_quoted_title_length": lambda *_: 0,
    "mention_detection._extend_over_legal_form": lambda _window, length, _index: length,
    "mention_detection._extend_over_nickname": lambda _window, length, _index: length,
    "name_patterns._ends_sentence_at_alias": lambda *_: False,
    "name_patterns._continues_after_ampersand": lambda *_: False,
    "name_patterns.NamePatterns._is_weak_connector": lambda *_: False,
    "alias_index.AliasIndex._is_word_before_alias": lambda *_: False,
    "local_names._get_double_surname": lambda *_: [],
    "local_names.find_abbreviations": lambda *_: [],
    "coreference._is_distant_primary_topic": lambda *_: False,
    "disambiguation._overrides_piped_link": lambda *_: False,
    "disambiguation.Disambiguator._resolve_places": lambda *_: None,
    "disambiguation.Disambiguator._resolve_short_forms": lambda *_: None,
}


def get_fold(article):
    return zlib.crc32(article.id.encode()) % 5


class MostFrequentSense:
    """Links the longest anchor or title of up to 8 words to its most frequent target."""

    def __init__(self, articles, resolve):
        senses = defaultdict(Counter)
        for article in articles:
            senses[article.id][article.id] += 1
            for link in article.links:
                senses[article.text[link.start : link.end]][resolve(link.id)] += 1
        self.entities = {name: counts.most_common(1)[0][0] for name, counts in senses.items()}

    def find_mentions(self, text):
        words = [word.span() for word in WORD.finditer(text)]
        cursor = 0
        for index, (start, _) in enumerate(words):
            for _, end in reversed(words[index : index + 8] if start >= cursor else []):
                if entity := self.entities.get(text[start:end]):
                    cursor = end
                    yield start, end, entity
                    break


def count_matches(article, mentions, resolve):
    """Editors link an entity once, if at all, so an unlinked mention does not count as wrong."""
    counts = Counter(mentions=len(mentions), words=len(article.text.split()))
    for link in article.links:
        entities = {mention[2] for mention in find_overlapping(mentions, link.start, link.end)}
        counts["links"] += 1
        counts["detected_links"] += bool(entities)
        counts["correct_links"] += resolve(link.id) in entities
    linked = {resolve(link.id) for link in article.links} - {article.id}
    tails = {resolve(fact.tail) for fact in article.facts} & linked
    entities = {mention[2] for mention in mentions}
    counts.update(tails=len(tails), detected_tails=len(tails & entities))
    counts.update(entities=len(entities), linked_entities=len(entities & linked))
    counts.update(articles=1, detected_subjects=article.id in entities)
    return counts


def print_row(name, articles, predictions, resolve):
    counts = Counter()
    for article, mentions in zip(articles, predictions, strict=True):
        counts.update(count_matches(article, mentions, resolve))
    rates = [f"{counts[n] / counts[d]:.4f}" if counts[d] else "-" for n, d in COLUMNS.values()]
    print(f"| {name} | {counts['links']} | {' | '.join(rates)} |", flush=True)


def link_docs(linker, docs):
    """Return each Doc's mentions other than dates, and the microseconds per token."""
    linker.set_state(linker.get_state())  # empties the caches
    start_time = time.process_time()
    for doc in docs:
        linker(doc)
    microseconds = 1e6 * (time.process_time() - start_time) / sum(map(len, docs))
    return [[m for m in get_mentions(doc) if m.origin != "value"] for doc in docs], microseconds


def run_benchmark(shards, lang, args):
    """Print the rows for one language, and return a line of timings."""

    def is_held_out(article):
        return get_fold(article) in (0, args.fold)

    pages = [page for shard in shards for page in read_shard(shard)]
    train = [page for page in pages if not (page.redirect or is_held_out(page))]
    test = [page for page in pages if page.text and get_fold(page) == args.fold]
    test = sorted(test, key=lambda page: zlib.crc32(page.text.encode()))[: args.max_articles]
    facts = [(page.id, f.relation, f.tail, f.literal) for page in train for f in page.facts]
    redirects = [(page.id, page.redirect) for page in pages if page.redirect]
    # A KB needs a fact, and a corpus without infoboxes has none.
    kb = KnowledgeBase.from_facts(facts or [("a", "none", "b")], redirects=redirects)
    nlp, linker = create_blank_pipeline(lang), Linker()
    start_time = time.process_time()
    linker.set_state(build_alias_index(shards, kb, lang, WorkerPool(), skip=is_held_out))
    build_seconds = time.process_time() - start_time

    baseline = MostFrequentSense(train, kb.resolve)
    predictions = (list(baseline.find_mentions(page.text)) for page in test)
    print_row(f"{lang}, most frequent sense", test, predictions, kb.resolve)
    _, linked_time = link_docs(linker, [make_doc(nlp, page) for page in test])
    docs = [make_doc(nlp, replace(page, links=[])) for page in test]
    predictions, plain_time = link_docs(linker, docs)
    print_row(f"{lang}, linker", test, predictions, kb.resolve)
    for rule, replacement in RULES.items() if args.ablate else ():
        with patch(f"spacy_distsup.linking.{rule}", replacement):
            name = f"{lang}, without {rule.rpartition('.')[2]}"
            print_row(name, test, link_docs(linker, docs)[0], kb.resolve)
    return (
        f"{lang}: index built in {build_seconds:.1f} s; "
        f"{linked_time:.2f} µs per token with links, {plain_time:.2f} without"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--fold", type=int, default=0, choices=range(5))
    parser.add_argument("--lang", nargs="+", default=["en", "es"])
    parser.add_argument("--max-articles", type=int, help="score only this many articles")
    parser.add_argument("--ablate", action="store_true", help="also score without each rule")
    args = parser.parse_args()
    print(f"| | Links | {' | '.join(COLUMNS)} |\n|" + "---|" * (len(COLUMNS) + 2))
    timings = []
    for lang in args.lang:
        with tempfile.TemporaryDirectory() as directory:
            dumps = sorted(args.data.glob(f"wiki/{lang}-*.xml.bz2"))
            shards = write_shards(dumps, Path(directory), WorkerPool(), lang=lang).paths
            timings.append(run_benchmark(shards, lang, args))
    print("", *timings, sep="\n")


if __name__ == "__main__":
    main()
