"""`WorkerPool` with local processes and with Dask."""

import itertools
import json
import multiprocessing
import operator
import os
import signal
import sys
import time
from functools import partial

import pytest

from spacy_distsup.corpus.shards import write_shards
from spacy_distsup.errors import DistsupError
from spacy_distsup.parallel import WorkerPool

pytestmark = pytest.mark.timeout(120)  # a regression here is usually a deadlock


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        yield cluster


@pytest.mark.parametrize("worker_count", [1, 2])
def test_map_is_ordered_and_lazy(worker_count):
    counter = itertools.count()
    with WorkerPool(worker_count) as pool:
        doubled = pool.map(partial(operator.mul, 2), counter)
        assert list(itertools.islice(doubled, 20)) == list(range(0, 40, 2))
    assert next(counter) <= 25


def test_exit_terminates_running_tasks():
    with WorkerPool(2) as pool:
        assert next(pool.map(time.sleep, [0, 3600, 3600])) is None


def test_dead_worker_raises_child_process_error():
    with pytest.raises(ChildProcessError, match="fewer --workers"), WorkerPool(2) as pool:
        list(pool.map(os._exit, [1]))


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs POSIX signals")
def test_starting_worker_survives_sigint():
    other_processes = set(multiprocessing.active_children())

    def generate_items():
        yield 1
        (worker,) = set(multiprocessing.active_children()) - other_processes
        os.kill(worker.pid, signal.SIGINT)
        yield 2

    with WorkerPool(2) as pool:
        assert list(pool.map(operator.neg, generate_items())) == [-1, -2]


def test_missing_dask_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with (
        pytest.raises(DistsupError, match=r"spacy-distsup\[dask\]"),
        WorkerPool(scheduler="unused"),
    ):
        pass


def test_shards_are_identical_for_any_pool(tmp_path, cluster):
    source = tmp_path / "a.jsonl"
    source.write_text("".join(json.dumps({"text": f"{i} " * 1000}) + "\n" for i in range(1500)))
    results = []
    for index, options in enumerate([(1,), (2,), (1, cluster.scheduler_address)]):
        with WorkerPool(*options) as pool:
            shards = write_shards([source], tmp_path / str(index), pool)
        results.append([(path.name, path.read_bytes()) for path in shards.paths])
    assert len(results[0]) == 4
    assert results[0] == results[1] == results[2]


def test_task_of_killed_dask_worker_is_retried(tmp_path, cluster):
    marker_path = tmp_path / "died"

    def double_or_exit_once(value):
        if value == 5 and not marker_path.exists():
            marker_path.touch()
            os._exit(1)
        return 2 * value

    with WorkerPool(scheduler=cluster.scheduler_address) as pool:
        assert list(pool.map(double_or_exit_once, range(20))) == list(range(0, 40, 2))
    assert marker_path.exists()


def test_exhausted_dask_retries_raise_child_process_error(cluster, monkeypatch):
    monkeypatch.setattr(cluster.scheduler, "allowed_failures", 0)
    with (
        pytest.raises(ChildProcessError, match="lack of memory"),
        WorkerPool(scheduler=cluster.scheduler_address) as pool,
    ):
        list(pool.map(os._exit, [1]))


def test_dask_workers_added_after_connecting_get_tasks():
    distributed = pytest.importorskip("distributed")
    task_count = 6

    def wait_for_all_tasks(index):
        events = [distributed.Event(f"started-{other}") for other in range(task_count)]
        events[index].set()
        return all(event.wait(timeout=20) for event in events)

    def generate_items(cluster):
        yield 0
        cluster.scale(task_count)
        yield from range(1, task_count)

    with (
        distributed.LocalCluster(
            n_workers=0,
            threads_per_worker=1,
            processes=False,
            host="127.0.0.1",
            protocol="tcp",
            dashboard_address="127.0.0.1:0",
        ) as cluster,
        WorkerPool(scheduler=cluster.scheduler_address) as pool,
    ):
        assert all(pool.map(wait_for_all_tasks, generate_items(cluster)))
