"""Bit flags that say how a corpus capitalizes a word. The values are part of the saved format.

They are plain integers because `IntFlag` operations are too slow for the inner loops.
"""

from collections.abc import Callable

DICTIONARY_WORD = 1  # also common in lowercase, so not a name by itself: "University"
LOWERCASE_DOMINANT = 2  # not part of a name at the start of a sentence: "After"
HONORIFIC = 4  # precedes names, and is not part of them: "Senator"
STOP_WORD = 8
NO_MID_SENTENCE_CAPITAL = 16  # never seen capitalized inside a sentence
TAKES_COMPLEMENT = 32  # names often continue after it with "of": "University"

type FlagGetter = Callable[[str], int]
