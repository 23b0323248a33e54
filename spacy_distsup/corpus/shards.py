"""Conversion of sources to shards: JSON Lines files of articles, each one task for a worker."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from tqdm import tqdm

from ..cache import get_or_create_cached_path
from ..errors import DistsupError
from ..files import validate_encoding, write_atomically
from ..parallel import WorkerPool
from ..sources.article import Article, Json
from ..sources.chunks import CHUNK_BYTES, Chunk
from ..sources.discovery import assign_unique_names, is_metadata_file, list_source_files
from ..sources.formats import parse_chunk, split_file
from ..sources.malformed import Malformed, ParseErrorMonitor
from ..sources.mediawiki.templates import normalize_template_name
from .docbins import parse_docbin
from .infoboxes import TemplateUsage
from .revisions import RevisionIndex, get_revision_rows

MAX_SKIP_REASONS = 5


@dataclass
class Shards:
    """The shard files of a corpus, and statistics on their articles.

    Attributes:
        lang: The most frequent language among the articles that have one.
        skipped_count: The number of malformed records.
        skip_reasons: The locations and reasons of the first `MAX_SKIP_REASONS` of them.
        metadata_files: Files such as SHA256SUMS in a source directory, which were not read.
    """

    paths: list[Path] = field(default_factory=list)
    lang: str = ""
    article_count: int = 0
    redirect_count: int = 0
    link_count: int = 0
    fact_count: int = 0
    skipped_count: int = 0
    skip_reasons: list[str] = field(default_factory=list)
    metadata_files: list[Path] = field(default_factory=list)
    template_usage: TemplateUsage = field(default_factory=TemplateUsage)

    def read_articles(self) -> Iterator[Article]:
        """Yield the articles and redirects of all shards, in source order."""
        for path in self.paths:
            yield from read_shard(path)


def write_shards(
    sources: Sequence[Path],
    output_directory: Path,
    workers: WorkerPool,
    *,
    infoboxes: Iterable[str] = (),
    lang: str = "",
    encoding: str = "utf-8",
) -> Shards:
    """Parse the sources and write their articles to shards.

    Args:
        sources: Files and directories.
        output_directory: Receives the shards. Those that an earlier call finished are reused.
        workers: Parses one shard per task.
        infoboxes: Names of templates to read as infoboxes whatever their structure.
        lang: Overrides the language that the sources declare.
        encoding: The encoding of text files.

    Raises:
        DistsupError: If a source is missing, unreadable or mostly malformed.
    """
    validate_encoding(encoding)
    shards, revisions = Shards(), RevisionIndex()
    files = [(path, source) for source in map(Path, sources) for path in list_source_files(source)]
    ignored = {path for path, source in files if path != source and is_metadata_file(path)}
    shards.metadata_files = sorted(ignored - set(map(Path, sources)))
    files = [(path, source) for path, source in files if path == source or path not in ignored]
    names, monitors = assign_unique_names(path for path, _ in files), _Monitors(dict(files))
    chunks = (
        chunk._replace(name=names[path])
        for path, _ in files
        for chunk in split_file(path, encoding)
    )
    template_names = tuple(sorted(set(map(normalize_template_name, infoboxes))))
    write = partial(
        _write_shard, directory=output_directory.resolve(), infoboxes=template_names, lang=lang
    )
    with tqdm(desc="Reading", unit=" articles", disable=None, leave=False) as progress:
        for path, batch in workers.map(write, _batch_chunks(chunks)):
            report = _read_report(path)
            revisions.add_rows(len(shards.paths), report["revisions"])
            shards.paths.append(path)
            for chunk, (valid_count, malformed) in zip(batch, report["chunks"], strict=True):
                errors = [f"{chunk.format_location(line)}: {reason}" for line, reason in malformed]
                monitors.add_chunk(chunk, valid_count, errors)
                shards.skipped_count += len(errors)
                shards.skip_reasons = (shards.skip_reasons + errors)[:MAX_SKIP_REASONS]
            progress.update(report["counts"]["article_count"])
    monitors.validate()
    for index, lines in revisions.find_superseded_lines().items():
        shards.paths[index] = _write_shard_without_lines(shards.paths[index], lines)
    _add_statistics(shards, default_lang=lang)
    return shards


def read_shard(path: Path) -> Iterator[Article]:
    """Yield the articles of a shard. They were validated when it was written."""
    with path.open("rb") as lines:
        for line in lines:
            yield Article.from_validated_json(json.loads(line))


def read_lines_without_templates(templates: Collection[str], shard: Path) -> Iterator[bytes]:
    """Yield the lines of `shard` without the facts that come from `templates`."""
    encoded_names = [json.dumps(name, ensure_ascii=False).encode() for name in templates]
    with shard.open("rb") as lines:
        for line in lines:
            if any(name in line for name in encoded_names):
                article = Article.from_validated_json(json.loads(line))
                article.facts = [fact for fact in article.facts if fact.template not in templates]
                line = _serialize_article(article)
            yield line


class _Monitors:
    """One `ParseErrorMonitor` per file. A file that is one record counts for its directory."""

    def __init__(self, source_by_path: dict[Path, Path]) -> None:
        self._source_by_path = source_by_path
        self._monitors: dict[Path, ParseErrorMonitor] = {}

    def add_chunk(self, chunk: Chunk, valid_count: int, errors: list[str]) -> None:
        is_one_record = chunk.format in ("text", "unknown")
        path = self._source_by_path[chunk.path] if is_one_record else chunk.path
        monitor = self._monitors.setdefault(path, ParseErrorMonitor(path))
        monitor.valid_count += valid_count
        for error in errors:
            monitor.add_error(error)

    def validate(self) -> None:
        for monitor in self._monitors.values():
            if monitor.malformed_count == 1 and not monitor.valid_count:
                raise DistsupError(f"Cannot read {monitor.first_error}.")
            monitor.validate()


def _batch_chunks(chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
    """Group chunks so that small files share a shard."""
    batch, byte_count = [], 0
    for chunk in chunks:
        batch.append(chunk)
        byte_count += len(chunk.data)
        if byte_count > CHUNK_BYTES // 2:
            yield batch
            batch, byte_count = [], 0
    if batch:
        yield batch


def _write_shard(
    batch: list[Chunk], directory: Path, infoboxes: tuple[str, ...], lang: str
) -> tuple[Path, list[Chunk]]:
    """Return the path of the batch's shard, and the chunks without their data."""
    key: list[object] = [infoboxes, lang]
    for chunk in batch:
        key += chunk.format, chunk.name, chunk.site, chunk.data
    path = _get_or_create_shard(directory, key, partial(_parse_batch, batch, infoboxes, lang))
    return path, [chunk._replace(data=b"") for chunk in batch]


