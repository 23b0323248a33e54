"""Prediction keeps freed memory in the process."""

import platform
import subprocess
import sys

import pytest

# A new process, since the allocator's thresholds never decrease.
SCRIPT = """
import resource, sys, numpy, spacy

def count_page_faults():
    start_count = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(20):
        [numpy.ones(1 << 17) for _ in range(50)]
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - start_count

nlp = spacy.load(sys.argv[1])
print(count_page_faults())
nlp("Rowena is a rowing club. It is based in Oslo.")
print(count_page_faults())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the hint is specific to glibc")
def test_freed_arrays_are_reused_after_the_first_prediction(club_model, monkeypatch):
    # Starting a Dask cluster sets this variable, which fixes glibc's thresholds.
    monkeypatch.delenv("MALLOC_TRIM_THRESHOLD_", raising=False)
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, club_model])
    count_before, count_after = map(int, output.split())
    assert count_after < count_before / 4
