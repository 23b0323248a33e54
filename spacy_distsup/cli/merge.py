"""The `distsup merge` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from ..outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from . import data_options as data
from . import options as opt


def merge(
    kb_files: Annotated[
        list[Path], Argument(metavar="KB...", help="KB files, or directories of saved KBs.")
    ],
    output: opt.Output,
    reviewed: data.Reviewed = None,
    lang: Annotated[
        str, Option(metavar="CODE", help="The language of the labels and month names.")
    ] = "en",
    encoding: opt.Encoding = "utf-8",
) -> None:
    """Write KBs and the facts accepted in review files as one CSV or TSV table."""
    from ..dates import ISO_DATE
    from ..extraction.review import read_review_labels
    from ..kb.build import build_kb
    from ..kb.writer import get_table_delimiter, write_kb_table

    review_files = opt.drop_empty_paths(reviewed)
    get_table_delimiter(output)
    validate_output_path(output, [*kb_files, *review_files])
    validate_output_unmodified(output, "merge")
    labels = read_review_labels(review_files, encoding)
    accepted_facts = [
        (head, relation, tail, bool(ISO_DATE.fullmatch(tail)))
        for head, relation, tail, is_correct in labels
        if is_correct
    ]
    kb, summary = build_kb(
        kb_files, facts=accepted_facts, lang=lang, encoding=encoding, require_facts=False
    )
    with write_with_manifest(output, "merge") as temporary_path:
        write_kb_table(kb, temporary_path)

    echo(summary)
    echo(f"Accepted facts: {len(accepted_facts):,} of {len(labels):,} reviewed")
    disputed_facts = [
        (head, relation, tail)
        for head, relation, tail, is_correct in labels
        if not is_correct and (head, kb.resolve_relation(relation), tail) in kb
    ]
    if disputed_facts:
        echo(
            f"KB facts that are marked incorrect and were kept: {len(disputed_facts):,}, "
            f"first {' | '.join(disputed_facts[0])}"
        )
    echo(f"Wrote {output}.")
