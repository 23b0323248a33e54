"""The `distsup train` command."""

from typing import Annotated, Any

from typer import Option, echo

from . import options
from .data_options import add_data_options


@add_data_options
def train(
    sources: options.Sources,
    output: options.Output,
    seed: Annotated[
        int | None, Option(min=0, max=2**32 - 1, metavar="N", help="Overrides the config's seed.")
    ] = None,
    no_facts: Annotated[
        bool, Option("--no-facts", help="Save the model without the KB's facts or review labels.")
    ] = False,
    device: options.Device = None,
    **data_options: Any,
) -> None:
    """Learn a relation extractor from texts and a KB. `spacy.load` opens the result."""
    from .. import api

    api.train(sources, output, seed=seed, save_facts=not no_facts, device=device, **data_options)
    echo(f"Wrote {output}.")
