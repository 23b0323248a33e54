"""Word lists by language: one TOML file for each, named after its language code.

`xx.toml` holds what is found in text of any language, such as the "van" of a surname. A
subdirectory may hold further sections of a language's table, in files with the same names.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

MULTILINGUAL = "xx"
# Wikipedia's language codes that differ from ISO 639.
WIKI_CODES = {"no": "nb", "simple": "en", "": MULTILINGUAL}


def normalize_language_code(lang: str) -> str:
    """Return the ISO 639 code without region or script: "pt" for "pt-BR"."""
    code = re.split("[-_]", lang.lower())[0]
    return WIKI_CODES.get(code, code)


@cache
def load_language_table(lang: str) -> dict[str, Any]:
    """Return the sections of a language's table, or `{}` if it has none. Do not modify them."""
    table: dict[str, Any] = {}
    code = normalize_language_code(lang)
    for path in sorted(Path(__file__).parent.rglob("*.toml")):
        if path.stem == code:
            table |= tomllib.loads(path.read_text("utf-8"))
    return table


@cache
def get_word_list(lang: str, section: str, key: str) -> tuple[str, ...]:
    """Return the list `section.key` of a language, followed by the multilingual one."""
    tables = map(load_language_table, (lang, MULTILINGUAL))
    words = (word for table in tables for word in table.get(section, {}).get(key, ()))
    return tuple(dict.fromkeys(words))
