"""The entry point of the `distsup` command.

This module imports little, so that `main` handles Ctrl-C from the start. Each command has its own
module, and imports spaCy only when it runs.
"""

import signal
import sys
from typing import NoReturn

from ..errors import DistsupError

SIGNAL_EXIT_OFFSET = 128  # a shell reports this plus the number of the signal


def main() -> None:
    """Run the command in `sys.argv`, and report an expected failure without a traceback."""
    received_signal = 0

    def handle_signal(number: int, _: object) -> NoReturn:
        nonlocal received_signal
        received_signal = number
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one would abort the cleanup
        raise KeyboardInterrupt  # which removes temporary files

    previous_handlers = {
        number: signal.signal(number, handle_signal)
        for number in (signal.SIGINT, signal.SIGTERM)
        if signal.getsignal(number) is not signal.SIG_IGN  # as in a shell script's background job
    }
    try:
        from .app import run_app

        run_app()
    except BaseException as error:
        # Typer converts KeyboardInterrupt to an exit status, and C extensions to ImportError.
        status = SIGNAL_EXIT_OFFSET + (received_signal or signal.SIGINT)
        if received_signal or (isinstance(error, SystemExit) and error.code == status):
            _exit_with_message("Interrupted. Run the same command again to resume.", status)
        if isinstance(error, DistsupError):
            _exit_with_message(f"Error: {error}")
        if isinstance(error, MemoryError):
            _exit_with_message(f"Error: {str(error) or 'Out of memory.'}")
        if isinstance(error, OSError):
            location = f"{error.filename}: " if error.filename else ""
            _exit_with_message(f"Error: {location}{error.strerror or error}")
        raise
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)


def _exit_with_message(message: str, status: int = 1) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
