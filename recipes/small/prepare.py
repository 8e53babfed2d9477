"""Turn the public sources named in the model card into the folder that the recipe trains on.

Usage: python recipes/small/prepare.py SOURCES TEXTS
SOURCES holds LANGUAGE_SOURCE.txt.xz files, one sentence or paragraph a line.
"""

import lzma
import random
import re
import sys
from pathlib import Path

from examples import sentences
from finish import share_of

from caixapreta.training.recipe.corpus import read_corpus, read_lines

NOVELS = ("machado", "eltec")  # everything else is modern, everyday text
IN_ORDER = ("storybooks", "porsimples")  # neighbouring lines tell one story
OFFENSIVE = re.compile(
    r"\b(fuck\w*|shit\w*|bullshit|bitch\w*|cunt\w*|whores?|sluts?|bastards?|assholes?|dick|pussy"
    r"|nigg\w+|negro(es)?|negress\w*|darke?y|darkies|coolies?|chinam[ae]n|fag(got)?s?|retard(ed)?"
    r"|jewess\w*|gips(y|ies)|gyps(y|ies)|half-caste|rap(e|ed|ist)|porn\w*|sex|sexy|sexo"
    r"|merdas?|porras?|caralh\w+|put[ao]s?|fod[aei]\w*|bucetas?|cu|bostas?|viados?|bichas?"
    r"|crioul\w+|mulat\w+|negrinh\w+|pretinh\w+|pretalh\w+|moleques?|judiaria|estupr\w+"
    r"|prostitut\w+|meretriz\w*|rameiras?|retardad[oa]s?)\b",
    re.IGNORECASE,
)


def clean(line: str) -> str:
    """One spelling for dashes and quotation marks, as a keyboard gives them."""
    return line.replace("--", "—").translate(str.maketrans("‘’“”«»", '\'\'""""', "_"))


def prepare(sources: Path, texts: Path) -> None:
    """Write the novels to `texts`, the everyday text to `focus`, and some of each to `finish`."""
    for folder in "focus", "finish":
        (texts / folder).mkdir(parents=True, exist_ok=True)
    by_name = {"pt_translated": read_lines(Path(__file__).with_name("translated.txt"))}
    stories: list[str] = []
    single: list[str] = []
    for path in sorted(sources.glob("*.txt.xz")):
        lines = lzma.decompress(path.read_bytes()).decode().splitlines()
        kept = [clean(line) for line in lines if not OFFENSIVE.search(line)]
        print(f"{path.stem}: kept {len(kept)} of {len(lines)} lines")
        name = path.name.split(".")[0]
        by_name[name], source = kept, name.split("_")[1]
        if source in NOVELS:
            (texts / path.stem).write_text("\n".join(kept), encoding="utf-8")
        else:
            (stories if source in IN_ORDER else single).extend(kept)
    # The end of each file is held out. It must hold none of the model-written sentences, and
    # none of PorSimples, whose texts come in near-duplicate versions; a storybook ends `stories`.
    rng = random.Random(0)
    rng.shuffle(single)  # sorted lists would give each sentence's start away
    end = len(single) // 50
    banks = 2 * sentences()
    mixed = single[end:] + banks
    rng.shuffle(mixed)
    for name, lines in {"stories": stories, "sentences": mixed + single[:end]}.items():
        (texts / "focus" / f"{name}.txt").write_text("\n".join(lines), encoding="utf-8")

    unseen = set(read_corpus(texts).held_out)  # left out here, before respelling disguises them
    finish = {"banks": rng.sample(banks, len(banks))}
    for name, lines in by_name.items():
        finish[name] = share_of(name, [line for line in lines if line.strip() not in unseen])
    for name, lines in finish.items():
        (texts / "finish" / f"{name}.txt").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    prepare(Path(sys.argv[1]), Path(sys.argv[2]))
