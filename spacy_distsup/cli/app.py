"""The Typer application, with all commands registered."""

import typer

from ..blas import limit_process_blas_threads
from ..console import enable_console_logging
from .add_verifier import add_verifier
from .evaluate import evaluate
from .extract import extract
from .merge import merge
from .prepare import prepare
from .read import read
from .rules import rules
from .train import train

app = typer.Typer(
    help="Learn relation extraction from texts and an incomplete knowledge base.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (read, prepare, train, add_verifier, evaluate, extract, rules, merge):
    app.command()(command)


def run_app() -> None:
    """Configure this process, and run the command in `sys.argv`."""
    enable_console_logging()
    limit_process_blas_threads()
    app(prog_name="distsup")
