import json
import shutil
from pathlib import Path

import pytest
from weasel.cli.run import project_run

from benchmarks.papers.__main__ import app

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run_comparison(tmp_path, monkeypatch):
    """Return a function that runs a `compare-*` command in-process and returns its tables."""

    def run_command(arguments, **_):
        assert arguments[1:3] == ["-m", "benchmarks.papers"]
        app(arguments[3:], standalone_mode=False)

    def run_comparison(name, **variables):
        overrides = {f"vars.{key}": str(value) for key, value in variables.items()}
        project_run(tmp_path, f"compare-{name}", overrides=overrides)
        return json.loads((tmp_path / f"output/compare/{name}.json").read_text("utf-8"))

    shutil.copy(ROOT / "project.yml", tmp_path)
    monkeypatch.setattr("weasel.cli.run.run_command", run_command)
    return run_comparison
