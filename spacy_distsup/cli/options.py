"""Arguments and options that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from ..files import validate_encoding

ModelName = Annotated[
    str, Argument(metavar="MODEL", help="A trained pipeline's directory or package.")
]
Sources = Annotated[
    list[Path],
    Argument(
        metavar="SOURCE...",
        help="MediaWiki XML, JSONL articles, DocRED, WikiExtractor output, text or .spacy files, "
        "plain or compressed, or directories of them.",
    ),
]
Output = Annotated[Path, Option("--output", "-o", help="The output path.")]
WorkerCount = Annotated[int, Option("--workers", min=1, help="The number of processes.")]
Scheduler = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Run on this Dask cluster, which must share your storage."),
]
Encoding = Annotated[
    str,
    Option(
        metavar="NAME", callback=validate_encoding, help="The encoding of text and table files."
    ),
]
Device = Annotated[
    Literal["auto", "cpu", "cuda"] | None,
    Option(help="Where an encoder or a verifier runs. By default, on a GPU if there is one."),
]
Infoboxes = Annotated[
    list[str] | None,
    Option("--infobox", metavar="TEMPLATE", help="Read this template as an infobox. Repeatable."),
]
NotInfoboxes = Annotated[
    list[str] | None,
    Option(
        "--not-infobox", metavar="TEMPLATE", help="Read no facts from this template. Repeatable."
    ),
]


def drop_empty_paths(paths: Iterable[Path] | None) -> list[Path]:
    """Drop empty arguments, such as an unset shell variable, which `Path` parses as "."."""
    return [path for path in paths or () if path != Path()]
