"""The policy for malformed records, shared by the readers of sources and KBs."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..errors import DistsupError

# A file is rejected before its end once it exceeds both limits.
EARLY_STOP_MALFORMED_COUNT = 1000
EARLY_STOP_MALFORMED_RATIO = 10


class Malformed(NamedTuple):
    """A record that could not be parsed, which a reader yields in its position."""

    line: int
    reason: str


@dataclass
class ParseErrorMonitor:
    """Record counts of one file or directory, which is rejected if most records are malformed.

    Add to `valid_count`, call `add_error` for each malformed record, and `validate` at the end.
    """

    path: Path
    valid_count: int = 0
    malformed_count: int = 0
    first_error: str = ""

    def add_error(self, message: str) -> None:
        """Count a malformed record. `message` gives its location and the reason.

        Raises:
            DistsupError: If so many records are malformed that reading on is pointless.
        """
        self.malformed_count += 1
        self.first_error = self.first_error or message
        limit = max(EARLY_STOP_MALFORMED_COUNT, EARLY_STOP_MALFORMED_RATIO * self.valid_count)
        if self.malformed_count > limit:
            self.validate()

    def validate(self) -> None:
        """Raise `DistsupError` if more than half of the records are malformed."""
        if self.malformed_count > self.valid_count:
            record_count = self.malformed_count + self.valid_count
            raise DistsupError(
                f"Cannot read {self.path}: {self.malformed_count:,} of {record_count:,} records "
                f"are malformed. The first is {self.first_error}. "
                "Check that the content matches the file's suffix."
            )
