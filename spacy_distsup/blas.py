"""A limit of one BLAS thread. On small matrices, further threads mostly spin while waiting."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock

from threadpoolctl import ThreadpoolController, threadpool_limits

_THREAD_VARIABLES = ("OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")

_lock = Lock()
_active_limit = ExitStack()
_holder_count = 0


def limit_process_blas_threads() -> None:
    """Use one BLAS thread for the rest of this process, which the package must own."""
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))  # for libraries not yet loaded
    threadpool_limits(1, user_api="blas")


@contextmanager
def limit_blas_threads(*, include_scipy: bool = True) -> Iterator[None]:
    """Use one BLAS thread inside the block, and restore the caller's setting after it.

    The setting is process-wide, so it is restored only when the last Python thread leaves.

    Args:
        include_scipy: Whether to load and limit SciPy's own BLAS, which only fitting calls.
    """
    global _holder_count
    with _lock:
        if include_scipy or not _holder_count:
            controller = _get_controller(include_scipy)
            _active_limit.enter_context(controller.limit(limits=1, user_api="blas"))
        _holder_count += 1
    try:
        yield
    finally:
        with _lock:
            _holder_count -= 1
            if not _holder_count:
                _active_limit.close()


@cache  # scanning the loaded libraries takes longer than predicting for one sentence
def _get_controller(include_scipy: bool) -> ThreadpoolController:
    if include_scipy:
        import scipy.linalg  # noqa: F401  # the scan finds only loaded libraries

    return ThreadpoolController()
