"""The `distsup` process: its console output, signal handling and thread limits."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from spacy_distsup.corpus.configuration import CONFIG_DIRECTORY

RUN_MAIN = "import runpy; runpy.run_module('spacy_distsup', run_name='__main__')"


def run_subprocess(*arguments, setup="", environment=None):
    """Run `distsup` in a new interpreter, after the Python code `setup`."""
    command = [sys.executable, "-c", f"{setup}\n{RUN_MAIN}", *arguments]
    return subprocess.run(command, capture_output=True, encoding="cp1252", env=environment)


def test_names_outside_console_encoding_are_escaped(clubs, tmp_path):
    dump = clubs("ko").write_dump(tmp_path / "wiki.xml")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    for arguments in (
        ["train", dump, "-o", tmp_path / "model"],
        ["extract", tmp_path / "model", dump, "-o", tmp_path / "facts.csv"],
    ):
        result = run_subprocess(*arguments, environment=environment)
        assert result.returncode == 0, result.stderr
        assert "| home | \\u" in result.stdout


@pytest.mark.parametrize("module", ["typer", "numpy"])
@pytest.mark.parametrize("error_type", ["KeyboardInterrupt", "ImportError"])
def test_sigint_during_import_prints_one_line(club_dump, tmp_path, module, error_type):
    setup = f"""
import signal, sys

def interrupt_import(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise {error_type} from None  # a C extension may raise either

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt_import)
"""
    result = run_subprocess("train", club_dump, "-o", tmp_path / "model", setup=setup)
    assert result.returncode == 130
    assert result.stderr == "Interrupted. Run the same command again to resume.\n"


def test_sigterm_removes_temporary_files(club_dump, tmp_path):
    setup = """
import signal
from spacy_distsup.database import Database

Database.execute = lambda *_: signal.raise_signal(signal.SIGTERM)
"""
    (temporary_directory := tmp_path / "tmp").mkdir()
    environment = os.environ | {"TMPDIR": str(temporary_directory)}
    arguments = "train", club_dump, "-o", tmp_path / "model"
    result = run_subprocess(*arguments, setup=setup, environment=environment)
    assert result.returncode == 143
    assert result.stderr == "Interrupted. Run the same command again to resume.\n"
    assert not list(temporary_directory.iterdir())


def test_command_limits_blas_to_one_thread(club_dump, tmp_path):
    setup = """
import atexit, threadpoolctl

@atexit.register
def print_thread_counts():
    libraries = threadpoolctl.ThreadpoolController().select(user_api="blas").info()
    print(max([library["num_threads"] for library in libraries], default=1))
"""
    environment = {name: value for name, value in os.environ.items() if "THREADS" not in name}
    arguments = "prepare", club_dump, "-o", tmp_path / "corpus"
    result = run_subprocess(*arguments, setup=setup, environment=environment)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "1")


@pytest.mark.skipif(find_spec("gensim") is not None, reason="gensim is installed")
@pytest.mark.parametrize("command", ["train", "prepare"])
def test_config_that_needs_gensim_fails_before_reading(run, club_dump, tmp_path, command):
    output = run(f"distsup {command} '{club_dump}' --config kim-choi-2018 -o output", status=1)
    (line,) = output.splitlines()
    assert "gensim" in line and "Python 3.13" in line
    assert list(tmp_path.iterdir()) == []


def test_initialize_setting_of_wrong_type_fails_before_reading(run, club_dump):
    config = (CONFIG_DIRECTORY / "default.cfg").read_text("utf-8")
    Path("bad.cfg").write_text(config.replace("sparse_features = true", 'sparse_features = "abc"'))
    output = run(f"distsup train '{club_dump}' --config bad.cfg -o model", status=1)
    assert output.startswith("Error: Cannot use the config bad.cfg")
    assert "sparse_features = 'abc'" in output
