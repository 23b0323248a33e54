"""Time each command on a dump, and on a corpus of renamed copies of it.

python -m benchmarks.scale DUMP... --work DIRECTORY [--copies 1 10] [--workers 1 2]
"""

import argparse
import re
from contextlib import ExitStack
from itertools import batched, product
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import smart_open

from spacy_distsup.files import compute_checksum

from .commands import print_row, run_distsup

BLOCK_LINES = 10_000
# A link's target, unless it is in another namespace; a page's title; a redirect's target.
TITLE_PATTERN = re.compile(
    r'(?<=\[\[)[^][|#:{}<>\n]+(?=\]\]|[|#])|(?<=<title>)[^<]+|(?<=<redirect title=")[^"]+'
)


def write_copies(dumps: list[Path], copy_count: int, directory: Path) -> list[Path]:
    """Write copies of the dumps with distinct entity names, so that the KB and aliases grow too."""
    letter_pairs = product(reversed(ascii_lowercase), ascii_uppercase)
    prefixes = ["", *(upper + lower for lower, upper in letter_pairs)][:copy_count]
    paths = []
    for dump in dumps:
        name = dump.name.partition(".")[0]
        paths += [directory / f"{index}-{name}.xml" for index in range(copy_count)]
        # Stream the lines: a subprocess's reported peak memory includes this process's.
        with ExitStack() as stack, smart_open.open(dump, encoding="utf-8") as lines:
            files = [
                stack.enter_context(path.open("w", encoding="utf-8"))
                for path in paths[-copy_count:]
            ]
            for block in batched(lines, BLOCK_LINES, strict=False):
                template = TITLE_PATTERN.sub("\0\\g<0>", "".join(block))
                for file, prefix in zip(files, prefixes, strict=True):
                    file.write(template.replace("\0", prefix))
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument(
        "--copies", nargs="+", type=int, default=[1, 10], help="0 uses the original dumps"
    )
    parser.add_argument("--workers", nargs="+", type=int, default=[1])
    parser.add_argument("--commands", nargs="+", default=["read", "prepare", "train", "extract"])
    parser.add_argument("--model", type=Path, help="for extract, if --commands omits train")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)

    print_row("Command", "Copies", "Workers", "CPU s", "Wall s", "Peak GB", "Output")
    for copies in args.copies:
        sources = write_copies(args.dumps, copies, args.work) if copies else args.dumps
        for command in args.commands:
            output = args.work / f"{command}-{copies}{'.jsonl' * (command in ('read', 'extract'))}"
            model = [args.model or args.work / f"train-{copies}"] * (command == "extract")
            for workers in args.workers:
                usage = run_distsup(command, *model, *sources, "--workers", workers, "-o", output)
                times = f"{usage.cpu_seconds:.0f}", f"{usage.wall_seconds:.1f}"
                checksum = compute_checksum([output])[:8] if output.is_file() else ""
                print_row(command, copies, workers, *times, f"{usage.peak_gigabytes:.2f}", checksum)


if __name__ == "__main__":
    main()
