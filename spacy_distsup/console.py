"""Console output for the `spacy_distsup` logger, which all library code logs to."""

import io
import logging
import sys

_package_logger = logging.getLogger(__package__)


class ConsoleHandler(logging.Handler):
    """Prints INFO records to stdout, and WARNING and above to stderr, after the level's name."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno < logging.WARNING:
            print(self.format(record), flush=True)
        else:
            print(f"{record.levelname.title()}: {self.format(record)}", file=sys.stderr)


def enable_console_logging() -> None:
    """Print the package's records of level INFO and above. A second call adds no handler."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Entity names may be outside the stream's encoding. Escape them, as stderr does.
        sys.stdout.reconfigure(errors="backslashreplace")
    if not any(isinstance(handler, ConsoleHandler) for handler in _package_logger.handlers):
        _package_logger.addHandler(ConsoleHandler())
    _package_logger.setLevel(logging.INFO)
