"""Build one `KnowledgeBase` from KB files and the facts of a corpus."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from pathlib import Path

from ..database import open_database
from .collector import RecordCollector
from .compile import compile_kb
from .readers.files import read_kb_file
from .records import FactRecord, RedirectRecord
from .store import KnowledgeBase
from .summary import BuildSummary, FileSummary


def build_kb(
    files: Sequence[Path | str],
    *,
    facts: Iterable[tuple[str, str, str, bool]] = (),
    fallback_facts: Iterable[tuple[str, str, str, bool]] = (),
    redirects: Iterable[tuple[str, str]] = (),
    lang: str = "en",
    encoding: str = "utf-8",
    keep: Sequence[str] = (),
    drop: Sequence[str] = (),
    rename: Mapping[str, str] | None = None,
    require_facts: bool = True,
) -> tuple[KnowledgeBase, BuildSummary]:
    """Read and merge KB files.

    Relations that differ only in case, spaces or underscores are merged under their most common
    spelling. `keep`, `drop` and `rename` accept any spelling.

    Args:
        files: Tables, RDF, Wikidata dumps, OBO files or directories of saved KBs.
        facts: Additional (head, relation, tail, is_literal) tuples.
        fallback_facts: Tuples that are used only if `files` and `facts` have no fact.
        redirects: Additional (source ID, target ID) pairs.
        lang: The language of the labels and month names to read.
        encoding: The encoding of CSV and TSV files. The other text formats specify UTF-8.
        keep: If not empty, the only relations to keep.
        drop: The relations to remove.
        rename: New names by old name. Relations with the same new name are merged.
        require_facts: If False, the KB may be a vocabulary: names and types with no facts.

    Raises:
        DistsupError: If a file is unreadable or ambiguous, or a relation name is unknown.
    """
    summary = BuildSummary([FileSummary(Path(path)) for path in files])
    with open_database("Building the KB") as database:
        collector = RecordCollector(database)
        # A list, so that every path is validated before the first file is read.
        for records in [read_kb_file(file, lang, encoding) for file in summary.files]:
            collector.add_records(records)
        collector.add_records(starmap(FactRecord, facts))
        if not collector.relation_variants:
            collector.add_records(starmap(FactRecord, fallback_facts))
        collector.add_records(starmap(RedirectRecord, redirects))
        state = compile_kb(
            collector, summary, keep=keep, drop=drop, rename=rename, require_facts=require_facts
        )
    return KnowledgeBase(state), summary
