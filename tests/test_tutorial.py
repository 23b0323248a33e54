"""The commands of docs/tutorial.md, on model-written abstracts about fictional drugs."""

import csv
import json
import re
from itertools import product
from pathlib import Path
from random import Random

from openpyxl import Workbook

TUTORIAL = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text("utf-8")
SYLLABLES = ["da", "fe", "gi", "lo", "mu", "pa", "ro"]
STEMS = Random(0).sample(list(map("".join, product(SYLLABLES, repeat=3))), 330)
# A drug, the disease that it causes, and the disease that it relieves.
TRIALS = [
    (f"{STEMS[i]}tinib", f"{STEMS[110 + i]}pathy", f"{STEMS[220 + i]}pathy") for i in range(110)
]
KNOWN_TRIALS, NEW_TRIALS, TEST_TRIALS = TRIALS[:70], TRIALS[70:100], TRIALS[100:]
TEXT = "In the trial, {0} caused {1} in adults. We also found that {0} relieved {2}."


def write_rows(path, rows):
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def get_pairs(rows):
    return {(row["head"], row["tail"]) for row in rows if row["tail"]}


def write_inputs():
    for path, trials in (("abstracts.csv", KNOWN_TRIALS + NEW_TRIALS), ("test.csv", TEST_TRIALS)):
        write_rows(path, [("id", "text"), *enumerate(TEXT.format(*trial) for trial in trials)])
    workbook = Workbook()
    workbook.active.append(["head", "relation", "tail", "head_aliases", "tail_aliases"])
    for index, (drug, disease, _) in enumerate(KNOWN_TRIALS):
        workbook.active.append([f"C{index}", "causes", f"D{index}", drug, disease])
    workbook.save("known.xlsx")
    write_rows("drugs.csv", [("id", "name"), ("C900", NEW_TRIALS[0][0])])
    test_facts = ((drug, "causes", disease) for drug, disease, _ in TEST_TRIALS)
    write_rows("test-facts.csv", [("head", "relation", "tail"), *test_facts])


def test_commands_lead_from_raw_texts_to_reviewed_kb(run):
    write_inputs()
    commands = "".join(re.findall(r"```sh\n(.*?)```", TUTORIAL, re.DOTALL)).splitlines()
    train, extract, select, *remaining_commands = commands
    missing_pairs = {("C900", NEW_TRIALS[0][1]), *(trial[:2] for trial in NEW_TRIALS[1:])}
    run(train)
    run(extract)
    new_pairs = get_pairs(read_rows("new-facts.csv"))
    assert ("C900", NEW_TRIALS[0][1]) in new_pairs
    assert len(new_pairs & missing_pairs) > 0.8 * len(new_pairs | missing_pairs)

    run(select)
    rows = read_rows("review.csv")
    for row in rows:
        is_stated = f"[head: {row['head_text']}] caused [tail: " in row["evidence"]
        row["correct"] = "yes" if is_stated else "no"
    write_rows("review.csv", [rows[0], *(row.values() for row in rows)])
    for command in remaining_commands:
        run(command)
    assert not get_pairs(read_rows("new-facts-2.csv")) & get_pairs(rows)
    known_pairs = {(f"C{index}", f"D{index}") for index in range(len(KNOWN_TRIALS))}
    accepted_pairs = get_pairs(row for row in rows if row["correct"] == "yes")
    assert accepted_pairs >= new_pairs & missing_pairs
    assert get_pairs(read_rows("kb.csv")) == known_pairs | accepted_pairs
    metrics = json.loads(Path("report/metrics.json").read_text("utf-8"))
    assert metrics["models"]["model-2"]["held_out"]["all"]["f1"] > 0.8
