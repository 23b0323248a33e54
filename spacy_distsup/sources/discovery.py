"""Expansion of source paths to files, and the names that distinguish those files."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ..errors import DistsupError

_HIDDEN_PREFIXES = (".", "~$")  # Microsoft Office names its lock files ~$name
# Files that describe a download: checksum lists, and notices under their conventional names.
_METADATA_FILE_NAME = re.compile(
    r"(?:README|LICEN[CS]E|COPYING|(?i:(?:.*[-_.])?(?:md5|sha\d+|check)sums?))(?:\.\w+)?"
)


def list_source_files(source: Path) -> list[Path]:
    """Return the file `source`, or the visible files under the directory `source`, sorted.

    Raises:
        DistsupError: If `source` does not exist or has no content.
    """
    if source.is_dir():
        paths = [
            path
            for path in sorted(source.rglob("*"))
            if path.is_file()
            and not any(
                part.startswith(_HIDDEN_PREFIXES) for part in path.relative_to(source).parts
            )
        ]
    elif source.is_file():
        paths = [source]
    else:
        raise DistsupError(f"There is no file or directory {source}.")
    if not any(path.stat().st_size for path in paths):
        raise DistsupError(f"{source} is empty.")
    return paths


def is_metadata_file(path: Path) -> bool:
    """Return whether a file, such as SHA256SUMS or LICENSE, describes the files beside it."""
    return bool(_METADATA_FILE_NAME.fullmatch(path.name))


def assign_unique_names(paths: Iterable[Path]) -> dict[Path, str]:
    """Return each file's name, preceded by its directories where several files share the name."""
    paths_by_name = defaultdict[str, list[Path]](list)
    for path in paths:
        paths_by_name[path.name].append(path)
    names = {}
    for group in paths_by_name.values():
        absolute_paths = [path.parent.resolve() / path.name for path in group]
        root = os.path.commonpath([path.parent for path in absolute_paths])
        for path, absolute_path in zip(group, absolute_paths, strict=True):
            names[path] = absolute_path.relative_to(root).as_posix()
    return names
