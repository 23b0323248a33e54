"""Reading, validating and filling a training config."""

from inspect import signature
from pathlib import Path
from textwrap import shorten
from typing import Any

from spacy.language import Language
from spacy.schemas import validate_init_settings
from spacy.util import load_config, load_model_from_config, registry
from thinc.api import Config, ConfigValidationError

from ..errors import DistsupError
from ..files import StrPath
from ..pipeline.relation_extractor import RelationExtractor
from .settings import load_spacy_language_code

# The configs are inside the package in a wheel, and beside it in a checkout.
_PACKAGE_DIRECTORY = Path(__file__).parents[1]
CONFIG_DIRECTORY = (
    _PACKAGE_DIRECTORY / "configs"
    if (_PACKAGE_DIRECTORY / "configs").is_dir()
    else _PACKAGE_DIRECTORY.parent / "configs"
)
MAX_ERROR_LENGTH = 300


def read_config(name: str, overrides: dict[str, Any]) -> Config:
    """Read a config, and validate it so that it cannot fail after the corpus is prepared.

    Args:
        name: A file's path, or the name of a bundled config.
        overrides: Values by dotted name, such as `{"system.seed": 1}`.
    """
    bundled_paths = {path.stem: path for path in CONFIG_DIRECTORY.glob("*.cfg")}
    path = Path(name) if Path(name).is_file() else bundled_paths.get(name)
    if path is None:
        raise DistsupError(
            f"There is no config file {name}. "
            f"These are built in: {', '.join(sorted(bundled_paths))}."
        )
    try:
        config = load_config(path, overrides)
        _validate_initialization(_create_pipeline(config, "xx"))
    except DistsupError as error:  # its message already gives the fix
        raise DistsupError(f"Cannot use the config {name}: {error}") from error
    except Exception as error:  # spaCy and confection raise many types for an invalid file
        reason = f"no {error}" if type(error) is KeyError else str(error)
        raise DistsupError(
            f"Cannot use the config {name}: {shorten(reason, MAX_ERROR_LENGTH)}\n"
            "Start from the config.cfg that `distsup prepare` writes."
        ) from error
    return config


def fill_config(corpus: Path, config: Config) -> Config:
    """Return a copy of `config` with the language of `corpus` and every default filled in."""
    return _create_pipeline(config, load_spacy_language_code(corpus)).config


def get_extractor_names(config: Config) -> list[str]:
    """Return the names of the `distsup_relations` components that `config` trains."""
    blocks = config["components"].items()
    return [name for name, block in blocks if block.get("factory") == "distsup_relations"]


def set_extractor_paths(config: Config, **paths: StrPath | None) -> None:
    """Set initialization settings of the extractors through `[paths]`, which is never saved.

    An existing path is made absolute, and an empty value leaves the setting unchanged.
    """
    for key, path in paths.items():
        if path:
            config["paths"][key] = str(Path(path).resolve() if Path(path).exists() else path)
            for name in get_extractor_names(config):
                config["initialize"]["components"][name][key] = f"${{paths.{key}}}"


def validate_transformers(config: Config) -> None:
    """Load the config's pretrained models and templates, so that a failure precedes slow steps."""
    nlp = _create_pipeline(config, "xx")
    blocks = nlp.config.interpolate()["initialize"]["components"]
    for name, component in nlp.pipeline:
        if isinstance(component, RelationExtractor):
            names = signature(component.load_transformers).parameters.keys() & blocks[name].keys()
            component.load_transformers(**{key: blocks[name][key] for key in names})


def _create_pipeline(config: Config, lang: str) -> Language:
    config = config.copy()
    config["nlp"]["lang"] = lang
    return load_model_from_config(config, auto_fill=True)


def _validate_initialization(nlp: Language) -> None:
    """Check the `[initialize.components]` blocks, without reading a corpus."""
    extractor_names = [
        name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == "distsup_relations"
    ]
    if not extractor_names or "corpus" not in nlp.config["paths"]:
        raise ValueError("it needs a distsup_relations component and paths.corpus")
    config = nlp.config.merge({"paths": {"corpus": "corpus"}}).interpolate()
    blocks = registry.resolve(config["initialize"]["components"])
    for name, component in nlp.pipeline:
        block_name = f"[initialize.components.{name}]"
        if name in extractor_names and "corpus" not in blocks.get(name, ()):
            raise ValueError(f"{block_name} has no corpus")
        if name not in blocks or not hasattr(component, "initialize"):
            continue
        try:
            validate_init_settings(component.initialize, blocks[name])
        except ConfigValidationError as error:
            detail = next(iter(error.errors))
            key = detail["loc"][0]
            if detail["type"] == "extra_forbidden":
                raise ValueError(f"{block_name} has no setting {key}") from error
            value = blocks[name].get(key)
            raise ValueError(f"{block_name} has {key} = {value!r}: {detail['msg']}") from error
