"""The `distsup rules` command."""

from pathlib import Path

from typer import echo

from ..outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from . import options


def rules(model: options.ModelName, output: options.Output) -> None:
    """Write a model's rules in the format of --rules."""
    from ..extraction.loaded_pipeline import PipelineReference
    from ..kb.rules import write_rules

    validate_output_path(output, [Path(model)])
    validate_output_unmodified(output, "rules")
    model_rules = PipelineReference.find(model).load().pipe.rules
    with write_with_manifest(output, "rules") as temporary_path:
        write_rules(model_rules, temporary_path)
    echo(f"Wrote {len(model_rules):,} rules to {output}.")
