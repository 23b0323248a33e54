"""The `distsup prepare` command."""

from typing import Annotated, Any

from typer import Option, echo

from . import options
from .data_options import add_data_options


@add_data_options
def prepare(
    sources: options.Sources,
    output: options.Output,
    held_out: Annotated[
        float,
        Option(min=0, max=0.9, help="The fraction of heads whose facts are kept for evaluation."),
    ] = 0.2,
    **data_options: Any,
) -> None:
    """Build the KB and the linked, split corpus that `spacy train` reads."""
    from .. import api

    api.prepare(sources, output, held_out=held_out, **data_options)
    echo(f"\nWrote {output}, with a config.cfg for `spacy train`.")
