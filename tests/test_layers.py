"""The import graph has no cycle, follows the layer order, and keeps spaCy out of the low layers."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import spacy_distsup

PACKAGE_DIRECTORY = Path(spacy_distsup.__file__).parent
PACKAGE = PACKAGE_DIRECTORY.name
ENTRY_POINTS = {"__init__", "__main__", "factories"}  # may import any layer
LAYERS = [
    "sources",
    "kb",
    "estimators",
    "annotations",
    "linking",
    "salience",
    "relation_models",
    "transformer",
    "training",
    "pipeline",
    "corpus",
    "extraction",
    "evaluation",
    "report",
    "api",
    "cli",
]
TOP_LEVEL_MODULES = {path.stem for path in PACKAGE_DIRECTORY.glob("*.py")}
UTILITIES = (TOP_LEVEL_MODULES - ENTRY_POINTS - set(LAYERS)) | {"language_data"}


def get_module_name(path):
    parts = path.relative_to(PACKAGE_DIRECTORY.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


MODULE_PATHS = {get_module_name(path): path for path in PACKAGE_DIRECTORY.rglob("*.py")}


def find_imports(path):
    """Yield each imported module, also inside functions and under TYPE_CHECKING."""
    package = get_module_name(path.with_name("__init__.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{module}.{alias.name}"
                yield submodule if submodule in MODULE_PATHS else module


IMPORT_GRAPH = {module: set(find_imports(path)) for module, path in MODULE_PATHS.items()}


def get_imports(layer):
    """Return the modules that a top-level module or package imports, as lists of name parts."""
    modules = [module for module in IMPORT_GRAPH if module.split(".")[1:2] == [layer]]
    return [name.split(".") for module in modules for name in IMPORT_GRAPH[module]]


def get_imported_layers(layer):
    return {[*parts, "__init__"][1] for parts in get_imports(layer) if parts[0] == PACKAGE}


def test_no_import_cycle():
    TopologicalSorter(IMPORT_GRAPH).prepare()  # raises CycleError, which lists the modules


def test_every_package_is_a_layer_or_a_utility():
    packages = {path.parent.name for path in PACKAGE_DIRECTORY.glob("*/__init__.py")}
    assert packages | TOP_LEVEL_MODULES == {*LAYERS, *UTILITIES, *ENTRY_POINTS}


@pytest.mark.parametrize("layer", LAYERS)
def test_layer_imports_only_lower_layers(layer):
    assert get_imported_layers(layer) <= {*UTILITIES, *LAYERS[: LAYERS.index(layer) + 1]}


@pytest.mark.parametrize("module", sorted(UTILITIES))
def test_utility_imports_no_layer(module):
    assert get_imported_layers(module) <= UTILITIES


@pytest.mark.parametrize("layer", [*sorted(UTILITIES), "sources", "kb", "estimators"])
def test_low_layer_does_not_import_spacy(layer):
    assert not {parts[0] for parts in get_imports(layer)} & {"spacy", "thinc"}


@pytest.mark.parametrize("layer", sorted({*LAYERS, *UTILITIES, *ENTRY_POINTS} - {"transformer"}))
def test_only_one_package_imports_pytorch(layer):
    assert not {parts[0] for parts in get_imports(layer)} & {"torch", "transformers"}
