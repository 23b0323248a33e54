"""Time `distsup read` against `wikiextractor --links --json`, in CPU seconds with child processes.

python -m benchmarks.reading DATA   (DATA/wiki holds en-*.xml.bz2; pip install wikiextractor)
"""

import argparse
import bz2
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .commands import print_row, run_distsup, run_python

HEADER = b"""<mediawiki xml:lang="en">
<siteinfo>
<base>https://en.wikipedia.org/wiki/Main_Page</base>
<namespaces>
<namespace key="10">Template</namespace>
</namespaces>
</siteinfo>
"""


def time_distsup(dump: Path, output: Path) -> tuple[float, int]:
    """Return the CPU seconds and the article count of `distsup read`."""
    return run_distsup("read", dump, "-o", output).cpu_seconds, count_articles([output])


def time_wikiextractor(dump: Path, output: Path) -> tuple[float, int]:
    """Return the CPU seconds and the article count of WikiExtractor."""
    # --no-templates skips a first pass over the dump, so this is its fastest setting.
    options = "--links", "--json", "--no-templates", "--processes", 1, "--quiet"
    seconds = run_python(
        "-m", "wikiextractor.WikiExtractor", dump, *options, "-o", output
    ).cpu_seconds
    return seconds, count_articles(output.glob("*/wiki_*"))


def count_articles(paths: Iterable[Path]) -> int:
    """Count the JSONL records that have text."""
    lines = (line for path in paths for line in path.read_bytes().splitlines())
    return sum(bool(json.loads(line).get("text")) for line in lines)


def merge_dumps(parts: list[Path]) -> bytes:
    """Return one dump of all pages, with the Template namespace that WikiExtractor requires."""
    texts = (bz2.decompress(part.read_bytes()) for part in parts)
    pages = (text[text.index(b"<page>") : text.rindex(b"</mediawiki>")] for text in texts)
    return HEADER + b"".join(pages) + b"</mediawiki>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    xml = merge_dumps(sorted(parser.parse_args().data.glob("wiki/en-*.xml.bz2")))

    print(f"{len(xml) / 1e6:.0f} MB of XML\n")
    print_row("File", "distsup, s", "WikiExtractor, s", "Ratio", "Articles")
    for name, data in (("dump.xml", xml), ("dump.xml.bz2", bz2.compress(xml))):
        with tempfile.TemporaryDirectory() as directory:
            dump = Path(directory, name)
            dump.write_bytes(data)
            distsup_time, distsup_count = time_distsup(dump, Path(directory, "articles.jsonl"))
            baseline_time, baseline_count = time_wikiextractor(dump, Path(directory, "extracted"))
        times = (
            f"{value:.1f}" for value in (distsup_time, baseline_time, baseline_time / distsup_time)
        )
        print_row(name, *times, f"{distsup_count} and {baseline_count}")


if __name__ == "__main__":
    main()
