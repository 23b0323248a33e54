"""Converting sources and a KB to the corpus directory that `spacy train` reads."""

import json
import logging
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ... import serialization
from ...annotations.gold import set_gold
from ...annotations.languages import get_nlp_settings, is_language_code
from ...annotations.mentions import get_mentions
from ...cache import get_or_create_cached_path
from ...errors import DistsupError
from ...ids import is_held_out
from ...iterables import take_within_budget
from ...kb.store import KnowledgeBase
from ...parallel import WorkerPool
from ...sources.article import Article
from ...training.labeling import DistantLabeler, ReviewLabel
from ..alias_statistics import build_alias_index
from ..base_pipeline import load_base_pipeline
from ..infoboxes import InfoboxChoice
from ..kb_options import KbOptions
from ..known_facts import get_source_facts
from ..settings import save_corpus_settings
from ..shards import Shards, write_shards
from ..summary import format_reading_summary
from .coverage import CoverageStatistics
from .linking import ShardLinker, save_docs
from .selection import get_split_key, get_subject_id, is_test_article, select_articles

logger = logging.getLogger(__name__)

MAX_TRAINING_BYTES = 48_000_000  # of text: about 9 million English words
MAX_DEV_BYTES = 1_000_000
_SUMMARY_FILE_NAME = "summary.txt"


