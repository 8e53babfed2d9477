"""The text on which the small model finishes: mostly modern Portuguese, of which it saw least."""

import math
import random
import re

COPIES = {  # of each source; the English and the novels keep the model from forgetting them
    "pt_translated": 6,
    "pt_commonvoice": 2.5,
    "pt_porsimples": 1,
    "pt_storybooks": 2,
    "pt_machado": 0.15,
    "en_commonvoice": 0.4,
    "en_tatoeba_manythings": 0.6,
    "en_storybooks": 0.4,
    "en_eltec": 0.04,
}
RESPELLED = {  # Portuguese as it was written before the reforms of 1971 and 1990
    r"(?<=[qg])ü": "u",
    r"éi(?=(a|as|co|ca)\b)": "ei",
    r"\b([Cc])ousa": r"\1oisa",
    r"\b([Dd])ous\b": r"\1ois",
    r"\b(d|n|aqu|daqu|naqu|)ê(?=(le|sse|ste)s?\b)": r"\1e",
    r"\b([Ss])ôbre\b": r"\1obre",
    r"\b([Tt])ôda": r"\1oda",
}


def respell(line: str) -> str:
    """A line of Portuguese in today's spelling, for the commonest words."""
    for old, new in RESPELLED.items():
        line = re.sub(old, new, line)
    return line


def whole_sentences(lines: list[str]) -> list[str]:
    """Common Voice's prompts as written sentences, without its lone words and people's names."""
    kept = [line for line in lines if re.search(r" [a-zà-ú]{3}", line)]
    kept = [re.sub(r"\? (?=[a-zà-ú])", ", ", line) for line in kept]  # commas that it garbled
    return [line[0].upper() + line[1:] + "." * line[-1].isalnum() for line in kept]


def share_of(name: str, lines: list[str]) -> list[str]:
    """As much of this source as the finish takes, shuffled."""
    if name.startswith("pt_"):
        lines = [respell(line) for line in lines]
    if name == "pt_commonvoice":
        lines = whole_sentences(lines)
    copies = COPIES.get(name, 0)
    return random.Random(0).sample(math.ceil(copies) * lines, round(copies * len(lines)))
