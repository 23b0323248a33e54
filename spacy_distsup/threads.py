"""Threads for fitting, whose NumPy and SciPy calls release the GIL and share the training data."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock

_thread_count = ContextVar("thread_count", default=1)


@contextmanager
def use_threads(thread_count: int) -> Iterator[None]:
    """Set the number of threads of `map_in_threads` inside the block. The default is 1."""
    token = _thread_count.set(thread_count)
    try:
        yield
    finally:
        _thread_count.reset(token)


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """Yield `function(item)` in the order of `items`, which are consumed lazily."""
    thread_count = _thread_count.get()
    if thread_count == 1:
        yield from map(function, items)
        return
    futures: deque[Future[Result]] = deque()
    executor = ThreadPoolExecutor(thread_count)
    try:
        for item in items:
            futures.append(executor.submit(function, item))
            if len(futures) > 2 * thread_count:
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def advance_in_background(tasks: Iterator[object]) -> Iterator[None]:
    """Exhaust `tasks` in another thread during the block or, with one thread, before it."""
    if _thread_count.get() == 1:
        deque(tasks, maxlen=0)
        yield
        return
    is_cancelled = Event()

    def run_tasks() -> None:
        for _ in tasks:
            if is_cancelled.is_set():
                return

    with ThreadPoolExecutor(1) as executor:
        try:
            future = executor.submit(run_tasks)
            yield
            future.result()
        finally:
            is_cancelled.set()


def advance_in_threads[Item](iterators: Sequence[Iterator[Item]], count: int) -> Iterator[Item]:
    """Advance each iterator `count` times, round-robin, so that three keep two threads busy."""
    locks = [Lock() for _ in iterators]

    def advance_iterator(index: int) -> Item:
        with locks[index]:
            return next(iterators[index])

    return map_in_threads(advance_iterator, list(range(len(iterators))) * count)
