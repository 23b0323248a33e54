"""The command line of the comparisons. Each command writes OUTPUT.md and OUTPUT.json."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer, echo

from spacy_distsup import DistsupError
from spacy_distsup.blas import limit_process_blas_threads

from .antecedents import compare_antecedents
from .components import read_language
from .incomplete_kb import compare_with_hidden_facts
from .learners import compare_learners
from .results import Results
from .sentences import read_corpus_sentences, read_sentence_table
from .speed import compare_speed
from .subjects import compare_subjects
from .vectors import compare_vectors

Corpus = Annotated[Path, Argument(exists=True, help="A directory from `distsup prepare`.")]
Output = Annotated[Path, Option("--output", "-o", help="The output path, without a suffix.")]
TestSource = Annotated[
    Path | None,
    Option(exists=True, help="Texts with gold facts. The default is the corpus's held-out pages."),
]

app = Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.command("learners")
def run_learners(
    corpus: Corpus,
    output: Output,
    test: TestSource = None,
    thetas: Annotated[
        str, Option(help="Comma-separated values of sample_theta. The default is min-2013.cfg's.")
    ] = "",
    seed: int = 0,
) -> None:
    """Reproduce Min et al.'s Figure 2, also as OUTPUT.svg, and their Tables 1 and 2."""
    test = _resolve_test_source(corpus, test)
    _write_results(compare_learners(corpus, test, _parse_thetas(thetas), seed), output)


@app.command("incomplete-kb")
def run_incomplete_kb(
    corpus: Corpus,
    output: Output,
    thetas: Annotated[
        str, Option(help="Comma-separated candidates for theta, before down-sampling.")
    ] = "0.05,0.1,0.15,0.25",
    seeds: Annotated[int, Option(min=1, help="The number of random seeds.")] = 3,
) -> None:
    """Compare Min et al.'s learners after hiding most facts of a fully labeled corpus."""
    if not (candidates := _parse_thetas(thetas)):
        raise DistsupError(f"--thetas must have at least one number, got {thetas!r}.")
    _write_results(compare_with_hidden_facts(corpus, candidates, seeds), output)


@app.command("subjects")
def run_subjects(corpus: Corpus, output: Output, test: TestSource = None, seed: int = 0) -> None:
    """Reproduce Kim and Choi's Tables 1 to 3."""
    _write_results(compare_subjects(corpus, _resolve_test_source(corpus, test), seed), output)


@app.command("vectors")
def run_vectors(
    source: Annotated[
        Path,
        Argument(
            exists=True,
            help="A prepared corpus, or a tab-separated file of relation, head, tail and "
            "sentence. The sentence marks <e1>the head</e1> and <e2>the tail</e2>.",
        ),
    ],
    output: Output,
    lang: Annotated[str, Option(help="The language of a tab-separated file.")] = "xx",
    max_sentences: Annotated[int, Option(min=1, help="The maximum sample size.")] = 20_000,
    seed: int = 0,
) -> None:
    """Reproduce Kim and Choi's Table 4."""
    if source.is_dir():
        sentences, lang = read_corpus_sentences(source), read_language(source)
    else:
        sentences = read_sentence_table(source)
    _write_results(compare_vectors(list(sentences), lang, max_sentences, seed), output)


@app.command("speed")
def run_speed(corpus: Corpus, output: Output, seed: int = 0) -> None:
    """Time the default's subsequence vectors against gensim's PV-DM."""
    _write_results(compare_speed(corpus, seed), output)


@app.command("antecedents")
def run_antecedents(
    directory: Annotated[
        Path, Argument(exists=True, help="The directory with task3_ZA and prev_paragraph.zip.")
    ],
    kb: Annotated[Path, Option(exists=True, help="Korean facts, for OutDegree.")],
    output: Output,
) -> None:
    """Score the salience strategies against the crowdsourced antecedents of OKBQA-7."""
    _write_results(compare_antecedents(directory, kb), output)


def _resolve_test_source(corpus: Path, test: Path | None) -> Path:
    """Validate the test source now, because `evaluate` runs only after all training."""
    test = test or corpus
    if test.samefile(corpus) and not (corpus / "test_kb").is_dir():
        raise DistsupError(
            f"{corpus} has no held-out facts. Add --test, or prepare it with --held-out above 0."
        )
    return test


def _parse_thetas(text: str) -> list[float]:
    try:
        return [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise DistsupError(f"--thetas must be comma-separated numbers, got {text!r}.") from None


def _write_results(results: Results, output: Path) -> None:
    results.save(output)
    echo(f"\n{results.to_markdown()}\nWrote {output}.md and {output}.json.")


if __name__ == "__main__":
    limit_process_blas_threads()
    try:
        app()
    except DistsupError as error:
        sys.exit(f"Error: {error}")
