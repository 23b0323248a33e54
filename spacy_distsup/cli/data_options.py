"""The options that select the training data, which `prepare` and `train` share."""

from collections.abc import Callable
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated

from typer import Option

from . import options
from .options import drop_empty_paths

KbFiles = Annotated[
    list[Path] | None,
    Option(
        "--kb",
        metavar="FILE",
        callback=drop_empty_paths,
        help="A table or spreadsheet, RDF, a Wikidata dump or an OBO vocabulary. Repeatable. "
        "Its facts, if it has any, replace the sources'. To use both, name a source here too.",
    ),
]
Lang = Annotated[
    str, Option(metavar="CODE", help="The language. By default, the one that the sources declare.")
]
Base = Annotated[
    str | None,
    Option(metavar="PIPELINE", help="Use this spaCy pipeline's tokenizer, sentences and entities."),
]
ConfigFile = Annotated[
    str, Option(metavar="FILE", help="A config file, or default, min-2013 or kim-choi-2018.")
]
Gold = Annotated[
    Path | None,
    Option(metavar="FILE", help="A fully labeled source, to calibrate scores and the threshold."),
]
Reviewed = Annotated[
    list[Path] | None,
    Option(
        metavar="FILE",
        callback=drop_empty_paths,
        help="A table from `extract`, with facts marked yes or no. Repeatable.",
    ),
]
Rules = Annotated[
    str | None, Option(metavar="FILE", help="Rules that hold in addition to the mined ones.")
]
Encoder = Annotated[
    str | None, Option(metavar="NAME_OR_PATH", help="Also fine-tune this Hugging Face encoder.")
]
Verifier = Annotated[
    str | None,
    Option(metavar="NAME_OR_PATH", help="Check predictions with this entailment (NLI) model."),
]
Templates = Annotated[
    str | None,
    Option(metavar="FILE", help="The verifier's hypotheses: the columns relation and template."),
]
Relations = Annotated[
    list[str] | None, Option(metavar="NAME", help="Learn only this relation. Repeatable.")
]
NotRelations = Annotated[
    list[str] | None, Option(metavar="NAME", help="Exclude this relation. Repeatable.")
]
Renames = Annotated[
    list[str] | None,
    Option(metavar="OLD=NEW", help="Rename a relation, or merge two. Repeatable."),
]
MaxTextSize = Annotated[
    float, Option(metavar="N", help="Train on a sample of the articles above this many megabytes.")
]

# Keyword argument of `spacy_distsup.train`: (option type, default)
_SHARED_OPTIONS = {
    "kb": (KbFiles, None),
    "lang": (Lang, ""),
    "base": (Base, None),
    "gold": (Gold, None),
    "reviewed": (Reviewed, None),
    "rules": (Rules, None),
    "encoder": (Encoder, None),
    "verifier": (Verifier, None),
    "templates": (Templates, None),
    "config": (ConfigFile, "default"),
    "relation": (Relations, None),
    "not_relation": (NotRelations, None),
    "rename": (Renames, None),
    "infobox": (options.Infoboxes, None),
    "not_infobox": (options.NotInfoboxes, None),
    "encoding": (options.Encoding, "utf-8"),
    "max_text_mb": (MaxTextSize, 48),
    "workers": (options.WorkerCount, 1),
    "scheduler": (options.Scheduler, None),
}


def add_data_options[Command: Callable[..., None]](command: Command) -> Command:
    """Declare the shared options to Typer, which passes them as the command's `**kwargs`."""
    command_signature = signature(command)
    *parameters, _ = command_signature.parameters.values()
    parameters += [
        Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in _SHARED_OPTIONS.items()
    ]
    command.__signature__ = command_signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return command
