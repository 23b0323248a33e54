"""The `distsup read` command."""

from typer import echo

from ..errors import DistsupError
from ..outputs import validate_output_path, validate_output_unmodified, write_with_manifest
from . import options


def read(
    sources: options.Sources,
    output: options.Output,
    infobox: options.Infoboxes = None,
    not_infobox: options.NotInfoboxes = None,
    encoding: options.Encoding = "utf-8",
    workers: options.WorkerCount = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Convert any source to articles in JSON Lines."""
    import smart_open

    from ..cache import open_cache_directory
    from ..corpus.infoboxes import choose_infoboxes
    from ..corpus.shards import read_lines_without_templates, write_shards
    from ..corpus.summary import format_reading_summary
    from ..parallel import WorkerPool

    validate_output_path(output, sources)
    if output.is_dir():
        raise DistsupError(f"{output} is a directory. Set -o to a file, such as articles.jsonl.")
    validate_output_unmodified(output, "read")
    with open_cache_directory(output) as cache_directory, WorkerPool(workers, scheduler) as pool:
        shards = write_shards(
            sources, cache_directory, pool, infoboxes=infobox or (), encoding=encoding
        )
        choice = choose_infoboxes(shards.template_usage, infobox or (), not_infobox or ())
        with (
            write_with_manifest(output, "read") as temporary_path,
            smart_open.open(temporary_path, "wb") as file,
        ):
            for path in shards.paths:
                file.writelines(read_lines_without_templates(choice.excluded, path))
    echo("\n".join([*format_reading_summary(shards, choice), f"Wrote {output}."]))