@dataclass
class CorpusBuilder:
    """The inputs and settings from which a corpus is prepared.

    Attributes:
        sources: The files or directories of the texts.
        kb: How to build the KB.
        lang: A language code. If empty, the one that the sources or `base` declare.
        base: The name or path of a spaCy pipeline that runs before the linker.
        gold: A fully labeled source.
        review_labels: Facts that a reviewer marked as correct or incorrect.
        held_out: The fraction of heads whose facts are kept for evaluation.
        max_bytes: The size of text above which the training articles are sampled.
        encoding: The encoding of `sources` and `gold`.
    """

    sources: Sequence[Path]
    kb: KbOptions = field(default_factory=KbOptions)
    lang: str = ""
    base: str | None = None
    gold: Path | None = None
    review_labels: Sequence[ReviewLabel] = ()
    held_out: float = 0.0
    max_bytes: int = MAX_TRAINING_BYTES
    encoding: str = "utf-8"

    def write(self, output: Path, cache_directory: Path, pool: WorkerPool) -> None:
        """Create the directory `output`, reusing the completed entries of `cache_directory`."""
        if not is_language_code(self.lang):
            raise DistsupError(
                f"--lang takes a lower-case code, such as en, de or pt-br, not {self.lang!r}."
            )
        base = load_base_pipeline(self.base) if self.base else None
        shards = self._write_shards(self.sources, cache_directory, pool, self.lang)
        infoboxes = self.kb.choose_infoboxes(shards)
        logger.info("\n".join(format_reading_summary(shards, infoboxes)))
        gold_articles = self._read_gold_articles(cache_directory, pool, infoboxes)
        if not shards.article_count:
            raise DistsupError("The sources contain no articles.")
        shards.lang = _resolve_language(shards.lang, base)

        resource_directory = self._get_or_create_resources(shards, cache_directory, pool)
        logger.info((resource_directory / _SUMMARY_FILE_NAME).read_text("utf-8"))
        shutil.copytree(resource_directory, output, ignore=lambda *_: [_SUMMARY_FILE_NAME])

        base_files = sorted(base.path.rglob("*")) if base and base.path else ()
        linker = ShardLinker(
            resource_directory, shards.lang, self.base, _compute_file_fingerprint(base_files)
        )
        labeler = DistantLabeler.open(resource_directory)
        coverage = self._write_training_docs(linker, shards, labeler.kb, output / "train", pool)
        coverage.require_positive_bags(labeler)
        coverage.log_summary(labeler.kb)
        labeler.announced = coverage.get_trainable_relations(labeler.kb)
        labeler.save_settings(output)
        if gold_articles:
            gold_docs = _link_with_source_facts(linker, gold_articles, labeler.kb)
            save_docs(gold_docs, output / "gold" / "0.spacy")
        if self.held_out:
            self._write_test_split(linker, shards, output)
        linker.unload_pipeline()
        base_name = self.base
        if base_name and Path(base_name).is_dir():
            base_name = str(Path(base_name).resolve())
        save_corpus_settings(output, {"lang": shards.lang, "base": base_name})

    def _write_shards(
        self, sources: Sequence[Path], cache_directory: Path, pool: WorkerPool, lang: str = ""
    ) -> Shards:
        return write_shards(
            sources,
            cache_directory,
            pool,
            infoboxes=self.kb.infoboxes,
            lang=lang,
            encoding=self.encoding,
        )

    def _read_gold_articles(
        self, cache_directory: Path, pool: WorkerPool, infoboxes: InfoboxChoice
    ) -> list[Article]:
        """Read `gold`, without the facts of the templates that training excludes."""
        if not self.gold:
            return []
        shards = self._write_shards([self.gold], cache_directory, pool)
        gold_infoboxes = self.kb.choose_infoboxes(shards)
        excluded = {*infoboxes.excluded, *gold_infoboxes.excluded} - set(infoboxes.included)
        articles = list(shards.read_articles())
        for article in articles:
            article.facts = [fact for fact in article.facts if fact.template not in excluded]
        if not any(article.facts for article in articles):
            raise DistsupError(
                f"--gold {self.gold} has no facts. It must list every fact that its texts state."
            )
        return [article for article in articles if article.text]

    def _get_or_create_resources(
        self, shards: Shards, cache_directory: Path, pool: WorkerPool
    ) -> Path:
        """Return the cache entry with the KB, the alias index and the labeler's settings."""
        key_parts = [
            [path.name for path in shards.paths],
            _compute_file_fingerprint(self.kb.files),
            self.kb,
            self.held_out,
            self.review_labels,
            shards.lang,
        ]
        write = partial(self._write_resources, shards, pool)
        return get_or_create_cached_path(cache_directory, key_parts, write)

    def _write_resources(self, shards: Shards, pool: WorkerPool, directory: Path) -> None:
        kb, build_summary = self.kb.build_kb(shards, shards.lang)
        summary = [str(build_summary)]
        reviewed_relations = {relation for _, relation, _, _ in self.review_labels}
        if unknown := reviewed_relations - set(kb.relations):
            if unknown == reviewed_relations:
                raise DistsupError(
                    f"The reviewed file has the relation {min(unknown)!r}, which the KB lacks."
                )
            # A model also predicts relations that only a rule or a template defines.
            summary.append(
                f"Reviewed relations that the KB lacks, not trained: {', '.join(sorted(unknown))}"
            )
        if self.held_out:
            heads = kb.get_head_indices()
            is_test = np.array(
                [is_held_out(kb.get_id(head), self.held_out) for head in heads], bool
            )
            summary.append(
                f"Held out for evaluation: {kb.get_out_degrees(heads[is_test]).sum():,} facts "
                f"of {is_test.sum():,} heads"
            )
            kb.drop_heads(heads[~is_test]).save(directory / "test_kb")
            kb = kb.drop_heads(heads[is_test])
        if self.review_labels:
            correct_count = sum(is_correct for *_, is_correct in self.review_labels)
            summary.append(
                f"Reviewed facts: {correct_count:,} marked yes and "
                f"{len(self.review_labels) - correct_count:,} no"
            )
        templates = self.kb.infoboxes, self.kb.not_infoboxes
        DistantLabeler(kb, self.held_out, self.review_labels, *templates).save(directory)
        kb = KnowledgeBase.open(directory / "kb")  # memory-mapped, so workers need no copy
        skip = partial(is_test_article, kb=kb, held_out=self.held_out)
        alias_index = build_alias_index(shards.paths, kb, shards.lang, pool, skip=skip)
        serialization.save_state(alias_index, directory / "names")
        (directory / _SUMMARY_FILE_NAME).write_text("\n".join(summary), "utf-8")

    def _write_training_docs(
        self,
        linker: ShardLinker,
        shards: Shards,
        kb: KnowledgeBase,
        directory: Path,
        pool: WorkerPool,
    ) -> CoverageStatistics:
        selection = select_articles(shards.paths, kb, self.held_out, self.max_bytes, pool)
        if summary := selection.format_summary():
            logger.info(summary)
        tasks = [
            (path, line_indices)
            for path, line_indices in zip(shards.paths, selection.line_indices, strict=True)
            if line_indices
        ]
        results = pool.map(linker.link_shard, tasks)
        coverage = CoverageStatistics()
        directory.mkdir()
        for index, (path, shard_coverage) in enumerate(
            tqdm(results, "Linking", len(tasks), leave=False, disable=None)
        ):
            shutil.copy(path, directory / f"{index:05}.spacy")
            coverage.update(shard_coverage)
        return coverage

    def _write_test_split(self, linker: ShardLinker, shards: Shards, output: Path) -> None:
        """Write all test articles to test.jsonl, and the first of them as dev Docs."""
        test_kb = KnowledgeBase.open(output / "test_kb")
        with (output / "test.jsonl").open("w", encoding="utf-8") as file:
            for article in self._read_test_articles(shards, test_kb):
                file.write(json.dumps(article.to_json(), ensure_ascii=False) + "\n")
        dev_articles = take_within_budget(
            self._read_test_articles(shards, test_kb),
            lambda article: len(article.text.encode()),
            MAX_DEV_BYTES,
        )
        dev_docs = _link_with_kb_facts(linker, list(dev_articles), test_kb)
        save_docs(dev_docs, output / "dev" / "0.spacy")

    def _read_test_articles(self, shards: Shards, kb: KnowledgeBase) -> Iterator[Article]:
        for article in shards.read_articles():
            # A text with no subject may state any head's facts, so it is in both splits.
            is_test = is_test_article(article, kb, self.held_out) or not get_split_key(article, kb)
            if article.text and is_test:
                yield article


