"""The commands on a Dask cluster of local processes, whose workers change during each command."""

import os
import signal
from pathlib import Path

import pytest

distributed = pytest.importorskip("distributed")

pytestmark = pytest.mark.timeout(600)

COMMANDS = {
    "prepare": "distsup prepare texts --kb facts.csv --lang en -o {output}/corpus",
    "train": "distsup train texts --kb facts.csv --lang en -o {output}/model",
    "extract": "distsup extract {output}/model texts -o {output}/facts.jsonl",
}


class WorkerReplacer(distributed.SchedulerPlugin):
    """Adds a worker, and kills the one that has the task, when `remaining_tasks` reaches 0."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.remaining_tasks = 0
        self.killed_pids = set()

    def transition(self, key, start, finish, *args, **kwargs):
        if finish != "processing":
            return
        self.remaining_tasks -= 1
        if self.remaining_tasks == 0:
            pid = self.cluster.scheduler.tasks[key].processing_on.pid
            self.cluster.scale(2)
            os.kill(pid, signal.SIGTERM)
            self.killed_pids.add(pid)


def test_outputs_equal_those_of_one_process(run, read_files, clubs, monkeypatch):
    monkeypatch.setattr("spacy_distsup.corpus.shards.CHUNK_BYTES", 2000)  # several shards
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        replacer = WorkerReplacer(cluster)
        cluster.scheduler.add_plugin(replacer)
        # The workers have another working directory, as on a real cluster.
        Path("client").mkdir()
        monkeypatch.chdir("client")
        wiki = clubs()
        wiki.write_texts(Path("texts"))
        wiki.write_table(Path("facts.csv"))
        for command in COMMANDS.values():
            run(command.format(output="local"))
            replacer.remaining_tasks = 3
            run(f"{command.format(output='cluster')} --scheduler {cluster.scheduler_address}")
        cluster.wait_for_workers(2, timeout=120)
    assert len(replacer.killed_pids) == len(COMMANDS)
    assert Path("cluster/facts.jsonl").stat().st_size
    assert read_files("cluster") == read_files("local")
