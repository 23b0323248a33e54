"""The `distsup add-verifier` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from . import data_options, options


def add_verifier(
    model: options.ModelName,
    output: options.Output,
    verifier: Annotated[str, Option(metavar="NAME_OR_PATH", help="An entailment (NLI) model.")],
    sources: Annotated[
        list[Path] | None,
        Argument(metavar="[SOURCE]...", help="Texts in which to find each relation's patterns."),
    ] = None,
    templates: data_options.Templates = None,
    encoding: options.Encoding = "utf-8",
    device: options.Device = None,
) -> None:
    """Copy a trained model, and add an entailment model that checks its predictions."""
    from .. import api

    api.add_verifier(
        model,
        output,
        verifier=verifier,
        sources=sources,
        templates=templates,
        encoding=encoding,
        device=device,
    )
    echo(f"Wrote {output}.")