def _resolve_language(declared_lang: str, base: Language | None) -> str:
    """Return spaCy's code for the language, or the declared code if spaCy has no class for it."""
    lang = declared_lang or (base and base.lang)
    if not lang:
        raise DistsupError("The sources do not declare a language. Add --lang, as in --lang en.")
    spacy_lang = get_nlp_settings(lang)["lang"]  # raises if the tokenizer is not installed
    if base and base.lang not in (spacy_lang, "xx"):
        raise DistsupError(
            f"The sources are in '{lang}' and the base pipeline is for '{base.lang}'. "
            f"Choose another --base, or add --lang {base.lang}."
        )
    if spacy_lang != "xx":
        return spacy_lang  # so that "pol" and "pl-PL" get the language data of "pl"
    if not base and lang != "xx":
        logger.info("spaCy has no class for %r, so its multilingual one is used.", lang)
    return lang


def _compute_file_fingerprint(paths: Iterable[Path]) -> str:
    """Return a string that changes when one of the files does, without reading them."""
    stats = ((str(path), path.stat()) for path in paths)
    return repr([(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats])


def _link_with_source_facts(
    linker: ShardLinker, articles: list[Article], kb: KnowledgeBase
) -> Iterator[Doc]:
    """Yield linked Docs whose gold facts are the articles' own."""
    for article, doc in zip(articles, linker.link_articles(articles), strict=True):
        set_gold(doc, get_source_facts(article, kb))
        yield doc


def _link_with_kb_facts(
    linker: ShardLinker, articles: list[Article], kb: KnowledgeBase
) -> Iterator[Doc]:
    """Yield linked Docs whose gold facts are those of the subject, or else of every entity."""
    for article, doc in zip(articles, linker.link_articles(articles), strict=True):
        if subject := get_subject_id(article, kb):
            heads = [subject]
        else:
            # The source's facts count even if the linker missed their heads.
            source_heads = {head for head, _, _ in get_source_facts(article, kb)}
            heads = sorted(source_heads | {mention.id for mention in get_mentions(doc)})
        rows, relations, tails = kb.find_outgoing_facts(kb.get_indices(heads))
        facts = [
            (heads[row], kb.relations[relation], kb.get_id(tail))
            for row, relation, tail in zip(rows, relations, tails, strict=True)
        ]
        set_gold(doc, facts, heads if article.fully_linked else {head for head, _, _ in facts})
        yield doc
