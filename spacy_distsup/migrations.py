"""Conversions of saved states from older format versions.

Each function converts one version to the next, and uses only literals, so that it does not
change with the rest of the package.
"""

import zlib
from typing import Any

import numpy as np

FORMAT_VERSION = 2

type State = dict[str, Any]

# Format 1 seeded each feature template with its name. "a=b" is a template that is now
# named a and was named b.
_FORMAT_1_TEMPLATES = {
    "entity": (
        "type,topic,linked,name,name stem,name shape,name last word=name end,"
        "name suffix=name ending,id,mentions,mentions by type,order,order by type,"
        "first position=first place,last position=last place,first paragraph,any left,any right,"
        "any left two,any right two,any particle,any word before,any second word before,"
        "any word after,any section,any next name,any previous name,definition,topic definition,"
        "topic type"
    ),
    "mention": (
        "left 1,left 2,left 3,left two,left three,left stem,left suffixes=left endings,"
        "right 1,right 2,right 3,right two,right three,right stem,right suffixes=right endings,"
        "left and right=around,particle,next name,previous name,word before,word before and left,"
        "word after,three words before=words just before,words before,words after,"
        "sentence prefix=opening,sentence prefix two=opening two,last word,"
        "rank in sentence=place in sentence,sentence,paragraph,first mention,section"
    ),
    "pair": (
        "types,sentence distance=sentences apart,mention distance=mentions apart,"
        "same-type mention distance=mentions of their type apart,bag size,subject,"
        "sentence prefix=opening,left of tail,names,last words=name ends,"
        "head last word=end of head,tail last word=end of tail,name overlap,"
        "preverbal distance=names before the verb,intervening left=rival left,"
        "intervening right=rival right,intervening left and right=rival around,"
        "intervening right two=rival goes on,intervening shape=rival shape,"
        "intervening last word=rival end,intervening parallel=rival echo"
    ),
    "between": (
        "distance,brackets,pattern,typed pattern,first between,last between,last two between,"
        "first and last between=ends between,between,content between,first content between,"
        "last content between"
    ),
}


def migrate_state(state: State, version: int) -> State:
    """Return `state`, which was saved in format `version`, in the current format."""
    for convert in [_convert_1_to_2][version - 1 :]:
        state = convert(state)
    return state


def _convert_1_to_2(state: State) -> State:
    # A state does not record its owner, so a key that only one kind has identifies it.
    if "extractor" in state:
        return _convert_relations_1_to_2(state)
    if "encoder" in state:
        state["skips_spaces"] = False
    if "announced" in state:
        state["review_labels"] = state.pop("marks")
    if "word_flags" in state:  # the linker's trie of words became their sorted hashes
        words = state.pop("words")
        hashes = [zlib.crc32(words.restore_key(key).encode()) for key in range(len(words))]
        state["word_hashes"], rows = np.unique(np.array(hashes, np.uint32), return_index=True)
        state["word_flags"] = state["word_flags"][rows]
    return state


def _convert_relations_1_to_2(state: State) -> State:
    extractor = state["extractor"]
    settings, fitted = extractor["learner"]["settings"], extractor["learner"]["fitted"]
    training = extractor["training"]
    if settings["@misc"] == "NeuralMimlSemi":
        networks, pruning_thresholds = fitted["ensemble_"]
        attributes = {
            "networks": networks,
            "pruning_thresholds": pruning_thresholds,
            "tail_scope": "entity",
            "bag_layers": fitted["layers_"],
        }
    else:
        attributes = fitted["fitted_"]
    feature_seeds = {
        group: {entry.partition("=")[0]: entry.rpartition("=")[2] for entry in entries.split(",")}
        for group, entries in _FORMAT_1_TEMPLATES.items()
    }
    feature_seeds["document"] = {"titled": "", "untitled": ""}  # they share their weights
    return {
        "model": {
            "learner": {"settings": settings, "fitted": attributes},
            "entity_types": extractor["types"],
            "feature_seeds": feature_seeds,
            "feature_keys": extractor["space"],
            "vectorizer_signatures": state["vectorizers"],
        },
        "scorer": _convert_scorer_1_to_2(extractor),
        "labels": extractor["relations"],
        "across_sentences": extractor["across_sentences"],
        "factuality_cues": None,
        "metadata": {
            "review_labels": training["marks"],
            "infoboxes": training["infoboxes"],
            "not_infoboxes": training["not_infoboxes"],
            "rounds": training["rounds"],
            "positive_bags": training["positive_bags"],
            "bag_count": training["bags"],
        },
        "config": state["config"],
        "overrides": state["settings"],
    }


def _convert_scorer_1_to_2(extractor: State) -> State:
    """Merge format 1's shift of stated facts into its final calibration.

    For a stated logit s and a derived logit d, max(a * s + b, d) = a * max(s, (d - b) / a) + b.
    The linear learners had only the final calibration.
    """
    fitted, relation_count = extractor["learner"]["fitted"], len(extractor["relations"])
    slope, offsets = fitted.get("calibration_", (1.0, np.zeros(relation_count)))
    shift_slope, shift_offset = fitted.get("gold_shift_", (1.0, 0.0))
    final_slope, final_offsets = extractor["calibration"]
    patterns, relations, confidences = fitted.get("rules_", np.zeros((3, 0), int))
    label_frequencies = fitted.get("label_rates_", np.ones(relation_count))
    return {
        "calibration_slope": slope,
        "calibration_offsets": offsets,
        "rule_patterns": patterns,
        "rule_relations": relations,
        # A confidence of 1 would declare the rule certain.
        "rule_confidences": np.minimum(confidences / label_frequencies[relations], 0.9999),
        "rule_slope": 1 / shift_slope,
        "rule_offset": -shift_offset / shift_slope,
        "gold_slope": final_slope * shift_slope,
        "gold_offsets": final_slope * shift_offset + final_offsets,
        "threshold": extractor["threshold"],
    }