def _write_shard_without_lines(path: Path, lines: list[int]) -> Path:
    def select_articles() -> tuple[list[Article], Json]:
        excluded = set(lines)
        return [item for line, item in enumerate(read_shard(path)) if line not in excluded], {}

    return _get_or_create_shard(path.parent, [path.name, lines], select_articles)


def _get_or_create_shard(
    directory: Path, key: list[object], load: Callable[[], tuple[list[Article], Json]]
) -> Path:
    """Write a shard and its report unless both exist. `load` returns articles and report fields."""
    load = cache(load)

    def write_articles(temporary_path: Path) -> None:
        temporary_path.write_bytes(b"".join(map(_serialize_article, load()[0])))

    path = get_or_create_cached_path(directory, key, write_articles, ".jsonl")
    if not path.with_suffix(".json").exists():
        articles, report = load()
        with write_atomically(path.with_suffix(".json")) as temporary_path:
            temporary_path.write_text(json.dumps(report | _compute_statistics(articles)))
    return path


def _read_report(shard: Path) -> Json:
    report: Json = json.loads(shard.with_suffix(".json").read_text())
    return report


def _parse_batch(
    batch: list[Chunk], infoboxes: tuple[str, ...], lang: str
) -> tuple[list[Article], Json]:
    articles, chunk_results = [], []
    for chunk in batch:
        chunk = chunk._replace(site=replace(chunk.site, lang=lang or chunk.site.lang))
        items = list(
            parse_docbin(chunk) if chunk.format == "spacy" else parse_chunk(chunk, infoboxes)
        )
        malformed = [item for item in items if isinstance(item, Malformed)]
        chunk_results.append((len(items) - len(malformed), malformed))
        articles += [item for item in items if isinstance(item, Article)]
    for article in articles:
        if lang and not article.redirect:
            article.lang = lang
    return articles, {"chunks": chunk_results, "revisions": list(get_revision_rows(articles))}


def _serialize_article(article: Article) -> bytes:
    # JSON can encode a lone surrogate. Replacing it with one "?" preserves every offset.
    return json.dumps(article.to_json(), ensure_ascii=False).encode(errors="replace") + b"\n"


def _compute_statistics(articles: list[Article]) -> Json:
    usage = TemplateUsage()
    for article in articles:
        usage.add_article(article)
    redirect_count = sum(bool(article.redirect) for article in articles)
    counts = {
        "article_count": len(articles) - redirect_count,
        "redirect_count": redirect_count,
        "link_count": sum(len(article.links) for article in articles),
        "fact_count": sum(len(article.facts) for article in articles),
    }
    lang_counts = Counter(article.lang for article in articles if article.lang)
    return {"counts": counts, "lang_counts": lang_counts, "template_usage": vars(usage)}


def _add_statistics(shards: Shards, default_lang: str) -> None:
    lang_counts = Counter[str]()
    for report in map(_read_report, shards.paths):
        shards.template_usage.add_counts(report["template_usage"])
        lang_counts.update(report["lang_counts"])
        for name, count in report["counts"].items():
            setattr(shards, name, getattr(shards, name) + count)
    shards.lang = max(lang_counts, key=lang_counts.__getitem__, default=default_lang)
