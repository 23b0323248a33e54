"""An ordered `map` that runs in this process, in local processes or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, suppress
from functools import partial
from threading import Thread
from typing import Any, Self

from threadpoolctl import threadpool_limits

from .blas import limit_process_blas_threads
from .errors import DistsupError

PENDING_TASKS_PER_WORKER = 2
POLL_INTERVAL_SECONDS = 1.0  # between checks for new Dask workers

_OPENMP_THREAD_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS")


class WorkerPool:
    """A context manager for parallel tasks. Exiting it cancels the unfinished ones.

    Args:
        worker_count: The number of local processes. With 1, tasks run in this process.
        scheduler: The address of a Dask scheduler, to use instead of local processes.
    """

    def __init__(self, worker_count: int = 1, scheduler: str | None = None) -> None:
        if worker_count < 1:
            raise DistsupError(f"workers must be at least 1, got {worker_count}.")
        self.worker_count = worker_count
        self.scheduler = scheduler
        self._client: Any = None
        self._submit: Callable[[Callable[[], Any]], Any] | None = None
        self._worker_failure: type[Exception] = BrokenProcessPool
        self._exit_stack = ExitStack()

    def __enter__(self) -> Self:
        if self.scheduler:
            self._connect_to_scheduler(self.scheduler)
        elif self.worker_count > 1:
            # Forking a process that has threads, as BLAS and tqdm start them, can deadlock.
            context = multiprocessing.get_context("spawn")
            executor = ProcessPoolExecutor(self.worker_count, context, _initialize_worker)
            self._exit_stack.callback(_terminate_executor, executor)
            self._submit = partial(_submit_with_sigint_blocked, executor)
        return self

    def __exit__(self, *exception_info: object) -> None:
        self._client = self._submit = None
        self._exit_stack.close()

    def map[Item, Result](
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """Yield `function(item)` in the order of `items`, which are consumed lazily.

        Raises:
            ChildProcessError: If a worker process died.
        """
        if self._submit is None:
            yield from map(function, items)
            return
        futures: deque[Any] = deque()
        try:
            for item in items:
                futures.append(self._submit(partial(function, item)))
                while len(futures) > PENDING_TASKS_PER_WORKER * self._count_workers():
                    with suppress(TimeoutError):
                        futures[0].exception(POLL_INTERVAL_SECONDS)  # waits, and does not raise it
                    if futures[0].done():
                        yield futures.popleft().result()
            while futures:
                yield futures.popleft().result()
        except self._worker_failure as error:
            advice = "Give each worker more." if self.scheduler else "Try fewer --workers."
            raise ChildProcessError(
                f"A worker process died, perhaps for lack of memory. {advice}"
            ) from error

    def _count_workers(self) -> int:
        """Return how many tasks can run at once now. A Dask cluster can grow at any time."""
        thread_count = sum(self._client.nthreads().values()) if self._client else 0
        return max(self.worker_count, thread_count)

    def _connect_to_scheduler(self, address: str) -> None:
        try:
            from distributed import Client, KilledWorker
        except ImportError as error:
            raise DistsupError(
                "--scheduler needs Dask: pip install 'spacy-distsup[dask]'"
            ) from error
        try:
            self._client = self._exit_stack.enter_context(Client(address, set_as_default=False))
        except (OSError, ValueError) as error:
            raise DistsupError(f"Cannot connect to --scheduler {address}: {error}") from error
        # Dask retries the task of a dead worker, and raises KilledWorker after repeated failures.
        self._worker_failure = KilledWorker
        self._submit = partial(self._client.submit, pure=False)


def _submit_with_sigint_blocked[Result](
    executor: ProcessPoolExecutor, task: Callable[[], Result]
) -> Future[Result]:
    """Submit `task`. A worker that this starts inherits the mask, so Ctrl-C cannot break it."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        return executor.submit(task)
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return executor.submit(task)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _initialize_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process handles Ctrl-C
    limit_process_blas_threads()
    os.environ.update(dict.fromkeys(_OPENMP_THREAD_VARIABLES, "1"))
    threadpool_limits(1, user_api="openmp")
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Exit when the main process does, so that killing it leaves no orphaned worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _terminate_executor(executor: ProcessPoolExecutor) -> None:
    # `terminate_workers` needs Python 3.14.
    for process in list(executor._processes.values()):
        process.terminate()
    executor.shutdown(cancel_futures=True)
